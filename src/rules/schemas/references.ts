import type { z } from 'zod';
import type { Member } from '../core/audience.ts';
import { memoize } from '../core/memoize.ts';
import { formFor } from '../files/conform.ts';
import {
  allowsNull,
  asJsonSchema,
  type Fields,
  fieldSchemaOf,
  isFields,
  itemSchemaOf,
  type JsonSchema,
  jsonSchemaOf,
} from './json-schema.ts';

/** One id where it stands in a row. */
interface Mention {
  id: string;
  /** True under the key `id`. Any other mention refers to something that was introduced. */
  introduces: boolean;
  /** The object whose field it is, or whose list it is in. */
  holder: Fields;
  /** It changes as the walk goes on, so use it at once. */
  path: (string | number)[];
}

interface Visitor {
  /** Gives the id to put in its place, or nothing to have it cut. */
  id(mention: Mention): string | undefined;
  /** Without this, members and addresses are cut. */
  member?(member: Member): void;
}

const CUT = Symbol('cut');

const isListOfIds = (form: JsonSchema): boolean => !form.prefixItems && asJsonSchema(form.items).format === 'id';

const hasMarks = memoize((jsonSchema: JsonSchema) => /"format":"(id|member|address)"/.test(JSON.stringify(jsonSchema)));

const markedFieldsOf = memoize(({ properties = {} }: JsonSchema) =>
  Object.keys(properties).filter((key) => hasMarks(asJsonSchema(properties[key]))),
);

/**
 * Visits every id and member in a row, and returns the row as the visitor would have it. The schema says where those are,
 * so a text that looks like an id is safe. A cut takes the least that leaves the row whole: a field, an entry, a part.
 */
function walk(schema: z.ZodType, row: unknown, visitor: Visitor): unknown {
  const path: Mention['path'] = [];
  let holder: Fields = {};

  function visit(value: unknown, jsonSchema: JsonSchema, step: string | number): unknown {
    const form = value !== null && value !== undefined && hasMarks(jsonSchema) && formFor(value, jsonSchema);
    if (!form) return value;
    path.push(step);
    const copy = visitForm(value, form);
    path.pop();
    return copy === CUT && allowsNull(jsonSchema) ? null : copy;
  }

  function visitForm(value: unknown, form: JsonSchema): unknown {
    if (form.format === 'id')
      return visitor.id({ id: String(value), introduces: path.at(-1) === 'id', holder, path }) ?? CUT;
    if (form.format === 'member') visitor.member?.(Number(value));
    if (form.format === 'member' || form.format === 'address') return visitor.member ? value : CUT;
    if (isFields(value)) return visitFields(value, form);
    if (!Array.isArray(value)) return value;
    const kept = isListOfIds(form)
      ? visitIds(value)
      : value.map((item, index) => visit(item, itemSchemaOf(form, index), index)).filter((item) => item !== CUT);
    return kept.length < (form.minItems ?? 0) ? CUT : kept;
  }

  /** The nodes' `knownTo` lists can hold a million ids in all, so a list of ids skips the general walk. */
  function visitIds(ids: unknown[]): unknown[] {
    const last = path.push(0) - 1;
    const replaced = ids.map((id, index) => {
      path[last] = index;
      return visitor.id({ id: String(id), introduces: false, holder, path });
    });
    path.pop();
    return replaced.includes(undefined) ? replaced.filter((id) => id !== undefined) : replaced;
  }

  function visitFields(fields: Fields, form: JsonSchema): unknown {
    const isRecord = Boolean(form.additionalProperties);
    const copy: Fields = isRecord ? {} : { ...fields };
    for (const key of isRecord ? Object.keys(fields) : markedFieldsOf(form)) {
      if (!(key in fields)) continue;
      holder = fields;
      const name = form.propertyNames ? visit(key, asJsonSchema(form.propertyNames), key) : key;
      const kept = visit(fields[key], fieldSchemaOf(form, key), key);
      if (name !== CUT && kept !== CUT) copy[String(name)] = kept;
      else if (form.required?.includes(key)) return CUT;
      else if (!isRecord) delete copy[key];
    }
    return copy;
  }

  const jsonSchema = jsonSchemaOf(schema);
  const form = hasMarks(jsonSchema) && formFor(row, jsonSchema);
  return form ? visitForm(row, form) : row;
}

/** A parsed row under other ids, and with no member or address. A mention with no replacement is cut. */
export function relabel(schema: z.ZodType, row: unknown, replacement: Visitor['id']): unknown {
  const copy = walk(schema, row, { id: replacement });
  if (copy === CUT) throw new Error('A row cannot do without something that a file cannot hold');
  return copy;
}

/** Shows each mention in a row to `see`, and changes nothing itself. */
export function forEachMention(
  schema: z.ZodType,
  row: unknown,
  see: (mention: Mention) => void,
  member: Visitor['member'] = () => {},
): void {
  const id = (mention: Mention): string => {
    see(mention);
    return mention.id;
  };
  walk(schema, row, { id, member });
}

export class References {
  readonly ids = new Set<string>();
  /** Those of `ids` that stand under the key `id`. */
  readonly introduced = new Set<string>();
  readonly members = new Set<Member>();

  add(schema: z.ZodType, row: unknown): this {
    const note = ({ id, introduces }: Mention): void => {
      this.ids.add(id);
      if (introduces) this.introduced.add(id);
    };
    forEachMention(schema, row, note, (member) => this.members.add(member));
    return this;
  }

  hasAny(ids: ReadonlySet<string>): boolean {
    return [...this.ids].some((id) => ids.has(id));
  }
}

export const referencesIn = (schema: z.ZodType, row: unknown): References => new References().add(schema, row);

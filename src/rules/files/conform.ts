import type { z } from 'zod';
import { memoize } from '../core/memoize.ts';
import { fold } from '../core/names.ts';
import { refuse } from '../core/refusal.ts';
import { listOf, shorten, tidy } from '../core/words.ts';
import { parseOrRefuse } from '../schemas/complaints.ts';
import {
  allowsNull,
  asJsonSchema,
  type Fields,
  fieldSchemaOf,
  formsOf,
  isFields,
  itemSchemaOf,
  type JsonSchema,
  jsonSchemaOf,
  valuesOf,
} from '../schemas/json-schema.ts';

type Path = (string | number)[];

const TRUTHS = new Map(
  Object.entries({
    true: true,
    yes: true,
    y: true,
    on: true,
    1: true,
    false: false,
    no: false,
    n: false,
    off: false,
    0: false,
  }),
);

/** A word without what people type differently: its case, the gaps in it, and British spelling. */
export const normalizeKey = (word: string): string =>
  fold(word)
    .replace(/[ _]|(?<=\p{L})-/gu, '')
    .replaceAll('our', 'or')
    .replaceAll('ence', 'ense')
    .replaceAll('iality', 'ialty');

export const quoted = (path: Path): string => `“${shorten(tidy(path.join('.')), 80)}”`;

/** Reads a file's data as its writer meant it, or refuses with the field and the reason. `subject` names the whole. */
export const readAs = <T>(schema: z.ZodType<T>, data: unknown, subject = 'The file'): T =>
  parseOrRefuse(schema, conform(data, jsonSchemaOf(schema), []), subject);

/** Gives a value the spelling and type that its schema has. What cannot be made to fit is left for the schema to complain of. */
function conform(value: unknown, jsonSchema: JsonSchema, path: Path): unknown {
  const form = formFor(value, jsonSchema);
  if (!form?.type) return value;
  if (value === null || (value === '' && form.type !== 'string')) return allowsNull(jsonSchema) ? null : undefined;
  if (form.type === 'object') return isFields(value) ? conformFields(value, form, path) : value;
  if (form.type === 'array') return conformList(value, form, path);
  return scalarOf(value, form) ?? value;
}

/** Which of a schema's alternatives a value was meant to have. Anything can be read as text, so text is tried last. */
export function formFor(value: unknown, jsonSchema: JsonSchema): JsonSchema | undefined {
  const forms = formsOf(jsonSchema);
  if (forms.length < 2) return forms[0];
  if (Array.isArray(value)) return forms.find(({ type }) => type === 'array');
  if (isFields(value)) {
    const ofKind = forms.filter((form) => form.type === 'object' && isOfKind(value, form));
    if (ofKind.length < 2) return ofKind[0];
    return ofKind.find((form) => Object.keys(value).every((key) => keyFor(key, form))) ?? ofKind[0];
  }
  return (
    forms.find((form) => scalarOf(value, form) === value && (typeof value !== 'string' || valuesOf(form))) ??
    forms.find((form) => (form.type !== 'string' || valuesOf(form)) && scalarOf(value, form) !== undefined) ??
    forms.find(({ type }) => type === 'string')
  );
}

const fixedFieldsOf = memoize(({ properties = {} }: JsonSchema) =>
  Object.entries(properties).flatMap(([key, part]) => {
    const field = asJsonSchema(part);
    return field.const === undefined ? [] : { key, field };
  }),
);

/** Whether the fields that tell the members of a union apart, such as `kind`, point to this one. */
function isOfKind(fields: Fields, form: JsonSchema): boolean {
  return fixedFieldsOf(form).every(({ key, field }) => {
    const typed = key in fields ? key : Object.keys(fields).find((other) => keyFor(other, form) === key);
    return typed === undefined || scalarOf(fields[typed], field) !== undefined;
  });
}

/** The fields that a form knows by name. */
const namesOf = memoize(
  ({ properties = {}, propertyNames }: JsonSchema) =>
    valuesOf(asJsonSchema(propertyNames))?.map(String) ?? Object.keys(properties),
);

function keyFor(typed: string, form: JsonSchema): string | undefined {
  const names = namesOf(form);
  if (names.includes(typed)) return typed;
  const meant = normalizeKey(typed);
  const takesAny = form.additionalProperties && !valuesOf(asJsonSchema(form.propertyNames));
  return (
    names.find((name) => normalizeKey(name) === meant) ?? (takesAny && !(typed in Object.prototype) ? typed : undefined)
  );
}

function conformFields(fields: Fields, form: JsonSchema, path: Path): Fields {
  const seen = new Set<string>();
  const conformed: Fields = {};
  for (const typed of Object.keys(fields)) {
    const key = keyFor(typed, form) ?? refuseStranger([...path, typed], form);
    if (seen.has(key)) refuse(`${quoted([...path, key])} is given twice. Keep one.`);
    seen.add(key);
    const value = conform(fields[typed], fieldSchemaOf(form, key), [...path, key]);
    if (value !== undefined) conformed[key] = value;
  }
  return conformed;
}

function refuseStranger(path: Path, form: JsonSchema): never {
  const known = namesOf(form);
  const hint = known.length > 0 ? `Check its spelling and its place: there can be ${listOf(known)}.` : 'Take it out.';
  return refuse(`${quoted(path)} is not a field that I know. ${hint}`);
}

function conformList(value: unknown, form: JsonSchema, path: Path): unknown {
  // One word stands for a list of one. It is split at commas only if the allowed words have none.
  const parted = typeof value === 'string' && valuesOf(itemSchemaOf(form, 0)) ? value.split(',') : [value];
  const items: unknown[] = Array.isArray(value) ? value : parted;
  if (items.length > (form.maxItems ?? Infinity)) refuse(`${quoted(path)} can have at most ${form.maxItems} entries.`);
  const entry = itemSchemaOf(form, 0);
  const takesAnyText = !form.prefixItems && entry.type === 'string' && !valuesOf(entry);
  // Texts need no conforming, and a table's file can hold a million of them.
  if (takesAnyText && items.every((item) => typeof item === 'string')) return items;
  return items.map((item, index) => conform(item, itemSchemaOf(form, index), [...path, index]));
}

/** The value as the form's type, or undefined if it cannot be read so. */
function scalarOf(value: unknown, form: JsonSchema): unknown {
  if (typeof value === 'object') return undefined;
  const text = String(value);
  const allowed = valuesOf(form);
  if (form.type === 'string') {
    if (!allowed) return text;
    const meant = allowed.includes(text) ? undefined : normalizeKey(text);
    return meant === undefined ? text : allowed.find((word) => normalizeKey(String(word)) === meant);
  }
  let read: boolean | number | undefined;
  if (form.type === 'boolean') read = typeof value === 'boolean' ? value : TRUTHS.get(normalizeKey(text));
  if (form.type === 'number' || form.type === 'integer') read = typeof value === 'number' ? value : numberOf(text);
  return read !== undefined && allowed?.includes(read) === false ? undefined : read;
}

/** "1.000" is one or a thousand, depending on who typed it, so it is not read at all. */
function numberOf(text: string): number | undefined {
  const digits = fold(text);
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/.test(digits) && !digits.endsWith('.000') ? Number(digits) : undefined;
}

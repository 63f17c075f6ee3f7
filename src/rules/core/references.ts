import type { z } from 'zod';
import { formFor } from './conform.ts';
import { idSchema } from './names.ts';
import { allowsNull, asOutline, fieldOutline, isFields, itemOutline, type Outline, outlineOf } from './outline.ts';

/** An id that only ties things together, and so is still meant when nothing else at the table has it. */
export const tokenSchema = idSchema.meta({ token: true });

/** One id where it stands in a row. */
export interface Mention {
  id: string;
  /** True of a token, and under the key `id`. Any other mention refers to something that was introduced. */
  introduces: boolean;
  path: (string | number)[];
}

/** Gives an id's replacement, or nothing to have the mention cut out. */
export type Relabel = (mention: Mention) => string | undefined;

const CUT = Symbol('cut');

/**
 * A copy of a parsed row with other ids, and with no member. The schema says where those are, so a text that looks
 * like an id is safe. What is cut takes with it the least that leaves the row whole: a field, an entry, a part.
 */
export function relabel(schema: z.ZodType, row: unknown, replacement: Relabel): unknown {
  const visit = (value: unknown, outline: Outline, path: Mention['path']): unknown => {
    const form = value === null ? undefined : formFor(value, outline);
    const copy = form ? visitForm(value, form, path) : value;
    return copy === CUT && allowsNull(outline) ? null : copy;
  };

  const visitForm = (value: unknown, form: Outline, path: Mention['path']): unknown => {
    if (form.format === 'member') return CUT;
    if (form.format === 'id') {
      return replacement({ id: String(value), introduces: form.token === true || path.at(-1) === 'id', path }) ?? CUT;
    }
    if (Array.isArray(value)) {
      const items = value.map((item, index) => visit(item, itemOutline(form, index), [...path, index]));
      const kept = items.filter((item) => item !== CUT);
      return kept.length < (form.minItems ?? 0) ? CUT : kept;
    }
    if (!isFields(value)) return value;
    const copy: Record<string, unknown> = {};
    for (const [key, field] of Object.entries(value)) {
      if (field === undefined) continue;
      const name = visit(key, asOutline(form.propertyNames), path);
      const kept = visit(field, fieldOutline(form, key), [...path, key]);
      if (name !== CUT && kept !== CUT) copy[String(name)] = kept;
      else if (form.required?.includes(key)) return CUT;
    }
    return copy;
  };

  const copy = visit(row, outlineOf(schema), []);
  if (copy === CUT) throw new Error('A row cannot do without something that a file cannot hold');
  return copy;
}

export function mentionsIn(schema: z.ZodType, row: unknown): Mention[] {
  const mentions: Mention[] = [];
  relabel(schema, row, (mention) => {
    mentions.push(mention);
    return mention.id;
  });
  return mentions;
}

import { z } from 'zod';
import { memberSchema } from './audience.ts';
import { idSchema } from './names.ts';

/** A schema as plain data, which lets one reader find its way through the files of any game. */
export type Outline = z.core.JSONSchema.JSONSchema;
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Also true of a copy that was described or narrowed. */
const derives = (schema: z.core.$ZodType | undefined, base: z.core.$ZodType): boolean =>
  schema !== undefined && (schema === base || derives(schema._zod.parent, base));

const outlines = new WeakMap<z.ZodType, Outline>();

/** Ids and members are marked by their `format`, since they mean something at one table only. */
export function outlineOf(schema: z.ZodType): Outline {
  const outline =
    outlines.get(schema) ??
    z.toJSONSchema(schema, {
      io: 'input',
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        if (derives(zodSchema, idSchema)) jsonSchema.format = 'id';
        if (derives(zodSchema, memberSchema)) jsonSchema.format = 'member';
      },
    });
  outlines.set(schema, outline);
  return outline;
}

/** JSON Schema also allows `true`, `false` and a list where an outline goes. Those say nothing that a reader can use. */
export const asOutline = (part: Outline['items']): Outline =>
  typeof part === 'object' && !Array.isArray(part) ? part : {};

const alternatives = new WeakMap<Outline, Outline[]>();

/** The forms that a value may take, each of one type. */
export function formsOf(outline: Outline): Outline[] {
  const forms =
    alternatives.get(outline) ??
    (outline.anyOf ?? outline.oneOf)?.flatMap(formsOf) ??
    [outline.type].flat().map((type) => ({ ...outline, type }));
  alternatives.set(outline, forms);
  return forms;
}

export const allowsNull = (outline: Outline): boolean => formsOf(outline).some(({ type }) => type === 'null');

/** The values allowed, when there are only a few. */
export const valuesOf = (outline: Outline): Outline['enum'] =>
  outline.const === undefined ? outline.enum : [outline.const];

export const fieldOutline = ({ properties, additionalProperties }: Outline, key: string): Outline =>
  asOutline(properties?.[key] ?? additionalProperties);

export const itemOutline = ({ prefixItems, items }: Outline, index: number): Outline =>
  asOutline(prefixItems?.[index] ?? items);

import { z } from 'zod';
import { memberSchema } from '../core/audience.ts';
import { memoize } from '../core/memoize.ts';
import { idSchema } from '../core/names.ts';
import { addressSchema } from '../core/rooms.ts';

/** A schema as plain data, which lets one reader find its way through the files of any game. */
export type JsonSchema = z.core.JSONSchema.JSONSchema;
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Also true of a copy that was described or narrowed. */
const derives = (schema: z.core.$ZodType | undefined, base: z.core.$ZodType): boolean =>
  schema !== undefined && (schema === base || derives(schema._zod.parent, base));

/** Ids, members and addresses are marked by their `format`, since they mean something at one table only. */
export const jsonSchemaOf = memoize(
  (schema: z.ZodType): JsonSchema =>
    z.toJSONSchema(schema, {
      io: 'input',
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        if (derives(zodSchema, idSchema)) jsonSchema.format = 'id';
        if (derives(zodSchema, memberSchema)) jsonSchema.format = 'member';
        if (derives(zodSchema, addressSchema)) jsonSchema.format = 'address';
      },
    }),
);

const ANYTHING: JsonSchema = {};

/** JSON Schema also allows `true`, `false` and a list where a schema goes. Those say nothing that a reader can use. */
export const asJsonSchema = (part: JsonSchema['items']): JsonSchema =>
  typeof part === 'object' && !Array.isArray(part) ? part : ANYTHING;

const alternativesOf = (jsonSchema: JsonSchema): JsonSchema[] =>
  (jsonSchema.anyOf ?? jsonSchema.oneOf)?.flatMap(alternativesOf) ??
  [jsonSchema.type].flat().map((type) => ({ ...jsonSchema, type }));

/** The forms that a value may take besides null, each of one type. */
export const formsOf = memoize((jsonSchema: JsonSchema) =>
  alternativesOf(jsonSchema).filter(({ type }) => type !== 'null'),
);

export const allowsNull = memoize((jsonSchema: JsonSchema) =>
  alternativesOf(jsonSchema).some(({ type }) => type === 'null'),
);

/** The values allowed, when there are only a few. */
export const valuesOf = (jsonSchema: JsonSchema): JsonSchema['enum'] =>
  jsonSchema.const === undefined ? jsonSchema.enum : [jsonSchema.const];

export const fieldSchemaOf = ({ properties, additionalProperties }: JsonSchema, key: string): JsonSchema =>
  asJsonSchema(properties?.[key] ?? additionalProperties);

export const itemSchemaOf = ({ prefixItems, items }: JsonSchema, index: number): JsonSchema =>
  asJsonSchema(prefixItems?.[index] ?? items);

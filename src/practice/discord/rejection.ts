import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { z } from 'zod';

/** One of Discord's error responses. */
export class Rejection extends Error {
  readonly status: number;
  readonly code: number;
  /** With a 429, the seconds to wait. */
  retryAfter?: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** A 404 that is the ordinary “no” to a question, and so no fault of the bot's. */
export class Absence extends Rejection {}

export function reject(status: number, code: number, message: string): never {
  throw new Rejection(status, code, message);
}

export function malformed(why: string): never {
  reject(400, Codes.InvalidFormBodyOrContentType, `Invalid Form Body: ${why}`);
}

export function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const { success, data, error } = schema.safeParse(body);
  return success ? data : malformed(z.prettifyError(error));
}

export const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

/** Discord does not say what it counts, so this counts UTF-16 units, which is never fewer. */
export const text = (min: number, max: number): z.ZodString =>
  z
    .string()
    .refine(({ length }) => length <= max, `must be ${max} or fewer in length`)
    .refine((value) => value.trim().length >= min, 'must not be blank')
    .refine((value) => !/\p{Surrogate}/u.test(value), 'holds half a character');

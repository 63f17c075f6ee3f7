import { z } from 'zod';
import { fold } from './names.ts';

/** A count that starts at none. */
export const upTo = (max: number): z.ZodDefault<z.ZodInt> => z.int().min(0).max(max).default(0);

export const flagSchema = z.boolean().default(false);

export const d6Schema = z.int().min(1).max(6);

/** The first of each name. */
export function distinct<T extends { name: string }>(items: readonly T[]): T[] {
  const seen = new Set<string>();
  return items.filter(({ name }) => !seen.has(fold(name)) && seen.add(fold(name)));
}

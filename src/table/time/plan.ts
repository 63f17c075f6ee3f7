import { z } from 'zod';
import { timingSchema } from './timing.ts';

export const MOST_SCHEDULES = 10;
export const FASTEST_FLOW = 168;

/** What a schedule does and when, which is all of it that travels in a file. */
export const planSchema = z.object({
  chore: z.string().max(20),
  timing: timingSchema,
  /** Game hours to a real hour, for flowing time. */
  rate: z.int().min(1).max(FASTEST_FLOW).default(1),
});
export type Plan = z.infer<typeof planSchema>;

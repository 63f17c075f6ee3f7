import { z } from 'zod';
import { revealSchema } from '../../rules/campaign/binder.ts';
import { LONGEST_NOTE, MOST_NOTES, NOTE_KINDS } from '../../rules/campaign/safety-notes.ts';
import { recapSchema } from '../../rules/campaign/voices.ts';
import { LIMITS } from '../../rules/core/limits.ts';
import { idSchema } from '../../rules/core/names.ts';
import { line } from '../../rules/core/words.ts';
import { MOST_SCHEDULES, planSchema } from '../time/plan.ts';

/** The latest of each kind travel, which leaves most of a file to the campaign. */
export const MOST_PAGES = 500;

const at = z.int().min(0).max(8e12);

/** What a file holds of the players' journals, oldest first. It has no whispers and no notes. */
const journalSchema = z.object({
  story: z
    .array(recapSchema.omit({ by: true }).extend({ at }))
    .max(MOST_PAGES)
    .default([]),
  shown: z.array(revealSchema.extend({ at })).max(MOST_PAGES).default([]),
});
export type JournalFile = z.infer<typeof journalSchema>;

/** What a table keeps beside its game, as a file holds it. */
export const extrasSchema = z.object({
  ...journalSchema.shape,
  schedules: z.array(planSchema).max(MOST_SCHEDULES).default([]),
  safety: z
    .array(z.object({ kind: z.enum(NOTE_KINDS), text: line(LONGEST_NOTE).min(1) }))
    .max(MOST_NOTES * NOTE_KINDS.length)
    .default([]),
  portraits: z
    .array(z.object({ character: idSchema, webp: z.string().max(1_000_000).pipe(z.base64()) }))
    .max(LIMITS.characters + LIMITS.pictures)
    .default([]),
});
export type Extras = z.infer<typeof extrasSchema>;

import { z } from 'zod';
import type { Relabelled } from '../rules/core/campaign.ts';
import type { Game } from '../rules/core/game.ts';
import { LIMITS } from '../rules/core/limits.ts';
import { idSchema } from '../rules/core/names.ts';
import type { Look } from '../rules/core/play.ts';
import { refuse } from '../rules/core/refusal.ts';
import { line } from '../rules/core/words.ts';
import { portraitsIn } from '../store/portraits.ts';
import { safetyNotesIn } from '../store/safety.ts';
import { safetyNotes } from '../store/schema/safety.ts';
import type { Store } from '../store/store.ts';
import { addSafetyNote, LONGEST_NOTE, MOST_NOTES } from './safety.ts';
import { addSchedule, MOST_SCHEDULES, planSchema, schedulesOf } from './schedules.ts';
import type { Tables } from './tables.ts';

const NOTE_KINDS = safetyNotes.kind.enumValues;

/** What a table keeps beside its game, as a file holds it. */
export const belongingsSchema = z.object({
  schedules: z.array(planSchema).max(MOST_SCHEDULES).default([]),
  safety: z
    .array(z.object({ kind: z.enum(NOTE_KINDS), text: line(LONGEST_NOTE).min(1) }))
    .max(MOST_NOTES * NOTE_KINDS.length)
    .default([]),
  portraits: z
    .array(z.object({ character: idSchema, webp: z.string().max(400_000).pipe(z.base64()) }))
    .max(LIMITS.characters)
    .default([]),
});
export type Belongings = z.infer<typeof belongingsSchema>;

/** Only the characters who are in the file have their portraits in it. */
export function packBelongings(store: Store, game: Game, tableId: string, { campaign, ids }: Relabelled): Belongings {
  const packed = new Set(campaign.characters.map(({ id }) => id));
  const notes = store.use(safetyNotesIn).at(tableId);
  return {
    schedules: schedulesOf(store, game, tableId).map(({ plan }) => plan),
    safety: notes.map(({ kind, text }) => ({ kind, text })),
    portraits: [...ids].flatMap(([id, character]) => {
      const image = packed.has(character) && store.use(portraitsIn).get(tableId, id);
      return image ? { character, webp: image.toString('base64') } : [];
    }),
  };
}

/** Call it once the characters are saved. `ids` says what each id of the file has become, and the actor is the host. */
export function unpackBelongings(
  tables: Tables,
  tableId: string,
  { game, state, actor, channel }: Look,
  { schedules, safety, portraits }: Belongings,
  ids: Map<string, string>,
): void {
  const { store } = tables;
  for (const [index, plan] of schedules.entries()) {
    addSchedule(tables, game, { id: `${tableId}s${index}`, tableId, channel, plan, paused: 'it came from a file' });
  }
  for (const note of safety) addSafetyNote(store, { tableId, ...note });
  const characters = new Set(state.characters.map(({ id }) => id));
  for (const { character, webp } of portraits) {
    const characterId = ids.get(character) ?? '';
    if (!characters.has(characterId)) refuse(`A portrait is of “${character}”, which is not the id of a character.`);
    store.use(portraitsIn).put({ tableId, characterId, memberId: actor.member, image: Buffer.from(webp, 'base64') });
  }
}

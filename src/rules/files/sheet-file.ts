import { z } from 'zod';
import { descriptionSchema, GEAR_LIMITS, gearSchema, isMoney, stacked, thingSchema } from '../campaign/things.ts';
import { readableCharacter } from '../core/characters.ts';
import type { Game } from '../core/game.ts';
import { mayActFor } from '../core/knowing.ts';
import type { TableView } from '../core/play.ts';
import { refuse } from '../core/refusal.ts';
import type { Character } from '../core/state.ts';
import { nameSchema, shorten } from '../core/words.ts';
import type { Fields } from '../schemas/json-schema.ts';
import { readAs } from './conform.ts';
import { headingOf, namesGame, readHeading } from './file-heading.ts';

/** A character read from a file, who has yet to join. */
export const newcomerSchema = z.object({
  name: nameSchema,
  /** The game's own schema checks it. */
  sheet: z.unknown(),
  starting: z.boolean(),
  description: descriptionSchema.optional(),
  gear: gearSchema.optional(),
});
export type Newcomer = z.infer<typeof newcomerSchema>;

/** By hand, a thing is written as its bare name, and may be listed twice. */
const typedGearSchema = z
  .array(z.union([thingSchema, nameSchema]))
  .max(GEAR_LIMITS.sheet + 1)
  .transform((things) =>
    stacked(things.map((thing) => (typeof thing === 'string' ? { name: thing, count: 1 } : thing))),
  )
  .refine(
    (things) => things.filter((thing) => !isMoney(thing)).length <= GEAR_LIMITS.sheet,
    `can have at most ${GEAR_LIMITS.sheet} kinds of thing`,
  )
  .refine(
    (things) => things.every(({ count }) => count <= GEAR_LIMITS.count),
    `can have at most ${GEAR_LIMITS.count} of one thing`,
  );

const commonFields = z.looseObject({
  name: nameSchema,
  description: descriptionSchema.optional(),
  gear: typedGearSchema.optional(),
});

export const writeSheetFile = (
  game: Game,
  { name, description, sheet, gear }: Pick<Character, 'name' | 'description' | 'sheet' | 'gear'>,
): Fields => ({
  ...headingOf('mage', game),
  name,
  ...(description && { description }),
  ...game.file.write(sheet),
  ...(gear && { gear }),
});

export function readSheetFile(game: Game, data: unknown): Newcomer {
  const { game: named, body } = readHeading('mage', data);
  if (named && !namesGame(named, game)) {
    refuse(`That sheet’s “game” is “${shorten(named, 40)}”, and this table plays ${game.name}.`);
  }
  const { name, description, gear, ...fields } = readAs(commonFields, body);
  return { name, description, gear, ...readAs(game.file.schema, fields) };
}

/** A sheet goes to its player or to god. Retired characters can be exported too. */
export function exportableCharacter(view: TableView, mage?: string): Character {
  const character = readableCharacter(view, mage);
  if (mayActFor(view.actor, character)) return character;
  const god = view.state.table.god === 'human' ? ` or ${view.game.words.god}` : '';
  return refuse(`Only ${character.name}’s player${god} can export that sheet. /sheet shows it.`);
}

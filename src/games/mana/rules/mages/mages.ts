import { z } from 'zod';
import {
  characterById,
  findCharacter,
  partyOf,
  playedCharacter,
  presentCharacters,
} from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { type Color, poolSchema, total } from '../colors.ts';
import { fightOf } from '../fights/fight.ts';
import type { Creature, Mage, ManaPlay, ManaState, ManaView, Monster } from '../state.ts';
import type { Bite, MageSheet } from './sheet.ts';

export const isMage = (creature: Creature): creature is Mage => creature.sheet.kind === 'mage';
export const isMonster = (creature: Creature): creature is Monster => creature.sheet.kind === 'monster';

export const asMage = (creature: Creature): Mage =>
  isMage(creature) ? creature : refuse(`${creature.name} is not a mage.`);

export const mageById = (state: ManaState, id: string): Mage => asMage(characterById(state, id));
export const findMage = (view: ManaView, name?: string): Mage => asMage(findCharacter(view, name));
export const playedMage = (view: ManaView, name?: string): Mage => asMage(playedCharacter(view, name));

/** Whoever can be met. A saved monster is only a pattern, and often shares its name with the copy that fights. */
export const creaturesAbout = (view: ManaView): Creature[] =>
  presentCharacters(view).filter(({ sheet }) => sheet.kind === 'mage' || !sheet.saved);

export const findCreature = (view: ManaView, name: string): Creature =>
  lookUp(creaturesAbout(view), name, 'mage or monster');

/** Every mage in play, god's too. */
export const magesOf = (state: ManaState): Mage[] => state.characters.filter(isMage).filter(({ retired }) => !retired);
export const partyMages = (state: ManaState): Mage[] => partyOf(state).filter(isMage);

export const favors = (sheet: MageSheet, color: Color): boolean =>
  sheet.color === color || sheet.moreColors.includes(color);

/** The color that deals and recharges give. */
export const refillOf = (sheet: MageSheet): Color => sheet.refill ?? sheet.color;

export const roomIn = (sheet: MageSheet): number => sheet.traits.mana - total(sheet.pool);

export const suffers = (sheet: MageSheet, bite: Bite): boolean =>
  sheet.conditions.some((condition) => condition.bite === bite);

export const happyOf = (sheet: MageSheet): number => Math.max(1, sheet.traits.happy - Number(suffers(sheet, 'giddy')));

const standingSchema = z.object({
  mage: namedSchema,
  pool: poolSchema,
  black: z.int(),
  crazy: z.int(),
  white: z.int(),
  happy: z.int(),
});
export type Standing = z.infer<typeof standingSchema>;

export function standingOf(mage: Mage): Standing {
  const { pool, black, white, traits } = mage.sheet;
  return {
    mage: { id: mage.id, name: mage.name },
    pool,
    black,
    white,
    crazy: traits.crazy,
    happy: happyOf(mage.sheet),
  };
}

export const standing = event('standing', standingSchema.extend({ fighting: flagSchema }));

/** Closes an action with what the mage now holds, for those who may read the sheet. */
export function showStanding(play: ManaPlay, mage: Mage): void {
  play.emit(standing, { fighting: Boolean(fightOf(play.state, mage)), ...standingOf(mage) }, readersOf(mage));
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { sevens } from '../siphoning/sevens.ts';
import { bookFolio, FOLIO_NAMES, foliaOf } from '../spells/folia.ts';
import type { Mage, Sheet, ZarkanyPlay, ZarkanyState } from '../state.ts';
import { MOST } from '../state.ts';
import { folioLearned } from './corrections.ts';

const POINTS_A_LEVEL = 7;
export const FOLIO_ON = 6;

/** A human referee gives levels and folia as they see fit. */
export const grows = ({ table, settings }: ZarkanyState, { level }: Sheet): boolean =>
  table.god === 'bot' && settings.growth && level > 0;

/** The points that lead to the next level, if there is one. */
export const pointsToRise = ({ level }: Sheet): number | undefined =>
  level < MOST.level ? POINTS_A_LEVEL * level : undefined;

const hasRoomForFolio = (sheet: Sheet): boolean =>
  foliaOf(sheet).length < sheet.level && sheet.folia.length < FOLIO_NAMES.length;

export function gainExperience(state: ZarkanyState, { sheet }: Mage, points: number): void {
  if (grows(state, sheet)) sheet.experience = Math.min(MOST.experience, sheet.experience + points);
}

export const rose = event('rose', z.object({ mage: namedSchema, level: z.int(), room: z.boolean() }), () => ({
  tally: { 'levels gained': 1 },
}));

/** A level waits for the meditation to end and its 7s to be chosen, or it would make room for that same siphon's red. */
export function rise(play: ZarkanyPlay, mage: Mage): void {
  const { state } = play;
  const { sheet } = mage;
  if (!grows(state, sheet) || mage.retired || sheet.busy?.doing === 'meditating') return;
  if (sevens.all(state).some(({ data }) => data.mage === mage.id)) return;
  const before = sheet.level;
  for (let price = pointsToRise(sheet); price && sheet.experience >= price; price = pointsToRise(sheet)) {
    sheet.experience -= price;
    sheet.level += 1;
  }
  if (sheet.level > before)
    play.emit(rose, { mage, level: sheet.level, room: hasRoomForFolio(sheet) }, readersOf(mage));
}

/** It has a die of its own, since a folio is on the sheet for all to see and what else a search finds is secret. */
export function seekFolio(play: ZarkanyPlay, mage: Mage): void {
  const { sheet } = mage;
  if (!grows(play.state, sheet) || !hasRoomForFolio(sheet) || play.roll(8) < FOLIO_ON) return;
  const name = pick(
    play,
    FOLIO_NAMES.filter((one) => !sheet.folia.includes(one)),
  );
  sheet.folia.push(name);
  play.emit(folioLearned, { mage, folio: bookFolio(name) }, readersOf(mage));
}

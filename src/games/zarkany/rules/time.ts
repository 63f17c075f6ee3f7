import { z } from 'zod';
import { isAdventurer } from '../../../rules/adventure/roster.ts';
import { storyOf } from '../../../rules/adventure/story/state.ts';
import { partyOf } from '../../../rules/core/characters.ts';
import { dayOf } from '../../../rules/core/clock.ts';
import { event } from '../../../rules/core/events.ts';
import type { Loss } from '../../../rules/core/game.ts';
import { knowersOf, readersOf, whereMet } from '../../../rules/core/knowing.ts';
import { namedSchema } from '../../../rules/core/names.ts';
import { listOf } from '../../../rules/core/words.ts';
import { rise } from './mages/growth.ts';
import { openPlacesSince } from './places/openings.ts';
import { drainSince } from './places/rivals.ts';
import { sevens } from './siphoning/sevens.ts';
import { chanceEnds } from './siphoning/siphon.ts';
import type { Mage, ZarkanyPlay, ZarkanyState } from './state.ts';

export const pointsFaded = event('points faded', z.object({ mage: namedSchema, blue: z.int(), red: z.int() }));
export const spellsEnded = event('spells ended', z.object({ mage: namedSchema, spells: z.array(z.string()) }));

function fadePoints(play: ZarkanyPlay, mage: Mage, minutes: number): void {
  const { sheet } = mage;
  sheet.minutesLeft = Math.max(0, sheet.minutesLeft - minutes);
  if (sheet.minutesLeft > 0) return;
  for (const prompt of play.inTheirRooms(sevens.all(play.state)))
    if (prompt.data.mage === mage.id) sevens.lapse(play, prompt);
  if (sheet.blue + sheet.red > 0 && !mage.retired) play.emit(pointsFaded, { mage, ...sheet }, readersOf(mage));
  sheet.blue = 0;
  sheet.red = 0;
}

function runSpells(play: ZarkanyPlay, mage: Mage, minutes: number): void {
  const { sheet } = mage;
  for (const spell of sheet.running) spell.minutesLeft -= minutes;
  const spells = sheet.running.filter(({ minutesLeft }) => minutesLeft <= 0).map(({ spell }) => spell);
  sheet.running = sheet.running.filter(({ minutesLeft }) => minutesLeft > 0);
  if (spells.length > 0 && !mage.retired) play.emit(spellsEnded, { mage, spells }, knowersOf(play, mage));
}

/** Everything that falls due between `from` and the table's clock. A story's days cost the rest of the table nothing. */
export function passTime(play: ZarkanyPlay, from: number): void {
  const { clock } = play.state.table;
  const story = storyOf(play.state);
  for (const mage of whereMet(play, play.state.characters)) {
    const { sheet } = mage;
    if (!story || isAdventurer(story, mage)) {
      runSpells(play, mage, clock - from);
      fadePoints(play, mage, clock - from);
    }
    if (sheet.busy && sheet.busy.until <= clock) sheet.busy = null;
    rise(play, mage);
    if (dayOf(from) < dayOf(clock)) sheet.trail = sheet.at ? [sheet.at] : [];
  }
  if (story) return;
  drainSince(play, from);
  openPlacesSince(play, from);
}

/** Whether they know a place to siphon at may be their secret, so the chance counts either way. */
export function lossesBy(state: ZarkanyState, until: number): Loss[] {
  const minutes = until - state.table.clock;
  return partyOf(state).flatMap((character) => {
    const { dead, blue, red, minutesLeft, running } = character.sheet;
    const lost = [
      ...(character.active && !dead && chanceEnds(state, character) <= until ? ['a chance to siphon'] : []),
      ...(blue + red > 0 && minutesLeft <= minutes ? ['their points'] : []),
      ...new Set(running.filter((spell) => spell.minutesLeft <= minutes).map(({ spell }) => spell)),
    ];
    return lost.length > 0 ? { character, what: listOf(lost) } : [];
  });
}

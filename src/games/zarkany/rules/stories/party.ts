import { z } from 'zod';
import type { Adventure } from '../../../../rules/adventure/adventure.ts';
import { enlisted } from '../../../../rules/adventure/party.ts';
import { adventurersOf } from '../../../../rules/adventure/roster.ts';
import { storyBegan } from '../../../../rules/adventure/story/opening.ts';
import { addWrath } from '../../../../rules/adventure/wrath.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { advanceClock, dayOf, HOUR, timePassed } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { gainExperience, grows, rise } from '../mages/growth.ts';
import { pointsSchema } from '../siphoning/sevens.ts';
import { type Mage, POINTS_LAST, type ZarkanyPlay } from '../state.ts';
import { spend } from './checks.ts';

export const toppedUp = event('topped up', pointsSchema);

/** Brings each of them up to their share of what a party of this size carries. */
export function topUp(play: ZarkanyPlay, mages: Mage[], size = mages.length): void {
  const share = { blue: Math.ceil(5 / size), red: Math.ceil(2 / size) };
  for (const { sheet } of mages) {
    if (sheet.dead || (sheet.blue >= share.blue && sheet.red >= share.red)) continue;
    sheet.blue = Math.max(sheet.blue, share.blue);
    sheet.red = Math.max(sheet.red, share.red);
    sheet.minutesLeft = POINTS_LAST;
  }
  play.emit(toppedUp, share);
}

/** Every midnight adds Wrath. The shares wait for the party to set out, since only then is its size known. */
export function reckon(play: ZarkanyPlay, run: Adventure, news: News): void {
  const { state } = play;
  const newcomers = news(enlisted).map(({ mage }) => characterById(state, mage.id));
  const arrivals = news(storyBegan).length > 0 ? adventurersOf(state, run) : newcomers;
  if (arrivals.length > 0) topUp(play, arrivals, run.data.strength);
  const midnights = sum(news(timePassed).map(({ minutes, clock }) => dayOf(clock) - dayOf(clock - minutes)));
  addWrath(play, run, 'days', midnights);
}

const HOURS_TO_MEND = 4;

export const shaken = event('shaken', z.object({ mage: namedSchema, spilled: pointsSchema, hours: z.int() }));

/** The game has no wounds, so harm spills points, and takes time from someone who has too few. */
export function harm(play: ZarkanyPlay, mage: Mage, amount: number): void {
  if (mage.sheet.dead) return;
  const spilled = spend(mage, { points: amount, colors: ['blue', 'red'] });
  const hours = (amount - spilled.blue - spilled.red) * HOURS_TO_MEND;
  play.emit(shaken, { mage, spilled, hours });
  if (hours > 0) advanceClock(play, hours * HOUR);
}

const POINTS_AN_XP = 2;

export const rewarded = event('rewarded', z.object({ mage: namedSchema, points: z.int() }));

/** XP counts as points siphoned towards the next level, which a story's own siphons do not. */
export function reward(play: ZarkanyPlay, mage: Mage, xp: number): void {
  if (!grows(play.state, mage.sheet)) return;
  const points = xp * POINTS_AN_XP;
  gainExperience(play.state, mage, points);
  play.emit(rewarded, { mage, points });
  rise(play, mage);
}

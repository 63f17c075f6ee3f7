import type { Adventure } from '../../../../rules/adventure/adventure.ts';
import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import { addWrath } from '../../../../rules/adventure/wrath.ts';
import { advanceClock } from '../../../../rules/core/clock.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { backlash } from '../casting/backlash.ts';
import { GRUDGE, WRATH } from '../jobs/balance.ts';
import { BUILD_POINTS, pointsIn } from '../mages/creation.ts';
import type { Mage, ManaPlay } from '../state.ts';
import { recharged } from '../supply/recharge.ts';
import { magesOn } from './roster.ts';

export const anger = (play: ManaPlay, run: Adventure, cause: keyof typeof WRATH): void =>
  addWrath(play, run, cause, WRATH[cause]);

const pointsGained = ({ sheet: { traits } }: Mage): number => Math.max(0, sum(pointsIn(traits)) - BUILD_POINTS);

/** How much shorter the track is for mages who have grown. */
export function grudgeAgainst(party: Mage[]): number {
  const gained = sum(party.map(pointsGained)) / party.length;
  return Math.min(GRUDGE.most, Math.floor(gained / GRUDGE.points));
}

/** Charges the party for what the ordinary rules have just done. A funk is slept off at once, so nobody sits out. */
export function reckonWrath(play: ManaPlay, run: Adventure, news: News): void {
  for (const { mage, cleared = 0 } of news(backlash)) {
    if (isAdventurer(run, mage)) addWrath(play, run, 'backlash', cleared);
  }
  for (const { mage } of news(recharged)) if (isAdventurer(run, mage)) anger(play, run, 'recharge');
  const party = magesOn(play.state, run);
  // Staying put would recharge for nothing as the hours go by.
  for (const { sheet } of party) sheet.staying = false;
  for (const { sheet } of party) {
    if (sheet.funk === 0) continue;
    anger(play, run, 'funk');
    advanceClock(play, sheet.funk);
  }
}

import { z } from 'zod';
import { event } from '../core/events.ts';
import type { Play } from '../core/play.ts';
import type { Adventure } from './adventure.ts';
import { rulesOf } from './contract.ts';
import { adventurersOf, seatsInPlay } from './roster.ts';

export const OUT_OF_TURN_WRATH = 1;

/** The cause is `hogging`, `story`, or a key of the `causes` in the game's cards. */
export const wrathRose = event('wrath rose', z.object({ cause: z.string(), by: z.int() }), ({ by }) => ({
  tally: { Wrath: by },
}));

/** A story can also take some off. */
export function addWrath(play: Play, { data }: Adventure, cause: string, amount: number): void {
  const by = Math.max(amount, -data.wrath);
  if (by === 0) return;
  data.wrath = Math.min(data.top, data.wrath + by);
  play.emit(wrathRose, { cause, by });
}

export const godHasWon = ({ data }: Adventure): boolean => data.step > 0 && data.wrath >= data.top;

export const trackFor = (play: Play, run: Adventure): number =>
  rulesOf(play).track(adventurersOf(play.state, run), run.data.strength);

export const trackShortened = event('track shortened', z.object({ top: z.int() }));

/** For a latecomer, as if they had been there from the start. It stays as full as it was, so arriving costs nothing. */
export function shortenTrack(play: Play, run: Adventure): void {
  const { data } = run;
  const top = trackFor(play, run);
  if (top >= data.top) return;
  data.wrath = Math.floor((data.wrath * top) / data.top);
  data.top = top;
  play.emit(trackShortened, { top });
}

/** Anyone may step in out of turn, so that an absent player holds nobody up, but god charges for it. */
export function countTurn(play: Play, run: Adventure, { id }: { id: string }): void {
  const { party } = run.data;
  if (seatsInPlay(run).every(({ hadTurn }) => hadTurn)) for (const seat of party) seat.hadTurn = false;
  for (const seat of party.filter(({ mage }) => mage === id)) {
    if (seat.hadTurn) addWrath(play, run, 'hogging', OUT_OF_TURN_WRATH);
    seat.hadTurn = true;
  }
}

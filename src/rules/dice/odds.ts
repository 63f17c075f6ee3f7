import { clamp } from '../core/numbers.ts';
import { refuse } from '../core/refusal.ts';
import { rangeOf } from './bounds.ts';
import { distributionOf, ODDS_LIMITS, TOO_MUCH_WORK } from './distribution.ts';
import { type Faces, poolsIn, type Term } from './pool.ts';

export interface Odds {
  /** Lowest total first. */
  chances: { total: number; chance: number }[];
  /** No total lies outside it. */
  range: Faces;
  /** Its dice explode, so `chances` leaves out totals too unlikely to matter, and `range` is wider than they are. */
  openEnded: boolean;
}

/** A couple of milliseconds of work. */
const STEPS_BETWEEN_PAUSES = 30_000;

/** `pause` is awaited between short stretches of work, so that everything else can go on. */
export async function oddsOf(term: Term, pause: () => Promise<unknown>): Promise<Odds> {
  const work = distributionOf(term);
  let [steps, pausedAt] = [0, 0];
  let step = work.next();
  for (; !step.done; step = work.next()) {
    steps += step.value;
    if (steps > ODDS_LIMITS.steps) refuse(TOO_MUCH_WORK);
    if (steps - pausedAt < STEPS_BETWEEN_PAUSES) continue;
    await pause();
    pausedAt = steps;
  }
  const chances = Array.from(step.value, ([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total);
  const openEnded = poolsIn(term).some(({ explode }) => explode);
  const range = openEnded ? rangeOf(term) : { low: chances[0]?.total ?? 0, high: chances.at(-1)?.total ?? 0 };
  return { chances, range, openEnded };
}

/** The chance of a total from `low` to `high`. Rounding never makes it 0 or 1: only the dice do. */
export function chanceWithin({ chances, range, openEnded }: Odds, low: number, high = Infinity): number {
  if (low <= range.low && high >= range.high) return 1;
  const within = chances.filter(({ total }) => total >= low && total <= high);
  const isInTail = openEnded && high === Infinity && low <= range.high;
  if (within.length === 0 && !isInTail) return 0;
  const sum = within.reduce((all, { chance }) => all + chance, 0);
  return clamp(sum, Number.MIN_VALUE, 1 - Number.EPSILON);
}

export const meanOf = ({ chances }: Odds): number =>
  chances.reduce((sum, { total, chance }) => sum + total * chance, 0);

/** The narrowest span that leaves no more than `tail` of the chance on either side. */
export function middleOf({ chances }: Odds, tail: number): Faces {
  const edge = (from: Odds['chances']): number => {
    let passed = 0;
    for (const { total, chance } of from) {
      passed += chance;
      if (passed > tail + 1e-12) return total;
    }
    return 0;
  };
  return { low: edge(chances), high: edge(chances.toReversed()) };
}

export interface Band extends Faces {
  chance: number;
}

/** The totals worth showing, in at most `most` bands of one width. A long, thin tail is left out. */
export function bandsOf(odds: Odds, most: number): Band[] {
  const { range, chances, openEnded } = odds;
  if (!openEnded && chances.length <= most) {
    return chances.map(({ total }) => ({ low: total, high: total, chance: chanceWithin(odds, total, total) }));
  }
  const { low, high } = middleOf(odds, 0.001);
  const width = Math.ceil((high - low + 1) / most);
  const bands = Array.from({ length: Math.ceil((high - low + 1) / width) }, (_, index) => {
    const start = low + index * width;
    return { low: start, high: Math.min(start + width - 1, range.high), chance: 0 };
  });
  for (const { total, chance } of chances) {
    const band = bands[Math.floor((total - low) / width)];
    if (band) band.chance += chance;
  }
  return bands;
}

/** Nothing that is possible is rounded to 0%, and nothing that is uncertain to 100%. */
export function formatChance(chance: number, decimals = 2): string {
  const percent = chance * 100;
  const step = 1 / 10 ** decimals;
  if (chance > 0 && percent < step) return `under ${step}%`;
  if (chance < 1 && percent > 100 - step) return `over ${100 - step}%`;
  return `${Number(percent.toFixed(decimals))}%`;
}

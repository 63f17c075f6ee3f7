import type { Die } from '../core/events.ts';
import { sum } from '../core/numbers.ts';
import type { Faces } from './pool.ts';

/** How one size of die has fallen. */
export interface Sample {
  sides: number;
  rolls: number;
  mean: number;
  /** One for each face; for a die larger than a d20, ten runs of faces. */
  bins: (Faces & { seen: number; expected: number })[];
  /** How many rolls the test needs before it can be trusted. */
  needed: number;
  /** The chance that fair dice fall at least this unevenly, once there are enough of them. */
  chance: number | undefined;
}

const MOST_FACES = 20;
const RUNS = 10;

/** The chance that a chi-squared variable exceeds `value`, by the series for the incomplete gamma function. */
export function chiSquaredTail(value: number, freedom: number): number {
  const [x, shape] = [value / 2, freedom / 2];
  if (x === 0) return 1;
  let logGamma = freedom % 2 === 0 ? 0 : Math.log(Math.PI) / 2;
  for (let factor = shape; factor > 0; factor--) logGamma += Math.log(factor);
  let logTerm = shape * Math.log(x) - x - logGamma;
  let below = 0;
  for (let step = 1; step < x || logTerm > -40; step++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(x / (shape + step));
  }
  return Math.max(0, 1 - below);
}

function sampleOf(sides: number, faces: number[]): Sample {
  const rolls = faces.length;
  const length = sides > MOST_FACES ? RUNS : sides;
  const edge = (bin: number): number => Math.ceil((bin * sides) / length);
  const bins = Array.from({ length }, (_, bin) => {
    const [low, high] = [edge(bin) + 1, edge(bin + 1)];
    const seen = faces.filter((face) => face >= low && face <= high).length;
    return { low, high, seen, expected: (rolls * (high - low + 1)) / sides };
  });
  // Pearson's test is an approximation, which wants five rolls expected in every bin and thirty in all.
  const needed = Math.max(30, Math.ceil((5 * sides) / Math.floor(sides / length)));
  const unevenness = sum(bins.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  const chance = rolls < needed ? undefined : chiSquaredTail(unevenness, length - 1);
  return { sides, rolls, mean: sum(faces) / rolls, bins, needed, chance };
}

/** One sample for each size of die, the most rolled first. */
export function samplesOf(dice: Die[]): Sample[] {
  const bySides = new Map<number, number[]>();
  for (const { sides, face } of dice) {
    const faces = bySides.get(sides) ?? [];
    faces.push(face);
    if (sides > 1) bySides.set(sides, faces);
  }
  return Array.from(bySides, ([sides, faces]) => sampleOf(sides, faces)).sort((a, b) => b.rolls - a.rolls);
}

export type Verdict = 'too few' | 'ordinary' | 'uneven' | 'very uneven';

/** Of several sizes of die one will often look odd by luck, so the bar rises with the number tested (Šidák). */
export function verdictOn({ chance }: Sample, all: Sample[]): Verdict {
  if (chance === undefined) return 'too few';
  const inAny = 1 - (1 - chance) ** all.filter((sample) => sample.chance !== undefined).length;
  if (inAny >= 0.05) return 'ordinary';
  return inAny >= 0.001 ? 'uneven' : 'very uneven';
}

/** A chance as a fraction, not reduced. A hundred d8 can fall in more ways than a number holds. */
export interface Chance {
  ways: bigint;
  of: bigint;
}

/** The chance that at least `wanted` of `dice` d8 show one of `faces` given faces. */
export function atLeast(wanted: number, dice: number, faces: number): Chance {
  let ways = 0n;
  let arrangements = 1n;
  for (let hits = 0; hits <= dice; hits++) {
    if (hits >= wanted) ways += arrangements * BigInt(faces) ** BigInt(hits) * BigInt(8 - faces) ** BigInt(dice - hits);
    arrangements = (arrangements * BigInt(dice - hits)) / BigInt(hits + 1);
  }
  return { ways, of: 8n ** BigInt(dice) };
}

export const toNumber = ({ ways, of }: Chance): number => Number(ways) / Number(of);

/** The 1s are served first and only red that is drawn counts, so a place that holds no more than the level is safe. */
export const deathChance = (dice: number, level: number, reserve = Number.POSITIVE_INFINITY): Chance =>
  reserve <= level ? { ways: 0n, of: 1n } : atLeast(level + 1, dice, 1);

/** The chance that the 1s and the 7s together come to more than the level. */
export const deathChanceAllRed = (dice: number, level: number): Chance => atLeast(level + 1, dice, 2);

/** The mean number of points drawn, which is the sum of the chances of drawing each further one. */
export function meanPoints(dice: number, reserve = dice): number {
  const points = Array.from({ length: Math.min(dice, reserve) }, (_, before) => atLeast(before + 1, dice, 3));
  return points.reduce((sum, chance) => sum + toNumber(chance), 0);
}

import { seededDice } from '../../../tests/support/dice.ts';

const GRAIN = 2 ** 30;

/** Seeded choices. */
export class Luck {
  readonly roll: (sides: number) => number;

  constructor(seed: number) {
    this.roll = seededDice(seed);
  }

  chance(likelihood: number): boolean {
    return this.roll(GRAIN) <= likelihood * GRAIN;
  }

  pick<T>(items: readonly T[], weightOf: (item: T) => number = () => 1): T {
    const weights = items.map(weightOf);
    let left = (weights.reduce((sum, weight) => sum + weight, 0) * (this.roll(GRAIN) - 1)) / GRAIN;
    const picked = items.find((_, index) => {
      left -= weights[index] ?? 0;
      return left < 0;
    });
    if (picked === undefined) throw new Error('There is nothing to pick from');
    return picked;
  }

  some<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    return Array.from({ length: count }, () => left.splice(this.roll(left.length) - 1, 1)).flat();
  }
}

/** The faces from `low` to `high`, either of which may be infinite. */
export interface Faces {
  low: number;
  high: number;
}

/** Dice of one kind, such as `4d6kh3`. Whatever the order typed, they are rerolled, exploded, kept and then counted. */
export interface Pool {
  kind: 'pool';
  text: string;
  count: number;
  sides: number;
  /** A Fate die: a d3 that shows −1, 0 and +1. */
  fate: boolean;
  reroll?: { on: Faces; once: boolean };
  explode?: Faces;
  select?: { keep: boolean; highest: boolean; count: number };
  successes?: Faces;
}

export type Operator = '+' | '-' | '*' | '/';

export type Term =
  | Pool
  | { kind: 'number'; value: number }
  | { kind: 'negative' | 'brackets'; of: Term }
  | { kind: 'operation'; operator: Operator; left: Term; right: Term };

export const DICE_LIMITS = { dice: 1000, sides: 1_000_000, repeats: 20, notation: 200, label: 700, total: 1e15 };

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding zero turns −0 into 0.
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

export const shows = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.low && face <= faces.high;

export const facesOf = ({ fate, sides }: Pick<Pool, 'fate' | 'sides'>): Faces =>
  fate ? { low: -1, high: 1 } : { low: 1, high: sides };

/** How many faces belong to all of these. */
export const overlap = (...all: Faces[]): number =>
  Math.max(0, Math.min(...all.map(({ high }) => high)) - Math.max(...all.map(({ low }) => low)) + 1);

/** The chance that a die, once its rerolls are over, shows one of `wanted`. */
export function chanceOf(pool: Pool, wanted: Faces): number {
  const { reroll, sides } = pool;
  const faces = facesOf(pool);
  const matching = overlap(faces, wanted);
  if (!reroll) return matching / sides;
  const rerolled = overlap(faces, reroll.on);
  const standing = matching - overlap(faces, wanted, reroll.on);
  return reroll.once ? (standing * sides + rerolled * matching) / sides ** 2 : standing / (sides - rerolled);
}

/** What a kept die adds to the total. */
export const worth = ({ successes }: Pool, face: number): number => (successes ? Number(shows(successes, face)) : face);

export function poolsIn(term: Term): Pool[] {
  if (term.kind === 'pool') return [term];
  if (term.kind === 'number') return [];
  return term.kind === 'operation' ? [...poolsIn(term.left), ...poolsIn(term.right)] : poolsIn(term.of);
}

import { z } from 'zod';
import { refuse } from '../core/refusal.ts';
import { tooManyDice } from './bounds.ts';
import type { Roll } from './notation.ts';
import { DICE_LIMITS, operate, type Pool, shows, type Term, worth } from './pool.ts';
import { readingOf } from './reading.ts';

const flag = z.literal(true).optional();

const dieSchema = z.object({
  face: z.int().min(-1).max(DICE_LIMITS.sides),
  rerolled: flag,
  exploded: flag,
  dropped: flag,
  success: flag,
});
export type ThrownDie = z.infer<typeof dieSchema>;

const handfulSchema = z.object({
  sides: z.int().min(1).max(DICE_LIMITS.sides),
  fate: z.boolean(),
  dice: z.array(dieSchema).max(DICE_LIMITS.dice),
});
export type Handful = z.infer<typeof handfulSchema>;

const resultSchema = z.object({
  /** The sum as it is written out: handfuls of dice, and the numbers and signs between them. */
  parts: z.array(z.union([z.string().max(20), handfulSchema])).max(DICE_LIMITS.notation),
  total: z.int(),
});
export type Result = z.infer<typeof resultSchema>;

/** A roll that has been made, with one result for each repeat. */
export const thrownSchema = z.object({
  notation: z.string().max(DICE_LIMITS.notation),
  label: z.string().max(DICE_LIMITS.label),
  reading: z.string().max(20 * DICE_LIMITS.notation),
  results: z.array(resultSchema).max(DICE_LIMITS.repeats),
});
export type Thrown = z.infer<typeof thrownSchema>;

type Roller = (sides: number) => number;

function throwPool(pool: Pool, roll: Roller): Result {
  const { sides, fate, reroll, explode, select, successes } = pool;
  const dice: ThrownDie[] = [];
  const next = (): ThrownDie => {
    const die = { face: roll(sides) - (fate ? 2 : 0) };
    dice.push(die);
    return die;
  };
  for (let left = pool.count; left > 0; ) {
    let die = next();
    while (shows(reroll?.on, die.face)) {
      die.rerolled = true;
      die = next();
      if (reroll?.once) break;
    }
    if (shows(explode, die.face)) die.exploded = true;
    else left -= 1;
  }

  const standing = dice.filter(({ rerolled }) => !rerolled);
  if (select) {
    const ranked = standing.toSorted((a, b) => (select.highest ? b.face - a.face : a.face - b.face));
    for (const die of select.keep ? ranked.slice(select.count) : ranked.slice(0, select.count)) die.dropped = true;
  }
  const kept = standing.filter(({ dropped }) => !dropped);
  for (const die of kept) if (shows(successes, die.face)) die.success = true;
  return { parts: [{ sides, fate, dice }], total: kept.reduce((total, { face }) => total + worth(pool, face), 0) };
}

const SIGNS = { '+': ' + ', '-': ' − ', '*': ' × ', '/': ' ÷ ' };

function throwTerm(term: Term, roll: Roller): Result {
  if (term.kind === 'pool') return throwPool(term, roll);
  if (term.kind === 'number') return { parts: [String(term.value)], total: term.value };
  if (term.kind === 'operation') {
    const [left, right] = [throwTerm(term.left, roll), throwTerm(term.right, roll)];
    const total = operate(term.operator, left.total, right.total);
    return { parts: [...left.parts, SIGNS[term.operator], ...right.parts], total };
  }
  const { parts, total } = throwTerm(term.of, roll);
  return term.kind === 'brackets'
    ? { parts: ['(', ...parts, ')'], total }
    : { parts: ['−', ...parts], total: 0 - total };
}

export function throwRoll(wanted: Roll, roll: Roller): Thrown {
  let thrown = 0;
  const counted: Roller = (sides) =>
    ++thrown > DICE_LIMITS.dice ? refuse(`Those dice kept coming. ${tooManyDice()}`) : roll(sides);
  const results = Array.from({ length: wanted.repeats }, () => throwTerm(wanted.term, counted));
  return { notation: wanted.notation, label: wanted.label, reading: readingOf(wanted), results };
}

import { z } from 'zod';
import { d6, event, type Notes } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { formatDice, plural } from '../../../../rules/core/words.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { mageOf } from '../mages/mages.ts';
import { activeSpheres, HARMS, type Harm, isOut, mark, ratingSchema, type Sheet } from '../mages/sheet.ts';
import type { AwakenedPlay, Mage } from '../state.ts';
import { chanceOf, type Pool, poolSchema, rollPool, successesOf } from './dice.ts';
import { latePoolOf, looksShift } from './pools.ts';
import {
  facesSchema,
  type Hand,
  headingSchema,
  isForced,
  type Part,
  type Payment,
  paymentSchema,
  type Test,
} from './test.ts';

const rolledSchema = z.object({
  mage: namedSchema,
  test: headingSchema,
  pool: poolSchema,
  faces: facesSchema,
  /** A Motivated mage's Push, after the first dice fell. */
  late: flagSchema,
  /** How far Attractive moved the thresholds. */
  shift: z.int().default(0),
  paid: z
    .object({ payment: paymentSchema, marked: z.enum(HARMS).optional(), rating: ratingSchema, charges: z.int() })
    .optional(),
});
type Rolled = z.infer<typeof rolledSchema>;

const REMARKABLE = 0.1;

function momentOf({ mage, pool, faces }: Rolled): Notes['moment'] {
  const successes = successesOf({ faces, target: pool.target });
  const text = `${mage.name} rolled ${plural(successes, 'success', 'successes')} on ${formatDice(pool.dice)} at ${pool.target}+`;
  const [good, bad] = [chanceOf(pool, successes), 1 - chanceOf(pool, successes + 1)];
  return Math.min(good, bad) < REMARKABLE ? { lucky: good < bad, chance: Math.min(good, bad), text } : undefined;
}

export const rolled = event('rolled', rolledSchema, (data) => ({
  dice: data.faces.map(d6),
  tally: {
    ...(!data.late && { [data.test.magic ? 'casts' : 'rolls']: 1 }),
    ...(data.paid && !isForced(data.test) && { Pushes: 1 }),
  },
  moment: momentOf(data),
}));

export function canPay(sheet: Sheet, test: Test, payment: Payment): boolean {
  if (!test.push || isOut(sheet) || !(isForced(test) || activeSpheres(sheet).includes(test.push))) return false;
  return payment === 'fatigue' || sheet.spheres[test.push].charges > 0;
}

/** The damage that paying with fatigue would come to, after overflow. */
export const harmOfPaying = (sheet: Sheet, { attribute }: Test, payment: Payment | undefined): Harm | undefined =>
  attribute && payment === 'fatigue' ? mark({ ...sheet.attributes[attribute] }, 'fatigue') : undefined;

function pay({ sheet }: Mage, { attribute, push }: Test, payment: Payment | undefined): Rolled['paid'] {
  if (!payment || !attribute || !push) return undefined;
  const rating = sheet.attributes[attribute];
  if (payment === 'charge') sheet.spheres[push].charges -= 1;
  const marked = payment === 'fatigue' ? mark(rating, 'fatigue') : undefined;
  return { payment, marked, rating, charges: sheet.spheres[push].charges };
}

export function throwDice(
  play: AwakenedPlay,
  part: Part,
  test: Test,
  pool: Pool,
  payment?: Payment,
  earlier?: number[],
): number[] {
  const mage = mageOf(play.state, part);
  const shift = looksShift(mage.sheet, test, part);
  const paid = pay(mage, test, payment);
  const faces = rollPool(play, pool, earlier);
  mage.sheet.rest = undefined;
  play.emit(rolled, { mage, test, pool, faces, paid, shift, late: earlier !== undefined }, readersOf(mage));
  return faces;
}

export function pushLate(play: AwakenedPlay, test: Test, hand: Hand, payment: Payment): void {
  const mage = mageOf(play.state, hand);
  hand.traumatized = harmOfPaying(mage.sheet, test, payment) === 'trauma';
  hand.faces.push(...throwDice(play, hand, test, latePoolOf(mage.sheet, test), payment, hand.faces));
  hand.pushed = true;
}

import { z } from 'zod';
import { playedCharacter } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { line } from '../../../../rules/core/words.ts';
import { directedMage, requireAwake } from '../mages/mages.ts';
import { HARMS, type Harm, isInStory, MOST_SCARS, mark, ratingSchema } from '../mages/sheet.ts';
import { attributeSchema, isLower, type Sphere } from '../mages/traits.ts';
import { openCall, partOf } from '../rolls/calls.ts';
import { TRAUMA_NEED, threatenedBy, triggerTest } from '../rolls/triggers.ts';
import { type AwakenedPlay, findAttribute, type Mage } from '../state.ts';

export const MOST_DAMAGE = 18;

const changeSchema = z.object({
  mage: namedSchema,
  attribute: attributeSchema,
  kind: z.enum(HARMS),
  amount: z.int(),
  rating: ratingSchema,
});

export const damaged = event(
  'damaged',
  changeSchema.extend({ worst: z.enum(HARMS), problem: line(100).optional(), inStory: z.boolean().optional() }),
  ({ kind, amount }) => ({ tally: { [`points of ${kind}`]: amount } }),
);
export const healed = event('healed', changeSchema);

export interface Damage {
  mage?: string;
  attribute: string;
  kind: Harm;
  amount: number;
}

interface Blow extends Damage {
  sphere?: Sphere;
  /** Overrules whether it triggers the Sphere. */
  trigger?: boolean;
  problem?: string;
}

/** Whoever directs can hurt anyone, and a player their own mage. */
export function damage(play: AwakenedPlay, args: Blow): void {
  wound(play, play.actor.directs ? directedMage(play, args.mage) : playedCharacter(play, args.mage), args);
}

export function wound(play: AwakenedPlay, mage: Mage, args: Blow): void {
  const { kind, amount, problem } = args;
  const { sheet } = mage;
  const attribute = findAttribute(play.state.settings, args.attribute);
  const sphere = args.sphere ?? threatenedBy(attribute);
  if (!isLower(sphere)) requireAwake(mage);

  const rating = sheet.attributes[attribute];
  const marks = Array.from({ length: amount }, () => mark(rating, kind));
  const count = (harm: Harm): number => marks.filter((marked) => marked === harm).length;
  const worst = HARMS.findLast(count) ?? refuse(`${mage.name} has no ${play.state.settings[attribute]} left to lose.`);
  refuseIf(
    problem !== undefined && worst !== 'trauma' && 'Only trauma leaves a lasting problem. Leave that option out.',
  );
  if (problem) {
    refuseIf(sheet.scars.length >= MOST_SCARS && `A sheet lists at most ${MOST_SCARS} lasting problems.`);
    sheet.scars.push({ attribute, problem });
  }
  sheet.rest = undefined;
  const inStory = isInStory(sheet) || undefined;
  play.emit(damaged, { mage, attribute, kind, amount, rating, worst, problem, inStory }, readersOf(mage));

  if (args.trigger ?? (worst === 'trauma' || count('injury') > sheet.spheres[sphere].hardened)) {
    const need = Math.max(1, count('injury') + TRAUMA_NEED * count('trauma'));
    openCall(play, triggerTest(sphere, need), [partOf(mage)]);
  }
}

/** Healing from outside, and the only way back from trauma. */
export function heal(play: AwakenedPlay, args: Damage): void {
  const { kind } = args;
  const mage = directedMage(play, args.mage);
  const attribute = findAttribute(play.state.settings, args.attribute);
  const rating = mage.sheet.attributes[attribute];
  const amount = Math.min(args.amount, rating[kind]);
  refuseIf(amount === 0 && `${mage.name}’s ${play.state.settings[attribute]} has no ${kind}.`);
  rating[kind] -= amount;
  if (rating.trauma === 0) mage.sheet.scars = mage.sheet.scars.filter((scar) => scar.attribute !== attribute);
  play.emit(healed, { mage, attribute, kind, amount, rating }, readersOf(mage));
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { capital } from '../../../../rules/core/words.ts';
import { requireAwake } from '../mages/mages.ts';
import { MOST_CHARGES, type Technique } from '../mages/sheet.ts';
import {
  type Arcanum,
  type Blatancy,
  type HigherSphere,
  type Sense,
  type Sphere,
  sphereSchema,
} from '../mages/traits.ts';
import { partOf } from '../rolls/calls.ts';
import { successesOf } from '../rolls/dice.ts';
import { actingMage } from '../rolls/pending.ts';
import { poolOf } from '../rolls/pools.ts';
import { throwDice } from '../rolls/rolls.ts';
import { propose } from '../rolls/ruling.ts';
import { type Difficulty, magicTerms, needFor, parseOptions } from '../rolls/terms.ts';
import { mayGoBare, testSchema } from '../rolls/test.ts';
import { backlash } from '../rolls/verdict.ts';
import type { AwakenedPlay, Mage } from '../state.ts';

export interface Casting {
  mage?: string;
  effect?: string;
  technique?: string;
  sphere?: HigherSphere;
  arcanum?: Arcanum;
  difficulty?: Difficulty;
  blatancy?: Blatancy;
  options?: string;
  sense?: Sense;
}

function meansOf(
  mage: Mage,
  { technique, sphere, arcanum }: Casting,
): Partial<Technique> & Pick<Technique, 'arcana' | 'sphere'> {
  if (technique) return lookUp(mage.sheet.techniques, technique, `Technique of ${mage.name}’s`);
  return sphere && arcanum
    ? { sphere, arcana: [arcanum] }
    : refuse('Name a Technique, or both a Sphere and an Arcanum.');
}

export function cast(play: AwakenedPlay, args: Casting): void {
  const mage = actingMage(play, args.mage);
  requireAwake(mage);
  const { name, arcana, sphere, attribute, coincidental = false } = meansOf(mage, args);
  const blatancy = args.blatancy ?? (coincidental ? 'coincidental' : 'suspicious');
  const { thresholds, options } = magicTerms(needFor(args.difficulty ?? 'easy'));
  const test = testSchema.parse({
    cause: 'own',
    action: args.effect,
    sense: args.sense,
    attribute,
    arcana,
    thresholds,
    options: args.options ? parseOptions(args.options) : options,
    magic: { sphere, blatancy, technique: name, coincidental, bare: mayGoBare({ coincidental, blatancy }) },
  });
  propose(play, test, mage);
}

const endSchema = z.object({ sphere: sphereSchema, charges: z.int() });

export const chargesMoved = event(
  'charges moved',
  z.object({ mage: namedSchema, moved: z.int(), from: endSchema, to: endSchema }),
);

/** Arete and Prime, a charge for each success. Nobody can see it done, so only a roll with none risks backlash. */
export function moveCharges(
  play: AwakenedPlay,
  args: { mage?: string; from: Sphere; to: Sphere; count?: number },
): void {
  const mage = actingMage(play, args.mage);
  requireAwake(mage);
  const [from, to] = [mage.sheet.spheres[args.from], mage.sheet.spheres[args.to]];
  const test = testSchema.parse({
    cause: 'own',
    arcana: ['prime'],
    magic: { sphere: 'arete', blatancy: 'coincidental' },
  });
  const pool = poolOf(mage.sheet, test);
  refuseIf(from === to && 'Name two different Spheres.');
  refuseIf(from.charges === 0 && `${mage.name}’s ${capital(args.from)} has no charge. A successful Push earns one.`);
  refuseIf(to.charges === MOST_CHARGES && `${mage.name}’s ${capital(args.to)} holds all the charges that it can.`);
  refuseIf(pool.dice === 0 && `${mage.name} has no Open Arete to roll.`);

  const successes = successesOf({ faces: throwDice(play, partOf(mage), test, pool), target: pool.target });
  const moved = Math.min(successes, from.charges, MOST_CHARGES - to.charges, args.count ?? MOST_CHARGES);
  from.charges -= moved;
  to.charges += moved;
  const ends = { from: { ...from, sphere: args.from }, to: { ...to, sphere: args.to } };
  play.emit(chargesMoved, { mage, moved, ...ends }, readersOf(mage));
  if (successes === 0) backlash(play, [mage], 'arete', test.arcana, 1);
}

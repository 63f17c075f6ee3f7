import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf, unmask } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { faceBreak } from '../harm/breaking.ts';
import { audienceOf, mageOf } from '../mages/mages.ts';
import { isWounded, MOST_CHARGES } from '../mages/sheet.ts';
import { type Arcanum, type HigherSphere, sphereSchema } from '../mages/traits.ts';
import { noteTranslation } from '../magic/circle.ts';
import type { AwakenedPlay, Mage } from '../state.ts';
import { openCall, partOf } from './calls.ts';
import { shieldOf, thresholdsFor } from './pools.ts';
import { backlashOf, boughtOptions, paradoxOf, totalOf } from './tally.ts';
import {
  type Hand,
  HIGHEST_NEED,
  headingSchema,
  MOST_TERMS,
  optionSchema,
  type Roll,
  type Test,
  testSchema,
  thresholdSchema,
} from './test.ts';
import { TRAUMA_NEED, threatenedBy, triggerTest } from './triggers.ts';

export const judged = event(
  'judged',
  z.object({
    mages: z.array(namedSchema),
    test: headingSchema,
    total: z.int(),
    /** Attractive can bring one to 0. */
    thresholds: z.array(thresholdSchema.extend({ need: z.int().min(0).max(HIGHEST_NEED) })).max(MOST_TERMS),
    options: z.array(optionSchema),
    paradox: z.int(),
    boughtDown: z.int(),
    backlash: z.int(),
    /** One of them has fatigue or injury to rest off. */
    wounded: flagSchema,
  }),
);

/** All that the table sees of a roll behind the screen. */
export const glimpsed = event('glimpsed', z.object({ mage: namedSchema, success: z.boolean() }));

export const charged = event(
  'charged',
  z.object({ mage: namedSchema, sphere: sphereSchema, charges: z.int(), full: z.boolean() }),
);
export const held = event('held', z.object({ mage: namedSchema, sphere: sphereSchema, hardened: z.int() }));

function afterPush(play: AwakenedPlay, test: Test, hand: Hand, total: number, need: number): void {
  const { push: sphere } = test;
  if (!sphere || !hand.pushed) return;
  const mage = mageOf(play.state, hand);
  const track = mage.sheet.spheres[sphere];
  const hardened = shieldOf(mage.sheet, test, sphere);
  if (total >= need) {
    const full = track.charges === MOST_CHARGES;
    if (!full) track.charges += 1;
    play.emit(charged, { mage, sphere, charges: track.charges, full }, readersOf(mage));
  } else if (total + hardened >= need) play.emit(held, { mage, sphere, hardened }, readersOf(mage));
  else {
    const merciless = test.humanity && mage.sheet.breakthrough;
    faceBreak(play, { mage: mage.id, sphere, need, target: hand.target, motive: hand.motive }, merciless);
  }
}

/** A Trigger's own trauma does not trigger the same Sphere again, or one bad roll would repeat until the mage is out. */
function afterTrauma(play: AwakenedPlay, { attribute, cause, push }: Test, mage: Mage): void {
  const sphere = attribute && threatenedBy(attribute);
  if (!sphere || (cause === 'trigger' && push === sphere)) return;
  openCall(play, triggerTest(sphere, TRAUMA_NEED, 'The trauma of the Push'), [partOf(mage)]);
}

/** Reality triggers the casting Sphere of everyone who took part. */
export function backlash(
  play: AwakenedPlay,
  mages: Mage[],
  push: HigherSphere,
  arcana: Arcanum[],
  power: number,
): void {
  const thresholds = [{ need: Math.min(power, HIGHEST_NEED) }];
  const test = testSchema.parse({ cause: 'backlash', attribute: 'willpower', arcana, push, thresholds });
  openCall(play, test, mages.map(partOf));
}

/** Measures the successes against the thresholds, which must be in the open by now, and does what follows. */
export function judge(play: AwakenedPlay, roll: Roll): void {
  const { state } = play;
  const { test, hands } = roll;
  const [lead] = hands;
  if (!lead) return;
  const mage = mageOf(state, lead);
  const mages = hands.map((hand) => mageOf(state, hand));
  const thresholds = thresholdsFor(mage.sheet, test, lead);
  const need = thresholds[0]?.need;
  if (need === undefined) return;

  const total = totalOf(roll);
  const options = boughtOptions(roll);
  const power = sum(hands.map((hand) => backlashOf(state.settings, roll, hand)));
  const paradox = paradoxOf(state.settings, test, options);
  const boughtDown = sum(hands.map((hand) => hand.boughtDown));
  const audience = audienceOf(state, hands);
  const wounded = mages.some(({ sheet }) => isWounded(sheet));
  play.emit(
    judged,
    { mages, test, total, thresholds, options, paradox, boughtDown, backlash: power, wounded },
    audience,
  );
  if (audience === 'god' && test.cause === 'own') {
    unmask(play, mage);
    play.emit(glimpsed, { mage, success: total >= need });
  }
  afterPush(play, test, lead, total, need);
  if (lead.traumatized) afterTrauma(play, test, mage);
  if (test.circle && total >= need) noteTranslation(play, test.circle, mage);
  if (test.magic && power > 0) backlash(play, mages, test.magic.sphere, test.arcana, power);
}

import { directedMages, findSkill, requireAwake } from '../mages/mages.ts';
import { activeSpheres } from '../mages/sheet.ts';
import { type Attribute, BOUND, groupOf, isLower, type Sphere } from '../mages/traits.ts';
import { type AwakenedPlay, findAttribute } from '../state.ts';
import type { Calling } from './calling.ts';
import { hide, openCall, partOf } from './calls.ts';
import { requireSomeoneAble } from './pending.ts';
import { type Test, testSchema } from './test.ts';

/** Empathy bounds Compassion but is not a resistance attribute, so Composure resists for it. */
const resistanceOf = (sphere: Sphere): Attribute =>
  sphere === 'compassion' ? 'composure' : isLower(sphere) ? BOUND[sphere] : 'willpower';

const THREATENED = { physical: 'comfort', social: 'courage', mental: 'control' } as const;

/** The Sphere that damage to an attribute puts at risk. */
export const threatenedBy = (attribute: Attribute): Sphere => THREATENED[groupOf(attribute)];

/** What a point of trauma adds to the threshold of the Trigger that it causes. An injury adds 1. */
export const TRAUMA_NEED = 2;

export const triggerTest = (push: Sphere, need: number, action = ''): Test =>
  testSchema.parse({ cause: 'trigger', attribute: resistanceOf(push), push, thresholds: [{ need }], action });

interface Triggering extends Pick<Calling, 'mages' | 'attribute' | 'skill' | 'action' | 'hidden'> {
  sphere: Sphere;
  threshold: number;
  humanity?: boolean;
}

export function trigger(play: AwakenedPlay, args: Triggering): void {
  const named = directedMages(play, args.mages);
  const mages = named.filter(({ sheet }) => activeSpheres(sheet).includes(args.sphere));
  if (mages.length === 0) named.forEach(requireAwake);
  requireSomeoneAble(mages);
  const test = triggerTest(args.sphere, args.threshold, args.action);
  if (args.attribute) test.attribute = findAttribute(play.state.settings, args.attribute);
  test.skill = findSkill(mages, args.skill);
  test.humanity = args.humanity ?? false;
  openCall(play, args.hidden ? hide(play, test) : test, mages.map(partOf));
}

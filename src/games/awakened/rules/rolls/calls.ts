import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { audienceOf, mageOf } from '../mages/mages.ts';
import { isOut } from '../mages/sheet.ts';
import type { AwakenedPlay, AwakenedState, Mage } from '../state.ts';
import { type Call, calls } from './pending.ts';
import { headingSchema, type Part, partSchema, type Test } from './test.ts';

export const called = event('called', z.object({ mages: z.array(namedSchema), test: headingSchema }), ({ test }) => ({
  tally: { ...(test.cause === 'backlash' && { backlashes: 1 }), ...(test.cause === 'trigger' && { Triggers: 1 }) },
}));

export const passed = event('passed', z.object({ mage: namedSchema }));

export const partOf = ({ id }: Mage): Part => partSchema.parse({ mage: id });

/** Puts a test to those mages who are not out. Those behind the screen get a card of their own. */
export function openCall(play: AwakenedPlay, test: Test, parts: Part[]): void {
  for (const audience of ['table', 'god'] as const) {
    const own = parts.filter(
      (part) => !isOut(mageOf(play.state, part).sheet) && audienceOf(play.state, [part]) === audience,
    );
    if (own.length === 0) continue;
    play.emit(called, { mages: own.map((part) => mageOf(play.state, part)), test }, audience);
    calls.ask(play, { test, parts: own }, audience);
  }
}

export function leaveCall(play: AwakenedPlay, prompt: Prompt<Call>, mage: string): void {
  const others = prompt.data.parts.filter((part) => part.mage !== mage);
  if (others.length === 0) calls.close(play, prompt);
  else prompt.data.parts = others;
}

/** The test with its thresholds moved into a secret, so that nothing drawn from it can depend on them. */
export function hide(play: AwakenedPlay, test: Test): Test {
  requireRole(play, 'god');
  refuseIf(play.state.secrets.length >= LIMITS.secrets && 'Too many hidden rolls are open. Answer some in /pending.');
  const secret = { id: play.id(), data: { thresholds: test.thresholds } };
  play.state.secrets.push(secret);
  return { ...test, thresholds: [], secret: secret.id };
}

/** The test with its thresholds back, or nothing if they have been burned. */
export function unhide(state: AwakenedState, test: Test): Test | undefined {
  if (!test.secret) return test;
  const secret = state.secrets.find(({ id }) => id === test.secret);
  return secret && { ...test, ...secret.data, secret: undefined };
}

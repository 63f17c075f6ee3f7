import { z } from 'zod';
import { playedCharacter } from '../../../../rules/core/characters.ts';
import { promptStore } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { breaking } from '../harm/breaking.ts';
import { isOut } from '../mages/sheet.ts';
import type { Awakened, AwakenedState, AwakenedView, Mage } from '../state.ts';
import { isForced, MOST_CALLED, partSchema, type Roll, rollSchema, testSchema } from './test.ts';

const callSchema = z.object({ test: testSchema, parts: z.array(partSchema).min(1).max(MOST_CALLED) });

export type Call = z.infer<typeof callSchema>;

export const calls = promptStore<Awakened, Call>({ kind: 'call', schema: callSchema });
export const results = promptStore<Awakened, Roll>({ kind: 'result', schema: rollSchema });

/** A mage cannot walk away from a Trigger, or from dice that have fallen, by starting something else. */
export function whyBusy(state: AwakenedState, { id, name }: Mage): string | undefined {
  const isIn = (entries: { mage: string }[]): boolean => entries.some(({ mage }) => mage === id);
  if (calls.all(state).some(({ data }) => isForced(data.test) && isIn(data.parts)))
    return `${name} has a Trigger to face first. /pending shows it.`;
  if (breaking.all(state).some(({ data }) => isIn([data])))
    return `${name} must Harden or break first. /pending asks which.`;
  if (results.all(state).some(({ data }) => isIn(data.hands.filter(({ done }) => !done)) && !data.test.secret))
    return `${name}’s last roll is not finished yet. /pending shows it.`;
  return undefined;
}

export const whyOut = ({ name, sheet }: Mage): string | undefined =>
  isOut(sheet) ? `${name} is out, and cannot roll until /storyteller heal treats the trauma.` : undefined;

export const whyNotAct = (state: AwakenedState, mage: Mage): string | undefined => whyOut(mage) ?? whyBusy(state, mage);

export function actingMage(view: AwakenedView, name: string | undefined): Mage {
  const mage = playedCharacter(view, name);
  refuseIf(whyNotAct(view.state, mage));
  return mage;
}

export function requireSomeoneAble(mages: Mage[]): void {
  if (mages.every(whyOut)) refuseIf(mages.map(whyOut)[0]);
}

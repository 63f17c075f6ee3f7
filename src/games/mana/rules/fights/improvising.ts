import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { lookUp } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { type Ruling, waitingCasts } from '../casting/waiting.ts';
import { isMage } from '../mages/mages.ts';
import type { ManaPlay, ManaState, ManaView } from '../state.ts';
import { effectBegan, endEffects, isSameEffect, type Working, work } from './effects.ts';
import { creaturesIn, type Effect, type Fight, fightOf } from './fight.ts';
import { fightHere } from './muster.ts';

interface Picked {
  does: Effect['kind'];
  on: string[];
  name?: string;
  length?: number;
}

function workingOf(state: ManaState, one: Fight, { does, on, name = '', length = 1 }: Picked): Working {
  if (does === 'named' && !name) refuse('Give the effect a name, such as Blinded.');
  const fighters = creaturesIn(state, one);
  const targets = on.map((typed) => lookUp(fighters, typed, 'fighter'));
  const monster = targets.find((target) => !isMage(target));
  if (does === 'ward' && monster) refuse(`A ward is for a mage. ${monster.name} can be given a named effect.`);
  return { effect: { kind: does, name, left: length }, on: targets.map(({ id }) => id) };
}

/** The fight in which a waiting cast is improvised. An attack or a healing already does something, and a peek nothing yet. */
export const improvisedIn = (state: ManaState, { intent, spend }: Ruling): Fight | undefined =>
  spend && intent.aim.kind === 'effect' ? fightOf(state, { id: intent.mage }) : undefined;

export function improvisedCast({ state }: ManaView, id: string): { prompt: Prompt<Ruling>; one: Fight } {
  const prompt = waitingCasts.all(state).find((waiting) => waiting.id === id);
  const one = prompt && improvisedIn(state, prompt.data);
  return prompt && one ? { prompt, one } : refuse('That cast is no longer waiting. /fight effect works at any time.');
}

export const effectPlanned = event('effect planned', effectBegan.schema);

/** It happens when god rules on the cast, and not at all if the cast is dropped. */
export function planEffect(play: ManaPlay, args: Picked & { cast: string }): void {
  requireRole(play, 'god');
  const { prompt, one } = improvisedCast(play, args.cast);
  const working = workingOf(play.state, one, args);
  prompt.data.working = working;
  play.emit(effectPlanned, { ...working, on: working.on.map((id) => characterById(play.state, id)) }, 'god');
}

/** A length of 0 ends the effect. */
export function setEffect(play: ManaPlay, args: Picked): void {
  requireRole(play, 'director');
  const one = fightHere(play);
  const working = workingOf(play.state, one, args);
  if (working.effect.left > 0) {
    work(play, one, working);
    return;
  }
  const isIt = (effect: Effect): boolean => isSameEffect(effect, working.effect);
  const bearers = one.data.order.filter(({ id, effects }) => working.on.includes(id) && effects?.some(isIt));
  if (bearers.length === 0) refuse('There is no such effect to end.');
  endEffects(play, bearers, isIt);
}

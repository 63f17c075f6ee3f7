import { z } from 'zod';
import { only } from '../../../../rules/core/audience.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { fightOf } from '../fights/fight.ts';
import { heal, hurtTier, isOut, landShot } from '../fights/hurt.ts';
import { reprievesIn } from '../fights/turns.ts';
import { mageById, playedMage, showStanding } from '../mages/mages.ts';
import type { Mage, Mana, ManaPlay, ManaState } from '../state.ts';
import { gainBlack } from './backlash.ts';
import { payForStunt, whyNotStuntOn } from './stunts.ts';
import { announce, dieSeen, type Favor, favorOffers, type Result, resultOf, WOUNDS } from './trial.ts';

/** After a better dodge, removes the hurt that it avoids, and any stun too long for the remaining hurt. */
function spare(play: ManaPlay, mage: Mage, dodge: Favor, result: Result): void {
  const { sheet } = mage;
  const levels = dodge.wounds - WOUNDS[result];
  if (levels <= 0) return;
  heal(play, mage, levels, true);
  const tier = result === 'success' ? 0 : hurtTier(play.state, sheet);
  if (tier < 2) sheet.stun = Math.min(sheet.stun, Math.max(dodge.stun, tier));
}

function reroll(play: ManaPlay, mage: Mage, failed: Favor): void {
  const { upshot, bonus, target } = failed;
  const die = Math.max(failed.die, play.roll(6));
  const result = resultOf(die, bonus, target);
  announce(play, failed, result, 'favor', resultOf(failed.die, bonus, target));
  play.emit(dieSeen, { ...failed, die, mage }, 'god');
  if (upshot?.kind === 'dodge') spare(play, mage, failed, result);
  if (upshot?.kind === 'shot' && result === 'success') landShot(play, characterById(play.state, upshot.target));
}

export function holdsUpFight(state: ManaState, prompt: Prompt<Favor>): boolean {
  const one = fightOf(state, { id: prompt.data.mage });
  return one !== undefined && reprievesIn(state, one).includes(prompt);
}

export const resultStood = event('result stood', z.object({ mage: namedSchema }));

function letStand(play: ManaPlay, prompt: Prompt<Favor>): void {
  favorOffers.close(play, prompt);
  play.emit(resultStood, { mage: mageById(play.state, prompt.data.mage) });
}

function answerFavor(play: ManaPlay, prompt: Prompt<Favor>, key: string): void {
  const { data } = prompt;
  const mage = mageById(play.state, data.mage);
  const payer = mayActFor(play.actor, mage) ? mage : playedMage(play);
  const color = key === 'favor' ? 'green' : 'purple';
  refuseIf(whyNotStuntOn(play.state, data, payer, color));
  const black = payForStunt(play, payer, color);
  if (key === 'favor') {
    favorOffers.close(play, prompt);
    reroll(play, mage, data);
  } else {
    play.emit(dieSeen, { ...data, mage }, only(play.actor));
    play.reveal();
  }
  gainBlack(play, payer, black);
  showStanding(play, payer);
}

/** A mundane failure stays open to stunts, the mage's own or a friend's, until that mage next acts. */
export const favor = promptKind<Mana, Favor>({
  ...favorOffers,
  choices(state, prompt): Choice[] {
    const { data } = prompt;
    const { name } = mageById(state, data.mage);
    // One card can hold several mages' dodges, so the label names the mage.
    const label = data.upshot ? `Fortune’s favor for ${name}` : 'Fortune’s favor';
    const reroll: Choice = { key: 'favor', label: `${label} (1 green)`, for: ['anyone'], tone: 'success' };
    if (!data.upshot) return [reroll, { key: 'vision', label: 'See the die (1 purple)', for: ['anyone'] }];
    const stand: Choice = { key: 'stand', label: `${name} lets it stand`, for: [{ character: data.mage }, 'director'] };
    return holdsUpFight(state, prompt) ? [reroll, stand] : [reroll];
  },
  answer: (play, prompt, key): void => (key === 'stand' ? letStand(play, prompt) : answerFavor(play, prompt, key)),
  waitsFor: (state, prompt) => (holdsUpFight(state, prompt) ? [{ character: prompt.data.mage }] : []),
  awaited: 'to try fortune’s favor, or let a failure stand',
  byDefault: 'the result stands',
  lapse: letStand,
});

/** Withdraws the offers of stunts that can do no good. */
export function settleFavors(play: ManaPlay): void {
  const { state } = play;
  for (const prompt of favorOffers.all(state)) {
    const { upshot, mage, stun } = prompt.data;
    const { sheet } = mageById(state, mage);
    const targetIsDown = upshot?.kind === 'shot' && isOut(state, characterById(state, upshot.target));
    const healed = upshot?.kind === 'dodge' && sheet.hurt === 0 && sheet.stun <= stun;
    if (targetIsDown || healed || !state.settings.stunts) favorOffers.close(play, prompt);
  }
}

import { z } from 'zod';
import type { Member } from '../../../../rules/core/audience.ts';
import { event } from '../../../../rules/core/events.ts';
import { unmask } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { capital, line } from '../../../../rules/core/words.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { useAction } from '../fights/fight.ts';
import { mageById, playedMage } from '../mages/mages.ts';
import type { Mage, Mana, ManaPlay, ManaState } from '../state.ts';
import { beginAction, whyNotAct } from './readiness.ts';
import { pullStunt, whyNotStunt } from './stunts.ts';
import { announce, rollTrial, STAKES, type Stakes, stakesSchema, trialSchema } from './trial.ts';
import { type Question, waitingAttempts } from './waiting.ts';

export const attemptMade = event(
  'attempt made',
  z.object({ mage: namedSchema, action: line(), claim: line().optional(), peeking: flagSchema }),
);
export const whyNotPeek = (state: ManaState, mage: Mage): string | undefined =>
  diceRule(state.table)
    ? 'You pick the stakes here, so there is nothing to peek at.'
    : whyNotStunt(state, mage, 'purple');

export function attempt(
  play: ManaPlay,
  args: { mage?: string; action?: string; mundane?: boolean; stakes?: Stakes; peek?: boolean },
): void {
  const { state, actor } = play;
  const mage = playedMage(play, args.mage);
  beginAction(play, mage);
  if (args.mundane && !state.settings.mundaneBonus) refuse('At this table an occupation gives no bonus.');
  if (args.mundane && !mage.sheet.mundane) refuse(`${mage.name} has no occupation. /mage edit adds one.`);
  if (args.stakes && !diceRule(state.table) && !actor.seesSecrets) refuse('God picks the stakes here. Leave them out.');
  if (args.peek) refuseIf(args.stakes ? 'You have named the stakes, so leave peek out.' : whyNotPeek(state, mage));
  unmask(play, mage);
  const trial = { mage: mage.id, action: args.action ?? '', mundane: args.mundane ?? false };
  if (args.stakes) {
    rollTrial(play, trial, STAKES[args.stakes]);
    useAction(state, mage);
    return;
  }
  const claim = trial.mundane ? mage.sheet.mundane : undefined;
  play.emit(attemptMade, { mage, action: trial.action, claim, peeking: args.peek });
  waitingAttempts.ask(play, { ...trial, vision: args.peek ? { by: actor.member } : undefined });
}

export const attemptDropped = event('attempt dropped', z.object({ mage: namedSchema }));
export const stakesSeen = event('stakes seen', z.object({ stakes: stakesSchema }));
export const stakesForeseen = event('stakes foreseen', z.object({ mage: namedSchema }));

function drop(play: ManaPlay, prompt: Question): void {
  waitingAttempts.close(play, prompt);
  play.emit(attemptDropped, { mage: mageById(play.state, prompt.data.mage) });
}

function resolve(play: ManaPlay, prompt: Question, ruling: Stakes | 'success' | 'failure'): void {
  const trial = trialSchema.parse(prompt.data);
  waitingAttempts.close(play, prompt);
  if (ruling === 'success' || ruling === 'failure') announce(play, trial, ruling, 'decree');
  else rollTrial(play, trial, STAKES[ruling]);
  useAction(play.state, mageById(play.state, trial.mage));
}

/** The seer alone reads the stakes, and then goes ahead or thinks better of it. */
function foresee(play: ManaPlay, prompt: Question, by: Member, fixed: Stakes): void {
  const mage = mageById(play.state, prompt.data.mage);
  prompt.data.vision = { by, stakes: fixed };
  pullStunt(play, mage, 'purple');
  play.reveal();
  play.emit(stakesSeen, { stakes: fixed }, { member: by });
  play.emit(stakesForeseen, { mage });
  showAgain(play, prompt);
}

const rollAsItStands = (play: ManaPlay, prompt: Question): void =>
  resolve(play, prompt, prompt.data.vision?.stakes ?? 'important');

/** God says how much an attempt matters. Where the dice rule, the player does. */
export const stakes = promptKind<Mana, Question['data']>({
  ...waitingAttempts,
  choices({ table }, { data }) {
    const player = { character: data.mage };
    const withdraw: Choice = { key: 'withdraw', label: 'Withdraw', for: [player] };
    if (data.vision?.stakes) return [{ key: 'go', label: 'Go ahead', for: [player], tone: 'success' }, withdraw];
    const decrees: Choice[] = [
      { key: 'success', label: 'It just works', for: ['god'], row: 1 },
      { key: 'failure', label: 'It just fails', for: ['god'], row: 1 },
    ];
    return [
      ...Object.entries(STAKES).map(
        ([key, target]): Choice => ({
          key,
          label: `${capital(key)} (${target}${target < 6 ? '+' : ''})`,
          for: [diceRule(table) ? player : 'god'],
          tone: 'primary',
        }),
      ),
      ...(diceRule(table) ? [] : decrees),
      { ...withdraw, row: 1 },
    ];
  },
  answer(play, prompt, key): void {
    const { vision } = prompt.data;
    if (key === 'withdraw') drop(play, prompt);
    else if (key === 'go') rollAsItStands(play, prompt);
    else if (key === 'success' || key === 'failure') resolve(play, prompt, key);
    else if (vision && !diceRule(play.state.table)) foresee(play, prompt, vision.by, stakesSchema.parse(key));
    else resolve(play, prompt, stakesSchema.parse(key));
  },
  waitsFor: ({ table }, { data }) => [diceRule(table) || data.vision?.stakes ? { character: data.mage } : 'god'],
  cancel: drop,
  awaited: 'to settle an attempt',
  byDefault: 'it is rolled, as important unless god has said otherwise',
  lapse: rollAsItStands,
});

/** Withdraws the attempts of mages who can no longer make them, or no longer pay for the peek. */
export function settleStakes(play: ManaPlay): void {
  const { state } = play;
  for (const prompt of play.inTheirRooms(waitingAttempts.all(state))) {
    const { vision } = prompt.data;
    const mage = mageById(state, prompt.data.mage);
    if (whyNotAct(state, mage) || (vision && !vision.stakes && whyNotStunt(state, mage, 'purple'))) drop(play, prompt);
  }
}

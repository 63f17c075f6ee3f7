import { z } from 'zod';
import { only } from '../core/audience.ts';
import { characterById, mayActFor, unmask } from '../core/characters.ts';
import { d6, event } from '../core/events.ts';
import { idSchema, namedSchema } from '../core/names.ts';
import { type Choice, promptKind } from '../core/prompts.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { d6Schema, upTo } from '../core/schemas.ts';
import { diceRule, type Prompt } from '../core/state.ts';
import { capital, line } from '../core/words.ts';
import { gainBlack } from './backlash.ts';
import { useAction } from './fight.ts';
import { isOut, unwound, wound } from './hurt.ts';
import { mageById, partyMages, playedMage, showStanding, suffers } from './mages.ts';
import { beginAction, whyNotAct } from './readiness.ts';
import type { Mage, Mana, ManaPlay, ManaState } from './state.ts';
import { landShot } from './strikes.ts';
import { payForStunt, whyNotStunt } from './stunts.ts';

export const STAKES = { routine: 2, important: 4, 'life or death': 6 } as const;
export const stakesSchema = z.enum(['routine', 'important', 'life or death']);
type Stakes = z.infer<typeof stakesSchema>;

const RESULTS = ['catastrophe', 'failure', 'success'] as const;
const resultSchema = z.enum(RESULTS);
export type Result = z.infer<typeof resultSchema>;

/** A natural 1 is a catastrophe before any bonus is added. */
export const resultOf = (die: number, bonus: number, target: number): Result =>
  die === 1 ? 'catastrophe' : die + bonus >= target ? 'success' : 'failure';

const trialSchema = z.object({
  mage: idSchema,
  action: line(),
  /** The mage claims that it suits their occupation. */
  mundane: z.boolean(),
  /** What hangs on it by rule: dodging a blow, or hitting someone without magic. */
  upshot: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('dodge') }),
      z.object({ kind: z.literal('shot'), target: idSchema }),
    ])
    .optional(),
});
type Trial = z.infer<typeof trialSchema>;

const rollSchema = z.object({ die: d6Schema, bonus: z.int().min(-1).max(1), target: d6Schema });

export const attemptMade = event(
  'attempt made',
  z.object({ mage: namedSchema, action: line(), claim: line().optional() }),
);
export const attempted = event(
  'attempted',
  z.object({
    mage: namedSchema,
    action: line(),
    result: resultSchema,
    how: z.enum(['die', 'decree', 'favor', 'blow']),
    voice: z.int(),
  }),
  ({ mage, result, how }) => ({
    tally: { attempts: Number(how === 'die' || how === 'decree'), catastrophes: Number(result === 'catastrophe') },
    // The chance of any other result would give god's stakes away.
    moment:
      result === 'catastrophe'
        ? {
            lucky: false,
            chance: how === 'favor' ? 1 / 36 : 1 / 6,
            text: `${mage.name} tried it without magic, and met catastrophe${how === 'favor' ? ' twice over' : ''}`,
          }
        : undefined,
  }),
);
/** For god, or for a mage with divine vision. */
export const dieSeen = event('die seen', rollSchema.extend({ mage: namedSchema }), ({ die }) => ({ dice: [d6(die)] }));
export const attemptDropped = event('attempt dropped', z.object({ mage: namedSchema }));

export function attempt(
  play: ManaPlay,
  args: { mage?: string; action?: string; mundane?: boolean; stakes?: Stakes },
): void {
  const { state, actor } = play;
  const mage = playedMage(play, args.mage);
  beginAction(play, mage);
  if (args.mundane && !state.settings.mundaneBonus) refuse('At this table an occupation gives no bonus.');
  if (args.mundane && !mage.sheet.mundane) refuse(`${mage.name} has no occupation. /mage edit adds one.`);
  if (args.stakes && !diceRule(state.table) && !actor.seesSecrets) refuse('God picks the stakes here. Leave them out.');
  unmask(mage);
  const trial = { mage: mage.id, action: args.action ?? '', mundane: args.mundane ?? false };
  if (args.stakes) {
    rollTrial(play, trial, STAKES[args.stakes]);
    useAction(state, mage);
    return;
  }
  play.emit(attemptMade, { mage, action: trial.action, claim: trial.mundane ? mage.sheet.mundane : undefined });
  stakes.ask(play, trial);
}

const WOUNDS: Record<Result, number> = { success: 0, failure: 1, catastrophe: 2 };

function announce(play: ManaPlay, trial: Trial, result: Result, how: 'die' | 'decree' | 'favor' | 'blow'): void {
  const voice = how === 'blow' ? 0 : play.nth(result);
  play.emit(attempted, { mage: mageById(play.state, trial.mage), action: trial.action, result, how, voice });
}

/** Whether anyone might still spend a stunt on this mage's roll. God's own sheets are secret, so they always might. */
const stuntLeftFor = (state: ManaState, mage: Mage): boolean =>
  state.settings.stunts && (mage.visibility !== 'open' || partyMages(state).some(({ sheet }) => !sheet.stuntUsed));

/** God's die, behind the screen. The table hears only how it went. */
export function rollTrial(play: ManaPlay, trial: Trial, target: number): Result {
  const { state } = play;
  const mage = mageById(state, trial.mage);
  const roll = { die: play.roll(6), bonus: Number(trial.mundane) - Number(suffers(mage.sheet, 'luck')), target };
  const result = resultOf(roll.die, roll.bonus, target);
  const before = { hurt: mage.sheet.hurt, stun: mage.sheet.stun };
  announce(play, trial, result, trial.upshot ? 'blow' : 'die');
  play.emit(dieSeen, { ...roll, mage }, 'god');
  if (trial.upshot?.kind === 'dodge') wound(play, mage, WOUNDS[result]);
  if (trial.upshot?.kind === 'shot' && result === 'success') landShot(play, characterById(state, trial.upshot.target));
  closeFavors(play, mage);
  if (result !== 'success' && stuntLeftFor(state, mage)) {
    favor.ask(play, { ...trial, ...roll, wounds: Math.max(0, mage.sheet.hurt - before.hurt), stun: before.stun });
  }
  return result;
}

function settleStakes(play: ManaPlay, prompt: Prompt<Trial>, key: string): void {
  const mage = mageById(play.state, prompt.data.mage);
  stakes.close(play, prompt);
  if (key === 'withdraw') {
    play.emit(attemptDropped, { mage });
    return;
  }
  if (key === 'success' || key === 'failure') announce(play, prompt.data, key, 'decree');
  else rollTrial(play, prompt.data, STAKES[stakesSchema.parse(key)]);
  useAction(play.state, mage);
}

/** God says how much an attempt matters. Where the dice rule, the player does. */
export const stakes = promptKind<Mana, Trial>({
  kind: 'stakes',
  schema: trialSchema,
  choices({ table }, { data }) {
    const player = { character: data.mage };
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
      { key: 'withdraw', label: 'Withdraw', for: [player], row: 1 },
    ];
  },
  answer: settleStakes,
  waitsFor: ({ table }, { data }) => [diceRule(table) ? { character: data.mage } : 'god'],
  cancel: (play, { data }) => play.emit(attemptDropped, { mage: mageById(play.state, data.mage) }),
  byDefault: 'it is rolled as important',
  lapse: (play, prompt) => settleStakes(play, prompt, 'important'),
});

/** Withdraws the attempts of mages who can no longer make them, and the offers of stunts that can do no good. */
export function settleAttempts(play: ManaPlay): void {
  const { state } = play;
  for (const prompt of favor.all(state)) {
    const { upshot } = prompt.data;
    const targetIsDown = upshot?.kind === 'shot' && isOut(state, characterById(state, upshot.target));
    if (targetIsDown || !state.settings.stunts) favor.close(play, prompt);
  }
  for (const prompt of stakes.all(state)) {
    if (whyNotAct(state, mageById(state, prompt.data.mage))) settleStakes(play, prompt, 'withdraw');
  }
}

const favorSchema = trialSchema.extend({ ...rollSchema.shape, wounds: upTo(2), stun: upTo(99) });
type Favor = z.infer<typeof favorSchema>;

function reroll(play: ManaPlay, mage: Mage, failed: Favor): void {
  const { upshot, bonus, target } = failed;
  const die = Math.max(failed.die, play.roll(6));
  const result = resultOf(die, bonus, target);
  const succeeds = result === 'success';
  announce(play, failed, result, 'favor');
  play.emit(dieSeen, { ...failed, die, mage }, 'god');
  if (upshot?.kind === 'dodge') unwound(play, mage, failed.wounds - WOUNDS[result], succeeds ? failed.stun : undefined);
  if (upshot?.kind === 'shot' && succeeds) landShot(play, characterById(play.state, upshot.target));
}

function answerFavor(play: ManaPlay, prompt: Prompt<Favor>, key: string): void {
  const { data } = prompt;
  const mage = mageById(play.state, data.mage);
  const payer = mayActFor(play.actor, mage) ? mage : playedMage(play);
  const color = key === 'favor' ? 'green' : 'purple';
  // The stunt comes before the consequences, so the wound that it may undo does not stand in its way.
  const hurt = payer.sheet.hurt - (payer === mage ? data.wounds : 0);
  refuseIf(whyNotStunt(play.state, { ...payer, sheet: { ...payer.sheet, hurt } }, color));
  const black = payForStunt(play, payer, color);
  if (key === 'favor') {
    favor.close(play, prompt);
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
  kind: 'favor',
  schema: favorSchema,
  sealed: true,
  choices(state, { data }): Choice[] {
    // One card can hold the dodges of several mages, and there the die tells nothing that the result does not.
    const label = data.upshot ? `Fortune’s favor for ${mageById(state, data.mage).name}` : 'Fortune’s favor';
    const reroll: Choice = { key: 'favor', label: `${label} (1 green)`, for: ['anyone'], tone: 'success' };
    return data.upshot ? [reroll] : [reroll, { key: 'vision', label: 'See the die (1 purple)', for: ['anyone'] }];
  },
  answer: answerFavor,
  byDefault: 'the result stands',
  lapse: (play, prompt): void => favor.close(play, prompt),
});

export function closeFavors(play: ManaPlay, mage?: Mage): void {
  for (const prompt of favor.all(play.state)) if (!mage || prompt.data.mage === mage.id) favor.close(play, prompt);
}

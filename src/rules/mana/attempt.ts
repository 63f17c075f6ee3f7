import { z } from 'zod';
import { only } from '../core/audience.ts';
import { activeCharacter, characterById, unmask } from '../core/characters.ts';
import { d6, event } from '../core/events.ts';
import { idSchema, namedSchema } from '../core/names.ts';
import { type Choice, promptKind } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import { diceRule, type Prompt } from '../core/state.ts';
import { capital, line } from '../core/words.ts';
import { useAction } from './fight.ts';
import { unwound, wound } from './hurt.ts';
import { asMage, mageById, playedMage, showStanding, suffers } from './mages.ts';
import { beginAction, whyNotAct } from './readiness.ts';
import type { Mage, Mana, ManaPlay } from './state.ts';
import { landShot } from './strikes.ts';
import { pullStunt } from './stunts.ts';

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

const rollSchema = z.object({ die: z.int(), bonus: z.int(), target: z.int() });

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
  ({ result, how }) => ({
    tally: { attempts: Number(how === 'die' || how === 'decree'), catastrophes: Number(result === 'catastrophe') },
  }),
);
/** For god, or for a mage with divine vision. */
export const dieSeen = event('die seen', rollSchema, ({ die }) => ({ dice: [d6(die)] }));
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

/** God's die, behind the screen. The table hears only how it went. */
export function rollTrial(play: ManaPlay, trial: Trial, target: number): Result {
  const { state } = play;
  const mage = mageById(state, trial.mage);
  const roll = { die: play.roll(6), bonus: Number(trial.mundane) - Number(suffers(mage.sheet, 'luck')), target };
  const result = resultOf(roll.die, roll.bonus, target);
  const before = { hurt: mage.sheet.hurt, stun: mage.sheet.stun };
  announce(play, trial, result, trial.upshot ? 'blow' : 'die');
  play.emit(dieSeen, roll, 'god');
  if (trial.upshot?.kind === 'dodge') wound(play, mage, WOUNDS[result]);
  if (trial.upshot?.kind === 'shot' && result === 'success') landShot(play, characterById(state, trial.upshot.target));
  closeFavors(play, mage);
  if (result !== 'success' && state.settings.stunts) {
    favor.ask(play, { ...trial, ...roll, wounds: mage.sheet.hurt - before.hurt, stun: before.stun });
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
  byDefault: 'it is rolled as important',
  lapse: (play, prompt) => settleStakes(play, prompt, 'important'),
});

/** Withdraws the attempts of mages who can no longer make them. */
export function settleAttempts(play: ManaPlay): void {
  for (const prompt of stakes.all(play.state)) {
    if (whyNotAct(play.state, mageById(play.state, prompt.data.mage))) settleStakes(play, prompt, 'withdraw');
  }
}

const favorSchema = trialSchema.extend({ ...rollSchema.shape, wounds: z.int(), stun: z.int() });
type Favor = z.infer<typeof favorSchema>;

function reroll(play: ManaPlay, { data }: Prompt<Favor>): void {
  const { state } = play;
  const roll = { ...data, die: Math.max(data.die, play.roll(6)) };
  const result = resultOf(roll.die, roll.bonus, roll.target);
  announce(play, data, result, 'favor');
  play.emit(dieSeen, roll, 'god');
  if (data.upshot?.kind === 'dodge')
    unwound(
      play,
      mageById(state, data.mage),
      data.wounds - WOUNDS[result],
      result === 'success' ? data.stun : undefined,
    );
  if (data.upshot?.kind === 'shot' && result === 'success') landShot(play, characterById(state, data.upshot.target));
}

/** A mundane failure stays open to stunts, the mage's own or a friend's, until that mage next acts. */
export const favor = promptKind<Mana, Favor>({
  kind: 'favor',
  schema: favorSchema,
  sealed: true,
  choices: () => [
    { key: 'favor', label: 'Fortune’s favor (1 green)', for: ['anyone'], tone: 'success' },
    { key: 'vision', label: 'See the die (1 purple)', for: ['anyone'] },
  ],
  answer(play, prompt, key) {
    const payer = asMage(activeCharacter(play) ?? playedMage(play, prompt.data.mage));
    unmask(payer);
    pullStunt(play, payer, key === 'favor' ? 'green' : 'purple');
    if (key === 'favor') {
      favor.close(play, prompt);
      reroll(play, prompt);
    } else {
      play.emit(dieSeen, prompt.data, only(play.actor));
      play.reveal();
    }
    showStanding(play, payer);
  },
  byDefault: 'the result stands',
  lapse: (play, prompt): void => favor.close(play, prompt),
});

export function closeFavors(play: ManaPlay, mage?: Mage): void {
  for (const prompt of favor.all(play.state)) if (!mage || prompt.data.mage === mage.id) favor.close(play, prompt);
}

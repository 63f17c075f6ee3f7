import { z } from 'zod';
import { only } from '../core/audience.ts';
import { characterById, mayActFor, unmask } from '../core/characters.ts';
import { d6, event } from '../core/events.ts';
import { namedSchema } from '../core/names.ts';
import { type Choice, promptKind } from '../core/prompts.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { d6Schema, flagSchema, upTo } from '../core/schemas.ts';
import { diceRule, type Prompt } from '../core/state.ts';
import { line } from '../core/words.ts';
import { gainBlack } from './backlash.ts';
import { fightOf, useAction } from './fight.ts';
import { heal, hurtTier, isOut, wound } from './hurt.ts';
import { mageById, partyMages, playedMage, showStanding, suffers } from './mages.ts';
import { beginAction } from './readiness.ts';
import { reprievesIn } from './reprieve.ts';
import { stakes } from './stakes.ts';
import type { Mage, Mana, ManaPlay, ManaState } from './state.ts';
import { landShot } from './strikes.ts';
import { payForStunt, whyNotStunt } from './stunts.ts';
import { type Stakes, type Trial, trialSchema } from './trial.ts';

export const STAKES = { routine: 2, important: 4, 'life or death': 6 } as const;

const RESULTS = ['catastrophe', 'failure', 'success'] as const;
const resultSchema = z.enum(RESULTS);
export type Result = z.infer<typeof resultSchema>;

/** A natural 1 is a catastrophe before any bonus is added. */
export const resultOf = (die: number, bonus: number, target: number): Result =>
  die === 1 ? 'catastrophe' : die + bonus >= target ? 'success' : 'failure';

const howSchema = z.enum(['die', 'decree', 'favor', 'blow']);
const rollSchema = z.object({ die: d6Schema, bonus: z.int().min(-1).max(1), target: d6Schema });

export const attemptMade = event(
  'attempt made',
  z.object({ mage: namedSchema, action: line(), claim: line().optional(), peeking: flagSchema }),
);
export const attempted = event(
  'attempted',
  z.object({
    mage: namedSchema,
    action: line(),
    result: resultSchema,
    how: howSchema,
    /** The result that fortune's favor has replaced. */
    was: resultSchema.optional(),
    voice: z.int(),
  }),
  ({ mage, result, how, was }) => {
    const text = `${mage.name} tried it without magic, and met catastrophe`;
    const unlucky = how === 'favor' ? { chance: 1 / 36, text: `${text} twice over` } : { chance: 1 / 6, text };
    return {
      tally: {
        attempts: Number(how === 'die' || how === 'decree'),
        catastrophes: Number(result === 'catastrophe') - Number(was === 'catastrophe'),
      },
      // The chance of any other result would give god's stakes away.
      moment: result === 'catastrophe' ? { lucky: false, ...unlucky } : undefined,
      overturns: was === 'catastrophe' ? text : undefined,
    };
  },
);
/** For god, or for a mage with divine vision. */
export const dieSeen = event('die seen', rollSchema.extend({ mage: namedSchema }), ({ die }) => ({ dice: [d6(die)] }));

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
  unmask(mage);
  const trial = { mage: mage.id, action: args.action ?? '', mundane: args.mundane ?? false };
  if (args.stakes) {
    rollTrial(play, trial, STAKES[args.stakes]);
    useAction(state, mage);
    return;
  }
  const claim = trial.mundane ? mage.sheet.mundane : undefined;
  play.emit(attemptMade, { mage, action: trial.action, claim, peeking: args.peek });
  stakes.ask(play, { ...trial, vision: args.peek ? { by: actor.member } : undefined });
}

const WOUNDS: Record<Result, number> = { success: 0, failure: 1, catastrophe: 2 };

export function announce(
  play: ManaPlay,
  trial: Trial,
  result: Result,
  how: z.infer<typeof howSchema>,
  was?: Result,
): void {
  const voice = how === 'blow' ? 0 : play.nth(result);
  play.emit(attempted, { mage: mageById(play.state, trial.mage), action: trial.action, result, how, was, voice });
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
  // A dodge is no action of the mage's, so one that succeeds leaves an earlier failure open.
  if (result !== 'success') closeFavors(play, mage);
  if (result !== 'success' && stuntLeftFor(state, mage)) {
    favor.ask(play, { ...trial, ...roll, wounds: Math.max(0, mage.sheet.hurt - before.hurt), stun: before.stun });
  }
  return result;
}

/** Withdraws the offers of stunts that can do no good. */
export function settleFavors(play: ManaPlay): void {
  const { state } = play;
  for (const prompt of favor.all(state)) {
    const { upshot, mage, stun } = prompt.data;
    const { sheet } = mageById(state, mage);
    const targetIsDown = upshot?.kind === 'shot' && isOut(state, characterById(state, upshot.target));
    const healed = upshot?.kind === 'dodge' && sheet.hurt === 0 && sheet.stun <= stun;
    if (targetIsDown || healed || !state.settings.stunts) favor.close(play, prompt);
  }
}

const favorSchema = trialSchema.extend({ ...rollSchema.shape, wounds: upTo(2), stun: upTo(99) });
export type Favor = z.infer<typeof favorSchema>;

/** Takes back the hurt that a better dodge spares, and the stun that what is left could not have caused. */
function spare(play: ManaPlay, mage: Mage, dodge: Favor, result: Result): void {
  const { sheet } = mage;
  const levels = dodge.wounds - WOUNDS[result];
  if (levels <= 0) return;
  heal(play, mage, levels);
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

/** The stunt comes before the consequences, so the wound that it may undo does not stand in its way. */
export function whyNotStuntOn(
  state: ManaState,
  failed: Favor,
  payer: Mage,
  color: 'green' | 'purple',
): string | undefined {
  const hurt = payer.sheet.hurt - (payer.id === failed.mage ? failed.wounds : 0);
  return whyNotStunt(state, { ...payer, sheet: { ...payer.sheet, hurt } }, color);
}

export function holdsUpFight(state: ManaState, prompt: Prompt<Favor>): boolean {
  const one = fightOf(state, { id: prompt.data.mage });
  return one !== undefined && reprievesIn(state, one).includes(prompt);
}

export const resultStood = event('result stood', z.object({ mage: namedSchema }));

function letStand(play: ManaPlay, prompt: Prompt<Favor>): void {
  favor.close(play, prompt);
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
  choices(state, prompt): Choice[] {
    const { data } = prompt;
    const { name } = mageById(state, data.mage);
    // One card can hold the dodges of several mages, and there the die tells nothing that the result does not.
    const label = data.upshot ? `Fortune’s favor for ${name}` : 'Fortune’s favor';
    const reroll: Choice = { key: 'favor', label: `${label} (1 green)`, for: ['anyone'], tone: 'success' };
    if (!data.upshot) return [reroll, { key: 'vision', label: 'See the die (1 purple)', for: ['anyone'] }];
    const stand: Choice = { key: 'stand', label: `${name} lets it stand`, for: [{ character: data.mage }, 'director'] };
    return holdsUpFight(state, prompt) ? [reroll, stand] : [reroll];
  },
  answer: (play, prompt, key): void => (key === 'stand' ? letStand(play, prompt) : answerFavor(play, prompt, key)),
  waitsFor: (state, prompt) => (holdsUpFight(state, prompt) ? [{ character: prompt.data.mage }] : []),
  byDefault: 'the result stands',
  lapse: letStand,
});

export function closeFavors(play: ManaPlay, mage?: Mage): void {
  for (const prompt of favor.all(play.state)) if (!mage || prompt.data.mage === mage.id) favor.close(play, prompt);
}

import { z } from 'zod';
import { HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf, mayRead, readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { requireTool } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { line, textSchema } from '../../../../rules/core/words.ts';
import { parseOrRefuse } from '../../../../rules/schemas/complaints.ts';
import { gainBlack } from '../casting/backlash.ts';
import { wake } from '../casting/white.ts';
import { COLORS, poolSchema, total } from '../colors.ts';
import { unwound, wound } from '../fights/hurt.ts';
import type { Mage, ManaPlay } from '../state.ts';
import { closeTrades } from '../supply/trades.ts';
import { addCondition, afflicted, endConditions, STATES, stateSet } from './conditions.ts';
import { findCreature, findMage, partyMages, showStanding } from './mages.ts';
import { type Bite, mageFields, TRAITS, traitsSchema } from './sheet.ts';

const COUNTERS = ['black', 'white', 'hurt', 'xp'] as const;
export const fieldSchema = z.enum([...TRAITS, ...COLORS, ...COUNTERS]);

/** Where the bot is god the host corrects the players' sheets, and may not so much as probe the bot's own. */
export function correctable(play: ManaPlay, name: string | undefined): Mage {
  requireTool(play, 'correct');
  const mage = findMage(play, name);
  if (!mayRead(play.actor, mage)) refuse(`${mage.name}’s sheet is god’s.`);
  return mage;
}

export const corrected = event(
  'corrected',
  z.object({ mage: namedSchema, field: fieldSchema, from: z.int(), to: z.int() }),
);

/** A correction triggers nothing: no backlash, no funk, no stun. */
export function correct(
  play: ManaPlay,
  { field, value, ...args }: { mage: string; field: z.infer<typeof fieldSchema>; value: number },
): void {
  const mage = correctable(play, args.mage);
  const { sheet } = mage;
  const set = <Key extends string>(
    keys: readonly Key[],
    target: Record<Key, number>,
    schemaOf: (key: Key) => z.ZodType<number>,
  ): void => {
    for (const key of keys.filter((key) => key === field)) {
      play.emit(corrected, { mage, field, from: target[key], to: value }, readersOf(mage));
      target[key] = parseOrRefuse(schemaOf(key), value, `“${field}”`);
    }
  };
  set(TRAITS, sheet.traits, (trait) => traitsSchema.shape[trait]);
  set(COLORS, sheet.pool, (color) => poolSchema.shape[color]);
  set(COUNTERS, sheet, (counter) => mageFields.shape[counter]);
  if (total(sheet.pool) > sheet.traits.mana) {
    refuse(
      `That would leave ${mage.name} with ${total(sheet.pool)} beads and room for ${sheet.traits.mana}. Lower a color first.`,
    );
  }
  closeTrades(play, mage);
}

export const punished = event(
  'punished',
  z.object({ mage: namedSchema, black: z.int(), reason: line(), voice: z.int() }),
);

export function punish(
  play: ManaPlay,
  { black, reason = '', ...args }: { mage: string; black: number; reason?: string },
): void {
  const mage = correctable(play, args.mage);
  play.emit(punished, { mage, black, reason, voice: play.nth('punish') }, knowersOf(play, mage));
  gainBlack(play, mage, black);
  showStanding(play, mage);
}

export const decreed = event('decreed', z.object({ text: textSchema }));

export function decree(play: ManaPlay, args: { text: string }): void {
  play.emit(decreed, args);
}

export const xpAwarded = event(
  'xp awarded',
  z.object({ mage: namedSchema, amount: z.int(), xp: z.int() }),
  ({ amount }) => ({ tally: { XP: amount } }),
);

export function giveXp(play: ManaPlay, mage: Mage, amount: number): void {
  mage.sheet.xp = Math.min(999, mage.sheet.xp + amount);
  play.emit(xpAwarded, { mage, amount, xp: mage.sheet.xp }, readersOf(mage));
}

/** With no mage named, every player's active mage gets it. */
export function awardXp(play: ManaPlay, args: { mage?: string; amount: number }): void {
  requireTool(play, 'correct');
  const mages = args.mage ? [correctable(play, args.mage)] : partyMages(play.state).filter(({ active }) => active);
  if (mages.length === 0) refuse('There are no mages here to reward.');
  for (const mage of mages) giveXp(play, mage, args.amount);
}

/** Hurt from outside the rules, such as a fall. Negative levels heal. */
export function inflictHurt(play: ManaPlay, { levels, ...args }: { who: string; levels: number }): void {
  requireTool(play, 'correct');
  const victim = findCreature(play, args.who);
  if (levels === 0) refuse('Give some levels of hurt, or a negative number to heal.');
  if (levels < 0 && victim.sheet.hurt === 0) refuse(`${victim.name} is not hurt.`);
  if (levels > 0) wound(play, victim, levels);
  else unwound(play, victim, -levels);
}

export interface Imposing {
  mage: string;
  /** One of `STATES`, or the name of a condition. */
  condition: string;
  clear?: boolean;
  /** Game hours; for stun, turns. */
  length?: number;
  bite?: Bite;
  text?: string;
}

export function impose(
  play: ManaPlay,
  { condition: name, clear = false, length, bite = 'none', text = '', ...args }: Imposing,
): void {
  const mage = correctable(play, args.mage);
  const { sheet } = mage;
  const state = STATES.find((state) => sameName(state, name));
  if (state === 'funk' && clear && sheet.funk > 0) {
    wake(play, mage);
    return;
  }
  if (state) {
    if (state === 'funk') sheet.funk = clear ? 0 : (length ?? 1) * HOUR;
    if (state === 'stun') sheet.stun = clear ? 0 : Math.min(99, length ?? 1);
    if (state === 'stunt used') sheet.stuntUsed = !clear;
    if (state === 'ban unmet') sheet.ban.met = clear;
    play.emit(stateSet, { mage, state, on: !clear }, knowersOf(play, mage));
    return;
  }
  if (clear) {
    const held = lookUp(sheet.conditions, name, `condition of ${mage.name}’s`);
    endConditions(play, mage, (condition) => condition === held);
    return;
  }
  const condition = { name, text, bite, minutes: length === undefined ? null : length * HOUR, cause: 'god' } as const;
  addCondition(mage, condition);
  play.emit(afflicted, { mage, condition }, knowersOf(play, mage));
}

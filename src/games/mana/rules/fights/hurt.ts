import { z } from 'zod';
import { DAY, formatSpan } from '../../../../rules/core/clock.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { endConditions } from '../mages/conditions.ts';
import { isMage } from '../mages/mages.ts';
import type { MageSheet } from '../mages/sheet.ts';
import type { Creature, Mage, ManaPlay, ManaState } from '../state.ts';
import { fightOf } from './fight.ts';

const OUT = 3;
const STUNNED_FROM = 4;

/** How much hurt makes one step on the table. */
const hurtScale = ({ settings }: ManaState): number => ({ normal: 1, double: 2, triple: 3 })[settings.fights];

/** 0 is well, 1 hurt, 2 really hurt, 3 out. The first two are also the mojo lost. */
export const hurtTier = (state: ManaState, { hurt }: MageSheet): number =>
  Math.min(OUT, Math.floor(hurt / hurtScale(state)));

/** The hurt that puts a creature out. For a monster it is god's secret. */
export const hurtToDrop = (state: ManaState, { sheet }: Creature): number =>
  (sheet.kind === 'mage' ? OUT : sheet.toughness) * hurtScale(state);

export const isOut = (state: ManaState, creature: Creature): boolean =>
  creature.sheet.hurt >= hurtToDrop(state, creature);

const HEALTH = ['unhurt', 'scratched', 'hurt', 'really hurt', 'out'] as const;
export type Health = (typeof HEALTH)[number];

/** A creature's state in words, which is all that players learn of a monster's. */
export function healthOf(state: ManaState, creature: Creature): Health {
  const { hurt } = creature.sheet;
  if (hurt === 0) return 'unhurt';
  if (isOut(state, creature)) return 'out';
  const tier = isMage(creature) ? hurtTier(state, creature.sheet) : hurt * 2 > hurtToDrop(state, creature) ? 2 : 1;
  return tier === 0 ? 'scratched' : tier === 1 ? 'hurt' : 'really hurt';
}

/** Sorts by the health word, since sorting by hurt would reveal a monster's toughness. */
export function mostWoundedFirst(state: ManaState, creatures: Creature[]): Creature[] {
  const rank = (creature: Creature): number => HEALTH.indexOf(healthOf(state, creature));
  return creatures.toSorted((a, b) => rank(b) - rank(a));
}

export function whyHelpless(state: ManaState, mage: Mage): string | undefined {
  const { name, sheet } = mage;
  if (isOut(state, mage)) return `${name} is out of action, and needs healing or a day’s rest.`;
  if (sheet.funk === 0) return undefined;
  return mage.visibility === 'open'
    ? `${name} is in a happy funk for another ${formatSpan(sheet.funk)}, or until the scene ends.`
    : `${name} is in a happy funk.`;
}

/** The game minutes that must pass before a helpless mage can act again. */
export const minutesHelpless = (state: ManaState, mage: Mage): number =>
  Math.max(mage.sheet.funk, isOut(state, mage) ? DAY - mage.sheet.mending : 0);

const hurtTally = (levels: number, ours: boolean): Record<string, number> => ({
  [ours ? 'hurt taken' : 'hurt dealt']: levels,
});

export const wounded = event(
  'wounded',
  z.object({
    victim: namedSchema,
    levels: z.int(),
    health: z.enum(HEALTH),
    /** A player's mage, whose penalty can be told. */
    ours: z.boolean(),
    stunDice: z.array(z.int()),
    stun: z.int(),
    /** Left out where god makes no remark. */
    voice: z.int().optional(),
  }),
  ({ levels, ours, stunDice }) => ({ dice: stunDice.map(d6), tally: hurtTally(levels, ours) }),
);

/** Stun costs turns, so only a mage in a fight risks it: one turn when hurt, a die of them when really hurt. */
function rollStun(play: ManaPlay, victim: Creature): { stun: number; stunDice: number[] } {
  const tier = isMage(victim) && fightOf(play.state, victim) ? hurtTier(play.state, victim.sheet) : 0;
  if (tier === 0 || tier === OUT) return { stun: 0, stunDice: [] };
  const die = play.roll(6);
  if (die < STUNNED_FROM || tier === 1) return { stun: Number(die >= STUNNED_FROM), stunDice: [die] };
  const turns = play.roll(6);
  return { stun: turns, stunDice: [die, turns] };
}

/** Nobody dies of this: the worst is out of action, and what follows is for a human to say. */
export function wound(play: ManaPlay, victim: Creature, levels: number, { remark = true } = {}): void {
  const { state } = play;
  if (levels === 0) return;
  victim.sheet.hurt = Math.min(hurtToDrop(state, victim), victim.sheet.hurt + levels);
  const { stun, stunDice } = rollStun(play, victim);
  if (isMage(victim)) Object.assign(victim.sheet, { mending: 0, stun: Math.max(victim.sheet.stun, stun) });
  const health = healthOf(state, victim);
  const ours = victim.visibility === 'open';
  const voice = ours && remark ? play.nth('wound') : undefined;
  play.emit(wounded, { victim, levels, health, ours, stunDice, stun, voice }, knowersOf(play, victim));
}

export const shrugged = event('shrugged', z.object({ target: namedSchema }));

export function landShot(play: ManaPlay, target: Creature): void {
  if (target.sheet.kind === 'monster' && target.sheet.breed === 'shadow') play.emit(shrugged, { target });
  else wound(play, target, 1);
}

export const mended = event(
  'mended',
  z.object({
    patient: namedSchema,
    health: z.enum(HEALTH),
    /** Hurt that a reroll has shown never to have landed, as its wound counted it. */
    spared: z.object({ levels: z.int(), ours: z.boolean() }).optional(),
  }),
  ({ spared }) => ({ tally: spared && hurtTally(-spared.levels, spared.ours) }),
);

export function unwound(play: ManaPlay, patient: Creature, levels: number, isSpared = false): void {
  const { sheet } = patient;
  if (levels <= 0 || sheet.hurt === 0) return;
  sheet.hurt = Math.max(0, Math.min(sheet.hurt, hurtToDrop(play.state, patient)) - levels);
  const spared = isSpared ? { levels, ours: patient.visibility === 'open' } : undefined;
  play.emit(mended, { patient, health: healthOf(play.state, patient), spared }, knowersOf(play, patient));
}

/** Blue magic also calls back a soul that a shadow has taken. */
export function heal(play: ManaPlay, patient: Mage, levels: number, isSpared = false): void {
  unwound(play, patient, levels, isSpared);
  endConditions(play, patient, ({ cause }) => cause === 'shadow');
}

/** Each day without a new wound mends one level. */
export function mendOverTime(play: ManaPlay, mage: Mage, minutes: number): void {
  const { sheet } = mage;
  if (sheet.hurt === 0) return;
  const rested = sheet.mending + minutes;
  unwound(play, mage, Math.floor(rested / DAY));
  sheet.mending = sheet.hurt > 0 ? rested % DAY : 0;
}

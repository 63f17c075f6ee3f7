import type { Method } from '../../../../rules/adventure/passage.ts';
import { dropPrompt } from '../../../../rules/core/prompts.ts';
import type { Extras } from '../casting/intent.ts';
import { challenge, challengesOf, keepMinimum } from '../casting/minimums.ts';
import { extrasOpenTo, legalSpends } from '../casting/picker.ts';
import { strengthOf } from '../casting/spend.ts';
import { COLORS, type Color } from '../colors.ts';
import type { Mage, ManaPlay, ManaState } from '../state.ts';
import { CLUE_KEY, clueOf } from './clues.ts';
import { CONTENT, named } from './content/index.ts';
import { weave } from './job.ts';
import type { Run } from './run.ts';

export const METHOD_COLORS: Record<Method, Color | undefined> = {
  force: 'blue',
  trick: 'red',
  luck: 'green',
  lore: 'purple',
  plain: undefined,
};

export const IDEA_HINT = 'One hidden die has set the minimum, from 1 to 6.';

export interface Approach {
  /** What it is a way of taking on. */
  name: string;
  color: Color;
  text: string;
}

/** The magic that the scene invites. No two share a color. */
export function approachesOf({ data: { job, scene } }: Run): Approach[] {
  if (scene.kind === 'boss') {
    const { name, openings } = named(CONTENT.villains, job.villain);
    const unused = COLORS.filter((color) => !scene.used.includes(color));
    return unused.map((color) => ({ name, color, text: weave(job, openings[color].text) }));
  }
  if (scene.kind !== 'obstacle' || scene.result) return [];
  const { name, approaches } = named(CONTENT.obstacles, scene.name);
  return approaches.map(({ color, text }) => ({ name, color, text: weave(job, text) }));
}

export const challengeFor = (state: ManaState, { name, color }: Pick<Approach, 'name' | 'color'>): string | undefined =>
  challengesOf(state).find((open) => open.name === name && String(open.colors) === color)?.id;

/**
 * Each approach is an ordinary challenge, with a minimum rolled within its band. The challenges are god's own, as the
 * adventure's card speaks for them. One that a change of host has burned is set anew.
 */
export function setChallenges(play: ManaPlay, run: Run): void {
  for (const approach of approachesOf(run)) {
    if (challengeFor(play.state, approach)) continue;
    const { least, most } = clueOf(approach.text);
    const { id } = challenge.ask(
      play,
      { name: approach.name, colors: [approach.color], hint: run.data.teaching ? CLUE_KEY : undefined },
      'god',
    );
    keepMinimum(play, { value: least - 1 + play.roll(most - least + 1), challenge: id, seenBy: [] });
  }
}

export function dropChallenges(play: ManaPlay): void {
  for (const prompt of challenge.all(play.state)) dropPrompt(play, prompt);
}

/** With nobody to judge what lies within a specialty, any approach in the mage's own color does. */
export const extrasFor = ({ settings }: ManaState, { sheet }: Mage, color: Color): Extras =>
  color === sheet.color && sheet.specialty && (settings.specialties || sheet.ban.bySpecialty)
    ? { specialty: true }
    : {};

/** Whether the mage could pay for a cast in this color at all, if only with a totem or an item. */
export function canAfford(state: ManaState, mage: Mage, color: Color): boolean {
  const canPayWith = (extras: Extras): boolean =>
    legalSpends(state, mage, color, { ...extrasFor(state, mage, color), ...extras }).length > 0;
  return canPayWith({}) || extrasOpenTo(state, mage, color).some(({ extras }) => canPayWith(extras));
}

/** The most beads that a mage can spend in a color, and what they count for with a specialty. */
export function reachIn(state: ManaState, mage: Mage, color: Color): { color: Color; mana: number; worth: number } {
  const spend = legalSpends(state, mage, color, extrasFor(state, mage, color)).at(-1);
  return { color, mana: spend?.mana ?? 0, worth: spend ? strengthOf(state.settings, spend) : 0 };
}

/** What a mage can manage in each color that matters here. */
export interface Reach {
  name: string;
  reach: ReturnType<typeof reachIn>[];
}

export const reachOf = (state: ManaState, mages: Mage[], colors: Color[]): Reach[] =>
  mages.map((mage) => ({ name: mage.name, reach: colors.map((color) => reachIn(state, mage, color)) }));

import type { Adventure } from '../../../../rules/adventure/adventure.ts';
import type { Method } from '../../../../rules/adventure/passage.ts';
import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import { dropPrompt } from '../../../../rules/core/prompts.ts';
import { favor } from '../casting/favor.ts';
import type { Extras } from '../casting/intent.ts';
import { type Challenge, challenge, keepMinimum } from '../casting/minimums.ts';
import { extrasOpenTo, legalSpends } from '../casting/picker.ts';
import { strengthOf } from '../casting/spend.ts';
import { whyNotStunt } from '../casting/stunts.ts';
import { closeFavors } from '../casting/trial.ts';
import type { Color } from '../colors.ts';
import type { Band } from '../jobs/clues.ts';
import type { Mage, ManaPlay, ManaState } from '../state.ts';
import { magesOn } from './roster.ts';

export const METHOD_COLORS: Record<Method, Color | undefined> = {
  force: 'blue',
  trick: 'red',
  luck: 'green',
  lore: 'purple',
  plain: undefined,
};

export const IDEA_HINT = 'One hidden die has set the minimum, from 1 to 6.';

export const rollWithin = (play: ManaPlay, { least, most }: Band): number => least - 1 + play.roll(most - least + 1);

/** An adventure's challenge is god's own, since the adventure's card speaks for it. */
export function poseChallenge(play: ManaPlay, data: Omit<Challenge, 'id'>, minimum: number): void {
  const { id } = challenge.ask(play, data, 'god');
  keepMinimum(play, { value: minimum, challenge: id, seenBy: [] });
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

export function acceptResult(play: ManaPlay, run: Adventure): void {
  for (const mage of magesOn(play.state, run)) closeFavors(play, mage);
}

export function luckMayTurn(state: ManaState, run: Adventure): boolean {
  return (
    favor.all(state).some(({ data }) => isAdventurer(run, { id: data.mage })) &&
    magesOn(state, run).some((mage) => !whyNotStunt(state, mage, 'green'))
  );
}

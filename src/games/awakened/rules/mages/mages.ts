import type { Audience } from '../../../../rules/core/audience.ts';
import { characterById, findCharacter, partyOf, presentCharacters } from '../../../../rules/core/characters.ts';
import { mayRead, readersOf } from '../../../../rules/core/knowing.ts';
import { distinct, namesIn, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import type { Party } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { capital } from '../../../../rules/core/words.ts';
import { MOST_CALLED } from '../rolls/test.ts';
import type { AwakenedState, AwakenedView, Mage } from '../state.ts';

interface Entry {
  mage: string;
}

export const mageOf = (state: AwakenedState, { mage }: Entry): Mage => characterById(state, mage);

export const playersOf = (entries: readonly Entry[]): Party[] => entries.map(({ mage }) => ({ character: mage }));

/** The Storyteller's own characters roll behind the screen, since their dice would give their sheets away. */
export const audienceOf = (state: AwakenedState, entries: readonly Entry[]): Audience =>
  entries.every((entry) => readersOf(mageOf(state, entry)) === 'table') ? 'table' : 'god';

/** Whom a shared button is pressed for: the presser's own mage, or for the Storyteller the first in line. */
export function pressedFor<T extends Entry>({ state, actor }: AwakenedView, entries: readonly T[]): T {
  const own = entries.find((entry) => mageOf(state, entry).owner === actor.member);
  return own ?? entries[0] ?? refuse('That choice is no longer open. /pending shows what is.');
}

/** A character whom whoever directs means to do something to. */
export function directedMage(view: AwakenedView, name: string | undefined): Mage {
  requireRole(view, 'director');
  const mage = findCharacter(view, name);
  refuseIf(!mayRead(view.actor, mage) && `${mage.name}’s sheet is behind the screen.`);
  return mage;
}

/** The mages of a list such as "Mira, Tomas". With no list, the whole party. */
export function directedMages(view: AwakenedView, list: string | undefined): Mage[] {
  requireRole(view, 'director');
  const isOne = presentCharacters(view).some(({ name }) => sameName(name, list ?? ''));
  const names = namesIn(list ?? '', presentCharacters(view));
  const everyone = !isOne && (names.length === 0 || /^(everyone|all|party)$/i.test(list ?? ''));
  const mages = everyone ? partyOf(view.state) : [...new Set(names.map((name) => directedMage(view, name)))];
  refuseIf(mages.length === 0 && 'Nobody is at the table yet. Players join with /mage pregen or /mage create.');
  refuseIf(mages.length > MOST_CALLED && `At most ${MOST_CALLED} mages roll at once. Name them in the mages option.`);
  return mages;
}

export function requireAwake({ name, sheet }: Mage): void {
  refuseIf(sheet.sleeper && `${name} is a Sleeper, whose higher Spheres lie dormant.`);
}

/** The skills that these mages have a rating or a Flaw in. */
export function skillsOf(mages: readonly Mage[]): { name: string }[] {
  const names = mages.flatMap(({ sheet }) => [
    ...sheet.skills.map(({ name }) => name),
    ...sheet.qualities.filter(({ kind }) => kind === 'inept skill').map(({ of }) => of),
  ]);
  return distinct(names.filter(Boolean).map((name) => ({ name })));
}

/** Any word is a skill, so "Fire" is not short for Firearms. A known skill keeps the sheet's spelling. */
export const findSkill = (mages: readonly Mage[], typed = ''): string =>
  skillsOf(mages).find(({ name }) => sameName(name, typed))?.name ?? capital(typed).slice(0, 30);

import {
  characterById,
  findCharacter,
  partyOf,
  playedCharacter,
  readableCharacter,
} from '../../../../rules/core/characters.ts';
import { broughtBy } from '../../../../rules/core/joining.ts';
import { mayActFor, unmask } from '../../../../rules/core/knowing.ts';
import type { Named } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import type { Figure, Mage, Settings, WorldPlay, WorldState, WorldView } from '../state.ts';
import { ATTRIBUTES, byAttribute, OUT, type Scores } from './attributes.ts';
import { type Advancement, type MageSheet, type Sheet, WORDS } from './sheet.ts';

export const isMage = (figure: Figure): figure is Mage => figure.sheet.kind === 'mage';

export const asMage = (figure: Figure): Mage =>
  isMage(figure) ? figure : refuse(`${figure.name} is an NPC. NPCs take Harm, but never roll or hold spells.`);

export const mageById = (state: WorldState, id: string): Mage => asMage(characterById(state, id));
export const findMage = (view: WorldView, name?: string): Mage => asMage(findCharacter(view, name));
export const playedMage = (view: WorldView, name?: string): Mage => asMage(playedCharacter(view, name));
export const partyMages = (state: WorldState): Mage[] => partyOf(state).filter(isMage);

/** Whom a shared choice is made for: of the mages that it is open to, the actor's own, and the active one first. */
export function ownAmong({ actor }: WorldView, mages: readonly Mage[]): Mage | undefined {
  const own = mages.filter(({ owner }) => owner === actor.member);
  return own.find(({ active }) => active) ?? own[0];
}

/** The attributes as Harm has left them. */
export const currentOf = ({ attributes, conditions }: Sheet): Scores =>
  byAttribute((attribute) => Math.max(OUT, attributes[attribute] - sum(conditions.map(({ harm }) => harm[attribute]))));

export function isOut(sheet: Sheet): boolean {
  const current = currentOf(sheet);
  return ATTRIBUTES.some((attribute) => current[attribute] === OUT);
}

export const has = (sheet: MageSheet, advancement: Advancement): boolean => sheet.advancements.includes(advancement);

/** What Level Up and Overload cost. */
export const xpPrice = ({ quick }: Settings): number => (quick ? 3 : 5);

/** One of the actor's mages who is fit to do something. */
export function ableMage(view: WorldView, name?: string): Mage {
  const mage = playedMage(view, name);
  if (isOut(mage.sheet))
    refuse(`${mage.name} is taken out until a condition is cleared. /mageworld time clears them all.`);
  return mage;
}

/** Like `ableMage`, for something done in plain sight. */
export function actingMage(play: WorldPlay, name?: string): Mage {
  const mage = ableMage(play, name);
  unmask(play, mage);
  return mage;
}

export function requireConduit({ name, sheet }: Mage, purpose: string): void {
  if (sheet.conduitLost)
    refuse(`${name} needs a ${WORDS[sheet.calling].conduit} to ${purpose}. /sheet has the ways to get one.`);
}

/** With no Custodian at hand, players speak for the story of their own mages, and of the NPCs. */
export const mayJudge = ({ state, actor }: WorldView, figure: Figure): boolean =>
  actor.directs || (diceRule(state.table) && (!isMage(figure) || mayActFor(actor, figure)));

export function judgedFigure(view: WorldView, name?: string): Figure {
  const figure = findCharacter(view, name);
  if (!mayJudge(view, figure)) requireRole(view, 'director');
  return figure;
}

/** Only whoever directs may heal or reward a character, except that players may their own while the Custodian is away. */
export const mayFavor = ({ state, actor }: WorldView, figure: Figure): boolean =>
  actor.directs || (state.table.away && mayActFor(actor, figure));

export function favoredFigure(view: WorldView, name?: string): Figure {
  const figure = findCharacter(view, name);
  if (!mayFavor(view, figure)) requireRole(view, 'director');
  return figure;
}

/** Like `favoredFigure`, for taking something off the sheet. Looking it up would show what the sheet holds. */
export const searchedFigure = (view: WorldView, name?: string): Figure =>
  readableCharacter(view, favoredFigure(view, name).id);

/** Of one of the table's lists, the entries that count against the player who brought this mage. */
export function shareOf<Entry>(state: WorldState, mage: Named, list: Entry[], whose: (entry: Entry) => Named): Entry[] {
  const character = state.characters.find(({ id }) => id === mage.id);
  const player = character?.firstOwner ?? character?.owner;
  const mages = typeof player === 'number' ? broughtBy(state, player) : [];
  return list.filter((entry) => mages.some(({ id }) => id === whose(entry).id));
}

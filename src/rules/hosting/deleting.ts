import { z } from 'zod';
import type { Member } from '../core/audience.ts';
import { idsOf, knownCharacter, managed } from '../core/characters.ts';
import { event } from '../core/events.ts';
import { broughtBy, takeOutOfPlay } from '../core/joining.ts';
import { knowersOf } from '../core/knowing.ts';
import { namedSchema } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireTool } from '../core/powers.ts';
import { refuse } from '../core/refusal.ts';
import type { Character } from '../core/state.ts';
import { dropRequestsOf } from './erasure.ts';
import { cutMentions } from './mentions.ts';

/** One character, or all that a player has brought, except those that someone else is playing. */
export interface Selection {
  mage?: string;
  player?: Member;
}

export function charactersToDelete(view: TableView, { mage, player }: Selection): [Character, ...Character[]] {
  requireTool(view, 'correct');
  if (mage !== undefined && player === undefined) return [managed(view, knownCharacter(view, mage))];
  if (mage !== undefined || player === undefined) refuse('Name either one character as mage, or a person as player.');
  const [first, ...rest] = broughtBy(view.state, player).filter(({ owner, active }) => owner === player || !active);
  return first ? [first, ...rest] : refuse(`They have no ${view.game.words.character} left at this table.`);
}

export const deleted = event('deleted', z.object({ characters: z.array(namedSchema) }));

/** Frees their names and their places under the limits, which retiring does not. */
export function deleteCharacters(play: Play, selection: Selection): void {
  const { game, state } = play;
  const characters = charactersToDelete(play, selection);
  play.emit(deleted, { characters }, knowersOf(play, characters[0]));
  if (selection.player !== undefined) dropRequestsOf(play, selection.player);
  takeOutOfPlay(play, ...characters);
  for (const character of characters) game.forget?.(play, character);
  // Whatever their going sets off may still need to read their sheets.
  game.settle?.(play);
  const ids = idsOf(characters);
  state.characters = state.characters.filter(({ id }) => !ids.has(id));
  cutMentions(play, ids);
}

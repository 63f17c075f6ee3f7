import type { Actor, Audience } from './audience.ts';
import type { Play, TableView } from './play.ts';
import { inClosedRoom, isKnownHere } from './rooms.ts';
import type { Character } from './state.ts';

export const mayActFor = (actor: Actor, character: Character): boolean =>
  actor.seesSecrets || character.owner === actor.member;

export const mayRead = (actor: Actor, character: Character): boolean =>
  actor.seesSecrets || character.visibility === 'open';

/** Whoever directs may hand on or retire a character whose player has left, and take down their portrait. */
export const mayManage = (actor: Actor, character: Character): boolean =>
  mayActFor(actor, character) || (actor.directs && mayRead(actor, character));

/** Who may read a character's numbers. */
export const readersOf = (character: Character): Audience => (character.visibility === 'open' ? 'table' : 'god');

/** One of god's characters has done something in plain sight. */
export function unmask(play: Play, character: Character): void {
  if (character.visibility !== 'hidden' && !character.metIn) return;
  if (!inClosedRoom(play)) character.metIn = undefined;
  else if (!isMet(play, character))
    character.metIn = [...(character.metIn ?? []), { card: play.card, channel: play.channel }];
  if (character.visibility === 'hidden') character.visibility = 'named';
}

/** Whether those who read this channel know that a character exists. */
export const isMet = (view: TableView, { visibility, metIn }: Character): boolean =>
  visibility === 'named' && metIn ? metIn.some((origin) => isKnownHere(view, origin)) : visibility !== 'hidden';

/** Who may be told of a character here. One who was met only in a closed room stays unknown outside it. */
export const knowersOf = (view: TableView, character: Character): Audience =>
  isMet(view, character) ? 'table' : 'god';

/** Goes through characters as time reaches them, so that one who was met only in a closed room is told of there. */
export function* whereMet<T extends Character>(play: Play, characters: T[]): Iterable<T> {
  for (const character of characters) {
    if (isMet(play, character) || !character.metIn) yield character;
    else for (const _ of play.inTheirRooms(character.metIn.slice(-1))) yield character;
  }
}

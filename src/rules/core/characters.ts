import type { Member } from './audience.ts';
import { isMet, mayActFor, mayManage, mayRead } from './knowing.ts';
import { lookUp } from './names.ts';
import type { TableView } from './play.ts';
import { refuse } from './refusal.ts';
import type { Character, Shape, State } from './state.ts';
import { capital } from './words.ts';

/** A character of the game whose shape is `S`. */
export type CharacterOf<S extends Shape> = Character<S['sheet']>;

/** The players' characters who are in play. */
export const partyOf = <S extends Shape>(state: State<S>): CharacterOf<S>[] =>
  state.characters.filter(({ visibility, retired }) => visibility === 'open' && !retired);

/** Each player's active character. In a closed room, only those of the players who have been in it, once any has. */
export function partyAtHand<S extends Shape>({ state, rooms, channel }: TableView<S>): CharacterOf<S>[] {
  const active = partyOf(state).filter((character) => character.active);
  const inside = active.filter(({ owner }) => owner !== null && rooms.hasBeenIn(channel, owner));
  return inside.length > 0 ? inside : active;
}

export const knownCharacters = <S extends Shape>(view: TableView<S>): CharacterOf<S>[] =>
  view.state.characters.filter((character) => view.actor.seesSecrets || isMet(view, character));

/** The characters in play whose names the actor knows. */
export const presentCharacters = <S extends Shape>(view: TableView<S>): CharacterOf<S>[] =>
  knownCharacters(view).filter(({ retired }) => !retired);

export const playableCharacters = <S extends Shape>(view: TableView<S>): CharacterOf<S>[] =>
  presentCharacters(view).filter((character) => mayActFor(view.actor, character));

export const isOpen = ({ visibility }: Character): boolean => visibility === 'open';

/** The table sees which open character is active, so god's own take precedence without changing that. */
export function activeCharacter<S extends Shape>({ state, actor }: TableView<S>): CharacterOf<S> | undefined {
  const active = state.characters.filter(({ owner, active }) => active && owner === actor.member);
  return active.find((character) => !isOpen(character)) ?? active[0];
}

/** Whether its owner is playing another in its place. One of god's own never stands in the way of an open one. */
export const hasActiveRival = (state: State, character: Character): boolean =>
  state.characters.some(
    (other) =>
      other !== character && other.active && other.owner === character.owner && isOpen(other) === isOpen(character),
  );

/** For ids that the table itself stored. What a person typed or pressed goes through `findCharacter`. */
export function characterById<S extends Shape>(state: State<S>, id: string): CharacterOf<S> {
  const character = state.characters.find((candidate) => candidate.id === id);
  if (!character) throw new Error(`The table refers to a character that it does not hold: ${id}`);
  return character;
}

/** The named character in play, or else the actor's own. */
export function findCharacter<S extends Shape>(view: TableView<S>, name?: string): CharacterOf<S> {
  const noun = view.game.words.character;
  if (name !== undefined) return lookUp(presentCharacters(view), name, noun);
  const active = activeCharacter(view);
  if (active) return active;
  if (view.actor.seesSecrets) refuse(`You have no ${noun} at this table. Name one with the mage option.`);
  return refuse(`You have no ${noun} at this table. Take one with /mage pregen or /mage create.`, { join: true });
}

/** Like `findCharacter`, but they may be retired. */
export const knownCharacter = <S extends Shape>(view: TableView<S>, name?: string): CharacterOf<S> =>
  name === undefined ? findCharacter(view) : lookUp(knownCharacters(view), name, view.game.words.character);

/** Like `findCharacter`, for someone who means to act as them. */
export function playedCharacter<S extends Shape>(view: TableView<S>, name?: string): CharacterOf<S> {
  const character = findCharacter(view, name);
  if (!mayActFor(view.actor, character)) refuse(`${character.name} is not yours to play.`);
  return character;
}

/** Like `findCharacter`, for someone who means to read the sheet. Retired characters can still be read. */
export function readableCharacter<S extends Shape>(view: TableView<S>, name?: string): CharacterOf<S> {
  const { god } = view.game.words;
  const character = knownCharacter(view, name);
  if (!mayRead(view.actor, character)) refuse(`${capital(god)} keeps ${character.name}’s sheet behind the screen.`);
  return character;
}

export const managed = ({ actor }: TableView, character: Character): Character =>
  mayManage(actor, character) ? character : refuse(`${character.name} is not yours to play.`);

export const idsOf = (rows: { id: string }[]): Set<string> => new Set(rows.map(({ id }) => id));

/** The ids of the actor's own characters, retired ones included. */
export const ownIds = ({ state, actor }: TableView): Set<string> =>
  idsOf(state.characters.filter(({ owner }) => owner === actor.member));

/** The character whom the table knows a person to be playing. Never one of god's, whose very name may be a secret. */
export const personaOf = (state: State, member: Member): Character | undefined =>
  partyOf(state).find(({ owner, active }) => active && owner === member);

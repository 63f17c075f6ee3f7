import type { CharacterOf } from '../core/characters.ts';
import { activeCharacter, characterById, findCharacter } from '../core/characters.ts';
import type { TableView } from '../core/play.ts';
import type { Party } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import type { Character, Shape, State } from '../core/state.ts';
import { plural } from '../core/words.ts';
import { type Adventure, adventureOf, courseOf } from './adventure.ts';

export const adventurersOf = <S extends Shape>(state: State<S>, { data }: Adventure): CharacterOf<S>[] =>
  data.party.map(({ mage }) => characterById(state, mage));

export const isAdventurer = ({ data }: Adventure, { id }: { id: string }): boolean =>
  data.party.some(({ mage }) => mage === id);

/** The party, as those who may make a prompt's choice. */
export const anyOf = ({ data }: Adventure): Party[] => data.party.map(({ mage }) => ({ character: mage }));

export const isAllOut = ({ data }: Adventure): boolean => data.party.every(({ out }) => out);

/** The seats that take turns. A story can go on when everyone is out. */
export function seatsInPlay({ data: { party } }: Adventure): Adventure['data']['party'] {
  const able = party.filter(({ out }) => !out);
  return able.length > 0 ? able : party;
}

/** Those who have yet to take an obstacle since everyone last had one. */
export function whoIsUp<S extends Shape>(state: State<S>, run: Adventure): CharacterOf<S>[] {
  const seats = seatsInPlay(run);
  const waiting = seats.filter(({ hadTurn }) => !hadTurn);
  return (waiting.length > 0 ? waiting : seats).map(({ mage }) => characterById(state, mage));
}

export const ownAdventurer = <S extends Shape>(
  { state, actor }: TableView<S>,
  run: Adventure,
): CharacterOf<S> | undefined =>
  [...whoIsUp(state, run), ...adventurersOf(state, run)].find(({ owner }) => owner === actor.member);

export const playedAdventurer = <S extends Shape>(view: TableView<S>, run: Adventure): CharacterOf<S> =>
  ownAdventurer(view, run) ??
  refuse(`You are not on this adventure. ${whyFull(view, run) ?? 'Press Join to come along.'}`);

export function whyFull(view: TableView, run: Adventure): string | undefined {
  const { party, strength } = run.data;
  const course = courseOf(view, run);
  const { max } = course.players(run);
  const gone = party.length < strength ? ', counting any who have gone home' : '';
  const full = `It takes ${plural(max, view.game.words.character)} at most${gone}, so wait for the next one.`;
  return course.whyClosed(run) ?? (strength < max ? undefined : full);
}

export function whyNotJoin(view: TableView, run: Adventure): string | undefined {
  const own = ownAdventurer(view, run);
  return own ? `You are in already, as ${own.name}.` : whyFull(view, run);
}

/** The character whom the actor would bring. */
export function characterToBring(view: TableView): Character | undefined {
  const own = activeCharacter(view);
  return own?.visibility === 'open' ? own : undefined;
}

/**
 * Whether the named character, or else the actor's own, has stayed behind and so may play on as usual. Whoever has no
 * character, as on a public card, is answered like the party.
 */
export function isOutsider(view: TableView, name: string | undefined): boolean {
  const character = name === undefined ? activeCharacter(view) : findCharacter(view, name);
  const run = adventureOf(view);
  return character !== undefined && !(run && isAdventurer(run, character));
}

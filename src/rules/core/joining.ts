import { z } from 'zod';
import { flagSchema } from '../schemas/fields.ts';
import { referencesIn } from '../schemas/references.ts';
import { subjectsOf } from '../schemas/rows.ts';
import { BOT, type Member, memberSchema, only } from './audience.ts';
import {
  type CharacterOf,
  findCharacter,
  hasActiveRival,
  idsOf,
  isOpen,
  knownCharacter,
  knownCharacters,
  managed,
} from './characters.ts';
import { event } from './events.ts';
import { knowersOf, mayActFor, mayRead } from './knowing.ts';
import { LIMITS, PLAYER_LIMITS } from './limits.ts';
import { lookUp, namedSchema, refuseTakenName } from './names.ts';
import type { Play, TableView } from './play.ts';
import { dropPrompt, kindOf } from './prompts.ts';
import { refuse, refuseIf } from './refusal.ts';
import { inClosedRoom } from './rooms.ts';
import type { Character, Shape, State } from './state.ts';
import { plural } from './words.ts';

const MAKE_ROOM = 'Whoever directs can make room with /mage delete.';

function activate(state: State, character: Character): void {
  for (const other of state.characters) {
    if (other.owner === character.owner && (isOpen(character) || !isOpen(other))) other.active = other === character;
  }
}

/** Makes someone's newest remaining character active, when the one they played has gone. */
function activateNewest(state: State, member: Member | null): void {
  const own = state.characters.filter(({ owner, retired }) => member !== null && owner === member && !retired);
  for (const some of [own.filter(isOpen), own]) {
    const newest = some.at(-1);
    if (newest && !some.some(({ active }) => active)) newest.active = true;
  }
}

/** The characters that count against a player's limit: those that they made or were the first to claim. */
export const broughtBy = (state: State, member: Member): Character[] =>
  state.characters.filter(
    ({ visibility, owner, firstOwner = owner }) => visibility === 'open' && firstOwner === member,
  );

/** Refuses a player who may not make or claim one more character. */
export function requireShare({ game, state, actor }: TableView): void {
  if (actor.directs || broughtBy(state, actor.member).length < PLAYER_LIMITS.characters) return;
  const most = plural(PLAYER_LIMITS.characters, game.words.character);
  refuse(`One player can bring at most ${most} to a table, counting those retired or given away. ${MAKE_ROOM}`);
}

/** Adds a character without announcing or dealing it, as for a monster. */
export function addCharacter<S extends Shape>(
  play: Play<S>,
  fields: Pick<CharacterOf<S>, 'name' | 'sheet' | 'owner' | 'visibility'>,
): CharacterOf<S> {
  const { state, game } = play;
  if (state.characters.length >= LIMITS.characters) {
    refuse(`A table holds at most ${LIMITS.characters} characters, retired ones included. ${MAKE_ROOM}`);
  }
  refuseTakenName(knownCharacters(play), fields.name, game.words.character);
  const metIn =
    fields.visibility === 'named' && inClosedRoom(play) ? [{ card: play.card, channel: play.channel }] : undefined;
  const character = { id: play.id(), metIn, ...fields, active: false, retired: false };
  state.characters.push(character);
  return character;
}

export const joined = event('joined', z.object({ character: namedSchema, player: memberSchema, npc: z.boolean() }));

export interface Arrival<Sheet> {
  name: string;
  sheet: Sheet;
  /** False for a character who brings running state, and is not dealt. */
  fresh?: boolean;
  /** A player other than the actor. */
  player?: Member;
}

/** A new character becomes its player's active one. God's own stay hidden until they act. */
export function joinTable<S extends Shape>(
  play: Play<S>,
  { name, sheet, fresh = true, player }: Arrival<S['sheet']>,
): CharacterOf<S> {
  const npc = player === undefined && play.actor.seesSecrets;
  const owner = player ?? play.actor.member;
  requireShare(play);
  const character = addCharacter(play, { name, sheet, owner, visibility: npc ? 'hidden' : 'open' });
  activate(play.state, character);
  play.emit(joined, { character, player: owner, npc }, knowersOf(play, character));
  play.game.join?.(play, character, fresh);
  return character;
}

export const pregensFor = <S extends Shape>({ game, actor }: TableView<S>): TableView<S>['game']['pregens'] =>
  game.pregens.filter(({ godOnly }) => actor.seesSecrets || !godOnly);

export function takePregen(play: Play, args: { name: string; as?: string }): void {
  const noun = play.game.words.character;
  const { name, sheet } = lookUp(pregensFor(play), args.name, `ready-made ${noun}`);
  if (!args.as) refuseTakenName(knownCharacters(play), name, noun, 'Take another, or rename yours with the as option.');
  joinTable(play, { name: args.as ?? name, sheet: structuredClone(sheet) });
}

export const switched = event('switched', z.object({ character: namedSchema }));
export const given = event(
  'given',
  z.object({
    character: namedSchema,
    player: memberSchema,
    /** They go on playing another. */
    spare: flagSchema,
  }),
);

function handTo({ game, state }: Play, character: Character, player: Member): void {
  const former = character.owner;
  refuseIf(game.whyNotPlay?.(character));
  if (former !== null && former !== player) character.firstOwner ??= former;
  character.owner = player;
  character.retired = false;
  character.active = !hasActiveRival(state, character);
  activateNewest(state, former);
}

/** Also claims a character who has no player, and brings back a retired one. */
export function switchCharacter(play: Play, args: { mage: string }): void {
  const { actor } = play;
  const character = knownCharacter(play, args.mage);
  const free = character.owner === null && mayRead(actor, character);
  if (character.owner !== actor.member && !free)
    refuse(`${character.name} is not yours. Their player or whoever directs can use /mage give.`);
  if (free) requireShare(play);
  if (free || character.retired) play.emit(given, { character, player: actor.member }, knowersOf(play, character));
  else play.emit(switched, { character }, only(actor));
  handTo(play, character, actor.member);
  activate(play.state, character);
}

interface Gift {
  mage?: string;
  player: Member;
}

/** Refuses a gift by which a player would get round their share of the table. */
function requireRoomForGift({ game, state }: TableView, character: Character, player: Member): void {
  const count = (characters: Character[]): string => plural(characters.length, game.words.character);
  const held = state.characters.filter(({ owner, visibility }) => owner === player && visibility === 'open');
  if (!held.includes(character) && held.length >= PLAYER_LIMITS.characters)
    refuse(`They have ${count(held)} already, so only whoever directs can give them another.`);
  // Someone who is erased comes back with a new share, so what all such people have left with others is one share.
  const left = broughtBy(state, BOT.member);
  if (character.firstOwner === undefined && character.owner !== player && left.length >= PLAYER_LIMITS.characters)
    refuse(`Erased people have left ${count(left)} here, so only whoever directs can give a new one away.`);
}

/**
 * The character that a gift is of, and the player who must agree to it, if any. What a character has learned goes with
 * them, so a host who sees no secrets cannot simply take one.
 */
export function checkGift(view: TableView, { mage, player }: Gift): { character: Character; mustAgree: Member | null } {
  const { game, actor } = view;
  const character = managed(view, knownCharacter(view, mage));
  if (character.owner === player && !character.retired) refuse(`${character.name} is already theirs.`);
  if (!actor.directs) requireRoomForGift(view, character, player);
  refuseIf(game.whyNotPlay?.(character));
  return { character, mustAgree: player === actor.member && !mayActFor(actor, character) ? character.owner : null };
}

/** Also brings back a retired character. Someone who is playing another goes on playing that one. */
export function makeGift(play: Play, character: Character, player: Member): void {
  character.visibility = 'open';
  handTo(play, character, player);
  play.emit(given, { character, player, spare: !character.active });
}

export function giveCharacter(play: Play, gift: Gift): void {
  const { character, mustAgree } = checkGift(play, gift);
  if (mustAgree !== null) refuse(`${character.name}’s player has to agree. Ask them with /mage give.`);
  makeGift(play, character, gift.player);
}

export const retired = event('retired', z.object({ character: namedSchema }));

export function retireCharacter(play: Play, args: { mage?: string }): void {
  const character = managed(play, findCharacter(play, args.mage));
  play.emit(retired, { character }, knowersOf(play, character));
  takeOutOfPlay(play, character);
}

export function dropPromptsNaming(play: Play, ...characters: Character[]): void {
  const ids = idsOf(characters);
  for (const prompt of play.state.prompts) {
    const kind = kindOf(play, prompt);
    kind.excuse?.(kind.typed(prompt).data, ids);
    if (subjectsOf(play.game, prompt).hasAny(ids)) dropPrompt(play, prompt);
  }
}

export function discardSecretsNaming(play: Play, ...characters: Character[]): void {
  const ids = idsOf(characters);
  for (const secret of play.state.secrets) {
    if (referencesIn(play.game.schemas.secret, secret.data).hasAny(ids)) play.discard(secret);
  }
}

export function takeOutOfPlay(play: Play, ...characters: Character[]): void {
  discardSecretsNaming(play, ...characters);
  for (const character of characters) if (!character.retired) play.game.leave?.(play, character);
  dropPromptsNaming(play, ...characters);
  for (const character of characters) Object.assign(character, { retired: true, active: false });
  for (const { owner } of characters) activateNewest(play.state, owner);
}

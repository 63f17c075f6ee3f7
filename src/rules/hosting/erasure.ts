import { z } from 'zod';
import { forgetSecrets } from '../campaign/prep.ts';
import { forgetKnowers } from '../campaign/revealing.ts';
import { BOT, type Member } from '../core/audience.ts';
import { idsOf } from '../core/characters.ts';
import { event } from '../core/events.ts';
import { discardSecretsNaming, dropPromptsNaming } from '../core/joining.ts';
import { PLAYER_LIMITS } from '../core/limits.ts';
import type { Play } from '../core/play.ts';
import { awaitedBy, choicesOf, dropPrompt } from '../core/prompts.ts';
import { orRefusal } from '../core/refusal.ts';
import { type Character, directorsOf, type Prompt, type State, type Table } from '../core/state.ts';
import { forEachMention } from '../schemas/references.ts';
import { promptDataSchema, rowSchemas, subjectsOf } from '../schemas/rows.ts';
import { changeOfGod, handedOver } from './hosting.ts';
import { cutMentions } from './mentions.ts';

export const ERASED = 'Someone erased';

export const erased = event('erased', z.object({}));

/** What someone plays. God's own characters are the campaign's, and pass to the next god. */
export const personalCharacters = (state: State, member: Member): Character[] =>
  state.characters.filter(({ owner, visibility }) => owner === member && visibility === 'open');

/** Who hosts once the host is gone: a deputy, a player, or the table's keeper. Only a deputy gets secrets by it. */
export function heirOf({ table, characters }: State): Pick<Table, 'host' | 'god'> | undefined {
  const [deputy] = table.deputies;
  if (deputy !== undefined) return { host: deputy, god: table.god };
  const others = characters.filter(({ owner }) => owner !== null && owner !== table.host);
  const host = (others.find(({ active }) => active) ?? others[0])?.owner ?? table.keeper;
  return host && host !== table.host ? { host, god: 'bot' } : undefined;
}

function belongsTo(play: Play, prompt: Prompt, member: Member): boolean {
  const parties = [prompt.audience, ...choicesOf(play, prompt).flatMap((choice) => choice.for)];
  return (
    parties.some((party) => typeof party === 'object' && 'member' in party && party.member === member) ||
    subjectsOf(play.game, prompt).members.has(member) ||
    awaitedBy(play, prompt).includes(member)
  );
}

/** Calls off what a person has asked for. Done before their characters leave, it spares each a search through those. */
export function dropRequestsOf(play: Play, member: Member): void {
  for (const prompt of play.state.prompts)
    if (subjectsOf(play.game, prompt).members.has(member)) dropPrompt(play, prompt);
}

/** Calls off the questions that are a person's own, or that wait for them. */
export function dropPromptsOf(play: Play, member: Member): void {
  for (const prompt of play.state.prompts) if (belongsTo(play, prompt, member)) dropPrompt(play, prompt);
}

function stepDown(play: Play, member: Member): void {
  const { state } = play;
  const heir = state.table.host === member ? heirOf(state) : undefined;
  if (heir?.god === 'bot' && state.table.god === 'human') state.table.keeper = member;
  Object.assign(state.table, heir, heir && { away: false });
  state.table.deputies = state.table.deputies.filter((deputy) => deputy !== member && deputy !== heir?.host);
  if (heir) play.emit(handedOver, { ...heir, seized: false });
  changeOfGod(play);
}

/** Retires characters whatever they are in the middle of. */
export function withdraw(play: Play, characters: Character[]): void {
  // A game may forbid leaving in the middle of something. This cannot wait, so that thing is called off below.
  for (const character of characters) if (!character.retired) orRefusal(() => play.game.leave?.(play, character));
  dropPromptsNaming(play, ...characters);
  discardSecretsNaming(play, ...characters);
  for (const character of characters) Object.assign(character, { retired: true, active: false });
}

/** A character that something still points at stays as a blank behind the screen, so that no rule finds it missing. */
function blankOut(play: Play, gone: Character[]): void {
  const { game, state } = play;
  const ids = idsOf(gone);
  const blanks = state.characters.filter(({ name, visibility }) => name === ERASED && visibility === 'hidden');
  const sheet = game.pregens.find(({ godOnly }) => !godOnly)?.sheet;
  for (const one of gone)
    Object.assign(one, {
      name: ERASED,
      visibility: 'hidden',
      sheet: structuredClone(sheet),
      description: undefined,
      gear: undefined,
    });
  // Blanks count toward the table's limit, so erasing oneself again and again must not pile them up.
  if (blanks.length >= PLAYER_LIMITS.characters) cutMentions(play, ids);
  else forgetKnowers(state, ids);
  const pointedAt = new Set<string>();
  const unname = (schema: z.ZodType, part: unknown): void =>
    forEachMention(schema, part, ({ id, introduces, holder }) => {
      if (!ids.has(id)) return;
      pointedAt.add(id);
      if (introduces && 'name' in holder) holder.name = ERASED;
    });
  for (const one of state.characters) if (!ids.has(one.id)) unname(game.schemas.sheet, one.sheet);
  for (const node of state.nodes) unname(rowSchemas(game).nodes, node);
  for (const prompt of state.prompts) unname(promptDataSchema(game, prompt), prompt.data);
  unname(game.schemas.world, state.world);
  unname(game.schemas.bag, state.bag);
  state.characters = state.characters.filter(({ id }) => !ids.has(id) || pointedAt.has(id));
}

/** Leaves a character for someone else to claim, and calls off what their player had asked in their name. */
function release(play: Play, character: Character): void {
  for (const prompt of play.state.prompts) {
    if (prompt.by === character.owner && subjectsOf(play.game, prompt).ids.has(character.id)) dropPrompt(play, prompt);
  }
  Object.assign(character, { owner: null, active: false });
}

/**
 * Takes a person out of a table, which plays on without them. Of the characters that they play, only those in `made`
 * go with them. A host must have an heir. The actor is the bot.
 */
export function eraseMember(play: Play, member: Member, made: string[]): void {
  const { game, state } = play;
  const own = personalCharacters(state, member).filter(({ id }) => made.includes(id));
  if (!state.table.closed) play.emit(erased, {});
  if (directorsOf(state.table).includes(member)) stepDown(play, member);
  if (state.table.keeper === member) {
    state.table.keeper = BOT.member;
    forgetSecrets(state);
  }
  // What they gave the party stays, but no longer as theirs.
  for (const thing of state.table.stash ?? []) if (thing.by === member) thing.by = undefined;
  for (const character of state.characters) if (character.firstOwner === member) character.firstOwner = BOT.member;
  dropRequestsOf(play, member);
  withdraw(play, own);
  for (const character of own) {
    game.forget?.(play, character);
    character.owner = null;
  }
  for (const character of personalCharacters(state, member)) release(play, character);
  dropPromptsOf(play, member);
  // Whatever their going sets off may still need to read their sheets.
  game.settle?.(play);
  if (own.length > 0) blankOut(play, own);
}

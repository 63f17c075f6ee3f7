import { z } from 'zod';
import { type Member, memberSchema } from '../core/audience.ts';
import { hasActiveRival, knownCharacters } from '../core/characters.ts';
import { event } from '../core/events.ts';
import { dropPromptsNaming, joinTable } from '../core/joining.ts';
import { knowersOf, mayActFor } from '../core/knowing.ts';
import { idSchema, lookUp, namedSchema, refuseTakenName, sameName } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireTool } from '../core/powers.ts';
import { approvalKind } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import { actorAt, type Character, type Shape } from '../core/state.ts';
import { nameSchema } from '../core/words.ts';
import { type Newcomer, newcomerSchema } from './sheet-file.ts';

const requestSchema = newcomerSchema.extend({
  by: memberSchema,
  /** The character whose sheet it takes the place of. */
  replaces: idSchema.optional(),
});
type Request = z.infer<typeof requestSchema>;

export const sheetTaken = event('sheet taken', z.object({ character: namedSchema, by: memberSchema }));
export const sheetReplaced = event('sheet replaced', z.object({ character: namedSchema, by: memberSchema }));
export const importDeclined = event('import declined', z.object({ name: nameSchema }));

/** The character who already has this name, as far as the actor knows. */
export const namesakeOf = (view: TableView, name: string): Character | undefined =>
  knownCharacters(view).find((character) => sameName(character.name, name));

/** Monsters and the like belong to nobody and are not open, and no sheet file describes one. */
export const mayReplace = ({ actor }: TableView, character: Character): boolean =>
  mayActFor(actor, character) && (character.owner !== null || character.visibility === 'open');

function replaceable(view: TableView, id: string): Character {
  const character = lookUp(knownCharacters(view), id, view.game.words.character);
  return mayReplace(view, character) ? character : refuse(`Only ${character.name}’s player can replace that sheet.`);
}

/** A player's starting build joins at once, and whoever directs needs nobody's leave. Anything else is put to them. */
export function importSheet(play: Play, args: Newcomer & { replaces?: string }): void {
  const { actor, game, state } = play;
  const allowed = game.allowsBuild?.(state.settings, game.schemas.sheet.parse(args.sheet)) ?? true;
  const request = { ...args, starting: args.starting && allowed, by: actor.member };
  if (isPlain(request) || actor.directs) {
    admit(play, request, actor.member);
    return;
  }
  requireTool(play, 'correct');
  if (args.replaces) replaceable(play, args.replaces);
  else refuseTakenName(knownCharacters(play), args.name, game.words.character);
  importApproval.closeAll(play, ({ data }) => data.by === actor.member && sameName(data.name, args.name));
  importApproval.ask(play, request);
}

/** Even a starting build would wipe away the wounds and debts of a sheet that it replaced. */
const isPlain = ({ starting, replaces }: Request): boolean => starting && !replaces;

/** The actor is whoever brought the file, and `by` is who let it in. */
function admit(play: Play, request: Request, by: Member): void {
  const { name, starting, replaces } = request;
  if (!isPlain(request)) requireTool(play, 'correct');
  const sheet = play.game.schemas.sheet.parse(request.sheet);
  if (replaces) {
    const character = replaceable(play, replaces);
    play.emit(sheetReplaced, { character, by }, knowersOf(play, character));
    replaceSheet(play, character, { name, sheet, starting });
    takeBelongings(character, request);
    return;
  }
  const character = joinTable(play, { name, sheet, fresh: starting });
  takeBelongings(character, request);
  if (!starting) play.emit(sheetTaken, { character, by }, knowersOf(play, character));
}

/** A file that says nothing of these, as an older one does, takes neither away. */
function takeBelongings(character: Character, { description, gear }: Newcomer): void {
  character.description = description ?? character.description;
  character.gear = gear ?? character.gear;
}

/** The character leaves and joins again, so that the game closes whatever rested on the old sheet. */
function replaceSheet(play: Play, character: Character, { sheet, starting }: Newcomer): void {
  const { game, state } = play;
  if (!character.retired) game.leave?.(play, character);
  dropPromptsNaming(play, character);
  character.sheet = sheet;
  character.retired = false;
  const { owner } = character;
  character.active ||= owner !== null && !hasActiveRival(state, character);
  game.join?.(play, character, starting);
}

export const importApproval = approvalKind<Shape, Request>({
  kind: 'import',
  schema: requestSchema,
  choices: (data) => [
    { key: 'approve', label: 'Approve', for: ['director'], tone: 'success' },
    { key: 'decline', label: 'Decline', for: ['director', { member: data.by }] },
  ],
  approve(play, data): void {
    // It joins as the player's, and a name that god keeps hidden is no more in its way than it was when they asked.
    const theirs = { ...play, actor: actorAt(play.state.table, data.by) };
    if (!data.replaces && namesakeOf(theirs, data.name)) {
      refuse(`Another ${data.name} has joined meanwhile. Decline this one, and have it imported under another name.`);
    }
    admit(theirs, data, play.actor.member);
  },
  decline: (play, data) => play.emit(importDeclined, data),
  awaited: 'to accept or decline a sheet',
  byDefault: 'the sheet is declined',
});

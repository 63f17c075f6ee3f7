import { z } from 'zod';
import { type Member, memberSchema } from '../core/audience.ts';
import { event } from '../core/events.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireTool } from '../core/powers.ts';
import { dropPrompt, kindOf } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import { godsOf, type Shape, type State, type Table, tableSchema } from '../core/state.ts';
import { nameSchema } from '../core/words.ts';

const godSchema = tableSchema.shape.god;

export function newState<S extends Shape>({ schemas }: Game<S>, table: z.input<typeof tableSchema>): State<S> {
  return {
    table: tableSchema.parse(table),
    settings: schemas.settings.parse({}),
    world: schemas.world.parse({}),
    bag: schemas.bag.parse({}),
    characters: [],
    nodes: [],
    secrets: [],
    prompts: [],
    binder: [],
  };
}

export const opened = event('opened', z.object({ name: nameSchema, host: memberSchema, god: godSchema }));

export function openTable(play: Play): void {
  play.emit(opened, play.state.table);
  play.game.open?.(play);
  play.endUndo();
}

export const handedOver = event('handed over', z.object({ host: memberSchema, god: godSchema, seized: z.boolean() }));

export function requireHandover(view: TableView, to: Pick<Table, 'host' | 'god'>): void {
  const { table } = view.state;
  if (table.host === to.host && table.god === to.god) refuse('That is how the table stands already.');
  if (table.god !== to.god) requireTool(view, 'change god');
}

/** `seized` is a takeover by someone who manages the server. */
export function handOver(play: Play, args: { host: Member; god: Table['god']; seized: boolean }): void {
  const { table } = play.state;
  requireHandover(play, args);
  if (args.god === 'human') table.keeper = undefined;
  else if (table.god === 'human' || args.seized) table.keeper ??= table.host;
  table.host = args.host;
  table.god = args.god;
  table.deputies = [];
  table.away = false;
  play.emit(handedOver, args);
  changeOfGod(play);
}

/** Burns the hidden values, since the old god knows them and the new one may have sealed some as a player. */
export function changeOfGod(play: Play): void {
  const { state } = play;
  const { table } = state;
  for (const secret of state.secrets) play.burn(secret);
  for (const prompt of state.prompts) {
    const unreadable = prompt.audience === 'god' && table.god === 'bot';
    if (kindOf(play, prompt).sealed || unreadable) dropPrompt(play, prompt);
  }
  const gods = godsOf(table);
  for (const character of state.characters) {
    if (character.visibility === 'open' || gods.some((god) => god === character.owner)) continue;
    character.owner = gods[0] ?? null;
    character.active = false;
  }
  play.endUndo();
}

/** `by` is someone who manages the server, and is left out for the host. */
export const closed = event('closed', z.object({ name: nameSchema, closed: z.boolean(), by: memberSchema.optional() }));

export function closeTable(play: Play, args: { closed: boolean }): void {
  const { table } = play.state;
  if (table.closed === args.closed) refuse(`${table.name} is ${table.closed ? 'closed' : 'open'} already.`);
  table.closed = args.closed;
  play.emit(closed, { ...table, by: play.actor.member === table.host ? undefined : play.actor.member });
  play.endUndo();
}

export const awaySet = event('away set', z.object({ away: z.boolean() }));

/** While god is away the dice rule what he has not set. His challenges and other secrets stay as they are. */
export function setAway(play: Play, args: { away?: boolean }): void {
  const { table } = play.state;
  const away = args.away ?? !table.away;
  if (away === table.away) refuse(away ? 'You are away already.' : 'You are not away.');
  table.away = away;
  play.emit(awaySet, table);
}

export const deputySet = event(
  'deputy set',
  z.object({ member: memberSchema, deputy: z.boolean(), god: tableSchema.shape.god }),
);

/** Appoints a second god, or dismisses one. Either way it is a change of god. */
export function setDeputy(play: Play, { member, remove = false }: { member: number; remove?: boolean }): void {
  const { table } = play.state;
  requireTool(play, 'change god');
  if (member === table.host) refuse('The host needs no appointing. /table handover passes the table on.');
  if (table.deputies.includes(member) !== remove)
    refuse(remove ? 'They are not a deputy.' : 'They are a deputy already.');
  if (!remove && table.deputies.length >= LIMITS.deputies) refuse(`A table has at most ${LIMITS.deputies} deputies.`);
  table.deputies = remove ? table.deputies.filter((deputy) => deputy !== member) : [...table.deputies, member];
  play.emit(deputySet, { member, deputy: !remove, god: table.god });
  if (table.god === 'human') changeOfGod(play);
}

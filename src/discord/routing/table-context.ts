import { hash } from 'node:crypto';
import type { Game } from '../../rules/core/game.ts';
import { runRule } from '../../rules/core/locks.ts';
import { lookUp, type Named } from '../../rules/core/names.ts';
import type { Rule, TableView } from '../../rules/core/play.ts';
import { type Role, requireOpen, requireRole } from '../../rules/core/powers.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { actorAt, type Shape, type Table } from '../../rules/core/state.ts';
import { isStorageError } from '../../store/faults.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { noteThread, noteVisit, roomsFor, type Viewer, viewerAt } from '../../table/privacy/rooms.ts';
import { tableIn } from '../../table/state/codecs.ts';
import { Drafts } from '../../table/state/drafts.ts';
import type { ActionRequest } from '../../table/tables.ts';
import { SHUT_OUT } from '../delivery/failures.ts';
import type { Presenter } from './mount.ts';
import type { Acted } from './reply.ts';
import { memberOf, type RequestContext, tableHere } from './request.ts';

/** A request at a table. It is also the `TableView` that the rules' queries take; cards are drawn from what those return. */
export interface TableContext<S extends Shape = Shape> extends TableView<S> {
  request: RequestContext;
  row: TableRow;
  presenter: Presenter;
  drafts: Drafts;
  /** Runs one rule and commits it. A request acts once. Afterwards this context holds the new state. */
  act<Args>(
    rule: Rule<S, Args>,
    args: NoInfer<Args>,
    where?: Partial<Pick<ActionRequest, 'channel' | 'continues'>>,
  ): Acted;
}

export const NOT_SAVED = 'Sorry: I could not write to my database, so nothing was saved. Try again soon.';

/** A reply would get through, but a sealed cast's card, a reminder or a deadline's would be lost. */
export function requirePosting({ shutOut }: RequestContext): void {
  if (shutOut) refuse(`Nothing was done, because ${SHUT_OUT}, then try again.`);
}

/** No member has this number, so it owns nothing and is told nothing. */
const STRANGER = Number.MAX_SAFE_INTEGER;

/** While the disk takes no writes, nobody can be enrolled or renamed, but anyone may still look. */
function memberOrStranger(request: RequestContext): number {
  try {
    return memberOf(request);
  } catch (error) {
    if (isStorageError(error)) return request.services.store.members.find(request.guild, request.user) ?? STRANGER;
    throw error;
  }
}

const roomsRead = ({ channel, sharedWith }: RequestContext): string[] =>
  sharedWith ? [channel, sharedWith] : [channel];

/** Notes what an interaction shows: which kind of thread this is, and that the user can read it. */
function enterRoom(request: RequestContext, row: TableRow, member: number): void {
  const { store } = request.services;
  if (request.channel === row.home) return;
  try {
    if (request.sharedWith) noteThread(store, row, request.channel, request.sharedWith);
    noteVisit(store, row.id, member, roomsRead(request));
  } catch (error) {
    // While the disk takes no writes people may still look, and what goes unnoted only keeps a room closed.
    if (!isStorageError(error)) throw error;
  }
}

export function contextAt<S extends Shape>(
  request: RequestContext,
  game: Game<S>,
  row: TableRow,
  here = tableHere(request),
): TableContext<S> {
  const { store, tables, catalog } = request.services;
  const member = memberOrStranger(request);
  const state = tables.read(game, row);
  const actor = actorAt(state.table, member);
  const isHere = here?.id === row.id;
  if (isHere && member !== STRANGER) enterRoom(request, row, member);
  request.table = row.id;
  const ctx: TableContext<S> = {
    request,
    row,
    game,
    state,
    actor,
    channel: isHere ? request.channel : row.home,
    rooms: roomsFor(store, row, actor),
    presenter: catalog.mounted(row.game),
    drafts: new Drafts(store, { tableId: row.id, memberId: member }, request.id),
    act(rule, args, where) {
      if (member === STRANGER) refuse(NOT_SAVED);
      const action = { id: request.id, member, channel: ctx.channel, ...where };
      if (action.channel === request.channel) requirePosting(request);
      const outcome = tables.act(game, row.id, action, (play) => {
        runRule(play, rule, args);
        ctx.state = play.state;
      });
      if (isHere && outcome.entry.room !== null) enterRoom(request, row, member);
      ctx.row = outcome.row;
      ctx.actor = actorAt(ctx.state.table, member);
      return { kind: 'acted', outcome };
    },
  };
  return ctx;
}

/** For code that serves a table of any game. */
export const contextOf = (request: RequestContext, row: TableRow, here = tableHere(request)): TableContext =>
  contextAt(request, request.services.catalog.mounted(row.game).game, row, here);

/** The table after a wait, in which it may have changed hands, closed or gone. */
export function contextAgain({ request, game }: TableContext, role: Role = 'anyone'): TableContext {
  const ctx = contextAt(request, game, findTable(request, undefined, undefined));
  requireRole(ctx, role);
  requireOpen(ctx);
  return ctx;
}

/** The user as a reader of the table's journal. */
export const viewerOf = ({ request, row, actor }: TableContext): Viewer =>
  viewerAt(request.services.store, row.id, actor, roomsRead(request));

/** The guild's tables, with their common fields. */
export function tablesOf({ services, guild }: RequestContext): (Named & { row: TableRow; table: Table })[] {
  return services.store.tables.allIn(guild).map((row) => {
    const table = tableIn(row.data);
    return { id: row.id, name: table.name, row, table };
  });
}

/** The table meant: the one named, the one that the used control was drawn for, or this channel's. */
export function findTable(request: RequestContext, name: unknown, here: TableRow | undefined): TableRow {
  if (!request.inGuild) refuse('Tables live in servers that have added the bot. /roll works anywhere.');
  if (typeof name === 'string') return lookUp(tablesOf(request), name, 'table').row;
  if (!request.table) return here ?? refuse('There is no table in this channel. /table start opens one.');
  if (here?.id === request.table) return here;
  return request.services.store.tables.inGuild(request.guild, request.table) ?? refuse('That table has been deleted.');
}

/** What a table keeps of someone who is barred. It differs from table to table, and outlasts an erasure. */
export const digestOf = (tableId: string, user: string): string =>
  hash('sha256', `${tableId} ${user}`, 'base64url').slice(0, 16);

const isBarred = ({ row, state }: TableView & { row: TableRow }, user: string): boolean =>
  state.table.barred?.includes(digestOf(row.id, user)) ?? false;

/** Why a user may only watch. Discord lets anyone who can read a channel press the buttons in it. */
export function whyOnlyWatch(request: RequestContext, view: TableView & { row: TableRow }): string | undefined {
  const { state, actor } = view;
  if (actor.directs) return undefined;
  if (isBarred(view, request.user))
    return `You are barred from ${state.table.name}. Whoever directs it can let you back.`;
  if (request.maySend || state.characters.some(({ owner }) => owner === actor.member)) return undefined;
  return 'Joining this table takes the right to send messages here. You are welcome to watch.';
}

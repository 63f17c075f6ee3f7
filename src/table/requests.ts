import { BOT, type Member } from '../rules/core/audience.ts';
import type { Game } from '../rules/core/game.ts';
import { refuse } from '../rules/core/refusal.ts';
import { plural } from '../rules/core/words.ts';
import { handedOver } from '../rules/hosting/hosting.ts';
import {
  type Asking,
  type Ending,
  endRequest,
  isForTable,
  requestMade,
  type Wish,
  wishSchema,
} from '../rules/hosting/requests.ts';
import { type RequestRow, requestsIn } from '../store/queries/requests.ts';
import type { TableRow } from '../store/queries/tables.ts';
import { usageIn } from '../store/queries/usage.ts';
import type { Store } from '../store/store.ts';
import { tableIn } from './state/codecs.ts';
import type { Outcome, Tables } from './tables.ts';
import { DAY_MS, HOUR_MS } from './time/timing.ts';

export const SILENCE_MS = 3 * DAY_MS;
/** How long an ended request is kept: a granted thread can be taken meanwhile, and any other is not asked again. */
const KEPT_MS = { granted: 7 * DAY_MS, refused: 7 * DAY_MS, withdrawn: DAY_MS };

export const askingOf = ({ asker, asked, wish }: RequestRow): Asking => ({
  by: asker,
  asked,
  wish: wishSchema.parse(JSON.parse(wish)),
});

/** A request for a thread or a character holds up only others like it, and never a server's managers. */
function competes(one: Asking, other: Asking): boolean {
  if (one.asked !== other.asked) return false;
  if (one.wish.kind === 'thread' && other.wish.kind === 'thread')
    return one.by === other.by || one.wish.thread === other.wish.thread;
  if (one.wish.kind === 'character' && other.wish.kind === 'character')
    return one.wish.character.id === other.wish.character.id;
  return isForTable(one.wish) && isForTable(other.wish);
}

/** Home, unless a later host may have moved that to where the person asked cannot read. */
function whereToAsk(store: Store, table: TableRow, asked: Member): string {
  if (asked === tableIn(table.data).host || asked === BOT.member) return table.home;
  return store.use(usageIn).placeOf(table.id, asked, table.home) ?? table.home;
}

/** Announces a request. Its time runs once that is posted, or the person asked is shown it. */
export function makeRequest(tables: Tables, game: Game, table: TableRow, id: string, asking: Asking): Outcome {
  const { store, env } = tables;
  const requests = store.use(requestsIn);
  const earlier = requests.of(table.id).find((row) => row.status !== 'granted' && competes(asking, askingOf(row)));
  if (earlier?.dueAt) {
    const hours = Math.max(1, Math.ceil((earlier.dueAt - env.now()) / HOUR_MS));
    const span = hours > 24 ? plural(Math.ceil(hours / 24), 'day') : plural(hours, 'hour');
    refuse(
      earlier.status === 'open'
        ? `A request is waiting for an answer already, and goes through within ${span} without one.`
        : `The last request was ${earlier.status}. Another can be made in ${span}.`,
    );
  }
  if (earlier && store.journal.get(earlier.card)?.owed) refuse('A request is on its way already.');
  return store.transaction(() => {
    // One that never reached anyone gives way, so that it can be tried again.
    if (earlier) requests.remove(earlier.id);
    const { by: asker, asked, wish } = asking;
    const fresh = { status: 'open', card: id, dueAt: null, shownAt: null } as const;
    requests.put({ id, tableId: table.id, asker, asked, wish: JSON.stringify(wish), ...fresh });
    return tables.act(game, table.id, { id, member: asker, channel: whereToAsk(store, table, asked) }, (play) =>
      play.emit(requestMade, { ...play.state.table, ...asking, request: id }),
    );
  });
}

export function notePosted({ store, env }: Tables, card: string): void {
  const requests = store.use(requestsIn);
  const row = requests.waitingFor(card);
  if (row) requests.put({ ...row, dueAt: env.now() + SILENCE_MS });
}

/** The request that a user should be shown now. One that is left unanswered comes up again after an hour. */
export const nextToShow = ({ store, env }: Tables, user: string): RequestRow | undefined =>
  store
    .use(requestsIn)
    .newsFor(user)
    .filter((row) => row.status !== 'open' || !isOrphaned(store, row))
    .find(({ shownAt }) => shownAt === null || env.now() - shownAt >= HOUR_MS);

export function noteShown({ store, env }: Tables, id: string): void {
  const requests = store.use(requestsIn);
  const row = requests.get(id);
  const now = env.now();
  if (row) requests.put({ ...row, shownAt: now, dueAt: row.dueAt ?? now + SILENCE_MS });
}

function close(store: Store, row: RequestRow, status: keyof typeof KEPT_MS, now: number): void {
  store.use(requestsIn).put({ ...row, status, dueAt: now + KEPT_MS[status] });
}

/** Ends an open request, and carries it out if it goes through. Deleting a table is left to the caller. */
export function resolveRequest(
  tables: Tables,
  game: Game,
  row: RequestRow,
  ending: Ending,
  request: { id: string; member?: Member; channel: string },
): Outcome {
  const { store, env } = tables;
  const now = env.now();
  return store.transaction(() => {
    // Whoever did not answer has yet to hear what came of it.
    const shownAt = ending === 'unanswered' ? null : now;
    close(store, { ...row, shownAt }, ending === 'unanswered' ? 'granted' : ending, now);
    const outcome = tables.act(game, row.tableId, request, (play) => endRequest(play, { ...askingOf(row), ending }));
    outcome.staleCards.push(row.card);
    return outcome;
  });
}

/** Whether someone whom it would benefit has since erased themselves. */
export function isOrphaned(store: Store, row: RequestRow): boolean {
  const { by, wish } = askingOf(row);
  return [by, ...(wish.kind === 'handover' ? [wish.host] : [])].some((member) => !store.members.get(member));
}

/** Keeps a takeover that needed no consent, so that the former host hears of it as of one that he left unanswered. */
export function noteTakeover({ store }: Tables, { entry }: Outcome, asked: Member, wish: Wish): void {
  const { id, tableId, actor: asker, at } = entry;
  const row = { id, tableId, asker, asked, wish: JSON.stringify(wish), card: id, dueAt: null, shownAt: null };
  close(store, { ...row, status: 'granted' }, 'granted', at);
}

/** Silence is consent only from the person who was asked, so a table that changes hands has to be asked afresh. */
export function dropOvertaken(store: Store, { row, entry, staleCards }: Outcome): void {
  if (!entry.events.some(({ type }) => type === handedOver.type)) return;
  for (const request of store.use(requestsIn).of(row.id)) {
    if (request.status !== 'open') continue;
    close(store, request, 'withdrawn', entry.at);
    staleCards.push(request.card);
  }
}

/** A request holds the name of the character that it is for, which must go when they are erased. */
export function forgetRequestsFor(store: Store, tableId: string, characters: string[]): void {
  const requests = store.use(requestsIn);
  for (const row of requests.of(tableId)) {
    const { wish } = askingOf(row);
    if (wish.kind === 'character' && characters.includes(wish.character.id)) requests.remove(row.id);
  }
}

export const mayTakeThread = (store: Store, tableId: string, member: Member, thread: string): boolean =>
  store
    .use(requestsIn)
    .of(tableId)
    .some((row) => {
      const { by, wish } = askingOf(row);
      return row.status === 'granted' && by === member && wish.kind === 'thread' && wish.thread === thread;
    });

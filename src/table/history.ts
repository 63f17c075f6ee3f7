import { ONLOOKER } from '../rules/core/audience.ts';
import type { Event } from '../rules/core/events.ts';
import { sessionEnded, sessionStarted } from '../rules/core/sessions.ts';
import { undoIn, undoneAmong } from '../rules/hosting/undo.ts';
import { type Edge, LATEST, pagesIn } from '../store/queries/pages.ts';
import type { Store } from '../store/store.ts';
import type { Steps } from '../work/slices.ts';
import { type Entry, parseEntry } from './entry.ts';
import { eventsFor, mayEnter, onlookerOf, type Stamp, type Viewer } from './privacy/rooms.ts';

const PAGE_SIZE = 6;
/** A session that nobody ends can run for years, so its recap stops somewhere. */
export const LONGEST_RECAP = 3000;

export function entryAt(store: Store, tableId: string, id: string): Entry | undefined {
  const row = store.journal.get(id);
  return row?.tableId === tableId ? parseEntry(row) : undefined;
}

export const isUndone = (store: Store, { id, tableId }: Entry): boolean =>
  undoneAmong(store.journal.undosOf(tableId, id).map(parseEntry)).has(id);

export interface HistoryPage {
  /** Oldest first. */
  entries: Entry[];
  hasOlder: boolean;
  hasNewer: boolean;
}

interface Filter {
  tableId: string;
  /** Only actions with an event that this person may see, so that hidden ones take no place on a page. */
  viewer: Viewer;
  /** An id that such an event must refer to, and what finds the ids in an event. */
  about?: { id: string; idsIn(event: Event): Set<string> };
}

/** One more than a page holds, if there are so many, nearest to the edge first. */
function* find(store: Store, { tableId, viewer, about }: Filter, edge: Edge): Steps<Entry[]> {
  const found: Entry[] = [];
  for (const row of store.use(pagesIn).rows(tableId, edge)) {
    yield;
    // Far cheaper than taking the JSON apart, and it rules out most rows.
    if (about && !row.events.includes(about.id)) continue;
    const entry = parseEntry(row);
    if (!eventsFor(viewer, entry).some((event) => !about || about.idsIn(event).has(about.id))) continue;
    if (found.push(entry) > PAGE_SIZE) break;
  }
  return found;
}

/** Pages go by the actions at their edges, so they hold still while play goes on. With no edge, the latest. */
export function* historyPage(
  store: Store,
  filter: Filter,
  edge: { before?: Entry; after?: Entry },
): Steps<HistoryPage> {
  const newer = edge.after ? yield* find(store, filter, { after: edge.after.seq }) : [];
  if (newer.length > PAGE_SIZE) return { entries: newer.slice(0, -1), hasOlder: true, hasNewer: true };
  const older = yield* find(store, filter, edge.before ? { before: edge.before.seq } : LATEST);
  return {
    entries: older.slice(0, PAGE_SIZE).reverse(),
    hasOlder: older.length > PAGE_SIZE,
    hasNewer: edge.before !== undefined,
  };
}

const holds = ({ events }: Entry, { type }: { type: string }): boolean => events.some((event) => event.type === type);

/** Whether a session's end is the last thing that this person knows to have happened. */
export function hasJustEnded(store: Store, tableId: string, viewer: Viewer): boolean {
  let read = 0;
  for (const row of store.use(pagesIn).rows(tableId, LATEST)) {
    const entry = parseEntry(row);
    if (eventsFor(viewer, entry).length > 0) return holds(entry, sessionEnded);
    if (++read > PAGE_SIZE) break;
  }
  return false;
}

/**
 * Goes back through the session that an action ended, as that action's room knows it, to its start or else to the end
 * of the one before. `take` gets each
 * public action that stands, newest first. Returns false if it stopped at `LONGEST_RECAP`, short of the start.
 */
export function* sessionEndedBy(
  store: Store,
  end: Stamp & Pick<Entry, 'tableId'>,
  take: (entry: Entry) => void,
): Steps<boolean> {
  const viewer = onlookerOf(end);
  // The gods of the day can read a recap from anywhere, so it holds nothing closed from before their time.
  const isTold = (entry: Entry): boolean =>
    mayEnter(viewer, entry) && (end.gods ?? []).every((member) => mayEnter({ ...ONLOOKER, member }, entry));
  const undone = new Set<string>();
  let read = 0;
  for (const row of store.use(pagesIn).rows(end.tableId, { before: end.seq + 1 })) {
    yield;
    const entry = parseEntry(row);
    const isStart = holds(entry, sessionStarted);
    if (entry.seq < end.seq && holds(entry, sessionEnded) && !isUndone(store, entry)) break;
    if (!isStart && eventsFor(viewer, entry).length === 0) continue;
    if (++read > LONGEST_RECAP) return false;
    if (undone.has(entry.id)) continue;
    const target = undoIn(entry)?.action;
    if (target) undone.add(target);
    else if (isTold(entry)) take(entry);
    if (isStart) break;
  }
  return true;
}

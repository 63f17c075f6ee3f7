import { revealed } from '../rules/campaign/binder.ts';
import { recapped } from '../rules/campaign/voices.ts';
import { dataIn, type Event } from '../rules/core/events.ts';
import { undoneAmong } from '../rules/hosting/undo.ts';
import { campaignLogIn } from '../store/queries/campaign-log.ts';
import type { Store } from '../store/store.ts';
import { type Entry, parseEntry } from './entry.ts';
import { eventsFor, onlookerOf, type Stamp, type Viewer } from './privacy/rooms.ts';

/** A card is drawn in one go, so it looks no further back than this for the last session's story. */
const MOST_SEARCHED = 1000;

/** The actions that make up a table's story and still stand, newest first. */
export function* storyOf(
  store: Store,
  tableId: string,
  before = Number.MAX_SAFE_INTEGER,
): Generator<Entry, void, void> {
  const story = store.use(campaignLogIn);
  const undone = undoneAmong(story.undos(tableId).map(parseEntry));
  for (const row of story.rows(tableId, before)) if (!undone.has(row.id)) yield parseEntry(row);
}

/** What a person knows of an action. A reveal to a character goes with them to whoever plays them now. */
export function knownTo(viewer: Viewer, played: ReadonlySet<string>, entry: Entry): Event[] {
  const seen = eventsFor(viewer, entry);
  return entry.events.filter((event) => seen.includes(event) || played.has(dataIn(event, revealed)?.to?.id ?? ''));
}

/** The latest public events of the story before an action, as those who read its card may know them. */
export function* toldBefore(store: Store, entry: Stamp & Pick<Entry, 'tableId'>): Generator<Event, void, void> {
  let read = 0;
  for (const earlier of storyOf(store, entry.tableId, entry.seq)) {
    if (++read > MOST_SEARCHED) return;
    yield* eventsFor(onlookerOf(entry), earlier);
  }
}

/** The story of the session before the one that an action begins. */
export function previously(store: Store, start: Stamp & Pick<Entry, 'tableId'>, session: number): string | undefined {
  for (const event of toldBefore(store, start)) {
    const told = dataIn(event, recapped);
    if (told) return told.number === session - 1 ? told.text : undefined;
  }
  return undefined;
}

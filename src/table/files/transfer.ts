import type { Member } from '../../rules/core/audience.ts';
import { ownIds } from '../../rules/core/characters.ts';
import { LIMITS } from '../../rules/core/limits.ts';
import type { TableView } from '../../rules/core/play.ts';
import { refuse } from '../../rules/core/refusal.ts';
import type { ListName } from '../../store/queries/lists.ts';
import { portraitsIn } from '../../store/queries/portraits.ts';
import { safetyNotesIn } from '../../store/queries/safety.ts';
import type { Store } from '../../store/store.ts';
import type { Steps } from '../../work/slices.ts';
import { inCommits } from '../commits.ts';
import { addSafetyNote } from '../privacy/safety.ts';
import { schedulesOf } from '../time/schedules.ts';
import type { Contents, Incoming, Outgoing } from './convert.ts';
import { readJournal, writeJournal } from './journal.ts';

const LISTS: ListName[] = ['characters', 'nodes', 'prompts', 'secrets', 'binder', 'bags'];

export const sizeOf = ({ rows, portraits, story, shown }: Contents): number =>
  (story.length + shown.length) * LIMITS.page +
  rows.reduce((sum, { data }) => sum + data.length, 0) +
  portraits.reduce((sum, { image }) => sum + image.length, 0);

/** The rows refer to one another, so they are read at one moment, and not parsed. */
export function* readOut(store: Store, view: TableView, tableId: string): Steps<Outgoing> {
  const { game, actor } = view;
  const row = store.tables.get(tableId) ?? refuse('That table has been deleted.');
  const rows = LISTS.flatMap((list) => store.lists[list].load(tableId).map((stored) => ({ list, ...stored })));
  const portraits: Contents['portraits'] = [];
  for (const { id: characterId } of rows.filter(({ list }) => list === 'characters' || list === 'binder')) {
    yield;
    const image = store.use(portraitsIn).get(tableId, characterId);
    if (image) portraits.push({ characterId, image });
  }
  const schedules = schedulesOf(store, game, tableId).map(({ plan }) => plan);
  const notes = store.use(safetyNotesIn).at(tableId);
  const journal = yield* readJournal(store, tableId, actor, ownIds(view));
  return {
    game: game.id,
    row,
    rows,
    ...journal,
    portraits,
    schedules,
    safety: notes.map(({ kind, text }) => ({ kind, text })),
  };
}

/** Fills a table that nobody can see yet, a little to each commit. */
export function* writeIn(store: Store, tableId: string, host: Member, incoming: Incoming): Steps {
  yield* inCommits(store, incoming.rows, ({ list, id, data }) => store.lists[list].put(tableId, id, data));
  yield* inCommits(store, incoming.portraits, ({ characterId, image }) =>
    store.use(portraitsIn).put({ tableId, characterId, memberId: host, image: Buffer.from(image) }),
  );
  yield* writeJournal(store, tableId, incoming);
  yield* inCommits(store, incoming.safety, (note) => addSafetyNote(store, { tableId, ...note }));
}

import { revealed } from '../../rules/campaign/binder.ts';
import { recapped } from '../../rules/campaign/voices.ts';
import { type Actor, BOT } from '../../rules/core/audience.ts';
import { dataIn, type Event } from '../../rules/core/events.ts';
import type { Store } from '../../store/store.ts';
import type { Steps } from '../../work/slices.ts';
import { knownTo, storyOf } from '../campaign-log.ts';
import { inCommits } from '../commits.ts';
import { type JournalFile, MOST_PAGES } from './extras.ts';

/** What `actor`, who plays the characters in `played`, may know of the journals. */
export function* readJournal(
  store: Store,
  tableId: string,
  actor: Actor,
  played: ReadonlySet<string>,
): Steps<JournalFile> {
  const known: { at: number; event: Event }[] = [];
  for (const entry of storyOf(store, tableId)) {
    // A file has no rooms, so what was told to a closed one stays there.
    const events = entry.events.filter(
      ({ type, audience }) =>
        [revealed.type, recapped.type].includes(type) && (audience !== 'table' || entry.room === null),
    );
    for (const event of knownTo(actor, played, { ...entry, events }).reverse()) known.push({ at: entry.at, event });
    yield;
  }
  const story: JournalFile['story'] = [];
  const shown = new Map<string, JournalFile['shown'][number]>();
  for (const { at, event } of known.reverse()) {
    const [told, page] = [dataIn(event, recapped), dataIn(event, revealed)];
    if (told) story.push({ number: told.number, text: told.text, at });
    if (page) shown.set(`${page.entry.id} ${page.entry.name} ${page.to?.id}`, { ...page, at });
    yield;
  }
  return { story: story.slice(-MOST_PAGES), shown: [...shown.values()].slice(-MOST_PAGES) };
}

/** Writes them as past actions of the bot's, which are owed no card. */
export function* writeJournal(store: Store, tableId: string, { story, shown }: JournalFile): Steps {
  const told: (Event & { at: number })[] = [
    ...story.map(({ at, ...data }) => ({ at, type: recapped.type, audience: 'table' as const, data })),
    ...shown.map(({ at, ...data }) => ({
      at,
      type: revealed.type,
      audience: data.to ? ('god' as const) : ('table' as const),
      data,
    })),
  ];
  const past = { tableId, actor: BOT.member, channel: '', continues: null, room: null, gods: null };
  yield* inCommits(store, [...told.toSorted((a, b) => a.at - b.at).entries()], ([place, { at, ...event }]) => {
    const row = {
      ...past,
      id: `${tableId}+${place}`,
      at,
      events: JSON.stringify([event]),
      revealing: false,
      owed: false,
    };
    store.journal.append(row, null);
  });
}

import { adventureOf } from '../../rules/adventure/adventure.ts';
import { type Actor, type Member, ONLOOKER } from '../../rules/core/audience.ts';
import type { Event } from '../../rules/core/events.ts';
import type { TableView } from '../../rules/core/play.ts';
import type { Prompt, State } from '../../rules/core/state.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { waitsIn } from '../../store/queries/timers.ts';
import { cardOf, type Entry, parseEntry } from '../../table/entry.ts';
import { entryAt } from '../../table/history.ts';
import { reaches, roomsFor, type Viewer } from '../../table/privacy/rooms.ts';
import { anyGame } from '../routing/declare.ts';
import type { BaseServices, Services } from '../routing/request.ts';
import { viewerOf } from '../routing/table-context.ts';
import { type Card, merge, note } from './card.ts';
import { promptCard, readMyPart } from './prompts.ts';
import type { RenderContext } from './render.ts';
import { usableByAnyone } from './usable.ts';

/** A table's row and its state, from which cards are drawn. */
export interface LoadedTable {
  row: TableRow;
  state: State;
}

export const renderContextOf = ({ store, catalog }: BaseServices, table: string): RenderContext => ({
  table,
  userOf: (member) => store.members.get(member)?.userId,
  nameOf: (member) => store.members.get(member)?.name ?? undefined,
  names: { user: (user) => store.members.nameOf(store.tables.get(table)?.guildId ?? '', user) },
  commandId: (name) => catalog.commandIds.get(name),
  handles: (name) => catalog.handlers.has(name),
});

/** The cards of those of an action's events that pass `wanted`. */
export function tellEvents(
  services: Services,
  { row, state }: LoadedTable,
  entry: Entry,
  wanted: (event: Event) => boolean,
): Card[] {
  const presenter = services.catalog.mounted(row.game);
  const ctx = { services, game: presenter.game, presenter, settings: state.settings, entry };
  return entry.events
    .filter(wanted)
    .map(({ type, data }) => services.catalog.eventCard(row.game, type).draw(data, ctx));
}

export const viewOf = (services: Services, { row, state }: LoadedTable, actor: Actor, channel: string): TableView => ({
  game: services.catalog.mounted(row.game).game,
  state,
  actor,
  channel,
  rooms: roomsFor(services.store, row, actor),
});

const asOneCard = (cards: Card[]): Card[] => (cards.length > 0 ? [merge(cards)] : []);

/** The actions shown on the same card as this one, oldest first. */
export function entriesOn({ store }: Services, card: string): Entry[] {
  const first = store.journal.get(card);
  return first ? [first, ...store.journal.continuing(card)].map(parseEntry) : [];
}

/**
 * What the channel sees of the actions on one card: their public events, then the prompts still open on it.
 * It depends only on the journal and the state, so a card can be drawn again at any time.
 */
export function publicCards(services: Services, table: LoadedTable, entries: Entry[]): Card[] {
  const last = entries.at(-1);
  if (!last) return [];
  const view = viewOf(services, table, ONLOOKER, last.channel);
  const events = entries.flatMap((entry) => tellEvents(services, table, entry, ({ audience }) => audience === 'table'));
  const open = table.state.prompts.filter(({ audience }) => audience === 'table');
  const run = adventureOf(view)?.id;
  const prompts = open
    .filter(({ card }) => card === cardOf(last))
    // An adventure's track and side buttons go below any question that its check has raised.
    .toSorted((a, b) => Number(a.id === run) - Number(b.id === run))
    .map((prompt) => promptCard(services, table.row, view, prompt));
  // An action can also come to wait for someone on an earlier card, whose redrawing would notify nobody.
  const here = open.filter(({ card, channel }) => card === cardOf(last) || channel === last.channel);
  const pings = here.length > 0 ? newlyAwaited(services, table, entries, here) : [];
  const told = events.filter(({ introduces }) => !introduces || prompts.length > 0);
  const cards = usableByAnyone(services.catalog, view, asOneCard(told), prompts);
  return [...cards, ...(pings.length > 0 ? [{ pings }] : [])];
}

/** Whoever is awaited is pinged once, by the action that first waits for them, unless they have turned that off. */
const newlyAwaited = ({ store }: Services, { row }: LoadedTable, entries: Entry[], prompts: Prompt[]): Member[] =>
  store.members.pingable(
    store
      .use(waitsIn)
      .of(row.id)
      .filter(({ card, member }) => entries.some(({ id, actor }) => id === card && actor !== member))
      .filter((wait) => prompts.some(({ id }) => id === wait.prompt))
      .map(({ member }) => member),
  );

/** The part of an action that one person may see and the channel may not. */
export function privateCards(services: Services, table: LoadedTable, entry: Entry, viewer: Viewer): Card[] {
  const isTheirs = ({ audience }: Pick<Event, 'audience'>): boolean =>
    audience !== 'table' && reaches(viewer, entry, audience);
  const view = viewOf(services, table, viewer, entry.channel);
  const prompts = table.state.prompts.filter((prompt) => prompt.card === cardOf(entry) && isTheirs(prompt));
  return [
    ...asOneCard(tellEvents(services, table, entry, isTheirs)),
    ...prompts.map((prompt) => promptCard(services, table.row, view, prompt)),
  ];
}

export const readMyPartControl = anyGame.control({
  ...readMyPart,
  whileClosed: true,
  run(ctx, { entry }) {
    const { services } = ctx.request;
    const action = entryAt(services.store, ctx.row.id, entry);
    const cards = action ? privateCards(services, ctx, action, viewerOf(ctx)) : [];
    return cards.length > 0 ? merge(cards) : note('There is nothing here for your eyes.');
  },
});

import { z } from 'zod';
import { BOT, type Member } from '../rules/core/audience.ts';
import type { Event } from '../rules/core/events.ts';
import type { Game } from '../rules/core/game.ts';
import { type Play, playOut } from '../rules/core/play.ts';
import { actorAt, promptSchema, type Shape, type State, type Table } from '../rules/core/state.ts';
import { newState } from '../rules/hosting/hosting.ts';
import type { JournalRow } from '../store/queries/journal.ts';
import type { TableRow } from '../store/queries/tables.ts';
import type { Store } from '../store/store.ts';
import type { Entry } from './entry.ts';
import { roomsFor, stampFor } from './privacy/rooms.ts';
import { type Change, formatChanges } from './state/changes.ts';
import { headOf, loadCopy } from './state/copy.ts';

export interface ActionRequest {
  /** Names the request, so that the same one acts once. */
  id: string;
  /** Nobody, when a schedule or a deadline fires. */
  member?: Member;
  /** Where the public card goes. */
  channel: string;
  /** An earlier card that this action adds to. */
  continues?: string;
}

/** A committed action. */
export interface Outcome {
  game: Game;
  row: TableRow;
  state: State;
  entry: Entry;
  /** What it set off in other rooms, which is told there as the bot's doing. */
  asides: JournalRow[];
  changes: Change[];
  /** Earlier cards that show a prompt which has since changed, moved or closed. */
  staleCards: string[];
}

/** The request has been acted on before. */
export class Repeated extends Error {}

export interface Environment {
  roll(sides: number): number;
  /** Unix milliseconds. */
  now(): number;
}

const talliesSchema = z.record(z.string(), z.number());

export const talliesOf = ({ tallies }: TableRow): Record<string, number> => talliesSchema.parse(JSON.parse(tallies));

/** The one way to change a table. It is synchronous, so actions need no locks and cannot interleave. */
export class Tables {
  readonly store: Store;
  readonly env: Environment;
  readonly #watchers: ((outcome: Outcome) => void)[] = [];

  constructor(store: Store, env: Environment) {
    this.store = store;
    this.env = env;
  }

  /** A copy to read. Changing it changes nothing. */
  read<S extends Shape>(game: Game<S>, row: TableRow): State<S> {
    return loadCopy(this.store, game, row).state;
  }

  /** Makes an empty table. Call it in one transaction with the table's first action. */
  create(
    game: Game,
    place: Pick<TableRow, 'id' | 'guildId' | 'home'>,
    table: Pick<Table, 'name' | 'host' | 'god'>,
  ): TableRow {
    const data = JSON.stringify(headOf(newState(game, table)));
    const row = this.store.tables.create({ ...place, game: game.id, data });
    this.store.tables.link(row.id, row.home);
    return row;
  }

  /** `watcher` runs inside the transaction of every action, so what it writes is kept or lost with the action. */
  watch(watcher: (outcome: Outcome) => void): void {
    this.#watchers.push(watcher);
  }

  /** Loads a fresh copy, runs the rule on it, and saves what changed together with the journal entry. */
  act<S extends Shape>(game: Game<S>, tableId: string, request: ActionRequest, rule: (play: Play<S>) => void): Outcome {
    const { store, env } = this;
    return store.transaction(() => {
      if (store.journal.get(request.id)) throw new Repeated();
      const stored = store.tables.get(tableId);
      if (!stored) throw new Error(`There is no table ${tableId}`);
      const { state, changes: changesOf } = loadCopy(store, game, stored);
      const actor = request.member === undefined ? BOT : actorAt(state.table, request.member);
      const tallies = talliesOf(stored);
      const { id, channel, continues } = request;

      const rooms = roomsFor(store, stored, actor);
      const options = { id, actor, channel, rooms, card: continues, roll: env.roll, tallies };
      const played = playOut(game, state, options, rule);

      const changes = changesOf();
      const row = this.#save(stored, changes, JSON.stringify(tallies));
      const card = continues ?? id;
      const shown = changes.flatMap(publicCardsOf);
      const isOwed = (id: string, events: Event[]): boolean =>
        shown.includes(id) || events.some(({ audience }) => audience === 'table');
      if (played.endsUndo) store.journal.endUndo(tableId);
      const entry = {
        id,
        tableId,
        at: env.now(),
        actor: actor.member,
        channel,
        continues: continues ?? null,
        events: JSON.stringify(played.events),
        revealing: played.revealing,
        owed: isOwed(card, played.events),
        ...stampFor(store, row, state.table, channel),
      };
      const undoable = changes.filter((change) => !played.burned.has(change.id));
      const appended = store.journal.append(entry, played.endsUndo ? null : formatChanges(undoable));

      const asides = played.asides.flatMap(({ card: id, channel, events }) => {
        if (events.length === 0 && !changes.some(({ after }) => after?.includes(`"${id}"`))) return [];
        const place = { id, channel, continues: null, ...stampFor(store, row, state.table, channel) };
        const told = { actor: BOT.member, events: JSON.stringify(events), owed: isOwed(id, events) };
        return store.journal.append({ ...entry, ...place, ...told }, null);
      });
      const fresh = [card, ...asides.map(({ id }) => id)];
      const staleCards = [...new Set(shown)].filter((other) => !fresh.includes(other));
      const outcome = { game, row, state, entry: { ...appended, events: played.events }, asides, changes, staleCards };
      for (const watcher of this.#watchers) watcher(outcome);
      return outcome;
    });
  }

  #save(stored: TableRow, changes: Change[], tallies: string): TableRow {
    const row = { ...stored, tallies };
    for (const { list, id, after } of changes) {
      if (list === 'tables') row.data = after ?? row.data;
      else if (after === null) this.store.lists[list].remove(row.id, id);
      else this.store.lists[list].put(row.id, id, after);
      // Drafts are outside the state, so no rule can clear them of a character who has gone.
      if (list === 'characters' && after === null) this.store.drafts.removeNaming(row.id, id);
    }
    if (row.data !== stored.data || tallies !== stored.tallies) this.store.tables.save(row.id, row.data, tallies);
    return row;
  }
}

/** The public cards that showed a changed prompt before, or show it now. */
function publicCardsOf({ list, before, after }: Change): string[] {
  if (list !== 'prompts') return [];
  const versions = [before, after].flatMap((json) => (json === null ? [] : [promptSchema.parse(JSON.parse(json))]));
  return versions.filter(({ audience }) => audience === 'table').map(({ card }) => card);
}

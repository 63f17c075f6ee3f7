import assert from 'node:assert/strict';
import { InteractionResponseType } from 'discord.js';
import type { Exchange } from '../../src/practice/discord/exchange.ts';
import type { LocalDiscord } from '../../src/practice/discord/local.ts';
import type { TableRow } from '../../src/store/queries/tables.ts';
import type { Store } from '../../src/store/store.ts';
import { type Entry, parseEntry } from '../../src/table/entry.ts';
import { type Change, parseChanges } from '../../src/table/state/changes.ts';
import { StoredRows } from '../../src/table/undo/rows.ts';
import { textOf } from './crowd/answers.ts';

const requestOf = ({ id }: Exchange) => BigInt(id).toString(36);

/** After these, a press's original is still the card that was pressed, and no reply. */
const LEAVE_THE_CARD: unknown[] = [InteractionResponseType.DeferredMessageUpdate, InteractionResponseType.Modal];

/** What Discord was told about some actions, to hold the database against. */
export class Ledger {
  readonly #exchanges = new Map<string, Exchange>();
  /** The nonces of the cards posted to channels. */
  readonly #posted = new Set<string>();
  /** The actions whose pressed card was edited after they were sent. */
  readonly #redrawn = new Set<string>();
  /** The last action checked at each table, and its rows as the journal says that they should be. */
  readonly #tables = new Map<string, { seq: number; rows: Map<string, Change> }>();
  /** The actions that had public events, with their types. */
  readonly #public = new Map<string, string[]>();
  /** Those that added to an earlier card. */
  readonly #added = new Set<string>();
  readonly #kept = new Set<string>();

  constructor(discord: LocalDiscord) {
    discord.intercept = ({ method, path, body }) => {
      if (method === 'POST' && path.startsWith('/channels')) this.#posted.add((body as { nonce: string }).nonce);
      if (method === 'PATCH') {
        for (const [id, { act }] of this.#exchanges) if (path.endsWith(`/${act.source?.id}`)) this.#redrawn.add(id);
      }
      return undefined;
    };
  }

  /** Only for requests that show the channel nothing unless they act. */
  sent(exchange: Exchange) {
    this.#exchanges.set(requestOf(exchange), exchange);
    return exchange;
  }

  /** Every acknowledged action is in the journal, and the tables are exactly what the journal says. */
  checkKept(store: Store, guilds: string[]) {
    for (const row of guilds.flatMap((guild) => store.tables.allIn(guild))) this.#checkWhole(store, row);
    for (const id of this.#acknowledged)
      if (!this.#kept.has(id)) assert.fail(`${id} was acknowledged, and is lost: ${this.#describe(id)}`);
  }

  checkDelivered() {
    for (const [id, types] of this.#public) {
      const added = this.#added.has(id) && this.#redrawn.has(id);
      if (!(this.#replied(id) || this.#posted.has(id) || added))
        assert.fail(`${id}'s card, of ${types.join(', ')}, never arrived: ${this.#describe(id)}`);
    }
  }

  get figures() {
    const acknowledged = this.#acknowledged.length;
    return {
      sent: this.#exchanges.size,
      kept: this.#kept.size,
      acknowledged,
      cards: this.#public.size,
      late: [...this.#public.keys()].filter((id) => this.#exchanges.has(id) && !this.#exchanges.get(id)?.response)
        .length,
      doubled: [...this.#public.keys()].filter((id) => this.#replied(id) && this.#posted.has(id)).length,
    };
  }

  #describe(id: string) {
    const exchange = this.#exchanges.get(id);
    return JSON.stringify([exchange?.act.data, exchange?.response, exchange && textOf(exchange)]);
  }

  #replied(id: string) {
    const { original, response } = this.#exchanges.get(id) ?? {};
    return Boolean(original && !original.onlyFor && !LEAVE_THE_CARD.includes(response));
  }

  /** Shown to the channel, or answered privately with a receipt. God's setting a minimum is never refused. */
  get #acknowledged() {
    return [...this.#exchanges].flatMap(([id, { original, response, act }]) => {
      const receipt =
        response === InteractionResponseType.DeferredMessageUpdate ||
        original?.embeds[0]?.description?.startsWith('Done') ||
        (original && act.command === 'god difficulty');
      return receipt || this.#replied(id) || this.#posted.has(id) ? id : [];
    });
  }

  #checkWhole(store: Store, row: TableRow) {
    const known = this.#tables.get(row.id) ?? { seq: 0, rows: new Map<string, Change>() };
    this.#tables.set(row.id, known);
    const entries = store.journal.latest(row.id, 1000).filter(({ seq }) => seq > known.seq);
    for (const entry of entries.toReversed().map(parseEntry)) this.#follow(entry, known);
    const stored = new StoredRows(store, row);
    for (const change of known.rows.values()) {
      const actual = stored.get(change);
      // A spent secret is deleted with no record, so that undo cannot bring it back.
      if (actual === null && ['secrets', 'prompts'].includes(change.list)) continue;
      assert.equal(actual, change.after, `${change.list} ${change.id} is not what the journal says`);
    }
  }

  #follow(
    { id, seq, continues, events, changes }: Entry & { changes: string | null },
    known: { seq: number; rows: Map<string, Change> },
  ) {
    known.seq = seq;
    this.#kept.add(id);
    if (continues) this.#added.add(id);
    const told = events.flatMap(({ type, audience }) => (audience === 'table' ? type : []));
    if (told.length > 0) this.#public.set(id, told);
    // An action that can no longer be undone has forgotten what it changed.
    if (changes === null) known.rows.clear();
    for (const change of parseChanges(changes ?? '')) {
      const key = `${change.list} ${change.id}`;
      const earlier = known.rows.get(key);
      if (earlier) assert.equal(change.before, earlier.after, `${key} changed with no action, before ${id}`);
      known.rows.set(key, change);
    }
  }
}

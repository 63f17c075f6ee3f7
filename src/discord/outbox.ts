import { setTimeout as sleep } from 'node:timers/promises';
import { isStorageError } from '../store/faults.ts';
import { cardOf, type Entry } from '../table/entry.ts';
import type { Outcome } from '../table/tables.ts';
import { HOUR_MS } from '../table/timing.ts';
import { isOurFault, permanentReason, wasAnswered } from './failures.ts';
import type { Lanes } from './lanes.ts';
import { type Message, render } from './render.ts';
import { entriesOn, publicCards, settingFor } from './telling.ts';
import type { Services } from './visit.ts';
import type { Channels } from './wire.ts';

type Owed = Pick<Entry, 'id' | 'continues' | 'tableId' | 'channel' | 'at'>;

/** Deliveries are noted in batches, since each write waits for the disk. A crash in between repeats a card at worst. */
const NOTE_EVERY_MS = 25;
const NOTE_AGAIN_MS = 5000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;
const GIVE_UP_AFTER_MS = 7 * 24 * HOUR_MS;

/** Gets each committed public card to its channel, at least once and in order, and keeps its buttons current. */
export class Outbox {
  readonly lanes: Lanes;
  /** Told when a channel will not take a table's cards. */
  onBlocked: (entry: Owed, reason: string) => void = () => {};
  readonly #services: Services;
  readonly #channels: Channels;
  readonly #stopping = new AbortController();
  /** Direct replies on their way, by card. */
  readonly #replying = new Map<string, Promise<void>>();
  /** Deliveries not yet noted in the journal, with the message's id where it is known. */
  readonly #delivered = new Map<string, string | null>();
  /** The time that the bot spent switched off does not count against a card. */
  readonly #startedAt: number;
  #noting: NodeJS.Timeout | undefined;

  constructor(services: Services, channels: Channels, lanes: Lanes) {
    this.lanes = lanes;
    this.#services = services;
    this.#channels = channels;
    this.#startedAt = services.tables.chance.now();
  }

  /** Posts whatever an earlier run left undelivered. */
  resume(): void {
    for (const entry of this.#services.store.journal.owed()) void this.post(entry, 'paced');
  }

  /** Delivers a card as an interaction's reply, which `send` makes; if that fails, the card is posted instead. */
  async reply(entry: Entry, send: () => Promise<string | null>): Promise<void> {
    const sending = send().then(
      (message) => this.#note(entry, message),
      (error: unknown) => {
        if (wasAnswered(error)) return this.#note(entry, null);
        this.#log(error, 'A reply failed, so its card will be posted');
        void this.post(entry);
      },
    );
    this.#replying.set(cardOf(entry), sending);
    await sending;
    this.#replying.delete(cardOf(entry));
  }

  /** Resolves once the card is delivered, or with the reason that it never will be. */
  post(entry: Owed, pace?: 'paced'): Promise<string | undefined> {
    return this.lanes.run(entry.channel, async () => {
      const { signal } = this.#stopping;
      for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
        if (pace || pause > FIRST_PAUSE_MS) await this.lanes.pace();
        if (signal.aborted) break;
        try {
          const message = this.#draw(entry.tableId, cardOf(entry));
          this.#note(entry, message ? await this.#channels.post(entry.channel, message, entry.id) : null);
          return undefined;
        } catch (error) {
          this.#log(error, 'A card could not be posted');
          const tooOld = this.#services.tables.chance.now() - Math.max(entry.at, this.#startedAt) > GIVE_UP_AFTER_MS;
          const reason = permanentReason(error) ?? (tooOld ? 'Discord could not be reached for a week' : undefined);
          if (reason) return this.#giveUp(entry, reason);
        }
        await sleep(pause, undefined, { signal }).catch(() => {});
      }
      return undefined;
    });
  }

  /** Posts a card that is no use late, ahead of any that wait. Resolves with the reason if it did not arrive. */
  async postNow(channel: string, message: Message, nonce: string): Promise<string | undefined> {
    try {
      await this.#channels.post(channel, message, nonce);
      return undefined;
    } catch (error) {
      this.#log(error, 'A card could not be posted');
      return permanentReason(error) ?? 'Discord could not be reached';
    }
  }

  /** Takes dead buttons off the earlier cards that an action has overtaken. Nothing depends on it succeeding. */
  refresh({ row, staleCards }: Outcome, pace?: 'paced'): void {
    const { journal } = this.#services.store;
    for (const card of staleCards) {
      const channel = journal.get(card)?.channel;
      if (!channel) continue;
      const redraw = async (): Promise<void> => {
        await this.#replying.get(card);
        if (pace) await this.lanes.pace();
        const id = this.#stopping.signal.aborted ? undefined : this.messageOf(card);
        if (!id) return;
        const message = this.#draw(row.id, card);
        if (!message) return this.#channels.remove(channel, id);
        message.body.content = '';
        return this.#channels.edit(channel, id, message);
      };
      this.lanes.run(channel, redraw).catch((error: unknown) => this.#log(error, 'A card could not be redrawn'));
    }
  }

  /** The message that shows a card, if that is known. */
  messageOf(card: string): string | undefined {
    return this.#delivered.get(card) ?? this.#services.store.journal.get(card)?.messageId ?? undefined;
  }

  /** Lets the requests under way finish, and starts no more. What is left stays owed in the journal. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.lanes.idle();
    this.#flush();
    clearTimeout(this.#noting);
  }

  /** A card that cannot be drawn must not block its channel, so it counts as empty. */
  #draw(tableId: string, card: string): Message | undefined {
    const services = this.#services;
    try {
      const row = services.store.tables.get(tableId);
      if (!row) return undefined;
      const state = services.tables.read(services.catalog.mounted(row.game).game, row);
      const cards = publicCards(services, { row, state }, entriesOn(services, card));
      const message = render(cards, settingFor(services, tableId));
      return message.body.embeds.length > 0 ? message : undefined;
    } catch (error) {
      if (isStorageError(error)) throw error;
      services.log.error({ err: error }, 'A card could not be drawn');
      return undefined;
    }
  }

  #giveUp(entry: Owed, reason: string): string {
    this.#note(entry, null);
    try {
      this.onBlocked(entry, reason);
    } catch (error) {
      this.#services.log.error({ err: error }, 'A blocked channel could not be recorded');
    }
    return reason;
  }

  #note(entry: Owed, message: string | null): void {
    this.#delivered.set(entry.id, message);
    if (entry.continues && message) this.#delivered.set(entry.continues, message);
    this.#noting ??= setTimeout(() => this.#flush(), NOTE_EVERY_MS);
  }

  #flush(): void {
    const { store, log } = this.#services;
    clearTimeout(this.#noting);
    this.#noting = undefined;
    try {
      store.transaction(() => {
        for (const [id, message] of this.#delivered) store.journal.settle(id, message);
      });
      this.#delivered.clear();
    } catch (error) {
      log.error({ err: error }, 'Deliveries could not be noted');
      this.#noting = setTimeout(() => this.#flush(), NOTE_AGAIN_MS);
    }
  }

  #log(error: unknown, what: string): void {
    this.#services.log[isOurFault(error) ? 'error' : 'warn']({ err: error }, what);
  }
}

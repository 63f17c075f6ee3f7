import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { isStorageError } from '../../store/faults.ts';
import { scrubsIn } from '../../store/queries/scrubs.ts';
import { unsyncedIn } from '../../store/unsynced.ts';
import { cardOf, type Entry } from '../../table/entry.ts';
import type { Outcome } from '../../table/tables.ts';
import { DAY_MS } from '../../table/time/timing.ts';
import { inSlices } from '../../work/slices.ts';
import { entriesOn, publicCards, renderContextOf } from '../cards/event-cards.ts';
import { type Message, render } from '../cards/render.ts';
import { endsSession, prepareRecaps } from '../commands/tools/recap.ts';
import { requestId } from '../routing/interaction.ts';
import type { Services } from '../routing/request.ts';
import { scrubbed } from './cleanup.ts';
import { isOurFault, permanentReason, wasAnswered } from './failures.ts';
import type { Lanes } from './lanes.ts';
import { type Backlog, findOutdated } from './outdated.ts';
import type { Channels } from './wire.ts';

type Owed = Pick<Entry, 'id' | 'continues' | 'tableId' | 'channel' | 'at'>;

const NOTE_AGAIN_MS = 5000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;
/** How long a post waits to learn whom it may ping. Nobody is waiting for it as for a reply. */
const POST_PATIENCE_MS = 10_000;
const GIVE_UP_AFTER_MS = 7 * DAY_MS;

/** Gets each committed public card to its channel, at least once and in order, and keeps its buttons current. */
export class Outbox {
  readonly lanes: Lanes;
  /** Told when a card has been posted by itself, and not as a reply. */
  onPosted: (entry: Owed) => void = () => {};
  /** Told when a channel will not take a table's cards. */
  onBlocked: (entry: Owed, reason: string) => void = () => {};
  readonly #services: Services;
  readonly #channels: Channels;
  /** Replies and posts on their way, by card. */
  readonly #sending = new Map<string, Promise<void>>();
  /** The cards whose redrawing has yet to start. One edit serves any number of actions. */
  readonly #stale = new Set<string>();
  /** By table, what its open cards have yet to be compared against. */
  readonly #uncompared = new Map<string, Backlog>();
  /** Deliveries that the journal has yet to take, with the message's id where it is known. */
  readonly #delivered = new Map<string, string | null>();
  /** The time that the bot spent switched off does not count against a card. */
  readonly #startedAt: number;
  #noting: NodeJS.Timeout | undefined;

  constructor(services: Services, channels: Channels, lanes: Lanes) {
    this.lanes = lanes;
    this.#services = services;
    this.#channels = channels;
    this.#startedAt = services.tables.env.now();
  }

  /** Delivers whatever an earlier run left owed. */
  resume(): void {
    const replies = new Map<string, Promise<Map<string, string>>>();
    const replyTo = async ({ id, channel }: Owed): Promise<string | undefined> => {
      const known = replies.get(channel) ?? this.#repliesIn(channel);
      replies.set(channel, known);
      return (await known).get(id);
    };
    for (const entry of this.#services.store.journal.owed()) {
      void this.#inTurn(entry, async () => {
        // The run may have ended after Discord took a reply and before it said so, and a reply has no nonce.
        const shown = await (entry.continues ? this.#complete(entry) : replyTo(entry)).catch((error: unknown) =>
          this.#log(error, 'An owed card could not be looked for'),
        );
        return shown ? this.#note(entry, shown) : this.#post(entry, 'paced');
      });
    }
  }

  /** Delivers a card as an interaction's reply, which `send` makes; if that fails, the card is posted instead. */
  reply(entry: Entry, send: () => Promise<string | null>): Promise<void> {
    const sending = send().then(
      (message) => this.#note(entry, message),
      (error: unknown) => {
        if (wasAnswered(error)) return this.#note(entry, null);
        this.#log(error, 'A reply failed, so its card will be posted');
        void this.post(entry);
      },
    );
    return this.#track(entry, sending);
  }

  /** Resolves once the card is delivered, or with the reason that it never will be. */
  post(entry: Owed): Promise<string | undefined> {
    return this.#inTurn(entry, () => this.#post(entry));
  }

  /** Posts a card that is no use late, ahead of any that wait. Resolves with the reason if it did not arrive. */
  async postNow(channel: string, message: Message, nonce: string): Promise<string | undefined> {
    try {
      await this.#send(channel, message, nonce);
      return undefined;
    } catch (error) {
      this.#log(error, 'A card could not be posted');
      return permanentReason(error) ?? 'Discord could not be reached';
    }
  }

  /** Posts what an action set off in other rooms, and redraws the earlier cards that it has overtaken. */
  refresh(outcome: Outcome, pace?: 'paced'): void {
    for (const aside of outcome.asides) if (aside.owed) void this.post(aside);
    for (const card of outcome.staleCards) this.markStale(outcome.row.id, card, pace);
    this.#compare(outcome);
  }

  /** Sends the cards of an action that has no reply to carry them. */
  announce(outcome: Outcome, pace?: 'paced'): void {
    if (outcome.entry.owed) void this.post(outcome.entry);
    this.refresh(outcome, pace);
  }

  /** Resolves once no reply or post of this card is on its way. */
  async sent(card: string): Promise<void> {
    while (this.#sending.has(card)) await this.#sending.get(card);
  }

  /** The message that shows a card, if that is known. */
  messageOf(card: string): string | undefined {
    return this.#delivered.get(card) ?? this.#services.store.journal.get(card)?.messageId ?? undefined;
  }

  /** Lets the requests under way finish, and starts no more. What is left stays owed in the journal. */
  async stop(): Promise<void> {
    await this.lanes.stop();
    this.#flush();
    clearTimeout(this.#noting);
  }

  /** Redraws a card in the background, or removes its message if nothing is left of it. */
  markStale(tableId: string, card: string, pace?: 'paced'): void {
    const channel = this.#services.store.journal.get(card)?.channel;
    if (!channel || this.#stale.has(card)) return;
    this.#stale.add(card);
    this.lanes
      .run(`card ${card}`, () => this.#redraw(tableId, card, channel, pace))
      .catch((error: unknown) => this.#log(error, 'A card could not be redrawn'));
  }

  /** Looks, in the background, at the open cards that an action has not drawn. One look serves any number of actions. */
  #compare({ row, state, entry, changes, staleCards }: Outcome): void {
    const drawn = new Set([cardOf(entry), ...staleCards]);
    if (changes.length === 0 || !state.prompts.some(({ audience, card }) => audience === 'table' && !drawn.has(card)))
      return;
    const waiting = this.#uncompared.get(row.id);
    const backlog: Backlog = { changes: waiting?.changes ?? new Map(), drawn };
    for (const change of changes) {
      const key = `${change.list} ${change.id}`;
      if (!backlog.changes.has(key)) backlog.changes.set(key, change);
    }
    this.#uncompared.set(row.id, backlog);
    if (waiting) return;
    const look = (): Promise<void> => {
      const latest = this.#uncompared.get(row.id) ?? backlog;
      this.#uncompared.delete(row.id);
      return inSlices(findOutdated(this.#services, row.id, latest, (card) => this.markStale(row.id, card, 'paced')));
    };
    this.lanes
      .run(`table ${row.id}`, look)
      .catch((error: unknown) => this.#log(error, 'Open cards could not be compared'));
  }

  #inTurn<T>(entry: Owed, job: () => Promise<T>): Promise<T> {
    return this.#track(entry, this.lanes.run(entry.channel, job));
  }

  #track<T>(entry: Owed, sending: Promise<T>): Promise<T> {
    const card = cardOf(entry);
    const all = Promise.allSettled([this.#sending.get(card), sending]).then(() => {
      if (this.#sending.get(card) === all) this.#sending.delete(card);
    });
    this.#sending.set(card, all);
    return sending;
  }

  async #post(entry: Owed, pace?: 'paced'): Promise<string | undefined> {
    const signal = this.lanes.stopping;
    for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      if (pace || pause > FIRST_PAUSE_MS) await this.lanes.pace();
      if (signal.aborted) break;
      try {
        const message = await this.#draw(entry.tableId, cardOf(entry));
        const id = message ? await this.#send(entry.channel, message, entry.id, POST_PATIENCE_MS) : null;
        if (id) this.onPosted(entry);
        this.#note(entry, id);
        return undefined;
      } catch (error) {
        this.#log(error, 'A card could not be posted');
        const tooOld = this.#services.tables.env.now() - Math.max(entry.at, this.#startedAt) > GIVE_UP_AFTER_MS;
        const reason = permanentReason(error) ?? (tooOld ? 'Discord could not be reached for a week' : undefined);
        if (reason) return this.#giveUp(entry, reason);
      }
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
    return undefined;
  }

  async #send(channel: string, message: Message, nonce: string, patience?: number): Promise<string> {
    const checked = await this.#services.threads?.withoutOutsiders(channel, message, patience);
    return this.#channels.post(channel, checked ?? message, nonce);
  }

  /** The messages that a channel's latest replies are, by the id of the action that each shows. */
  async #repliesIn(channel: string): Promise<Map<string, string>> {
    if (this.lanes.stopping.aborted) return new Map();
    await this.lanes.pace();
    const replies = await this.#channels.replies(channel);
    return new Map(replies.map(({ id, interaction }) => [requestId(interaction), id]));
  }

  /** Adds an action to the card that it continues, and returns that message's id. Only a new message can ping anyone. */
  async #complete(entry: Owed): Promise<string | undefined> {
    const id = this.messageOf(cardOf(entry));
    const message = await this.#draw(entry.tableId, cardOf(entry));
    if (!id || !message || message.body.content || this.lanes.stopping.aborted) return undefined;
    await this.lanes.pace();
    await this.#channels.edit(entry.channel, id, message);
    return id;
  }

  async #redraw(tableId: string, card: string, channel: string, pace?: 'paced'): Promise<void> {
    await this.sent(card);
    this.#stale.delete(card);
    const id = this.messageOf(card);
    if (!id) return;
    await this.lanes.edit(channel, id, async () => {
      if (pace) await this.lanes.pace();
      // An earlier redrawing may have deleted it while this one waited.
      if (this.messageOf(card) !== id) return undefined;
      const message = await this.#draw(tableId, card);
      if (!message) {
        const { store } = this.#services;
        await this.#channels.remove(channel, id);
        return store.use(unsyncedIn)(() => store.journal.forgetMessage(card));
      }
      message.body.content = '';
      return this.#channels.edit(channel, id, message);
    });
  }

  /** A card that cannot be drawn must not block its channel, so it counts as empty. */
  async #draw(tableId: string, card: string): Promise<Message | undefined> {
    const services = this.#services;
    try {
      if (services.store.use(scrubsIn).at(tableId)) await inSlices(scrubbed(services, tableId));
      const row = services.store.tables.get(tableId);
      if (!row) return undefined;
      const state = services.tables.read(services.catalog.mounted(row.game).game, row);
      const entries = entriesOn(services, card);
      if (entries.some(endsSession)) await inSlices(prepareRecaps(services, { row, state }, entries));
      const cards = publicCards(services, { row, state }, entries);
      const message = render(cards, renderContextOf(services, tableId));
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
    const isFirst = this.#delivered.size === 0;
    this.#delivered.set(entry.id, message);
    if (entry.continues && message) this.#delivered.set(entry.continues, message);
    // Discord's answers come in bursts, and those of one turn of the event loop share a commit.
    if (isFirst) void this.lanes.run('deliveries', () => nextTurn().then(() => this.#flush()));
  }

  #flush(): void {
    const { store, log } = this.#services;
    clearTimeout(this.#noting);
    this.#noting = undefined;
    try {
      store.use(unsyncedIn)(() => {
        for (const [id, message] of this.#delivered) store.journal.markDelivered(id, message);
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

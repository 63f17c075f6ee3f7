import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { DiscordSnowflake } from '@sapphire/snowflake';
import { InteractionType } from 'discord-api-types/v10';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { isStorageError } from '../../store/faults.ts';
import { batchesIn } from '../../table/batches.ts';
import { Repeated } from '../../table/tables.ts';
import { Queue } from '../../work/queue.ts';
import { standAside } from '../../work/resting.ts';
import { type Card, note } from '../cards/card.ts';
import { renderContextOf } from '../cards/event-cards.ts';
import { render } from '../cards/render.ts';
import { refusalCard, withAnswers } from '../commands/refusals.ts';
import { deliver, messageFor, showRequest } from '../delivery/deliver.ts';
import { isOurFault } from '../delivery/failures.ts';
import { Lanes } from '../delivery/lanes.ts';
import type { Outbox } from '../delivery/outbox.ts';
import { Responder, Unsent } from '../delivery/wire.ts';
import { callOf, type Interaction, requestOf } from './interaction.ts';
import { Presses, pressOf } from './presses.ts';
import type { Reply } from './reply.ts';
import type { RequestContext, Services } from './request.ts';
import { NOT_SAVED } from './table-context.ts';
import { PACE, type Pace, Throttle } from './throttle.ts';

/** Discord waits three seconds for a first response. */
const LOOKS_LATE_MS = 2500;
const MOST_SEEN = 2000;

/** In a private thread, where nothing else is known to keep the bot from posting. */
const mayBeShutOut = ({ services, inGuild, guild, parent, sharedWith, lacking }: RequestContext): boolean =>
  inGuild && parent !== undefined && !sharedWith && !lacking.includes('View Channel') && !services.inviteFor?.(guild);

export interface RouterOptions {
  pace?: Pace;
  /** Milliseconds that never run backwards, by which a double press is told from two. */
  stopwatch?(): number;
  /** How long a handler that waits for something may take before its answer is deferred. */
  deferAfterMs?: number;
}

/** Takes each interaction to its handler, and sees that it gets an answer whatever happens. */
export class Router {
  readonly #services: Services;
  readonly #rest: REST;
  readonly #outbox: Outbox;
  readonly #throttle: Throttle;
  /** Every keystroke asks for suggestions, so they are counted apart and typing never uses up someone's commands. */
  readonly #typing: Throttle;
  readonly #presses: Presses;
  readonly #deferAfterMs: number;
  readonly #queue = new Queue();
  readonly #people = new Lanes();
  /** The latest interactions, to drop a repeat without troubling Discord. The journal is what makes actions happen once. */
  readonly #seen = new Set<string>();
  /** How far this machine's clock seems to run ahead of Discord's. */
  #skew = 0;

  constructor(services: Services, rest: REST, outbox: Outbox, options: RouterOptions = {}) {
    const { pace = PACE, stopwatch = () => performance.now(), deferAfterMs = 1200 } = options;
    this.#deferAfterMs = deferAfterMs;
    this.#services = services;
    this.#rest = rest;
    this.#outbox = outbox;
    this.#throttle = new Throttle(pace);
    this.#typing = new Throttle(pace);
    this.#presses = new Presses(stopwatch);
  }

  /** Never rejects. */
  async route(interaction: Interaction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    const [oldest = ''] = this.#seen.add(interaction.id);
    if (this.#seen.size > MOST_SEEN) this.#seen.delete(oldest);
    const responder = new Responder(this.#rest, interaction);
    try {
      const request = this.#requestOf(interaction);
      if (typeof request === 'string') return await this.#turnAway(interaction, responder, request);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await responder.suggest(this.#suggestions(request, interaction));
        return;
      }
      if (this.#looksLate(interaction)) await this.#proveInTime(interaction, responder);
      const reply = await this.#answer(request, interaction, responder);
      // Nothing can follow a form.
      if (reply?.kind !== 'form' && !responder.isFresh) await showRequest({ request, responder });
    } catch (error) {
      this.#log(error);
    }
  }

  /** The request, or else a sentence that says why the payload cannot be read. */
  #requestOf(interaction: Interaction): RequestContext | string {
    try {
      return requestOf(this.#services, interaction);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      this.#log(error);
      return 'Sorry: I could not read what Discord sent me, and nothing was changed. It is in my log.';
    }
  }

  /** A press that seemed late has been deferred already, and then Discord waits for a message. */
  #ignore(request: RequestContext, responder: Responder): Promise<void> {
    if (responder.isFresh) return responder.acknowledge();
    return responder.privately(messageFor(request, [note('I got that twice, and took it once.')]));
  }

  #turnAway({ type }: Interaction, responder: Responder, sentence: string): Promise<void> {
    if (type === InteractionType.ApplicationCommandAutocomplete) return responder.suggest([]);
    return responder.privately(render([note(sentence)], renderContextOf(this.#services, '')));
  }

  async #answer(request: RequestContext, interaction: Interaction, responder: Responder): Promise<Reply | undefined> {
    let reply: Reply | undefined;
    let leaveQueue: (() => void) | undefined;
    let endPress: ReturnType<Presses['begin']>;
    try {
      if (!this.#throttle.admits(request.user, performance.now())) {
        const { count, ms } = this.#throttle.pace;
        // Reading a form notes what was typed into it, which the refusal keeps.
        if (interaction.type === InteractionType.ModalSubmit) callOf(request, interaction);
        refuse(`That is more than ${count} commands in ${ms / 1000} seconds. Wait a moment.`);
      }
      const { handler, given } = callOf(request, interaction);
      const press = handler.repeatable ? undefined : pressOf(interaction, request.user);
      endPress = press === undefined ? undefined : this.#presses.begin(press);
      if (press && !endPress) return void (await this.#ignore(request, responder));
      if (mayBeShutOut(request)) request.shutOut = await this.#services.threads?.shutOut(request.channel);
      if (handler.slow) leaveQueue = this.#queue.enter(request.user);
      if (handler.slow && responder.isFresh) await responder.defer();
      // A handler notes its table on the request, and a failed batch has it run again from the start.
      const { table } = request;
      const run = (): Reply | Promise<Reply> => handler.run(Object.assign(request, { table }), given);
      if (handler.slow) reply = await this.#alone(request, () => this.#queue.inTurn(run));
      else if (handler.alone) reply = await this.#patiently(this.#alone(request, run), responder);
      else reply = await this.#inTurn(request, interaction, responder, run);
      await deliver({ request, responder, outbox: this.#outbox, sealed: handler.sealed ?? false }, reply);
    } catch (error) {
      if (error instanceof Repeated) return undefined;
      if (error instanceof Unsent && !isOurFault(error)) throw error;
      const saved = reply ? reply.kind === 'acted' || reply.kind === 'delegated' : this.#salvage(request);
      const card = this.#explain(request, error, saved);
      await responder.privately(messageFor(request, [saved ? card : withAnswers(request, card)]));
    } finally {
      // Opening a form does nothing yet, and one that was closed by mistake has to open again.
      endPress?.(reply !== undefined && reply.kind !== 'form');
      leaveQueue?.();
    }
    return reply;
  }

  /** One person's asynchronous requests run one at a time with a rest between, so that sending many holds up nobody else. */
  #alone({ user }: RequestContext, run: () => Reply | Promise<Reply>): Promise<Reply> {
    const reply = this.#people.run(user, () => breathe().then(run));
    void this.#people.run(user, standAside);
    return reply;
  }

  /** The deadline can pass while a request waits for its batch, so it is looked at again when its turn comes. */
  async #inTurn(
    { services, guild }: RequestContext,
    interaction: Interaction,
    responder: Responder,
    run: () => Reply | Promise<Reply>,
  ): Promise<Reply> {
    const batches = services.store.use(batchesIn);
    const reply = await batches.run(guild, () =>
      responder.isFresh && this.#looksLate(interaction) ? undefined : run(),
    );
    if (reply) return reply;
    // Discord rejects this if it is too late. The wait was ours, so it says nothing about the clock.
    await responder.defer();
    return batches.run(guild, run);
  }

  /** A handler can fail after its action is committed, as when the disk fills between two writes. Says whether it did. */
  #salvage({ id }: RequestContext): boolean {
    try {
      const entry = this.#services.store.journal.get(id);
      if (entry?.owed) void this.#outbox.post(entry);
      return entry !== undefined;
    } catch (error) {
      this.#log(error);
      return false;
    }
  }

  #explain(request: RequestContext, error: unknown, saved: boolean): Card {
    if (error instanceof Refusal) return refusalCard(request, error);
    this.#log(error);
    if (saved) return note('Sorry: that was saved, but I failed to show it. /history has it.');
    if (isStorageError(error)) return note(NOT_SAVED);
    return note('Sorry: I tripped over a bug of my own, and nothing was changed. It is in my log.');
  }

  #suggestions(request: RequestContext, interaction: Interaction): { name: string; value: string }[] {
    if (!this.#typing.admits(request.user, performance.now())) return [];
    try {
      const { handler, given, focused = '' } = callOf(request, interaction);
      return handler.suggest(request, given, focused);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#log(error);
      return [];
    }
  }

  /** A deferral fixes the reply's visibility, so it is made only when the handler really is slow. */
  async #patiently(running: Promise<Reply>, responder: Responder): Promise<Reply> {
    const early = await Promise.race([running, sleep(this.#deferAfterMs, undefined, { ref: false })]);
    if (early) return early;
    // The handler may yet commit, and then its card has to be delivered even if this fails.
    if (responder.isFresh) await responder.defer().catch((error: unknown) => this.#log(error));
    return running;
  }

  #looksLate({ id }: Interaction): boolean {
    const age = Date.now() - DiscordSnowflake.timestampFrom(id);
    this.#skew = Math.min(this.#skew, age);
    return age - this.#skew > LOOKS_LATE_MS;
  }

  /**
   * Someone whose command timed out will type it again, so it must not be acted on. Our clock may be wrong, though,
   * so Discord is asked: it rejects the deferral of a late interaction, and accepting one shows how far off we are.
   */
  async #proveInTime({ id }: Interaction, responder: Responder): Promise<void> {
    await responder.defer();
    this.#skew = Date.now() - DiscordSnowflake.timestampFrom(id);
  }

  #log(error: unknown): void {
    const { log } = this.#services;
    if (error instanceof Unsent && !isOurFault(error)) log.warn({ err: error }, 'Discord did not take an answer');
    else log.error({ err: error }, 'An interaction failed');
  }
}

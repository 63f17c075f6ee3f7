import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { ChannelType, GatewayDispatchEvents as Dispatch, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Message } from '../cards/render.ts';
import type { Connection } from '../gateway/connection.ts';
import { hasCode } from './failures.ts';

const REMEMBERED_MS = 60_000;
/** The answer to an interaction has to fit in what is left of three seconds. */
const PATIENCE_MS = 800;
const MOST_CHANNELS = 10_000;
const NOT_PINGED = '-# Anyone who is not in this private thread has not been pinged. Mention them to let them in.';

const channelSchema = z.object({ type: z.number() });

/** Who is in a private thread. Neither an interaction nor the gateway says, so Discord has to be asked. */
export class PrivateThreads {
  readonly #rest: REST;
  /** Refusals are remembered too, since Discord bans a bot that earns too many. */
  readonly #isOutside = new Map<string, Promise<boolean>>();
  /** Which of the channels lately used are private threads, so that a ping anywhere else costs no request. */
  readonly #isPrivate = new Map<string, boolean>();

  constructor(connection: Connection) {
    this.#rest = connection.rest;
    connection.onEvent(({ t: type, d: data }) => {
      if (type === Dispatch.ThreadCreate || type === Dispatch.ThreadMembersUpdate) this.#isOutside.delete(data.id);
      if (type === Dispatch.InteractionCreate && data.channel) this.#note(data.channel.id, data.channel.type);
    });
  }

  /** Whether the bot is not in the thread, from which commands reach it even so. False too if Discord does not say in time. */
  shutOut(thread: string): Promise<boolean> {
    const known = this.#isOutside.get(thread) ?? this.#ask(thread);
    return Promise.race([known, sleep(PATIENCE_MS, false, { ref: false })]);
  }

  /**
   * The message without its pings of anyone who is not in this private thread, since a ping would let them in.
   * Someone about whom Discord does not say in time is not pinged either.
   */
  async withoutOutsiders(channel: string, message: Message, patience = PATIENCE_MS): Promise<Message> {
    const called = message.body.allowed_mentions.users ?? [];
    if (called.length === 0 || this.#isPrivate.get(channel) === false) return message;
    const late = sleep(patience, [], { ref: false });
    const users = await Promise.race([this.#insiders(channel, called).catch(() => []), late]);
    if (users.length === called.length) return message;
    const pings = users.map((user) => `<@${user}>`).join(' ');
    const content = this.#isPrivate.get(channel) ? `${pings}\n${NOT_PINGED}`.trim() : pings;
    return { ...message, body: { ...message.body, content, allowed_mentions: { parse: [], users } } };
  }

  async #insiders(channel: string, users: string[]): Promise<string[]> {
    if (!this.#isPrivate.has(channel))
      this.#note(channel, channelSchema.parse(await this.#rest.get(Routes.channel(channel))).type);
    if (!this.#isPrivate.get(channel)) return users;
    // Listing a thread's members takes a privileged intent. Asking after one does not, and a 404 means no.
    const answers = await Promise.allSettled(users.map((user) => this.#rest.get(Routes.threadMembers(channel, user))));
    return users.filter((_, place) => answers[place]?.status === 'fulfilled');
  }

  #note(channel: string, type: number): void {
    if (this.#isPrivate.has(channel)) return;
    const [oldest = ''] = this.#isPrivate.set(channel, type === ChannelType.PrivateThread).keys();
    if (this.#isPrivate.size > MOST_CHANNELS) this.#isPrivate.delete(oldest);
  }

  #ask(thread: string): Promise<boolean> {
    const answer = this.#rest.get(Routes.channel(thread)).then(
      () => false,
      (error: unknown) => hasCode(error, RESTJSONErrorCodes.MissingAccess),
    );
    this.#isOutside.set(thread, answer);
    setTimeout(() => this.#isOutside.delete(thread), REMEMBERED_MS).unref();
    return answer;
  }
}

import { randomUUID } from 'node:crypto';
import {
  ChannelType,
  RESTJSONErrorCodes as Codes,
  InteractionContextType as Context,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Response,
} from 'discord.js';
import { z } from 'zod';
import { type Choice, choicesFit, choicesSchema, type Option } from './command-schema.ts';
import type { LocalDiscord } from './local.ts';
import { bodySchema, type Modal, modalSchema } from './message-schema.ts';
import { type Draft, FILE_LIMIT, isBlank, isEphemeral, type Message, messageJson, type Upload } from './messages.ts';
import {
  botBits,
  type Channel,
  channelJson,
  hasCommands,
  memberJson,
  snowflake,
  type User,
  userJson,
} from './places.ts';
import { malformed, reject } from './rejection.ts';

export const FIRST_RESPONSE_MS = 3000;
export const TOKEN_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Response.ChannelMessageWithSource), data: bodySchema }),
  z.strictObject({ type: z.literal(Response.UpdateMessage), data: bodySchema }),
  z.strictObject({
    type: z.literal(Response.DeferredChannelMessageWithSource),
    data: z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).optional() }).optional(),
  }),
  z.strictObject({ type: z.literal(Response.DeferredMessageUpdate) }),
  z.strictObject({ type: z.literal(Response.Modal), data: modalSchema }),
  z.strictObject({
    type: z.literal(Response.ApplicationCommandAutocompleteResult),
    data: z.strictObject({ choices: choicesSchema }),
  }),
]);

/** What a person did. */
export interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  /** The message whose control was used, or whose control opened the modal. */
  source?: Message;
  command?: string;
  options?: string;
  focused?: Option;
  /** Who chose what in which of the source's menus. */
  choice?: string;
}

export const contextOf = ({ guild, type }: Channel): Context =>
  guild ? Context.Guild : type === ChannelType.DM ? Context.BotDM : Context.PrivateChannel;

/** One interaction, and what the bot has answered. */
export class Exchange {
  readonly id: string;
  readonly token = randomUUID();
  readonly act: Act;
  readonly at: number;
  /** Resolves with the first response. */
  readonly answered: Promise<void>;
  response?: Response;
  /** The reply, or else the message whose control was used. */
  original?: Message;
  /** Whether the first response gave that message something new to show. */
  redrew = false;
  readonly followUps: Message[] = [];
  modal?: Modal;
  choices?: Choice[];
  readonly #discord: LocalDiscord;
  #onAnswer = (): void => {};

  constructor(discord: LocalDiscord, act: Act) {
    this.#discord = discord;
    this.act = act;
    this.id = snowflake(Date.now() - discord.lag);
    this.at = discord.now() - discord.lag;
    this.answered = new Promise((resolve) => {
      this.#onAnswer = resolve;
    });
  }

  get age(): number {
    return this.#discord.now() - this.at;
  }

  /** Discord may deliver an interaction more than once, and so may this. */
  deliver(): void {
    const { type, user, channel, data, source } = this.act;
    const { guild } = channel;
    const { bot, gateway } = this.#discord;
    const payload = {
      id: this.id,
      application_id: bot.id,
      token: this.token,
      version: 1,
      type,
      data,
      channel: channelJson(channel),
      channel_id: channel.id,
      message: source && messageJson(source, bot),
      ...(guild ? { guild_id: guild.id, member: memberJson(guild, user, channel) } : { user: userJson(user) }),
      context: contextOf(channel),
      authorizing_integration_owners: guild && hasCommands(guild) ? { 0: guild.id } : { 1: user.id },
      app_permissions: botBits(channel),
      attachment_size_limit: FILE_LIMIT,
      locale: 'en-US',
      entitlements: [],
    };
    for (const field of this.#discord.omitted)
      for (const holder of [payload, data]) Reflect.deleteProperty(holder, field);
    gateway.dispatch('INTERACTION_CREATE', payload, guild);
  }

  respond(body: unknown, files: Upload[]): void {
    if (this.response) reject(400, Codes.InteractionHasAlreadyBeenAcknowledged, 'Already acknowledged');
    if (this.age > FIRST_RESPONSE_MS) reject(404, Codes.UnknownInteraction, 'Unknown interaction');
    const callback = this.#discord.read(callbackSchema, body);
    const { source, focused, choice } = this.act;
    if (!this.#allows(callback.type)) malformed(`${Response[callback.type]} cannot answer this interaction`);
    if (source && choice) source.choices = [...(source.choices ?? []), choice];
    switch (callback.type) {
      case Response.ChannelMessageWithSource:
        this.original = this.#create({ body: callback.data, files });
        break;
      case Response.DeferredChannelMessageWithSource:
        this.original = this.#create({ body: callback.data ?? {}, files: [] }, true);
        break;
      case Response.UpdateMessage:
        this.redrew = !isBlank(callback.data);
        this.original = source && this.#discord.messages.edit(source, { body: callback.data, files });
        break;
      case Response.DeferredMessageUpdate:
        this.original = source;
        break;
      case Response.Modal:
        this.modal = callback.data;
        this.original = source;
        break;
      default:
        if (focused && !choicesFit(focused.type, callback.data.choices)) malformed('a choice is of the wrong type');
        this.choices = callback.data.choices;
    }
    this.response = callback.type;
    this.#onAnswer();
  }

  followUp(draft: Draft): Message {
    this.#requireLive();
    // Straight after a deferral, a follow-up fills the placeholder, whose visibility is already fixed.
    if (this.original?.loading) return this.#discord.messages.edit(this.original, draft);
    const { guild } = this.act.channel;
    if (!(guild && hasCommands(guild)) && this.followUps.length >= USER_INSTALL_FOLLOW_UPS)
      reject(400, Codes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, 'Too many follow-ups');
    const message = this.#create(draft);
    this.followUps.push(message);
    return message;
  }

  /** A message that this interaction's token may edit or delete. */
  message(id: string): Message {
    this.#requireLive();
    const message = id === '@original' ? this.original : [this.original, ...this.followUps].find((m) => m?.id === id);
    return message && !message.deleted ? message : reject(404, Codes.UnknownMessage, 'Unknown Message');
  }

  #allows(response: Response): boolean {
    const { type, source } = this.act;
    const wantsChoices = type === InteractionType.ApplicationCommandAutocomplete;
    if (wantsChoices !== (response === Response.ApplicationCommandAutocompleteResult)) return false;
    if (response === Response.Modal) return type !== InteractionType.ModalSubmit;
    return source !== undefined || ![Response.UpdateMessage, Response.DeferredMessageUpdate].includes(response);
  }

  #requireLive(): void {
    if (!this.response) reject(404, Codes.UnknownWebhook, 'Unknown Webhook');
    if (this.age > TOKEN_MS) reject(401, Codes.InvalidWebhookToken, 'Invalid Webhook Token');
  }

  #create(draft: Draft, loading = false): Message {
    const { user, channel, command, options } = this.act;
    const onlyFor = isEphemeral(draft.body) ? user : undefined;
    const cause = { id: this.id, user, command, options };
    return this.#discord.messages.create(channel, draft, { onlyFor, loading, cause });
  }
}

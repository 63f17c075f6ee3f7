import { ChannelType, RESTJSONErrorCodes as Codes, type PermissionsString, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { commandsSchema, isEntryPoint, isPostCommand, postCommandsSchema } from './command-schema.ts';
import type { Exchange } from './exchange.ts';
import type { Request } from './http.ts';
import type { LocalDiscord } from './local.ts';
import { bodySchema } from './message-schema.ts';
import { type Draft, isEphemeral, type Message, messageJson } from './messages.ts';
import {
  admits,
  botMay,
  type Channel,
  channelJson,
  INVITED_BITS,
  isGone,
  memberJson,
  overwritesJson,
  requirePermissions,
  requireUnarchived,
  rolesJson,
  snowflake,
  userJson,
} from './places.ts';
import { Absence, malformed, Rejection, reject } from './rejection.ts';

const ENTRY_POINT_REMOVED = 50240;
const NONCE_MS = 3 * 60_000;
/** A channel's messages that are over an hour old take three edits in six seconds. */
const OLD_EDITS = { age: 3_600_000, count: 3, ms: 6000 };

const installSchema = z.strictObject({
  scopes: z.array(z.enum(['applications.commands', 'bot'])),
  permissions: z.string().regex(/^\d+$/),
});
const portalSchema = z.strictObject({
  integration_types_config: z.partialRecord(
    z.enum(['0', '1']),
    z.strictObject({ oauth2_install_params: installSchema.optional() }),
  ),
});

/** Returns the JSON or the bytes to answer with, or nothing for a 204. Each `*` of its route is one more argument. */
type Handler = (request: Request, ...ids: string[]) => unknown;

export function routesOf(discord: LocalDiscord): Record<string, Handler> {
  const { bot, messages } = discord;
  const nonces = new Map<string, { message: Message; at: number }>();
  const oldEdits = new Map<Channel, number[]>();

  const draftOf = ({ body, files }: Request): Draft => ({ body: discord.read(bodySchema, body), files });
  const shown = (message: Message): object => messageJson(message, bot);
  const registered = (): object[] => [
    ...discord.commands,
    ...discord.postCommands,
    ...(discord.entryPoint ? [discord.entryPoint] : []),
  ];
  const application: Handler = () => ({ id: bot.id, name: bot.name, flags: 0, bot: userJson(bot), ...discord.portal });

  function channelAt(id: string, ...needed: PermissionsString[]): Channel {
    const channel = discord.channels.get(id);
    if (!channel || isGone(channel)) reject(404, Codes.UnknownChannel, 'Unknown Channel');
    if (!admits(channel, bot)) reject(403, Codes.MissingAccess, 'Missing Access');
    requirePermissions(channel, needed);
    return channel;
  }

  function messageAt(channel: Channel, id: string): Message {
    const message = messages.get(id);
    return message?.channel === channel && !message.onlyFor && !message.author
      ? message
      : reject(404, Codes.UnknownMessage, 'Unknown Message');
  }

  const webhook = (token: string): Exchange =>
    discord.exchanges.get(token) ?? reject(404, Codes.UnknownWebhook, 'Unknown Webhook');

  const post: Handler = (request, id) => {
    const draft = draftOf(request);
    const { embeds = [], nonce, enforce_nonce } = draft.body;
    const channel = channelAt(id);
    if (channel.type === ChannelType.GuildForum)
      reject(400, Codes.CannotSendMessagesInNonTextChannel, 'Cannot send messages in a non-text channel');
    requirePermissions(channel, [channel.parent ? 'SendMessagesInThreads' : 'SendMessages']);
    if (embeds.length > 0) requirePermissions(channel, ['EmbedLinks']);
    if (draft.files.length > 0) requirePermissions(channel, ['AttachFiles']);
    if (channel.locked) reject(403, Codes.ThreadLocked, 'Thread is locked');
    if (isEphemeral(draft.body)) malformed('only an answer to an interaction can be ephemeral');
    const earlier = nonce && enforce_nonce && nonces.get(nonce);
    if (earlier && discord.now() - earlier.at < NONCE_MS) return shown(earlier.message);
    channel.archived = false;
    const message = messages.create(channel, draft);
    if (nonce && !discord.bare) nonces.set(nonce, { message, at: discord.now() });
    return shown(message);
  };

  /** This goes by the real time, as ids and a bot's waits do. */
  function edit(message: Message, request: Request): object {
    const now = Date.now();
    if (now - SnowflakeUtil.timestampFrom(message.id) > OLD_EDITS.age) {
      const recent = oldEdits.get(message.channel)?.filter((at) => now - at <= OLD_EDITS.ms) ?? [];
      if (recent.length >= OLD_EDITS.count) {
        const code = Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
        const retryAfter = (Math.min(...recent) + OLD_EDITS.ms + 1 - now) / 1000;
        throw Object.assign(new Rejection(429, code, 'Too many edits of old messages'), { retryAfter });
      }
      oldEdits.set(message.channel, [...recent, now]);
    }
    return shown(messages.edit(message, draftOf(request)));
  }

  const history: Handler = ({ query }, id) => {
    const channel = channelAt(id);
    const readable = botMay(channel, 'ReadMessageHistory') ? messages.in(channel) : [];
    const newestFirst = readable.filter(({ onlyFor }) => !onlyFor).reverse();
    return newestFirst.slice(0, Number(query.get('limit') ?? 50)).map(shown);
  };

  /** A route that changes a posted message. A bare Discord has kept none, and takes the bot's word for it. */
  const changing =
    (change: (message: Message, request: Request) => unknown, ...needed: PermissionsString[]): Handler =>
    (request, channelId, id) => {
      if (discord.bare) return { id };
      const message = messageAt(channelAt(channelId, ...needed), id);
      requireUnarchived(message.channel);
      return change(message, request);
    };
  const pinning = (pinned: boolean): Handler =>
    changing((message) => void messages.change(message, { pinned }), 'PinMessages');

  return {
    'GET /applications/@me': application,
    'PATCH /applications/@me': (request) => {
      Object.assign(discord.portal, discord.read(portalSchema, request.body));
      return application(request);
    },
    'GET /oauth2/applications/@me': application,
    'GET /users/@me': () => userJson(bot),
    'GET /users/@me/guilds': ({ query }) =>
      [...discord.guilds.values()]
        .filter(({ id, hasBot }) => hasBot && BigInt(id) > BigInt(query.get('after') ?? 0))
        .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
        .slice(0, Number(query.get('limit') ?? 200))
        .map(({ id, name }) => ({ id, name, permissions: INVITED_BITS })),
    'GET /gateway/bot': () => ({
      url: discord.gatewayUrl,
      shards: discord.shards,
      session_start_limit: discord.gateway.logins,
    }),
    'GET /applications/*/commands': registered,
    'PUT /applications/*/commands': ({ body }, id) => {
      if (id !== bot.id) reject(404, Codes.UnknownApplication, 'Unknown Application');
      const idOf = (name: string): string =>
        [...discord.commands, ...discord.postCommands].find((old) => old.name === name)?.id ?? snowflake();
      const all = discord.read(z.array(z.unknown()), body);
      const entryPoint = all.find(isEntryPoint);
      if (discord.entryPoint && !entryPoint)
        reject(400, ENTRY_POINT_REMOVED, 'You cannot remove this app’s Entry Point command in a bulk update operation');
      const others = all.filter((command) => command !== entryPoint && !isPostCommand(command));
      discord.commands = discord
        .read(commandsSchema, others)
        .map((command) => ({ ...command, id: idOf(command.name) }));
      discord.postCommands = discord
        .read(postCommandsSchema, all.filter(isPostCommand))
        .map((command) => ({ ...command, id: idOf(command.name) }));
      discord.entryPoint = entryPoint;
      return registered();
    },

    'GET /guilds/*': (_, id) => {
      const guild = discord.guilds.get(id);
      if (!guild?.hasBot) reject(404, Codes.UnknownGuild, 'Unknown Guild');
      // Its owner is nobody who plays.
      return { id, name: guild.name, owner_id: id, roles: rolesJson(guild) };
    },
    'GET /guilds/*/members/*': (_, guildId, id) => {
      const [guild, user] = [discord.guilds.get(guildId), discord.users.get(id)];
      if (!guild?.hasBot) reject(404, Codes.UnknownGuild, 'Unknown Guild');
      return user && (user === bot || guild.members.has(id))
        ? memberJson(guild, user)
        : reject(404, Codes.UnknownMember, 'Unknown Member');
    },
    'GET /channels/*': (_, id) => ({
      ...channelJson(channelAt(id)),
      permission_overwrites: overwritesJson(channelAt(id)),
    }),
    'GET /channels/*/thread-members/*': (_, id, user) => {
      if (!channelAt(id).joined?.has(user)) throw new Absence(404, Codes.UnknownMember, 'Unknown Member');
      return { id, user_id: user, join_timestamp: new Date(SnowflakeUtil.timestampFrom(id)).toISOString(), flags: 0 };
    },
    'GET /channels/*/messages': history,
    'POST /channels/*/messages': post,
    'GET /channels/*/messages/*': (_, channel, id) => shown(messageAt(channelAt(channel, 'ReadMessageHistory'), id)),
    'PATCH /channels/*/messages/*': changing(edit),
    'DELETE /channels/*/messages/*': changing((message) => messages.delete(message)),
    'PUT /channels/*/messages/pins/*': pinning(true),
    'DELETE /channels/*/messages/pins/*': pinning(false),

    'POST /interactions/*/*/callback': ({ body, files, query }, id, token) => {
      const exchange = discord.exchanges.get(token);
      if (exchange?.id !== id) reject(404, Codes.UnknownInteraction, 'Unknown interaction');
      exchange.respond(body, files);
      if (query.get('with_response') !== 'true') return undefined;
      const { act, response, original } = exchange;
      return {
        interaction: { id, type: act.type },
        resource: discord.omitted.has('resource')
          ? undefined
          : { type: response, message: original && shown(original) },
      };
    },
    'POST /webhooks/*/*': (request, _, token) => shown(webhook(token).followUp(draftOf(request))),
    'GET /webhooks/*/*/messages/*': (_, __, token, id) => shown(webhook(token).message(id)),
    'PATCH /webhooks/*/*/messages/*': (request, _, token, id) =>
      shown(messages.edit(webhook(token).message(id), draftOf(request))),
    'DELETE /webhooks/*/*/messages/*': (_, __, token, id) => messages.delete(webhook(token).message(id)),

    'GET /ephemeral-attachments/*/*': (_, key) => discord.uploads.get(key) ?? reject(404, 0, '404: Not Found'),
  };
}

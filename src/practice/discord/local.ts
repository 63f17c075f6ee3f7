import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { ChannelType, type GatewayDispatchEvents, type PermissionsString } from 'discord.js';
import type { z } from 'zod';
import type { Command, PostCommand } from './command-schema.ts';
import { type Act, Exchange, FIRST_RESPONSE_MS, TOKEN_MS } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { listen, type Request, readRequest } from './http.ts';
import { Messages } from './messages.ts';
import { admits, type Channel, channelJson, type Guild, snowflake, type User } from './places.ts';
import { Absence, checked, Rejection, reject } from './rejection.ts';
import { routesOf } from './routes.ts';

export interface LocalOptions {
  botName?: string;
  /** The clock for deadlines and nonces. */
  now?: () => number;
  /** Checks no payload and keeps no message, so that a benchmark measures the bot. */
  bare?: boolean;
}

/** A request that Discord would have rejected, or would have taken without doing what it asks. */
export interface Fault {
  request: string;
  status: number;
  code: number;
  message: string;
}

/**
 * `reset` cuts the connection before the request is carried out, and `lose` after it.
 * `hang` never answers. A status is answered in place of carrying it out; 429 asks for a wait of `retryAfter` seconds,
 * and with a `page` the answer is a proxy's and not Discord's.
 */
export type Mishap = 'reset' | 'lose' | 'hang' | { status: number; code?: number; retryAfter?: number; page?: string };

/** What a new application's Add App button installs. */
const COMMANDS_ALONE = { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } };

/** Their addresses are their credentials. */
const TOKENLESS = /^\/(interactions|webhooks|ephemeral-attachments)\//;

/** Discord's gateway and REST API on 127.0.0.1, for one bot. */
export class LocalDiscord {
  token = `local.${randomUUID()}`;
  readonly bot: User;
  readonly now: () => number;
  readonly bare: boolean;
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages: Messages;
  readonly gateway: Gateway;
  /** By token, oldest first. */
  readonly exchanges = new Map<string, Exchange>();
  /** People's files, by the key in their address. */
  readonly uploads = new Map<string, Buffer>();
  readonly faults: Fault[] = [];
  commands: Command[] = [];
  postCommands: PostCommand[] = [];
  /** The command that Discord makes for an application with Activities on. */
  entryPoint?: object;
  /** Fields to leave out, as Discord may: any of an interaction's own, its data's `resolved`, or a callback's `resource`. */
  readonly omitted = new Set<string>();
  /** The application's settings in the Developer Portal, under the API's names. */
  portal: Record<string, unknown> = { integration_types_config: { 0: COMMANDS_ALONE, 1: COMMANDS_ALONE } };
  /** How many shards the bot is told to open. */
  shards = 1;
  /** How old an interaction is when it reaches the bot, in milliseconds. */
  lag = 0;
  /** Sees every request first. It delays one by being slow, and fails one by returning a mishap, which is no fault. */
  intercept?: (request: Request) => Mishap | undefined | Promise<Mishap | undefined>;
  // A client that reuses a connection just as the server times it out sees a reset.
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => void this.#serve(request, response));
  readonly #routes;
  #host = '';

  static async start(options: LocalOptions = {}): Promise<LocalDiscord> {
    const discord = new LocalDiscord(options);
    discord.#host = `127.0.0.1:${await listen(discord.#server)}`;
    return discord;
  }

  private constructor({ botName = 'Bot', now = Date.now, bare = false }: LocalOptions) {
    this.now = now;
    this.bare = bare;
    this.bot = Object.assign(this.addUser(botName), { bot: true });
    this.messages = new Messages(bare);
    this.messages.on('unheard', ({ id }) => {
      const message = 'An edit notifies nobody, and this one adds a ping';
      this.faults.push({ request: `the edit of ${id}`, status: 200, code: 0, message });
    });
    this.gateway = new Gateway(this, this.#server);
    this.#routes = Object.entries(routesOf(this)).map(([route, handle]) => ({
      pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
      handle,
    }));
  }

  get apiUrl(): string {
    return `http://${this.#host}/api`;
  }

  get gatewayUrl(): string {
    return `ws://${this.#host}`;
  }

  async close(): Promise<void> {
    this.gateway.drop();
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  addUser(name: string, guild?: Guild, permissions: PermissionsString[] = [], id = snowflake()): User {
    const user = { id, name };
    this.users.set(user.id, user);
    guild?.members.set(user.id, permissions);
    return user;
  }

  /** The id decides the guild's shard. */
  addGuild(name: string, { hasBot = true, id = snowflake() } = {}): Guild {
    const guild: Guild = { id, name, hasBot, members: new Map(), channels: [] };
    this.guilds.set(id, guild);
    if (hasBot) this.gateway.announce(guild);
    return guild;
  }

  /** Removes the bot from a guild, or adds it again. */
  setBotIn(guild: Guild, hasBot: boolean): void {
    guild.hasBot = hasBot;
    if (hasBot) this.gateway.announce(guild);
    else this.gateway.dispatch('GUILD_DELETE', { id: guild.id }, guild);
  }

  /** Starts or ends an outage of one guild. */
  setUnavailable(guild: Guild, unavailable: boolean): void {
    guild.unavailable = unavailable;
    if (unavailable) this.gateway.dispatch('GUILD_DELETE', { id: guild.id, unavailable }, guild);
    else this.gateway.announce(guild);
  }

  /** With a `parent` it is a thread, and with neither that nor a `guild`, a DM. */
  addChannel(name: string, { parent, guild = parent?.guild, type, id = snowflake() }: Partial<Channel> = {}): Channel {
    const usual = parent ? ChannelType.PublicThread : guild ? ChannelType.GuildText : ChannelType.DM;
    const channel: Channel = { id, name, type: type ?? usual, guild, parent, denied: new Set() };
    if (type === ChannelType.PrivateThread) channel.joined = new Set();
    this.channels.set(channel.id, channel);
    guild?.channels.push(channel);
    this.#tellOf(channel, parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE');
    return channel;
  }

  /** Adds someone to a private thread, as mentioning them there does. Only then does the bot hear of the thread. */
  join(thread: Channel, user: User): void {
    thread.joined?.add(user.id);
    if (user === this.bot) this.#tellOf(thread, 'THREAD_CREATE');
  }

  deleteChannel(channel: Channel): void {
    channel.deleted = true;
    this.#tellOf(channel, channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE');
  }

  #tellOf(channel: Channel, event: `${GatewayDispatchEvents}`): void {
    const { guild } = channel;
    if (guild?.hasBot && admits(channel, this.bot)) this.gateway.dispatch(event, channelJson(channel), guild);
  }

  /** Sends the bot an interaction, unchecked. `Client` makes the ones that a real client could. */
  interact(act: Act): Exchange {
    for (const [token, { age }] of this.exchanges) {
      if (age <= (this.bare ? FIRST_RESPONSE_MS : 2 * TOKEN_MS)) break;
      this.exchanges.delete(token);
    }
    const exchange = new Exchange(this, act);
    this.exchanges.set(exchange.token, exchange);
    exchange.deliver();
    return exchange;
  }

  read<T>(schema: z.ZodType<T>, body: unknown): T {
    return this.bare ? (body as T) : checked(schema, body);
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      if (incoming.headers.host !== this.#host || incoming.headers.origin) reject(403, 0, '403: Forbidden');
      const request = await readRequest(incoming);
      const mishap = (await this.intercept?.(request)) ?? this.#outageAt(request);
      if (mishap === 'hang') return;
      if (typeof mishap === 'object') {
        const { status, code = 0, retryAfter = 0, page } = mishap;
        if (page) return answer(response, status, Buffer.from(page));
        if (status === 429) response.setHeader('retry-after', retryAfter);
        return answer(response, status, { code, message: 'A mishap', retry_after: retryAfter });
      }
      const result = mishap === 'reset' ? undefined : this.#carryOut(request, incoming.headers.authorization);
      if (mishap) response.destroy();
      else answer(response, result === undefined ? 204 : 200, result);
    } catch (error) {
      if (incoming.errored) return;
      const { status, code, message, retryAfter } =
        error instanceof Rejection ? error : new Rejection(500, 0, String(error));
      if (!(error instanceof Absence))
        this.faults.push({ request: `${incoming.method} ${incoming.url}`, status, code, message });
      if (retryAfter) response.setHeader('retry-after', retryAfter);
      answer(response, status, { code, message, retry_after: retryAfter });
    }
  }

  #outageAt({ path }: Request): Mishap | undefined {
    const [, kind, id = ''] = path.split('/');
    return kind === 'channels' && this.channels.get(id)?.guild?.unavailable ? { status: 503 } : undefined;
  }

  #carryOut(request: Request, authorization?: string): unknown {
    if (!TOKENLESS.test(request.path) && authorization !== `Bot ${this.token}`) reject(401, 0, '401: Unauthorized');
    for (const { pattern, handle } of this.#routes) {
      const match = pattern.exec(`${request.method} ${request.path}`);
      if (match) return handle(request, ...match.slice(1));
    }
    return reject(404, 0, 'The local Discord has no such route');
  }
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  if (body === undefined || body instanceof Buffer) response.writeHead(status).end(body);
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

import type { Server } from 'node:http';
import { GatewayCloseCodes, GatewayDispatchEvents, GatewayOpcodes } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { LocalDiscord } from './local.ts';
import { channelJson, type Guild, isGone, snowflake, userJson } from './places.ts';

interface Session {
  socket: WebSocket;
  shard: [id: number, count: number];
  sequence: number;
}

const packetSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({ token: z.string(), shard: z.tuple([z.int(), z.int().min(1)]).default([0, 1]) });

const serves = ({ shard: [id, count] }: Session, guild?: Guild): boolean =>
  id === (guild ? Number((BigInt(guild.id) >> 22n) % BigInt(count)) : 0);

/** The bot's connections, one a shard. A session cannot be resumed, so events sent while it is away are lost. */
export class Gateway {
  readonly #discord: LocalDiscord;
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Set<Session>();

  constructor(discord: LocalDiscord, server: Server) {
    this.#discord = discord;
    // Only a browser sends an Origin, and no web page has any business here.
    this.#sockets = new WebSocketServer({ server, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.#sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => {
        try {
          this.#receive(socket, packetSchema.parse(JSON.parse(String(data))));
        } catch {
          socket.close(GatewayCloseCodes.DecodeError);
        }
      });
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** Sends an event to the guild's shard, or to shard 0 if it has no guild. */
  dispatch(event: `${GatewayDispatchEvents}`, data: object, guild?: Guild): void {
    for (const session of this.#sessions) if (serves(session, guild)) send(session, event, data);
  }

  announce(guild: Guild): void {
    this.dispatch(GatewayDispatchEvents.GuildCreate, this.#guildJson(guild), guild);
  }

  /** Resolves when the bot has read everything sent so far, since a pong cannot overtake it. */
  async flushed(): Promise<void> {
    const pong = ({ socket }: Session): Promise<void> =>
      new Promise((resolve) => {
        const mark = snowflake();
        const done = (): void => {
          socket.off('pong', onPong).off('close', done);
          resolve();
        };
        const onPong = (data: Buffer): void => void (String(data) === mark && done());
        socket.setMaxListeners(0).on('pong', onPong).on('close', done).ping(mark);
      });
    await Promise.all([...this.#sessions].map(pong));
  }

  /** Closes every connection with one of Discord's close codes, or without one cuts them off. */
  drop(code?: number): void {
    this.#sessions.clear();
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof packetSchema>): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    if (op === GatewayOpcodes.Resume) socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    if (op !== GatewayOpcodes.Identify) return;
    const { token, shard } = identifySchema.parse(d);
    if (token === this.#discord.token) this.#welcome({ socket, shard, sequence: 0 });
    else socket.close(GatewayCloseCodes.AuthenticationFailed);
  }

  #welcome(session: Session): void {
    const { bot, gatewayUrl } = this.#discord;
    const guilds = [...this.#discord.guilds.values()].filter((guild) => guild.hasBot && serves(session, guild));
    this.#sessions.add(session);
    session.socket.on('close', () => this.#sessions.delete(session));
    send(session, GatewayDispatchEvents.Ready, {
      v: 10,
      user: userJson(bot),
      application: { id: bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: snowflake(),
      resume_gateway_url: gatewayUrl,
      shard: session.shard,
    });
    for (const guild of guilds) send(session, GatewayDispatchEvents.GuildCreate, this.#guildJson(guild));
  }

  #guildJson(guild: Guild): object {
    const here = guild.channels.filter((channel) => !isGone(channel));
    return {
      id: guild.id,
      name: guild.name,
      unavailable: false,
      member_count: guild.members.size + 1,
      roles: [],
      members: [],
      channels: here.filter(({ parent }) => !parent).map(channelJson),
      threads: here.filter(({ parent, archived }) => parent && !archived).map(channelJson),
    };
  }
}

function send(session: Session, event: string, data: object): void {
  session.socket.send(JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++session.sequence, d: data }));
}

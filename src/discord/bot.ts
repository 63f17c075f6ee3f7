import { once } from 'node:events';
import {
  type APIInteraction,
  Client,
  DiscordAPIError,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  InteractionType,
  Options,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Tables } from '../table/tables.ts';
import { Catalog } from './catalog.ts';
import { Clockwork } from './clockwork.ts';
import { commonFeatures } from './common/index.ts';
import { Lanes } from './lanes.ts';
import type { Mounted } from './mount.ts';
import { Outbox } from './outbox.ts';
import { Panels } from './panels.ts';
import { inviteLink } from './permissions.ts';
import { registrationOf } from './registration.ts';
import { Router } from './router.ts';
import { PACE, type Pace } from './throttle.ts';
import type { Services } from './visit.ts';
import { Channels } from './wire.ts';

export interface BotOptions {
  token: string;
  /** In place of Discord's own API. */
  apiUrl?: string;
  tables: Tables;
  games: Mounted[];
  log: Logger;
  pace?: Pace;
  /** Between the requests that nobody is waiting for. */
  spacingMs?: number;
  /** Between looks at schedules, deadlines and party boards. With 0, only `tick` looks. */
  tickMs?: number;
}

export interface Bot {
  invite: string;
  services: Services;
  /** Resolves when no interaction is being answered and no card is on its way. */
  idle(): Promise<void>;
  /** Does what has fallen due. */
  tick(): Promise<void>;
  /** Finishes what is under way, then disconnects. The store stays open. */
  stop(): Promise<void>;
}

const registeredSchema = z.array(z.object({ id: z.string(), name: z.string() }));

/** The bot could not get onto Discord. The message is for whoever hosts it. */
export class LoginFault extends Error {}

/** Also proves the token, before it can use up one of the day's gateway logins. */
async function applicationOf({ rest }: Client): Promise<string> {
  try {
    return z.object({ id: z.string() }).parse(await rest.get(Routes.currentApplication())).id;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new LoginFault(
        'Discord rejected DISCORD_TOKEN: reset it on the Developer Portal’s Bot page and copy the new one.',
      );
    }
    const cause = error instanceof Error ? error.message : String(error);
    throw new LoginFault(`Discord could not be reached at ${rest.options.api} (${cause}).`);
  }
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, tables, games, log, pace = PACE, spacingMs, tickMs = 2000 } = options;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: apiUrl ? { api: apiUrl } : {},
    // Interactions are read from their payloads, so nothing about people or messages needs to be kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
  const catalog = new Catalog(commonFeatures(games), games);
  const channels = new Channels(client.rest);
  const lanes = new Lanes(spacingMs);
  const panels = new Panels(() => services, channels, lanes);
  const services: Services = {
    store: tables.store,
    tables,
    catalog,
    panels,
    log,
    apiOrigin: apiUrl && new URL(apiUrl).origin,
  };
  const outbox = new Outbox(services, channels, lanes);
  const clockwork = new Clockwork(services, outbox);
  tables.watch(({ row }) => panels.touch(row.id));
  const tick = async (): Promise<void> => void (await Promise.all([clockwork.tick(), panels.refresh()]));
  let ticking: NodeJS.Timeout | undefined;
  const router = new Router(services, client.rest, outbox, pace);
  const answering = new Set<Promise<void>>();

  // The raw event comes at once, where discord.js would hold its own back for up to 15 s while a guild is unavailable.
  const onInteraction = (interaction: APIInteraction): void => {
    if (interaction.type === InteractionType.Ping) return;
    const answer = router.route(interaction).finally(() => answering.delete(answer));
    answering.add(answer);
  };
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js failed'));

  const stop = async (): Promise<void> => {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
    clearInterval(ticking);
    await Promise.all([...answering, clockwork.stop()]);
    await outbox.stop();
    await client.destroy();
  };

  try {
    client.rest.setToken(token);
    const application = await applicationOf(client);
    // Owed cards are read before any interaction can add to them, or a new card could be posted twice.
    outbox.resume();
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    const registered = await client.rest.put(Routes.applicationCommands(application), {
      body: registrationOf(catalog),
    });
    for (const { name, id } of registeredSchema.parse(registered)) catalog.commandIds.set(name, id);
    if (tickMs > 0) ticking = setInterval(tick, tickMs);
    const idle = async (): Promise<void> => {
      while (answering.size > 0 || !outbox.lanes.isIdle) await Promise.all([...answering, outbox.lanes.idle()]);
    };
    return { invite: inviteLink(application), services, idle, tick, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

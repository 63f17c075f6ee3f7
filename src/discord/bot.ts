import { latelyPlayed } from '../store/admin/upkeep.ts';
import type { Outcome, Tables } from '../table/tables.ts';
import { commonFeatures } from './commands/index.ts';
import { cleanupOf } from './delivery/cleanup.ts';
import { Lanes } from './delivery/lanes.ts';
import { Outbox } from './delivery/outbox.ts';
import { Panels } from './delivery/panels.ts';
import { PrivateThreads } from './delivery/private-threads.ts';
import { Scheduler } from './delivery/scheduler.ts';
import { Turns } from './delivery/turns.ts';
import { Channels } from './delivery/wire.ts';
import { lacksManageGuild } from './gateway/access.ts';
import { Connection, type ConnectionOptions } from './gateway/connection.ts';
import { applicationOf, type LoginFault } from './gateway/login.ts';
import { inviteLink } from './gateway/permissions.ts';
import { Registrar } from './gateway/registrar.ts';
import { Roster } from './gateway/roster.ts';
import { Catalog } from './routing/catalog.ts';
import { Forms } from './routing/forms.ts';
import type { Mounted } from './routing/mount.ts';
import type { Services } from './routing/request.ts';
import { Router, type RouterOptions } from './routing/router.ts';

export interface BotOptions extends ConnectionOptions, RouterOptions {
  tables: Tables;
  games: Mounted[];
  /** The pause between background requests to Discord. */
  spacingMs?: number;
  /** How often schedules, deadlines and party boards are checked. With 0, only a call to `tick` checks them. */
  tickMs?: number;
}

export interface Bot {
  invite: string;
  services: Services;
  /** Whether every shard is connected. */
  isUp(): boolean;
  /** Resolves if Discord turns the bot away for good. */
  lost: Promise<LoginFault>;
  /** Resolves when no interaction is being answered and no card is on its way. */
  idle(): Promise<void>;
  /** Sends the cards of an action that no interaction asked for. */
  announce(outcome: Outcome): void;
  /** Does what has fallen due. */
  tick(): Promise<void>;
  /** Finishes what is under way, then disconnects. The store stays open. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { apiUrl, shards, tables, games, log, spacingMs, tickMs = 2000 } = options;
  const connection = new Connection(options);
  const { rest } = connection;
  const catalog = new Catalog(commonFeatures(games), games);
  const channels = new Channels(rest);
  // Background requests get half of Discord's rate limit, so that commands are never held up.
  const lanes = new Lanes(spacingMs ?? 2000 / connection.requestsPerSecond);
  const base = { store: tables.store, tables, catalog, log };
  const panels = new Panels(base, channels, lanes);
  const roster = new Roster(base, connection);
  const services: Services = {
    ...base,
    panels,
    forms: new Forms(),
    inviteFor: (guild) => roster.inviteFor(guild),
    threads: new PrivateThreads(connection),
    lacksManageGuild: (guild, user) => lacksManageGuild(rest, guild, user),
    apiOrigin: apiUrl && new URL(apiUrl).origin,
  };
  const outbox = new Outbox(services, channels, lanes);
  const scheduler = new Scheduler(services, outbox);
  const turns = new Turns(services, outbox);
  const cleanup = cleanupOf(services);
  const router = new Router(services, connection.answers, outbox, options);
  tables.watch(({ row }) => panels.touch(row.id));
  // The last run may have ended between an action and its board's update.
  for (const tableId of tables.store.use(latelyPlayed)) panels.touch(tableId);
  const answering = new Set<Promise<void>>();
  let ticking: NodeJS.Timeout | undefined;

  const stopHearing = connection.onInteraction((interaction) => {
    roster.noteUse(interaction);
    const answer = router.route(interaction).finally(() => answering.delete(answer));
    answering.add(answer);
  });

  const idle = async (): Promise<void> => {
    while (answering.size > 0 || !lanes.isIdle) await Promise.all([...answering, lanes.idle()]);
  };
  const stop = async (): Promise<void> => {
    stopHearing();
    clearInterval(ticking);
    await Promise.all([...answering, scheduler.stop(), cleanup.stop()]);
    await outbox.stop();
    await connection.close();
  };

  try {
    const application = await applicationOf(rest);
    // Owed cards are read before any interaction can add to them, or a new card could be posted twice.
    outbox.resume();
    turns.resume();
    tables.store.tables.abandonImports();
    await connection.open();
    const registrar = new Registrar(services, rest, application, shards?.ids.includes(0) ?? true);
    await registrar.tick();
    const tick = async (): Promise<void> => {
      roster.record();
      turns.tick();
      await Promise.all([roster.sweep(), registrar.tick(), scheduler.tick(), panels.refresh(), cleanup.tick()]);
    };
    if (tickMs > 0) ticking = setInterval(tick, tickMs);
    const announce = (outcome: Outcome): void => outbox.announce(outcome);
    const isUp = (): boolean => connection.isUp;
    return { invite: inviteLink(application.id), services, isUp, lost: connection.lost, idle, announce, tick, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

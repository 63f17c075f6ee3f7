import {
  ApplicationIntegrationType,
  GatewayDispatchEvents as Dispatch,
  type GatewayReadyDispatchData,
} from 'discord-api-types/v10';
import { shardOf } from '../../store/admin/shards.ts';
import { guildsIn } from '../../store/queries/guilds.ts';
import { personalIn } from '../../store/queries/personal.ts';
import { requestsIn } from '../../store/queries/requests.ts';
import { sweepStories } from '../../stories/library.ts';
import { unlinkChannel } from '../../table/channels.ts';
import { SILENCE_MS } from '../../table/requests.ts';
import { DAY_MS, HOUR_MS } from '../../table/time/timing.ts';
import { inSlices } from '../../work/slices.ts';
import { clearAway } from '../delivery/cleanup.ts';
import type { Interaction } from '../routing/interaction.ts';
import type { BaseServices } from '../routing/request.ts';
import type { Connection } from './connection.ts';
import { inviteLink } from './permissions.ts';

const KEPT_DAYS = 30;
/** Discord never says when a guild without the bot removes its commands, so only a long silence tells. */
const UNUSED_DAYS = 365;

interface DeletedChannel {
  id: string;
  guild_id?: string;
}

/** Knows which guilds have removed the bot, and erases each 30 days later unless it plays on. */
export class Roster {
  readonly #services: BaseServices;
  readonly #connection: Connection;
  /** Whether the bot is in each guild, as heard and not yet written. A full disk must not lose a guild's return. */
  readonly #news = new Map<string, boolean>();
  /** The guilds that the bot is in. One can have the commands without it, and is then never listed. */
  readonly #present = new Set<string>();
  /** Those without the bot that have used its commands since the last writing. */
  readonly #used = new Set<string>();
  #application = '';
  #shardCount = 1;
  readonly #heardFrom = new Set<number | undefined>();
  #sweptAt = -Infinity;

  constructor(services: BaseServices, connection: Connection) {
    this.#services = services;
    this.#connection = connection;
    connection.onEvent(({ t: type, d: data }, shard) => {
      if (type === Dispatch.Ready) this.#reconcile(data, shard);
      else if (type === Dispatch.GuildCreate) this.#hear(data.id, true);
      // With `unavailable` it is an outage of Discord's, and the bot is still a member.
      else if (type === Dispatch.GuildDelete && !data.unavailable) this.#hear(data.id, false);
      else if (type === Dispatch.ChannelDelete || type === Dispatch.ThreadDelete) this.#forget(data);
    });
  }

  inviteFor(guild: string): string | undefined {
    return this.#present.has(guild) ? undefined : inviteLink(this.#application);
  }

  noteUse({ guild_id: guild, authorizing_integration_owners: owners }: Interaction): void {
    if (guild && !this.#present.has(guild) && owners?.[ApplicationIntegrationType.GuildInstall]) this.#used.add(guild);
  }

  #hear(guild: string, isIn: boolean): void {
    this.#news.set(guild, isIn);
    if (isIn) this.#present.add(guild);
    else this.#present.delete(guild);
  }

  /** A table whose home has been deleted would announce its takeovers and exports to nobody. */
  #forget({ id, guild_id: guild = '' }: DeletedChannel): void {
    const { store, log } = this.#services;
    try {
      const row = store.tables.inChannel(guild, id);
      if (row) store.transaction(() => unlinkChannel(store, row, id));
    } catch (error) {
      log.error({ err: error }, 'A deleted channel could not be unlinked');
    }
  }

  /** Writes down what has been heard. Never throws. */
  record(): void {
    if (this.#news.size + this.#used.size === 0) return;
    const { store, tables, log } = this.#services;
    const guilds = store.use(guildsIn);
    const now = tables.env.now();
    try {
      store.transaction(() => {
        for (const id of this.#used) guilds.noteUse(id, now);
        for (const [id, isIn] of this.#news) {
          if (!isIn) guilds.leave(id, now);
          // Nobody could answer a request while the bot was out, and whoever asked may have been the one to remove it.
          else if (guilds.rejoin(id)) store.use(requestsIn).postpone(id, now + SILENCE_MS);
        }
      });
      this.#news.clear();
      this.#used.clear();
    } catch (error) {
      log.error({ err: error }, 'Servers’ comings and goings could not be noted');
    }
  }

  /**
   * Once an hour, erases the guilds whose time is up and whose own shard, connected now, says that they are gone, and
   * then the stories that nothing needs.
   */
  async sweep(): Promise<void> {
    const { store, tables, log } = this.#services;
    const now = tables.env.now();
    if (Math.abs(now - this.#sweptAt) < HOUR_MS || !this.#connection.isUp) return;
    this.#sweptAt = now;
    const guilds = store.use(guildsIn);
    try {
      const ago = (days: number): number => now - days * DAY_MS;
      const abandoned = (id?: string): string[] => guilds.abandoned(ago(KEPT_DAYS), ago(UNUSED_DAYS), id);
      for (const id of abandoned()) {
        const isSure = this.#connection.isUp && this.#heardFrom.has(shardOf(id, this.#shardCount));
        if (!isSure || this.#news.has(id) || this.#used.has(id) || abandoned(id).length === 0) continue;
        for (const table of store.tables.allIn(id)) store.tables.remove(table.id);
        await inSlices(clearAway(this.#services));
        // It may have come back meanwhile, and begun a new table.
        if (store.tables.allIn(id).length === 0) guilds.remove(id);
        store.use(personalIn).flush();
        log.info(`Erased server ${id}, which has been without the bot for ${KEPT_DAYS} days or more.`);
      }
      await inSlices(sweepStories(store));
    } catch (error) {
      log.error({ err: error }, 'A departed server could not be erased');
    }
  }

  /** A new session lists all of its shard's guilds, those in an outage too, and says nothing of any other shard's. */
  #reconcile({ application, guilds, shard: [, count] = [0, 1] }: GatewayReadyDispatchData, shard: number): void {
    const { store, log } = this.#services;
    const listed = new Set(guilds.map(({ id }) => id));
    this.#application = application.id;
    for (const id of this.#present) if (shardOf(id, count) === shard) this.#present.delete(id);
    for (const id of listed) this.#present.add(id);
    try {
      const own = store
        .use(guildsIn)
        .all()
        .filter(({ id }) => shardOf(id, count) === shard);
      for (const { id } of own) this.#news.set(id, listed.has(id));
      const gone = own.filter(({ id, leftAt }) => leftAt === null && !listed.has(id)).length;
      if (gone > 0)
        log.warn(`The bot is no longer in ${gone} of its servers. Their data is kept for ${KEPT_DAYS} days.`);
      this.#shardCount = count;
      this.#heardFrom.add(shard);
    } catch (error) {
      this.#heardFrom.delete(shard);
      log.error({ err: error }, 'The servers could not be compared with Discord’s list');
    }
  }
}

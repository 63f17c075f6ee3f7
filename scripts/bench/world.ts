import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDiscord } from '../../src/practice/discord/local.ts';
import { type Channel, snowflake, type User } from '../../src/practice/discord/places.ts';
import type { Game } from '../../src/rules/core/game.ts';
import type { Play } from '../../src/rules/core/play.ts';
import type { Shape } from '../../src/rules/core/state.ts';
import { openTable } from '../../src/rules/hosting/hosting.ts';
import { type Database, openDatabase } from '../../src/store/database.ts';
import { storeIn } from '../../src/store/store.ts';
import { Tables } from '../../src/table/tables.ts';

const SCRATCH = mkdtempSync(join(tmpdir(), 'demiurge-bench-'));
// A long run leaves a gigabyte here, however it ends.
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Someone who types commands, and where. */
export interface Player {
  user: User;
  channel: Channel;
}

/** A table where the bot is god, which the benchmark sets up behind the bot's back. */
export interface EventContext<S extends Shape> {
  id: string;
  guild: string;
  host: Player & { member: number };
  /** An action that is not timed, and whose card is never sent. */
  arrange(rule: (play: Play<S>) => void): void;
  newcomer(): Player & { member: number };
}

/** Ids as long as the bot's own, so that rows are of their real size. */
export const requestId = (): string => BigInt(snowflake()).toString(36);

export const playerIn = (channel: Channel): Player => ({ user: { id: snowflake(), name: 'Player' }, channel });

/** A local Discord, and a folder with Demiurge's database, to which this is a second connection. */
export class World {
  readonly discord: LocalDiscord;
  readonly folder = mkdtempSync(join(SCRATCH, 'world-'));
  readonly tables: Tables;
  readonly #db: Database = openDatabase(join(this.folder, 'demiurge.db'));

  static async open(): Promise<World> {
    // Its clock stands still, so that a slow answer is measured instead of being turned away.
    return new World(await LocalDiscord.start({ bare: true, now: () => 0 }));
  }

  private constructor(discord: LocalDiscord) {
    this.discord = discord;
    this.tables = new Tables(storeIn(this.#db), { roll: (sides) => randomInt(sides) + 1, now: Date.now });
  }

  /** The size of the database, once its write-ahead log is folded in. */
  get bytes(): number {
    const pragma = (name: string): number => Number(this.#db.$client.pragma(name, { simple: true }));
    return pragma('page_count') * pragma('page_size');
  }

  /** Takes the write lock first, since the bot may write between a read and a write of ours. */
  transaction<T>(work: () => T): T {
    return this.#db.$client.transaction(work).immediate();
  }

  /** The bot notes its deliveries a moment after making them, which is part of what a cast costs. */
  async settled(): Promise<void> {
    while (this.tables.store.journal.owed().length > 0) await sleep(30);
  }

  /** A channel in a new guild. */
  channel(): Channel {
    return this.discord.addChannel('table', { guild: this.discord.addGuild('Guild') });
  }

  stage<S extends Shape>(game: Game<S>): EventContext<S> {
    const { tables } = this;
    const { members, journal } = tables.store;
    const channel = this.channel();
    const guildId = channel.guild?.id ?? '';
    const newcomer: EventContext<S>['newcomer'] = () => {
      const player = playerIn(channel);
      return { ...player, member: members.enrol(guildId, player.user.id, player.user.name) };
    };
    const host = newcomer();
    const place = { id: requestId(), guildId, home: channel.id };
    const { id } = tables.create(game, place, { name: 'Bench', host: host.member, god: 'bot' });
    const arrange: EventContext<S>['arrange'] = (rule) => {
      const { entry } = tables.act(game, id, { id: requestId(), member: host.member, channel: channel.id }, rule);
      journal.markDelivered(entry.id, null);
    };
    arrange(openTable);
    return { id, guild: guildId, host, arrange, newcomer };
  }

  async close(): Promise<void> {
    await this.discord.close();
    this.tables.store.close();
    rmSync(this.folder, { recursive: true });
  }
}

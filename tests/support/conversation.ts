/*
 * The real bot, through the real discord.js, on a local Discord:
 *
 *   const world = await openWorld();
 *   const { god, ann } = world.guild();
 *   await god.slash('table start');
 *   await ann.slash('mage pregen', { name: 'Leroy' });
 *   await ann.slash('cast', { color: 'blue', mana: 2 });
 *   world.dice(6, 6, 1);
 *   expect((await god.press('4')).text).toContain('Leroy');
 *
 * The world closes itself after the test, and fails it on any request that Discord would reject, any interaction left
 * unanswered and any error in the bot's log, except those named with `expectFault` and `expectError`.
 */
import { ChannelType, type PermissionsString } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { type Bot, type BotOptions, startBot } from '../../src/discord/bot.ts';
import { GAMES } from '../../src/games/index.ts';
import { Client } from '../../src/practice/discord/client.ts';
import { LocalDiscord } from '../../src/practice/discord/local.ts';
import type { Message } from '../../src/practice/discord/messages.ts';
import { openDatabase } from '../../src/store/database.ts';
import { personalIn } from '../../src/store/queries/personal.ts';
import { type Store, storeIn } from '../../src/store/store.ts';
import { Tables } from '../../src/table/tables.ts';
import { bareIdsIn } from './bare-ids.ts';
import { scriptedDice, seededDice } from './dice.ts';
import { holds, type Label, Person } from './person.ts';

export type { Person, Reply } from './person.ts';

/** `games`, `pace` and any other option of the bot's are passed on to it. */
interface WorldOptions extends Partial<BotOptions> {
  seed?: number;
  /** A database file, in place of one in memory. */
  database?: string;
}

export async function openWorld(options: WorldOptions = {}) {
  const world = new World(options);
  world.discord = await LocalDiscord.start({ botName: 'Demiurge', now: () => world.now });
  world.discord.messages.on('change', (message) => world.proofread(message));
  onTestFinished(() => world.close());
  await world.start();
  return world;
}

/** A file to give as an option. Anything but text or bytes is saved as JSON. */
export const file = (name: string, content: unknown) => ({
  name,
  data: Buffer.from(typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content)),
});

export class World {
  /** The time for the bot and for Discord's deadlines. It moves only when set. */
  now = Date.UTC(2030, 0, 7, 12);
  /** Tells a deliberate press from a double one. People move it on before all that they do, which `now` would show. */
  stopwatch = 0;
  discord!: LocalDiscord;
  bot!: Bot;
  store: Store;
  /** Every line that the bot has logged. */
  readonly logs: { level: number; msg: string }[] = [];
  readonly #options: WorldOptions;
  readonly #dice;
  readonly #expected = { faults: [] as (number | Label)[], errors: [] as Label[] };
  readonly #bareIds = new Set<string>();
  #running = false;

  constructor(options: WorldOptions) {
    this.#options = options;
    this.#dice = scriptedDice(seededDice(options.seed ?? 1));
    this.store = storeIn(openDatabase(options.database ?? ':memory:'));
  }

  /** The next faces to fall, in place of any still waiting. After them the dice are seeded. */
  dice(...faces: number[]) {
    this.#dice.script.splice(0, Infinity, ...faces);
  }

  /** A new server, with four people in its channel. None of them has Manage Server. */
  guild({ name = 'The Tower', hasBot = true } = {}) {
    const { discord } = this;
    const guild = discord.addGuild(name, { hasBot });
    const channel = discord.addChannel('general', { guild });
    const person = (called: string, { manageGuild = false, permissions = [] as PermissionsString[] } = {}) => {
      const user = discord.addUser(called, guild, manageGuild ? ['ManageGuild', ...permissions] : permissions);
      return new Person(this, new Client(discord, user, channel));
    };
    return {
      guild,
      id: guild.id,
      /** Try `channel.denied.add('SendMessages')`, `thread.archived = true`, `world.discord.deleteChannel(channel)`. */
      channel,
      god: person('God'),
      ann: person('Ann'),
      bo: person('Bo'),
      cy: person('Cy'),
      person,
      addChannel: (called = 'annex', type = ChannelType.GuildText) => discord.addChannel(called, { guild, type }),
      addThread: (called = 'aside', parent = channel) => discord.addChannel(called, { parent }),
      /** Only these people can read it or type in it. Without `withBot`, `world.discord.join` lets the bot in later. */
      addPrivateThread(people: Person[], { called = 'whispers', parent = channel, withBot = true } = {}) {
        const thread = discord.addChannel(called, { parent, type: ChannelType.PrivateThread });
        for (const { client } of people) discord.join(thread, client.user);
        if (withBot) discord.join(thread, discord.bot);
        return thread;
      },
    };
  }

  /** Resolves when the bot has dealt with everything sent so far. */
  async idle() {
    await this.discord.gateway.flushed();
    await this.bot.idle();
  }

  async start() {
    const { seed, database, ...overrides } = this.#options;
    const { token, apiUrl } = this.discord;
    const log = createLog({ LOG_LEVEL: 'debug' }, { write: (line) => void this.logs.push(JSON.parse(line)) });
    const tables = new Tables(this.store, { roll: this.#dice.roll, now: () => this.now });
    const pace = { count: Infinity, ms: 0 };
    this.bot = await startBot({
      token,
      apiUrl,
      tables,
      games: GAMES,
      log,
      pace,
      stopwatch: () => this.stopwatch,
      // Discord's clock stands still here, and a busy machine must not turn a public reply into a deferred one.
      deferAfterMs: 30_000,
      ...overrides,
    });
    this.#running = true;
  }

  async stop() {
    if (this.#running) await this.bot.stop();
    this.#running = false;
  }

  /** A new bot on the same database, which is reopened if it is a file. */
  async restart() {
    await this.stop();
    if (this.#options.database) {
      this.store.close();
      this.store = storeIn(openDatabase(this.#options.database));
    }
    await this.start();
    await this.idle();
  }

  /** Discord must reject at least one request with this error code or message, and may reject many. */
  expectFault(fault: number | Label) {
    this.#expected.faults.push(fault);
  }

  /** The bot must log at least one error whose line holds this, and may log many. */
  expectError(error: Label) {
    this.#expected.errors.push(error);
  }

  /** Notes ids shown in place of names. A member of an old database has no name yet, and a mention is all they can get. */
  proofread(message: Message) {
    for (const shown of bareIdsIn(message)) {
      const memberships = this.store.use(personalIn).memberships(shown.slice(2, -1));
      if (!memberships.some(({ name }) => name === null)) this.#bareIds.add(`A card shows a bare id: ${shown}`);
    }
  }

  /** Fails on anything that has gone wrong and was not expected. */
  check() {
    const { faults, errors } = this.#expected;
    const unexpected = [
      ...this.#bareIds,
      ...this.#faults.filter((line) => !faults.some((fault) => holds(line, fault))),
      ...this.#errors.filter((line) => !errors.some((error) => holds(line, error))),
    ];
    if (unexpected.length > 0) expect.fail(unexpected.join('\n').replaceAll('\\n', '\n'));
  }

  async close() {
    await this.stop();
    await this.discord.close();
    this.store.close();
    this.check();
    const missing = [
      ...this.#expected.faults.filter((fault) => !this.#faults.some((line) => holds(line, fault))),
      ...this.#expected.errors.filter((error) => !this.#errors.some((line) => holds(line, error))),
    ];
    expect(missing, 'expected faults and errors that never came').toEqual([]);
  }

  get #faults() {
    return this.discord.faults.map(({ request, code, message }) => `Discord rejected ${request} (${code}): ${message}`);
  }

  get #errors() {
    return this.logs.filter(({ level }) => level >= 50).map((line) => `The bot logged ${JSON.stringify(line)}`);
  }
}

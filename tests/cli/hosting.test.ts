import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { type Hosted, SOURCE, settingsFor } from '../../scripts/soak/hosted.ts';
import { killRepeatedly } from '../../scripts/soak/trials/kills.ts';
import { serveInTwo } from '../../scripts/soak/trials/shards.ts';
import { Client } from '../../src/practice/discord/client.ts';
import { LocalDiscord } from '../../src/practice/discord/local.ts';
import { dump } from '../store/fixture.ts';
import { demiurge, scratchFolder } from '../support/process.ts';

/** These start the real process several times, on a machine that may be busy. */
const SLOW = { timeout: 600_000 };

async function host() {
  const discord = await LocalDiscord.start({ now: () => 0 });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild('The Tower');
  const god = new Client(discord, discord.addUser('God', guild), discord.addChannel('general', { guild }));
  const folder = scratchFolder();
  return {
    discord,
    folder,
    run: (args: string[], env = {}, command = SOURCE) =>
      demiurge(args, { ...settingsFor(discord), ...env }, folder, command),
    /** What God sees of the answer. On a slow machine it is deferred first. */
    async ask(bot: Hosted, path: string, values = {}) {
      const exchange = god.run(path, values);
      await bot.until('an answer', () => exchange.original && !exchange.original.loading);
      return JSON.stringify(exchange.original.embeds);
    },
  };
}

/** Waits until the health endpoint says this. */
const reports = (bot: Hosted, output: string, status: number, health: object) =>
  bot.until(`health ${JSON.stringify(health)}`, async () => {
    const response = await fetch(/http:\/\/127[\d.:]+\/health/.exec(output)[0]);
    return (await response.text()) === JSON.stringify(health) && response.status === status;
  });

test('a running bot backs itself up and can be backed up, but is not doubled or restored over', SLOW, async () => {
  const { discord, folder, run, ask } = await host();
  const bot = run(['start']);
  await bot.prints('Ready');
  await ask(bot, 'table start');
  const refusal = { code: 1, output: 'Another Demiurge is running on data/demiurge.db. Stop it first.\n' };
  expect(await run(['start']).exited).toEqual(refusal);
  expect(discord.gateway.logins.remaining).toBe(999);
  expect(await run(['backup', 'copy.db']).exited).toEqual({ code: 0, output: 'Backed up to copy.db\n' });
  expect(await run(['restore', 'copy.db']).exited).toEqual(refusal);
  await bot.prints('Backed up to data/backups/demiurge-daily-');
  expect(readdirSync(join(folder, 'data/backups'))).toHaveLength(1);

  await ask(bot, 'time pass', { hours: 1 });
  await bot.kill('SIGKILL');
  const { code, output } = await run(['restore', 'copy.db']).exited;
  const actionsIn = (path: string) => dump(path).journal.length;
  expect(code).toBe(0);
  expect([join(folder, 'data/demiurge.db'), /kept as (.*)/.exec(output)[1]].map(actionsIn)).toEqual([1, 2]);
});

test('it outlasts a full disk and an outage, says so truthfully, and exits when turned away', SLOW, async () => {
  const { discord, folder, run, ask } = await host();
  const log = join(folder, 'log');
  // Its log goes to the same disk.
  const bot = run(['start'], { PORT: '0', BACKUP_DAYS: '0' }, ['/bin/sh', '-c', 'exec "$@" >log', 'sh', ...SOURCE]);
  const logged = () => (statSync(log, { throwIfNoEntry: false }) ? readFileSync(log, 'utf8') : '');
  const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${size}:`]);
  await bot.until('being ready', () => logged().includes('Ready'));
  await ask(bot, 'table start');
  await reports(bot, logged(), 200, { gateway: true, database: true });

  limitFiles('1');
  for (const _ of [1, 2]) expect(await ask(bot, 'time pass', { hours: 5 })).toContain('nothing was saved');
  expect(await ask(bot, 'time show')).toContain('12:00');
  await reports(bot, logged(), 503, { gateway: true, database: false });
  limitFiles('unlimited');
  await ask(bot, 'time pass', { hours: 1 });
  expect(await ask(bot, 'time show')).toContain('13:00');

  discord.gateway.refusal = 4000;
  discord.gateway.interrupt();
  await reports(bot, logged(), 503, { gateway: false, database: true });
  discord.gateway.refusal = undefined;
  await reports(bot, logged(), 200, { gateway: true, database: true });
  expect(logged()).toContain('SQLITE_IOERR');

  discord.gateway.drop(4004);
  expect(await bot.exited).toEqual({ code: 1, output: expect.stringMatching(/^Discord rejected DISCORD_TOKEN.*\n$/) });
  expect(discord.gateway.logins.remaining).toBe(999);
});

test('killed during play, it keeps what it acknowledged and posts what it owed', SLOW, async () => {
  expect((await killRepeatedly(SOURCE, 2, 1)).acknowledged).toBeGreaterThan(8);
});

test('two processes on a split database each answer and schedule only their own guilds', SLOW, async () => {
  expect((await serveInTwo(SOURCE, 32, 1)).guilds).toEqual([16, 16]);
});

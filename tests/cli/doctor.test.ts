import fs, { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { settingsFor } from '../../scripts/soak/hosted.ts';
import { parseConfig } from '../../src/cli/config.ts';
import { examine } from '../../src/cli/doctor.ts';
import { backupCommand } from '../../src/cli/files.ts';
import { overwritten } from '../../src/discord/access.ts';
import { scratchFolder } from '../support/process.ts';
import { manaTable } from '../support/tables.ts';

/** Keeps this user out of a folder, which no mode would do for tests that run as root. */
function forbid(folder: string) {
  const { accessSync } = fs;
  const spy = vi.spyOn(fs, 'accessSync').mockImplementation((path, mode) => {
    if (path === folder) throw Object.assign(new Error('permission denied'), { code: 'EACCES' });
    accessSync(path, mode);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

async function patient() {
  const database = join(scratchFolder(), 'bot.db');
  const envFile = join(scratchFolder(), '.env');
  const table = await manaTable({ database });
  const settings = { ...settingsFor(table.world.discord), DATABASE_PATH: database };
  backupCommand(parseConfig(settings), undefined, true);
  /** All that is not well. */
  async function complaints(changes = {}) {
    const lines = [];
    for await (const { verdict, text } of examine(envFile, { ...settings, ...changes })) {
      if (verdict !== 'ok') lines.push(`${verdict} ${text}`);
    }
    return lines.join('\n');
  }
  return { ...table, database, envFile, complaints };
}

test('it finds nothing wrong with a sound bot, and uses none of its logins', async () => {
  const { world, complaints } = await patient();
  expect(await complaints()).toBe('');
  expect(world.discord.gateway.logins.remaining).toBe(999);
});

test('it names a bad setting, token, Portal page or file, and how to mend each', async () => {
  const { world, database, complaints } = await patient();
  world.expectFault('401');
  expect(await complaints({ LOG_LEVEL: 'loud' })).toMatch(/^FAULT LOG_LEVEL must be trace/);
  expect(await complaints({ DISCORD_TOKEN: '' })).toMatch(/^FAULT DISCORD_TOKEN is not set: put/);
  expect(await complaints({ DATABASE_PATH: `${database}.new` })).toMatch(/^note There is no database/);
  expect(existsSync(`${database}.new`)).toBe(false);
  writeFileSync(`${database}x`, 'Not a database at all.'.repeat(9));
  expect(await complaints({ DATABASE_PATH: `${database}x`, DISCORD_TOKEN: 'old.token' })).toMatch(
    /^FAULT .* is not a database.*\nFAULT Discord rejected DISCORD_TOKEN: reset it/,
  );
  world.discord.portal = { interactions_endpoint_url: 'https://example.com' };
  expect(await complaints()).toContain('clear Interactions Endpoint URL');
  world.discord.portal = { integration_types_config: { 0: {} }, bot_require_code_grant: true };
  world.discord.gateway.logins.remaining = 12;
  chmodSync(database, 0o644);
  expect(await complaints()).toMatch(/chmod 600.*Code Grant.*User Install.*Only 12 of today’s logins/s);
});

test('it names what is amiss in .env, and shows none of its values', async () => {
  const { envFile, complaints } = await patient();
  writeFileSync(envFile, 'DISCORD_TOKEN=xyzzy\nBACKUP_DIR=/mnt/xyzzy\nBACKUP_DAYS=7\nPORT=\n');
  chmodSync(envFile, 0o644);
  const found = await complaints();
  expect(found.split('\n')).toEqual([
    expect.stringContaining(`chmod 600 ${envFile}`),
    expect.stringMatching(/^note DISCORD_TOKEN .* the environment/),
    expect.stringMatching(/^note BACKUP_DIR .* is not one of Demiurge’s settings/),
  ]);
  expect(found).not.toContain('xyzzy');
});

test('a folder has to be writable, and the one above it does not', async () => {
  const { complaints } = await patient();
  forbid(tmpdir());
  const own = { DATABASE_PATH: join(scratchFolder(), 'data', 'bot.db'), BACKUP_PATH: scratchFolder() };
  expect(await complaints(own)).not.toContain('FAULT');
  expect(await complaints({ BACKUP_PATH: `${own.BACKUP_PATH}-2` })).toContain(`FAULT ${tmpdir()} cannot be`);
});

test('a database that has gone from beside its backups is a fault', async () => {
  const { database, complaints } = await patient();
  rmSync(database);
  expect(await complaints()).toMatch(/^FAULT .*demiurge restore .*bot-daily-/);
});

test('it names each missing permission with its channel', async () => {
  const { world, guild, channel, god, addChannel, addThread, complaints } = await patient();
  const [hidden, gone] = [addChannel('hidden'), addChannel('gone')];
  for (const other of [hidden, gone, addThread()]) await god.in(other).slash('table link', { table: 'general' });
  channel.denied.add('PinMessages');
  expect(await complaints()).toMatch(/^note The bot lacks Pin Messages in #/);

  channel.denied = new Set(['EmbedLinks']);
  hidden.denied.add('ViewChannel');
  // As when it is deleted while the bot is off, and so stays linked.
  gone.deleted = true;
  world.expectFault(50001);
  world.expectFault(10003);
  const found = await complaints();
  expect(found).toContain('FAULT The bot lacks Embed Links in #general of The Tower. Allow that');
  expect(found).toContain(`FAULT The bot lacks View Channel in channel ${hidden.id}`);
  expect(found).toContain('note A table’s channel in The Tower has been deleted');
  guild.hasBot = false;
  expect(await complaints()).toMatch(new RegExp(`^note The bot is not in server ${guild.id}.*$`));
});

test('a role’s overwrite beats everyone’s, the bot’s own beats both, and none binds an administrator', () => {
  const layers = [['everyone'], ['mute', 'voice'], ['bot']];
  const deny = (id: string) => ({ id, allow: 0n, deny: 1n });
  const allow = (id: string) => ({ id, allow: 1n, deny: 0n });
  expect(overwritten(1n, [deny('stranger')], layers)).toBe(1n);
  expect(overwritten(1n, [allow('voice'), deny('mute'), deny('everyone')], layers)).toBe(1n);
  expect(overwritten(1n, [deny('bot'), allow('voice')], layers)).toBe(0n);
  expect(overwritten(9n, [deny('bot')], layers)).toBe(9n);
});

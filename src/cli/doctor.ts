import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ApplicationIntegrationType, REST, Routes } from 'discord.js';
import { z } from 'zod';
import { type Access, accessTo } from '../discord/access.ts';
import { type Application, allows, applicationOf, loginFault, loginPause } from '../discord/login.ts';
import { grants, inviteLink, lackingIn, PERMISSIONS } from '../discord/permissions.ts';
import { listOf } from '../rules/core/words.ts';
import { dailyBackups, requireNotLost } from '../store/backups.ts';
import { requireWritable } from '../store/database.ts';
import { about, DatabaseFault } from '../store/faults.ts';
import { ALL_SHARDS } from '../store/shards.ts';
import { type Place, survey } from '../store/upkeep.ts';
import {
  type Config,
  type Environment,
  HostFault,
  isSetting,
  parseConfig,
  readEnvFile,
  shardsOf,
  shelfOf,
  tokenOf,
} from './config.ts';

export interface Finding {
  /** A fault keeps the bot or a table from working. A note does not. */
  verdict: 'ok' | 'note' | 'FAULT';
  text: string;
}

const ok = (text: string): Finding => ({ verdict: 'ok', text });
const note = (text: string): Finding => ({ verdict: 'note', text });
const fault = (text: string): Finding => ({ verdict: 'FAULT', text });

const MB = 2 ** 20;
const DAY_MS = 86_400_000;
const MOST_CHANNELS = 50;

function faultOf(error: unknown): Finding {
  if (error instanceof HostFault || error instanceof DatabaseFault) return fault(error.message);
  throw error;
}

/** Changes nothing and uses no gateway login, so it is safe beside a running bot. */
export async function* examine(envFile: string, environment: Environment): AsyncGenerator<Finding> {
  try {
    const written = readEnvFile(envFile);
    const config = parseConfig({ ...written, ...environment });
    yield ok('The settings are valid.');
    yield* examineEnvFile(envFile, written, environment);
    const places = yield* examineDatabase(config);
    yield* examineBackups(config);
    yield* examineDiscord(config, places);
  } catch (error) {
    yield faultOf(error);
  }
}

const othersCanRead = (path: string): boolean => (statSync(path).mode & 0o044) !== 0;

function* examineEnvFile(path: string, written: Environment, environment: Environment): Generator<Finding> {
  if (written.DISCORD_TOKEN && othersCanRead(path))
    yield note(`Other users can read the token. Run: chmod 600 ${path}`);
  for (const [name, value] of Object.entries(written)) {
    if (!isSetting(name)) yield note(`${name} in ${path} is not one of Demiurge’s settings. Check its spelling.`);
    else if (value && (environment[name] ?? value) !== value)
      yield note(`${name} in ${path} is not used, because the environment has another. Unset one of them.`);
  }
}

/** One that is not there yet will be made in the nearest that is. */
function requireWritableFolder(folder: string): void {
  if (existsSync(folder)) about(folder, () => accessSync(folder, constants.R_OK | constants.W_OK));
  else requireWritableFolder(dirname(resolve(folder)));
}

function* examineDatabase(config: Config): Generator<Finding, Place[]> {
  const path = config.DATABASE_PATH;
  try {
    requireWritableFolder(dirname(path));
    requireWritable(path);
    requireNotLost(shelfOf(config));
    if (!existsSync(path)) {
      yield note(`There is no database at ${resolve(path)} yet. The bot makes one when it starts.`);
      return [];
    }
    const { isCurrent, places } = survey(path, shardsOf(config) ?? ALL_SHARDS);
    yield ok(`${resolve(path)} is sound.`);
    if (!isCurrent) yield note('It is from an earlier release. The bot will back it up and upgrade it when it starts.');
    if (othersCanRead(path)) yield note(`Other users can read the database, secrets and all. Run: chmod 600 ${path}`);
    const { bavail, bsize } = statfsSync(path);
    const free = bavail * bsize;
    if (free < 2 * statSync(path).size + 10 * MB)
      yield fault(`Its disk has only ${Math.floor(free / MB)} MB left. Free some space.`);
    return places;
  } catch (error) {
    yield faultOf(error);
    return [];
  }
}

function* examineBackups(config: Config): Generator<Finding> {
  const shelf = shelfOf(config);
  try {
    requireWritableFolder(shelf.folder);
    const latest = dailyBackups(shelf).at(-1);
    if (config.BACKUP_DAYS === 0) yield note('Daily backups are off. Unset BACKUP_DAYS to turn them on.');
    else if (!latest) yield note(`There is no daily backup in ${shelf.folder} yet. The running bot makes them.`);
    else if (Date.now() - statSync(latest).mtimeMs < 2 * DAY_MS) yield ok(`The latest daily backup is ${latest}`);
    else yield note(`${latest} is over two days old. Run “demiurge backup --daily” to see why there is no newer one.`);
  } catch (error) {
    yield faultOf(error);
  }
}

const idSchema = z.object({ id: z.string() });
const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

async function* examineDiscord(config: Config, places: Place[]): AsyncGenerator<Finding> {
  const rest = new REST(config.DISCORD_API_URL ? { api: config.DISCORD_API_URL } : {}).setToken(tokenOf(config));
  try {
    const application = await applicationOf(rest);
    yield ok(`Discord accepts the token of ${application.name}. Add it to a server with ${inviteLink(application.id)}`);
    yield* examinePortal(application);

    const { shards, session_start_limit: logins } = gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
    if (loginPause(logins) > 0)
      yield fault(
        `Only ${logins.remaining} of today’s logins are left. Find what keeps restarting the bot in its log.`,
      );
    if ((config.SHARD_COUNT ?? shards) < shards)
      yield note(`Discord recommends ${shards} shards. Raise SHARD_COUNT before any has 2,500 servers.`);
    if (z.array(idSchema).parse(await rest.get(Routes.applicationCommands(application.id))).length === 0)
      yield note('No commands are registered yet. The process with shard 0 registers them when it starts.');

    const bot = idSchema.parse(await rest.get(Routes.user())).id;
    const checked = places.slice(0, MOST_CHANNELS);
    const said = new Set<string>();
    let sound = 0;
    for (const place of checked) {
      const finding = judge(place, await accessTo(rest, bot, place));
      if (!finding) sound++;
      else if (!said.has(finding.text)) yield finding;
      if (finding) said.add(finding.text);
    }
    const which = places.length > checked.length ? 'most lately played channels' : 'channels with a table';
    if (sound > 0) yield ok(`The bot has every permission in ${sound} of the ${checked.length} ${which}.`);
  } catch (error) {
    yield fault(loginFault(rest, error).message);
  }
}

function* examinePortal(application: Application): Generator<Finding> {
  if (application.bot_require_code_grant)
    yield fault('The invite link cannot work. Turn off Requires OAuth2 Code Grant on the Developer Portal’s Bot page.');
  if (!allows(application, ApplicationIntegrationType.GuildInstall))
    yield fault('No server can add the bot. Tick Guild Install on the Portal’s Installation page.');
  if (!allows(application, ApplicationIntegrationType.UserInstall))
    yield note(
      'For /roll in servers without the bot, tick User Install on the Portal’s Installation page, and restart.',
    );
}

function judge(place: Place, access: Access): Finding | undefined {
  if (access.kind === 'removed')
    return note(`The bot is not in server ${place.guild}, whose tables are erased after 30 days unless it is added.`);
  const mend = 'Allow that for its role under Edit Channel, Permissions.';
  if (access.kind !== 'open') {
    return access.kind === 'deleted'
      ? note(`A table’s channel in ${access.guild} has been deleted. /table link gives the table another.`)
      : fault(`The bot lacks View Channel in channel ${place.channel} of ${access.guild}. ${mend}`);
  }
  const bits = String(access.bits);
  const lacking = Object.entries(PERMISSIONS).flatMap(([name, flag]) => (grants(bits, flag) ? [] : name));
  if (lacking.length === 0) return undefined;
  const verdict = lackingIn(bits, access.thread).length > 0 ? fault : note;
  return verdict(`The bot lacks ${listOf(lacking)} in #${access.channel} of ${access.guild}. ${mend}`);
}

import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { dailyBackups, requireNotLost } from '../store/admin/backups.ts';
import { ALL_SHARDS } from '../store/admin/shards.ts';
import { survey } from '../store/admin/upkeep.ts';
import { requireWritable } from '../store/database.ts';
import { DatabaseFault, requireDriver, withFileErrors } from '../store/faults.ts';
import { HOUR_MS } from '../table/time/timing.ts';
import {
  backupPathsOf,
  type Config,
  cutPathsIn,
  ENV_FILE,
  type Environment,
  HostFault,
  isSetting,
  parseConfig,
  readEnvFile,
  shardsOf,
} from './config.ts';
import { examineDiscord, type Past } from './doctor-discord.ts';
import { type Finding, fault, note, ok } from './finding.ts';

const MB = 2 ** 20;

const NO_PAST: Past = { hasRun: false, places: [] };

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
    const past = yield* examineDatabase(config);
    yield* examineBackups(config);
    yield* examineDiscord(config, past);
  } catch (error) {
    yield faultOf(error);
  }
}

const othersCanRead = (path: string): boolean => (statSync(path).mode & 0o044) !== 0;

function* examineEnvFile(path: string, written: Environment, environment: Environment): Generator<Finding> {
  if (written.DISCORD_TOKEN && othersCanRead(path))
    yield note(`Other users can read the token. Run: chmod 600 ${path}`);
  yield* cutPathsIn(path).map(note);
  for (const [name, value] of Object.entries(written)) {
    if (!isSetting(name)) yield note(`${name} in ${path} is not one of Demiurge’s settings. Check its spelling.`);
    else if (value && (environment[name] ?? value) !== value)
      yield note(`${name} in ${path} is not used, because the environment has another. Unset one of them.`);
  }
}

/** A folder that does not exist yet will be made inside its nearest existing parent. */
function requireWritableFolder(folder: string): void {
  if (existsSync(folder)) withFileErrors(folder, () => accessSync(folder, constants.R_OK | constants.W_OK));
  else requireWritableFolder(dirname(resolve(folder)));
}

function* examineDatabase(config: Config): Generator<Finding, Past> {
  const path = config.DATABASE_PATH;
  try {
    requireDriver();
    requireWritableFolder(dirname(path));
    requireWritable(path);
    requireNotLost(backupPathsOf(config));
    if (!existsSync(path)) {
      yield note(`There is no database at ${resolve(path)} yet. The bot makes one when it starts.`);
      return NO_PAST;
    }
    const { isCurrent, places } = survey(path, shardsOf(config) ?? ALL_SHARDS);
    yield ok(`${resolve(path)} is sound.`);
    if (!isCurrent) yield note('It is from an earlier release. The bot will back it up and upgrade it when it starts.');
    if (othersCanRead(path)) yield note(`Other users can read the database, secrets and all. Run: chmod 600 ${path}`);
    const { bavail, bsize } = statfsSync(path);
    const free = bavail * bsize;
    if (free < 2 * statSync(path).size + 10 * MB)
      yield fault(`Its disk has only ${Math.floor(free / MB)} MB left. Free some space.`);
    return { hasRun: isCurrent, places };
  } catch (error) {
    yield faultOf(error);
    return NO_PAST;
  }
}

function* examineBackups(config: Config): Generator<Finding> {
  const paths = backupPathsOf(config);
  try {
    requireWritableFolder(paths.folder);
    const latest = dailyBackups(paths).at(-1);
    if (config.BACKUP_DAYS === 0) yield note('Daily backups are off. Unset BACKUP_DAYS to turn them on.');
    else if (!latest) yield note(`There is no daily backup in ${paths.folder} yet. The running bot makes them.`);
    else if (Date.now() - statSync(latest).mtimeMs < 48 * HOUR_MS) yield ok(`The latest daily backup is ${latest}`);
    else yield note(`${latest} is over two days old. Run “demiurge backup --daily” to see why there is no newer one.`);
  } catch (error) {
    yield faultOf(error);
  }
}

/** Prints the findings, and applies each remedy that `agrees` is true of. Returns whether any fault remains. */
async function report(
  findings: AsyncGenerator<Finding>,
  agrees: (offer: string) => Promise<boolean>,
): Promise<boolean> {
  const print = ({ verdict, text }: Finding): void => console.log(`${verdict.padEnd(5)} ${text}`);
  let isFaulty = false;
  for await (let finding of findings) {
    print(finding);
    if (finding.remedy && (await agrees(finding.remedy.offer))) {
      finding = await finding.remedy.apply();
      print(finding);
    }
    isFaulty ||= finding.verdict === 'FAULT';
  }
  return isFaulty;
}

async function ask(offer: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    console.log(`      Run “demiurge doctor --fix” to ${offer}.`);
    return false;
  }
  const terminal = createInterface(process.stdin, process.stdout);
  // Ctrl+D rejects the question, and means no.
  const answer = await terminal.question(`      Shall I ${offer}? [y/N] `).catch(() => '');
  terminal.close();
  return /^\s*y/i.test(answer);
}

export async function doctor(fix: boolean): Promise<void> {
  if (await report(examine(ENV_FILE, process.env), fix ? async () => true : ask)) process.exitCode = 1;
}

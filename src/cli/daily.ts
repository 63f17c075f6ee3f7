import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { dailyBackup } from '../store/admin/backups.ts';
import { HOUR_MS } from '../table/time/timing.ts';
import { backupPathsOf, type Config } from './config.ts';

/** The first backup waits until the work of starting up is over. */
const FIRST_LOOK_MS = 5000;

const MAIN = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));

/** Checking and copying a large database takes longer than Discord waits, so another process does it. */
export function keepDailyBackups(config: Config, log: Logger): void {
  if (config.BACKUP_DAYS === 0) return;
  const paths = backupPathsOf(config);
  // The settings are the ones that this process started with, whatever `.env` says by now.
  const env = {
    ...process.env,
    DATABASE_PATH: paths.database,
    BACKUP_PATH: paths.folder,
    BACKUP_DAYS: String(config.BACKUP_DAYS),
  };
  const lookIn = (ms: number): void => void setTimeout(look, ms).unref();
  function look(): void {
    if (existsSync(dailyBackup(paths, Date.now()))) lookIn(HOUR_MS);
    else {
      execFile(process.execPath, [...process.execArgv, MAIN, 'backup', '--daily'], { env }, (error, output, errors) => {
        if (error) log.error(`The daily backup failed, and will be tried again in an hour. ${errors.trim()}`);
        else log.info(output.trim());
        lookIn(HOUR_MS);
      });
    }
  }
  lookIn(FIRST_LOOK_MS);
}

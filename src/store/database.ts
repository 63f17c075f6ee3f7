import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** "DEMI", in the header of every database that this program makes. */
const APPLICATION_ID = 0x44454d49;
const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

/** A database that cannot be used. The message is for whoever hosts the bot. */
export class DatabaseFault extends Error {}

/** Whether an error came from SQLite, as on a full or read-only disk. */
export const isStorageError = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError || (error instanceof Error && isStorageError(error.cause));

export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  const client = new Sqlite(path);
  try {
    const applied = appliedMigrations(client, path);
    const known = readMigrationFiles({ migrationsFolder }).length;
    if (applied > known)
      throw new DatabaseFault(`${path} was written by a newer Demiurge. Upgrade, or restore a backup.`);
    client.pragma('journal_mode = WAL');
    client.pragma('synchronous = FULL');
    // An erasure has to leave no old copy of a row behind in a freed page.
    client.pragma('secure_delete = ON');
    const db = drizzle(client);
    if (applied < known) {
      if (applied > 0) backUp(client, `${path}.before-migration-${applied + 1}`);
      upgrade(db, migrationsFolder);
    }
    client.pragma('foreign_keys = ON');
    return db;
  } catch (error) {
    client.close();
    throw error;
  }
}

function appliedMigrations(client: Sqlite.Database, path: string): number {
  const count = (from: string): number => Number(client.prepare(`select count(*) from ${from}`).pluck().get());
  if (count('sqlite_schema') === 0) return 0;
  if (client.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new DatabaseFault(`${path} belongs to another program. Point DATABASE_PATH at a file of Demiurge's own.`);
  }
  return count('__drizzle_migrations');
}

function backUp(client: Sqlite.Database, to: string): void {
  rmSync(to, { force: true });
  client.prepare('vacuum into ?').run(to);
}

function upgrade(db: Database, migrationsFolder: string): void {
  db.$client.pragma(`application_id = ${APPLICATION_ID}`);
  // drizzle's own PRAGMA runs inside its transaction, where it does nothing; rebuilding a parent would then delete its children.
  db.$client.pragma('foreign_keys = OFF');
  migrate(db, { migrationsFolder });
  if (db.$client.prepare('pragma foreign_key_check').get()) {
    throw new DatabaseFault('A migration left rows without their parents. Restore the backup beside the database.');
  }
}

import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { bags, binder, characters, nodes, prompts, secrets } from '../schema/tables.ts';

export type ListName = 'characters' | 'nodes' | 'prompts' | 'secrets' | 'binder' | 'bags';

/** One of a table's lists, as rows of JSON text in the order they were added. */
export interface List {
  load(tableId: string): { id: string; data: string }[];
  put(tableId: string, id: string, data: string): void;
  remove(tableId: string, id: string): void;
}

function listIn(db: Database, rows: typeof characters): List {
  const [tableId, id, data] = [sql.placeholder('tableId'), sql.placeholder('id'), sql.placeholder('data')];
  const load = db
    .select({ seq: rows.seq, id: rows.id, data: rows.data })
    .from(rows)
    .where(eq(rows.tableId, tableId))
    .prepare();
  const put = db
    .insert(rows)
    .values({ tableId, id, data })
    .onConflictDoUpdate({ target: [rows.tableId, rows.id], set: { data: sql`excluded.data` } })
    .prepare();
  const remove = db
    .delete(rows)
    .where(and(eq(rows.tableId, tableId), eq(rows.id, id)))
    .prepare();
  return {
    // SQLite would sort the rows themselves, which can be megabytes.
    load: (tableId) => load.all({ tableId }).sort((a, b) => a.seq - b.seq),
    put: (tableId, id, data) => void put.run({ tableId, id, data }),
    remove: (tableId, id) => void remove.run({ tableId, id }),
  };
}

export const listsIn = (db: Database): Record<ListName, List> => ({
  characters: listIn(db, characters),
  nodes: listIn(db, nodes),
  prompts: listIn(db, prompts),
  secrets: listIn(db, secrets),
  binder: listIn(db, binder),
  bags: listIn(db, bags),
});

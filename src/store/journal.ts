import { and, desc, eq, inArray, isNotNull, lt, type SQLWrapper, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { journal } from './schema/journal.ts';

export type JournalRow = typeof journal.$inferSelect;

/** How far undo reaches back among the actions that a person knows of. */
export const UNDO_DEPTH = 25;
/** How many of a table's latest actions keep what is needed to undo them, which leaves room for hidden ones. */
export const UNDO_KEPT = UNDO_DEPTH + 100;

export interface Journal {
  get(id: string): JournalRow | undefined;
  append(row: Omit<JournalRow, 'seq' | 'messageId'>): JournalRow;
  /** The actions that added to this one's card, oldest first. */
  continuing(id: string): JournalRow[];
  /** A table's actions, newest first. */
  latest(tableId: string, limit: number, before?: number): JournalRow[];
  endUndo(tableId: string): void;
  /** The actions whose public cards have not arrived, oldest first. */
  owed(): JournalRow[];
  settle(id: string, messageId: string | null): void;
}

export function journalIn(db: Database): Journal {
  const p = sql.placeholder;
  const newestFirst = () =>
    db
      .select({ seq: journal.seq })
      .from(journal)
      .where(eq(journal.tableId, p('tableId')))
      .orderBy(desc(journal.seq));
  const forget = (seqs: SQLWrapper) =>
    db
      .update(journal)
      .set({ changes: null })
      .where(and(inArray(journal.seq, seqs), isNotNull(journal.changes)))
      .prepare();

  const byId = db
    .select()
    .from(journal)
    .where(eq(journal.id, p('id')))
    .prepare();
  const insert = db
    .insert(journal)
    .values({
      id: p('id'),
      tableId: p('tableId'),
      at: p('at'),
      actor: p('actor'),
      channel: p('channel'),
      continues: p('continues'),
      events: p('events'),
      changes: p('changes'),
      revealing: p('revealing'),
      owed: p('owed'),
    })
    .prepare();
  const forgetOldest = forget(newestFirst().limit(1).offset(UNDO_KEPT));
  const forgetAll = forget(newestFirst().limit(UNDO_KEPT));
  const continuing = db
    .select()
    .from(journal)
    .where(eq(journal.continues, p('id')))
    .orderBy(journal.seq)
    .prepare();
  const latest = db
    .select()
    .from(journal)
    .where(and(eq(journal.tableId, p('tableId')), lt(journal.seq, p('before'))))
    .orderBy(desc(journal.seq))
    .limit(p('limit'))
    .prepare();
  const owed = db.select().from(journal).where(sql`owed = 1`).orderBy(journal.seq).prepare();
  const settle = db
    .update(journal)
    .set({ owed: false, messageId: sql`coalesce(${p('messageId')}, message_id)` })
    .where(eq(journal.id, p('id')))
    .prepare();

  return {
    get: (id) => byId.get({ id }),
    append(row) {
      const seq = Number(insert.run(row).lastInsertRowid);
      forgetOldest.run({ tableId: row.tableId });
      return { ...row, seq, messageId: null };
    },
    continuing: (id) => continuing.all({ id }),
    latest: (tableId, limit, before = Number.MAX_SAFE_INTEGER) => latest.all({ tableId, limit, before }),
    endUndo: (tableId) => void forgetAll.run({ tableId }),
    owed: () => owed.all(),
    settle: (id, messageId) => void settle.run({ id, messageId }),
  };
}

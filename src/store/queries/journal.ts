import { and, desc, eq, getTableColumns, lt, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { isUndo, journal, overwrites } from '../schema/journal.ts';

export type JournalRow = typeof journal.$inferSelect;

/** How far undo reaches back among the actions that a person knows of. */
export const UNDO_DEPTH = 25;
/** How many of a table's latest actions keep what is needed to undo them, which leaves room for hidden ones. */
export const UNDO_KEPT = UNDO_DEPTH + 100;

export function journalIn(db: Database) {
  const p = sql.placeholder;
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
      revealing: p('revealing'),
      owed: p('owed'),
      room: p('room'),
      gods: p('gods'),
    })
    .prepare();
  const ofTable = eq(overwrites.tableId, p('tableId'));
  const keep = db
    .insert(overwrites)
    .values({ tableId: p('tableId'), seq: p('seq'), changes: p('changes') })
    .prepare();
  const oldest = db
    .select({ id: overwrites.id })
    .from(overwrites)
    .where(ofTable)
    .orderBy(desc(overwrites.seq))
    .limit(1)
    .offset(UNDO_KEPT - 1);
  // Taking over the oldest row writes one page, where a delete and an insert would write several.
  const keepInOldest = db
    .update(overwrites)
    .set({ seq: sql`${p('seq')}`, changes: sql`${p('changes')}` })
    .where(eq(overwrites.id, oldest))
    .prepare();
  const forgetAll = db.delete(overwrites).where(ofTable).prepare();
  const forgetOne = db
    .delete(overwrites)
    .where(and(ofTable, eq(overwrites.seq, p('seq'))))
    .prepare();
  const changesOf = db
    .select({ changes: overwrites.changes })
    .from(overwrites)
    .where(and(ofTable, eq(overwrites.seq, p('seq'))))
    .prepare();
  const undoable = db
    .select(getTableColumns(journal))
    .from(overwrites)
    .innerJoin(journal, eq(journal.seq, overwrites.seq))
    .where(ofTable)
    .orderBy(desc(overwrites.seq))
    .prepare();
  const continuing = db
    .select()
    .from(journal)
    .where(eq(journal.continues, p('id')))
    .orderBy(journal.seq)
    .prepare();
  const latest = db
    .select({ ...getTableColumns(journal), changes: overwrites.changes })
    .from(journal)
    .leftJoin(overwrites, and(eq(overwrites.tableId, journal.tableId), eq(overwrites.seq, journal.seq)))
    .where(and(eq(journal.tableId, p('tableId')), lt(journal.seq, p('before'))))
    .orderBy(desc(journal.seq))
    .limit(p('limit'))
    .prepare();
  const undos = db
    .select()
    .from(journal)
    .where(and(eq(journal.tableId, p('tableId')), isUndo, sql`instr(${journal.events}, ${p('action')})`))
    .orderBy(desc(journal.seq))
    .prepare();
  const owed = db.select().from(journal).where(sql`owed = 1`).orderBy(journal.seq).prepare();
  const markDelivered = db
    .update(journal)
    .set({ owed: false, messageId: sql`coalesce(${p('messageId')}, message_id)` })
    .where(eq(journal.id, p('id')))
    .prepare();

  return {
    get: (id: string): JournalRow | undefined => byId.get({ id }),
    /** `changes` is what the action overwrote, or null if it cannot be undone. */
    append(row: Omit<JournalRow, 'seq' | 'messageId' | 'presumed'>, changes: string | null): JournalRow {
      const seq = Number(insert.run(row).lastInsertRowid);
      const overwrite = { tableId: row.tableId, seq, changes };
      if (changes !== null && keepInOldest.run(overwrite).changes === 0) keep.run(overwrite);
      return Object.assign({}, row, { seq, messageId: null, presumed: false });
    },
    /** The actions that added to this one's card, oldest first. */
    continuing: (id: string): JournalRow[] => continuing.all({ id }),
    /** A table's actions, newest first, each with what it overwrote if it can still be undone. */
    latest: (
      tableId: string,
      limit: number,
      before = Number.MAX_SAFE_INTEGER,
    ): (JournalRow & { changes: string | null })[] => latest.all({ tableId, limit, before }),
    /** A table's actions that can still be undone, newest first. */
    undoable: (tableId: string): JournalRow[] => undoable.all({ tableId }),
    /** The undos and redos of an action, newest first. */
    undosOf: (tableId: string, action: string): JournalRow[] => undos.all({ tableId, action }),
    /** What an action overwrote, which can be megabytes, if it can still be undone. */
    changesOf: ({ tableId, seq }: Pick<JournalRow, 'tableId' | 'seq'>): string | undefined =>
      changesOf.get({ tableId, seq })?.changes,
    /** Puts one action past undoing. */
    forgetChanges: ({ tableId, seq }: Pick<JournalRow, 'tableId' | 'seq'>): void =>
      void forgetOne.run({ tableId, seq }),
    endUndo: (tableId: string): void => void forgetAll.run({ tableId }),
    /** The actions whose public cards have not arrived, oldest first. */
    owed: (): JournalRow[] => owed.all(),
    /** Its card's message has been deleted. */
    forgetMessage: (id: string): void =>
      void db.update(journal).set({ messageId: null }).where(eq(journal.id, id)).run(),
    markDelivered: (id: string, messageId: string | null): void => void markDelivered.run({ id, messageId }),
  };
}

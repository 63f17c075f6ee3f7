import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { drafts } from '../schema/tables.ts';

type DraftRow = typeof drafts.$inferSelect;
export type DraftKey = Pick<DraftRow, 'tableId' | 'memberId' | 'kind'>;

const matches = (key: DraftKey): SQL | undefined =>
  and(eq(drafts.tableId, key.tableId), eq(drafts.memberId, key.memberId), eq(drafts.kind, key.kind));

export const draftsIn = (db: Database) => ({
  get: (key: DraftKey): DraftRow | undefined => db.select().from(drafts).where(matches(key)).get(),
  put(row: DraftRow): void {
    const target = [drafts.tableId, drafts.memberId, drafts.kind];
    db.insert(drafts).values(row).onConflictDoUpdate({ target, set: row }).run();
  },
  removeNaming(tableId: string, id: string): void {
    db.delete(drafts)
      .where(and(eq(drafts.tableId, tableId), sql`instr(${drafts.data}, ${JSON.stringify(id)})`))
      .run();
  },
  remove: (key: DraftKey): void => void db.delete(drafts).where(matches(key)).run(),
});

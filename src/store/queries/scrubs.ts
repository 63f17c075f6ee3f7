import { and, eq, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { scrubs } from '../schema/scrubs.ts';

export type ScrubRow = typeof scrubs.$inferSelect;

const is = ({ tableId, member }: ScrubRow) => and(eq(scrubs.tableId, tableId), eq(scrubs.member, member));

export const scrubsIn = part((db) => {
  const any = db.select().from(scrubs).limit(1).prepare();
  const at = db
    .select()
    .from(scrubs)
    .where(eq(scrubs.tableId, sql.placeholder('tableId')))
    .orderBy(scrubs.until)
    .limit(1)
    .prepare();
  return {
    any: (): ScrubRow | undefined => any.get(),
    /** The oldest that is under way at a table. */
    at: (tableId: string): ScrubRow | undefined => at.get({ tableId }),
    add: (row: ScrubRow): void => void db.insert(scrubs).values(row).run(),
    advance: (row: ScrubRow, done: number): void => void db.update(scrubs).set({ done }).where(is(row)).run(),
    remove: (row: ScrubRow): void => void db.delete(scrubs).where(is(row)).run(),
  };
});

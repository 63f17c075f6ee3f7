import { and, eq, isNotNull, lte, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { schedules, waits } from '../schema/timers.ts';

export type ScheduleRow = typeof schedules.$inferSelect;
export type WaitRow = typeof waits.$inferSelect;

const tableId = sql.placeholder('tableId');
const now = sql.placeholder('now');

export const schedulesIn = part((db) => {
  const ofTable = db.select().from(schedules).where(eq(schedules.tableId, tableId)).orderBy(schedules.id).prepare();
  const due = db
    .select()
    .from(schedules)
    .where(and(sql`paused is null and held = 0`, lte(schedules.nextAt, now)))
    .orderBy(schedules.nextAt)
    .limit(1)
    .prepare();
  const release = db
    .update(schedules)
    .set({ held: false })
    .where(and(eq(schedules.tableId, tableId), eq(schedules.held, true)))
    .prepare();
  return {
    of: (tableId: string): ScheduleRow[] => ofTable.all({ tableId }),
    /** The one that has been due the longest. */
    due: (now: number): ScheduleRow | undefined => due.get({ now }),
    add: (row: typeof schedules.$inferInsert): void => void db.insert(schedules).values(row).run(),
    update: (id: string, fields: Partial<ScheduleRow>): void =>
      void db.update(schedules).set(fields).where(eq(schedules.id, id)).run(),
    remove: (id: string): void => void db.delete(schedules).where(eq(schedules.id, id)).run(),
    release: (tableId: string): void => void release.run({ tableId }),
  };
});

export const waitsIn = part((db) => {
  const ofTable = db.select().from(waits).where(eq(waits.tableId, tableId)).prepare();
  const due = db
    .select()
    .from(waits)
    .where(and(isNotNull(waits.dueAt), lte(waits.dueAt, now)))
    .orderBy(waits.dueAt)
    .limit(1)
    .prepare();
  const key = [waits.tableId, waits.prompt, waits.member];
  return {
    of: (tableId: string): WaitRow[] => ofTable.all({ tableId }),
    due: (now: number): WaitRow | undefined => due.get({ now }),
    put: (row: WaitRow): void => void db.insert(waits).values(row).onConflictDoUpdate({ target: key, set: row }).run(),
    remove(row: WaitRow): void {
      db.delete(waits)
        .where(and(eq(waits.tableId, row.tableId), eq(waits.prompt, row.prompt), eq(waits.member, row.member)))
        .run();
    },
  };
});

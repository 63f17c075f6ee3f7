import { and, eq, inArray, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { safetyNotes } from '../schema/safety.ts';

export type SafetyNote = typeof safetyNotes.$inferSelect;

export const safetyNotesIn = part((db) => ({
  /** Oldest first. */
  at: (tableId: string): SafetyNote[] =>
    db.select().from(safetyNotes).where(eq(safetyNotes.tableId, tableId)).orderBy(sql`rowid`).all(),
  add: (note: SafetyNote): void => void db.insert(safetyNotes).values(note).run(),
  remove: (tableId: string, ids: string[]): SafetyNote[] =>
    db
      .delete(safetyNotes)
      .where(and(eq(safetyNotes.tableId, tableId), inArray(safetyNotes.id, ids)))
      .returning()
      .all(),
}));

import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { NOTE_KINDS } from '../../rules/campaign/safety-notes.ts';
import { tableId } from './tables.ts';

/** Lines, veils, stars and wishes. There is no author and no time, and the id is random, so a row points at nobody. */
export const safetyNotes = sqliteTable(
  'safety_notes',
  {
    id: text().primaryKey(),
    tableId: tableId(),
    kind: text({ enum: NOTE_KINDS }).notNull(),
    text: text().notNull(),
  },
  (table) => [index('safety_notes_table').on(table.tableId)],
);

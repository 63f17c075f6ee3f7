import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { tableId } from './tables.ts';

/** One row an action. It is the history, the undo stack and the outbox. */
export const journal = sqliteTable(
  'journal',
  {
    seq: integer().primaryKey(),
    /** The request's id. It is unique, so a request that is delivered twice acts once. */
    id: text().notNull(),
    tableId: tableId(),
    /** Unix milliseconds. */
    at: integer().notNull(),
    /** A member, or 0 for the bot. */
    actor: integer().notNull(),
    channel: text().notNull(),
    /** The earlier action whose card this one added to. */
    continues: text(),
    events: text().notNull(),
    /** The rows that it overwrote, for as long as it can be undone. */
    changes: text(),
    /** It rolled dice or spent a secret, so its actor has learned something. */
    revealing: integer({ mode: 'boolean' }).notNull(),
    /** Its public card has yet to reach its channel. */
    owed: integer({ mode: 'boolean' }).notNull(),
    /** Where its card is, kept only when the card has a prompt on it and may need redrawing. */
    messageId: text('message_id'),
  },
  (table) => [
    uniqueIndex('journal_id').on(table.id),
    index('journal_table').on(table.tableId),
    index('journal_owed').on(table.owed).where(sql`owed = 1`),
    index('journal_continues').on(table.continues).where(sql`continues is not null`),
  ],
);

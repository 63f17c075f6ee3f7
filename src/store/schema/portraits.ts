import { blob, foreignKey, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { members } from './guilds.ts';
import { characters } from './tables.ts';

/** A portrait goes with its character, and with the member who uploaded it. */
export const portraits = sqliteTable(
  'portraits',
  {
    tableId: text('table_id').notNull(),
    characterId: text('character_id').notNull(),
    memberId: integer('member_id')
      .notNull()
      .references(() => members.id, { onDelete: 'cascade' }),
    /** A small WebP of our own making. */
    image: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tableId, table.characterId] }),
    foreignKey({
      columns: [table.tableId, table.characterId],
      foreignColumns: [characters.tableId, characters.id],
    }).onDelete('cascade'),
    index('portraits_member').on(table.memberId),
  ],
);

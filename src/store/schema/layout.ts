import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The shards that `demiurge split` cut this file for. A database that was never split has no row. */
export const layout = sqliteTable('layout', {
  ids: text({ mode: 'json' }).$type<number[]>().notNull(),
  count: integer().notNull(),
});

import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { members } from './guilds.ts';

const memberId = () =>
  integer('member_id')
    .notNull()
    .references(() => members.id, { onDelete: 'cascade' });

/** Buttons carry the id, so it is never reused. */
export const savedRolls = sqliteTable(
  'saved_rolls',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    memberId: memberId(),
    name: text().notNull(),
    dice: text().notNull(),
  },
  (table) => [index('saved_rolls_member').on(table.memberId)],
);

/** Rolls too long for a button, which carries their digest instead. */
export const longRolls = sqliteTable(
  'long_rolls',
  { seq: integer().primaryKey(), memberId: memberId(), digest: text().notNull(), dice: text().notNull() },
  (table) => [
    uniqueIndex('long_rolls_digest').on(table.digest, table.memberId),
    index('long_rolls_member').on(table.memberId),
  ],
);

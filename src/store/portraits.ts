import { and, eq, type SQL } from 'drizzle-orm';
import { portraits } from './schema/portraits.ts';
import { type Part, part } from './store.ts';

interface Portraits {
  get(tableId: string, characterId: string): Buffer | undefined;
  put(row: typeof portraits.$inferSelect): void;
  remove(tableId: string, characterId: string): void;
}

const of = (tableId: string, characterId: string): SQL | undefined =>
  and(eq(portraits.tableId, tableId), eq(portraits.characterId, characterId));

export const portraitsIn: Part<Portraits> = part((db) => ({
  get: (tableId, characterId) => db.select().from(portraits).where(of(tableId, characterId)).get()?.image,
  put(row) {
    const target = [portraits.tableId, portraits.characterId];
    db.insert(portraits).values(row).onConflictDoUpdate({ target, set: row }).run();
  },
  remove: (tableId, characterId) => void db.delete(portraits).where(of(tableId, characterId)).run(),
}));

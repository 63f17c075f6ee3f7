import { and, eq, sql } from 'drizzle-orm';
import { portraits } from './schema/portraits.ts';
import { type Part, part } from './store.ts';

interface Portraits {
  get(tableId: string, characterId: string): Buffer | undefined;
  put(row: typeof portraits.$inferSelect): void;
  remove(tableId: string, characterId: string): void;
}

export const portraitsIn: Part<Portraits> = part((db) => {
  const [tableId, characterId] = [sql.placeholder('tableId'), sql.placeholder('characterId')];
  const isTheirs = and(eq(portraits.tableId, tableId), eq(portraits.characterId, characterId));
  const get = db.select().from(portraits).where(isTheirs).prepare();
  const remove = db.delete(portraits).where(isTheirs).prepare();
  return {
    get: (tableId, characterId) => get.get({ tableId, characterId })?.image,
    put(row) {
      const target = [portraits.tableId, portraits.characterId];
      db.insert(portraits).values(row).onConflictDoUpdate({ target, set: row }).run();
    },
    remove: (tableId, characterId) => void remove.run({ tableId, characterId }),
  };
});

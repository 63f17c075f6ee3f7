import { and, count, eq, not, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { overwrites } from '../schema/journal.ts';
import { portraits } from '../schema/portraits.ts';
import { binder, characters } from '../schema/tables.ts';

export const portraitsIn = part((db) => {
  const [tableId, characterId] = [sql.placeholder('tableId'), sql.placeholder('characterId')];
  const isTheirs = and(eq(portraits.tableId, tableId), eq(portraits.characterId, characterId));
  const get = db.select().from(portraits).where(isTheirs).prepare();
  const put = db
    .insert(portraits)
    .values({ tableId, characterId, memberId: sql.placeholder('memberId'), image: sql.placeholder('image') })
    .onConflictDoUpdate({
      target: [portraits.tableId, portraits.characterId],
      set: { memberId: sql`excluded.member_id`, image: sql`excluded.image` },
    })
    .prepare();
  const remove = db.delete(portraits).where(isTheirs).prepare();
  const exists = sql`exists (select 1 from ${characters} where ${characters.tableId} = ${tableId} and ${characters.id} = ${portraits.characterId})`;
  const isEntry = sql`exists (select 1 from ${binder} where ${binder.tableId} = ${tableId} and ${binder.id} = ${portraits.characterId})`;
  const inBinder = db
    .select({ count: count() })
    .from(portraits)
    .where(and(eq(portraits.tableId, tableId), isEntry))
    .prepare();
  const mayReturn = sql`exists (select 1 from ${overwrites} where ${overwrites.tableId} = ${tableId} and instr(${overwrites.changes}, ${portraits.characterId}))`;
  const sweep = db
    .delete(portraits)
    .where(and(eq(portraits.tableId, tableId), not(exists), not(isEntry), not(mayReturn)))
    .prepare();
  return {
    get: (tableId: string, characterId: string): Buffer | undefined => get.get({ tableId, characterId })?.image,
    put: (row: typeof portraits.$inferSelect): void => void put.run(row),
    remove: (tableId: string, characterId: string): void => void remove.run({ tableId, characterId }),
    inBinder: (tableId: string): number => inBinder.get({ tableId })?.count ?? 0,
    /** Removes those whose character or entry is gone, and past bringing back by an undo. */
    sweep: (tableId: string): void => void sweep.run({ tableId }),
  };
});

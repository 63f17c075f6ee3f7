import { eq, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { part } from '../part.ts';
import { tables } from '../schema/tables.ts';
import { panels, retiredPanels } from '../schema/timers.ts';

export type PanelRow = typeof panels.$inferSelect;
export type RetiredPanel = typeof retiredPanels.$inferSelect;

/** Leaves a table without a board, and the board's message to be taken down. */
export function retirePanel(db: Database, tableId: string): void {
  const isTheirs = eq(panels.tableId, tableId);
  const board = db
    .select({ messageId: panels.messageId, guildId: tables.guildId, channel: panels.channel })
    .from(panels)
    .innerJoin(tables, eq(tables.id, panels.tableId))
    .where(isTheirs);
  db.transaction(() => {
    db.insert(retiredPanels).select(board).run();
    db.delete(panels).where(isTheirs).run();
  });
}

export const panelsIn = part((db) => {
  const ofTable = db
    .select()
    .from(panels)
    .where(eq(panels.tableId, sql.placeholder('tableId')))
    .prepare();
  const retired = db.select().from(retiredPanels).prepare();
  return {
    of: (tableId: string): PanelRow | undefined => ofTable.get({ tableId }),
    put: (row: PanelRow): void =>
      void db.insert(panels).values(row).onConflictDoUpdate({ target: panels.tableId, set: row }).run(),
    remove: (id: string): void => void db.delete(panels).where(eq(panels.tableId, id)).run(),
    retire: (id: string): void => retirePanel(db, id),
    retired: (): RetiredPanel[] => retired.all(),
    /** For a message that never became its table's board. */
    addRetired: (row: RetiredPanel): void => void db.insert(retiredPanels).values(row).onConflictDoNothing().run(),
    removeRetired: (id: string): void => void db.delete(retiredPanels).where(eq(retiredPanels.messageId, id)).run(),
  };
});

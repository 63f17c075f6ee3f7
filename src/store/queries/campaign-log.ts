import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { isStory, isUndo, journal } from '../schema/journal.ts';
import type { JournalRow } from './journal.ts';

const PAGE_SIZE = 25;

/** How many of a table's latest actions are searched for a message, which has no index. */
const MESSAGES_SEARCHED = 2000;

export const campaignLogIn = part((db) => {
  const p = sql.placeholder;
  const ofTable = eq(journal.tableId, p('tableId'));
  const page = db
    .select()
    .from(journal)
    .where(and(ofTable, isStory, lt(journal.seq, p('before'))))
    .orderBy(desc(journal.seq))
    .limit(PAGE_SIZE)
    .prepare();
  const undos = db.select().from(journal).where(and(ofTable, isUndo)).orderBy(desc(journal.seq)).prepare();
  const shown = db
    .select({ id: journal.id, messageId: journal.messageId })
    .from(journal)
    .where(ofTable)
    .orderBy(desc(journal.seq))
    .limit(MESSAGES_SEARCHED)
    .prepare();

  return {
    /** A table's scenes, reveals, whispers and stories, newest first. No query stays open between rows. */
    *rows(tableId: string, before: number): Generator<JournalRow, void, void> {
      for (let rows = page.all({ tableId, before }); rows.length > 0; ) {
        yield* rows;
        rows = page.all({ tableId, before: rows.at(-1)?.seq ?? 0 });
      }
    },
    /** Its undos and redos, newest first. */
    undos: (tableId: string): JournalRow[] => undos.all({ tableId }),
    /** The id of the action whose card was posted as this message. */
    shownAs: (tableId: string, message: string): string | undefined =>
      shown.all({ tableId }).find(({ messageId }) => messageId === message)?.id,
  };
});

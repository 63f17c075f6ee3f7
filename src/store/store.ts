import type { Database } from './database.ts';
import { type Part, transactionIn } from './part.ts';
import { draftsIn } from './queries/drafts.ts';
import { journalIn } from './queries/journal.ts';
import { type List, type ListName, listsIn } from './queries/lists.ts';
import { membersIn } from './queries/members.ts';
import { tablesIn } from './queries/tables.ts';

export interface Store {
  members: ReturnType<typeof membersIn>;
  tables: ReturnType<typeof tablesIn>;
  lists: Record<ListName, List>;
  journal: ReturnType<typeof journalIn>;
  drafts: ReturnType<typeof draftsIn>;
  /** The queries of one feature, prepared on first use: `store.use(schedulesIn)`. */
  use<Queries>(part: Part<Queries>): Queries;
  /** Runs `work` whole or not at all. Transactions nest. */
  transaction<T>(work: () => T): T;
  close(): void;
}

export const storeIn = (db: Database): Store => ({
  members: membersIn(db),
  tables: tablesIn(db),
  lists: listsIn(db),
  journal: journalIn(db),
  drafts: draftsIn(db),
  use: (queries) => queries(db),
  transaction: transactionIn(db),
  close: () => void db.$client.close(),
});

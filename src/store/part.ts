import { memoize } from '../rules/core/memoize.ts';
import type { Database } from './database.ts';

export type Part<Queries> = (db: Database) => Queries;

/** Declares a feature's queries, which are then prepared once for each database. */
export const part = <Queries>(prepare: Part<Queries>): Part<Queries> => memoize(prepare);

type Transaction = <T>(work: () => T) => T;

/** better-sqlite3 takes longer to make a transaction's function than to run a query, so one serves for all. */
export const transactionIn = part(({ $client: client }): Transaction => {
  const run = client.transaction((work: () => void) => work());
  return <T>(work: () => T): T => run(work) as T;
});

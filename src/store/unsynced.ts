import { part, transactionIn } from './part.ts';

/**
 * Commits without waiting for the disk, for a write that may be lost. It outlasts a crash of the process, and only
 * a power cut before the next ordinary commit takes it back. In WAL mode that harms nothing committed earlier.
 */
export const unsyncedIn = part((db) => {
  const client = db.$client;
  const commit = transactionIn(db);
  return (work: () => void): void => {
    // An open transaction has its own way of committing, which SQLite will not change.
    if (client.inTransaction) {
      commit(work);
      return;
    }
    client.exec('pragma synchronous = NORMAL');
    try {
      commit(work);
    } finally {
      client.exec('pragma synchronous = FULL');
    }
  };
});

import { and, asc, between, desc, eq, gt, lt, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { journal } from '../schema/journal.ts';
import type { JournalRow } from './journal.ts';

/** A page can be read and parsed in a few milliseconds. It holds at least one row, however large. */
const PAGE = { rows: 100, bytes: 100_000 };

/** Where to read from, and which way. The row at the edge is left out. */
export type Edge = { before: number } | { after: number };

export const LATEST: Edge = { before: Number.MAX_SAFE_INTEGER };

/** A table's journal has no limit, so whatever goes through it does so a page at a time. */
export const pagesIn = part((db) => {
  const p = sql.placeholder;
  const ofTable = eq(journal.tableId, p('tableId'));
  // SQLite knows a text's length in bytes without reading it.
  const sizes = () =>
    db.select({ seq: journal.seq, bytes: sql<number>`octet_length(${journal.events})` }).from(journal);
  const earlier = sizes()
    .where(and(ofTable, lt(journal.seq, p('before'))))
    .orderBy(desc(journal.seq))
    .limit(PAGE.rows)
    .prepare();
  const later = sizes()
    .where(and(ofTable, gt(journal.seq, p('after'))))
    .orderBy(asc(journal.seq))
    .limit(PAGE.rows)
    .prepare();
  const span = db
    .select()
    .from(journal)
    .where(and(ofTable, between(journal.seq, p('low'), p('high'))))
    .orderBy(journal.seq)
    .prepare();

  function page(tableId: string, edge: Edge): JournalRow[] {
    let bytes = 0;
    const next = ('before' in edge ? earlier : later).all({ tableId, ...edge });
    const seqs = next.flatMap((row) => {
      const fits = bytes < PAGE.bytes;
      bytes += row.bytes;
      return fits ? row.seq : [];
    });
    if (seqs.length === 0) return [];
    const rows = span.all({ tableId, low: Math.min(...seqs), high: Math.max(...seqs) });
    return 'before' in edge ? rows.reverse() : rows;
  }

  return {
    page,
    /** Every row beyond the edge, nearest first. No query stays open between rows. */
    *rows(tableId: string, edge: Edge): Generator<JournalRow, void, void> {
      for (let rows = this.page(tableId, edge); rows.length > 0; ) {
        yield* rows;
        const seq = rows.at(-1)?.seq ?? 0;
        rows = this.page(tableId, 'before' in edge ? { before: seq } : { after: seq });
      }
    },
  };
});

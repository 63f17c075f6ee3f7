import { and, desc, eq, max, sql } from 'drizzle-orm';
import type { Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { journal } from '../schema/journal.ts';
import { threads, visits } from '../schema/rooms.ts';
import { channels } from '../schema/tables.ts';

/** How far back `lastActionOf` looks, so that an absent player does not cost a walk through the whole journal. */
const RECENT = 500;

export const roomsIn = part((db) => {
  const [tableId, id] = [sql.placeholder('tableId'), sql.placeholder('id')];
  const thread = db
    .select()
    .from(threads)
    .where(and(eq(threads.tableId, tableId), eq(threads.id, id)))
    .prepare();
  const channel = db
    .select()
    .from(channels)
    .where(and(eq(channels.id, id), eq(channels.tableId, tableId)))
    .prepare();
  const latest = db
    .select({ seq: max(journal.seq) })
    .from(journal)
    .where(and(eq(journal.tableId, tableId), eq(journal.room, id)))
    .prepare();
  const visited = db
    .select()
    .from(visits)
    .where(and(eq(visits.tableId, tableId), eq(visits.memberId, id)))
    .prepare();
  const putVisit = db
    .insert(visits)
    .values({
      tableId,
      memberId: sql.placeholder('memberId'),
      room: sql.placeholder('room'),
      seq: sql.placeholder('seq'),
    })
    .onConflictDoUpdate({ target: [visits.tableId, visits.memberId, visits.room], set: { seq: sql`excluded.seq` } })
    .prepare();

  return {
    /** The channel of a public thread. */
    parentOf: (tableId: string, id: string): string | undefined => thread.get({ tableId, id })?.parent,
    addThread: (row: typeof threads.$inferInsert): void => void db.insert(threads).values(row).run(),
    /** Whether the host has said that the whole table can read a linked channel. */
    isOpen: (tableId: string, id: string): boolean => channel.get({ tableId, id })?.open ?? false,
    setOpen: (id: string, open: boolean): void =>
      void db.update(channels).set({ open }).where(eq(channels.id, id)).run(),
    /** Puts the entries that were only presumed to be in the room `from` into another, or into the open. */
    restamp(tableId: string, from: string, room: string | null): void {
      db.update(journal)
        .set({ room })
        .where(and(eq(journal.tableId, tableId), eq(journal.room, from), eq(journal.presumed, true)))
        .run();
    },
    /** The place in the journal of a room's latest entry, or 0. */
    latest: (tableId: string, id: string): number => latest.get({ tableId, id })?.seq ?? 0,
    /** A person's latest entry, if it is among the table's newest. */
    lastActionOf(tableId: string, member: Member): { card: string; channel: string } | undefined {
      const recent = db
        .select({ seq: journal.seq, card: journal.id, channel: journal.channel, actor: journal.actor })
        .from(journal)
        .where(eq(journal.tableId, tableId))
        .orderBy(desc(journal.seq))
        .limit(RECENT)
        .as('recent');
      return db
        .select({ card: recent.card, channel: recent.channel })
        .from(recent)
        .where(eq(recent.actor, member))
        .orderBy(desc(recent.seq))
        .get();
    },
    /** How far a person has read each room. */
    visitsOf: (tableId: string, id: Member): Map<string, number> =>
      new Map(visited.all({ tableId, id }).map(({ room, seq }) => [room, seq])),
    putVisit: (row: typeof visits.$inferInsert): void => void putVisit.run(row),
  };
});

import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import type { Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { journal } from '../schema/journal.ts';
import { schedules } from '../schema/timers.ts';

/** Where a table has been played, and by whom. */
export const usageIn = part((db) => {
  const firstActor = (tableId: string, where?: SQL): Member | undefined =>
    db
      .select({ actor: journal.actor })
      .from(journal)
      .where(and(eq(journal.tableId, tableId), where))
      .orderBy(journal.seq)
      .limit(1)
      .get()?.actor;
  return {
    founder: (tableId: string): Member | undefined => firstActor(tableId),
    hasActed: (tableId: string, member: Member): boolean =>
      firstActor(tableId, eq(journal.actor, member)) !== undefined,
    /** Where a member has acted in the open: `preferred` if they have there, or else the latest place. */
    placeOf: (tableId: string, member: Member, preferred: string): string | undefined =>
      db
        .select({ channel: journal.channel })
        .from(journal)
        .where(and(eq(journal.tableId, tableId), eq(journal.actor, member), isNull(journal.room)))
        .orderBy(desc(eq(journal.channel, preferred)), desc(journal.seq))
        .limit(1)
        .get()?.channel,
    hasUsed(tableId: string, channel: string): boolean {
      const scheduled = and(eq(schedules.tableId, tableId), eq(schedules.channel, channel));
      return (
        db.select().from(schedules).where(scheduled).get() !== undefined ||
        firstActor(tableId, eq(journal.channel, channel)) !== undefined
      );
    },
  };
});

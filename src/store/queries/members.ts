import { and, eq, sql } from 'drizzle-orm';
import type { Member } from '../../rules/core/audience.ts';
import type { Database } from '../database.ts';
import { guilds, members } from '../schema/guilds.ts';

export type MemberRow = typeof members.$inferSelect;

export function membersIn(db: Database) {
  const byUser = db
    .select({ id: members.id, name: members.name })
    .from(members)
    .where(and(eq(members.guildId, sql.placeholder('guildId')), eq(members.userId, sql.placeholder('userId'))))
    .prepare();
  const byId = db
    .select()
    .from(members)
    .where(eq(members.id, sql.placeholder('id')))
    .prepare();
  const rename = db
    .update(members)
    .set({ name: sql`${sql.placeholder('name')}` })
    .where(eq(members.id, sql.placeholder('id')))
    .prepare();

  return {
    find: (guildId: string, userId: string): Member | undefined => byUser.get({ guildId, userId })?.id,
    /** The member that this user is in this guild, made on first sight. A `name` replaces the one that is kept. */
    enrol(guildId: string, userId: string, name?: string): Member {
      const known = byUser.get({ guildId, userId });
      if (known && name && name !== known.name) rename.run({ id: known.id, name });
      return (
        known?.id ??
        db.transaction((tx) => {
          tx.insert(guilds).values({ id: guildId }).onConflictDoNothing().run();
          return tx.insert(members).values({ guildId, userId, name }).returning().get().id;
        })
      );
    },
    nameOf: (guildId: string, userId: string): string | undefined => byUser.get({ guildId, userId })?.name ?? undefined,
    get: (id: Member): MemberRow | undefined => byId.get({ id }),
    /** Those who have not turned pings off. */
    pingable: (ids: (Member | null)[]): Member[] =>
      ids.filter((id) => id !== null).filter((id) => byId.get({ id })?.pings),
    setPings(member: Member, pings: boolean): void {
      db.update(members).set({ pings }).where(eq(members.id, member)).run();
    },
  };
}

import { and, eq, sql } from 'drizzle-orm';
import type { Member } from '../rules/core/audience.ts';
import type { Database } from './database.ts';
import { guilds, members } from './schema/guilds.ts';

export type MemberRow = typeof members.$inferSelect;

export interface Members {
  /** The member that this user is in this guild, made on first sight. */
  enrol(guildId: string, userId: string): Member;
  find(guildId: string, userId: string): Member | undefined;
  get(member: Member): MemberRow | undefined;
  setPings(member: Member, pings: boolean): void;
}

export function membersIn(db: Database): Members {
  const byUser = db
    .select({ id: members.id })
    .from(members)
    .where(and(eq(members.guildId, sql.placeholder('guildId')), eq(members.userId, sql.placeholder('userId'))))
    .prepare();
  const byId = db
    .select()
    .from(members)
    .where(eq(members.id, sql.placeholder('id')))
    .prepare();
  const find = (guildId: string, userId: string): Member | undefined => byUser.get({ guildId, userId })?.id;

  return {
    find,
    enrol: (guildId, userId) =>
      find(guildId, userId) ??
      db.transaction((tx) => {
        tx.insert(guilds).values({ id: guildId }).onConflictDoNothing().run();
        return tx.insert(members).values({ guildId, userId }).returning().get().id;
      }),
    get: (id) => byId.get({ id }),
    setPings(member, pings) {
      db.update(members).set({ pings }).where(eq(members.id, member)).run();
    },
  };
}

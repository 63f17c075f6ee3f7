import { and, eq, sql } from 'drizzle-orm';
import { BOT, type Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { longRolls, savedRolls } from '../schema/dice.ts';
import { guilds, members } from '../schema/guilds.ts';
import { journal } from '../schema/journal.ts';
import { portraits } from '../schema/portraits.ts';
import { drafts } from '../schema/tables.ts';
import type { MemberRow } from './members.ts';

/** Finding and removing what is kept about one person. */
export const personalIn = part((db) => ({
  /** One for each guild that has seen this user. */
  memberships: (userId: string): MemberRow[] =>
    db.select().from(members).where(eq(members.userId, userId)).orderBy(members.id).all(),
  /** Everyone whom a guild has seen. */
  membersOf: (guildId: string): MemberRow[] => db.select().from(members).where(eq(members.guildId, guildId)).all(),
  /** The rows that hang from a member, and go with them. */
  rowsOf: (member: Member) => ({
    drafts: db.select().from(drafts).where(eq(drafts.memberId, member)).all(),
    savedRolls: db.select().from(savedRolls).where(eq(savedRolls.memberId, member)).all(),
    longRolls: db.select().from(longRolls).where(eq(longRolls.memberId, member)).all(),
  }),
  /** Whose portraits they uploaded. The images can come to many megabytes. */
  portraits: (member: Member): { tableId: string; characterId: string }[] =>
    db
      .select({ tableId: portraits.tableId, characterId: portraits.characterId })
      .from(portraits)
      .where(eq(portraits.memberId, member))
      .all(),
  /** Replaces an action's events. With `disowned`, it becomes the bot's. */
  rewrite(id: string, events: string, disowned: boolean): void {
    db.update(journal)
      .set({ events, actor: disowned ? BOT.member : undefined })
      .where(eq(journal.id, id))
      .run();
  },
  /** Takes with it every row that hangs from the member, and the scope of their DMs. */
  remove({ id, userId }: MemberRow): void {
    db.delete(members).where(eq(members.id, id)).run();
    const noneLeft = sql`not exists (select 1 from ${members} where ${members.guildId} = ${`user:${userId}`})`;
    db.delete(guilds)
      .where(and(eq(guilds.id, `user:${userId}`), noneLeft))
      .run();
  },
  /** Empties the write-ahead log, which still holds the pages as they were. Call it outside any transaction. */
  flush: (): void => void db.$client.pragma('wal_checkpoint(TRUNCATE)'),
}));

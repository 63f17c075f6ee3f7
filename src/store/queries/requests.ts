import { and, eq, inArray, isNotNull, isNull, lte, or, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { members } from '../schema/guilds.ts';
import { requests } from '../schema/requests.ts';
import { tables } from '../schema/tables.ts';

export type RequestRow = typeof requests.$inferSelect;

const isOpen = eq(requests.status, 'open');
/** A request that went through unanswered still has to be shown to the person asked. */
const isNews = or(isOpen, and(eq(requests.status, 'granted'), isNull(requests.shownAt)));

export const requestsIn = part((db) => {
  const due = db
    .select()
    .from(requests)
    .where(lte(requests.dueAt, sql.placeholder('now')))
    .orderBy(requests.dueAt)
    .limit(1)
    .prepare();
  const withUsers = () =>
    db
      .select({ row: requests, user: members.userId })
      .from(requests)
      .leftJoin(members, eq(members.id, requests.asked))
      .$dynamic();
  // Every interaction and every post asks whether a request concerns it, and these spare nearly all of them the query.
  const users = new Set<string | null>();
  const cards = new Set<string>();
  function remember(found: { row: RequestRow; user: string | null }[]): void {
    for (const { row, user } of found) {
      users.add(user);
      if (row.dueAt === null) cards.add(row.card);
      else cards.delete(row.card);
    }
  }
  remember(withUsers().where(isNews).all());

  return {
    get: (id: string): RequestRow | undefined => db.select().from(requests).where(eq(requests.id, id)).get(),
    of: (tableId: string): RequestRow[] => db.select().from(requests).where(eq(requests.tableId, tableId)).all(),
    due: (now: number): RequestRow | undefined => due.get({ now }),
    /** What a user has to be told of, from any guild. */
    newsFor(user: string): RequestRow[] {
      if (!users.has(user)) return [];
      const found = withUsers()
        .where(and(isNews, eq(members.userId, user)))
        .all();
      if (found.length === 0) users.delete(user);
      return found.map(({ row }) => row);
    },
    /** The request that a card announces, if its time has not begun to run. */
    waitingFor: (card: string): RequestRow | undefined =>
      cards.has(card)
        ? db
            .select()
            .from(requests)
            .where(and(eq(requests.card, card), isNull(requests.dueAt)))
            .get()
        : undefined,
    put(row: RequestRow): void {
      db.insert(requests).values(row).onConflictDoUpdate({ target: requests.id, set: row }).run();
      remember(
        withUsers()
          .where(and(isNews, eq(requests.id, row.id)))
          .all(),
      );
    },
    /** Moves the moment at which a guild's running requests go through. */
    postpone(guildId: string, dueAt: number): void {
      const own = db.select({ id: tables.id }).from(tables).where(eq(tables.guildId, guildId));
      db.update(requests)
        .set({ dueAt })
        .where(and(isOpen, isNotNull(requests.dueAt), inArray(requests.tableId, own)))
        .run();
    },
    remove: (id: string): void => void db.delete(requests).where(eq(requests.id, id)).run(),
  };
});

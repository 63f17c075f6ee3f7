import { and, eq, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { guilds } from './schema/guilds.ts';
import { part } from './store.ts';

const isGuild = eq(guilds.id, sql.placeholder('id'));

export const guildsIn = part((db) => {
  const byId = db.select().from(guilds).where(isGuild).prepare();
  const leave = db
    .update(guilds)
    .set({ leftAt: sql`${sql.placeholder('now')}` })
    .where(and(isGuild, isNull(guilds.leftAt)))
    .prepare();
  const rejoin = db
    .update(guilds)
    .set({ leftAt: null })
    .where(and(isGuild, isNotNull(guilds.leftAt)))
    .prepare();
  return {
    all: (): (typeof guilds.$inferSelect)[] => db.select().from(guilds).all(),
    hasLeft: (id: string): boolean => typeof byId.get({ id })?.leftAt === 'number',
    leftBefore: (moment: number): string[] =>
      db
        .select()
        .from(guilds)
        .where(lte(guilds.leftAt, moment))
        .all()
        .map(({ id }) => id),
    /** The first departure counts, however often it is reported. */
    leave: (id: string, now: number): void => void leave.run({ id, now }),
    rejoin: (id: string): void => void rejoin.run({ id }),
    /** Takes with it everything that hangs from the guild. */
    remove: (id: string): void => void db.delete(guilds).where(eq(guilds.id, id)).run(),
  };
});

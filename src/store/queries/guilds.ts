import { and, eq, isNotNull, isNull, lte, or, sql } from 'drizzle-orm';
import { part } from '../part.ts';
import { guilds } from '../schema/guilds.ts';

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
    .set({ leftAt: null, usedAt: null })
    .where(and(isGuild, isNotNull(guilds.leftAt)))
    .prepare();
  return {
    all: (): (typeof guilds.$inferSelect)[] => db.select().from(guilds).all(),
    hasLeft: (id: string): boolean => typeof byId.get({ id })?.leftAt === 'number',
    /** Of all guilds, or of the one given: those that left by one moment, and have not been used since another. */
    abandoned: (left: number, used: number, only?: string): string[] =>
      db
        .select()
        .from(guilds)
        .where(
          and(
            lte(guilds.leftAt, left),
            or(isNull(guilds.usedAt), lte(guilds.usedAt, used)),
            only ? eq(guilds.id, only) : undefined,
          ),
        )
        .all()
        .map(({ id }) => id),
    noteUse(id: string, now: number): void {
      leave.run({ id, now });
      db.update(guilds).set({ usedAt: now }).where(eq(guilds.id, id)).run();
    },
    /** The first departure counts, however often it is reported. */
    leave: (id: string, now: number): void => void leave.run({ id, now }),
    /** Says whether it had been away. */
    rejoin: (id: string): boolean => rejoin.run({ id }).changes > 0,
    /** Takes with it everything that hangs from the guild. */
    remove: (id: string): void => void db.delete(guilds).where(eq(guilds.id, id)).run(),
  };
});

import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { longRolls, savedRolls } from '../schema/dice.ts';

export type SavedRoll = typeof savedRolls.$inferSelect;

export const savedRollsIn = part((db) => ({
  of: (member: Member): SavedRoll[] =>
    db.select().from(savedRolls).where(eq(savedRolls.memberId, member)).orderBy(savedRolls.id).all(),
  add: (row: Omit<SavedRoll, 'id'>): SavedRoll => db.insert(savedRolls).values(row).returning().get(),
  replace: (id: number, dice: string): void =>
    void db.update(savedRolls).set({ dice }).where(eq(savedRolls.id, id)).run(),
  remove: (id: number): void => void db.delete(savedRolls).where(eq(savedRolls.id, id)).run(),
}));

/** How many different long rolls are kept for each member. The one that was rolled longest ago makes room. */
const LONG_ROLLS_KEPT = 500;

export const longRollsIn = part((db) => ({
  /** Anyone who can see a button may press it, so the digest alone finds the roll. */
  get: (digest: string): string | undefined =>
    db.select().from(longRolls).where(eq(longRolls.digest, digest)).get()?.dice,
  keep: (memberId: Member, digest: string, dice: string): void =>
    db.transaction((tx) => {
      const theirs = eq(longRolls.memberId, memberId);
      tx.delete(longRolls)
        .where(and(theirs, eq(longRolls.digest, digest)))
        .run();
      tx.insert(longRolls).values({ memberId, digest, dice }).run();
      const newestFirst = tx.select({ seq: longRolls.seq }).from(longRolls).where(theirs).orderBy(desc(longRolls.seq));
      tx.delete(longRolls)
        .where(inArray(longRolls.seq, newestFirst.limit(1).offset(LONG_ROLLS_KEPT)))
        .run();
    }),
}));

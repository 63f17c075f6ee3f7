import { and, eq, not, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { overwrites } from '../schema/journal.ts';
import { library, stories } from '../schema/stories.ts';
import { prompts, secrets, tables } from '../schema/tables.ts';

export type LibraryEntry = typeof library.$inferSelect;

export const storiesIn = part((db) => {
  const isVersion = and(eq(stories.guildId, sql.placeholder('guildId')), eq(stories.hash, sql.placeholder('hash')));
  const compiled = db.select({ text: stories.compiled }).from(stories).where(isVersion).prepare();
  const source = db.select({ text: stories.source }).from(stories).where(isVersion).prepare();

  const standsIn = (rows: SQLiteTable & { tableId: SQLiteColumn }, text: SQLiteColumn): SQL =>
    sql`exists (select 1 from ${rows} where ${rows.tableId} = ${tables.id} and instr(${text}, ${stories.hash}))`;
  const playsIt = or(
    sql`instr(${tables.data}, ${stories.hash})`,
    standsIn(prompts, prompts.data),
    standsIn(secrets, secrets.data),
    standsIn(overwrites, overwrites.changes),
  );
  const isListed = sql`exists (select 1 from ${library} where ${library.guildId} = ${stories.guildId} and ${library.hash} = ${stories.hash})`;
  const isPlayed = sql`exists (select 1 from ${tables} where ${tables.guildId} = ${stories.guildId} and ${playsIt})`;

  return {
    compiled: (guildId: string, hash: string): string | undefined => compiled.get({ guildId, hash })?.text,
    source: (guildId: string, hash: string): string | undefined => source.get({ guildId, hash })?.text,
    keep: (version: typeof stories.$inferInsert): void =>
      void db.insert(stories).values(version).onConflictDoNothing().run(),
    fault: (guildId: string, hash: string): string | undefined =>
      db.select({ text: stories.fault }).from(stories).where(isVersion).get({ guildId, hash })?.text ?? undefined,
    noteFault: (guildId: string, hash: string, fault: string): void =>
      void db.update(stories).set({ fault }).where(isVersion).run({ guildId, hash }),
    library: (guildId: string): LibraryEntry[] => db.select().from(library).where(eq(library.guildId, guildId)).all(),
    importedBy: (member: Member): LibraryEntry[] => db.select().from(library).where(eq(library.memberId, member)).all(),
    /** With an id, it takes that entry's place. */
    list: (entry: typeof library.$inferInsert): void =>
      void db.insert(library).values(entry).onConflictDoUpdate({ target: library.id, set: entry }).run(),
    unlist: (id: number): void => void db.delete(library).where(eq(library.id, id)).run(),
    /** Those that have any version stored. */
    guilds: (): string[] =>
      db
        .selectDistinct({ id: stories.guildId })
        .from(stories)
        .all()
        .map(({ id }) => id),
    /** The tables at which a story owes a turn. It reads every open prompt, so it is for starting up. */
    owing: (): string[] =>
      db
        .select({ tableId: prompts.tableId })
        .from(prompts)
        .where(sql`instr(${prompts.data}, '"kind":"story"') and instr(${prompts.data}, '"owed":')`)
        .all()
        .map(({ tableId }) => tableId),
    /** Removes the versions that the library does not list, and that no table plays or could undo its way back to. */
    sweep(guildId: string): void {
      db.delete(stories)
        .where(and(eq(stories.guildId, guildId), not(isListed), not(isPlayed)))
        .run();
    },
  };
});

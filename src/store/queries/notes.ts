import { and, desc, eq } from 'drizzle-orm';
import type { Member } from '../../rules/core/audience.ts';
import { part } from '../part.ts';
import { notes } from '../schema/notes.ts';

export type NoteRow = typeof notes.$inferSelect;
type Writer = Pick<NoteRow, 'tableId' | 'memberId'>;

const isBy = ({ tableId, memberId }: Writer) => and(eq(notes.tableId, tableId), eq(notes.memberId, memberId));

/** Every query names the writer, so none can reach another's notes. */
export const notesIn = part((db) => ({
  /** Newest first. */
  of: (writer: Writer): NoteRow[] =>
    db.select().from(notes).where(isBy(writer)).orderBy(desc(notes.at), desc(notes.id)).all(),
  everywhere: (member: Member): NoteRow[] => db.select().from(notes).where(eq(notes.memberId, member)).all(),
  put(row: NoteRow): void {
    db.insert(notes)
      .values(row)
      .onConflictDoUpdate({ target: notes.id, set: { text: row.text }, setWhere: isBy(row) })
      .run();
  },
  remove(row: NoteRow): void {
    db.delete(notes)
      .where(and(isBy(row), eq(notes.id, row.id)))
      .run();
  },
}));

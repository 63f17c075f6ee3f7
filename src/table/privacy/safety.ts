import { randomBytes } from 'node:crypto';
import { MOST_NOTES } from '../../rules/campaign/safety-notes.ts';
import { sameName } from '../../rules/core/names.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { type SafetyNote, safetyNotesIn } from '../../store/queries/safety.ts';
import type { Store } from '../../store/store.ts';

/** For what must not be traced to anyone. A request's own id is Discord's handle on whoever sent it. */
export const untraceableId = (): string => randomBytes(8).toString('hex');

export const isBoundary = ({ kind }: Pick<SafetyNote, 'kind'>): boolean => kind === 'line' || kind === 'veil';

/** They are outside the game: no action, no journal and no undo. */
export function addSafetyNote(store: Store, fields: Omit<SafetyNote, 'id'>): SafetyNote {
  const notes = store.use(safetyNotesIn);
  const { tableId, kind, text } = fields;
  const alike = notes.at(tableId).filter((note) => note.kind === kind);
  if (isBoundary(fields)) {
    if (alike.some((note) => sameName(note.text, text))) refuse(`That is a ${kind} at this table already.`);
    if (alike.length >= MOST_NOTES)
      refuse(`A table holds at most ${MOST_NOTES} ${kind}s. Whoever directs can clear some in /safety.`);
  }
  // Old stars and wishes are dropped to make room. A line or veil never is, since someone may be relying on it.
  notes.remove(
    tableId,
    alike.slice(0, 1 - MOST_NOTES).map(({ id }) => id),
  );
  const note = { id: untraceableId(), ...fields };
  notes.add(note);
  return note;
}

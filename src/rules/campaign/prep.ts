import { z } from 'zod';
import { only } from '../core/audience.ts';
import { event } from '../core/events.ts';
import { LIMITS } from '../core/limits.ts';
import { fold, namedSchema, refuseTakenName } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireRole } from '../core/powers.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import type { State } from '../core/state.ts';
import { definedIn } from '../schemas/fields.ts';
import { binderOf, findEntry } from './binder.ts';
import { type BinderEntry, type Page, pageSchema } from './entry.ts';

/** The journal outlasts a god, so these events name an entry and hold nothing of what is written in it. */
export const entryChanged = event(
  'entry changed',
  z.object({ entry: namedSchema, how: z.enum(['added', 'changed', 'removed']) }),
);
export const binderImported = event('binder imported', z.object({ added: z.int(), replaced: z.int() }));

function requireRoom({ binder }: State, more: number): void {
  if (binder.length + more > LIMITS.binder)
    refuse(`A binder holds at most ${LIMITS.binder} entries, and has no room for ${more} more. Remove some first.`);
}

function requireSound(view: TableView, page: Page, before?: BinderEntry): void {
  const others = binderOf(view).filter((entry) => entry !== before);
  refuseTakenName(others, page.name, 'binder entry', 'Choose another name, or change that one with /prep edit.');
  if (page.difficulty === (before?.difficulty ?? '') || page.difficulty === '') return;
  refuseIf(page.kind !== 'obstacle' && 'Only an obstacle has a difficulty.');
  view.game.staging.explain(view, page.difficulty);
}

/** Puts a page in the binder, in place of `before` if there is one. Who has been shown that one stays as it is. */
export function putPage(play: Play, page: Page, before?: BinderEntry): BinderEntry {
  const godOnly = play.actor.seesSecrets;
  if (before) return Object.assign(before, page, { godOnly });
  requireRoom(play.state, 1);
  const entry = { ...page, id: play.id(), knownTo: [], godOnly };
  play.state.binder.push(entry);
  return entry;
}

/** Adds an entry, or changes the one named, in which a field that is left out stays as it is. */
export function writeEntry(play: Play, { entry, ...fields }: { entry?: string } & Partial<Page>): void {
  requireRole(play, 'director');
  const before = entry === undefined ? undefined : findEntry(play, entry);
  const page = pageSchema.parse({ ...before, ...definedIn(fields) });
  requireSound(play, page, before);
  play.emit(entryChanged, { entry: putPage(play, page, before), how: before ? 'changed' : 'added' }, only(play.actor));
}

export function removeEntry(play: Play, args: { entry: string }): void {
  requireRole(play, 'director');
  const entry = findEntry(play, args.entry);
  play.state.binder = play.state.binder.filter((other) => other !== entry);
  play.emit(entryChanged, { entry, how: 'removed' }, only(play.actor));
}

export interface Match {
  page: Page;
  /** The entry of that name, if the binder has one. */
  entry: BinderEntry | undefined;
  fate: 'new' | 'changed' | 'same';
}

const PAGE_FIELDS = pageSchema.keyof().options;

/** Sets a file's pages against the binder, by name. A link that the file does not give is kept. */
export function matchPages(view: TableView, pages: Page[]): Match[] {
  const byName = new Map(binderOf(view).map((entry) => [fold(entry.name), entry]));
  return pages.map((read): Match => {
    const entry = byName.get(fold(read.name));
    if (!entry) return { page: read, entry, fate: 'new' };
    const page = { ...read, fightsAs: read.fightsAs || entry.fightsAs, node: read.node || entry.node };
    return { page, entry, fate: PAGE_FIELDS.every((key) => page[key] === entry[key]) ? 'same' : 'changed' };
  });
}

/** Adds the new pages. An entry that a page would change is left alone, unless `replace` is set. */
export function importPages(play: Play, { pages, replace }: { pages: Page[]; replace: boolean }): void {
  requireRole(play, 'director');
  const matches = matchPages(play, pages);
  const added = matches.filter(({ fate }) => fate === 'new');
  const replaced = matches.filter(({ fate }) => replace && fate === 'changed');
  requireRoom(play.state, added.length);
  for (const { page, entry } of [...added, ...replaced]) putPage(play, page, entry);
  play.emit(binderImported, { added: added.length, replaced: replaced.length }, only(play.actor));
}

/** Leaves of a god's entries only those that were revealed, and of those only what players were to be told. */
export function forgetSecrets(state: State): void {
  state.binder = state.binder.flatMap((entry) => {
    if (!entry.godOnly) return entry;
    const { id, kind, name, text, knownTo } = entry;
    return knownTo === 'table' ? { ...pageSchema.parse({ kind, name, text }), id, knownTo, godOnly: true } : [];
  });
}

import { z } from 'zod';
import type { Member } from '../../rules/core/audience.ts';
import type { Game } from '../../rules/core/game.ts';
import type { TableView } from '../../rules/core/play.ts';
import { awaitedBy } from '../../rules/core/prompts.ts';
import { orRefusal, Refusal } from '../../rules/core/refusal.ts';
import type { Table } from '../../rules/core/state.ts';
import { enforceDeadline, remind } from '../../rules/hosting/routines.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { type WaitRow, waitsIn } from '../../store/queries/timers.ts';
import type { Store } from '../../store/store.ts';
import { channelAfter } from '../channels.ts';
import { cardOf } from '../entry.ts';
import { tableIn } from '../state/codecs.ts';
import type { Outcome, Tables } from '../tables.ts';
import { HOUR_MS, occurrenceId } from './timing.ts';

/** With a deadline, the reminder comes halfway to it. */
const REMIND_AFTER_HOURS = 12;

function dueAt({ deadline }: Table, { since, reminded }: Pick<WaitRow, 'since' | 'reminded'>): number | null {
  const hours = reminded ? deadline : deadline / 2 || REMIND_AFTER_HOURS;
  return hours === 0 ? null : since + hours * HOUR_MS;
}

/** When a prompt's default answer will be given, if the table has a deadline and the prompt holds anyone up. */
export function deadlineOf(waits: WaitRow[], { deadline }: Table, prompt: string): number | undefined {
  const moments = waits.filter((wait) => wait.prompt === prompt).map(({ since }) => since + deadline * HOUR_MS);
  return deadline > 0 && moments.length > 0 ? Math.min(...moments) : undefined;
}

const questionSchema = z.object({ data: z.unknown() });
const questionOf = (json: string | null): string => JSON.stringify(json && questionSchema.parse(JSON.parse(json)).data);

/** Keeps a row for each person whom an open prompt is waiting for. Their clock starts again when they move it on. */
export function trackWaits(store: Store, outcome: Outcome): void {
  const { row, state, entry, changes, staleCards } = outcome;
  const { table } = state;
  if (state.prompts.length === 0 && !changes.some(({ list }) => list === 'prompts')) return;

  const waits = store.use(waitsIn);
  const head = changes.find(({ list }) => list === 'tables')?.before;
  const newDeadline = head && tableIn(head).deadline !== table.deadline;
  const movedOn = (id: string): boolean =>
    changes.some((change) => change.id === id && questionOf(change.before) !== questionOf(change.after));
  const stale = new Set(waits.of(row.id));

  for (const prompt of table.closed ? [] : state.prompts) {
    for (const member of awaitedBy(outcome, prompt)) {
      const known = [...stale].find((wait) => wait.prompt === prompt.id && wait.member === member);
      if (known) stale.delete(known);
      if (known && !newDeadline && !(member === entry.actor && movedOn(prompt.id))) continue;
      const fresh = { since: entry.at, reminded: false };
      waits.put({
        tableId: row.id,
        prompt: prompt.id,
        member,
        card: known?.card ?? entry.id,
        ...fresh,
        dueAt: dueAt(table, fresh),
      });
      // The card says when the deadline falls.
      const outdated =
        (newDeadline || table.deadline > 0) && prompt.audience === 'table' && prompt.card !== cardOf(entry);
      if (outdated && !staleCards.includes(prompt.card)) staleCards.push(prompt.card);
    }
  }
  for (const wait of stale) waits.remove(wait);
}

/** Sends a due wait's one reminder, or at the deadline gives its prompt the default answer. */
export function fireWait(tables: Tables, game: Game, row: TableRow, due: WaitRow): Outcome | undefined {
  const { store, env } = tables;
  const waits = store.use(waitsIn);
  const state = tables.read(game, row);
  const prompt = state.prompts.find(({ id }) => id === due.prompt);
  const all = waits.of(row.id).filter((wait) => wait.prompt === due.prompt);
  const deadline = deadlineOf(all, state.table, due.prompt);
  const now = env.now();
  const channel = channelAfter(store, row, prompt?.channel ?? row.home);

  return store.transaction(() => {
    if (!prompt || (deadline !== undefined && deadline <= now)) {
      for (const wait of all) waits.remove(wait);
      if (!prompt) return undefined;
      const request = { id: occurrenceId('deadline', prompt.id, due.since), channel };
      const outcome = orRefusal(() => tables.act(game, row.id, request, (play) => enforceDeadline(play, prompt.id)));
      // A default answer that the rules refuse leaves the prompt to the people.
      return outcome instanceof Refusal ? undefined : outcome;
    }

    const late = all.filter((wait) => wait.dueAt !== null && wait.dueAt <= now);
    for (const wait of late)
      waits.put({ ...wait, reminded: true, dueAt: dueAt(state.table, { ...wait, reminded: true }) });
    const members = store.members.pingable(late.map(({ member }) => member));
    // A public reminder of a private question would give it away.
    if (members.length === 0 || prompt.audience !== 'table') return undefined;
    const request = { id: occurrenceId('reminder', prompt.id, due.member, due.since), channel };
    return tables.act(game, row.id, request, (play) => remind(play, prompt, { members, deadline }));
  });
}

export const QUIET_MINUTES = 15;

/**
 * The people who have long been awaited by a public prompt that the actor cannot answer instead. A table with a deadline
 * has agreed on how long it waits, so there nobody is.
 */
export function holdingUp({ store, env }: Tables, row: { id: string }, { state, actor }: TableView): Member[] {
  if (state.table.deadline > 0) return [];
  const waits = store.use(waitsIn).of(row.id);
  const isStuck = (id: string): boolean =>
    state.prompts.some((prompt) => prompt.id === id && prompt.audience === 'table') &&
    !waits.some(({ prompt, member }) => prompt === id && member === actor.member);
  return waits
    .filter(({ prompt, since }) => env.now() - since >= QUIET_MINUTES * 60_000 && isStuck(prompt))
    .map(({ member }) => member);
}

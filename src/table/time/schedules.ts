import { z } from 'zod';
import type { Game } from '../../rules/core/game.ts';
import { orRefusal, Refusal, refuse } from '../../rules/core/refusal.ts';
import { choresOf, mustWait, runChore } from '../../rules/hosting/routines.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { type ScheduleRow, schedulesIn } from '../../store/queries/timers.ts';
import type { Store } from '../../store/store.ts';
import { playedIn } from '../channels.ts';
import type { Outcome, Tables } from '../tables.ts';
import { MOST_SCHEDULES, type Plan, planSchema } from './plan.ts';
import { describeTiming, firingAfter, latestFiring, nextFirings, occurrenceId } from './timing.ts';

export const UNLINKED = 'its channel was unlinked';

/** A thread's parent is stored with the plan, but does not travel with it in a file. */
const storedSchema = planSchema.extend({ parent: z.string().nullable().default(null) });

export interface Schedule extends Omit<ScheduleRow, 'plan'> {
  plan: Plan;
  /** If it posts in a thread, the channel that the thread belongs to. */
  parent: string | null;
  name: string;
}

function parse(game: Game, row: ScheduleRow): Schedule {
  const { parent, ...plan } = storedSchema.parse(JSON.parse(row.plan));
  const label = choresOf(game).find(({ key }) => key === plan.chore)?.label ?? plan.chore;
  return {
    ...row,
    plan,
    parent,
    name: `${label}${plan.rate > 1 ? ` ×${plan.rate}` : ''}, ${describeTiming(plan.timing)}`,
  };
}

export const schedulesOf = (store: Store, game: Game, tableId: string): Schedule[] =>
  store
    .use(schedulesIn)
    .of(tableId)
    .map((row) => parse(game, row));

export const firingsOf = ({ plan, nextAt, paused }: Schedule): number[] =>
  paused ? [] : nextFirings(plan.timing, nextAt);

type Wanted = Pick<Schedule, 'id' | 'tableId' | 'channel' | 'plan'> & Partial<Pick<Schedule, 'parent' | 'paused'>>;

/** `paused` is the reason, for one that starts paused, as an imported one does. */
export function addSchedule(
  { store, env }: Tables,
  game: Game,
  { plan, parent, paused = null, ...place }: Wanted,
): Schedule {
  const others = schedulesOf(store, game, place.tableId);
  if (!choresOf(game).some(({ key }) => key === plan.chore))
    refuse(`${game.name} has nothing of that kind to schedule.`);
  if (others.length >= MOST_SCHEDULES) refuse(`A table holds at most ${MOST_SCHEDULES} schedules. Remove one first.`);
  if (plan.chore !== 'time' && plan.rate > 1) refuse('A rate is only for game time that flows.');
  if (plan.chore === 'time' && others.some((other) => other.plan.chore === 'time'))
    refuse('Time flows here already. Remove that schedule first.');
  const now = env.now();
  const row = {
    ...place,
    plan: JSON.stringify({ ...plan, parent }),
    nextAt: firingAfter(plan.timing, now),
    lastAt: now,
    held: false,
    paused,
  };
  const schedule = parse(game, row);
  if (others.some(({ name }) => name === schedule.name)) refuse('That is scheduled already.');
  store.use(schedulesIn).add(row);
  return schedule;
}

/** It carries on from now, in `channel`: what it missed while paused is not made up. */
export function resumeSchedule(
  { store, env }: Tables,
  schedule: Schedule,
  channel: string,
  parent = schedule.parent,
): Schedule {
  const now = env.now();
  const fields = { paused: null, held: false, channel, nextAt: firingAfter(schedule.plan.timing, now), lastAt: now };
  store.use(schedulesIn).update(schedule.id, { ...fields, plan: JSON.stringify({ ...schedule.plan, parent }) });
  return { ...schedule, ...fields, parent };
}

/** Pauses what would post to a channel that takes no cards, so that nothing is retried for ever. */
export function pauseSchedulesIn(store: Store, tableId: string, channel: string, reason: string): void {
  const schedules = store.use(schedulesIn);
  for (const row of schedules.of(tableId))
    if (row.channel === channel && !row.paused) schedules.update(row.id, { paused: reason });
}

/** Gives held schedules another try whenever something at their table may have ended. */
export function releaseSchedules(store: Store, { row, changes }: Outcome): void {
  if (changes.some(({ list, after }) => list === 'tables' || (list === 'prompts' && after === null)))
    store.use(schedulesIn).release(row.id);
}

/** A thread plays at its channel's table unless it has its own, so it is lost with that channel. */
function whyEvicted(store: Store, table: TableRow, { channel, parent }: Schedule): string | undefined {
  const holder = playedIn(store, table.guildId, channel, parent);
  if (holder) return holder.id === table.id ? undefined : 'another table has taken its channel';
  return parent ? UNLINKED : undefined;
}

/**
 * Acts on the latest occurrence of a due schedule and moves it on, in one transaction, so that a crash can neither
 * lose the occurrence nor repeat it.
 */
export function fireSchedule(tables: Tables, game: Game, table: TableRow, row: ScheduleRow): Outcome | undefined {
  const { store, env } = tables;
  const schedules = store.use(schedulesIn);
  const schedule = parse(game, row);
  const { id, channel, plan, nextAt, lastAt } = schedule;
  const state = tables.read(game, table);
  const { closed } = state.table;
  const evicted = !closed && whyEvicted(store, table, schedule);
  if (evicted) {
    schedules.update(id, { paused: evicted });
    return undefined;
  }
  const waiting = !closed && mustWait({ game, state }, plan.chore);
  // Game time stands still during a fight; everything else is only put off.
  if (waiting && plan.chore !== 'time') {
    schedules.update(id, { held: true });
    return undefined;
  }
  const occurrence = latestFiring(plan.timing, nextAt, env.now());
  const minutes = Math.floor((occurrence * plan.rate) / 60_000) - Math.floor((lastAt * plan.rate) / 60_000);
  return store.transaction(() => {
    schedules.update(id, { nextAt: firingAfter(plan.timing, occurrence), lastAt: occurrence });
    if (closed || waiting || (plan.chore === 'time' && minutes === 0)) return undefined;
    const request = { id: occurrenceId(id, occurrence), channel };
    const chore = { chore: plan.chore, minutes };
    const outcome = orRefusal(() => tables.act(game, table.id, request, (play) => runChore(play, chore)));
    if (!(outcome instanceof Refusal)) return outcome;
    schedules.update(id, { paused: `the table refused it: ${outcome.message}` });
    return undefined;
  });
}

import { z } from 'zod';
import { type Member, memberSchema } from './audience.ts';
import { event } from './events.ts';
import type { Loss } from './game.ts';
import type { Play, TableView } from './play.ts';
import { requireTool } from './powers.ts';
import { type Party, promptKind } from './prompts.ts';
import { refuse } from './refusal.ts';
import { diceRule, minuteSchema } from './state.ts';
import { plural } from './words.ts';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const YEAR = 365 * DAY;

export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

export function timeOfDay(minute: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `${pad(Math.floor((minute % DAY) / HOUR))}:${pad(minute % HOUR)}`;
}

export const formatClock = (minute: number): string => `day ${dayOf(minute)}, ${timeOfDay(minute)}`;

export function formatSpan(minutes: number): string {
  const parts = { day: Math.floor(minutes / DAY), hour: Math.floor((minutes % DAY) / HOUR), minute: minutes % HOUR };
  const named = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? [plural(count, unit)] : []));
  return named.join(' ') || 'no time';
}

const NAMED_HOURS = new Map(
  Object.entries({ midnight: 0, dawn: 7, morning: 7, noon: 12, midday: 12, dusk: 19, evening: 19 }),
);

/** Minutes after midnight of "19:00", "7pm", "7.30 p.m.", "19h30" or "dusk". */
export function parseTimeOfDay(typed: string): number {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const named = NAMED_HOURS.get(text);
  if (named !== undefined) return named * HOUR;
  const [, hours, minutes = '0', half] = /^(\d{1,2})(?:[:.h]?(\d\d)|h)?(?:([ap])\.?m?\.?)?$/.exec(text) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24) || Number(minutes) >= HOUR) {
    refuse(`“${typed}” is not a time of day. Try 19:00, 7pm or dusk.`);
  }
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * HOUR + Number(minutes);
}

/** The first minute after `now` at which the clock reads `time`. */
export const nextAt = (now: number, time: number): number => now + ((time - (now % DAY) + DAY - 1) % DAY) + 1;

export const timePassed = event('time passed', z.object({ minutes: minuteSchema, clock: minuteSchema }));

/** Moves the clock and does everything that falls due. For rules that take time, whoever their actor is. */
export function advanceClock(play: Play, minutes: number): void {
  if (minutes <= 0) refuse('Say how much time passes, such as hours:3.');
  if (minutes > YEAR) refuse('At most a year of game time can pass in one step.');
  const { table } = play.state;
  const from = table.clock;
  table.clock += minutes;
  play.emit(timePassed, { minutes, clock: table.clock });
  play.game.passTime?.(play, from);
  timeAsked.closeAll(play, ({ data }) => data.until <= table.clock);
}

export function passTime(play: Play, args: { minutes: number }): void {
  requireTool(play, 'time');
  advanceClock(play, args.minutes);
}

export const timeDenied = event('time denied', z.object({}));

/** A player who was told "too soon" asks whoever directs to move the clock. */
export const timeAsked = promptKind({
  kind: 'time asked',
  schema: z.object({ by: memberSchema, until: minuteSchema }),
  choices: (state, { data }) => [
    {
      key: 'pass',
      label: `Let ${formatSpan(data.until - state.table.clock)} pass`,
      for: ['director'],
      tone: 'primary',
    },
    { key: 'deny', label: 'Not now', for: ['director', { member: data.by }] },
  ],
  answer(play, prompt, key): void {
    timeAsked.close(play, prompt);
    if (key === 'pass') passTime(play, { minutes: prompt.data.until - play.state.table.clock });
    else play.emit(timeDenied, {});
  },
  waitsFor(state, { data }, game): Party[] {
    const losses = lossesToOthers({ game, state }, data.by, data.until) ?? [];
    return ['director', ...losses.map(({ character }) => ({ character: character.id }))];
  },
  awaited: 'to say whether time passes',
  byDefault: 'the clock stays where it is',
  lapse: (play, prompt): void => timeAsked.close(play, prompt),
});

/**
 * What stands between a player and a wait: the losses of the others, unless they have asked to wait as long themselves.
 * Undefined where the clock is not the players' to move.
 */
export function lossesToOthers(
  { game, state }: Pick<TableView, 'game' | 'state'>,
  member: Member,
  until: number,
): Loss[] | undefined {
  if (!diceRule(state.table)) return undefined;
  const willing = [member, ...timeAsked.all(state).flatMap(({ data }) => (data.until >= until ? data.by : []))];
  return game.lossesBy?.(state, until).filter(({ character }) => !willing.some((one) => one === character.owner));
}

/** A host who is only a player is stopped by the others' losses too, and may then let the time pass regardless. */
export function mayWait(view: TableView, until: number): boolean {
  const { actor } = view;
  const losses = lossesToOthers(view, actor.member, until);
  return actor.seesSecrets || (losses ? losses.length === 0 : actor.directs);
}

export function waitUntil(play: Play, { until }: { until: number }): void {
  const { state, actor } = play;
  if (until <= state.table.clock) refuse(`That wait is over: it is ${formatClock(state.table.clock)}. Play on.`);
  requireTool(play, 'time');
  if (mayWait(play, until)) {
    advanceClock(play, until - state.table.clock);
    return;
  }
  if (timeAsked.all(state).some(({ data }) => data.by === actor.member && data.until === until)) {
    refuse('You have asked already. /pending shows the question.');
  }
  timeAsked.closeAll(play, ({ data }) => data.by === actor.member);
  timeAsked.ask(play, { by: actor.member, until });
}

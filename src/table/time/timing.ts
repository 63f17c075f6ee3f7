import { createHash } from 'node:crypto';
import { Cron } from 'croner';
import { z } from 'zod';
import { DAY, HOUR, parseTimeOfDay, timeOfDay } from '../../rules/core/clock.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { capital, listOf, plural } from '../../rules/core/words.ts';
import { findZone, isZone } from './zones.ts';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const LONGEST_INTERVAL_HOURS = 24 * 28;

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const DAY_GROUPS = new Map(
  Object.entries({ daily: EVERY_DAY, day: EVERY_DAY, everyday: EVERY_DAY, weekday: [1, 2, 3, 4, 5], weekend: [6, 0] }),
);

/** A time of day by the wall clock of a place, through its daylight saving. */
const wallClockSchema = z.object({
  minute: z
    .int()
    .min(0)
    .max(DAY - 1),
  zone: z.string().max(60).refine(isZone, 'is not a time zone'),
});
type WallClock = z.infer<typeof wallClockSchema>;

export const timingSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('weekly'),
    days: z.array(z.int().min(0).max(6)).min(1).max(7),
    ...wallClockSchema.shape,
  }),
  /** By elapsed time, counted from the moment `from`. */
  z
    .object({
      kind: z.literal('every'),
      hours: z.int().min(1).max(LONGEST_INTERVAL_HOURS),
      from: z.int().min(0).max(1e14),
      /** Each firing moves to the nearest moment at which the clock reads this. */
      at: wallClockSchema.optional(),
    })
    .refine(({ hours, at }) => !at || hours % 24 === 0, 'can keep to a time of day only every so many whole days'),
]);
export type Timing = z.infer<typeof timingSchema>;

/** A time that the clocks skip fires as they jump, and one that they repeat fires the first time. */
export function firingAfter(timing: Timing, moment: number): number {
  if (timing.kind === 'every') {
    const { from, hours, at } = timing;
    const period = hours * HOUR_MS;
    for (let nth = Math.max(0, Math.floor((moment - from) / period)); ; nth++) {
      const elapsed = from + nth * period;
      const firing = at ? firingAfter({ kind: 'weekly', days: EVERY_DAY, ...at }, elapsed - 12 * HOUR_MS) : elapsed;
      if (firing > moment) return firing;
    }
  }
  const { minute, days, zone } = timing;
  const next = new Cron(`${minute % HOUR} ${Math.floor(minute / HOUR)} * * ${days.join(',')}`, {
    timezone: zone,
  }).nextRun(new Date(moment));
  if (!next) throw new Error('A weekly schedule has run out of weeks');
  return next.getTime();
}

/** The last firing from `due` up to `now`. */
export function latestFiring(timing: Timing, due: number, now: number): number {
  const longestGap = 2 * (timing.kind === 'every' ? timing.hours : 7 * 24) * HOUR_MS;
  let latest = due;
  for (let next = firingAfter(timing, Math.max(due, now - longestGap)); next <= now; next = firingAfter(timing, next))
    latest = next;
  return latest;
}

export function nextFirings(timing: Timing, first: number, count = 3): number[] {
  return count === 0 ? [] : [first, ...nextFirings(timing, firingAfter(timing, first), count - 1)];
}

const describeWallClock = ({ minute, zone }: WallClock): string =>
  `at ${timeOfDay(minute)}, ${zone.replaceAll('_', ' ')}`;

const everySo = (count: number, unit: string): string => `every ${count === 1 ? unit : plural(count, unit)}`;

export function describeTiming(timing: Timing): string {
  if (timing.kind === 'every') {
    const { hours, at } = timing;
    return at ? `${everySo(hours / 24, 'day')} ${describeWallClock(at)}` : everySo(hours, 'hour');
  }
  const days = timing.days.length === 7 ? 'day' : listOf(timing.days.map((day) => capital(WEEKDAYS[day] ?? '')));
  return `every ${days} ${describeWallClock(timing)}`;
}

function weekday(word: string): number {
  const stem = word.replace(/s$/, '');
  const days = EVERY_DAY.filter((day) => stem && WEEKDAYS[day]?.startsWith(stem));
  const [day, another] = days;
  return day === undefined || another !== undefined
    ? refuse(`“${word}” is not a day of the week. Try “Friday”, “mon, thu” or “weekdays”.`)
    : day;
}

/** Reads "Friday", "mon, wed and fri", "Tuesdays", "mon-fri", "weekends" or "every day". */
function parseDays(typed: string): number[] {
  const words = typed
    .toLowerCase()
    .replace(/\s*(?:[-–—]|\bto\b|\bthrough\b)\s*/g, '-')
    .split(/[\s,;/&+.]+/)
    .filter((word) => word && !['every', 'each', 'on', 'and'].includes(word));
  const days = words.flatMap((word) => {
    const [from = '', to = from] = word.split('-');
    return (
      DAY_GROUPS.get(word.replace(/s$/, '')) ??
      EVERY_DAY.filter((day) => (day - weekday(from) + 7) % 7 <= (weekday(to) - weekday(from) + 7) % 7)
    );
  });
  return days.length > 0
    ? EVERY_DAY.filter((day) => days.includes(day))
    : refuse('Name some days, such as “Friday” or “weekdays”.');
}

export interface TypedTiming {
  days?: string;
  time?: string;
  zone?: string;
  every?: number;
}

export function parseTiming({ days, time, zone, every }: TypedTiming, now: number): Timing {
  if (every && days) refuse('Give either days or every, not both.');
  if (!time) {
    if (!every) refuse('Say when: a time such as 7pm, with days and a zone, or every so many hours.');
    return { kind: 'every', hours: every, from: now + every * HOUR_MS };
  }
  if (/^\s*([1-9]([:.]\d\d)?|1[01])\s*$/.test(time)) refuse(`Is that ${time.trim()}am or ${time.trim()}pm? Say which.`);
  const minute = parseTimeOfDay(time);
  if (!zone) refuse('Whose clock is that? Give a zone: start typing your nearest big city.');
  const at = { minute, zone: findZone(zone) };
  const weekly: Timing = { kind: 'weekly', days: days ? parseDays(days) : EVERY_DAY, ...at };
  if (!every) return weekly;
  return { kind: 'every', hours: every, from: firingAfter(weekly, now), at: every % 24 === 0 ? at : undefined };
}

/** The request id of something that the bot does by itself. It names the occurrence, and is as short as an interaction's. */
export const occurrenceId = (...parts: (string | number)[]): string =>
  createHash('sha256').update(parts.join(' ')).digest().readBigUInt64BE().toString(36).padStart(12, '0').slice(-12);

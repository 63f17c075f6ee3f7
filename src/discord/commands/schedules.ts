import { z } from 'zod';
import { lookUp } from '../../rules/core/names.ts';
import { refuse, refuseIf } from '../../rules/core/refusal.ts';
import { line, listOf } from '../../rules/core/words.ts';
import { changeSchedule, choresOf, dealSkipped, scheduleChanged } from '../../rules/hosting/routines.ts';
import { schedulesIn } from '../../store/queries/timers.ts';
import { FASTEST_FLOW } from '../../table/time/plan.ts';
import { addSchedule, firingsOf, resumeSchedule, type Schedule, schedulesOf } from '../../table/time/schedules.ts';
import { LONGEST_INTERVAL_HOURS, parseTiming } from '../../table/time/timing.ts';
import { zoneSuggestions } from '../../table/time/zones.ts';
import { type MaybeControl, namedOption, note } from '../cards/card.ts';
import { channelLink, join, type Markup, md, timestamp } from '../cards/text.ts';
import { anyGame } from '../routing/declare.ts';
import { type Feature, group, type Mounted } from '../routing/mount.ts';
import { lookupOption } from '../routing/options.ts';
import type { Acted, Reply } from '../routing/reply.ts';
import type { TableContext } from '../routing/table-context.ts';

const schedulesAt = ({ request, game, row }: TableContext): Schedule[] =>
  schedulesOf(request.services.store, game, row.id);

function statusOf({ paused, held, nextAt }: Schedule): Markup {
  if (paused) return md`**paused:** ${paused}`;
  return held ? md`due, and waiting for a lull` : md`next ${timestamp(nextAt, 'R')}`;
}

const scheduleLine = (schedule: Schedule): Markup =>
  md`🗓️ ${schedule.name}, in ${channelLink(schedule.channel)}: ${statusOf(schedule)}`;

export const scheduleLines = (ctx: TableContext): Markup[] => schedulesAt(ctx).map(scheduleLine);

const announce = (ctx: TableContext, change: 'added' | 'paused' | 'resumed' | 'removed', make: () => Schedule): Acted =>
  ctx.act(changeSchedule, () => {
    const schedule = make();
    return {
      change,
      label: schedule.name,
      firings: change === 'added' || change === 'resumed' ? firingsOf(schedule) : [],
    };
  });

const whyNotPost = ({ request }: TableContext): string | false =>
  request.lacking.length > 0 &&
  `A schedule posts by itself, and the bot lacks ${listOf(request.lacking)} in this channel.`;

/** A command from outside the table's channels acts in its home, so the user's thread does not apply. */
const parentOf = ({ request, channel }: TableContext): string | null =>
  (channel === request.channel && request.parent) || null;

const which = {
  options: { schedule: lookupOption.describe('Which schedule') },
  suggest: { schedule: schedulesAt },
  role: 'director',
} as const;
const named = (ctx: TableContext, typed: string): Schedule => lookUp(schedulesAt(ctx), typed, 'schedule');

const pause = anyGame.command({
  ...which,
  name: 'table schedule pause',
  description: 'Stop a schedule until it is resumed',
  run: (ctx, args) =>
    announce(ctx, 'paused', () => {
      const schedule = named(ctx, args.schedule);
      if (schedule.paused) refuse('That is paused already.');
      ctx.request.services.store.use(schedulesIn).update(schedule.id, { paused: 'on request' });
      return schedule;
    }),
});

const resume = anyGame.command({
  ...which,
  name: 'table schedule resume',
  description: 'Start a paused schedule again, posting in this channel',
  run: (ctx, args) =>
    announce(ctx, 'resumed', () => {
      const schedule = named(ctx, args.schedule);
      refuseIf(schedule.paused ? whyNotPost(ctx) : 'That is not paused.');
      return resumeSchedule(ctx.request.services.tables, schedule, ctx.channel, parentOf(ctx));
    }),
});

const remove = anyGame.command({
  ...which,
  name: 'table schedule remove',
  description: 'Delete a schedule',
  run: (ctx, args) =>
    announce(ctx, 'removed', () => {
      const schedule = named(ctx, args.schedule);
      ctx.request.services.store.use(schedulesIn).remove(schedule.id);
      return schedule;
    }),
});

const firingsText = (firings: number[]): Markup =>
  join(
    firings.map((moment) => timestamp(moment, 'F')),
    '\n',
  );

const list = anyGame.command({
  name: 'table schedule list',
  description: 'What this table does by itself, and when',
  options: {},
  run(ctx): Reply {
    const all = schedulesAt(ctx);
    if (all.length === 0) return note('Nothing is scheduled. Whoever directs can use /table schedule add.');
    const running = all.filter((schedule) => !schedule.paused);
    const paused = all.filter((schedule) => schedule.paused);
    const menu = (handler: typeof pause, placeholder: string, schedules: Schedule[]): MaybeControl[] => [
      ctx.actor.directs && handler.select('schedule', { placeholder, options: schedules.map(namedOption) }),
    ];
    return {
      title: 'Schedules',
      lines: all.flatMap((schedule) => [scheduleLine(schedule), firingsText(firingsOf(schedule)), '']),
      controls: [
        menu(pause, 'Pause one', running),
        menu(resume, 'Resume one here', paused),
        menu(remove, 'Remove one', all),
      ],
    };
  },
});

export function scheduleFeatures(games: Mounted[]): Feature[] {
  const labels = Object.fromEntries(games.flatMap(({ game }) => choresOf(game)).map(({ key, label }) => [key, label]));
  const add = anyGame.command({
    name: 'table schedule add',
    description: 'Have the table do something by itself in this channel, at real times',
    help: 'Give a time with a zone, and days if not every day; or every so many hours. After an outage only the latest missed occurrence runs.',
    role: 'director',
    options: {
      what: z.enum(Object.keys(labels)).meta({ labels }).describe('What happens'),
      time: line(20).optional().describe('Such as 7pm or 19:00'),
      days: line(100).optional().describe('Such as Friday, “mon, thu” or weekdays; every day unless you say'),
      zone: lookupOption.optional().describe('Your time zone: start typing a big city'),
      every: z
        .int()
        .min(1)
        .max(LONGEST_INTERVAL_HOURS)
        .optional()
        .describe('Instead of days: every so many real hours'),
      rate: z.int().min(1).max(FASTEST_FLOW).default(1).describe('For flowing time: game hours to each real hour'),
    },
    suggest: { zone: zoneSuggestions },
    run(ctx, { what: chore, rate, ...typed }) {
      const { request, game, row, channel } = ctx;
      const { tables } = request.services;
      refuseIf(whyNotPost(ctx));
      const plan = { chore, rate, timing: parseTiming(typed, tables.env.now()) };
      const wanted = { id: request.id, tableId: row.id, channel, parent: parentOf(ctx), plan };
      return announce(ctx, 'added', () => addSchedule(tables, game, wanted));
    },
  });

  return [
    group('table schedule', 'What the table does by itself, at real times'),
    add,
    list,
    pause,
    resume,
    remove,
    anyGame.tell(scheduleChanged, ({ change, label, firings }) => ({
      title: `🗓️ Schedule ${change}`,
      lines: [`${label}.`, firings.length > 0 && firingsText(firings)],
      next: [list.button('All schedules')],
    })),
    anyGame.tell(dealSkipped, ({ session }) => ({
      lines: [
        `🗓️ A new session is due, but session ${session} is still running, so nothing has been reset or dealt. /session end closes it.`,
      ],
    })),
  ];
}

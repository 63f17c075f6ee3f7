import { formatSpan } from '../../../rules/core/clock.ts';
import { dataIn, type Notes } from '../../../rules/core/events.ts';
import { sessionEnded } from '../../../rules/core/sessions.ts';
import { capital, plural, shorten } from '../../../rules/core/words.ts';
import { formatChance } from '../../../rules/dice/odds.ts';
import type { Entry } from '../../../table/entry.ts';
import { LONGEST_RECAP, sessionEndedBy } from '../../../table/history.ts';
import { onlookerOf } from '../../../table/privacy/rooms.ts';
import { atOnce, type Steps } from '../../../work/slices.ts';
import type { Card } from '../../cards/card.ts';
import { type LoadedTable, renderContextOf } from '../../cards/event-cards.ts';
import { join, type MaybeText, md, present, small, type Text } from '../../cards/text.ts';
import { scrubbed } from '../../delivery/cleanup.ts';
import type { EventContext } from '../../routing/mount.ts';
import type { Services } from '../../routing/request.ts';
import { utc } from '../../routing/typed.ts';
import { accountOf, portable } from './account.ts';

/** In UTF-16 units, each of at most three bytes, so a log stays under Discord's 10 MiB. */
const LONGEST_LOG = 3_000_000;

/** As much of the story as fits on a phone's screen. */
const MOST_HAPPENINGS = 15;

function storyLines(notes: Notes[]): MaybeText[] {
  const all = notes.flatMap(({ happened }) => happened ?? []);
  const more = all.length - MOST_HAPPENINGS;
  return [
    ...all.slice(0, MOST_HAPPENINGS).map((line) => shorten(line, 120)),
    more > 0 && `…and ${more} more, in the log.`,
    all.length > 0 && '',
  ];
}

function tallyLine(notes: Notes[]): MaybeText {
  const totals = new Map<string, number>();
  for (const { tally = {} } of notes) {
    for (const [label, count] of Object.entries(tally)) {
      if (count !== 0) totals.set(label, (totals.get(label) ?? 0) + count);
    }
  }
  const counted = [...totals].filter(([, count]) => count > 0);
  return counted.length > 0 && join(counted.map(([label, count]) => md`${capital(label)}: **${count}**`));
}

type Moment = NonNullable<Notes['moment']>;

function standingMoments(notes: Notes[]): Moment[] {
  const moments: Moment[] = [];
  for (const { moment, overturns } of notes) {
    const overturned = overturns ? moments.findLastIndex(({ text }) => text === overturns) : -1;
    if (overturned >= 0) moments.splice(overturned, 1);
    if (moment) moments.push(moment);
  }
  return moments;
}

/** A result that was more likely than not does not count as luck. */
function momentLine(notes: Notes[], lucky: boolean): MaybeText {
  const moments = standingMoments(notes).filter((moment) => moment.lucky === lucky && moment.chance <= 0.5);
  const [rarest] = moments.toSorted((a, b) => a.chance - b.chance);
  if (!rarest) return undefined;
  const chance =
    rarest.chance >= 0.1
      ? `a ${formatChance(rarest.chance, 0)} chance`
      : rarest.chance > 1e-9
        ? `1 in ${Math.round(1 / rarest.chance).toLocaleString('en')}`
        : 'less than one in a billion';
  return md`${lucky ? md`🍀 **Luckiest:**` : md`💀 **Unluckiest:**`} ${rarest.text} (${chance})`;
}

/** Discord's markdown as a paragraph of CommonMark, which has a few marks that Discord lacks and so were not escaped. */
const paragraph = ({ services, entry }: EventContext, lines: Text[]): string =>
  lines
    .map((line) => portable(line, renderContextOf(services, entry.tableId)))
    .join('\n')
    .replace(/^-# /gm, '')
    .replace(/[&$]|^=|(?<=^\d+)\)|(?<=\bwww)\./gim, '\\$&')
    .replaceAll('\n', '  \n');

type Recap = Pick<Card, 'lines' | 'files'>;

/** A session can hold millions of dice, of which a recap needs only the count. */
function notesOf({ services, game }: EventContext, { events }: Entry): Notes[] {
  return events
    .filter(({ audience }) => audience === 'table')
    .map(({ type, data }) => services.catalog.eventCard(game.id, type).notes(data))
    .map(({ dice = [], ...notes }) => ({
      ...notes,
      tally: { ...notes.tally, 'dice rolled in the open': dice.length },
    }));
}

/** It reads only the journal's public events, so it comes out the same when drawn late. */
function* makeRecap(ctx: EventContext, number: number): Steps<Recap> {
  const { services, game, entry: end } = ctx;
  const actions: { at: number; notes: Notes[] }[] = [];
  const told: string[] = [];
  let room = LONGEST_LOG;
  yield* scrubbed(services, end.tableId);
  const whole = yield* sessionEndedBy(services.store, end, (entry) => {
    actions.push({ at: entry.at, notes: notesOf(ctx, entry) });
    if (room < 0) return;
    const text = paragraph(ctx, [md`*${utc(entry.at)}*`, ...accountOf(ctx, entry, onlookerOf(end))]);
    room -= text.length;
    told.push(room < 0 ? '*The earlier actions do not fit in one file.*' : text);
  });
  const notes = actions.toReversed().flatMap((action) => action.notes);
  const minutes = Math.round(((actions[0]?.at ?? 0) - (actions.at(-1)?.at ?? 0)) / 60_000);
  const length = `${plural(actions.length, 'action')}${minutes > 0 ? ` in ${formatSpan(minutes)}` : ''}.`;
  const lines = present([
    ...storyLines(notes),
    tallyLine(notes),
    momentLine(notes, true),
    momentLine(notes, false),
    small(whole ? length : `${length} A recap reaches back ${LONGEST_RECAP} actions; /history has the rest.`),
  ]);
  const log = [`# ${game.name}, session ${number}`, paragraph(ctx, lines), '## What happened', ...told.reverse()];
  return { lines, files: [{ name: `session-${number}.md`, data: Buffer.from(`${log.join('\n\n')}\n`) }] };
}

const prepared = new WeakMap<EventContext['entry'], Recap>();

export const endsSession = ({ events }: Entry): boolean => events.some(({ type }) => type === sessionEnded.type);

/** Drawing a card is synchronous and a recap can take seconds, so call this first to build any recap in slices. */
export function* prepareRecaps(services: Services, { row, state }: LoadedTable, entries: Entry[]): Steps {
  const presenter = services.catalog.mounted(row.game);
  for (const entry of entries) {
    const ctx = { services, game: presenter.game, presenter, settings: state.settings, entry };
    const [ended] = entry.events.flatMap((event) => dataIn(event, sessionEnded) ?? []);
    if (ended) prepared.set(entry, yield* makeRecap(ctx, ended.number));
  }
}

/** A session's recap and log. */
export const recapOf = (ctx: EventContext, number: number): Recap =>
  prepared.get(ctx.entry) ?? atOnce(makeRecap(ctx, number));

import { z } from 'zod';
import { hidesSender } from '../../../rules/campaign/whispers.ts';
import { BOT } from '../../../rules/core/audience.ts';
import { dataIn, type Event } from '../../../rules/core/events.ts';
import { sessionEnded } from '../../../rules/core/sessions.ts';
import { shorten } from '../../../rules/core/words.ts';
import { referencesIn } from '../../../rules/schemas/references.ts';
import type { Entry } from '../../../table/entry.ts';
import { entryAt } from '../../../table/history.ts';
import { eventsFor, type Viewer } from '../../../table/privacy/rooms.ts';
import { type Card, merge } from '../../cards/card.ts';
import {
  type Directory,
  join,
  md,
  present,
  resolve,
  sourceOf,
  type Text,
  timestamp,
  unmarked,
  who,
} from '../../cards/text.ts';
import type { EventContext } from '../../routing/mount.ts';
import { type TableContext, viewerOf } from '../../routing/table-context.ts';
import { utc } from '../../routing/typed.ts';

/** The id of a journal entry. */
export const actionOption = z.string().max(60);

/** What is needed to draw a past action's events. */
export type HistoryContext = Omit<EventContext, 'entry'>;

export const historyContextOf = ({ request, game, presenter, state }: TableContext): HistoryContext => ({
  services: request.services,
  game,
  presenter,
  settings: state.settings,
});

/** A past action in lines, as one person may know it: the facts, without the buttons and the voice. */
export function accountOf(history: HistoryContext, entry: Entry, viewer: Viewer): Text[] {
  const cards = eventsFor(viewer, entry).map((event): Card => {
    const ended = dataIn(event, sessionEnded);
    // A session's end is drawn as a recap, which calls this function, so drawing it here would recurse.
    if (ended) return { title: `Session ${ended.number} is over` };
    return history.services.catalog.eventCard(history.game.id, event.type).draw(event.data, { ...history, entry });
  });
  const { speaker, title, lines = [], fields = [] } = merge(cards);
  const all = [
    speaker && md`**${speaker.name}:**`,
    title && md`**${title}**`,
    ...lines,
    ...fields.map(({ name, value }) => md`**${name}:** ${value}`),
  ];
  return present(all).filter((line) => sourceOf(line) !== '');
}

/** Markdown for a file, where Discord's timestamps and links would not be rendered. */
export const portable = (text: Text, directory: Directory): string =>
  resolve(text, { ...directory, userOf: () => undefined, commandId: () => undefined })
    .replace(/<t:(\d+):\w>/g, (_, seconds: string) => utc(Number(seconds) * 1000))
    .replace(/<#\d+>/g, 'a channel');

/** For a select, which shows no markdown. */
export const plain = (text: Text, directory: Directory): string =>
  unmarked(portable(text, directory)).replaceAll('\n', ' ');

/** As many whole lines as fit in `room` characters. Markdown cannot be cut, so a first line that is too long loses it. */
export function abridged(lines: Text[], room: number, directory: Directory): Text[] {
  let used = 0;
  const over = lines.findIndex((line) => {
    used += sourceOf(line).length;
    return used > room;
  });
  if (over < 0) return lines;
  // Escaping can double a text's length.
  return over > 0
    ? [...lines.slice(0, over), '…']
    : lines.slice(0, 1).map((line) => shorten(plain(line, directory), room / 2));
}

/** The ids of all that a stored event refers to. */
export const idsIn = ({ request, game }: TableContext, { type, data }: Event): Set<string> =>
  referencesIn(request.services.catalog.eventCard(game.id, type).schema, data).ids;

/** Who acted, and when. A player may have had several characters, so it takes the one of whom the action tells. */
export function byline(ctx: TableContext, entry: Entry): Text {
  const { actor, at } = entry;
  const seen = eventsFor(viewerOf(ctx), entry);
  if (hidesSender(seen)) return timestamp(at, 'R');
  const told = seen.map((event) => idsIn(ctx, event));
  const character = ctx.state.characters.find(
    ({ id, owner, visibility }) => owner === actor && visibility === 'open' && told.some((ids) => ids.has(id)),
  );
  return join([actor === BOT.member ? 'The bot' : who(actor, character), timestamp(at, 'R')]);
}

/** An action that the viewer has been shown. One that they may not see is the same as none. */
export function seenEntry(ctx: TableContext, id: string | undefined): Entry | undefined {
  const entry = id === undefined ? undefined : entryAt(ctx.request.services.store, ctx.row.id, id);
  return entry && eventsFor(viewerOf(ctx), entry).length > 0 ? entry : undefined;
}

import { type Actor, BOT, maySee } from '../../../rules/core/audience.ts';
import { sessionEnded } from '../../../rules/core/sessions.ts';
import { shorten } from '../../../rules/core/words.ts';
import type { Entry } from '../../../table/entry.ts';
import { type Card, merge } from '../../card.ts';
import type { Stage } from '../../mount.ts';
import type { Seat } from '../../seat.ts';
import { join, md, mention, present, resolve, sourceOf, type Text, timestamp, unmarked } from '../../text.ts';

/** What it takes to tell a past action. */
export type Teller = Omit<Stage, 'entry'>;

export const tellerAt = ({ visit, game, presenter, state }: Seat): Teller => ({
  services: visit.services,
  game,
  presenter,
  settings: state.settings,
});

/** A past action in lines, as one person may know it: the facts, without the buttons and the voice. */
export function accountOf(teller: Teller, entry: Entry, viewer: Actor): Text[] {
  const cards = entry.events
    .filter(({ audience }) => maySee(viewer, audience))
    .map(({ type, data }): Card => {
      // Its card is a recap, which is made of accounts.
      if (type === sessionEnded.type) return { title: `Session ${sessionEnded.schema.parse(data).number} is over` };
      return teller.services.catalog.telling(teller.game.id, type).draw(data, { ...teller, entry });
    });
  const { title, lines = [], fields = [] } = merge(cards);
  const all = [title && md`**${title}**`, ...lines, ...fields.map(({ name, value }) => md`**${name}:** ${value}`)];
  return present(all).filter((line) => sourceOf(line) !== '');
}

/** Markdown for where Discord's own marks mean nothing. The bot keeps nobody's name, so a person is "someone". */
export const portable = (text: Text): string =>
  resolve(text, { userOf: () => undefined, commandId: () => undefined })
    .replace(/<t:(\d+):\w>/g, (_, seconds: string) => utc(Number(seconds) * 1000))
    .replace(/<#\d+>/g, 'a channel');

export const utc = (ms: number): string => `${new Date(ms).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** For a select, which shows no markdown. */
export const plain = (text: Text): string => unmarked(portable(text)).replaceAll('\n', ' ');

/** As many whole lines as fit in `room` characters. Markdown cannot be cut, so a first line that is too long loses it. */
export function abridged(lines: Text[], room: number): Text[] {
  let used = 0;
  const over = lines.findIndex((line) => {
    used += sourceOf(line).length;
    return used > room;
  });
  if (over < 0) return lines;
  // Escaping can double a text's length.
  return over > 0 ? [...lines.slice(0, over), '…'] : lines.slice(0, 1).map((line) => shorten(plain(line), room / 2));
}

export const byline = ({ actor, at }: Entry): Text =>
  join([actor === BOT.member ? 'The bot' : mention(actor), timestamp(at, 'R')]);

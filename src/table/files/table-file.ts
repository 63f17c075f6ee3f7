import type { Game } from '../../rules/core/game.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { listOf } from '../../rules/core/words.ts';
import type { Campaign } from '../../rules/files/campaign.ts';
import { readAs } from '../../rules/files/conform.ts';
import { headingOf, namesGame, readHeading } from '../../rules/files/file-heading.ts';
import { readCampaign } from '../../rules/files/table-import.ts';
import { type Extras, extrasSchema } from './extras.ts';

export const MOST_TABLE_BYTES = 10 * 1024 ** 2;
/** More than the indentation and line ends around one row. */
const ROW_MARGIN = 16;

/** A field with a line to each row: much smaller than indented JSON, and still fit to compare. */
function layOut(key: string, value: unknown): string {
  const isList = Array.isArray(value) && value.length > 0;
  const json = isList
    ? `[\n    ${value.map((row) => JSON.stringify(row)).join(',\n    ')}\n  ]`
    : JSON.stringify(value);
  return `  "${key}": ${json}`;
}

const layOutAll = (fields: object): string =>
  Object.entries(fields)
    .map(([key, value]) => layOut(key, value))
    .join(',\n');

export interface TableFile {
  game: Game;
  campaign: Campaign;
  extras: Extras;
}

/** The text of a file that can be imported again. Portraits give way to the campaign, and go in while there is room. */
export function writeTableFile({ game, campaign, extras }: TableFile): { text: string; portraitsLeft: number } {
  const { portraits, ...rest } = extras;
  const bare = layOutAll({ ...headingOf('table', game), ...campaign, ...rest });
  const textWith = (some: Extras['portraits']): string => `{\n${bare},\n${layOut('portraits', some)}\n}`;
  let room = MOST_TABLE_BYTES - Buffer.byteLength(textWith([])) - ROW_MARGIN;
  if (room < 0) refuse('This table is more than the 10 MB that a file can hold. Whoever hosts the bot can back it up.');
  const fitting = portraits.filter(({ character, webp }) => {
    room -= JSON.stringify({ character, webp: '' }).length + webp.length + ROW_MARGIN;
    return room >= 0;
  });
  return { text: textWith(fitting), portraitsLeft: portraits.length - fitting.length };
}

/** The games that a file may be of. An unedited heading says which, and then the worker thread need load no other. */
export function gamesOfFile(games: Game[], bytes: Buffer): Game[] {
  const start = bytes.toString('utf8', 0, 200);
  const game = games.find((one) => start.startsWith(`{\n${layOutAll(headingOf('table', one))}`));
  return game ? [game] : games;
}

export function readTableFile(games: Game[], data: unknown): TableFile {
  const { game: named = '', body } = readHeading('table', data);
  const ids = games.map(({ id }) => id);
  const game = games.find((one) => namesGame(named, one)) ?? refuse(`“game” must be ${listOf(ids, 'or')}.`);
  const { story, shown, schedules, safety, portraits, ...fields } = readAs(extrasSchema.loose(), body);
  return { game, campaign: readCampaign(game, fields), extras: { story, shown, schedules, safety, portraits } };
}

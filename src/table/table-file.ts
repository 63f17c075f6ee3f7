import type { Campaign } from '../rules/core/campaign.ts';
import { headingOf, namesGame, readHeading } from '../rules/core/file-heading.ts';
import type { Game } from '../rules/core/game.ts';
import type { Fields } from '../rules/core/outline.ts';
import type { Look } from '../rules/core/play.ts';
import { refuse } from '../rules/core/refusal.ts';
import { packCampaign } from '../rules/core/table-export.ts';
import { readCampaign } from '../rules/core/table-import.ts';
import { listOf } from '../rules/core/words.ts';

export const MOST_TABLE_BYTES = 10 * 1024 ** 2;

/** JSON with a line to each field and to each row: a third the size of indented JSON, and still fit to compare. */
function layOut(fields: Fields): string {
  const linesOf = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${linesOf(value)}`);
  return `{\n${lines.join(',\n')}\n}`;
}

/** The text of a table's file. One that could not be imported again is refused. */
export function writeTableFile(look: Look): string {
  const { campaign } = packCampaign(look);
  const text = layOut({ ...headingOf('table', look.game), ...campaign });
  if (Buffer.byteLength(text) >= MOST_TABLE_BYTES) {
    refuse(`This table is more than the 10 MB that a file can hold. Whoever hosts the bot can back it up whole.`);
  }
  return text;
}

export function readTableFile(games: Game[], data: unknown): { game: Game; campaign: Campaign } {
  const { game: named = '', body } = readHeading('table', data);
  const choices = listOf(
    games.map(({ id }) => id),
    'or',
  );
  const game = games.find((one) => namesGame(named, one)) ?? refuse(`“game” must be ${choices}.`);
  return { game, campaign: readCampaign(game, body) };
}

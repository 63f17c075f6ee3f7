import { imageDimensionsFromData } from 'image-dimensions';
import { WIDEST_VIEW } from '../../../pictures/portrait.ts';
import { readBinder, writeBinder } from '../../../rules/campaign/markdown.ts';
import type { Actor } from '../../../rules/core/audience.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import type { Table } from '../../../rules/core/state.ts';
import { readSheetFile } from '../../../rules/files/sheet-file.ts';
import { fromFile, type Outgoing, toFile } from '../../../table/files/convert.ts';
import type { Extras } from '../../../table/files/extras.ts';
import { readTableFile, writeTableFile } from '../../../table/files/table-file.ts';
import { gameIn, task } from '../../../work/tasks.ts';
import { parseJson, parseTyped } from './parse.ts';

/** A WebP file gives its own length, less these bytes, at offset 4. */
const RIFF_HEADER = 8;

/** Decoding hundreds would take seconds, so each must only be whole and small. One that will not decode is not drawn. */
function requireOurPortraits({ portraits }: Extras): void {
  for (const { character, webp } of portraits) {
    const start = Buffer.from(webp.slice(0, 64), 'base64');
    const header = imageDimensionsFromData(new Uint8Array(start));
    const small = header?.type === 'webp' && Math.max(header.width, header.height) <= WIDEST_VIEW;
    const whole = small && start.readUInt32LE(4) + RIFF_HEADER === Buffer.byteLength(webp, 'base64');
    if (!whole) refuse(`The portrait of “${character}” is damaged, or not one of mine. Take it out of “portraits”.`);
  }
}

export const readSheet = task('read sheet', ({ game, bytes }: { game: string; bytes: Uint8Array }, games) =>
  readSheetFile(gameIn(games, game), parseTyped(bytes)),
);

export const readTable = task(
  'read table',
  ({ bytes, id, god }: { bytes: Uint8Array; id: string; god?: Table['god'] }, games) => {
    const file = readTableFile(games, parseJson(bytes));
    requireOurPortraits(file.extras);
    return fromFile(file, id, god ?? file.campaign.table.god);
  },
);

export const writeTable = task('write table', ({ table, actor }: { table: Outgoing; actor: Actor }, games) =>
  writeTableFile(toFile(gameIn(games, table.game), table, actor)),
);

export const readPages = task('read binder', readBinder);
export const writePages = task('write binder', writeBinder);

export const FILE_TASKS = [readPages, writePages, readSheet, readTable, writeTable];

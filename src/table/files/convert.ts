import { type Actor, BOT } from '../../rules/core/audience.ts';
import type { Game } from '../../rules/core/game.ts';
import { playOut } from '../../rules/core/play.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { NO_ROOMS } from '../../rules/core/rooms.ts';
import type { Table } from '../../rules/core/state.ts';
import { packCampaign } from '../../rules/files/table-export.ts';
import { type Arrival, unpackCampaign } from '../../rules/files/table-import.ts';
import { newState } from '../../rules/hosting/hosting.ts';
import type { ListName } from '../../store/queries/lists.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { copyFrom, headOf } from '../state/copy.ts';
import type { Extras, JournalFile } from './extras.ts';
import type { TableFile } from './table-file.ts';

/* Between a table's rows and a table's file. The worker thread does this, so nothing here may load the store. */

/** A table's rows as they are stored, and what it keeps beside them. */
export interface Contents extends Omit<Extras, 'portraits'> {
  game: string;
  rows: { list: ListName; id: string; data: string }[];
  portraits: { characterId: string; image: Uint8Array }[];
}

export interface Outgoing extends Contents {
  row: TableRow;
}

export interface Incoming extends Contents {
  arrival: Arrival;
}

/** An entry may have been removed since it was shown. A character who is not in the file takes their pages along. */
function relabelJournal({ story, shown }: JournalFile, ids: Map<string, string>): JournalFile {
  return {
    story,
    shown: shown.flatMap((page) => {
      const entry = { ...page.entry, id: ids.get(page.entry.id) ?? 'removed' };
      const id = page.to && ids.get(page.to.id);
      return page.to && !id ? [] : { ...page, entry, to: page.to && id ? { ...page.to, id } : undefined };
    }),
  };
}

/** What `actor` may know of a table. Only the characters and entries that are in the file have their portraits in it. */
export function toFile(game: Game, { row, rows, schedules, safety, ...outgoing }: Outgoing, actor: Actor): TableFile {
  const { state } = copyFrom(game, row, (list) => rows.filter((one) => one.list === list));
  const { campaign, ids } = packCampaign({ game, state, actor, channel: row.home, rooms: NO_ROOMS });
  const packed = new Set([...campaign.characters, ...campaign.binder].map(({ id }) => id));
  const portraits = outgoing.portraits.flatMap(({ characterId, image }) => {
    const character = ids.get(characterId);
    return character && packed.has(character) ? { character, webp: Buffer.from(image).toString('base64') } : [];
  });
  return { game, campaign, extras: { ...relabelJournal(outgoing, ids), schedules, safety, portraits } };
}

/**
 * What the ids of imported rows begin with, in place of a request's id. No other id has a capital, so none can clash,
 * and a file can hold a million mentions, which are stored in a third of the room.
 */
const ID_PREFIX = 'F';

/** The rows of a new table, whose id is that of the request that opens it. */
export function fromFile({ game, campaign, extras }: TableFile, id: string, god: Table['god']): Incoming {
  const blank = newState(game, { name: campaign.table.name, host: BOT.member, god });
  const { state, changes } = copyFrom(game, { id, data: JSON.stringify(headOf(blank)) }, () => []);
  let ids = new Map<string, string>();
  let rows: Contents['rows'] = [];
  // The rows are taken before the game settles. It does that when the table opens, where what follows can be told.
  playOut(game, state, { id: ID_PREFIX, actor: BOT, channel: id, roll: () => 1, tallies: {} }, (play) => {
    ids = unpackCampaign(play, campaign);
    rows = changes().flatMap(({ list, id, after }) => (list === 'tables' || !after ? [] : { list, id, data: after }));
  });
  const characters = new Set([...state.characters, ...state.binder].map((row) => row.id));
  const portraits = extras.portraits.map(({ character, webp }) => {
    const characterId = ids.get(character) ?? '';
    if (!characters.has(characterId))
      refuse(`A portrait is of “${character}”, which is not the id of a character or an entry.`);
    return { characterId, image: new Uint8Array(Buffer.from(webp, 'base64')) };
  });
  const table = { ...campaign.table, god };
  const arrival = { table, settings: state.settings, world: state.world };
  return { ...extras, ...relabelJournal(extras, ids), game: game.id, rows, portraits, arrival };
}

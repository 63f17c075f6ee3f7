import { z } from 'zod';
import { entrySchema } from '../campaign/entry.ts';
import { memberSchema } from '../core/audience.ts';
import { event } from '../core/events.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { namedSchema } from '../core/names.ts';
import type { Play } from '../core/play.ts';
import { orRefusal, Refusal, refuse, refuseIf } from '../core/refusal.ts';
import { type Character, type State, tableSchema } from '../core/state.ts';
import { nameSchema } from '../core/words.ts';
import type { Fields } from '../schemas/json-schema.ts';
import { type Campaign, campaignSchemas, relabelCampaign } from './campaign.ts';
import { readAs } from './conform.ts';

/** Reads a list row by row, so that a file with a million faults costs no more than its first. */
function readRows<Row>(schema: z.ZodType<Row>, rows: unknown[], list: string): Row[] {
  return rows.map((row, index) => {
    const read = orRefusal(() => readAs(schema, row, 'It'));
    return read instanceof Refusal ? refuse(`In entry ${index + 1} of “${list}”: ${read.message}`) : read;
  });
}

export function readCampaign(game: Game, fields: Fields): Campaign {
  const { character, node, whole } = campaignSchemas(game);
  const unread = (most: number): z.ZodArray<z.ZodUnknown> => z.array(z.unknown()).max(most);
  const head = readAs(
    whole.extend({
      characters: unread(LIMITS.characters),
      nodes: unread(LIMITS.nodes),
      binder: unread(LIMITS.binder).default([]),
    }),
    game.upgradeFile?.(fields) ?? fields,
  );
  const characters = readRows(character, head.characters, 'characters');
  const campaign = {
    ...head,
    characters,
    nodes: readRows(node, head.nodes, 'nodes'),
    binder: readRows(entrySchema, head.binder, 'binder'),
  };
  requireOwnIds(campaign);
  return campaign;
}

function requireOwnIds(campaign: Campaign): void {
  const rows = new Set<string>();
  for (const { id, name } of [...campaign.characters, ...campaign.nodes, ...campaign.binder]) {
    if (rows.has(id)) refuse(`${name} has the id “${id}”, and so has something else. Give each its own.`);
    rows.add(id);
  }
}

/** The players' characters who wait for a player. */
export const unclaimed = ({ characters }: State): Character[] =>
  characters.filter(({ owner, visibility, retired }) => owner === null && visibility === 'open' && !retired);

/** As many as one select holds. */
export const CLAIMS_SHOWN = 25;

export const tableImported = event(
  'table imported',
  z.object({
    name: nameSchema,
    host: memberSchema,
    god: tableSchema.shape.god,
    waiting: z.int(),
    first: z.array(namedSchema).max(CLAIMS_SHOWN),
  }),
);

/** A new table keeps its own name, host and god. */
function takeOn(state: State, table: Campaign['table']): void {
  state.table = { ...state.table, ...table, name: state.table.name, god: state.table.god };
}

/** Fills a new, empty table. Returns what each id of the file has become. */
export function unpackCampaign(play: Play, packed: Campaign): Map<string, string> {
  const { game, state } = play;
  const { campaign, ids, dangling } = relabelCampaign(game, packed, () => play.id());
  for (const [id, where] of dangling) refuse(`${where} refers to “${id}”, and nothing in the file has that id.`);
  const { table, characters, ...rest } = campaign;
  Object.assign(state, rest);
  const knowers = new Map(packed.characters.map(({ id }) => [id, ids.get(id)]));
  for (const [index, node] of state.nodes.entries()) {
    const knownTo = packed.nodes[index]?.knownTo ?? [];
    if (knownTo === 'table') continue;
    node.knownTo = knownTo.map(
      (id) => knowers.get(id) ?? refuse(`${node.name} is known to “${id}”, which is not the id of a character.`),
    );
  }
  takeOn(state, table);
  state.characters = characters.map((character) => ({ ...character, owner: null, active: false }));
  refuseIf(game.whyUnsound?.(state));
  return ids;
}

/** What is left to do at a table whose lists have been filled from a file. */
export type Arrival = Pick<Campaign, 'table' | 'settings' | 'world'>;

export function openImported(play: Play, { table, settings, world }: Arrival): void {
  const { state } = play;
  Object.assign(state, { settings, world });
  takeOn(state, table);

  const waiting = unclaimed(state);
  play.emit(tableImported, { ...state.table, waiting: waiting.length, first: waiting.slice(0, CLAIMS_SHOWN) });
  play.endUndo();
}

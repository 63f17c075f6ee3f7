import { z } from 'zod';
import type { Game } from '../rules/core/game.ts';
import { kindOf } from '../rules/core/prompts.ts';
import {
  type Character,
  characterSchema,
  nodeSchema,
  type Prompt,
  promptSchema,
  type Shape,
  type State,
  secretSchema,
  tableSchema,
} from '../rules/core/state.ts';
import type { ListName } from '../store/lists.ts';
import type { Store } from '../store/store.ts';
import type { TableRow } from '../store/tables.ts';

export const changeSchema = z.object({
  /** `tables` is the table's own row: its common fields, settings and world. */
  list: z.enum(['tables', 'characters', 'nodes', 'prompts', 'secrets', 'bags']),
  id: z.string(),
  /** The row's JSON, or null where there was or is no row. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type Change = z.infer<typeof changeSchema>;

/** A fresh copy of a table. Each list is read when first touched, so a cast does not pay for five thousand nodes. */
export interface Copy<S extends Shape> {
  state: State<S>;
  /** The rows that differ from those stored. Each has passed its schema, so what is saved can be loaded. */
  changes(): Change[];
}

interface Codec<T> {
  parse(row: unknown): T;
}

/** A row that has been read from its JSON. */
interface Opened<T> {
  row: T;
  /** A cheap look, which may say no of a row that only needs parsing to be as it was. */
  isUnchanged(): boolean;
}

const BAG_ID = 'bag';
const anyRow = z.looseObject({});

/** The parsers of a game's rows: the common fields, and the game's own after them. */
export function codecsOf<S extends Shape>(game: Game<S>) {
  const { sheet, node, secret, bag, world, settings } = game.schemas;
  const codec = <T>(read: (row: Record<string, unknown>) => T): Codec<T> => ({
    parse: (row) => read(anyRow.parse(row)),
  });
  return {
    tables: codec((row) => ({
      table: tableSchema.parse(row.table),
      settings: settings.parse(row.settings),
      world: world.parse(row.world),
    })),
    characters: codec((row) => ({ ...characterSchema.parse(row), sheet: sheet.parse(row.sheet) })),
    nodes: codec((row) => ({ ...nodeSchema.parse(row), data: node.parse(row.data) })),
    secrets: codec((row) => ({ ...secretSchema.parse(row), data: secret.parse(row.data) })),
    bags: codec((row) => ({ id: BAG_ID, data: bag.parse(row.data) })),
    prompts: codec((row): Prompt => {
      const prompt = { ...promptSchema.parse(row), data: row.data };
      return { ...prompt, data: kindOf({ game }, prompt).schema.parse(row.data) };
    }),
  };
}

function openWhole<T>(json: string, codec: Codec<T>): Opened<T> {
  const row = codec.parse(JSON.parse(json));
  return { row, isUnchanged: () => JSON.stringify(row) === json };
}

/** A quote within a string is escaped, so the first of these in a character's JSON is where the common fields end. */
const SHEET_KEY = ',"sheet":';

/** Most actions look through the characters for one, so a sheet is read only when it is touched. */
function openCharacter<Sheet>(json: string, schema: z.ZodType<Sheet>): Opened<Character<Sheet>> {
  const end = json.indexOf(SHEET_KEY);
  const common = `${json.slice(0, end)}}`;
  let touched: { sheet: Sheet } | undefined;
  const row = {
    ...characterSchema.parse(JSON.parse(common)),
    get sheet() {
      touched ??= { sheet: schema.parse(JSON.parse(json.slice(end + SHEET_KEY.length, -1))) };
      return touched.sheet;
    },
    set sheet(sheet) {
      touched = { sheet };
    },
  };
  return {
    row,
    isUnchanged: () => (touched ? JSON.stringify(row) === json : JSON.stringify(characterSchema.parse(row)) === common),
  };
}

interface LazyList<T> {
  rows: T[];
  changes(): Change[];
}

function lazyList<T extends { id: string }>(
  store: Store,
  tableId: string,
  list: ListName,
  codec: Codec<T>,
  open = (json: string): Opened<T> => openWhole(json, codec),
): LazyList<T> {
  let loaded: { stored: Map<string, { json: string; opened: Opened<T> }>; rows: T[] } | undefined;
  const load = (): NonNullable<typeof loaded> => {
    if (!loaded) {
      const stored = new Map(
        store.lists[list].load(tableId).map(({ id, data }) => [id, { json: data, opened: open(data) }]),
      );
      loaded = { stored, rows: Array.from(stored.values(), ({ opened }) => opened.row) };
    }
    return loaded;
  };
  return {
    get rows() {
      return load().rows;
    },
    set rows(rows) {
      load().rows = rows;
    },
    changes() {
      if (!loaded) return [];
      const gone = new Map(loaded.stored);
      const changes = loaded.rows.flatMap((row) => {
        const { json = null, opened } = gone.get(row.id) ?? {};
        gone.delete(row.id);
        return opened?.row === row && opened.isUnchanged() ? [] : changeOf(list, row.id, json, row, codec);
      });
      return [...changes, ...Array.from(gone, ([id, { json }]) => ({ list, id, before: json, after: null }))];
    },
  };
}

function changeOf<T>(list: Change['list'], id: string, before: string | null, row: T, codec: Codec<T>): Change[] {
  const after = JSON.stringify(codec.parse(row));
  return after === before ? [] : [{ list, id, before, after }];
}

export function loadCopy<S extends Shape>(store: Store, game: Game<S>, row: TableRow): Copy<S> {
  const codecs = codecsOf(game);
  const characters = lazyList(store, row.id, 'characters', codecs.characters, (json) =>
    openCharacter(json, game.schemas.sheet),
  );
  const nodes = lazyList(store, row.id, 'nodes', codecs.nodes);
  const secrets = lazyList(store, row.id, 'secrets', codecs.secrets);
  const prompts = lazyList(store, row.id, 'prompts', codecs.prompts);
  const bags = lazyList(store, row.id, 'bags', codecs.bags);

  const state: State<S> = {
    ...codecs.tables.parse(JSON.parse(row.data)),
    get characters() {
      return characters.rows;
    },
    set characters(rows) {
      characters.rows = rows;
    },
    get nodes() {
      return nodes.rows;
    },
    set nodes(rows) {
      nodes.rows = rows;
    },
    get secrets() {
      return secrets.rows;
    },
    set secrets(rows) {
      secrets.rows = rows;
    },
    get prompts() {
      return prompts.rows;
    },
    set prompts(rows) {
      prompts.rows = rows;
    },
    get bag() {
      bags.rows[0] ??= { id: BAG_ID, data: game.schemas.bag.parse({}) };
      return bags.rows[0].data;
    },
    set bag(data) {
      bags.rows = [{ id: BAG_ID, data }];
    },
  };

  return {
    state,
    changes: () => [
      ...changeOf('tables', row.id, row.data, headOf(state), codecs.tables),
      ...[characters, nodes, secrets, prompts, bags].flatMap((list) => list.changes()),
    ],
  };
}

/** The part of the state that is kept in the table's own row. */
export const headOf = <S extends Shape>({
  table,
  settings,
  world,
}: State<S>): Pick<State<S>, 'table' | 'settings' | 'world'> => ({
  table,
  settings,
  world,
});

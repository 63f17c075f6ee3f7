import type { Game } from '../../rules/core/game.ts';
import { type Node, nodeSchema, type Shape, type State } from '../../rules/core/state.ts';
import type { ListName } from '../../store/queries/lists.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import type { Store } from '../../store/store.ts';
import type { Change } from './changes.ts';
import { BAG_ID, type Codec, codecsOf } from './codecs.ts';
import { asFields, Lazy, type Opened, openCharacter, openEntry } from './lazy.ts';

/** A fresh copy of a table. Each list is read when first touched, so a cast does not pay for five thousand nodes. */
export interface Copy<S extends Shape> {
  state: State<S>;
  /** The rows that differ from those stored. Each has passed its schema, so what is saved can be loaded. */
  changes(): Change[];
}

function changeOf<T>(list: Change['list'], id: string, before: string | null, row: T, codec: Codec<T>): Change[] {
  const after = JSON.stringify(codec.parse(row));
  return after === before ? [] : [{ list, id, before, after }];
}

function openWhole<T>(json: string, codec: Codec<T>): Opened<T> {
  const row = codec.parse(JSON.parse(json));
  return { row, json, isUnchanged: () => JSON.stringify(row) === json };
}

/** A row's JSON up to its `knownTo`, and that list if it runs to 400 characters, which is about two dozen ids. */
const MANY_KNOWERS = /^(\{"id":"[^"]+","name":"(?:[^"\\]|\\.)*","knownTo":)(\[[^\]]{400,}\])/;

/**
 * The nodes' `knownTo` lists can hold millions of ids in all, and even `JSON.parse` would take 100 MB for them. So a
 * long one is cut out of the text, and parsed only when it is touched. A row in any other layout is simply read whole.
 */
function openNode<T extends Node>(json: string, codec: Codec<T>): Opened<T> {
  const [both = '', head, knowers] = MANY_KNOWERS.exec(json) ?? [];
  if (!knowers) return openWhole(json, codec);
  const { row, json: bare } = openWhole(`${head}[]${json.slice(both.length)}`, codec);
  const knownTo = new Lazy(() => nodeSchema.shape.knownTo.parse(JSON.parse(knowers)));
  Object.defineProperty(row, 'knownTo', {
    get: () => knownTo.value,
    set(value) {
      knownTo.value = value;
    },
  });
  const isUnchanged = (): boolean =>
    knownTo.isTouched
      ? JSON.stringify(row) === json
      : JSON.stringify({ id: row.id, name: row.name, knownTo: [], data: row.data }) === bare;
  return { row, json, isUnchanged };
}

type Load = (list: ListName) => { id: string; data: string }[];

interface LazyList<T> {
  rows: Lazy<T[]>;
  changes(): Change[];
}

function lazyList<T extends { id: string }>(
  load: Load,
  list: ListName,
  codec: Codec<T>,
  open = (json: string): Opened<T> => openWhole(json, codec),
): LazyList<T> {
  const stored = new Lazy(() => new Map(load(list).map(({ id, data }) => [id, open(data)])));
  const rows = new Lazy(() => Array.from(stored.value.values(), ({ row }) => row));
  return {
    rows,
    changes() {
      if (!rows.isTouched) return [];
      const gone = new Map(stored.value);
      const changes = rows.value.flatMap((row) => {
        const was = gone.get(row.id);
        gone.delete(row.id);
        return was?.row === row && was.isUnchanged() ? [] : changeOf(list, row.id, was?.json ?? null, row, codec);
      });
      return [...changes, ...Array.from(gone, ([id, { json }]) => ({ list, id, before: json, after: null }))];
    },
  };
}

type Head<S extends Shape> = Pick<State<S>, 'table' | 'settings' | 'world'>;
type Lists<S extends Shape> = { [List in Exclude<ListName, 'bags'>]: LazyList<State<S>[List][number]> } & {
  bags: LazyList<{ id: string; data: S['bag'] }>;
};

class WithLists<S extends Shape> {
  static readonly #fields = asFields(WithLists);
  static {
    for (const list of ['characters', 'nodes', 'secrets', 'prompts', 'binder'] as const) {
      WithLists.#fields[list] = {
        enumerable: true,
        get(this: WithLists<Shape>) {
          return this.#lists[list].rows.value;
        },
        set(this: WithLists<Shape>, rows) {
          this.#lists[list].rows.value = rows;
        },
      };
    }
  }
  declare characters: State<S>['characters'];
  declare nodes: State<S>['nodes'];
  declare secrets: State<S>['secrets'];
  declare prompts: State<S>['prompts'];
  declare binder: State<S>['binder'];

  readonly #game: Game<S>;
  readonly #lists: Lists<S>;

  constructor(game: Game<S>, lists: Lists<S>) {
    this.#game = game;
    this.#lists = lists;
    Object.defineProperties(this, WithLists.#fields);
  }

  get bag(): S['bag'] {
    const rows = this.#lists.bags.rows.value;
    rows[0] ??= { id: BAG_ID, data: this.#game.schemas.bag.parse({}) };
    return rows[0].data;
  }

  set bag(data) {
    this.#lists.bags.rows.value = [{ id: BAG_ID, data }];
  }
}

export const loadCopy = <S extends Shape>(store: Store, game: Game<S>, row: TableRow): Copy<S> =>
  copyFrom(game, row, (list) => store.lists[list].load(row.id));

/** The state as it would be without `changes`, which name each row once. Rows that they removed come last. */
export function stateBefore<S extends Shape>(store: Store, game: Game<S>, row: TableRow, changes: Change[]): State<S> {
  const data = changes.find(({ list }) => list === 'tables')?.before ?? row.data;
  return copyFrom(game, { id: row.id, data }, (list) => {
    const rows = new Map(store.lists[list].load(row.id).map(({ id, data }) => [id, data]));
    for (const { id, before } of changes.filter((change) => change.list === list)) {
      if (before === null) rows.delete(id);
      else rows.set(id, before);
    }
    return Array.from(rows, ([id, data]) => ({ id, data }));
  }).state;
}

export function copyFrom<S extends Shape>(game: Game<S>, row: Pick<TableRow, 'id' | 'data'>, load: Load): Copy<S> {
  const codecs = codecsOf(game);
  const lists: Lists<S> = {
    characters: lazyList(load, 'characters', codecs.characters, (json) => openCharacter(json, game.schemas.sheet)),
    nodes: lazyList(load, 'nodes', codecs.nodes, (json) => openNode(json, codecs.nodes)),
    secrets: lazyList(load, 'secrets', codecs.secrets),
    prompts: lazyList(load, 'prompts', codecs.prompts),
    binder: lazyList(load, 'binder', codecs.binder, openEntry),
    bags: lazyList(load, 'bags', codecs.bags),
  };
  const state: State<S> = Object.assign(new WithLists(game, lists), codecs.tables.parse(JSON.parse(row.data)));
  function changes(): Change[] {
    const head = headOf(state);
    return [
      ...(JSON.stringify(head) === row.data ? [] : changeOf('tables', row.id, row.data, head, codecs.tables)),
      ...Object.values(lists).flatMap((list) => list.changes()),
    ];
  }
  return { state, changes };
}

/** The part of the state that is kept in the table's own row. */
export const headOf = <S extends Shape>({ table, settings, world }: State<S>): Head<S> => ({ table, settings, world });

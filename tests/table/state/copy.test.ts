import { expect, test } from 'vitest';
import { mana } from '../../../src/games/mana/rules/game.ts';
import type { ManaState } from '../../../src/games/mana/rules/state.ts';
import { createNode } from '../../../src/games/mana/rules/supply/nodes.ts';
import { takePregen } from '../../../src/rules/core/joining.ts';
import { refuse } from '../../../src/rules/core/refusal.ts';
import { part } from '../../../src/store/part.ts';
import { UNDO_KEPT } from '../../../src/store/queries/journal.ts';
import { parseChanges } from '../../../src/table/state/changes.ts';
import { ANN, BO, GOD } from '../../support/rules.ts';
import { storedTable } from '../../support/stored.ts';

function party(name = 'Leroy') {
  const table = storedTable(mana);
  table.act(ANN, takePregen, { name: 'Leroy', as: name });
  table.act(BO, takePregen, { name: 'Jennifer' });
  /** The rows that an action overwrote. */
  const overwrites = (rule: (state: ManaState) => unknown) => {
    table.act(GOD, (play) => void rule(play.state));
    return parseChanges(table.store.journal.latest(table.row.id, 1)[0].changes ?? '').map(({ id }) => id);
  };
  return { table, overwrites, ids: table.state.characters.map(({ id }) => id) };
}

test('a character is saved whichever way it was changed, and not for being read', () => {
  const { table, overwrites, ids } = party();
  expect(overwrites(({ characters }) => characters.map(({ sheet }) => sheet.hurt))).toEqual([]);
  expect(overwrites(({ characters }) => Object.assign(characters[0], { name: 'Roy' }))).toEqual([ids[0]]);
  expect(overwrites(({ characters }) => characters[1].sheet.hurt++)).toEqual([ids[1]]);
  expect(overwrites(({ characters: [roy, jennifer] }) => Object.assign(roy, { sheet: jennifer.sheet }))).toEqual([
    ids[0],
  ]);
  expect(overwrites(({ characters }) => characters.splice(1, 1, { ...characters[1], retired: true }))).toEqual([
    ids[1],
  ]);
  expect(table.state.characters).toMatchObject([
    { name: 'Roy', retired: false, sheet: { color: 'red', hurt: 1 } },
    { name: 'Jennifer', retired: true, sheet: { color: 'red', hurt: 1 } },
  ]);
});

test('a list that is replaced without being read loses its rows', () => {
  const { table, overwrites, ids } = party();
  expect(overwrites((state) => Object.assign(state, { characters: [] }))).toEqual(ids);
  expect(table.state.characters).toEqual([]);
});

test('a clone, a spread and JSON each hold the parts that had not been read', () => {
  const { table } = party();
  for (const copy of [structuredClone(table.state), { ...table.state }, JSON.parse(JSON.stringify(table.state))])
    expect(copy.characters.map(({ sheet }) => sheet.color)).toEqual(['blue', 'red']);
});

test.each([',"sheet":{}', 'x\\","sheet":1', 'ends in a comma,', 'sheet'])('a character may be called %s', (name) => {
  expect(party(name).table.state.characters[0]).toMatchObject({ name, sheet: { color: 'blue' } });
});

test('a refusal, or a sheet that its schema rejects, changes nothing', () => {
  const { table, overwrites } = party();
  const before = structuredClone(table.state);
  expect(() => overwrites(({ characters }) => refuse(`Hurt ${++characters[0].sheet.hurt}.`))).toThrow('Hurt 1.');
  expect(() => overwrites(({ characters }) => Object.assign(characters[0].sheet, { hurt: -1 }))).toThrow('hurt');
  expect(table.state).toEqual(before);
});

test('only the latest actions keep what they overwrote, and the older ones give the room back', () => {
  const { table, overwrites } = party();
  const bytes = () => table.store.use(part((db) => db.$client.serialize().length));
  const play = (actions: number) => {
    for (let left = actions; left > 0; left--)
      overwrites(({ characters }) => Object.assign(characters[0].sheet, { quest: String(left).padEnd(300, 'x') }));
  };
  play(UNDO_KEPT);
  const before = bytes();
  play(200);
  expect((bytes() - before) / 200).toBeLessThan(300);
  const kept = table.store.journal.latest(table.row.id, 200).map(({ changes }) => changes !== null);
  expect(kept).toEqual(Array.from({ length: 200 }, (_, age) => age < UNDO_KEPT));
});

test('a node that many know is saved whichever way it was changed, and not for being read', () => {
  const { table, overwrites } = party();
  const many = Array.from({ length: 100 }, (_, n) => `mage${n}.`);
  table.act(GOD, createNode, { name: 'The "Well"', mana: 9 });
  const changed = overwrites(({ nodes }) => Object.assign(nodes[0], { knownTo: many }));
  expect(overwrites(({ nodes }) => nodes[0].name)).toEqual([]);
  expect(overwrites(({ nodes }) => nodes[0].knownTo.length)).toEqual([]);
  expect(overwrites(({ nodes }) => Object.assign(nodes[0], { name: 'Spring' }))).toEqual(changed);
  expect(overwrites(({ nodes }) => nodes[0].knownTo.push('last.'))).toEqual(changed);
  expect(structuredClone(table.state.nodes)).toMatchObject([{ name: 'Spring', knownTo: [...many, 'last.'] }]);
  expect(overwrites(({ nodes }) => Object.assign(nodes[0], { knownTo: 'table' }))).toEqual(changed);
});

test('a character is read whatever the order of its row’s fields', () => {
  const { table, ids } = party();
  const [{ data }] = table.store.lists.characters.load(table.row.id);
  const { retired, ...rest } = JSON.parse(data);
  table.store.lists.characters.put(table.row.id, ids[0], JSON.stringify({ ...rest, retired: true }));
  expect(table.state.characters[0]).toMatchObject({ name: 'Leroy', retired: !retired, sheet: rest.sheet });
});

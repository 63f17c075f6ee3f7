import { describe, expect, test } from 'vitest';
import { cast } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { findChallenge, setMinimum } from '../../../../../src/games/mana/rules/casting/minimums.ts';
import { castDropped } from '../../../../../src/games/mana/rules/casting/ruling.ts';
import { dropItem } from '../../../../../src/games/mana/rules/items/items.ts';
import { correct, impose, inflictHurt } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { screenOf } from '../../../../../src/games/mana/rules/screen.ts';
import { maySee } from '../../../../../src/rules/core/audience.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { setScene } from '../../../../../src/rules/core/scenes.ts';
import { handOver, setAway } from '../../../../../src/rules/hosting/hosting.ts';
import { changeSetting } from '../../../../../src/rules/hosting/settings.ts';
import { ANN, BO, Chicago, CY, DAY, GOD } from '../../../../support/mana.ts';

const two = { spend: { color: 'red', mana: 2 } };
const blackAfter = (table, args = {}) => table.act(BO, cast, { ...two, ...args }).mage('Jennifer').black;
const waiting = (spent = 2) =>
  new Chicago().act(ANN, cast, { effect: 'lift it', spend: { color: 'blue', mana: spent } });

describe('where a minimum comes from', () => {
  test('first the challenge, then the one set for the mage, then the one for whoever casts next', () => {
    const table = new Chicago().set('Jennifer', { crazy: 12 });
    table.act(GOD, setMinimum, { value: 3 });
    table.act(GOD, setMinimum, { value: 4, mage: 'Jennifer' });
    table.act(GOD, setMinimum, { value: 6, challenge: 'the vault' });
    const aim = { kind: 'challenge', challenge: findChallenge(table.look(GOD), 'vault').id };
    expect([blackAfter(table, { aim }), blackAfter(table), blackAfter(table)]).toEqual([4, 6, 7]);
    expect(table.act(BO, cast, { spend: { color: 'red', mana: 1 } }).open).toEqual(['ruling']);
  });

  test('setting one again replaces it', () => {
    const table = new Chicago().act(GOD, setMinimum, { value: 6 }).act(GOD, setMinimum, { value: 3 });
    expect(blackAfter(table)).toBe(1);
    expect(table.state.secrets).toEqual([]);
  });

  test('a challenge serves one cast, in a color that fits', () => {
    const table = new Chicago().act(GOD, setMinimum, { value: 2, challenge: 'the vault', colors: ['red'] });
    const aim = { kind: 'challenge', challenge: findChallenge(table.look(GOD), 'vault').id };
    expect(table.cannot('Leroy', { mana: 2, aim })).toContain('calls for red');
    expect(table.act(BO, cast, { ...two, aim }).cannot('Jennifer', { mana: 2, aim })).toContain('Nothing was spent');
  });

  test('one for whoever casts next lapses with the scene, and the others stay', () => {
    const table = new Chicago().act(GOD, setMinimum, { value: 1 }).act(GOD, setMinimum, { value: 5, mage: 'Leroy' });
    expect(screenOf(table.act(GOD, setScene, { name: 'Later' }).look(GOD)).minimums).toMatchObject([
      { value: 5, for: 'Leroy' },
    ]);
  });

  test.each([
    ['fair', [4], 2],
    ['kind', [4, 3], 1],
    ['cruel', [3, 4], 2],
  ])('where the bot is god it is rolled: in a %s mood, %j', (mood, faces, black) => {
    const table = new Chicago({ god: 'bot' });
    table.state.settings.mood = mood;
    expect(blackAfter(table.dice(...faces))).toBe(black);
  });

  test('where the bot is god, not even the host can set one or look behind the screen', () => {
    const table = new Chicago({ god: 'bot' });
    expect(table.refusal(GOD, setMinimum, { value: 1 })).toContain('The bot is god');
    expect(() => screenOf(table.look(GOD))).toThrow('The bot is god');
  });
});

describe('a cast that waits for god', () => {
  test('pays nothing until one click rules and resolves it', () => {
    const table = waiting();
    expect(table.mage('Leroy').pool.blue).toBe(8);
    expect(table.answer(GOD, '3').mage('Leroy')).toMatchObject({ pool: { blue: 6 }, black: 1 });
    expect(table.open).toEqual([]);
  });

  test('looks the same to god whatever was offered', () => {
    const seen = (table) => [
      table.events.filter(({ audience }) => maySee(table.look(GOD).actor, audience)),
      screenOf(table.look(GOD)),
      table.offers('ruling'),
    ];
    expect(seen(waiting(1))).toEqual(seen(waiting(5)));
  });

  test('is god’s alone to rule', () => {
    expect(() => waiting().answer(ANN, '1')).toThrow('belongs to god');
  });

  test.each([
    [GOD, 'refuse'],
    [GOD, 'wrong color'],
    [ANN, 'withdraw'],
  ])('costs nothing when %i answers %s', (member, ending) => {
    const table = waiting().answer(member, ending);
    expect(table.emitted(castDropped)).toMatchObject([{ ending }]);
    expect([table.beads('Leroy'), table.open]).toEqual([14, []]);
  });

  test('keeps that mage from starting another', () => {
    expect(waiting().cannot('Leroy', { mana: 1 })).toContain('waiting');
  });

  test.each([
    ['a change to the pool that would still cover it', GOD, correct, { mage: 'Leroy', field: 'red', value: 1 }],
    ['a wound', GOD, inflictHurt, { who: 'Leroy', levels: 1 }],
    ['a change to the optional rules', GOD, changeSetting, { key: 'specialties', typed: 'off' }],
    ['retirement', ANN, retireCharacter, {}],
    ['a change of god', GOD, handOver, { host: CY, god: 'human', seized: false }],
  ])('lapses, and says so, on %s', (_, member, rule, args) => {
    const table = waiting(1).act(member, rule, args);
    expect(table.emitted(castDropped)).toMatchObject([{ ending: 'lapse' }]);
    expect([table.mage('Leroy').pool.blue, table.open]).toEqual([8, []]);
  });

  test.each([{}, { item: true }])('waits on when items only get better, and not when one goes: %o', ({ item }) => {
    const table = new Chicago().grant('Leroy', 'ATM');
    table.item('Leroy').mana = 2;
    table.act(ANN, cast, { spend: { color: 'green', mana: 1, item: item && table.item('Leroy').id } });
    table.grant('Leroy', 'Belt').pass(DAY).act(GOD, impose, { mage: 'Leroy', condition: 'Damp' });
    expect([table.item('Leroy').mana, table.open]).toEqual([5, ['ruling']]);
    expect(table.act(GOD, dropItem, { mage: 'Leroy', item: 'ATM' }).emitted(castDropped)).toHaveLength(1);
  });

  test('is rolled for when god says so, steps out, or lets the deadline pass', () => {
    const tables = [
      waiting().dice(3).answer(GOD, 'roll'),
      waiting().dice(3).act(GOD, setAway, {}),
      waiting().dice(3).lapse(),
    ];
    expect(tables.map((table) => table.mage('Leroy').black)).toEqual([1, 1, 1]);
  });
});

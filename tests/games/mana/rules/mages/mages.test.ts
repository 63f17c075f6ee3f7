import { describe, expect, test } from 'vitest';
import { limitOf } from '../../../../../src/games/mana/rules/casting/limit.ts';
import { poolOf } from '../../../../../src/games/mana/rules/colors.ts';
import { advance } from '../../../../../src/games/mana/rules/mages/advance.ts';
import { awardXp, correct, impose } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { buildSchema, createMage } from '../../../../../src/games/mana/rules/mages/creation.ts';
import { sheetFile } from '../../../../../src/games/mana/rules/mages/file.ts';
import { BASE_TRAITS } from '../../../../../src/games/mana/rules/mages/sheet.ts';
import { dealt } from '../../../../../src/games/mana/rules/supply/deal.ts';
import { recharge } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { ANN, Chicago, CY, GOD, HOUR } from '../../../../support/mana.ts';

const build = { color: 'green', ban: 'focus', name: 'Wren', points: ['mana', 'mojo', 'mojo'] };

describe('a new mage', () => {
  test('has the base traits and three points, each worth +1 or +5 mana', () => {
    const table = new Chicago({ seed: 1 }).act(CY, createMage, buildSchema.parse(build));
    expect(table.mage('Wren').traits).toEqual({ mana: 25, mojo: 4, recharge: 1, happy: 2, crazy: 2 });
    expect(table.beads('Wren')).toBe(25);
  });

  test.each([
    [{ color: undefined }, 'Choose a color.'],
    [{ ban: undefined }, 'Choose a ban.'],
    [{ points: ['mana'] }, 'Spend 2 more points.'],
  ])('cannot be finished with %j', (lacking, sentence) => {
    expect(new Chicago().refusal(CY, createMage, buildSchema.parse({ ...build, ...lacking }))).toBe(sentence);
  });

  test('from a file is due a deal only if the file gives no pool', () => {
    const file = { color: 'red', traits: BASE_TRAITS, ban: { kind: 'focus' }, xp: 1 };
    expect([file, { ...file, pool: {} }].map((one) => sheetFile.schema.parse(one).sheet.undealt)).toEqual([
      true,
      false,
    ]);
  });

  test('from a file favors each further color once', () => {
    const file = { color: 'red', traits: BASE_TRAITS, ban: { kind: 'focus' }, moreColors: ['red', 'blue', 'blue'] };
    expect(sheetFile.schema.parse(file)).toMatchObject({ sheet: { moreColors: ['blue'] }, starting: false });
  });
});

describe('the ready-made mages', () => {
  test.each([
    ['Jennifer', 'red', 3, 13, 12],
    ['Manuel', 'purple', 3, 15, 15],
    ['Jonathan', 'green', 3, 10, 10],
    ['Uncle Al', 'red', 3, 15, 15],
    ['Leroy', 'blue', 3, 10, 10],
    ['Madame Laroux', 'blue', 3, 13, 12],
    ['Starflower', 'green', 3, 10, 10],
    ['Jeremy', 'purple', 3, 10, 10],
    ['The Master', 'purple', 25, 30, 30],
  ])('%s is %s, costs %i points, and is dealt %i favored and %i drawn', (name, color, points, favored, drawn) => {
    const table = new Chicago({ seed: 1 }).act(GOD, takePregen, { name, as: 'Sample' });
    const { traits, pool } = table.mage('Sample');
    const [{ draw }] = table.emitted(dealt);
    expect((traits.mana - 20) / 5 + traits.mojo + traits.recharge + traits.happy + traits.crazy - 7).toBe(points);
    expect([pool[color] - poolOf(draw.beads)[color], draw.beads.length]).toEqual([favored, drawn]);
  });

  test('the Master is god’s alone', () => {
    expect(new Chicago().refusal(CY, takePregen, { name: 'Master' })).toContain('No ready-made mage');
  });

  test('the Master lives at a hidden node of 20, which cannot fund two of her recharges in a day', () => {
    const table = new Chicago({ seed: 1 }).join(GOD, 'The Master').holds('The Master', {});
    expect(table.node('The Master’s home')).toMatchObject({ knownTo: [], data: { rating: 20 } });
    expect(table.act(GOD, recharge, { at: 'home' }).beads('The Master')).toBe(12);
    expect(table.pass(HOUR).act(GOD, recharge, { at: 'home' }).beads('The Master')).toBe(20);
  });
});

describe('advancement', () => {
  const raise = (table, what) => table.act(ANN, advance, { raise: what, insight: 'A long night' });
  const whyNot = (table, what) => table.refusal(ANN, advance, { raise: what, insight: 'A long night' });

  test('god awards XP to one mage, or to all', () => {
    const table = new Chicago().act(GOD, awardXp, { amount: 2 }).act(GOD, awardXp, { amount: 1, mage: 'Leroy' });
    expect([table.mage('Leroy').xp, table.mage('Jennifer').xp]).toEqual([3, 2]);
  });

  test.each([
    ['mana', 25],
    ['mojo', 6],
    ['recharge', 2],
    ['happy', 3],
    ['crazy', 3],
  ])('1 XP raises %s to %i once god approves', (trait, value) => {
    const table = raise(new Chicago().set('Leroy', { xp: 1 }), trait);
    expect(table.mage('Leroy').xp).toBe(1);
    expect(table.answer(GOD, 'approve').mage('Leroy')).toMatchObject({ xp: 0, traits: { [trait]: value } });
  });

  test('a player cannot approve their own, and one that is declined costs nothing', () => {
    const table = raise(new Chicago().set('Leroy', { xp: 1 }), 'mojo');
    expect(() => table.answer(ANN, 'approve')).toThrow('belongs to god');
    expect(table.answer(GOD, 'decline').mage('Leroy')).toMatchObject({ xp: 1, traits: { mojo: 5 } });
  });

  test('traits stop at 6 and mana at 60, counting what crafting took', () => {
    const table = new Chicago().set('Leroy', { xp: 9, mojo: 6, mana: 54, crafted: 6 });
    expect(whyNot(table, 'mojo')).toContain('above 6');
    expect(whyNot(table, 'mana')).toContain('above 60');
  });

  test('1 XP buys back up to 5 of the capacity lost to crafting', () => {
    const table = new Chicago({ god: 'bot' }).set('Leroy', { xp: 3, mana: 14, crafted: 6 });
    expect(raise(table, 'restore').mage('Leroy').traits.mana).toBe(19);
    expect(raise(table, 'restore').mage('Leroy').traits.mana).toBe(20);
    expect(whyNot(table, 'restore')).toContain('no capacity');
  });

  test('a second color costs 5, has full mojo, and can be what a recharge gives', () => {
    const table = new Chicago({ god: 'bot' }).set('Leroy', { xp: 4 });
    expect(whyNot(table, 'red')).toContain('takes 5 XP');
    raise(table.set('Leroy', { xp: 5 }), 'red');
    expect(limitOf(table.state, table.character('Leroy'), 'red').most).toBe(5);
    expect(table.act(ANN, recharge, { color: 'red' }).mage('Leroy').pool.red).toBe(3);
  });
});

describe('god’s corrections', () => {
  test('cannot put a pool over capacity, from either side', () => {
    const table = new Chicago();
    expect(table.refusal(GOD, correct, { mage: 'Leroy', field: 'red', value: 9 })).toContain(
      '21 beads and room for 20',
    );
    expect(table.refusal(GOD, correct, { mage: 'Leroy', field: 'mana', value: 13 })).toContain('room for 13');
  });

  test.each([
    ['funk', { funk: HOUR }, { funk: 0 }],
    ['stun', { stun: 1 }, { stun: 0 }],
    ['stunt used', { stuntUsed: true }, { stuntUsed: false }],
    ['ban unmet', { ban: { met: false } }, { ban: { met: true } }],
    ['Cursed', { conditions: [{ name: 'Cursed', minutes: null }] }, { conditions: [] }],
  ])('set and clear %s', (condition, on, off) => {
    const table = new Chicago();
    expect(table.act(GOD, impose, { mage: 'Leroy', condition }).mage('Leroy')).toMatchObject(on);
    expect(table.act(GOD, impose, { mage: 'Leroy', condition, clear: true }).mage('Leroy')).toMatchObject(off);
  });
});

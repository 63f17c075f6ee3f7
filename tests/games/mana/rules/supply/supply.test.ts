import { describe, expect, test } from 'vitest';
import { poolOf, total } from '../../../../../src/games/mana/rules/colors.ts';
import { drained } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { impose } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { drawForStory, drewForStory, fillBag } from '../../../../../src/games/mana/rules/supply/bag.ts';
import { dealFromBag, drewFor } from '../../../../../src/games/mana/rules/supply/deal.ts';
import { createNode, nodeFound, nodeViews } from '../../../../../src/games/mana/rules/supply/nodes.ts';
import { overdrew, recharge, recharged } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { stayed } from '../../../../../src/games/mana/rules/supply/stay.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { setScene } from '../../../../../src/rules/core/scenes.ts';
import { startSession } from '../../../../../src/rules/core/sessions.ts';
import { ANN, BEAD, BO, Chicago, CY, DAY, FACES, fraction, GOD, HOUR } from '../../../../support/mana.ts';

const { red, green, blue, purple } = BEAD;
const empty = (options = {}) => new Chicago(options).holds('Leroy', {}).holds('Jennifer', {});
/** The rulebook's example: a red mage with recharge 2 draws a red and a green at a node. */
const example = (table = empty()) => table.build('Library', 10).dice(red, green).act(BO, recharge, { at: 'Library' });

describe('the grab-bag', () => {
  test('a session deals afresh from a full bag; stunts come back, and black, white and hurt stay', () => {
    const table = new Chicago({ seed: 1 }).set('Leroy', { black: 1, white: 1, hurt: 1, stuntUsed: true });
    table.act(GOD, startSession, {});
    expect([table.beads('Leroy'), table.beads('Jennifer'), total(table.state.bag.beads)]).toEqual([20, 25, 120 - 22]);
    expect(table.mage('Leroy')).toMatchObject({ black: 1, white: 1, hurt: 1, stuntUsed: false });
  });

  test('god can start a session without the deal', () => {
    expect(new Chicago().act(GOD, startSession, { deal: false }).beads('Leroy')).toBe(14);
  });

  test('draws are without replacement, and a bag that runs out is refilled', () => {
    const table = empty().act(GOD, fillBag, { red: 1, green: 1, blue: 0, purple: 0 });
    table.dice(1, 1, 2).act(GOD, dealFromBag, { mage: 'Leroy', count: 3 });
    expect(table.emitted(drewFor)[0].draw.beads).toEqual(['red', 'green', 'green']);
  });

  test('a draw for the story goes back', () => {
    const table = new Chicago().dice(purple).act(CY, drawForStory, { count: 1 });
    expect(table.emitted(drewForStory)[0].draw.beads).toEqual(['purple']);
    expect(total(table.state.bag.beads)).toBe(120);
  });

  test('as a deck, hearts are red, diamonds green, clubs blue and spades purple', () => {
    const table = new Chicago().setting('bag', 'cards').dice(52, 27, 14, 13).act(ANN, drawForStory, { count: 4 });
    expect(table.emitted(drewForStory)[0].draw).toMatchObject({
      beads: ['purple', 'blue', 'green', 'red'],
      cards: ['K♠', 'A♣', 'A♦', 'K♥'],
    });
  });

  test('a doom card gives 1 black, and another card is drawn', () => {
    const table = empty()
      .setting('bag', 'cards with doom')
      .dice(56, 1)
      .act(GOD, dealFromBag, { mage: 'Leroy', count: 1 });
    expect(table.mage('Leroy')).toMatchObject({ black: 1, pool: { red: 1 } });
  });
});

describe('a rest', () => {
  test('gives recharge in the favored color, each point of which trades once for a blind draw', () => {
    const table = empty().act(BO, recharge, {});
    expect(table.mage('Jennifer').pool.red).toBe(2);
    table.dice(blue).answer(BO, 'draw').dice(red).answer(BO, 'draw');
    expect([table.mage('Jennifer').pool, table.open]).toEqual([poolOf(['red', 'blue']), []]);
  });

  test('can be taken again three hours on, and does not move the clock itself', () => {
    const table = empty().act(BO, recharge, {});
    expect(table.pass(3 * HOUR - 1).refusal(BO, recharge, {})).toContain('day 1, 15:00');
    expect(table.pass(1).act(BO, recharge, {}).beads('Jennifer')).toBe(4);
  });

  test('is refused to a full mage, and black and white take no room', () => {
    const table = new Chicago()
      .holds('Leroy', { blue: 19 })
      .set('Leroy', { black: 1, white: 1 })
      .act(ANN, recharge, {});
    expect(table.pass(3 * HOUR).refusal(ANN, recharge, {})).toContain('is full');
  });

  test('goes on by itself for a mage who stays, until they cast', () => {
    const table = empty()
      .act(ANN, recharge, { stay: true })
      .pass(7 * HOUR);
    expect(table.emitted(stayed)).toMatchObject([{ beads: { blue: 2 }, full: false }]);
    expect(table.casts('Leroy', { mana: 1, minimum: 1 }).pass(DAY).beads('Leroy')).toBe(2);
  });

  test('is slow for as long as a condition says so, however the hours are counted', () => {
    const slowed = () =>
      new Chicago()
        .act(GOD, impose, { mage: 'Leroy', condition: 'Night terrors', bite: 'slow', length: 9 })
        .act(ANN, recharge, { stay: true });
    const hourly = slowed();
    for (let hour = 0; hour < 15; hour++) hourly.pass(HOUR);
    // The rests fall at 0, 6, 12 and 15 hours.
    expect([hourly, slowed().pass(15 * HOUR)].map((table) => table.mage('Leroy').pool.blue)).toEqual([12, 12]);
  });

  test('fills a mage who stays for a year, and no further', () => {
    expect(
      empty()
        .act(ANN, recharge, { stay: true })
        .pass(365 * DAY)
        .mage('Leroy'),
    ).toMatchObject({ pool: { blue: 20 }, staying: false });
  });
});

describe('a node', () => {
  test('gives recharge in the favored color and as many drawn; one trade leaves 3 beads, and two leave 2 blue', () => {
    const table = example();
    expect(table.mage('Jennifer').pool).toMatchObject({ red: 3, green: 1 });
    expect(table.answer(BO, 'green blue').mage('Jennifer').pool).toMatchObject({ red: 2, green: 0, blue: 1 });
    expect(table.answer(BO, 'red blue').mage('Jennifer').pool).toEqual(poolOf(['blue', 'blue']));
    expect(table.state.bag.beads).toMatchObject({ red: 32, green: 30 });
  });

  test('trades work on beads that there was no room for', () => {
    const table = example(new Chicago().holds('Jennifer', { purple: 24 }));
    expect(table.mage('Jennifer').pool).toMatchObject({ red: 1, green: 0 });
    expect(table.answer(BO, 'green blue').mage('Jennifer').pool).toEqual({ red: 0, green: 0, blue: 1, purple: 24 });
  });

  test.each([
    ['spends', (table) => table.casts('Jennifer', { mana: 1, minimum: 1 })],
    ['retires', (table) => table.act(BO, retireCharacter, {})],
    ['gets into a fight', (table) => table.fight('thug', [6, 1], 'Jennifer')],
  ])('trades close when the mage %s', (_, act) => {
    expect(example().open).toContain('trades');
    expect(act(example()).open).not.toContain('trades');
  });

  test('shares its daily yield among visitors, favored beads first, and is full again the next day', () => {
    const table = empty().build('Stream', 5).dice(red, red).act(BO, recharge, { at: 'Stream' });
    expect(table.act(ANN, recharge, { at: 'Stream' }).emitted(recharged)).toMatchObject([
      { free: ['blue'], dry: true },
    ]);
    expect(table.pass(HOUR).act(ANN, recharge, { at: 'Stream' }).beads('Leroy')).toBe(1);
    expect(
      table
        .pass(11 * HOUR)
        .dice(red)
        .act(ANN, recharge, { at: 'Stream' })
        .beads('Leroy'),
    ).toBe(3);
    expect(nodeViews(table.look(CY))[0].visitors.map(({ beads }) => beads)).toEqual([4, 3]);
  });

  test('those who stay take turns at the yield', () => {
    const table = empty({ seed: 1 }).build('Stream', 12, { interval: 30 });
    table
      .act(ANN, recharge, { at: 'Stream', stay: true })
      .act(BO, recharge, { at: 'Stream', stay: true })
      .pass(11 * HOUR);
    expect([table.beads('Leroy'), table.beads('Jennifer')]).toEqual([4, 8]);
  });

  test('of few colors gives and trades only those; without the favored one, all are drawn', () => {
    const table = empty().build('Garden', 20, { colors: ['red', 'green'] });
    expect(table.dice(1, 59).act(ANN, recharge, { at: 'Garden' }).mage('Leroy').pool).toEqual(poolOf(['red', 'green']));
    expect(table.dice(1, 1).act(BO, recharge, { at: 'Garden' }).offers('trades')).toEqual(['red green']);
  });

  test.each([
    [1, '1/6', '1/6'],
    [2, '1/3', '2/3'],
    [3, '1/2', '3/2'],
    [4, '2/3', '8/3'],
    [5, '5/6', '25/6'],
    [6, '1', '6'],
    [7, '1', '7'],
    [8, '1', '8'],
  ])('overdrawn by %i is scarred with the chance %s, for a mean loss of %s', (extra, chance, mean) => {
    const table = empty().build('Library', 30);
    const { state } = table;
    const losses = FACES.map((face) => {
      table.state = state;
      table.dice(...Array(1 + extra).fill(red), face).act(ANN, recharge, { at: 'Library', extra });
      expect(table.beads('Leroy')).toBe(2 + extra);
      return 30 - table.node('Library').data.rating;
    });
    expect(losses.filter(Boolean).length / 6).toBeCloseTo(fraction(chance), 9);
    expect(losses.reduce((a, b) => a + b) / 6).toBeCloseTo(fraction(mean), 9);
  });

  test('an overdraw is only what the day has left', () => {
    const table = empty().build('Puddle', 3).dice(red, red, 2).act(ANN, recharge, { at: 'Puddle', extra: 6 });
    expect(table.emitted(overdrew)).toMatchObject([{ extra: 1, killed: false }]);
  });

  test('rated 0 is dead', () => {
    expect(empty().build('Husk', 0).refusal(ANN, recharge, { at: 'Husk' })).toContain('dead');
  });

  test('that is temporary fades, and those at it stop recharging', () => {
    const table = empty({ seed: 1 })
      .build('Fair', 2, { days: 1 })
      .act(ANN, recharge, { at: 'Fair', stay: true })
      .pass(9 * DAY);
    expect([table.state.nodes, table.beads('Leroy'), table.mage('Leroy').at]).toEqual([[], 4, null]);
  });

  test('that is hidden is found when god moves a mage there', () => {
    const table = empty().build('Crypt', 9, { hidden: true }).act(GOD, setScene, { name: 'Below', at: 'Crypt' });
    expect(table.emitted(nodeFound)).toMatchObject([{ name: 'Crypt' }]);
  });
});

describe('an anti-node', () => {
  const inside = () =>
    new Chicago().build('Tax office', 2, { anti: true }).act(ANN, recharge, {}).act(ANN, recharge, { at: 'Tax' });

  test('gives nothing, and drains its rating in random beads each full hour', () => {
    const table = inside();
    expect([table.beads('Leroy'), table.pass(59).beads('Leroy')]).toEqual([15, 15]);
    expect(table.dice(1, 1).pass(1).emitted(drained)).toMatchObject([{ beads: { red: 2 } }]);
    expect(table.pass(DAY).beads('Leroy')).toBe(0);
  });

  test('can be left by a mage who cannot recharge yet', () => {
    expect(inside().act(ANN, recharge, {}).pass(DAY).beads('Leroy')).toBe(15);
  });

  test('drains at most 6', () => {
    expect(new Chicago().refusal(GOD, createNode, { name: 'Void', mana: 7, anti: true })).toContain('at most 6');
  });
});

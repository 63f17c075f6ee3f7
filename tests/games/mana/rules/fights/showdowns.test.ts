import { describe, expect, test } from 'vitest';
import {
  bid,
  bidLapsed,
  callShowdown,
  showdownDecided,
  showdownOff,
} from '../../../../../src/games/mana/rules/fights/showdown.ts';
import { correct, impose } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { screenOf } from '../../../../../src/games/mana/rules/screen.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { setAway } from '../../../../../src/rules/hosting/hosting.ts';
import { ANN, BO, Chicago, GOD } from '../../../../support/mana.ts';

const called = (table = new Chicago()) => table.act(ANN, callShowdown, { rival: 'Jennifer' });
const bids = (table, member, color, amount, extras = {}) =>
  table.act(member, bid, { spend: { color, mana: amount, ...extras } });

describe('a showdown', () => {
  test('goes to the bigger spender; both pay, the loser takes the margin as black, and nobody gains white', () => {
    const table = bids(bids(called(), ANN, 'blue', 4), BO, 'red', 2);
    expect(table.emitted(showdownDecided)).toMatchObject([{ winner: { name: 'Leroy' } }]);
    expect(table.mage('Leroy')).toMatchObject({ pool: { blue: 4 }, black: 0, white: 0 });
    expect(table.mage('Jennifer')).toMatchObject({ pool: { red: 6 }, black: 2 });
  });

  test('All in bids the most that the mage can, in whichever color that is', () => {
    const table = called(new Chicago().holds('Leroy', { blue: 1, green: 4 }))
      .answer(ANN, 'all in 0')
      .answer(BO, 'all in 1');
    const [{ bids: made, winner }] = table.emitted(showdownDecided);
    expect(made.map(({ payment }) => payment)).toMatchObject([
      { color: 'green', mana: 2 },
      { color: 'red', mana: 2 },
    ]);
    expect([winner, table.mage('Leroy').black, table.mage('Jennifer').black]).toEqual([undefined, 0, 0]);
  });

  test('counts a totem, a specialty, a surge and a blowout, each at its usual price', () => {
    const table = called(new Chicago().set('Jennifer', { white: 5, crazy: 6 }).set('Leroy', { crazy: 9 }));
    bids(bids(table, ANN, 'blue', 5), BO, 'red', 3, { totem: true, specialty: true, surge: true, blowout: true });
    expect([table.mage('Leroy').black, table.mage('Jennifer').black]).toEqual([5, 4]);
  });

  test('keeps the first bid sealed, even from god', () => {
    const [low, high] = [1, 5].map((amount) => bids(called(), ANN, 'blue', amount));
    expect(low.events.map(({ audience }) => audience)).toEqual([{ member: ANN }]);
    expect([screenOf(low.look(GOD)), low.offers('showdown')]).toEqual([
      screenOf(high.look(GOD)),
      high.offers('showdown'),
    ]);
    expect(() => bids(low, GOD, 'blue', 1)).toThrow();
    expect(() => bids(low, ANN, 'blue', 2)).toThrow('sealed already');
  });

  test('lapses a bid when the bidder’s pool changes, whatever the amount', () => {
    const table = bids(called(), ANN, 'blue', 1).act(GOD, correct, { mage: 'Leroy', field: 'red', value: 0 });
    expect(table.emitted(bidLapsed)).toHaveLength(1);
    expect(table.offers('showdown')).toContain('all in 0');
  });

  test.each([
    ['backs down', (table) => table.answer(BO, 'back down 1')],
    ['retires', (table) => table.act(BO, retireCharacter, {})],
    ['sinks into a funk', (table) => table.act(GOD, impose, { mage: 'Jennifer', condition: 'funk' })],
  ])('is off, at no cost, when the rival %s', (_, act) => {
    const table = act(bids(called(), ANN, 'blue', 5));
    expect([table.emitted(showdownOff).length, table.open, table.beads('Leroy')]).toEqual([1, [], 14]);
  });

  test('against one of god’s mages, god bids; while he is away, that mage goes all in', () => {
    const table = new Chicago().join(GOD, 'Manuel').act(GOD, callShowdown, { rival: 'Leroy' });
    expect(bids(table, ANN, 'blue', 4).open).toEqual(['showdown']);
    expect(table.act(GOD, setAway, {}).mage('Manuel')).toMatchObject({ pool: { purple: 5 }, black: 1 });
  });
});

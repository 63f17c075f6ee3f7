import { describe, expect, test } from 'vitest';
import { setMinimum } from '../../../../../src/games/mana/rules/casting/minimums.ts';
import { directMonster } from '../../../../../src/games/mana/rules/fights/foes.ts';
import { shrugged } from '../../../../../src/games/mana/rules/fights/hurt.ts';
import { savedMonsters, saveMonster } from '../../../../../src/games/mana/rules/fights/monsters.ts';
import { endFight, setShade } from '../../../../../src/games/mana/rules/fights/muster.ts';
import { fightEnded } from '../../../../../src/games/mana/rules/fights/rounds.ts';
import { shoot, strike, struck } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { inflictHurt } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { recharge } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { soulLost } from '../../../../../src/games/mana/rules/time.ts';
import { giveCharacter, switchCharacter } from '../../../../../src/rules/core/joining.ts';
import { ANN, Chicago, DAY, GOD, HOUR } from '../../../../support/mana.ts';

const struckBy = (foe, table = new Chicago()) => table.fight(foe, [1, 6]).answer(GOD, 'foes');
const strengthOfBlow = (table) => strike.all(table.state)[0].data.strength;

test.each([
  ['Thug', 1],
  ['Shadow', 3],
  ['Vampire', 3],
  ['Chimera', 4],
  ['Lich', 5],
  ['Lich boss', 10],
])('a %s has toughness %i', (name, toughness) => {
  expect(new Chicago().fight(name).sheet(name)).toMatchObject({ toughness });
});

describe('a shadow', () => {
  test('is harmed only by magic', () => {
    const table = new Chicago().fight('shadow').dice(6).act(ANN, shoot, { target: 'Shadow' });
    expect([table.emitted(shrugged).length, table.sheet('Shadow').hurt]).toEqual([1, 0]);
  });

  test.each([
    ['thin', 2],
    ['usual', 3],
    ['deep', 5],
  ])('in %s shade attacks with %i', (shade, strength) => {
    const table = new Chicago().fight('shadow', [1, 6]).act(GOD, setShade, { shade }).answer(GOD, 'foes');
    expect(strengthOfBlow(table)).toBe(strength);
  });

  test('is not there in total dark', () => {
    const table = new Chicago().fight('shadow, thug', [3, 6, 1]).act(GOD, setShade, { shade: 'total dark' });
    expect(table.cannot('Leroy', { mana: 1, aim: table.at('Shadow') })).toContain('nowhere to be seen');
  });

  test('takes the soul of a mage it drops, which is lost in a day unless blue magic heals it back', () => {
    const dropped = () => struckBy('shadow', new Chicago().set('Leroy', { hurt: 1 })).answer(ANN, 'take');
    expect(dropped().pass(DAY).emitted(soulLost)).toHaveLength(1);
    const table = dropped();
    table.casts('Jennifer', { color: 'blue', mana: 1, minimum: 1, aim: { kind: 'heal', target: table.id('Leroy') } });
    expect(table.pass(DAY).emitted(soulLost)).toEqual([]);
  });
});

describe('a vampire', () => {
  test('drains its margin in random beads, and does not wound', () => {
    const table = struckBy('vampire').dice(1, 1, 1).answer(ANN, '2 blue');
    expect(table.mage('Leroy')).toMatchObject({ hurt: 0, pool: { red: 0, green: 1, blue: 6 } });
  });

  test('is stronger in an anti-node', () => {
    const table = new Chicago().build('Morgue', 1, { anti: true }).act(ANN, recharge, { at: 'Morgue' });
    expect(strengthOfBlow(struckBy('vampire', table))).toBe(6);
  });
});

describe('a lich', () => {
  const living = (rating, fields = {}) =>
    new Chicago()
      .build('Crypt', rating, fields)
      .act(GOD, saveMonster, { name: 'Old Tom', like: 'lich', lair: 'Crypt' });
  const manaOf = (table) => table.sheet('Old Tom').casting.mana;

  test('pays for its magic, and feeds at a node, which it spoils by 1 a day', () => {
    const table = struckBy('Old Tom', living(10)).act(GOD, endFight, undefined);
    expect(manaOf(table)).toBe(26);
    expect([manaOf(table.pass(3 * DAY)), table.node('Crypt').data.rating]).toEqual([30, 7]);
  });

  test('feels an anti-node by half, however the hours are counted', () => {
    const table = living(1, { anti: true });
    for (let hour = 0; hour < 4; hour++) table.pass(HOUR);
    expect(manaOf(table)).toBe(28);
  });
});

describe('god’s own foes', () => {
  test('a saved monster fights as copies, and stays as it was written', () => {
    const table = new Chicago().act(GOD, saveMonster, { name: 'Ghoul', toughness: 2 }).fight('ghoul');
    table.act(GOD, inflictHurt, { who: 'Ghoul', levels: 2 });
    expect(table.emitted(fightEnded)).toHaveLength(1);
    expect(savedMonsters(table.look(GOD))).toMatchObject([{ visibility: 'hidden', sheet: { hurt: 0 } }]);
  });

  test('a saved monster that is changed during its fight changes there too, and keeps its wounds', () => {
    const table = new Chicago().act(GOD, saveMonster, { name: 'Ghoul', toughness: 2 }).fight('ghoul');
    table.act(GOD, inflictHurt, { who: 'Ghoul', levels: 1 }).act(GOD, saveMonster, { name: 'Ghoul', toughness: 5 });
    expect(table.state.characters.slice(2).map(({ sheet }) => sheet)).toMatchObject([
      { saved: true, toughness: 5, hurt: 0 },
      { saved: false, toughness: 5, hurt: 1 },
    ]);
  });

  test('a chimera that casts uses its claws once its mana is gone', () => {
    const table = new Chicago().act(GOD, saveMonster, { name: 'Dread', like: 'chimera', attack: 'magical', mana: 4 });
    expect(struckBy('Dread', table).emitted(struck)).toMatchObject([{ kind: 'magical' }]);
    table.answer(ANN, '4 blue').answer(ANN, 'pass').answer(GOD, 'foes');
    expect(table.emitted(struck)).toMatchObject([{ kind: 'ordinary' }]);
  });

  test('god can pick a monster’s target', () => {
    const table = new Chicago()
      .fight('thug', [1, 1, 6, 1], 'Leroy, Jennifer')
      .act(GOD, directMonster, { monster: 'Thug', target: 'Jennifer' });
    expect(table.emitted(struck)).toMatchObject([{ target: { name: 'Jennifer' } }]);
  });

  test('an enemy mage throws all its blue, against a minimum that god may have set', () => {
    const table = new Chicago().join(GOD, 'Madame Laroux').act(GOD, setMinimum, { value: 3, mage: 'Laroux' });
    expect(strengthOfBlow(struckBy('Laroux', table))).toBe(2);
    expect(table.mage('Madame Laroux')).toMatchObject({ pool: { blue: 4 }, white: 1 });
  });
});

test('a monster can be neither given to a player nor taken by god', () => {
  const table = new Chicago().fight('vampire');
  expect(table.refusal(GOD, giveCharacter, { mage: 'Vampire', player: ANN })).toContain('is a monster');
  expect(table.refusal(GOD, switchCharacter, { mage: 'Vampire' })).toContain('is a monster');
});

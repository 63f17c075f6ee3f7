import { describe, expect, test } from 'vitest';
import { cast } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { limitOf } from '../../../../../src/games/mana/rules/casting/limit.ts';
import {
  addToFight,
  endFight,
  lopsided,
  removeFromFight,
  skipFighter,
  startFight,
} from '../../../../../src/games/mana/rules/fights/muster.ts';
import { fightEnded, hurry, turnMissed } from '../../../../../src/games/mana/rules/fights/rounds.ts';
import { blocked, shoot } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { inflictHurt } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { setDefense } from '../../../../../src/games/mana/rules/mages/edits.ts';
import { recharge } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { lapsePrompt } from '../../../../../src/rules/core/prompts.ts';
import { startSession } from '../../../../../src/rules/core/sessions.ts';
import { ANN, BO, Chicago, DAY, GOD, HOUR } from '../../../../support/mana.ts';

const both = 'Leroy, Jennifer';
const names = (table) => table.tracker.rows.map(({ name }) => name);
/** The foe goes first, and its blow is on its way to Leroy. */
const struckBy = (foe, table = new Chicago()) => table.fight(foe, [1, 6]).answer(GOD, 'foes');

describe('the order', () => {
  test('is by die, with the mages first on a tie', () => {
    const table = new Chicago().fight('vampire, 2 thugs', [2, 5, 5, 6, 1], both);
    expect(names(table)).toEqual(['Thug 1', 'Jennifer', 'Vampire', 'Leroy', 'Thug 2']);
  });

  test.each([
    ['a lich and two Thugs', ['Lich', 'Thug 1', 'Thug 2']],
    ['2x shadow; boss chimera', ['Shadow 1', 'Shadow 2', 'Chimera boss']],
    ['liches x2, a vamp', ['Lich 1', 'Lich 2', 'Vampire']],
  ])('takes in “%s”', (foes, expected) => {
    expect(names(new Chicago().fight(foes, [6, 1, 1, 1]))).toEqual(['Leroy', ...expected]);
  });

  test('moves on by itself, and nobody acts out of turn', () => {
    const table = new Chicago().fight('thug', [6, 5, 1], both);
    expect(table.cannot('Jennifer', { mana: 1 })).toContain('Leroy is up');
    expect(table.casts('Leroy', { mana: 1, minimum: 1 }).up).toEqual(['Jennifer']);
    expect(table.answer(BO, 'pass').up).toEqual(['Thug']);
  });

  test('can let the mages act in any order, and then the foes wait for one who waits for god', () => {
    const table = new Chicago().setting('anyOrder', 'on').fight('thug', [6, 1, 3], both);
    table.act(BO, cast, { spend: { color: 'red', mana: 1 } }).answer(ANN, 'pass');
    expect(table.up).toEqual(['Jennifer']);
    expect(table.answer(GOD, '1').up).toEqual(['Thug']);
  });

  test.each([
    ['the deadline', (table) => table.act('bot', (play) => lapsePrompt(play, play.state.prompts[0]), undefined)],
    ['god’s Pass', (table) => table.answer(GOD, 'pass')],
  ])('in any order, %s passes for the slow mage and spares the cast that waits for god', (_, hurryUp) => {
    const table = new Chicago().setting('anyOrder', 'on').fight('thug', [6, 5, 1], both);
    hurryUp(table.act(ANN, cast, { spend: { color: 'blue', mana: 1 } }));
    expect([table.open, table.up]).toEqual([['fight', 'ruling'], ['Leroy']]);
  });

  test('god can add, skip and remove anyone', () => {
    const table = new Chicago({ seed: 1 })
      .fight('thug')
      .dice(5, 2)
      .act(GOD, addToFight, { mage: 'Jennifer', foes: 'thug' });
    expect(table.act(GOD, skipFighter, {}).up).toEqual(['Jennifer']);
    expect(names(table.act(GOD, removeFromFight, { who: 'Jennifer' }))).toEqual(['Leroy', 'Thug 1', 'Thug']);
  });

  test('a player’s mage on the other side is still the player’s', () => {
    const table = new Chicago({ god: 'bot' }).fight('Jennifer', [1, 6]);
    expect([table.up, table.offers('fight'), table.beads('Jennifer')]).toEqual([['Jennifer'], ['pass 1'], 14]);
  });

  test('where the bot is god, foes act unasked', () => {
    expect(new Chicago({ god: 'bot' }).fight('thug', [1, 6]).open).toEqual(['fight', 'strike']);
  });
});

describe('a fight', () => {
  test('belongs to its channel, and another can go on elsewhere', () => {
    const table = new Chicago().fight('thug');
    expect(table.refusal(GOD, startFight, { foes: 'thug' })).toContain('already going on');
    table.channel = 'thread';
    expect(table.cannot('Leroy', { mana: 1 })).toContain('another channel');
    expect(table.dice(6, 1).act(GOD, startFight, { foes: 'thug' }).open).toEqual(['fight', 'fight']);
  });

  test('allows no recharging, and no deal', () => {
    const table = new Chicago().fight('thug');
    expect(table.refusal(ANN, recharge, {})).toContain('in a fight');
    expect(table.refusal(GOD, startSession, {})).toContain('wait for a fight');
  });

  test('ends when the last foe drops, and its monsters go with it', () => {
    const table = new Chicago().fight('thug');
    table.casts('Leroy', { mana: 1, minimum: 1, aim: table.at('Thug') });
    expect(table.emitted(fightEnded)).toMatchObject([{ ending: 'won' }]);
    expect([table.open, table.state.characters.length]).toEqual([[], 2]);
  });

  test('is won by a last blow that also leaves the last mage in a funk', () => {
    const table = new Chicago().fight('thug');
    table.casts('Leroy', { mana: 5, minimum: 1, aim: table.at('Thug'), faces: [1, 1] });
    expect([table.mage('Leroy').funk, table.emitted(fightEnded)[0].ending]).toEqual([HOUR, 'won']);
  });

  test.each([
    ['god ends it', GOD, endFight, undefined],
    ['the attacker is removed', GOD, removeFromFight, { who: 'Thug' }],
    ['the target is removed', GOD, removeFromFight, { who: 'Leroy' }],
    ['the target retires', ANN, retireCharacter, {}],
  ])('leaves no blow hanging when %s', (_, member, rule, args) => {
    const table = struckBy('thug').act(member, rule, args);
    expect([table.open, table.mage('Leroy').hurt, table.state.characters.length]).toEqual([[], 0, 2]);
  });

  test.each([
    ['boss lich, boss lich', ['deadly']],
    ['thug', ['walkover']],
    ['chimera', []],
  ])('against %s warns god alone: %j', (foes, verdicts) => {
    const table = new Chicago().fight(foes);
    expect(table.emitted(lopsided).map(({ verdict }) => verdict)).toEqual(verdicts);
    expect(table.told.map(({ type }) => type)).not.toContain(lopsided.type);
  });
});

describe('mojo in a round', () => {
  test('limits a whole turn, with one half allowance for all the other colors', () => {
    const table = new Chicago()
      .setting('twoActions', 'on')
      .fight('chimera')
      .casts('Leroy', { color: 'red', mana: 2, minimum: 2 });
    expect(table.cannot('Leroy', { color: 'green', mana: 1 })).toContain('less 2 spent off-color');
    expect(table.cannot('Leroy', { mana: 4 })).toContain('at most 3');
  });

  test('1 red within it buys an extra action', () => {
    const table = new Chicago().fight('chimera').act(ANN, hurry, {}).casts('Leroy', { mana: 1, minimum: 1 });
    expect(table.tracker.rows[0]).toMatchObject({ turn: 'now', mage: { mojo: 3 } });
  });

  test('defense has an allowance of its own, and both are fresh each round', () => {
    const table = new Chicago().holds('Leroy', { blue: 20 }).fight('lich').casts('Leroy', { mana: 5, minimum: 5 });
    expect(table.answer(GOD, 'foes').offers('strike')).toEqual([
      '5 blue',
      '4 blue',
      '3 blue',
      '2 blue',
      '1 blue',
      'take',
    ]);
    expect(table.answer(ANN, '5 blue').tracker).toMatchObject({ round: 2, rows: [{ mage: { mojo: 5 } }, {}] });
  });
});

describe('an attack', () => {
  test('has a rolled minimum, deals 1 and the surplus, and the surplus still earns white', () => {
    const table = new Chicago().fight('chimera');
    table.dice(3).act(ANN, cast, { aim: table.at('Chimera'), spend: { color: 'blue', mana: 4 } });
    expect([table.sheet('Chimera').hurt, table.mage('Leroy').white, table.tracker.rows[1].health]).toEqual([
      2,
      1,
      'hurt',
    ]);
  });

  test('that falls short still deals 1', () => {
    const table = new Chicago().fight('chimera');
    expect(table.casts('Leroy', { mana: 1, minimum: 2, aim: table.at('Chimera') }).sheet('Chimera').hurt).toBe(1);
  });

  test('reaches a further target for each bead to spare', () => {
    const table = new Chicago().fight('3 chimeras', [6, 1, 1, 1]);
    table.casts('Leroy', { mana: 2, minimum: 1, aim: table.at('Chimera 1', 'Chimera 2', 'Chimera 3') });
    expect([1, 2, 3].map((number) => table.sheet(`Chimera ${number}`).hurt)).toEqual([1, 1, 0]);
  });

  test('in another color than blue needs a human god’s say', () => {
    const [human, bot] = (['human', 'bot'] as const).map((god) => new Chicago({ god }).fight('chimera'));
    human.act(ANN, cast, { aim: human.at('Chimera'), spend: { color: 'red', mana: 1 } });
    expect(human.answer(GOD, '1').sheet('Chimera').hurt).toBe(1);
    expect(bot.cannot('Leroy', { color: 'red', mana: 1, aim: bot.at('Chimera') })).toContain('Attacks take blue');
  });

  test('with a gun is god’s die, and hits on 4', () => {
    const hurtAfter = (face) =>
      new Chicago().fight('chimera').dice(face).act(ANN, shoot, { target: 'Chimera' }).sheet('Chimera').hurt;
    expect([3, 4].map(hurtAfter)).toEqual([0, 1]);
  });

  test('with a gun that missed is past fortune’s favor once its target is down', () => {
    const table = new Chicago().fight('2 thugs', [6, 1, 1]).dice(2).act(ANN, shoot, { target: 'Thug 1' });
    expect(table.open).toContain('favor');
    expect(table.act(GOD, inflictHurt, { who: 'Thug 1', levels: 1 }).open).not.toContain('favor');
  });

  test('on a mage is lessened by each blue, and no more is offered than it takes', () => {
    const table = new Chicago().set('Jennifer', { mojo: 6 }).holds('Jennifer', { blue: 9 });
    table.casts('Leroy', { mana: 2, minimum: 1, aim: table.at('Jennifer') });
    expect(table.offers('strike')).toEqual(['2 blue', '1 blue', 'take']);
    expect(table.answer(BO, '1 blue').mage('Jennifer').hurt).toBe(1);
  });
});

describe('a blow', () => {
  test('that is ordinary is stopped by 1 bead of any color', () => {
    expect(struckBy('thug').answer(ANN, '1 red').mage('Leroy')).toMatchObject({ hurt: 0, pool: { red: 1 } });
  });

  test.each([
    [[4], 0],
    [[3, 1], 1],
    [[1, 1], 2],
  ])('that is ordinary and undefended, on %j, deals %i', (faces, hurt) => {
    expect(
      struckBy('thug')
        .dice(...faces)
        .answer(ANN, 'take')
        .mage('Leroy').hurt,
    ).toBe(hurt);
  });

  test.each([
    ['4 blue', [], 0],
    ['2 blue', [1], 1],
    ['1 blue', [1], 2],
    ['take', [1], 2],
  ])('of magic with strength 4, met with %s, rolls %j and deals %i', (defense, faces, hurt) => {
    expect(
      struckBy('lich')
        .dice(...faces)
        .answer(ANN, defense)
        .mage('Leroy').hurt,
    ).toBe(hurt);
  });

  test('is answered unasked by a standing defense', () => {
    const table = struckBy('thug', new Chicago().act(ANN, setDefense, { defense: 'block' }));
    expect([table.emitted(blocked).length, table.up]).toEqual([1, ['Leroy']]);
  });
});

describe('hurt', () => {
  const hit = (levels, ...faces) =>
    new Chicago()
      .fight('chimera', [1, 6])
      .dice(...faces)
      .act(GOD, inflictHurt, { who: 'Leroy', levels });
  const mojoAt = (table, hurt) => limitOf(table.set('Leroy', { hurt }).state, table.character('Leroy'), 'blue').most;

  test('stuns on 4 or more: for a turn when hurt, and a die of turns when really hurt', () => {
    expect([hit(1, 3), hit(1, 4), hit(2, 3), hit(2, 4, 5)].map((table) => table.mage('Leroy').stun)).toEqual([
      0, 1, 0, 5,
    ]);
  });

  test('a stunned mage misses the turn, and may still defend', () => {
    const table = hit(1, 4).answer(GOD, 'foes').answer(ANN, '1 red');
    expect(table.emitted(turnMissed)).toMatchObject([{ why: 'stunned' }]);
    expect([table.tracker.round, table.mage('Leroy').stun]).toEqual([2, 0]);
  });

  test('of 3 is out of action, and never dead', () => {
    const table = hit(9);
    expect(table.emitted(fightEnded)).toMatchObject([{ ending: 'lost' }]);
    expect(table.character('Leroy')).toMatchObject({ retired: false, sheet: { hurt: 3 } });
    expect(table.cannot('Leroy', { mana: 1 })).toContain('out of action');
  });

  test.each([
    ['normal', [5, 4, 3]],
    ['double', [5, 5, 4, 4, 3, 3]],
    ['triple', [5, 5, 5, 4, 4, 4, 3, 3, 3]],
  ])('in %s fights leaves a mojo of %j, and then the mage is out', (length, mojos) => {
    const table = new Chicago();
    table.state.settings.fights = length;
    expect(mojos.map((_, hurt) => mojoAt(table, hurt))).toEqual(mojos);
    expect(table.set('Leroy', { hurt: mojos.length }).cannot('Leroy', { mana: 1 })).toContain('out of action');
  });

  test('is healed with blue against hurt + 1, by 1 and the surplus', () => {
    const table = new Chicago().set('Jennifer', { hurt: 2 });
    const aim = { kind: 'heal', target: table.id('Jennifer') };
    expect(table.cannot('Leroy', { color: 'red', mana: 1, aim })).toContain('takes blue');
    table.act(ANN, cast, { aim, spend: { color: 'blue', mana: 4 } });
    expect([table.mage('Jennifer').hurt, table.mage('Leroy').white]).toEqual([0, 1]);
    expect(table.cannot('Leroy', { mana: 1, aim })).toContain('not hurt');
  });

  test('mends by 1 a day', () => {
    const table = new Chicago().set('Leroy', { hurt: 3 });
    expect([table.pass(DAY - 1).mage('Leroy').hurt, table.pass(DAY + 1).mage('Leroy').hurt]).toEqual([3, 1]);
  });
});

test('the tracker shows what a mage who is cut off from blue can still spend', () => {
  const table = new Chicago().casts('Leroy', { mana: 1, minimum: 3, faces: [10] }).fight('thug');
  expect(table.tracker.rows[0].mage).toMatchObject({ mojo: 2, blue: undefined });
});

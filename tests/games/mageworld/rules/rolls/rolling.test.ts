import { describe, expect, test } from 'vitest';
import { endBonus, giveBonus } from '../../../../../src/games/mageworld/rules/rolls/bonuses.ts';
import { makeCustomMove, removeMove, writeMove } from '../../../../../src/games/mageworld/rules/rolls/custom-moves.ts';
import { asked } from '../../../../../src/games/mageworld/rules/rolls/discern.ts';
import { discernRealities, faceFury } from '../../../../../src/games/mageworld/rules/rolls/moves.ts';
import { BANDS, oddsAt } from '../../../../../src/games/mageworld/rules/rolls/odds.ts';
import {
  helpOrHinder,
  openRoll,
  overloaded,
  rolled,
} from '../../../../../src/games/mageworld/rules/rolls/open-roll.ts';
import { stood } from '../../../../../src/games/mageworld/rules/rolls/outcome.ts';
import { resultOf } from '../../../../../src/games/mageworld/rules/rolls/roll.ts';
import { castSpell } from '../../../../../src/games/mageworld/rules/spells/cast.ts';
import { retireCharacter, takePregen } from '../../../../../src/rules/core/joining.ts';
import { answerPrompt } from '../../../../../src/rules/core/prompts.ts';
import { ANN, BO, CY, GOD } from '../../../../support/rules.ts';
import { LANTERN, tableOf } from '../support.ts';

const WITS = { attribute: 'wits' } as const;
const standing = (table) => table.emitted(stood).map((roll) => resultOf(roll));
const openAt = (table) => resultOf(openRoll.all(table.state)[0].data);

test.each([
  [-6, '0', '0', '1'],
  [-5, '0', '1/36', '35/36'],
  [-4, '0', '1/12', '11/12'],
  [-3, '0', '1/6', '5/6'],
  [-2, '1/36', '1/4', '13/18'],
  [-1, '1/12', '1/3', '7/12'],
  [0, '1/6', '5/12', '5/12'],
  [1, '5/18', '4/9', '5/18'],
  [2, '5/12', '5/12', '1/6'],
  [3, '7/12', '1/3', '1/12'],
  [4, '13/18', '1/4', '1/36'],
])('at %i the chances are %s, %s and %s', (modifier, ...fractions) => {
  const in36ths = fractions.map((text) => text.split('/').map(Number)).map(([over, under = 1]) => (36 * over) / under);
  expect(BANDS.map((band) => oddsAt(modifier)[band])).toEqual(in36ths);
});

describe('an open roll', () => {
  test('a 10+ stands with no click', () => {
    const table = tableOf().dice(4, 4).act(ANN, faceFury, { attribute: 'soul' });
    expect(standing(table)).toEqual([10]);
    expect(table.open).toEqual([]);
  });

  test('a miss marks XP only once it stands, and blocks the next roll until then', () => {
    const table = tableOf().dice(3, 3).act(ANN, faceFury, WITS);
    expect(table.mage().xp).toBe(0);
    expect(table.refusal(ANN, faceFury, WITS)).toContain('still open');
    expect(table.refusal(BO, answerPrompt, { prompt: table.promptId, choice: 'accept' })).toContain('Tallow’s player');
    expect(table.answer(ANN, 'accept').mage().xp).toBe(1);
  });

  test('a 7-9 marks none', () => {
    expect(tableOf().dice(3, 4).act(ANN, faceFury, WITS).answer(ANN, 'accept').mage().xp).toBe(0);
  });

  test('it stands at once when nothing could change it', () => {
    expect(standing(tableOf({ alone: true }).dice(1, 2).act(ANN, faceFury, WITS))).toEqual([3]);
  });

  test('it stands at a deadline and at the end of a scene', () => {
    expect(tableOf().dice(1, 2).act(ANN, faceFury, WITS).lapse().mage().xp).toBe(1);
    expect(tableOf().dice(1, 2).act(ANN, faceFury, WITS).endScene().mage().xp).toBe(1);
  });

  test('each die is counted once, and only a surprise is a moment', () => {
    const table = tableOf().dice(6, 6).act(ANN, faceFury, WITS);
    expect(rolled.notes(table.emitted(rolled)[0]).dice.map(({ face }) => face)).toEqual([6, 6]);
    expect(stood.notes(table.emitted(stood)[0])).toEqual({
      tally: {},
      moment: { lucky: true, chance: 1 / 36, text: 'Tallow rolled 12 on Face Fury' },
    });
    table.dice(3, 4).act(ANN, faceFury, WITS).answer(ANN, 'accept');
    expect(stood.notes(table.emitted(stood)[0]).moment).toBeUndefined();
  });
});

describe('Help or Hinder', () => {
  test('help rescues a miss, which then marks no XP', () => {
    const table = tableOf().dice(3, 3).act(ANN, faceFury, WITS).dice(3, 3).answer(BO, 'help body');
    expect(standing(table)).toEqual([7, 7]);
    expect(table.mage().xp).toBe(0);
  });

  test('a hindrance spoils a hit', () => {
    expect(tableOf().dice(3, 4).act(ANN, faceFury, WITS).dice(5, 5).answer(BO, 'hinder body').mage().xp).toBe(1);
  });

  test('a failed try shifts nothing, marks the helper’s XP, and is their only one', () => {
    const table = tableOf().act(CY, takePregen, { name: 'Pipit' });
    table.dice(3, 3).act(ANN, faceFury, WITS).dice(1, 1).answer(BO, 'help body');
    expect([openAt(table), table.mage('Old Marl').xp]).toEqual([6, 1]);
    expect(table.refusal(BO, helpOrHinder, { target: 'Tallow', ...WITS })).toContain('one try');
    expect(table.refusal(ANN, helpOrHinder, { target: 'Tallow', ...WITS })).toContain('their own roll');
  });

  test('a player with two mages helps the one with the other', () => {
    const table = tableOf({ alone: true }).act(ANN, takePregen, { name: 'Pipit' });
    table.dice(3, 3).act(ANN, faceFury, WITS).dice(6, 6).answer(ANN, 'help body');
    expect(table.emitted(stood).map(({ mage }) => mage.name)).toEqual(['Tallow', 'Pipit']);
  });

  test('each helper counts', () => {
    const table = tableOf().act(CY, takePregen, { name: 'Pipit' });
    table.dice(2, 3).act(ANN, faceFury, WITS).dice(6, 6).answer(BO, 'help body').dice(6, 6).answer(CY, 'help soul');
    expect(standing(table)).toEqual([13, 7]);
  });

  test('given ahead, it applies to the next roll alone', () => {
    const table = tableOf()
      .dice(6, 6)
      .act(BO, helpOrHinder, { target: 'Tallow', ...WITS });
    expect(standing(table.dice(4, 5).act(ANN, faceFury, WITS))).toEqual([10]);
    expect(openAt(table.dice(4, 5).act(ANN, faceFury, WITS))).toBe(9);
  });

  test('where the dice rule, a helper pays on 7-9 and not on 10+', () => {
    const helped = (...dice: number[]) =>
      tableOf({ god: 'bot' })
        .dice(...dice)
        .act(BO, helpOrHinder, { target: 'Tallow', attribute: 'body' });
    expect(helped(3, 3, 1, 1).open).toEqual(['consequence']);
    expect(helped(4, 5).open).toEqual([]);
  });

  test('a helper may Overload, and the helped roll waits for it', () => {
    const table = tableOf();
    table.mage('Old Marl').xp = 5;
    table.dice(3, 3).act(ANN, faceFury, WITS).dice(1, 1).answer(BO, 'help body');
    expect(table.open).toEqual(['open roll', 'open roll']);
    expect(standing(table.dice(6, 6).answer(BO, 'both'))).toEqual([13, 7]);
  });

  test('help still counts after the helper retires', () => {
    const table = tableOf().act(CY, takePregen, { name: 'Pipit' });
    table.dice(3, 3).act(ANN, faceFury, WITS).dice(6, 6).answer(BO, 'help body').act(BO, retireCharacter, {});
    expect(openAt(table)).toBe(7);
  });

  test('a Cabal Caster’s Soul and Boons pay for aspects and no more, and the +1 also applies', () => {
    const cast = (effect) => {
      const table = tableOf();
      table.mage('Old Marl').advancements = ['cabal'];
      table.dice(3, 3).act(BO, helpOrHinder, { target: 'Tallow', attribute: 'soul', boons: 'incense +2' });
      return standing(
        table.dice(6, 6).act(ANN, castSpell, { spell: LANTERN, aspects: { effect } }).answer(GOD, 'allow'),
      )[0];
    };
    expect(cast(4)).toBe(12 + 2 - 5 + 3 + 1);
    expect(cast(1)).toBe(12 + 2 + 1);
  });

  test('a Cabal Caster alone lends Power, to an open cast too', () => {
    const table = tableOf();
    expect(table.refusal(BO, helpOrHinder, { target: 'Tallow', ...WITS, boons: 'incense' })).toContain('Cabal Caster');
    table.mage('Old Marl').advancements = ['cabal'];
    table
      .dice(3, 3)
      .act(ANN, castSpell, { spell: LANTERN, aspects: { effect: 3 } })
      .dice(6, 6)
      .answer(BO, 'help soul');
    expect(openAt(table)).toBe(7);
  });

  test('the Custodian can strike lent Boons, which leaves the helper’s Soul', () => {
    const table = tableOf();
    table.mage('Old Marl').advancements = ['cabal'];
    table.dice(3, 3).act(ANN, castSpell, { spell: LANTERN, aspects: { effect: 3 } });
    table.dice(6, 6).act(BO, helpOrHinder, { target: 'Tallow', attribute: 'soul', boons: 'incense +2' });
    expect([openAt(table), openAt(table.answer(GOD, 'strike lent'))]).toEqual([9, 7]);
  });
});

describe('Overload', () => {
  const missed = (xp: number, settings = {}) => {
    const table = tableOf({ settings });
    table.mage().xp = xp;
    return table.dice(1, 4).act(ANN, faceFury, WITS);
  };

  test('5 XP rerolls one die, once, and a rescued miss marks none', () => {
    const table = missed(10).dice(4).answer(ANN, 'first');
    expect(overloaded.notes(table.emitted(overloaded)[0]).dice).toEqual([{ sides: 6, face: 4 }]);
    expect(table.choices).not.toContain('both');
    expect(standing(table.answer(ANN, 'accept'))).toEqual([8]);
    expect(table.mage().xp).toBe(5);
  });

  test('either throw can be kept, and a miss that stays one marks XP', () => {
    expect(openAt(missed(5).dice(1, 1).answer(ANN, 'both'))).toBe(5);
    const table = missed(5).dice(4, 4).answer(ANN, 'both').answer(ANN, 'swap');
    expect([standing(table), table.mage().xp]).toEqual([[5], 1]);
  });

  test('a miss cannot fund its own reroll', () => {
    expect(missed(4).choices).not.toContain('both');
  });

  test('a one-shot prices it at 3', () => {
    expect(missed(3, { quick: true }).dice(6).answer(ANN, 'first').mage().xp).toBe(0);
  });
});

describe('Forward and Ongoing', () => {
  const result = (table, args = {}) => standing(table.dice(6, 6).act(ANN, faceFury, { ...WITS, ...args }))[0];

  test('Forward lasts one suitable roll, Ongoing until it is ended, and they stack', () => {
    const table = tableOf()
      .act(GOD, giveBonus, { target: 'Tallow', name: 'Cover', value: 1 })
      .act(GOD, giveBonus, { target: 'Tallow', name: 'Blessed', value: 2, ongoing: true })
      .act(GOD, giveBonus, { target: 'Tallow', name: 'Ley line', value: 1, on: 'cast' });
    expect([result(table), result(table)]).toEqual([15, 14]);
    expect(result(table.act(GOD, endBonus, { target: 'Tallow', name: 'blessed' }))).toBe(12);
    expect(table.mage().bonuses.map(({ name }) => name)).toEqual(['Ley line']);
  });

  test('a good Forward can be saved, and a bad one cannot', () => {
    const table = tableOf()
      .act(GOD, giveBonus, { target: 'Tallow', name: 'Cover', value: 2 })
      .act(GOD, giveBonus, { target: 'Tallow', name: 'Dazed', value: -1 });
    expect([result(table, { save: true }), result(table)]).toEqual([11, 14]);
  });

  test('a player gives themselves none while a Custodian is at hand', () => {
    expect(tableOf().refusal(ANN, giveBonus, { name: 'Cheat', value: 5 })).toBe('Only the Custodian can do that.');
  });
});

describe('Discern Realities', () => {
  test('10+ earns three different questions and +1 Forward', () => {
    const table = tableOf().dice(5, 5).act(ANN, discernRealities, {}).answer(ANN, '0');
    expect(table.choices).toEqual(['1', '2', '3', '4', '5', 'enough']);
    expect(table.answer(ANN, '1').answer(ANN, '3').open).toEqual([]);
    expect(table.mage().bonuses).toMatchObject([{ value: 1, ongoing: false }]);
  });

  test('the +1 waits for a roll that acts on the answers, and is spent on it', () => {
    const table = tableOf().dice(5, 5).act(ANN, discernRealities, {});
    const result = (answers: boolean) => standing(table.dice(6, 6).act(ANN, faceFury, { ...WITS, answers }))[0];
    expect([result(false), result(true), result(true)]).toEqual([12, 13, 12]);
  });

  test('7-9 earns one, and a miss only XP', () => {
    expect(tableOf({ alone: true }).dice(3, 4).act(ANN, discernRealities, {}).answer(ANN, '2').open).toEqual([]);
    const table = tableOf({ alone: true }).dice(3, 3).act(ANN, discernRealities, {});
    expect([table.open, table.mage().bonuses, table.mage().xp]).toEqual([[], [], 1]);
  });

  test('where the dice rule, the group answers, and treasure may be a spell', () => {
    const table = tableOf({ god: 'bot', alone: true })
      .dice(3, 4)
      .act(ANN, discernRealities, {})
      .dice(4, 1, 1, 1, 1)
      .answer(ANN, '3');
    expect(table.emitted(asked)[0].group).toBe(true);
    expect(table.state.world.finds).toMatchObject([{ name: 'Amber Abacus', source: 'scroll' }]);
  });
});

describe('other moves', () => {
  test('where the dice rule, a missed Face Fury offers two setbacks that hurt what was rolled', () => {
    const table = tableOf({ god: 'bot', alone: true }).dice(1, 1, 1, 1).act(ANN, faceFury, WITS);
    expect(table.refusal(ANN, faceFury, WITS)).toContain('has yet to choose');
    expect(table.answer(ANN, 'take 0').now().wits).toBe(-2);
  });

  test('a custom move is rolled on the usual bands', () => {
    const table = tableOf({ god: 'bot', alone: true }).act(GOD, writeMove, {
      name: 'Haggle',
      attribute: 'soul',
      miss: 'You pay double.',
    });
    expect(table.refusal(ANN, writeMove, { name: 'Win' })).toContain('host');
    table.dice(2, 2).act(ANN, makeCustomMove, { name: 'hag' });
    expect([standing(table), table.mage().xp, table.open]).toEqual([[6], 1, []]);
    expect(table.act(GOD, removeMove, { name: 'Haggle' }).state.world.moves).toEqual([]);
  });
});

describe('a hindrance whose own roll is still open', () => {
  function hindered(...dice: number[]) {
    const table = tableOf().act(CY, takePregen, { name: 'Pipit' });
    table.mage().xp = 5;
    table.mage('Old Marl').xp = 5;
    table.dice(...dice).act(ANN, faceFury, WITS);
    return table.dice(3, 3).answer(BO, 'hinder body');
  }
  const accept = (table) => table.act(ANN, answerPrompt, { prompt: table.state.prompts[0].id, choice: 'accept' });

  test('does not turn an accepted 7 into a miss without a chance to Overload', () => {
    const table = accept(hindered(3, 4));
    expect([standing(table), openAt(table), table.mage().xp]).toEqual([[7], 6, 5]);
    expect(standing(table.dice(6, 6).answer(ANN, 'both'))).toEqual([11]);
  });

  test('is settled with the roll where it makes no difference', () => {
    expect(standing(accept(hindered(4, 4)))).toEqual([7, 7]);
  });

  test('keeps open a roll that help has brought to 10', () => {
    const table = hindered(4, 5)
      .dice(6, 6)
      .act(CY, helpOrHinder, { target: 'Tallow', ...WITS });
    expect([standing(table), openAt(table)]).toEqual([[12], 10]);
  });
});

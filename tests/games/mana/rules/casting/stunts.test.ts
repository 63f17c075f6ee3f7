import { describe, expect, test } from 'vitest';
import { attempt, stakesSeen } from '../../../../../src/games/mana/rules/casting/attempt.ts';
import { cast, castResolved } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { findChallenge, setMinimum } from '../../../../../src/games/mana/rules/casting/minimums.ts';
import { speedball } from '../../../../../src/games/mana/rules/casting/stunts.ts';
import { attempted, dieSeen } from '../../../../../src/games/mana/rules/casting/trial.ts';
import { knownMinimum, peek, visionSeen } from '../../../../../src/games/mana/rules/casting/vision.ts';
import { shoot } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { correct } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { overdrew, recharge } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { cancelPrompt } from '../../../../../src/rules/core/prompts.ts';
import { ANN, BO, Chicago, GOD } from '../../../../support/mana.ts';

const failed = (face = 2) => new Chicago().act(ANN, attempt, {}).dice(face).answer(GOD, 'important');
const intent = (table, aim = { kind: 'effect' }) => ({
  mage: table.id('Jennifer'),
  effect: 'vanish',
  color: 'red',
  aim,
});

describe('a stunt', () => {
  test('costs 1 bead of its color, and 1 black if that color is not the mage’s', () => {
    const table = new Chicago().act(BO, speedball, {}).act(ANN, speedball, {});
    expect(table.mage('Jennifer')).toMatchObject({ pool: { red: 7 }, black: 0 });
    expect(table.mage('Leroy')).toMatchObject({ pool: { red: 1 }, black: 1 });
  });

  test('is one a session, of any color', () => {
    const table = new Chicago().act(ANN, speedball, {});
    expect(table.cannot('Leroy', { mana: 1, surge: true })).toContain('one stunt');
  });

  test('can be switched off, which closes the offers of one', () => {
    const table = failed().setting('stunts', 'off');
    expect([table.open, table.refusal(ANN, speedball, {})]).toEqual([[], 'This table plays without stunts.']);
  });
});

test('speedball doubles the next recharge and halves its wait, and that is no overdraw', () => {
  const table = new Chicago({ seed: 1 }).build('Library', 40).act(BO, recharge, { at: 'Library', speedball: true });
  expect([table.beads('Jennifer'), table.emitted(overdrew)]).toEqual([14 - 1 + 8, []]);
  expect(table.holds('Jennifer', {}).pass(30).act(BO, recharge, { at: 'Library' }).beads('Jennifer')).toBe(4);
});

test('a power surge adds half of mojo, rounded down, for one cast, and its bead is outside mojo', () => {
  const table = new Chicago().holds('Leroy', { blue: 20 });
  expect(table.cannot('Leroy', { mana: 8, surge: true })).toContain('at most 7');
  expect(table.casts('Leroy', { mana: 7, surge: true, minimum: 6 }).mage('Leroy').pool.blue).toBe(12);
  expect(table.cannot('Leroy', { mana: 6 })).toContain('at most 5');
});

describe('fortune’s favor', () => {
  test('rolls a failure again, for the mage or a friend, and keeps the better die', () => {
    const table = failed().dice(5).answer(BO, 'favor');
    expect(table.emitted(attempted)).toMatchObject([{ mage: { name: 'Leroy' }, result: 'success' }]);
    expect(table.mage('Jennifer')).toMatchObject({ pool: { green: 1 }, black: 1, stuntUsed: true });
    expect(failed().dice(1).answer(ANN, 'favor').emitted(attempted)).toMatchObject([{ result: 'failure' }]);
  });

  test('is not offered once every stunt is spent', () => {
    const table = new Chicago().set('Leroy', { stuntUsed: true }).set('Jennifer', { stuntUsed: true });
    expect(table.act(ANN, attempt, {}).dice(2).answer(GOD, 'important').open).toEqual([]);
  });

  test('stays open until that mage next acts', () => {
    const table = failed().casts('Jennifer', { mana: 1, minimum: 1 });
    expect(table.open).toEqual(['favor']);
    expect(table.casts('Leroy', { mana: 1, minimum: 1 }).open).toEqual([]);
  });

  test('comes before the consequences, even those that put the mage out', () => {
    const table = new Chicago()
      .set('Leroy', { hurt: 1 })
      .act(BO, shoot, { target: 'Leroy' })
      .dice(1)
      .answer(ANN, 'take');
    expect(table.mage('Leroy').hurt).toBe(3);
    expect(table.dice(4).answer(ANN, 'favor').mage('Leroy').hurt).toBe(1);
  });

  test('pressed by god is paid by the mage who failed, and not by one of god’s own', () => {
    const table = failed().join(GOD, 'Manuel').dice(4).answer(GOD, 'favor');
    expect([table.mage('Leroy').stuntUsed, table.character('Manuel').visibility]).toEqual([true, 'hidden']);
  });
});

describe('divine vision', () => {
  test('fixes the minimum and shows it to the caster alone, who then chooses the spend', () => {
    const table = new Chicago();
    table.act(BO, peek, intent(table)).answer(GOD, '2');
    expect(table.events.find(({ type }) => type === visionSeen.type)).toMatchObject({
      audience: { member: BO },
      data: { minimum: 2 },
    });
    expect([BO, ANN].map((member) => knownMinimum(table.look(member), intent(table)))).toEqual([2, undefined]);
    table.act(GOD, setMinimum, { value: 6, mage: 'Jennifer' }).act(BO, cast, { spend: { color: 'red', mana: 2 } });
    expect(table.emitted(castResolved)).toMatchObject([{ effect: 'vanish', verdict: 'exact' }]);
  });

  test('does not carry over to another effect', () => {
    const table = new Chicago();
    table.act(BO, peek, intent(table)).answer(GOD, '1');
    expect(table.act(BO, cast, { effect: 'steal the moon', spend: { color: 'red', mana: 1 } }).open).toEqual([
      'vision',
      'ruling',
    ]);
  });

  test('of one mage’s healing does not carry over to another’s', () => {
    const table = new Chicago().set('Leroy', { hurt: 1 }).set('Jennifer', { hurt: 3 });
    const healing = (name) => ({
      mage: table.id('Leroy'),
      effect: '',
      color: 'blue',
      aim: { kind: 'heal', target: table.id(name) },
    });
    table.act(ANN, peek, healing('Leroy'));
    expect(['Leroy', 'Jennifer'].map((name) => knownMinimum(table.look(ANN), healing(name)))).toEqual([2, undefined]);
  });

  test('costs nothing if god refuses the effect', () => {
    const table = new Chicago();
    expect(table.act(BO, peek, intent(table)).answer(GOD, 'refuse').mage('Jennifer').stuntUsed).toBe(false);
  });

  test('works on a challenge, whose minimum god can then no longer change', () => {
    const table = new Chicago().act(GOD, setMinimum, { value: 5, challenge: 'the vault' });
    table.act(BO, peek, intent(table, { kind: 'challenge', challenge: findChallenge(table.look(GOD), 'vault').id }));
    expect(table.emitted(visionSeen)).toEqual([{ minimum: 5 }]);
    expect(table.refusal(GOD, setMinimum, { value: 1, challenge: 'the vault' })).toContain('fixed');
  });

  describe('of a challenge', () => {
    const peeked = (table = new Chicago()) => {
      table.act(GOD, setMinimum, { value: 1, challenge: 'the vault' });
      const aim = { kind: 'challenge', challenge: findChallenge(table.look(GOD), 'vault').id };
      return { table: table.act(BO, peek, intent(table, aim)), aim };
    };
    const overtaken = (before?: Chicago) => {
      const { table, aim } = peeked(before);
      return table.act(ANN, cast, { aim, spend: { color: 'blue', mana: 1 } });
    };

    test('is given back, once a session, when another mage casts first', () => {
      const table = overtaken();
      expect(table.mage('Jennifer')).toMatchObject({ stuntUsed: false, black: 0, pool: { purple: 2 } });
      expect(overtaken(table).mage('Jennifer')).toMatchObject({ stuntUsed: true, black: 1, pool: { purple: 1 } });
    });

    test('is given back when god calls the challenge off', () => {
      const { table, aim } = peeked();
      expect(table.act(GOD, cancelPrompt, { prompt: aim.challenge }).mage('Jennifer').stuntUsed).toBe(false);
    });

    test('is used up by the seer’s own cast', () => {
      const { table, aim } = peeked();
      expect(table.act(BO, cast, { aim, spend: { color: 'red', mana: 1 } }).mage('Jennifer').stuntUsed).toBe(true);
    });

    test('leaves the challenge open when the seer retires', () => {
      expect(peeked().table.act(BO, retireCharacter, {}).open).toEqual(['challenge']);
    });
  });

  test('shows god’s mundane die, and leaves the roll open to a friend’s favor', () => {
    const table = failed(3).answer(BO, 'vision');
    expect(table.events.find(({ type }) => type === dieSeen.type)).toMatchObject({
      audience: { member: BO },
      data: { die: 3, target: 4 },
    });
    expect(table.open).toEqual(['favor']);
  });
});

describe('divine vision before an attempt', () => {
  const peeking = () => new Chicago().act(ANN, attempt, { peek: true });
  const seen = (key = 'life or death') => peeking().answer(GOD, key);

  test('shows the stakes to the mage’s player alone, for the stunt, and rolls nothing yet', () => {
    const table = seen();
    expect(table.events.find(({ type }) => type === stakesSeen.type)).toMatchObject({
      audience: { member: ANN },
      data: { stakes: 'life or death' },
    });
    expect(table.mage('Leroy')).toMatchObject({ pool: { purple: 1 }, black: 1, stuntUsed: true });
    expect([table.told, table.offers('stakes')]).toEqual([seen('routine').told, ['go', 'withdraw']]);
  });

  test('fixes them, for going ahead and for the deadline', () => {
    for (const table of [seen().dice(5).answer(ANN, 'go'), seen().dice(5).lapse()])
      expect(table.emitted(dieSeen)).toMatchObject([{ die: 5, target: 6 }]);
  });

  test('costs nothing if god decrees, or if the purple is gone before he rules', () => {
    const drained = peeking().act(GOD, correct, { mage: 'Leroy', field: 'purple', value: 0 });
    for (const table of [peeking().answer(GOD, 'success'), drained])
      expect([table.open, table.mage('Leroy').stuntUsed]).toEqual([[], false]);
  });

  test('is refused where the player picks the stakes', () => {
    expect(new Chicago({ god: 'bot' }).refusal(ANN, attempt, { peek: true })).toContain('nothing to peek at');
  });
});

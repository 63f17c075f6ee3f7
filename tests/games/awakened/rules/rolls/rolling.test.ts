import { describe, expect, test } from 'vitest';
import { broke, hardened } from '../../../../../src/games/awakened/rules/harm/breaking.ts';
import { changeQuality, correct } from '../../../../../src/games/awakened/rules/mages/corrections.ts';
import { attempt } from '../../../../../src/games/awakened/rules/rolls/attempts.ts';
import { callRoll, prepareCall } from '../../../../../src/games/awakened/rules/rolls/calling.ts';
import { chanceOf } from '../../../../../src/games/awakened/rules/rolls/dice.ts';
import { afterBuying, gutFeeling, waysOf } from '../../../../../src/games/awakened/rules/rolls/odds.ts';
import { call } from '../../../../../src/games/awakened/rules/rolls/open-call.ts';
import { result } from '../../../../../src/games/awakened/rules/rolls/result.ts';
import { rolled } from '../../../../../src/games/awakened/rules/rolls/rolls.ts';
import { parseTerms } from '../../../../../src/games/awakened/rules/rolls/terms.ts';
import { trigger } from '../../../../../src/games/awakened/rules/rolls/triggers.ts';
import { glimpsed, held, judged } from '../../../../../src/games/awakened/rules/rolls/verdict.ts';
import { retireCharacter, takePregen } from '../../../../../src/rules/core/joining.ts';
import { setScene } from '../../../../../src/rules/core/scenes.ts';
import { handOver } from '../../../../../src/rules/hosting/hosting.ts';
import { ANN, BO, CY, GOD } from '../../../../support/rules.ts';
import { called, kinds, LEAP, misses, seated } from '../support.ts';
import { FIGURES } from './odds-figures.ts';

const courage = (table) => table.sheet('Juno').spheres.courage;
const needs = (table) => table.emitted(judged)[0].thresholds.map(({ need }) => need);
const withCharge = (sphere = 'courage') => {
  const table = seated();
  table.sheet('Juno').spheres[sphere].charges = 1;
  return table;
};

describe('odds', () => {
  test('equal the exact fractions', () => {
    for (const [dice, target, fractions] of FIGURES)
      for (const [at, fraction] of fractions.split(' ').entries()) {
        const [ways, all] = fraction.split('/').map(Number);
        expect(chanceOf({ dice, target }, at + 1) / (ways / all)).toBeCloseTo(1, 13);
      }
  });

  test('know that an Inept skill explodes on pairs', () => {
    expect(chanceOf({ dice: 1, target: 6, inept: true }, 2)).toBe(0);
    expect(chanceOf({ dice: 2, target: 5, inept: true }, 3)).toBeCloseTo(1 / 36 / 3, 15);
  });
});

describe('the leap over a car', () => {
  test('four successes meet 3 and miss 5', () => {
    const table = called().dice(3, 4, 5, 5, 2).answer(ANN, 'roll');
    expect(table.emitted(judged)).toMatchObject([{ total: 4, thresholds: [{ need: 3 }, { need: 5 }] }]);
  });

  test('the roof costs two of them, and with it clearing the car', () => {
    const table = called({ options: '4/2 grab the roof' }).dice(3, 4, 5, 5, 2).answer(ANN, 'roll');
    const [{ data }] = result.all(table.state);
    expect(afterBuying(table.state, data, data.test.options[0]).lost).toEqual([{ need: 3, effect: 'clear the car' }]);
    expect(table.answer(ANN, 'option 0').emitted(judged)[0].total).toBe(2);
  });

  test('a Push of Courage makes seven dice for one fatigue, and earns a charge', () => {
    const table = called({ push: 'courage' })
      .dice(3, 3, 3, ...misses(4))
      .answer(ANN, 'fatigue');
    expect(table.emitted(rolled)[0].pool.dice).toBe(7);
    expect(table.sheet('Juno').attributes.agility.fatigue).toBe(1);
    expect(courage(table).charges).toBe(1);
  });
});

describe('dice and options', () => {
  test('sixes go on exploding', () => {
    const table = called()
      .dice(6, ...misses(4), 6, 6, 3)
      .answer(ANN, 'roll');
    expect(table.emitted(judged)[0].total).toBe(4);
  });

  test('entry goes by the roll, and nobody overspends', () => {
    const table = called({ options: '4/2 a; 4/2 b; 4/1 c; 5/0 d' }).dice(3, 3, 3, 3, 1).answer(ANN, 'roll');
    expect(() => table.answer(ANN, 'option 3')).toThrow('No prompt');
    table.answer(ANN, 'option 0').answer(ANN, 'option 1');
    expect(table.emitted(judged)).toMatchObject([{ total: 0, options: [{ effect: 'a' }, { effect: 'b' }] }]);
  });

  test('terms are read as people type them', () => {
    expect(parseTerms('5+ 3').thresholds.map(({ need }) => need)).toEqual([3, 5]);
    expect(parseTerms('３+: duck, then roll, 5 – land\n4+ costs 2 fly (Vulgar)')).toEqual({
      thresholds: [
        { need: 3, effect: 'duck, then roll' },
        { need: 5, effect: 'land' },
      ],
      options: [{ entry: 4, cost: 2, effect: 'fly', blatancy: 'vulgar' }],
    });
    for (const bad of ['hard', '3/5', '0', '2.5', '1 2 3 4 5 6']) expect(() => parseTerms(bad)).toThrow();
  });

  test.each([
    ['2 reach floors 3, 4 and 5', [2]],
    ['2 reach floors 3, 4, 5', [2]],
    ['3 clear a 1,000 foot gap', [3]],
    ['3 grab the bag, 2 guns and a map', [3]],
    ['2 win the pot, 50 dollars', [2]],
    ['2 take the cash, 3 rings; 4 and the car', [2, 4]],
    ['3 clear the car, 5 land on your feet', [3, 5]],
    ['3 reach floor 2, 5 reach the roof', [3, 5]],
    ['3 clear the car, 4/2 grab the roof, 5 land', [3, 5]],
    ['3,5', [3, 5]],
  ])('the thresholds of “%s” are %j', (typed, expected) => {
    const { thresholds } = parseTerms(typed);
    expect(thresholds.map(({ need }) => need)).toEqual(expected);
    if (expected.length === 1) expect(thresholds[0].effect).toBe(typed.slice(2));
  });

  test('the skill Fire is not Firearms', () => {
    const table = seated().act(GOD, correct, { mage: 'Juno', field: 'Skill: Firearms', value: 3 });
    table.dice(...misses(5)).act(ANN, attempt, { attribute: 'agility', skill: 'Fire' });
    expect(table.emitted(rolled)).toMatchObject([{ test: { skill: 'Fire' }, pool: { target: 6 } }]);
  });

  test('a roll with no call is made at once, against the stated difficulty', () => {
    const table = seated({ god: 'bot' }).dice(3, 3, 3, 1, 1);
    table.act(ANN, attempt, { attribute: 'agi', skill: 'athletics', difficulty: 'hard' });
    expect(needs(table)).toEqual([3, 5]);
  });

  test('a Push of the player’s own waits for the Storyteller', () => {
    const table = seated().act(ANN, attempt, { attribute: 'Resolve', push: 'control' });
    expect(() => table.answer(ANN, '1')).toThrow('Storyteller');
    expect(call.all(table.answer(GOD, '4').state)[0].data.test).toMatchObject({
      attribute: 'willpower',
      thresholds: [{ need: 4 }, { need: 6 }],
    });
  });

  test('the Storyteller’s characters roll behind the screen', () => {
    const table = seated().act(GOD, takePregen, { name: 'Bystander' });
    table.dice(6, 1, 1, 1).act(GOD, attempt, { attribute: 'wits', difficulty: 'easy' });
    expect(table.events.filter(({ audience }) => audience === 'table').map(({ type }) => type)).toEqual([
      glimpsed.type,
    ]);
  });
});

describe('Pushing, breaking and Hardening', () => {
  const failed = (table = seated(), more = {}) =>
    called({ push: 'courage', ...more }, table)
      .dice(...misses(7))
      .answer(ANN, 'fatigue');

  test('a charge pays in place of fatigue', () => {
    const table = called({ push: 'courage' }, withCharge())
      .dice(3, ...misses(7))
      .answer(ANN, 'charge');
    expect([table.sheet('Juno').attributes.agility.fatigue, courage(table).charges]).toEqual([0, 0]);
  });

  test('failure breaks an Open rank, or with none a Hardened one', () => {
    expect(courage(failed())).toMatchObject({ open: 2, hardened: 2, broken: 2 });
    const table = seated().act(GOD, correct, { mage: 'Juno', field: 'Courage Open', value: 0 });
    called({ push: 'courage' }, table)
      .dice(...misses(4))
      .answer(ANN, 'fatigue');
    expect(courage(table)).toMatchObject({ open: 0, hardened: 1, broken: 2 });
  });

  test('Hardened ranks avert the break, but neither do the task nor earn a charge', () => {
    const table = called({ push: 'courage' })
      .dice(3, ...misses(6))
      .answer(ANN, 'fatigue');
    expect([table.emitted(judged)[0].total, table.emitted(held).length]).toEqual([1, 1]);
    expect(courage(table)).toEqual({ open: 3, hardened: 2, broken: 1, charges: 0 });
  });

  test('an option can make a Push fail', () => {
    const table = called({ push: 'comfort', options: '3/1 wave' })
      .dice(3, 3, 3, ...misses(7))
      .answer(ANN, 'fatigue');
    expect(table.answer(ANN, 'option 0').emitted(broke)).toHaveLength(1);
  });

  test('a charge buys a Harden roll, and is spent either way', () => {
    const won = failed(withCharge()).dice(3, 1, 1).answer(ANN, 'courage');
    expect(won.emitted(hardened)[0].track).toEqual({ open: 2, hardened: 3, broken: 1, charges: 0 });
    const lost = failed(withCharge()).answer(GOD, 'need 4').dice(3, 1, 1).answer(ANN, 'courage');
    expect(courage(lost)).toEqual({ open: 2, hardened: 2, broken: 2, charges: 0 });
  });

  test('at the attribute’s cap the Sphere just breaks', () => {
    const table = withCharge().act(GOD, correct, { mage: 'Juno', field: 'Composure', value: 2 });
    expect(courage(failed(table))).toMatchObject({ broken: 2, charges: 1 });
  });

  test('charges stop at six', () => {
    const table = seated().act(GOD, correct, { mage: 'Juno', field: 'Courage charges', value: 6 });
    called({ push: 'courage' }, table)
      .dice(3, 3, 3, ...misses(4))
      .answer(ANN, 'fatigue');
    expect(courage(table).charges).toBe(6);
  });

  test('a Trigger is a Push that cannot be dodged', () => {
    const table = seated().act(GOD, trigger, { mages: 'Juno', sphere: 'courage', threshold: 1 });
    expect(() => table.answer(ANN, 'roll')).toThrow('No prompt');
    expect(table.refusal(ANN, attempt, { attribute: 'wits' })).toContain('Trigger');
    table.dice(4, ...misses(4)).lapse();
    expect([table.sheet('Juno').attributes.composure.fatigue, courage(table).charges]).toEqual([1, 1]);
  });

  test('a Sleeper’s higher Spheres cannot be triggered', () => {
    const table = seated().act(GOD, takePregen, { name: 'Bystander' });
    expect(table.refusal(GOD, trigger, { mages: 'Bystander', sphere: 'logos', threshold: 1 })).toContain('Sleeper');
  });

  test('a breakthrough rolls Hardened ranks, until a reminder of humanity', () => {
    const table = withCharge().act(GOD, correct, { mage: 'Juno', field: 'Breakthrough', value: 1 });
    called({ push: 'courage' }, table)
      .dice(3, ...misses(8))
      .answer(ANN, 'fatigue');
    table.act(GOD, trigger, { mages: 'Juno', sphere: 'courage', threshold: 1, humanity: true });
    expect(
      table
        .dice(...misses(5))
        .answer(ANN, 'fatigue')
        .emitted(broke),
    ).toHaveLength(1);
  });
});

describe('Qualities and Flaws', () => {
  const given = (kind, of) => seated().act(GOD, changeQuality, { mage: 'Juno', kind, of });

  test('Motivated Pushes after the roll, and Hardens with any charge', () => {
    const table = called({ push: 'courage' }, withCharge('arete')).answer(ANN, 'motive');
    table
      .dice(...misses(5))
      .answer(ANN, 'roll')
      .dice(1, 1, 1)
      .answer(ANN, 'fatigue');
    expect(table.dice(3, 1, 1).answer(ANN, 'arete').emitted(hardened)).toHaveLength(1);
  });

  test('Attractive lowers Presence thresholds, as far as 0, when seen', () => {
    const charm = (more) =>
      called({ mages: 'Vesper', attribute: 'presence', thresholds: '1 3', ...more }, seated({ other: 'Vesper' }))
        .dice(...misses(4))
        .answer(BO, 'roll');
    expect([needs(charm({})), needs(charm({ unseen: true }))]).toEqual([
      [0, 2],
      [1, 3],
    ]);
  });

  test('Attractive sways someone whose Presence is under its Empathy', () => {
    const table = called({ attribute: 'presence' }, seated({ other: 'Vesper' }));
    const hinder = `hinder ${table.character('Juno').id}`;
    expect(needs(table.answer(BO, hinder).dice(1, 1).answer(ANN, 'roll'))).toEqual([4, 6]);
    table.act(GOD, correct, { mage: 'Juno', field: 'Presence', value: 4 });
    expect(() => called({ attribute: 'presence' }, table).answer(BO, hinder)).toThrow('No prompt');
  });

  test('Attractive lowers an option’s entry', () => {
    const terms = { mages: 'Vesper', attribute: 'presence', thresholds: '1', options: '2/1 a favor' };
    const table = called(terms, seated({ other: 'Vesper' }))
      .dice(6, ...misses(4))
      .answer(BO, 'roll');
    expect(table.answer(BO, 'option 0').emitted(judged)).toMatchObject([{ total: 0, thresholds: [{ need: 0 }] }]);
  });

  test('Attractive sways a roll that nobody called for', () => {
    const table = seated({ other: 'Vesper' }).act(ANN, attempt, { attribute: 'presence', difficulty: 'tricky' });
    table.answer(BO, `ease ${table.character('Juno').id}`);
    expect(needs(table.dice(1, 1).answer(ANN, 'roll'))).toEqual([1, 3]);
  });

  test('Attractive sways the Storyteller’s character, behind the screen', () => {
    const table = seated({ other: 'Vesper' }).act(GOD, takePregen, { name: 'Bystander' });
    table.act(GOD, attempt, { attribute: 'presence', difficulty: 'tricky' });
    table.answer(GOD, `hinder ${table.character('Bystander').id}`);
    expect(table.events.map(({ audience }) => audience)).toEqual(['god']);
    const { dice } = table.sheet('Bystander').attributes.presence;
    expect(needs(table.dice(...misses(dice)).answer(GOD, 'roll'))).toEqual([3, 5]);
  });

  test('Common Sense alone hears the warning', () => {
    const { state } = called({ mages: 'Juno, Odile', warning: 'It is a trap' }, seated({ other: 'Odile' }));
    const [{ data }] = call.all(state);
    expect(data.parts.map((part) => gutFeeling(state, data.test, part))).toEqual([undefined, 'It is a trap']);
  });

  test.each([
    ['impaired sense', 'sight', [4, 6]],
    ['severely impaired sense', 'sight', [2, 3]],
    ['impaired sense', 'smell', [5, 7]],
    ['impaired attribute', 'Agility', [4, 6]],
    ['exceptional attribute', 'Agility', [6, 8]],
  ])('%s (%s) makes the leap by sight %j dice, plain and Pushed', (kind, of, dice) => {
    const { state } = called({ sense: 'sight', push: 'courage' }, given(kind, of));
    const [{ data }] = call.all(state);
    expect(waysOf(state, data.test, data.parts[0]).map(({ pool }) => pool.dice)).toEqual(dice);
  });

  test('Inept earns a die for two sixes, and ends at 4+', () => {
    const table = called({ skill: 'Brawling' }, given('inept skill', 'Brawling'));
    expect(table.dice(6, 6, 6, 1, 1, 6, 1).answer(ANN, 'roll').emitted(judged)[0].total).toBe(4);
    table.act(GOD, correct, { mage: 'Juno', field: 'Skill: Brawling', value: 4 });
    expect(table.sheet('Juno').qualities.map(({ kind }) => kind)).toEqual(['motivated']);
  });
});

describe('hidden and saved calls', () => {
  test('nothing but the secret depends on a hidden threshold until everyone has decided', () => {
    const [low, high] = ['1 easy', '4 hard; 9 worse'].map((thresholds) => {
      const table = called({
        mages: 'everyone',
        thresholds,
        hidden: true,
        push: 'courage',
        options: '2/1 wave',
        save: 'leap',
      });
      const seen = [
        table.events,
        table.dice(3, 3, ...misses(5)).answer(ANN, 'fatigue').events,
        table.answer(ANN, 'keep').events,
      ];
      return { table, seen: [...seen, { ...table.state, secrets: undefined, binder: undefined }] };
    });
    expect(low.seen).toEqual(high.seen);
    expect(high.table.dice(1, 1, 1).answer(BO, 'roll').emitted(judged)).toHaveLength(2);
    expect(high.table.state).toMatchObject({
      secrets: [],
      binder: [{ name: 'leap', difficulty: expect.stringContaining('4 hard; 9 worse') }],
    });
  });

  test('a change of Storyteller burns them, and passes the saved ones on', () => {
    const table = called({ hidden: true, save: 'leap' }).act(GOD, prepareCall, { ...LEAP, name: 'open' });
    table.act(GOD, handOver, { host: CY, god: 'human', seized: false });
    expect([table.state.secrets, kinds(table), table.state.binder.map(({ name }) => name)]).toEqual([
      [],
      [],
      ['leap', 'open'],
    ]);
  });

  test('a saved call is made again, for someone else', () => {
    const table = seated().act(GOD, prepareCall, { ...LEAP, name: 'The car', hidden: true });
    table.act(GOD, callRoll, { saved: 'car', mages: 'Tariq' });
    expect(needs(table.dice(1, 1, 1).answer(BO, 'roll'))).toEqual([3, 5]);
  });

  test('nobody hides a threshold where the bot is Storyteller', () => {
    expect(seated({ god: 'bot' }).refusal(GOD, callRoll, { ...LEAP, hidden: true })).toContain('bot is');
  });

  test('a call goes on without a mage who retires, and lapses with the scene', () => {
    const table = called({ mages: undefined }).act(ANN, retireCharacter, {});
    expect(call.all(table.state)[0].data.parts).toHaveLength(1);
    expect(kinds(table.act(GOD, setScene, { name: 'Later' }))).toEqual([]);
  });
});

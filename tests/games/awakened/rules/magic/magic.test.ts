import { describe, expect, test } from 'vitest';
import { broke } from '../../../../../src/games/awakened/rules/harm/breaking.ts';
import { ARCANA } from '../../../../../src/games/awakened/rules/mages/traits.ts';
import { cast, moveCharges } from '../../../../../src/games/awakened/rules/magic/cast.ts';
import { joinCircle } from '../../../../../src/games/awakened/rules/magic/circle.ts';
import { pairParadigms, TRADITIONS } from '../../../../../src/games/awakened/rules/magic/paradigms.ts';
import { study, teach } from '../../../../../src/games/awakened/rules/magic/techniques.ts';
import { call } from '../../../../../src/games/awakened/rules/rolls/open-call.ts';
import { rolled } from '../../../../../src/games/awakened/rules/rolls/rolls.ts';
import { judged } from '../../../../../src/games/awakened/rules/rolls/verdict.ts';
import { cancelPrompt } from '../../../../../src/rules/core/prompts.ts';
import { setAway } from '../../../../../src/rules/hosting/hosting.ts';
import { changeSetting } from '../../../../../src/rules/hosting/settings.ts';
import { ANN, BO, GOD } from '../../../../support/rules.ts';
import { kinds, misses, seated } from '../support.ts';

const SHOVE = { sphere: 'arete', arcanum: 'force' };
const WARD = { name: 'Ward', arcana: 'Forces and time', sphere: 'logos', attribute: 'Wits' };
const alone = () => seated({ god: 'bot' });
const verdict = (table) => table.emitted(judged)[0];

describe('casting', () => {
  test('rolls the Sphere’s Open ranks at the Arcanum, and is no Push', () => {
    const table = alone()
      .act(ANN, cast, { ...SHOVE, blatancy: 'coincidental' })
      .dice(3, 2)
      .answer(ANN, 'roll');
    expect(verdict(table)).toMatchObject({ total: 1, backlash: 0 });
    expect([table.sheet('Juno').spheres.arete.charges, kinds(table)]).toEqual([0, []]);
  });

  test('paradox adds up by option, and what is left triggers the Sphere', () => {
    const table = alone().act(ANN, cast, { ...SHOVE, blatancy: 'suspicious', options: '2/1 fireworks (flagrant)' });
    expect(verdict(table.dice(3, 3).answer(ANN, 'roll').answer(ANN, 'option 0')).backlash).toBe(4);
    table.dice(3, 3, 3, 1).answer(ANN, 'fatigue');
    expect(table.emitted(rolled)[0]).toMatchObject({ test: { attribute: 'willpower' }, pool: { dice: 4, target: 3 } });
    expect(table.emitted(broke)[0].sphere).toBe('arete');
  });

  test('a charge and a success buy down a point, and zero averts it', () => {
    const table = alone();
    table.sheet('Juno').spheres.arete.charges = 3;
    table
      .act(ANN, cast, { ...SHOVE, blatancy: 'suspicious' })
      .dice(3, 3)
      .answer(ANN, 'roll')
      .answer(ANN, 'buy down')
      .answer(ANN, 'keep');
    expect(verdict(table)).toMatchObject({ total: 1, paradox: 1, backlash: 0 });
    expect(table.sheet('Juno').spheres.arete.charges).toBe(2);
  });

  test.each([
    ['2', 1],
    ['3', 2],
    ['5', 3],
  ])('a suspicious effect that is ruled to need %s draws %i paradox', (need, paradox) => {
    const table = seated().act(ANN, cast, SHOVE).answer(GOD, need);
    expect(verdict(table.dice(3, 1).answer(ANN, 'roll')).paradox).toBe(paradox);
  });

  test('a table sets its own scale', () => {
    const table = alone().act(GOD, changeSetting, { key: 'vulgar', typed: '5' });
    expect(
      verdict(
        table
          .act(ANN, cast, { ...SHOVE, blatancy: 'vulgar' })
          .dice(3, 1)
          .answer(ANN, 'roll'),
      ).backlash,
    ).toBe(5);
  });

  test('the Storyteller overrules how hard and how blatant, unless away', () => {
    const table = seated().act(ANN, cast, SHOVE).answer(GOD, 'flagrant').answer(GOD, '3');
    expect(call.all(table.state)[0].data.test).toMatchObject({
      thresholds: [{ need: 3 }],
      magic: { blatancy: 'flagrant' },
    });
    expect(kinds(table.act(ANN, cast, SHOVE))).toEqual(['ruling']);
    expect(kinds(table.act(GOD, setAway, {}))).toEqual(['call']);
  });

  test('Prime moves a charge a success', () => {
    const table = alone();
    table.sheet('Tariq').spheres.comfort.charges = 3;
    table.dice(4, 4).act(BO, moveCharges, { from: 'comfort', to: 'logos' });
    expect(table.sheet('Tariq').spheres).toMatchObject({ comfort: { charges: 1 }, logos: { charges: 2 } });
    expect(kinds(table.dice(1, 1).act(BO, moveCharges, { from: 'comfort', to: 'logos' }))).toEqual(['call']);
  });
});

describe('Techniques', () => {
  test('add an attribute, use the worst Arcanum and halve paradox', () => {
    const table = alone().act(ANN, study, WARD).act(ANN, cast, { technique: 'ward', blatancy: 'flagrant' });
    table.dice(4, 3, ...misses(4)).answer(ANN, 'roll');
    expect(verdict(table)).toMatchObject({ total: 1, backlash: 1 });
  });

  test('a coincidental one rolls the attribute alone, and risks backlash only on no successes', () => {
    const ready = () =>
      alone()
        .act(ANN, study, { ...WARD, coincidental: true })
        .act(ANN, cast, { technique: 'Ward' });
    expect(verdict(ready().dice(4, 1, 1, 1).answer(ANN, 'roll')).backlash).toBe(0);
    expect(
      verdict(
        ready()
          .dice(...misses(4))
          .answer(ANN, 'roll'),
      ).backlash,
    ).toBe(1);
    expect(
      ready()
        .answer(ANN, 'sphere')
        .dice(...misses(6))
        .answer(ANN, 'roll')
        .emitted(rolled)[0].pool.dice,
    ).toBe(6);
  });

  test('a coincidental one that is used blatantly is like any other, whoever says so', () => {
    const knowing = (table) => table.act(GOD, teach, { ...WARD, mage: 'Juno', coincidental: true });
    const stated = knowing(alone()).act(ANN, cast, { technique: 'Ward', blatancy: 'vulgar' });
    const overruled = knowing(seated()).act(ANN, cast, { technique: 'Ward' }).answer(GOD, 'vulgar').answer(GOD, '1');
    for (const table of [stated, overruled])
      expect(verdict(table.dice(4, ...misses(5)).answer(ANN, 'roll'))).toMatchObject({ paradox: 1, backlash: 1 });
  });

  test('a blatant option draws paradox even on a coincidental one', () => {
    const table = alone()
      .act(ANN, study, { ...WARD, coincidental: true })
      .act(ANN, cast, { technique: 'Ward', options: '2/1 wings of flame (vulgar)' })
      .dice(4, 4, 1, 1)
      .answer(ANN, 'roll')
      .answer(ANN, 'option 0');
    expect(verdict(table)).toMatchObject({ paradox: 1, backlash: 1 });
  });

  test('a request to learn one is closed once it has been taught', () => {
    const table = seated().act(ANN, study, WARD);
    expect(kinds(table.act(GOD, teach, { ...WARD, mage: 'Juno' }))).toEqual([]);
  });

  test('nobody is left to translate for a group cast that is called off', () => {
    const table = alone()
      .act(ANN, study, WARD)
      .act(BO, study, WARD)
      .act(ANN, cast, { technique: 'Ward' })
      .answer(ANN, 'invite')
      .answer(BO, 'join')
      .answer(ANN, 'begin');
    expect(kinds(table)).toEqual(['circle', 'call']);
    expect(kinds(table.act(GOD, cancelPrompt, { prompt: table.state.prompts[0].id }))).toEqual([]);
  });

  test('the Storyteller can rule it coincidental again', () => {
    const table = seated()
      .act(GOD, teach, { ...WARD, mage: 'Juno', coincidental: true })
      .act(ANN, cast, { technique: 'Ward' })
      .answer(GOD, 'vulgar')
      .answer(GOD, 'coincidental')
      .answer(GOD, '1');
    expect(call.all(table.state)[0].data.test.magic.bare).toBe(true);
  });

  test('must suit the paradigm, by the Storyteller’s word', () => {
    const table = seated().act(ANN, study, WARD);
    expect(table.refusal(ANN, cast, { technique: 'Ward' })).toContain('No Technique');
    expect(table.answer(GOD, 'grant').sheet('Juno').techniques).toMatchObject([{ arcana: ['force', 'time'] }]);
    expect(table.refusal(GOD, teach, { ...WARD, mage: 'Tariq', arcana: 'Mind' })).toContain('works differently');
  });
});

describe('casting together', () => {
  function gathered(relation?) {
    const table = alone().act(ANN, study, WARD).act(BO, study, { name: 'Ward' });
    if (relation) table.act(GOD, pairParadigms, { mage: 'Juno', other: 'Tariq', relation });
    return table.act(ANN, cast, { technique: 'Ward', blatancy: 'vulgar', difficulty: 'hard' }).answer(ANN, 'invite');
  }

  test('successes add, each buys down alone, and the rest hits everyone', () => {
    const table = gathered('same');
    table.sheet('Tariq').spheres.logos.charges = 1;
    table
      .answer(BO, 'join')
      .dice(4, 4, 4, 1, 1, 1, 6, ...misses(5))
      .answer(ANN, 'begin');
    table.answer(BO, 'buy down').answer(ANN, 'keep');
    expect(verdict(table)).toMatchObject({ total: 3, backlash: 1 });
    expect(call.all(table.state)[0].data.parts).toHaveLength(2);
  });

  test('backlashes add up', () => {
    const table = gathered('same')
      .act(BO, joinCircle, {})
      .dice(...misses(11))
      .answer(ANN, 'begin');
    expect(call.all(table.state)[0].data.test.thresholds[0].need).toBe(2);
  });

  test('across paradigms each must beat the other’s Hardened Logos, or drop out', () => {
    const table = gathered().answer(BO, 'join').answer(ANN, 'begin');
    table.dice(6, ...misses(4)).answer(ANN, 'fatigue');
    expect([verdict(table).thresholds[0].need, table.emitted(broke).length]).toEqual([2, 1]);
    table.dice(4, 1, 1, 1, ...misses(5)).answer(BO, 'fatigue');
    expect(table.emitted(judged)[1].mages).toMatchObject([{ name: 'Tariq' }]);
  });

  test('needs the Technique, and a paradigm that is not barred', () => {
    expect(gathered('barred').refusal(BO, joinCircle, {})).toContain('paradigm');
    const table = gathered().act(GOD, teach, { mage: 'Tariq', name: 'Ward', forget: true });
    expect(table.refusal(BO, joinCircle, {})).toContain('does not know');
  });

  test('each alliance covers the nine Arcana once', () => {
    for (const name of ['Technocratic Union', 'Rogue Alliance', 'Mystic Council'])
      expect(
        TRADITIONS.filter(({ alliance }) => alliance === name)
          .flatMap(({ arcana }) => arcana)
          .sort(),
      ).toEqual(ARCANA.toSorted());
  });
});

import { describe, expect, test } from 'vitest';
import {
  abandonProject,
  markRequirement,
  reviseProject,
  undertakeProject,
} from '../../../../../src/games/mageworld/rules/downtime/projects.ts';
import { downtime, takeTime } from '../../../../../src/games/mageworld/rules/downtime/time.ts';
import { giveArmor } from '../../../../../src/games/mageworld/rules/harm/armor.ts';
import { dealHarm } from '../../../../../src/games/mageworld/rules/harm/harm.ts';
import { createNpc } from '../../../../../src/games/mageworld/rules/harm/npcs.ts';
import { faceFury } from '../../../../../src/games/mageworld/rules/rolls/moves.ts';
import { castSpell } from '../../../../../src/games/mageworld/rules/spells/cast.ts';
import { revealSpell, spellsDue, turnUpSpell } from '../../../../../src/games/mageworld/rules/spells/finds.ts';
import { inscribe, prepareSpells } from '../../../../../src/games/mageworld/rules/spells/study.ts';
import { DAY, HOUR } from '../../../../../src/rules/core/clock.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { answerPrompt } from '../../../../../src/rules/core/prompts.ts';
import { ANN, BO, CY, GOD } from '../../../../support/rules.ts';
import { LANTERN, tableOf } from '../support.ts';

const NOON = 12 * HOUR;
const prepared = (sheet) => sheet.spells.filter((spell) => spell.prepared).map(({ name }) => name);
const golem = (table, requirements = ['Clay', '', 'A name']) =>
  table.act(ANN, undertakeProject, { name: 'Golem', requirements });
const marks = (table) => table.state.world.projects[0].requirements.map(({ done }) => done);

describe('Prepare', () => {
  test('replaces the list with up to 3 + current Wits distinct spells, in three hours', () => {
    const table = tableOf();
    table.mage().spells.push(...['X', 'Y', 'Z'].map((name) => ({ name, prepared: false })));
    expect(table.refusal(ANN, prepareSpells, { spells: ['X', 'Y', 'Z', LANTERN] })).toContain('3 spells');
    expect(prepared(table.act(ANN, prepareSpells, { spells: ['X', 'Y', 'Z', 'z'] }).mage())).toEqual(['X', 'Y', 'Z']);
    expect(table.state.table.clock).toBe(NOON + 3 * HOUR);
    table.act(GOD, dealHarm, { targets: ['Tallow'], harm: { wits: 2 } });
    expect(prepared(table.mage())).toHaveLength(3);
    expect(table.refusal(ANN, prepareSpells, { spells: ['X', 'Y'] })).toContain('1 spell:');
  });

  test('mages study side by side until somebody rolls', () => {
    const table = tableOf()
      .act(ANN, prepareSpells, { spells: [LANTERN] })
      .act(BO, prepareSpells, { spells: ['Granite'] });
    expect(table.state.table.clock).toBe(NOON + 3 * HOUR);
    table
      .act(ANN, prepareSpells, { spells: [LANTERN] })
      .dice(6, 6)
      .act(ANN, faceFury, { attribute: 'soul' })
      .act(BO, prepareSpells, { spells: ['Granite'] });
    expect(table.state.table.clock).toBe(NOON + 9 * HOUR);
  });
});

describe('Inscribe', () => {
  test('a found spell takes a day, arrives unprepared, and stays for the others', () => {
    const table = tableOf()
      .act(GOD, revealSpell, { name: 'Door of Bees' })
      .act(ANN, inscribe, { lesson: 'bees' })
      .act(BO, inscribe, { lesson: 'bees' });
    expect([table.mage().spells[2], table.mage('Old Marl').spells[2]]).toEqual(
      Array(2).fill({ name: 'Door of Bees', prepared: false }),
    );
    expect(table.state.table.clock).toBe(NOON + DAY);
    expect(table.refusal(ANN, inscribe, { lesson: table.state.world.finds[0].id })).toContain('already');
  });

  test('another mage’s Conduit takes a Project first', () => {
    const table = tableOf();
    expect(table.refusal(ANN, inscribe, { lesson: 'Granite' })).toContain('Try Old Marl’s Conduit');
    table.act(ANN, inscribe, { lesson: 'Old Marl' });
    expect(table.refusal(ANN, inscribe, { lesson: 'Old Marl' })).toContain('still deciphering');
    for (const place of [0, 1]) table.act(ANN, markRequirement, { project: 'Decipher', place });
    expect(table.act(ANN, inscribe, { lesson: 'Granite' }).mage().spells[2].name).toBe('Granite Cradle');
  });

  test('so does a stranger’s', () => {
    const table = tableOf()
      .act(GOD, revealSpell, { name: 'Door of Bees', source: 'conduit' })
      .act(ANN, inscribe, { lesson: 'bees' });
    expect(table.mage().spells).toHaveLength(2);
    for (const place of [0, 1]) table.act(GOD, markRequirement, { project: 'Decipher', place });
    expect(table.act(ANN, inscribe, { lesson: 'bees' }).mage().spells).toHaveLength(3);
  });

  test('a fighter learns from teachers, duels and beasts, and a mage does not', () => {
    const table = tableOf()
      .act(CY, takePregen, { name: 'Dame' })
      .act(GOD, revealSpell, { name: 'Heron Step', source: 'beast' })
      .act(GOD, revealSpell, { name: 'Door of Bees' });
    const [beast, scroll] = table.state.world.finds.map(({ id }) => ({ lesson: id }));
    expect(table.refusal(CY, inscribe, scroll)).toBe('Only a mage can learn from a scroll.');
    expect(table.refusal(ANN, inscribe, beast)).toBe('Only a fighter can learn from a beast.');
    expect(table.act(CY, inscribe, beast).mage('Dame Orrery').spells).toHaveLength(3);
  });
});

describe('a low start', () => {
  const settings = { start: 'low' };

  test('has no spells, and the Custodian is reminded after the first scene', () => {
    const table = tableOf({ settings }).endScene();
    expect(table.mage().spells).toEqual([]);
    expect(table.events).toMatchObject([{ type: spellsDue.type, audience: 'god' }]);
  });

  test('where the dice rule, two turn up after the first fight, ready to use', () => {
    const table = tableOf({ settings, god: 'bot', seed: 1 })
      .act(GOD, createNpc, { name: 'Rat' })
      .act(ANN, dealHarm, { targets: ['Rat'], harm: { body: 4 } });
    const { finds } = table.endScene().state.world;
    expect(finds).toHaveLength(2);
    expect(prepared(table.act(ANN, inscribe, { lesson: finds[0].id }).mage())).toEqual([finds[0].name]);
    expect(table.state.table.clock).toBe(NOON);
  });
});

describe('Projects', () => {
  test('have two to five requirements', () => {
    for (const count of [1, 6])
      expect(
        tableOf().refusal(ANN, undertakeProject, { name: 'Golem', requirements: Array(count).fill('x') }),
      ).toContain('2 to 5');
  });

  test('a blank must be filled before it is met, and the last mark finishes it', () => {
    const table = golem(tableOf())
      .act(ANN, markRequirement, { project: 'Golem', place: 0 })
      .act(GOD, markRequirement, { project: 'Golem', place: 2 });
    expect(table.refusal(ANN, markRequirement, { project: 'Golem', place: 1 })).toContain('blank');
    expect(table.refusal(ANN, faceFury, { attribute: 'wits', project: 'Golem' })).toContain('Only blanks');
    expect(
      marks(table.act(ANN, reviseProject, { project: 'Golem', requirements: ['Clay', 'A name', 'A storm'] })),
    ).toEqual([true, true, false]);
    expect(table.act(ANN, markRequirement, { project: 'Golem', place: 2 }).state.world.projects).toEqual([]);
  });

  test.each([
    [
      ['Dig up clay', 'A secret name', 'A storm'],
      [true, false, false],
    ],
    [
      ['Mud', 'A secret name', 'A storm'],
      [true, false, false],
    ],
    [
      ['A secret name', 'A storm', 'A kiln', 'Red river clay'],
      [false, false, false, true],
    ],
    [
      ['A true name', 'A storm'],
      [false, false],
    ],
    [
      ['', 'A secret name', 'A storm'],
      [false, false, false],
    ],
  ])('with “River clay” met, a revision to %j leaves %j', (requirements, met) => {
    const table = tableOf()
      .act(ANN, undertakeProject, { name: 'Golem', requirements: ['River clay', 'A secret name', 'A storm'] })
      .act(ANN, markRequirement, { project: 'Golem', place: 0 });
    expect(marks(table.act(ANN, reviseProject, { project: 'Golem', requirements }))).toEqual(met);
  });

  test('Face Fury advances one on a hit only', () => {
    const table = golem(tableOf({ alone: true }));
    expect(marks(table.dice(3, 3).act(ANN, faceFury, { attribute: 'wits', project: 'Golem' }))).toEqual([
      false,
      false,
      false,
    ]);
    expect(marks(table.dice(3, 4).act(ANN, faceFury, { attribute: 'wits', project: 'Golem' }))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('are their own mage’s to abandon', () => {
    const table = golem(tableOf());
    expect(table.refusal(BO, abandonProject, { project: 'Golem' })).toContain('Custodian');
    expect(table.act(ANN, abandonProject, { project: 'Golem' }).state.world.projects).toEqual([]);
  });
});

describe('Take Time', () => {
  const battered = () =>
    tableOf()
      .act(GOD, giveArmor, { target: 'Tallow', name: 'plate' })
      .act(GOD, dealHarm, { targets: ['Tallow'], harm: { body: 4 } });

  test('once agreed, it clears conditions, mends armor and ends lasting spells', () => {
    const table = battered()
      .dice(6, 6)
      .act(BO, castSpell, { spell: 'Granite', aspects: { duration: 2 } })
      .act(ANN, takeTime, { weeks: 3 });
    expect(table.now().body).toBe(-3);
    expect(table.dice(1).answer(GOD, 'take').mage()).toMatchObject({ conditions: [], armor: [{ worn: { body: 0 } }] });
    expect([table.state.table.clock, table.state.world.lasting, table.open]).toEqual([NOON + 21 * DAY, [], []]);
  });

  test('the Custodian’s own mages recover too', () => {
    const table = tableOf({ alone: true })
      .act(GOD, takePregen, { name: 'Old Marl' })
      .act(GOD, dealHarm, { targets: ['Old Marl'], harm: { body: 4 } });
    expect(table.now('Old Marl').body).toBe(-3);
    expect(table.dice(1).act(GOD, takeTime, { weeks: 2 }).now('Old Marl').body).toBe(1);
  });

  test('a proposal that lapses changes nothing', () => {
    expect(battered().act(ANN, takeTime, { weeks: 3 }).lapse().now().body).toBe(-3);
  });

  test('each mage marks one requirement', () => {
    const table = golem(tableOf(), ['a', 'b', 'c']).dice(1).act(GOD, takeTime, { weeks: 2 });
    const [choice] = table.choices;
    expect(table.answer(ANN, choice).refusal(ANN, answerPrompt, { prompt: table.promptId, choice })).toContain(
      'Old Marl’s player',
    );
    expect([marks(table.answer(BO, choice)), table.open]).toEqual([[true, true, false], []]);
  });

  test('a player marks one for each of their mages, and the Custodian for one who is absent', () => {
    const party = tableOf().act(ANN, takePregen, { name: 'Pipit' });
    const table = golem(party, ['a', 'b', 'c', 'd']).dice(1).act(GOD, takeTime, { weeks: 2 });
    const [choice] = table.choices;
    table.answer(ANN, choice).answer(ANN, choice).answer(GOD, choice);
    expect([marks(table), table.open]).toEqual([[true, true, true, false], []]);
  });

  test('downtime counts from a week on', () => {
    expect(
      battered()
        .act(GOD, downtime, 6 * DAY)
        .now().body,
    ).toBe(-3);
    expect(
      battered()
        .dice(1)
        .act(GOD, downtime, 7 * DAY)
        .now().body,
    ).toBe(-1);
  });

  test('where the dice rule, it turns up a spell', () => {
    expect(tableOf({ god: 'bot', seed: 1 }).act(GOD, takeTime, { weeks: 2 }).state.world.finds).toHaveLength(1);
  });
});

test('one player’s finds push out only their own', () => {
  const table = tableOf({ god: 'bot', seed: 1 })
    .act(GOD, revealSpell, { name: 'Door of Bees' })
    .act(BO, turnUpSpell, 'mage');
  const others = table.state.world.finds;
  for (let find = 0; find < 100; find++) table.act(ANN, turnUpSpell, 'mage');
  expect(table.state.world.finds.slice(0, 2)).toEqual(others);
  expect(table.state.world.finds).toHaveLength(22);
});

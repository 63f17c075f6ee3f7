import { describe, expect, test } from 'vitest';
import {
  CUSTODIAN_MOVES,
  correct,
  noteSoftMove,
  softMoveOf,
} from '../../../../../src/games/mageworld/rules/custodian.ts';
import { foundNexus } from '../../../../../src/games/mageworld/rules/downtime/nexus.ts';
import { takeTime } from '../../../../../src/games/mageworld/rules/downtime/time.ts';
import { giveArmor, makeStand, mendAtForge, removeArmor } from '../../../../../src/games/mageworld/rules/harm/armor.ts';
import {
  clearCondition,
  dealHarm,
  giveCondition,
  harmed,
  takenOut,
} from '../../../../../src/games/mageworld/rules/harm/harm.ts';
import { createNpc, dismissNpc, revealNpc } from '../../../../../src/games/mageworld/rules/harm/npcs.ts';
import {
  describePhylactery,
  levelUp,
  returnFromDeath,
} from '../../../../../src/games/mageworld/rules/mages/advancements.ts';
import { fetchBackup, setConduit } from '../../../../../src/games/mageworld/rules/mages/conduit.ts';
import { faceFury } from '../../../../../src/games/mageworld/rules/rolls/moves.ts';
import { prepareSpells } from '../../../../../src/games/mageworld/rules/spells/study.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { setScene } from '../../../../../src/rules/core/scenes.ts';
import { ANN, BO, GOD } from '../../../../support/rules.ts';
import { LANTERN, tableOf } from '../support.ts';

const hit = (harm, more = {}) => ({ targets: ['Tallow'], harm, ...more });
const ORC = { name: 'Orc', body: 1, wits: -2, soul: -1 };
const LOST = { target: 'Tallow', fate: 'lost' } as const;

describe('Harm', () => {
  test('one condition can lower several attributes, and clearing it restores them', () => {
    const table = tableOf()
      .act(GOD, dealHarm, hit({ wits: 1, soul: 1 }, { name: 'Apathy' }))
      .act(GOD, dealHarm, hit({ soul: 2 }));
    expect(table.now()).toEqual({ body: -1, wits: -1, soul: -1 });
    expect(table.mage().conditions.map(({ name }) => name)).toEqual(['Apathy', 'Serious burnout']);
    expect(table.act(GOD, clearCondition, { target: 'Tallow', name: 'apathy' }).now()).toEqual({
      body: -1,
      wits: 0,
      soul: 0,
    });
  });

  test('at −3 a mage is taken out, sinks no further, and is back when it clears', () => {
    const table = tableOf().act(GOD, dealHarm, hit({ body: 6 }));
    expect([table.now().body, table.emitted(takenOut).length]).toEqual([-3, 1]);
    expect(table.refusal(ANN, faceFury, { attribute: 'soul' })).toContain('taken out');
    expect(table.act(GOD, clearCondition, { target: 'Tallow', name: 'Critical injury' }).now().body).toBe(-1);
  });

  test('a player clears their own only while the Custodian is away', () => {
    const clear = { target: 'Tallow', name: 'injury' };
    expect(
      tableOf({ god: 'bot' })
        .act(GOD, dealHarm, hit({ body: 1 }))
        .refusal(ANN, clearCondition, clear),
    ).toContain('host');
    const table = tableOf().act(GOD, dealHarm, hit({ body: 1 }));
    table.state.table.away = true;
    expect(table.refusal(BO, clearCondition, clear)).toContain('Custodian');
    expect(table.act(ANN, clearCondition, clear).now().body).toBe(-1);
  });

  test('two like hits are two conditions, and clearing one leaves the other', () => {
    const table = tableOf()
      .act(GOD, dealHarm, hit({ soul: 1 }))
      .act(GOD, dealHarm, hit({ soul: 1 }));
    expect(table.mage().conditions.map(({ name }) => name)).toEqual(['Minor burnout', 'Minor burnout (2)']);
    expect(table.act(GOD, clearCondition, { target: 'Tallow', name: 'Minor burnout' }).now().soul).toBe(1);
  });

  test('a condition may cost no points', () => {
    const table = tableOf().act(GOD, giveCondition, { target: 'Tallow', name: 'Soaked' });
    expect([table.mage().conditions.length, table.now()]).toEqual([1, table.mage().attributes]);
  });

  test('players deal it only where the dice rule, and never to each other', () => {
    expect(tableOf().refusal(ANN, dealHarm, hit({ body: 1 }))).toContain('Custodian');
    expect(
      tableOf({ god: 'bot' })
        .act(ANN, dealHarm, hit({ body: 1 }))
        .now().body,
    ).toBe(-2);
    expect(tableOf({ god: 'bot' }).refusal(BO, dealHarm, hit({ body: 1 }))).toContain('host');
  });
});

describe('armor', () => {
  const plated = () => tableOf().act(GOD, giveArmor, { target: 'Tallow', name: 'lionheart' });

  test('soaks point for point until it is used up, and only what it lists', () => {
    const table = plated().act(GOD, dealHarm, hit({ body: 1 }));
    expect(table.mage().conditions).toEqual([]);
    expect(table.act(GOD, dealHarm, hit({ body: 2, wits: 2, soul: 1 })).now()).toEqual({ body: -2, wits: 0, soul: 1 });
  });

  test('pieces stack, and can be pierced or taken away', () => {
    const table = plated()
      .act(GOD, giveArmor, { target: 'Tallow', name: 'crown' })
      .act(GOD, giveArmor, { target: 'Tallow', name: 'Hat', soak: { wits: 1 } });
    expect(table.act(GOD, dealHarm, hit({ wits: 5, soul: 1 })).now()).toEqual({ body: -1, wits: -1, soul: 2 });
    expect(table.act(GOD, dealHarm, hit({ body: 1 }, { pierce: true })).now().body).toBe(-2);
    expect(table.act(GOD, removeArmor, { target: 'Tallow', name: 'hat' }).mage().armor).toHaveLength(2);
  });

  test('a Forge mends it', () => {
    const table = plated().act(GOD, dealHarm, hit({ body: 2 }));
    expect(table.refusal(ANN, mendAtForge, {})).toContain('no Forge');
    table
      .act(ANN, foundNexus, { covent: 'Big Bads', name: 'Pit', tags: ['Forge', 'Atelier', 'Minions'] })
      .act(ANN, mendAtForge, {});
    expect(table.mage().armor[0].worn.body).toBe(0);
  });

  test('the plate gives +1 Forward for a stand, which does not pile up', () => {
    expect(plated().act(ANN, makeStand, {}).act(ANN, makeStand, {}).mage().bonuses).toMatchObject([
      { value: 1, ongoing: false },
    ]);
    expect(plated().refusal(BO, makeStand, {})).toContain('Lionheart');
  });
});

describe('NPCs', () => {
  test.each([
    ['body', 4],
    ['wits', 1],
    ['soul', 2],
  ])('the orc drops at the last of his %s’s %i Harm', (attribute, harm) => {
    const table = tableOf().act(GOD, createNpc, ORC);
    const outs = Array.from(
      { length: harm },
      () => table.act(GOD, dealHarm, { targets: ['Orc'], harm: { [attribute]: 1 } }).emitted(takenOut).length,
    );
    expect(outs.indexOf(1)).toBe(harm - 1);
  });

  test('they never roll', () => {
    expect(tableOf().act(GOD, createNpc, ORC).refusal(GOD, faceFury, { mage: 'Orc', attribute: 'body' })).toContain(
      'never roll',
    );
  });

  test('the table hears the same of a weak one as of a strong one, and nothing of a hidden one', () => {
    const heard = (npc) => {
      const table = tableOf().act(GOD, createNpc, npc);
      const met = table.events;
      return [...met, ...table.act(GOD, dealHarm, { targets: ['Orc'], harm: { body: 2 } }).events].filter(
        ({ audience }) => audience === 'table',
      );
    };
    expect(heard({ ...ORC, body: 9, moves: 'Roars' })).toEqual(heard(ORC));
    expect(heard({ ...ORC, hidden: true })).toEqual([]);
  });

  test('a typed name is a newcomer, unless it is whole words of a name that is here', () => {
    const table = tableOf({ god: 'bot', seed: 1 }).act(ANN, takePregen, { name: 'Pipit', as: 'Ratcliffe' });
    const struck = (other) => table.act(GOD, dealHarm, { targets: [], other, harm: { body: 1 } }).emitted(harmed)[0];
    expect(['Rat', 'marl', 'rat'].map((typed) => struck(typed).who.name)).toEqual(['Rat', 'Old Marl', 'Rat']);
  });

  test('where the bot is Custodian, the host cannot list their armor by asking to remove some', () => {
    const table = tableOf().act(GOD, createNpc, ORC).act(GOD, giveArmor, { target: 'Orc', name: 'crown' });
    table.state.table.god = 'bot';
    expect(table.refusal(GOD, removeArmor, { target: 'Orc', name: 'x' })).toContain('behind the screen');
  });

  test('they are revealed and dismissed', () => {
    const table = tableOf()
      .act(GOD, createNpc, { ...ORC, hidden: true })
      .act(GOD, revealNpc, { npc: 'Orc' })
      .act(GOD, dismissNpc, { npc: 'Orc' });
    expect(table.character('Orc')).toMatchObject({ visibility: 'named', retired: true });
  });
});

describe('the Conduit and Advancements', () => {
  const advanced = (advancement, options = {}) =>
    tableOf(options).act(GOD, correct, { target: 'Tallow', field: 'xp', value: 12 }).act(ANN, levelUp, { advancement });

  test('each costs 5 XP, once, and the rest is banked', () => {
    const table = advanced('cabal');
    expect(table.mage().xp).toBe(7);
    expect(table.refusal(ANN, levelUp, { advancement: 'cabal' })).toContain('already');
    expect(table.refusal(BO, levelUp, { advancement: 'cabal' })).toContain('takes 5 XP');
  });

  test('a one-shot prices them at 3, or gives the first away', () => {
    expect(advanced('cabal', { settings: { quick: true } }).mage().xp).toBe(9);
    const table = advanced('cabal', { settings: { start: 'high' } });
    expect([table.mage().xp, table.act(ANN, levelUp, { advancement: 'backup' }).mage().xp]).toEqual([12, 7]);
  });

  test('a lost Conduit stops study; recovered it has its spells, and replaced it has none', () => {
    const table = tableOf().act(GOD, setConduit, LOST);
    expect(table.refusal(ANN, prepareSpells, { spells: [LANTERN] })).toContain('needs a Conduit');
    expect(table.act(GOD, setConduit, { ...LOST, fate: 'recovered' }).mage().spells).toHaveLength(2);
    expect(
      table
        .act(GOD, setConduit, LOST)
        .act(GOD, setConduit, { ...LOST, fate: 'replaced' })
        .mage(),
    ).toMatchObject({ spells: [], conduitLost: false });
  });

  test('Tattoos cannot be taken', () => {
    expect(advanced('tattoos').refusal(GOD, setConduit, LOST)).toContain('cannot be taken');
  });

  test('a Familiar comes home when the scene ends', () => {
    expect(advanced('familiar').act(GOD, setConduit, LOST).endScene().mage().conduitLost).toBe(false);
    expect(advanced('cabal').act(GOD, setConduit, LOST).endScene().mage().conduitLost).toBe(true);
  });

  test('a Familiar stays lost through another mage’s scene', () => {
    const table = advanced('familiar').act(GOD, setConduit, LOST);
    expect(table.act(GOD, setScene, { name: 'Meanwhile', mages: 'Old Marl' }).mage().conduitLost).toBe(true);
  });

  test('a Backup shares the list, and there is one until the mage Takes Time', () => {
    const table = advanced('backup').act(GOD, setConduit, LOST).act(ANN, fetchBackup, {});
    expect(table.mage()).toMatchObject({ conduitLost: false, spells: [{}, {}] });
    expect(table.act(GOD, setConduit, LOST).refusal(ANN, fetchBackup, {})).toContain('no spare');
    expect(table.dice(1).act(GOD, takeTime, { weeks: 2 }).act(ANN, fetchBackup, {}).mage().conduitLost).toBe(false);
  });

  test('a Phylactery brings its mage back whole, and Takes Time to renew, as when it is broken', () => {
    const table = advanced('phylactery').act(ANN, describePhylactery, {
      power: 'a comet',
      price: 'sleep',
      place: 'a well',
    });
    expect(
      table
        .act(GOD, dealHarm, hit({ body: 4 }))
        .act(ANN, returnFromDeath, {})
        .now().body,
    ).toBe(-1);
    expect(table.refusal(ANN, returnFromDeath, {})).toContain('spent');
    expect(table.dice(1).act(GOD, takeTime, { weeks: 2 }).mage().phylactery).toEqual({
      ready: true,
      power: 'a comet',
      price: 'sleep',
      place: 'a well',
    });
    expect(
      table.act(GOD, correct, { target: 'Tallow', field: 'phylactery', value: 0 }).refusal(ANN, returnFromDeath, {}),
    ).toContain('spent');
  });
});

describe('the Custodian', () => {
  test('has seven moves, and a soft one is remembered in secret', () => {
    const table = tableOf().act(GOD, noteSoftMove, { move: 6 });
    expect(CUSTODIAN_MOVES).toHaveLength(7);
    expect(table.events.map(({ audience }) => audience)).toEqual(['god']);
    expect(softMoveOf(table.look(GOD))).toBe(CUSTODIAN_MOVES[6]);
    expect(() => softMoveOf(table.look(ANN))).toThrow('Only the Custodian');
    expect(softMoveOf(table.act(GOD, noteSoftMove, {}).look(GOD))).toBeUndefined();
  });

  test('corrects a sheet within its bounds', () => {
    expect(tableOf().act(GOD, correct, { target: 'Tallow', field: 'body', value: 2 }).now().body).toBe(2);
    expect(tableOf().refusal(GOD, correct, { target: 'Tallow', field: 'body', value: 10 })).toBe(
      'Body can be at most 9.',
    );
  });
});

test.each([
  ["Lionheart's Plate Armor", undefined, 'stand'],
  ['crown of cherished necromancy', undefined, 'essence'],
  ['Crown of Cherished Necromancy', { wits: 1, soul: 1 }, 'essence'],
])('the rulebook’s name “%s” gives the piece with its move, and takes it away', (name, soak, gift) => {
  const table = tableOf().act(GOD, giveArmor, { target: 'Tallow', name, soak });
  expect(table.mage().armor).toMatchObject([{ gift }]);
  expect(table.act(GOD, removeArmor, { target: 'Tallow', name }).mage().armor).toEqual([]);
});

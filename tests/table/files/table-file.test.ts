// Mana's rules import one another in a ring, which has to be entered here.
import '../../../src/games/mana/rules/game.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { cast } from '../../../src/games/mana/rules/casting/cast.ts';
import { setMinimum } from '../../../src/games/mana/rules/casting/minimums.ts';
import { forgetMonster, saveMonster } from '../../../src/games/mana/rules/fights/monsters.ts';
import { startFight } from '../../../src/games/mana/rules/fights/muster.ts';
import { mana } from '../../../src/games/mana/rules/game.ts';
import { giveItem, grantItem } from '../../../src/games/mana/rules/items/items.ts';
import { designSchema } from '../../../src/games/mana/rules/mages/sheet.ts';
import { createNode, removeNode } from '../../../src/games/mana/rules/supply/nodes.ts';
import { recharge } from '../../../src/games/mana/rules/supply/recharge.ts';
import { memberSchema } from '../../../src/rules/core/audience.ts';
import { passTime } from '../../../src/rules/core/clock.ts';
import { giveCharacter, retireCharacter, takePregen } from '../../../src/rules/core/joining.ts';
import { LIMITS } from '../../../src/rules/core/limits.ts';
import { idSchema } from '../../../src/rules/core/names.ts';
import { Refusal } from '../../../src/rules/core/refusal.ts';
import { startSession } from '../../../src/rules/core/sessions.ts';
import { packCampaign } from '../../../src/rules/files/table-export.ts';
import { unpackCampaign } from '../../../src/rules/files/table-import.ts';
import { relabel } from '../../../src/rules/schemas/references.ts';
import { readTableFile, writeTableFile } from '../../../src/table/files/table-file.ts';
import { ANN, BO, GOD, RuleTable } from '../../support/rules.ts';

const extras = { schedules: [], safety: [], portraits: [] };
const packed = (table) => packCampaign({ ...table.look(GOD), state: structuredClone(table.state) }).campaign;
const fileOf = (table) => ({ game: mana, campaign: packed(table), extras });
const exported = (table) => writeTableFile(fileOf(table)).text;

function imported(data) {
  const { campaign } = readTableFile([mana], data);
  return new RuleTable(mana, { god: campaign.table.god, seed: 2 }).act(GOD, unpackCampaign, campaign);
}

const wand = designSchema.parse({ name: 'Wand', color: 'blue', capacity: 3 });

function played() {
  return new RuleTable(mana, { seed: 1 })
    .act(ANN, takePregen, { name: 'Leroy' })
    .act(BO, takePregen, { name: 'Jennifer' })
    .act(GOD, createNode, { name: 'Well', mana: 13 })
    .act(GOD, grantItem, { mage: 'Leroy', design: wand })
    .act(GOD, setMinimum, { value: 2 })
    .act(ANN, cast, { spend: { color: 'blue', mana: 3 } })
    .act(ANN, recharge, { at: 'Well' });
}

/** Ids in the order of their first appearance, so that two tables can be compared. */
function withoutIds({ table, settings, world, bag, characters, nodes }) {
  const order = new Map();
  const rows = characters.map(({ owner, active, ...character }) => character);
  const json = JSON.stringify({ table, settings, world, bag, rows, nodes });
  return JSON.parse(json.replace(/a\d+x\w+\./g, (id) => order.get(id) ?? order.set(id, order.size).get(id)));
}

describe('the round trip', () => {
  const steps = [
    [GOD, takePregen, { name: 'Manuel' }],
    [GOD, startSession, {}],
    [GOD, passTime, { minutes: 200 }],
    [GOD, createNode, { name: '1.', mana: 3, anti: true, hidden: true, days: 1 }],
    [GOD, removeNode, { node: 'Well' }],
    [GOD, saveMonster, { name: 'Grub', like: 'lich', lair: 'Well' }],
    [GOD, forgetMonster, { monster: 'Grub' }],
    [GOD, giveCharacter, { mage: 'Grub', player: BO }],
    [GOD, setMinimum, { value: 4 }],
    [ANN, cast, { spend: { color: 'blue', mana: 2 } }],
    [ANN, giveItem, { item: 'Wand', to: 'Jennifer' }],
    [BO, recharge, { at: 'Well', stay: true }],
    [BO, retireCharacter, {}],
    [BO, takePregen, { name: 'Jonathan', as: 'Manuel' }],
  ] as const;

  test('whatever was played comes back equal, and makes the same file', () => {
    const roundTrip = fc.property(fc.array(fc.constantFrom(...steps), { maxLength: 20, size: 'max' }), (moves) => {
      const table = played();
      for (const [member, rule, args] of moves) {
        try {
          table.act(member, rule, args);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      const copy = imported(JSON.parse(exported(table)));
      expect(withoutIds(copy.state)).toEqual(withoutIds(table.state));
      expect(exported(copy)).toBe(exported(table));
      expect([...copy.state.prompts, ...copy.state.secrets]).toEqual([]);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 15 });
  });

  test('a fight is called off in the file, and goes on at the table', () => {
    const table = played().act(GOD, startFight, { foes: '2 thugs' });
    Object.assign(table.sheet('Leroy'), { stun: 2, spent: { act: { all: 3, offColor: 1 } } });
    const before = structuredClone(table.state);
    const copy = imported(JSON.parse(exported(table)));
    expect(table.state).toEqual(before);
    expect(copy.state.characters.map(({ name }) => name)).toEqual(['Leroy', 'Jennifer']);
    expect(copy.sheet('Leroy')).toMatchObject({ stun: 0, spent: { act: { all: 0 } } });
  });

  test('it holds at the limits, and one more is refused', () => {
    const data = JSON.parse(exported(played()));
    const many = (row, count, mark) =>
      Array.from({ length: count }, (_, n) => ({ ...row, id: mark + n, name: `${mark}${n}`.padEnd(LIMITS.name, 'é') }));
    data.characters.push(...many(data.characters[1], LIMITS.characters - 2, 'c'));
    data.nodes.push(...many(data.nodes[0], LIMITS.nodes - 1, 'n'));
    const text = exported(imported(data));
    const again = imported(JSON.parse(text));
    expect([again.state.characters.length, again.state.nodes.length]).toEqual([LIMITS.characters, LIMITS.nodes]);
    expect(exported(again) === text).toBe(true);
    expect(() => imported({ ...data, nodes: [...data.nodes, {}] })).toThrow('“nodes” can have at most 5000');
    expect(() => imported({ ...data, characters: [...data.characters, {}] })).toThrow('at most 500 entries');
  });

  test('a node stays known to its finders, who must be characters', () => {
    const data = JSON.parse(exported(played()));
    const knownTo = (id) => imported({ ...data, nodes: [{ ...data.nodes[0], knownTo: [id] }] }).state;
    const { nodes, characters } = knownTo(data.characters[1].id);
    expect(nodes[0].knownTo).toEqual([characters[1].id]);
    expect(() => knownTo(data.nodes[0].id)).toThrow('which is not the id of a character');
  });

  test('portraits give way, so that the file stays within the limit', () => {
    const portraits = Array(40).fill({ character: '1.', webp: 'A'.repeat(300_000) });
    const { text, portraitsLeft } = writeTableFile({ ...fileOf(played()), extras: { ...extras, portraits } });
    expect([portraitsLeft, JSON.parse(text).portraits.length]).toEqual([6, 34]);
    expect(Buffer.byteLength(text)).toBeLessThan(10 * 1024 ** 2);
  });

  test('a table too big to import is not exported', () => {
    const table = played();
    const leroy = table.character('Leroy');
    const item = { ...leroy.sheet.items[0], text: '龍'.repeat(LIMITS.text) };
    const sheet = { ...leroy.sheet, items: Array(20).fill(item) };
    for (let n = 0; n < 330; n++) table.state.characters.push({ ...leroy, id: `c${n}`, sheet });
    expect(() => exported(table)).toThrow('10 MB');
  });
});

describe('secrets', () => {
  test('nothing in the file depends on a minimum or on the mana offered', () => {
    const files = [1, 2].map((n) => {
      const table = played().act(GOD, setMinimum, { value: n, mage: 'Jennifer' });
      return exported(table.act(ANN, cast, { spend: { color: 'blue', mana: n } }));
    });
    expect(files).toEqual([exported(played()), exported(played())]);
  });

  test('where the bot is god, nothing in the file depends on what it hides', () => {
    const plain = played().act(GOD, createNode, { name: 'Spring', mana: 8, days: 2 });
    const hiding = played()
      .act(GOD, createNode, { name: 'Crypt', mana: 30, hidden: true })
      .act(GOD, saveMonster, { name: 'Grub', like: 'lich', lair: 'Crypt' })
      .act(GOD, createNode, { name: 'Spring', mana: 14, days: 30 });
    expect(exported(hiding)).toContain('Grub');
    for (const { state } of [plain, hiding]) state.table.god = 'bot';
    expect(exported(hiding)).toBe(exported(plain));
    expect(exported(imported(JSON.parse(exported(hiding))))).toBe(exported(hiding));
  });

  test('members and lost ids are cut out of a game’s own data, and texts are left alone', () => {
    const schema = z.object({
      text: z.string(),
      at: idSchema.describe('Where').nullable(),
      votes: z.array(z.object({ by: memberSchema, count: z.int() })),
      debts: z.record(idSchema, z.int()),
      friend: idSchema.optional(),
      pairs: z.array(z.array(idSchema).length(2)),
    });
    const row = {
      text: 'kept',
      at: 'lost',
      votes: [{ by: 7, count: 1 }],
      debts: { kept: 1, lost: 2 },
      friend: 'lost',
      pairs: [['kept', 'lost']],
    };
    const copy = relabel(schema, row, ({ id }) => (id === 'kept' ? 'new' : undefined));
    expect(copy).toEqual({ text: 'kept', at: null, votes: [], debts: { new: 1 }, pairs: [] });
  });
});

describe('a doctored file', () => {
  const project = (mage) => ({ design: wand, copies: 1, shares: [{ mage, owed: 1 }], step: 60 });
  test.each<[RegExp, (data) => unknown]>([
    [/“characters.0.sheet.at” refers to “x”/, ({ characters }) => Object.assign(characters[0].sheet, { at: 'x' })],
    [/Leroy is “at” something that is not a node/, ({ characters: [a, b] }) => Object.assign(a.sheet, { at: b.id })],
    [/not a mage/, ({ characters: [a], nodes }) => Object.assign(a.sheet, { project: project(nodes[0].id) })],
    [/not the id of a character/, ({ nodes: [well] }) => Object.assign(well, { knownTo: [well.id] })],
    [/Jennifer has the id “1.”/, ({ characters: [a, b] }) => Object.assign(b, { id: a.id })],
    [
      /entry 2 of “characters”: “sheet.black” can be at most 99/,
      (d) => Object.assign(d.characters[1].sheet, { black: 100 }),
    ],
    [/“owner” is not a field/, ({ characters }) => Object.assign(characters[0], { owner: 2 })],
    [/“table.deputies” is not a field/, ({ table }) => Object.assign(table, { deputies: [2] })],
    [/“secrets” is not a field/, (data) => Object.assign(data, { secrets: [] })],
    [/“game” must be mana/, (data) => Object.assign(data, { game: 'chess' })],
    [/Use \/mage import/, (data) => Object.assign(data, { format: 'demiurge/mage' })],
  ])('%s', (reason, doctor) => {
    const data = JSON.parse(exported(played()));
    doctor(data);
    expect(() => imported(data)).toThrow(reason);
  });
});

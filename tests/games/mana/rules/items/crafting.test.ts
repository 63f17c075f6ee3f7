import { describe, expect, test } from 'vitest';
import { craftBegan, proposeCraft } from '../../../../../src/games/mana/rules/items/crafting.ts';
import { priceOf } from '../../../../../src/games/mana/rules/items/price.ts';
import { SAMPLE_ITEMS } from '../../../../../src/games/mana/rules/items/samples.ts';
import { capacityPaid, changeWork, workChanged } from '../../../../../src/games/mana/rules/items/work.ts';
import { designSchema } from '../../../../../src/games/mana/rules/mages/sheet.ts';
import { startAdventure } from '../../../../../src/rules/adventure/lobby.ts';
import { retireCharacter } from '../../../../../src/rules/core/joining.ts';
import { handOver } from '../../../../../src/rules/hosting/hosting.ts';
import { ANN, BO, Chicago, DAY, GOD, HOUR } from '../../../../support/mana.ts';

const [cadillac, puff, belt, card] = SAMPLE_ITEMS;
const battery = designSchema.parse({ name: 'Cell', color: 'blue', capacity: 40, battery: true, permanent: false });
const proposed = (design, table = new Chicago(), more = {}) =>
  table.act(ANN, proposeCraft, { mage: table.id('Leroy'), design, ...more });
const shared = (more = {}, table = new Chicago()) =>
  proposed(cadillac, table, { partner: table.id('Jennifer'), ...more });
const capacities = (table) => ['Leroy', 'Jennifer'].map((name) => table.mage(name).traits.mana);

describe('the price', () => {
  test.each(
    [
      ['the Cadillac', cadillac, 6, 12],
      ['Puff, which the rulebook prices as a powered item', { ...puff, battery: false }, 1, 2],
      ['the belt', belt, 5, 10],
      ['the ATM card', card, 3, 6],
      ['the ATM card with its reset paid for', { ...card, recharge: 5 }, 6, 12],
      ['a one-use battery of 40', battery, 1, 2],
    ].map(([name, design, own, off]) => ({ name, design, own, off })),
  )('of $name is $own, and $off off-color', ({ name, design, own, off }) => {
    const totals = [false, true].map((offColor) => priceOf(design, { offColor }).total);
    expect(totals, name).toEqual([own, off]);
  });

  test('is shown step by step', () => {
    expect(priceOf(cadillac, { offColor: false }).steps.map((step) => step.total)).toEqual([3, 4.5, 7, 8, 6]);
  });

  test('is at least 1 before it is doubled, and again after the discount', () => {
    const trinket = { ...belt, capacity: 1, mojo: 1, recharge: 0, limits: ['a', 'b', 'c'] };
    expect(priceOf(trinket, { offColor: true }).total).toBe(2);
    expect(priceOf(trinket, { offColor: false, discount: true }).total).toBe(1);
  });
});

describe('crafting', () => {
  test('waits for god, then takes a point of capacity an hour', () => {
    const table = proposed(belt).pass(HOUR);
    expect(capacities(table)).toEqual([20, 25]);
    expect(
      table
        .answer(GOD, 'approve')
        .pass(5 * HOUR - 1)
        .mage('Leroy'),
    ).toMatchObject({ traits: { mana: 16 }, items: [] });
    expect(table.pass(1).mage('Leroy')).toMatchObject({
      traits: { mana: 15 },
      crafted: 5,
      items: [{ mana: 15 }],
      project: null,
    });
  });

  test('spills the beads that no longer fit', () => {
    expect(
      proposed(belt, new Chicago({ god: 'bot' }).holds('Leroy', { blue: 20 }))
        .pass(DAY)
        .beads('Leroy'),
    ).toBe(15);
  });

  test('pauses for free, and abandoning gives nothing back', () => {
    const table = proposed(belt).answer(GOD, 'approve').pass(90).act(ANN, changeWork, { change: 'pause' }).pass(DAY);
    expect(capacities(table.act(ANN, changeWork, { change: 'resume' }).pass(30))).toEqual([18, 25]);
    expect(table.act(ANN, changeWork, { change: 'abandon' }).pass(DAY).mage('Leroy')).toMatchObject({
      traits: { mana: 18 },
      items: [],
    });
  });

  test('leaves at least 1 capacity', () => {
    expect(() => proposed(belt, new Chicago().holds('Leroy', {}).set('Leroy', { mana: 5 }))).toThrow(
      'at least 1 must be left',
    );
  });

  test('god can take 1 off, charge for functions, and change the pace', () => {
    const table = proposed(belt)
      .answer(GOD, 'discount')
      .answer(GOD, 'functions')
      .answer(GOD, 'functions')
      .answer(GOD, String(DAY));
    expect(table.answer(GOD, 'approve').emitted(craftBegan)).toMatchObject([{ price: 6, minutes: 6 * DAY }]);
  });

  test('two crafters split the price as they like once the partner agrees, undoubled if either has the color', () => {
    const table = shared({ share: 4 });
    expect(table.offers('craft')).toEqual(['agree', 'decline']);
    expect(() => table.answer(ANN, 'agree')).toThrow('Jennifer’s player');
    expect(
      capacities(
        table
          .answer(BO, 'agree')
          .answer(GOD, 'approve')
          .pass(6 * HOUR),
      ),
    ).toEqual([18, 21]);
  });

  test('ends, and says so, when a crafter retires', () => {
    const table = shared().answer(BO, 'agree').answer(GOD, 'approve').act(BO, retireCharacter, {});
    expect(table.emitted(workChanged)).toMatchObject([{ change: 'abandon' }]);
    expect(capacities(table.pass(DAY))).toEqual([20, 25]);
  });

  test('a batch is five for one, if the table allows batches and a human god grants it', () => {
    expect(proposed(battery).offers('craft')).not.toContain('batch');
    const batched = () => proposed(battery, new Chicago().setting('batches', 'on')).answer(GOD, 'batch');
    expect(batched().answer(GOD, 'approve').pass(HOUR).mage('Leroy').items).toHaveLength(5);
    const table = batched().act(GOD, handOver, { host: GOD, god: 'bot', seized: false });
    expect(table.answer(GOD, 'allow').pass(HOUR).mage('Leroy').items).toHaveLength(1);
  });
});

describe('where the bot is god', () => {
  const botTable = () => new Chicago({ god: 'bot' });

  test.each([battery, cadillac])('$name needs the host’s leave, being a battery or claiming limits', (design) => {
    const table = proposed(design, botTable());
    expect(table.mage('Leroy').project).toBeNull();
    expect(() => table.answer(ANN, 'allow')).toThrow('belongs to the host');
    expect(table.answer(GOD, 'allow').mage('Leroy').project).toMatchObject({ design });
  });

  test('a partner’s consent does not stand in for the host’s, who can also say no', () => {
    const table = shared({}, botTable()).answer(BO, 'agree');
    expect(table.offers('craft')).toEqual(['allow', 'decline']);
    expect([table.answer(GOD, 'decline').open, table.mage('Leroy').project]).toEqual([[], null]);
  });

  test('the host needs nobody’s leave, and gets no battery during an adventure', () => {
    const hosting = () => botTable().join(GOD, 'Madame Laroux');
    const craft = (table) => table.act(GOD, proposeCraft, { mage: table.id('Madame Laroux'), design: battery });
    expect(craft(hosting()).emitted(craftBegan)).toHaveLength(1);
    const table = hosting();
    table.anyDice(() => table.act(GOD, startAdventure, undefined));
    expect(() => craft(table)).toThrow('during an adventure');
  });
});

test('the beads that a crafter no longer has room for are named', () => {
  const table = proposed(belt).answer(GOD, 'approve').holds('Leroy', { blue: 18 }).pass(DAY);
  expect(table.emitted(capacityPaid)).toMatchObject([{ capacity: 15, lost: { blue: 3, red: 0 } }]);
  expect(table.beads('Leroy')).toBe(15);
});

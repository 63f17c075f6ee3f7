import { describe, expect, test } from 'vitest';
import { backlash } from '../../../../src/games/mana/rules/casting/backlash.ts';
import { setMinimum } from '../../../../src/games/mana/rules/casting/minimums.ts';
import { targetsOf } from '../../../../src/games/mana/rules/casting/picker.ts';
import { savedMonsters, saveMonster } from '../../../../src/games/mana/rules/fights/monsters.ts';
import { callShowdown } from '../../../../src/games/mana/rules/fights/showdown.ts';
import { shoot } from '../../../../src/games/mana/rules/fights/strikes.ts';
import { findPartner } from '../../../../src/games/mana/rules/items/crafting.ts';
import { giveItem, grantItem } from '../../../../src/games/mana/rules/items/items.ts';
import { SAMPLE_ITEMS } from '../../../../src/games/mana/rules/items/samples.ts';
import { awardXp, correct, inflictHurt, punish } from '../../../../src/games/mana/rules/mages/corrections.ts';
import { bagView } from '../../../../src/games/mana/rules/supply/bag.ts';
import { dealFromBag } from '../../../../src/games/mana/rules/supply/deal.ts';
import { nodeViews } from '../../../../src/games/mana/rules/supply/nodes.ts';
import { recharge } from '../../../../src/games/mana/rules/supply/recharge.ts';
import { readableCharacter } from '../../../../src/rules/core/characters.ts';
import { takePregen } from '../../../../src/rules/core/joining.ts';
import { handOver } from '../../../../src/rules/hosting/hosting.ts';
import { ANN, Chicago, GOD } from '../../../support/mana.ts';

/** A table at which god has a mage, a node, a monster and a minimum that nobody has met. */
function withSecrets() {
  const table = new Chicago({ seed: 1 }).act(GOD, takePregen, { name: 'Manuel' }).build('Crypt', 9, { hidden: true });
  return table.act(GOD, saveMonster, { name: 'Ghoul' }).act(GOD, setMinimum, { value: 4, mage: 'Manuel' });
}

describe('what god has hidden', () => {
  test.each([
    ['a showdown', callShowdown, { rival: 'Manuel' }],
    ['a shot', shoot, { target: 'Ghoul' }],
    ['a gift', giveItem, { item: 'Belt', to: 'Manuel' }],
    ['a recharge', recharge, { at: 'Crypt' }],
  ])('is refused to %s in the same words as what is not there', (_, rule, args) => {
    const [hiding, bare] = [withSecrets(), new Chicago()].map((table) =>
      table.grant('Leroy', 'Belt').refusal(ANN, rule, args),
    );
    expect(hiding).toBe(bare);
  });

  test('is in no list that a player can read', () => {
    const view = withSecrets().look(ANN);
    expect(targetsOf(view, view.state.characters[0]).map(({ name }) => name)).toEqual(['Jennifer']);
    expect([nodeViews(view), savedMonsters(view)]).toEqual([[], []]);
  });

  test.each([
    ['recharges', recharge, { mage: 'Manuel', at: 'Crypt', extra: 6 }],
    ['is punished', punish, { mage: 'Manuel', black: 3 }],
    ['is hurt', inflictHurt, { who: 'Manuel', levels: 1 }],
    ['gains XP', awardXp, { mage: 'Manuel', amount: 1 }],
    ['is dealt a bead', dealFromBag, { mage: 'Manuel', count: 1 }],
    ['hands an item to another', giveItem, { mage: 'Manuel', item: 'Belt', to: 'Jeremy' }],
  ])('the table hears nothing, and the bag shows nothing, when a hidden mage %s', (_, rule, args) => {
    const table = withSecrets().act(GOD, takePregen, { name: 'Jeremy' }).holds('Manuel', {}).grant('Manuel', 'Belt');
    expect(table.act(GOD, rule, args).told).toEqual([]);
    expect(bagView(table.state)).toEqual(bagView(new Chicago().state));
  });

  test('a saved monster is nobody to attack, even for god', () => {
    expect(withSecrets().refusal(GOD, shoot, { mage: 'Leroy', target: 'Ghoul' })).toContain('No mage or monster');
  });
});

describe('one of god’s mages who has acted', () => {
  const met = () => withSecrets().casts('Manuel', { mana: 1, minimum: 1 });

  test('is known by name, and the sheet stays god’s', () => {
    const table = met();
    expect(table.told.map(({ type }) => type)).toEqual(['cast']);
    expect(() => readableCharacter(table.look(ANN), 'Manuel')).toThrow('behind the screen');
  });

  test('gives away neither crazy by a backlash nor happy by a funk', () => {
    expect(met().casts('Manuel', { mana: 1, minimum: 3 }).emitted(backlash)[0].cleared).toBeUndefined();
    const table = met().casts('Manuel', { mana: 3, minimum: 1, faces: [1, 2] });
    expect(table.told.map(({ type }) => type)).toEqual(['cast', 'state set']);
  });

  test('cannot be sized up by naming them as a crafting partner', () => {
    const table = met();
    expect(() => findPartner(table.look(ANN), table.character('Leroy'), 'Manuel')).toThrow('cannot share a workbench');
  });

  test.each([
    [correct, { field: 'red', value: 99 }],
    [dealFromBag, { count: 1 }],
    [grantItem, { design: SAMPLE_ITEMS[0] }],
  ])('cannot be probed by the host once the bot is god (%#)', (rule, args) => {
    const table = met().act(GOD, handOver, { host: GOD, god: 'bot', seized: false });
    expect(table.refusal(GOD, rule, { mage: 'Manuel', ...args })).toContain('sheet is god’s');
  });
});

test('players sense a node’s rough strength, and nodes of one strength look alike', () => {
  const [low, high] = [7, 15].map((rating) => new Chicago().build('Library', rating));
  expect(low.told).toEqual(high.told);
  expect(nodeViews(low.look(ANN))).toEqual(nodeViews(high.look(ANN)));
  expect(nodeViews(low.look(GOD))).toMatchObject([{ sense: { strength: 'steady' }, secret: { rating: 7 } }]);
});

test('a monster’s numbers shape neither the tracker nor the defenses on offer', () => {
  const [weak, strong] = [1, 20].map((strength) => {
    const table = new Chicago().act(GOD, saveMonster, {
      name: 'Ghoul',
      attack: 'magical',
      strength,
      toughness: strength,
    });
    table.fight('ghoul', [1, 6]).answer(GOD, 'foes');
    return [table.told, table.tracker, table.offers('strike')];
  });
  expect(weak).toEqual(strong);
});

import { expect, test } from 'vitest';
import { mana } from '../../../../src/games/mana/discord/index.ts';
import { openWorld } from '../../../support/conversation.ts';
import { HARMLESS } from '../../../support/mana.ts';
import { openChicago } from '../../../support/mana-table.ts';

test('a whole evening: creation, a showdown, a fight, a node, crafting and XP', async () => {
  const world = await openWorld();
  const { god, ann, bo } = world.guild();
  await god.slash('table start');
  await ann.slash('mage pregen', { name: 'Leroy' });
  await bo.slash('mage create');
  await bo.choose('Your color', 'Red');
  await bo.choose('Your ban', 'ritual');
  for (const point of ['+1 mojo', '+1 mojo', '+1 crazy']) await bo.press(point);
  await bo.press('Name them');
  await bo.fill({ Name: 'Wren', ritual: 'whistles', Quest: 'outrun the rain', Quirk: 'never sits' });
  expect((await god.slash('session start')).text).toMatch(/Leroy is dealt[\s\S]*Wren is dealt/);

  await bo.slash('showdown', { rival: 'Leroy', over: 'the last taxi' });
  await bo.press('Choose a bid: Wren');
  expect((await bo.press('Bid 3')).posts[0].text).not.toContain('3');
  expect((await ann.press('All in: Leroy')).text).toMatch(/Leroy wins the showdown[\s\S]*Wren puts up.*2 black/);

  world.dice(6, 5, 1, 1);
  await god.slash('fight start', { foes: 'vampire' });
  await ann.press('Attack');
  world.dice(1);
  expect((await ann.press('Spend 2')).all).toContain('Vampire · really hurt');
  await bo.press('Attack');
  world.dice(5);
  expect((await bo.press('No magic')).all).toContain('The mages win');

  await god.slash('node create', { name: 'Night market', mana: 30 });
  expect((await ann.slash('recharge', { at: 'market', stay: true })).text).toContain('recharges at Night market');

  await bo.slash('item craft', { name: 'Skates' });
  await bo.choose('mojo', '4 mojo');
  expect((await bo.choose('mana', '20 mana')).text).toContain('Price: 4 capacity');
  await bo.press('Craft it');
  expect((await god.press('Take 1 off')).text).toContain('Price: 3 capacity');
  await god.press('Approve');
  expect((await god.slash('time pass', { hours: 4 })).text).toMatch(
    /Wren finishes Skates[\s\S]*Leroy gains.*and is full/,
  );

  await god.slash('god xp');
  await bo.press('Spend XP');
  await bo.fill({ 'What to buy': 'restore', insight: 'What is made is not lost' });
  expect((await god.press('Approve')).text).toContain('which makes 20');
  await god.slash('session end');
  expect((await bo.slash('sheet')).text).toMatch(/Mana\s20[\s\S]*Carries: Skates/);
});

test('every kind of event and prompt has a card, and Discord takes each', async () => {
  const drawn = new Set();
  const watched = mana.features.map((feature) => {
    if (!('draw' in feature)) return feature;
    const draw = (...args) => {
      drawn.add('type' in feature ? `event ${feature.type}` : `prompt ${feature.kind}`);
      return feature.draw(...args);
    };
    return { ...feature, draw };
  });
  const table = await openChicago({ games: [{ ...mana, features: watched }] });
  for (const stop of [casts, supply, attempts, duels, fights, things]) await stop(table);

  const modules = Object.values(
    import.meta.glob(['../../../../src/games/mana/rules/**/*.ts', '!**/jobs/**'], { eager: true }),
  );
  const kinds = modules.flatMap(Object.values).flatMap((kind) => {
    if (kind.schema && 'ask' in kind) return `prompt ${kind.kind}`;
    return kind.schema && 'notes' in kind ? `event ${kind.type}` : [];
  });
  expect(kinds.length).toBeGreaterThan(70);
  expect(kinds.filter((kind) => !drawn.has(kind))).toEqual([]);
});

async function set(god, mage, fields) {
  for (const [field, value] of Object.entries(fields)) await god.slash('god set', { mage, field, value });
}

async function casts({ world, god, ann, bo }) {
  await god.slash('god difficulty', { value: 2, challenge: 'the gate' });
  await bo.slash('cast', { challenge: 'the gate' });
  await bo.press('Peek first');
  await god.slash('god screen');
  await god.press('Clear the gate');
  await ann.slash('cast', { color: 'blue', mana: 1 });
  await ann.press('Withdraw');
  await ann.slash('cast', { color: 'blue', mana: 1 });
  await god.press('6');
  world.dice(1);
  await god.press('God: change');
  await god.press('Draw another');
  await god.press('God: change');
  await god.press('Write my own');
  await god.fill({ Name: 'Hiccups' });
  await god.slash('god difficulty', { value: 1 });
  await ann.slash('cast');
  await ann.press('Peek first');
  world.dice(1, 1);
  await ann.press('Spend 3');
  await god.slash('time pass', { hours: 3 });
  await set(god, 'Leroy', { white: 5 });
  await ann.slash('cleanse');
  await god.slash('god punish', { mage: 'Jennifer', reason: 'passed up a prank' });
  await god.slash('god decree', { text: 'It rains.' });
  await bo.slash('mage edit');
  await bo.press('Name and story');
  await bo.fill({ Quirk: 'hums' });
  await god.slash('god condition', { mage: 'Leroy', condition: 'stunt used', clear: true });
}

async function supply({ god, ann, bo }) {
  await god.slash('bag fill');
  await ann.slash('bag draw');
  await god.slash('bag draw', { mage: 'Leroy' });
  await ann.slash('recharge', { stay: true });
  await ann.press('Trade');
  await god.slash('node create', { name: 'Crypt', mana: 30 });
  await bo.slash('recharge', { at: 'Crypt', extra: 1 });
  await god.slash('god monster', { name: 'Old Tom', like: 'lich', lair: 'Crypt' });
  await god.slash('time pass', { hours: 24 });
  await god.press('Delete it');
  await god.slash('node edit', { node: 'Crypt', anti: true, mana: 1 });
  await ann.slash('recharge', { at: 'Crypt' });
  await god.slash('time pass', { hours: 1 });
  await god.slash('node remove', { node: 'Crypt' });
  await god.slash('session start');
}

async function attempts({ world, god, ann }) {
  await ann.press('Attempt');
  await ann.fill({ 'What do you try': 'charm the guard', occupation: 'yes' });
  await ann.press('Withdraw');
  await ann.slash('attempt', { action: 'climb' });
  world.dice(2);
  await god.press('Important');
  await set(god, 'Leroy', { black: 0, red: 0, purple: 1 });
  await ann.slash('attempt', { action: 'climb again', peek: true });
  await god.press('Routine');
  await ann.press('Read the vision');
  await ann.press('Withdraw');
}

async function duels({ god, ann, bo }) {
  await ann.slash('showdown', { rival: 'Jennifer' });
  await ann.press('All in: Leroy');
  await set(god, 'Leroy', { blue: 1, red: 4, green: 0 });
  await bo.press('Jennifer backs down');
  await ann.slash('showdown', { rival: 'Jennifer' });
  await ann.press('All in: Leroy');
  await bo.press('All in: Jennifer');
}

async function fights({ world, god, ann, bo }) {
  await set(god, 'Leroy', { hurt: 2, blue: 1 });
  world.dice(6, 1, 1);
  await god.slash('fight start', { foes: 'boss shadow, thug', mages: 'Leroy' });
  await god.slash('fight shade', { shade: 'deep' });
  await god.slash('fight remove', { who: 'Thug' });
  await ann.press('Stunt');
  await ann.press('Extra action');
  world.dice(6);
  await ann.slash('attack', { mundane: true });
  await ann.press('Pass');
  await god.press('Foes act');
  await ann.press('Block with 1 blue');
  await god.slash('time pass', { hours: 72 });
  world.dice(1, 6);
  await god.slash('fight start', { foes: 'thug', mages: 'Jennifer' });
  await bo.press('More…');
  await bo.choose('standing defense', 'block');
  await god.slash('fight effect', { who: 'Jennifer', does: 'ward', length: 2 });
  await god.press('Foes act');
  await god.slash('fight effect', { who: 'Jennifer', does: 'ward', length: 0 });
  await bo.press('Pass');
  await god.press('Foes act');
  await set(god, 'Jennifer', { red: 1 });
  await bo.slash('cast', { effect: 'a wall of smoke', color: 'red', mana: 1 });
  await god.press('What it does');
  await god.fill({ 'What it does': 'Loses a turn', 'To whom': ['Thug'] });
  await bo.press('Withdraw');
  await god.slash('fight end');
  await set(god, 'Leroy', { hurt: 2, green: 1, red: 0 });
  await god.slash('god condition', { mage: 'Leroy', condition: 'stunt used', clear: true });
  await ann.slash('mage edit');
  await ann.choose('standing defense', 'take');
  world.dice(1, 6, 2);
  await god.slash('fight start', { foes: 'thug', mages: 'Leroy' });
  await god.press('Foes act');
  await ann.press('Leroy lets it stand');
}

async function things({ world, god, ann, bo }) {
  await god.slash('item grant', { mage: 'Jennifer', name: 'Cell', color: 'red', kind: 'blowout battery' });
  await god.slash('god difficulty', { value: 6 });
  await bo.slash('cast');
  await bo.choose('Add', 'Blow out Cell');
  world.dice(3, HARMLESS);
  await bo.press('Spend 1');
  await bo.slash('item list');
  await bo.choose('Use, fill', 'Cell');
  await bo.press('Draw 1');
  await bo.slash('item give', { item: 'Cell', to: 'Leroy' });
  await set(god, 'Leroy', { hurt: 0 });
  await ann.slash('item drop', { item: 'Cell' });
  for (const answer of ['Drop it', 'Approve']) {
    await ann.slash('item craft', { name: 'Gloves' });
    await ann.press('Craft it');
    await god.press(answer);
  }
  await god.slash('time pass', { hours: 1 });
  await ann.press('Pause');
  await god.slash('god xp');
  for (const answer of ['Not yet', 'Approve']) {
    await ann.slash('advance', { raise: 'crazy', insight: 'It only hurts at first' });
    await god.press(answer);
  }
}

test('a suggested item is the one that is used, whoever carries it and whatever shares its name', async () => {
  const { god, ann } = await openChicago();
  for (const color of ['blue', 'red']) await god.slash('item grant', { mage: 'Leroy', name: 'Wand', color });
  expect((await ann.slash('item drop', { item: 'wand' })).text).toContain('More than one item is called');
  const [, red] = await god.suggest('item use', 'item', 'wand');
  expect(red.name).toContain('Leroy, 10 red left');
  expect((await god.slash('item use', { item: red.value, mage: 'Jennifer' })).text).toContain('Leroy carries that');
  expect((await god.slash('item use', { item: red.value })).all).toMatch(/Leroy uses Wand.*1 red/s);
});

test('an offer of fortune’s favor under the tracker says which roll it is for', async () => {
  const { world, god, ann } = await openChicago();
  world.dice(1, 6);
  await god.slash('fight start', { foes: 'thug', mages: 'Leroy' });
  await god.press('Foes act');
  world.dice(2, 1);
  expect((await ann.press('Take it')).all).toContain('their stunt on Leroy’s failed dodge until');
});

test('an undo that quotes only the start of an action says that the rest went too', async () => {
  const { god, cy } = await openChicago();
  await cy.slash('mage pregen', { name: 'Manuel' });
  await god.slash('god xp', { amount: 2 });
  expect((await god.press('Undo', await god.slash('undo'))).all).toContain('with the rest of that action');
});

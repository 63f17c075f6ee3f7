import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { zarkany } from '../../../../src/games/zarkany/discord/index.ts';
import { file, openWorld } from '../../../support/conversation.ts';

async function openCity(referee: 'me' | 'bot') {
  const world = await openWorld({ games: [zarkany] });
  const guild = world.guild();
  world.dice(1);
  await guild.god.slash('table start', { god: referee });
  await guild.ann.slash('mage pregen', { name: 'Odile' });
  return { world, ...guild };
}

test('a whole scene is played from buttons, with the bot as referee', async () => {
  const { world, god: host, ann, bo } = await openCity('bot');
  await bo.press('Create my own');
  await bo.choose('Choose a training', 'Fire magician');
  await bo.press('Name them');
  await bo.fill({ Name: 'Wren 🐺', Calling: 'eel seller' });
  expect((await bo.press('Join the table')).all).toContain('Wren 🐺 joins the table');

  await bo.press('Places');
  world.dice(6, 2);
  const search = await bo.press('Search');
  expect(search.private && search.text).toContain('Wren 🐺 learns of Crooked Cistern');

  const early = await ann.press('Siphon');
  expect(early.text).toContain('A siphon begins at dawn');
  expect(early.buttons).not.toContain('Roll 1 die');
  expect((await ann.press('Wait until dusk')).all).toContain('It is day 1, 19:00');

  await ann.press('Siphon');
  expect((await ann.choose('How many dice', '4')).text).toContain('Chance of death: 7.89% (323 in 4,096)');
  world.dice(8, 7, 7, 3);
  const rolled = await ann.press('Roll 4 dice');
  expect(rolled.all).toContain('Weeping Cistern on Tallow Row has 4 points left');
  expect((await bo.press('🔵 2 blue')).text).toContain('belongs to Odile’s player');
  await world.restart();
  expect((await ann.press('1 blue and 🔴 1 red')).all).toContain('Now holding 🔵 2 blue and 🔴 1 red');

  await bo.press('Siphon');
  await bo.press('+1 die');
  world.dice(1, 1);
  expect((await bo.press('Roll 2 dice')).all).toContain('Wren 🐺 is dead');
  expect((await ann.press('Cast')).text).toContain('meditating until 20:00');
  await ann.press('Let 1 hour pass');
  await ann.press('Places');
  await ann.press('Go somewhere');
  await ann.press('Somewhere else');
  await ann.fill({ Where: 'the fish market' });
  await ann.press('Cast');
  await ann.press('Describe it first');
  await ann.fill({ Spell: 'Portal', 'What you do': 'I kick the privy door open' });
  const portal = await ann.choose('Choose where it leads', 'Weeping Cistern');
  expect(portal.all).toMatch(/Odile casts Portal\nI kick the privy door open\nIt leads to Weeping Cistern/);
  expect((await ann.press('Let 7 minutes pass')).text).toContain('Odile’s Portal ends');

  const week = await host.slash('time pass', { days: 7 });
  expect(week.text).toMatch(/Odile loses 🔵 2 blue.*minor places have opened/s);
});

test('an unknown place appears in no list, suggestion, sheet, file or refusal', async () => {
  const { world, god, ann, bo, cy } = await openCity('me');
  await bo.slash('mage pregen', { name: 'Brannock' });
  await cy.slash('mage pregen', { name: 'Pell' });
  const probe = async () => {
    const answers = [];
    for (const command of ['siphon', 'places', 'visit', 'share']) {
      answers.push((await bo.slash(`zarkany ${command}`, { place: 'Oubli' })).text);
      answers.push(await bo.suggest(`zarkany ${command}`, 'place'));
    }
    for (const command of ['places', 'visit']) answers.push((await bo.slash(`zarkany ${command}`)).text);
    return [...answers, await bo.suggest('zarkany cast', 'to'), await bo.suggest('referee place', 'name')];
  };
  const before = await probe();

  expect((await god.slash('referee place', { name: 'Oubliette', size: 'major' })).private).toBe(true);
  const { id } = JSON.parse(
    world.store.lists.nodes.load(world.store.tables.allIn(god.client.channel.guild.id)[0].id)[1].data,
  );
  await god.slash('referee reveal', { place: 'Oubliette', to: 'Odile' });
  expect((await bo.press('Listen')).text).toBe('There is nothing here for your eyes.');
  expect((await ann.press('Listen')).text).toContain('Odile learns of Oubliette');
  await god.slash('time until', { time: 'dusk' });
  expect((await ann.slash('zarkany visit', { place: 'Oubliette' })).private).toBe(true);
  await ann.slash('zarkany siphon', { dice: 2 });
  world.dice(1, 8);
  expect((await ann.press('Roll 2 dice')).text).toContain('Oubliette has 75 points left');
  await god.slash('time pass', { hours: 1 });
  expect((await ann.slash('zarkany cast', { spell: 'Portal', to: 'Oubliette' })).private).toBe(true);
  expect((await ann.slash('sheet')).text).toContain('Oubliette');
  await ann.press('Show the table');
  await ann.slash('zarkany share', { place: 'Oubliette', to: 'Pell' });
  expect((await ann.slash('mage export')).files[0].text).not.toContain('Oubliette');

  await god.slash('table panel');
  expect(await probe()).toEqual(before);
  for (const command of ['sheet', 'mage list', 'pending', 'zarkany siphon', 'history', 'odds', 'stats', 'undo'])
    await bo.slash(command);
  await bo.slash('sheet', { mage: 'Odile' });
  const received = JSON.stringify(bo.messages.map(({ text, raw }) => [text, raw.components]));
  expect(received).toContain('Odile casts Portal');
  expect(received).not.toContain('Oubliette');
  expect(received).not.toContain(id);

  await cy.slash('zarkany places', { place: 'Oubliette' });
  await cy.press('Share');
  await cy.press('Tell the whole table');
  expect((await bo.slash('zarkany places')).text).toContain('Oubliette');
});

test('a search’s answer does not ping someone who has turned pings off', async () => {
  const { god, ann } = await openCity('me');
  await ann.slash('pings', { on: false });
  await ann.slash('zarkany search');
  expect((await god.press('A major place')).posts[0].pings).toEqual([]);
});

test('a human referee rules on a search, and runs sheets and places from buttons', async () => {
  const { god, ann } = await openCity('me');
  expect((await ann.slash('zarkany search')).message.pings).toEqual(['God']);
  expect((await god.press('A major place')).posts[0].pings).toEqual(['Ann']);
  expect((await ann.press('What did I find?')).text).toContain('77 points');

  await god.slash('sheet', { mage: 'Odile' });
  expect((await god.choose('Teach a folio', 'Grave')).all).toContain('Animate Corpse');
  await god.slash('sheet', { mage: 'Odile' });
  expect((await god.press('Raise to level 2')).all).toContain('magician of level 2');

  await god.slash('zarkany places', { place: 'Weeping Cistern on Tallow' });
  await god.press('Change');
  expect((await god.fill({ Points: 0 })).all).toContain('closes');
  await god.slash('zarkany places');
  await god.press('New place');
  expect((await god.fill({ Name: 'Crater', Omen: 'A star falls.' })).posts[0].text).toContain('A star falls.');
});

test('a year passes in one short card, and the referee can page through what opened', async () => {
  const { god } = await openCity('me');
  const year = await god.slash('time pass', { days: 365 });
  expect(year.messages.map((message) => message.private)).toEqual([false, true]);
  expect(year.message.text.length).toBeLessThan(800);
  await god.slash('zarkany places');
  expect((await god.press('Page 2')).text).toContain('not found yet');
});

test('a typed sheet joins, and the largest siphon fits on its card', async () => {
  const { world, god, bo } = await openCity('me');
  await bo.slash('mage import', {
    file: file('zoe.yaml', `name: "${'*Zoë* '.repeat(10)}"\nlevel: 1\nfolia: [mirror]`),
  });
  await god.slash('referee set', { mage: 'Zoë', field: 'level', value: 20 });
  await god.slash('referee place', { name: 'Crater', points: 777, known: true });
  await god.slash('time until', { time: 'dusk' });
  await bo.slash('zarkany siphon', { dice: 100 });
  world.dice(...Array(100).fill(7));
  expect((await bo.press('Roll 100 dice')).all).toContain('🟣7 ×100 · 0 misses');
  expect((await bo.choose('Split the 7s', 'red 20')).text).toContain('Now holding 🔵 80 blue and 🔴 20 red');
});

test('two who know the same secret place do not learn it of each other, even as host', async () => {
  const { god, ann, bo } = await openCity('me');
  await bo.slash('mage pregen', { name: 'Pell' });
  await god.slash('referee place', { name: 'Oubliette' });
  for (const to of ['Odile', 'Pell']) await god.slash('referee reveal', { place: 'Oubliette', to });
  await god.slash('table handover', { to: bo, god: 'bot' });
  const probe = async () => [
    (await bo.slash('sheet', { mage: 'Odile' })).text,
    (await bo.slash('table export')).files[0].text,
    (await bo.slash('referee accident', { mage: 'Odile' })).text,
  ];
  const before = await probe();
  await ann.slash('zarkany visit', { place: 'Oubliette' });
  expect(await probe()).toEqual(before);

  await bo.slash('zarkany share', { place: 'Oubliette' });
  expect((await bo.slash('sheet', { mage: 'Odile' })).text).toContain('At Oubliette');
});

test('where the bot is referee, a wait that would cost others their siphon passes once they wait too', async () => {
  const { world, ann, bo, cy } = await openCity('bot');
  await bo.slash('mage pregen', { name: 'Brannock' });
  await cy.slash('mage pregen', { name: 'Pell' });
  await ann.press('Siphon');
  await ann.press('Wait until dusk');
  await ann.press('Siphon');
  world.dice(8);
  expect((await ann.press('Roll 1 die')).posts[0].buttons).toEqual(['Siphon too', 'Finish the hour']);

  const asked = await ann.press('Finish the hour');
  expect(asked.text).toContain('Brannock would lose a chance to siphon.\nPell would lose a chance to siphon.');
  expect(asked.message.pings).toEqual(['God', 'Bo', 'Cy']);
  expect((await cy.slash('pending')).buttons).toContain('Wait too');
  expect((await ann.press('Wait too')).text).toContain('asked already');
  expect((await bo.press('Wait too')).text).not.toContain('Brannock would lose');
  expect((await cy.press('Wait too')).text).toContain('It is day 1, 20:00');
  expect((await ann.slash('pending')).text).toContain('Nothing is waiting');
  expect((await bo.press('Finish the hour')).text).toContain('That wait is over: it is day 1, 20:00');
});

test('a human referee keeps the clock, until they step out', async () => {
  const { god, ann } = await openCity('me');
  await ann.press('Siphon');
  expect((await ann.press('Wait until dusk')).posts[0].buttons).toEqual(['Let 7 hours pass', 'Not now']);
  await god.slash('god away');
  await ann.press('Siphon');
  expect((await ann.press('Wait until dusk')).all).toContain('It is day 1, 19:00');
});

test('the dead come back into play only by the referee’s correction', async () => {
  const { god, ann, bo } = await openCity('me');
  await god.slash('referee set', { mage: 'Odile', field: 'dead', value: 1 });
  expect((await ann.slash('mage switch', { mage: 'Odile' })).text).toContain('Odile is dead');
  expect((await ann.slash('mage give', { mage: 'Odile', player: bo })).text).toContain('Odile is dead');
  await god.slash('referee set', { mage: 'Odile', field: 'dead', value: 0 });
  expect((await ann.slash('sheet')).buttons).toContain('Siphon');
});

test('an erased character who stays as a blank keeps no portrait, whoever uploaded it', async () => {
  const { god, ann } = await openCity('me');
  await god.slash('mage portrait', { mage: 'Odile', file: file('ann.png', createCanvas(9, 9).toBuffer('image/png')) });
  await god.slash('referee place', { name: 'Oubliette' });
  await god.slash('referee reveal', { place: 'Oubliette', to: 'Odile' });
  await ann.slash('privacy');
  await ann.press('Erase me');
  await ann.press('for good');
  const [card] = (await god.slash('sheet', { mage: 'erased', picture: true })).files;
  expect(card.description).not.toContain('portrait');
});

test('a custom spell that shares a name is told apart by its folio', async () => {
  const { god, ann } = await openCity('me');
  await god.slash('referee set', { mage: 'Odile', field: 'red', value: 2 });
  await god.slash('referee folio', { mage: 'Odile', name: 'Oil', domain: 'grease', spell: 'fireball' });
  await god.slash('referee folio', { mage: 'Odile', name: 'Fire' });
  const suggested = await ann.suggest('zarkany cast', 'spell', 'fireb');
  const cast = [];
  for (const { value } of suggested) cast.push((await ann.slash('zarkany cast', { spell: value })).text.split('\n')[0]);
  expect(cast).toEqual(['🔴 Odile casts Fireball', '🔴 Odile casts fireball (Oil)']);
});

test('undo does not tell a sharer whether the hearer knew already', async () => {
  const previews = [];
  for (const knowers of [['Odile'], ['Odile', 'Pell'], ['Pell', 'Odile']]) {
    const { god, ann, bo } = await openCity('me');
    await bo.slash('mage pregen', { name: 'Pell' });
    await god.slash('referee place', { name: 'The Well' });
    for (const to of knowers) await god.slash('referee reveal', { place: 'Well', to });
    await ann.slash('zarkany share', { place: 'Well', to: 'Pell' });
    previews.push((await ann.slash('undo')).text);
  }
  expect(new Set(previews).size).toBe(1);
});

test('a good search in an ordinary city says why it finds nothing', async () => {
  const { world, god: host, ann } = await openCity('bot');
  await host.slash('table settings');
  await host.choose('Change a setting', /City/);
  await host.press('ordinary');
  world.dice(7);
  expect((await ann.slash('zarkany search')).text).toContain('finds nothing.\nThere is no minor place left to find.');
});

test('an accident’s death is the host’s to confirm', async () => {
  const { world, god: host, ann } = await openCity('bot');
  world.dice(1);
  await host.slash('referee set', { mage: 'Odile', field: 'level', value: 0 });
  expect((await host.slash('referee accident', { mage: 'Odile', place: 'Weeping' })).all).toContain(
    'Violet flame takes hold of Odile',
  );
  expect((await ann.press('Spare them')).text).toContain('belongs to the host');
  expect((await host.press('Confirm the death')).text).toContain('Odile is dead');
});

test('a playing host is told what finishing the hour costs the others', async () => {
  const { world, god: host } = await openCity('bot');
  await host.slash('mage pregen', { name: 'Brannock' });
  await host.press('Siphon');
  await host.press('Wait until dusk');
  await host.press('Siphon');
  world.dice(8);
  await host.press('Roll 1 die');
  expect((await host.press('Finish the hour')).text).toContain('Odile would lose a chance to siphon');
  expect((await host.press('Let 1 hour pass')).text).toContain('It is day 1, 20:00');
});

test('someone who finishes another’s hour is told that it costs their own siphon', async () => {
  const { world, god: host, ann, bo } = await openCity('bot');
  await bo.slash('mage pregen', { name: 'Brannock' });
  await host.slash('time until', { time: 'dusk' });
  await ann.press('Siphon');
  world.dice(8);
  await ann.press('Roll 1 die');
  expect((await bo.press('Finish the hour')).text).toContain('Brannock would lose a chance to siphon');
  expect((await bo.press('Wait anyway')).all).toContain('It is day 1, 20:00');
});

test('a search that would cost the day’s siphon asks first', async () => {
  const { world, god: host, ann } = await openCity('bot');
  await host.slash('time until', { time: '13:00' });
  expect((await ann.slash('zarkany search')).text).toContain('lose the chance to siphon on day 1, 19:00');
  world.dice(1);
  expect((await ann.press('Search anyway')).all).toContain('finds nothing');
});

test('nobody is offered a place that has run dry', async () => {
  const { world, god, ann, bo } = await openCity('me');
  await bo.slash('mage pregen', { name: 'Brannock' });
  await god.slash('time until', { time: 'dusk' });
  await bo.press('Siphon');
  await ann.slash('zarkany siphon', { dice: 7 });
  world.dice(8, 8, 8, 8, 8, 8, 8);
  expect((await ann.press('Roll 7 dice')).posts[0].buttons).toEqual(['Finish the hour']);
  const late = await bo.press('Roll 1 die');
  expect([late.text.includes('has run dry'), late.buttons]).toEqual([true, ['Search']]);
  expect((await bo.slash('sheet')).buttons).not.toContain('Siphon');
});

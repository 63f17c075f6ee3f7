import { expect, test } from 'vitest';
import { GAMES } from '../../../src/discord/games.ts';
import { file, openWorld } from '../../support/conversation.ts';

const fileOf = async (person) => (await person.slash('table export')).files[0].text;
const bring = (person, text, options = {}) => person.slash('table import', { file: file('t.json', text), ...options });

async function campaign(options = {}) {
  const world = await openWorld();
  const home = world.guild();
  await home.god.slash('table start', { name: 'Chicago', ...options });
  return { world, home, away: world.guild() };
}

test('the file goes privately to whoever directs, names nobody, and the home channel is told', async () => {
  const { home } = await campaign();
  await home.ann.slash('mage pregen', { name: 'Leroy' });
  const admin = home.person('Admin', { manageGuild: true });
  for (const person of [home.ann, admin]) expect((await person.slash('table export')).text).toContain('Only god');
  const reply = await home.god.in(home.addChannel()).slash('table export', { table: 'chicago' });
  expect(reply).toMatchObject({ private: true, files: [{ name: 'chicago.json' }] });
  expect(reply.posts).toMatchObject([
    { channel: home.channel, text: '@God has exported this table as a file.', files: [] },
  ]);
  for (const id of [home.ann.id, home.god.id, home.id, home.channel.id]) expect(reply.files[0].text).not.toContain(id);
});

test('an import opens a table whose characters wait to be claimed', async () => {
  const { world, home, away } = await campaign();
  await home.ann.slash('mage pregen', { name: 'Leroy' });
  await home.god.slash('mage pregen', { name: 'Manuel' });
  await home.god.slash('table close');
  const reply = await bring(away.god, await fileOf(home.god));
  // Anyone could open the file from a public reply.
  expect(reply.private).toBe(true);
  expect(reply.posts[0].selects).toEqual([{ placeholder: 'Claim your mage', options: ['Leroy'] }]);
  expect(away.bo.sees()).not.toContain('Manuel');
  await world.restart();
  expect((await away.bo.choose('Claim', 'Leroy')).text).toContain('Leroy is now played by @Bo');
  expect((await away.cy.choose('Claim', 'Leroy')).text).toContain('not yours');
  expect((await away.bo.slash('mage export')).files[0].text).toBe((await home.ann.slash('mage export')).files[0].text);
});

test('a copy in the same server has its own name and ids, and leaves the original alone', async () => {
  const { home } = await campaign();
  await home.ann.slash('mage pregen', { name: 'Leroy' });
  const text = await fileOf(home.god);
  expect((await bring(home.god, text)).text).toContain('already played in this channel');
  const there = home.bo.in(home.addThread());
  expect((await bring(there, text, { god: 'bot' })).posts[0].text).toMatch(/Chicago 2\n@Bo.*with the bot as god/);
  const [[original], [copy]] = [await home.ann.suggest('sheet', 'mage'), await there.suggest('sheet', 'mage')];
  expect(copy.value).not.toBe(original.value);
  await there.slash('mage retire', { mage: 'Leroy' });
  expect(await fileOf(home.god)).toBe(text);
});

test('every one of sixty characters can be claimed', async () => {
  const { home, away } = await campaign();
  await home.ann.slash('mage pregen', { name: 'Leroy' });
  const data = JSON.parse(await fileOf(home.god));
  data.characters = Array.from({ length: 60 }, (_, n) => ({ ...data.characters[0], id: n, name: `Mage ${n}` }));
  await bring(away.god, data);
  await away.ann.press('Everyone unclaimed');
  await away.ann.press('Page 2');
  await away.ann.press('Page 3');
  expect((await away.ann.choose('Claim', 'Mage 59')).all).toContain('Mage 59 is now played by @Ann');
});

test('a refused file leaves no table behind', async () => {
  const { home, away } = await campaign();
  await home.ann.slash('mage pregen', { name: 'Leroy' });
  const text = await fileOf(home.god);
  expect((await bring(away.god, text.slice(0, -20))).text).toContain('cannot read that as JSON');
  expect((await bring(away.god, text.replace('"at":null', '"at":"1."'))).text).toContain('not a node');
  expect((await bring(away.god, Buffer.alloc(10 * 1024 ** 2 + 1))).text).toContain('10 MB');
  expect((await away.god.slash('table show')).text).toContain('no table in this channel');
});

test.each(GAMES.flatMap(({ game }) => ['me', 'bot'].map((god) => [game.name, god, game])))(
  'a table of %s with god:%s comes back equal, and play goes on',
  async (_, god, game) => {
    const { home, away } = await campaign({ game: game.id, god });
    const party = game.pregens.filter(({ godOnly }) => !godOnly);
    for (const { name } of party) await home.ann.slash('mage pregen', { name });
    await home.god.slash('session start');
    await home.god.slash('time pass', { days: 3 });
    const text = await fileOf(home.god);
    await bring(away.god, text);
    expect(await fileOf(away.god)).toBe(text);
    await away.ann.choose('Claim', party[0].name);
    expect((await away.ann.slash('sheet')).text).toContain(party[0].name);
    expect((await away.god.slash('time pass', { days: 1 })).all).toContain('day 5');
    expect((await away.god.slash('session end')).all).toContain('Session 1');
  },
);

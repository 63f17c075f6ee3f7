import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { file, openWorld } from '../support/conversation.ts';
import { HOUR, manaTable } from '../support/tables.ts';

test('when four mages break at once, each keeps their buttons, and the Storyteller’s menus are a press away', async () => {
  const world = await openWorld({ tickMs: 0, spacingMs: 0 });
  const { god, ann, bo, cy, person } = world.guild();
  const players = [ann, bo, cy, person('Di')];
  await god.slash('table start', { game: 'awakened' });
  await god.slash('table settings');
  await god.press('play by post');
  for (const player of players) {
    await player.slash('mage pregen', { name: 'Odile', as: `Mage ${player.name}` });
    await god.slash('storyteller set', { mage: `Mage ${player.name}`, field: 'Logos charges', value: 1 });
  }
  await god.slash('storyteller trigger', { sphere: 'logos', threshold: 12 });
  world.now += 25 * HOUR;
  await world.bot.tick();
  await world.idle();
  const card = god.messages.findLast((message) => !message.private);
  expect(card.buttons).toEqual(expect.arrayContaining(players.map(({ name }) => `Let Mage ${name} break`)));
  expect((await god.press('More choices', card)).text).toContain('change the threshold');
});

test('every one of sixty places can be visited from the picker', async () => {
  const world = await openWorld();
  const { god, ann } = world.guild();
  await god.slash('table start', { game: 'zarkany' });
  await ann.slash('mage pregen', { name: 'Brannock' });
  for (let place = 1; place <= 59; place++) await god.slash('referee place', { name: `Well ${place}`, known: true });
  const pages = [await ann.slash('zarkany visit'), await ann.press('Page 2 of 3'), await ann.press('Page 3 of 3')];
  const offered = pages.flatMap(({ selects }) => selects[0].options);
  expect(new Set(offered).size).toBe(60);
  expect((await ann.choose('A place of power', offered[59])).all).toContain(`goes to ${offered[59]}`);
});

test('every one of sixty places can be chosen for a siphon, and the chosen one heads each page', async () => {
  const world = await openWorld();
  const { god, ann } = world.guild();
  await god.slash('table start', { game: 'zarkany' });
  await ann.slash('mage pregen', { name: 'Brannock' });
  for (let place = 1; place <= 59; place++) await god.slash('referee place', { name: `Well ${place}`, known: true });
  const pages = [await ann.slash('zarkany siphon'), await ann.press('Page 2 of 3'), await ann.press('Page 3 of 3')];
  const offered = pages.map(({ selects }) => selects[0].options);
  expect(new Set(offered.flat()).size).toBe(60);
  expect(new Set(offered.map(([first]) => first)).size).toBe(1);
  expect((await ann.choose('Where', offered[2].at(-1))).text).toContain(offered[2].at(-1));
});

/** A table at which thirty people each play a copy of one ready-made mage. */
async function crowd(game: string) {
  const { god, person } = (await openWorld()).guild();
  await god.slash('table start', { game });
  const [{ value: name }] = await god.suggest('mage pregen', 'name');
  const players = Array.from({ length: 30 }, (_, nth) => person(`Mage ${nth + 10}`));
  for (const player of players) await player.slash('mage pregen', { name, as: player.name });
  return { god, players };
}

test('the Custodian can open the sheet of any of thirty mages', async () => {
  const { god } = await crowd('mageworld');
  await god.slash('session start');
  const pages = [await god.press('More…'), await god.press('Page 2 of 2')];
  expect(new Set(pages.flatMap(({ selects }) => selects[0].options)).size).toBe(30);
  expect((await god.choose('Open a mage’s sheet', 'Mage 39')).text).toContain('Mage 39');
});

test('one attack can be aimed at mages from two pages of targets', async () => {
  const [attacker] = (await crowd('mana')).players;
  await attacker.slash('attack');
  await attacker.choose('Whom?', 'Mage 11');
  await attacker.press('Page 2 of 2');
  expect((await attacker.choose('Whom?', ['Mage 11', 'Mage 39'])).text).toContain('attacks Mage 11, Mage 39');
  expect((await attacker.slash('attack', { mundane: true })).text).toContain('Anyone else can be named');
});

test('an export and an import are acknowledged before their work, which can outlast Discord’s patience', async () => {
  const { god, addChannel } = await manaTable();
  const exported = await god.slash('table export');
  const imported = await god
    .in(addChannel())
    .slash('table import', { file: file('table.json', exported.files[0].data) });
  expect(imported.text).toContain('The table is open');
  for (const reply of [exported, imported])
    expect([reply.exchange.response, reply.private]).toEqual([
      InteractionResponseType.DeferredChannelMessageWithSource,
      true,
    ]);
});

import { expect, test } from 'vitest';
import { mageWorld } from '../../../../src/games/mageworld/discord/index.ts';
import { file, openWorld } from '../../../support/conversation.ts';

async function inLobby(options = {}) {
  const world = await openWorld({ games: [mageWorld], tickMs: 0, spacingMs: 0 });
  const { ann } = world.guild();
  await ann.slash('table start', { game: 'mageworld', god: 'bot' });
  await ann.slash('adventure start', options);
  await ann.choose('Choose a ready-made mage', 'Tallow');
  return { world, ann, newest: () => ann.messages.at(-1) };
}

test('a story is played to its end from its own buttons, through a restart', async () => {
  const { world, ann, newest } = await inLobby({ story: 'Lost Property' });
  await ann.press('Set out');
  expect(newest().text).toContain('a sly spell, fair (Soul −1)');
  await ann.press('Convince the sign');
  world.dice(3, 3);
  await ann.press('Curtain of Soot +1');
  expect(newest().text).toMatch(/choose your drawback.*\+1 Wrath/s);
  expect(newest().buttons).toHaveLength(3);
  await world.restart();
  await ann.press(newest().buttons.at(-2));
  await ann.press('Wade in');
  expect(newest().text).toMatch(/Ravenous Lantern deals 2 Harm.*The umbrellas: 3 Harm to go/s);
  world.dice(1, 1);
  await ann.press('Wits +0');
  expect(newest().buttons).toEqual(['Ravenous Lantern −1', 'Curtain of Soot −1', 'Body −1', 'Wits +0', 'Help']);
  world.dice(6, 6);
  await ann.press('Ravenous Lantern −1');
  expect(newest().text).toMatch(/name a bin after you.*you win/s);
  world.check();
});

test('the game’s own story is offered first, and a choice names the spells that suit it', async () => {
  const { ann, newest } = await inLobby();
  await ann.press('Set out');
  await ann.press('Owe nobody');
  expect(newest().text).toContain('a mighty spell, hard (Soul −2; +2 with Ravenous Lantern)');
  expect((await ann.slash('mageworld cast')).text).toContain('during an adventure');
});

test('the question of which spell comes before the track and the way back', async () => {
  const { ann, newest } = await inLobby({ story: 'Lost Property' });
  await ann.press('Set out');
  await ann.press('Convince the sign');
  expect(newest().text).toMatch(/with which spell\?.*Custodian’s Wrath/s);
  expect(newest().buttons.slice(-2)).toEqual(['Think again', 'Help']);
});

test.each([
  ['I fly.', 'I fly.'],
  ['I fly!', 'I fly!'],
  ['Can I fly?', 'Can I fly?'],
  ['I fly...', 'I fly...'],
])('the idea “%s” is retold with one ending', async (typed, told) => {
  const { world, ann, newest } = await inLobby();
  await ann.press('Set out');
  await ann.press('Owe nobody');
  await ann.press('Something else');
  await ann.fill({ deed: typed, method: 'plain' });
  world.dice(6, 6);
  await ann.press(newest().buttons[0]);
  expect(newest().text).toContain(`decides: ${told}\n`);
});

test('projects and the Nexus offer nothing that an adventure would refuse', async () => {
  const { ann } = await inLobby();
  await ann.press('Set out');
  expect((await ann.slash('mageworld project')).buttons).not.toContain('Undertake a Project');
  expect((await ann.slash('mageworld nexus')).buttons).not.toContain('Found them');
  await ann.slash('adventure quit');
  await ann.press('End the adventure');
  expect((await ann.slash('mageworld project')).buttons).toContain('Undertake a Project');
  expect((await ann.slash('mageworld nexus')).buttons).toContain('Found them');
});

test('an ending that pays for an Advancement offers Level Up once', async () => {
  const world = await openWorld({ games: [mageWorld] });
  const { god } = world.guild();
  await god.slash('table start', { game: 'mageworld', god: 'bot' });
  await god.slash('mage pregen', { name: 'Tallow' });
  await god.slash('custodian set', { target: 'Tallow', field: 'xp', value: 4 });
  await god.slash('adventure import', {
    file: file('tale.ink', '# title: Tale\nA door.\n* [Go] Home. #xp: 2 #end: win\n-> END'),
  });
  await god.slash('adventure start', { story: 'Tale' });
  await god.press('Set out');
  await god.press('Go');
  expect(god.messages.at(-1).buttons).toEqual(['Level Up', 'Another adventure']);
});

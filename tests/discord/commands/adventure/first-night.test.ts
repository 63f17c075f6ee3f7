import { expect, test, vi } from 'vitest';
import { storiesIn } from '../../../../src/store/queries/stories.ts';
import { openWorld } from '../../../support/conversation.ts';

test('a random job’s lobby suggests First night until its people have had an adventure in the server', async () => {
  const world = await openWorld();
  const { ann, bo } = world.guild();
  expect((await ann.slash('adventure start')).text).toMatch(/Wanted:.*New to Mana\?/s);
  await ann.choose('Choose a ready-made mage', 'Leroy');
  expect(ann.messages.at(-1).buttons).toEqual(expect.arrayContaining(['Set out', 'Play First night']));
  expect((await ann.press('Play First night')).text).toMatch(/First night.*Going: Leroy/s);
  await ann.press('Set out');
  expect(ann.messages.at(-1).buttons).toContain('Snap the chain');
  expect(ann.sees()).not.toContain('Pay too little');
  await ann.slash('adventure quit');
  await ann.press('End the adventure');

  expect((await ann.slash('adventure start')).text).not.toContain('New to Mana?');
  await bo.press('Join');
  await bo.choose('Choose a ready-made mage', 'Jennifer');
  expect(bo.sees()).toMatch(/Going: Leroy and Jennifer.*New to Mana\?/s);
  expect((await world.guild().ann.slash('adventure start')).text).toContain('New to Mana?');
});

test('a first random job explains its clues, even to someone who has played a story', async () => {
  const { ann } = (await openWorld()).guild();
  await ann.slash('adventure start', { story: 'First night' });
  await ann.choose('Choose a ready-made mage', 'Leroy');
  await ann.press('Set out');
  await ann.slash('adventure quit');
  await ann.press('End the adventure');
  await ann.press('Another adventure');
  await ann.press('Set out');
  expect(ann.sees()).toContain('The wording tells the price');
});

test('setting out from /pending says where the story goes on', async () => {
  const { god, ann } = (await openWorld()).guild();
  await god.slash('table start', { god: 'bot' });
  await ann.slash('adventure start', { story: 'First night' });
  await ann.choose('Choose a ready-made mage', 'Leroy');
  const answer = await ann.press('Set out', await ann.slash('pending'));
  expect(answer.all).toContain('The story goes on in the channel.');
});

test('a card that is brought back while its passage is still to come gets a receipt', async () => {
  const world = await openWorld();
  const { ann } = world.guild();
  await ann.slash('adventure start', { story: 'First night' });
  await ann.choose('Choose a ready-made mage', 'Leroy');
  vi.spyOn(world.store.use(storiesIn), 'compiled').mockImplementationOnce(() => {
    throw new Error('Not yet');
  });
  world.expectError('Not yet');
  await ann.press('Set out');
  expect(await ann.slash('adventure show')).toMatchObject({ private: true, text: 'Done.' });
  expect(ann.messages.at(-1).buttons).toContain('Snap the chain');
});

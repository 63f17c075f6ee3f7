import { expect, test } from 'vitest';
import { openWorld } from '../../../support/conversation.ts';

test.each(['Parley', '"\\'.repeat(30), '🐺'.repeat(30)])('a move called %s is removed after asking', async (name) => {
  const { god } = (await openWorld()).guild();
  await god.slash('table start', { game: 'mageworld' });
  await god.slash('mageworld move');
  await god.choose('Write a move', 'Rolls +Nothing');
  await god.fill({ Name: name });
  await god.slash('mageworld move');
  expect((await god.choose('Remove a move', name)).text).toContain('All that is written of it goes too');
  expect((await god.press('Remove it')).all).toContain('is no longer a move');
});

import { expect, test } from 'vitest';
import { openWorld } from '../../../support/conversation.ts';

test('a draft goes with a character that it names', async () => {
  const { god, ann, bo } = (await openWorld()).guild();
  await god.slash('table start');
  await ann.slash('mage pregen', { name: 'Leroy' });
  await bo.slash('mage pregen', { name: 'Jennifer' });
  const shared = await ann.slash('item craft', { name: 'Skates', partner: 'Jennifer' });
  const own = await bo.slash('item craft', { name: 'Gloves' });
  await god.slash('mage pregen', { name: 'Leroy', as: 'Extra' });
  await god.slash('mage delete', { mage: 'Extra' });
  await god.press('for good');
  expect((await bo.press('Color:', own)).text).toContain('Gloves');
  await god.slash('mage delete', { mage: 'Jennifer' });
  await god.press('for good');
  expect((await ann.press('Color:', shared)).text).toContain('Start again');
});

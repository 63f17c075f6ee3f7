import { expect, test } from 'vitest';
import { openWorld } from '../support/conversation.ts';

test('a conversation fails on a request that Discord rejects, unless it is expected', async () => {
  const world = await openWorld();
  const { god, ann, channel } = world.guild();
  await god.slash('table start');
  channel.denied.add('SendMessages');
  await ann.press('Take a ready-made');
  await expect(ann.choose('Choose a mage', 'Leroy')).rejects.toThrow('(50013): Missing Permissions');
  world.expectFault(50013);
});

test('and on an error in the log', async () => {
  const world = await openWorld();
  const { god } = world.guild();
  await god.slash('table start');
  world.dice(1000);
  await expect(god.slash('mage pregen', { name: 'Leroy' })).rejects.toThrow('the script says 1000');
  world.expectError('the script says 1000');
});

test('a control is found only by someone who can see it, and a miss lists what is there', async () => {
  const { god, ann } = (await openWorld()).guild();
  await god.slash('table start');
  await god.press('Take a ready-made');
  expect(() => god.client.use(god.messages[0].raw, 'nothing')).toThrow('no longer there');
  await expect(ann.choose('Choose a mage', 'Leroy')).rejects.toThrow('There is no SelectMenu for Ann');
  await expect(ann.press('Fly')).rejects.toThrow('Create my own');
});

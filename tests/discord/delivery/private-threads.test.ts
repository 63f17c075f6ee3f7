import { describe, expect, test } from 'vitest';
import { manaTable } from '../../support/tables.ts';

const ADVICE = 'Mention the bot in this thread';

async function shutOut() {
  const table = await manaTable();
  const thread = table.addPrivateThread([table.god, table.ann], { withBot: false });
  table.world.expectFault(50001);
  return { ...table, thread, god: table.god.in(thread), ann: table.ann.in(thread) };
}

test('a sealed cast is refused before it costs anything, and works once the bot is mentioned', async () => {
  const { world, thread, god, ann, beads } = await shutOut();
  const before = await beads(ann);
  const refused = await ann.slash('cast', { color: 'blue', mana: 2 });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining(ADVICE) });
  expect(refused.text).not.toContain('View Channel');
  expect([await beads(ann), (await god.slash('pending')).text]).toEqual([before, expect.stringContaining('Nothing')]);
  world.discord.join(thread, world.discord.bot);
  expect((await ann.slash('cast', { color: 'blue', mana: 2 })).posts).toHaveLength(1);
});

test.each([
  ['table start', {}],
  ['table panel', {}],
  ['table schedule add', { what: 'time', every: 1 }],
  ['safety', { tool: 'x-card' }],
])('/%s says how to let the bot in', async (command, options) => {
  const { god } = await shutOut();
  expect((await god.slash(command, options)).text).toContain(ADVICE);
});

test('an X-card is not sent where Discord is known to refuse it', async () => {
  const { world, ann } = await shutOut();
  await ann.slash('safety', { tool: 'x-card' });
  expect(world.discord.faults.map(({ request }) => request)).toEqual([
    expect.stringMatching(/^GET \S+\/channels\/\d+$/),
  ]);
});

test('dice and sheets work meanwhile, and Discord is asked once', async () => {
  const { world, ann } = await shutOut();
  expect((await ann.slash('roll', { dice: '2d6' })).private).toBe(false);
  expect((await ann.slash('roll', { dice: '2d6', blind: true })).text).toMatch(/mention the bot/i);
  for (const _ of [1, 2, 3]) expect((await ann.slash('sheet')).text).toContain('Leroy');
  expect(world.discord.faults).toHaveLength(1);
});

test('a roll’s buttons work meanwhile, unless they would need a post', async () => {
  const { ann } = await shutOut();
  await ann.slash('roll', { dice: '2d6' });
  expect((await ann.press('Roll again')).private).toBe(false);
  await ann.slash('roll', { dice: '2d6', secret: true });
  expect((await ann.press('Show the table')).text).toMatch(/Nothing was done.*Mention the bot/);
});

test('play goes on when Discord does not say whether the bot is in the thread', async () => {
  const { world, god, ann, addPrivateThread } = await manaTable();
  const thread = addPrivateThread([god, ann]);
  world.discord.intercept = ({ method }) => (method === 'GET' ? { status: 503 } : undefined);
  expect((await ann.in(thread).slash('cast', { color: 'blue', mana: 2 })).posts).toHaveLength(1);
});

describe('someone who has been removed from a private thread', () => {
  const NOTE = 'not in this private thread';

  async function removed(who: 'god' | 'ann') {
    const table = await manaTable();
    const thread = table.addPrivateThread([table.god, table.ann]);
    const [god, ann] = [table.god.in(thread), table.ann.in(thread)];
    for (const person of [god, ann, god]) await person.slash('roll', { dice: 'd6' });
    const { id } = table[who].client.user;
    thread.joined.delete(id);
    const latest = () => table.world.discord.messages.in(thread).findLast(({ onlyFor }) => !onlyFor);
    return { ...table, thread, god, ann, latest, isBack: () => thread.joined.has(id) };
  }

  test('is not let back in by a whisper, and its sender can see why', async () => {
    const { god, latest, isBack } = await removed('ann');
    await god.slash('whisper', { text: 'Psst.', to: 'Leroy' });
    expect(isBack()).toBe(false);
    expect(latest().content).toContain(NOTE);
  });

  test('nor by a question that comes as a reply', async () => {
    const { ann, latest, isBack } = await removed('god');
    expect((await ann.slash('attempt', { action: 'pick the lock' })).private).toBe(false);
    expect(isBack()).toBe(false);
    expect(latest().content).toContain(NOTE);
  });

  test('nor by the X-card', async () => {
    const { ann, isBack } = await removed('god');
    expect((await ann.slash('safety', { tool: 'x-card' })).posts).toHaveLength(1);
    expect(isBack()).toBe(false);
  });

  test('nor by a reminder, after a restart too', async () => {
    const { world, ann, latest, isBack } = await removed('god');
    await ann.slash('cast', { color: 'blue', mana: 2 });
    await world.restart();
    world.now += 13 * 3_600_000;
    await world.bot.tick();
    await world.bot.idle();
    expect(latest().embeds[0].description).toContain('still waiting');
    expect(isBack()).toBe(false);
  });

  test('is pinged again once they are added back', async () => {
    const { world, thread, ann, latest, god } = await removed('god');
    await ann.slash('attempt', { action: 'pick the lock' });
    world.discord.join(thread, god.client.user);
    await ann.slash('safety', { tool: 'x-card' });
    expect(latest()).toMatchObject({ pings: [god.client.user.id], content: `<@${god.client.user.id}>` });
  });
});

import { expect, test } from 'vitest';
import { requestsIn } from '../../../../src/store/queries/requests.ts';
import { openWorld, type Person } from '../../../support/conversation.ts';
import { HOUR, manaTable } from '../../../support/tables.ts';

const DAYS = 24;

/** A table whose god has a hidden node, and someone who manages its server. */
async function table() {
  const all = await manaTable();
  await all.god.slash('node create', { name: 'Sunken Vault', mana: 9, hidden: true });
  const admin = all.person('Admin', { manageGuild: true });
  return {
    ...all,
    admin,
    exists: () => all.world.store.tables.allIn(all.guild.id).some(({ data }) => data.includes('Mana in general')),
  };
}

const knowsSecret = async (person: Person) =>
  ((await person.slash('node list')).text + (await person.slash('history')).text).includes('Sunken Vault');

const takeOver = async (person: Person) => person.press('Take it over', await person.slash('table handover'));

async function eraseSelf(person: Person) {
  await person.slash('privacy');
  await person.press('Erase me from this server');
  await person.press('Erase my data for good');
}

test('a manager’s takeover is a request, which only the god can grant, and he is asked twice', async () => {
  const { god, ann, bo, admin } = await table();
  await god.slash('table deputy', { person: bo });
  const { posts } = await admin.slash('table handover');
  expect(posts).toMatchObject([{ pings: ['God'], buttons: ['Refuse', 'Grant', 'Withdraw'] }]);
  for (const other of [admin, ann, bo])
    for (const choice of ['Grant', 'Refuse'])
      expect((await other.press(choice, posts[0])).text).toContain('belongs to');

  const sure = await god.press('Grant', posts[0]);
  expect(await knowsSecret(admin)).toBe(false);
  const granted = await god.press('Grant it for good', sure);
  expect(granted.all).toContain('Admin is now god');
  expect(granted.edits).toMatchObject([{ id: posts[0].id, buttons: [] }]);
  expect(await knowsSecret(admin)).toBe(true);
  expect((await god.press('Refuse', posts[0])).text).toContain('no longer open');
});

test('three days of silence put it through, across a restart, and the old god hears of it once', async () => {
  const { world, god, admin, later } = await table();
  await admin.slash('table handover');
  await world.restart();
  await later(3 * DAYS - 1);
  expect(await knowsSecret(admin)).toBe(false);
  await later(1);
  expect(await knowsSecret(admin)).toBe(true);
  expect((await god.dm().slash('roll', { dice: '1d6' })).text).toContain('While you were away, Admin');
  expect((await god.dm().slash('roll', { dice: '1d6' })).text).not.toContain('While you were away');
});

test.each(['a DM', 'another server'])('he is shown it in %s, and refusing it there ends it', async (place) => {
  const { world, god, ann, admin, later } = await table();
  await admin.slash('table handover');
  const away = place === 'a DM' ? god.dm() : god.in(world.guild().channel);
  expect((await ann.slash('roll', { dice: '1d6' })).messages).toHaveLength(1);
  const { messages } = await away.slash('roll', { dice: '1d6' });
  expect(messages[1]).toMatchObject({ private: true, text: expect.stringContaining('Admin asks to become god') });
  expect((await away.slash('roll', { dice: '1d6' })).messages).toHaveLength(1);
  await later(1);
  expect((await away.slash('roll', { dice: '1d6' })).messages).toHaveLength(2);

  expect((await away.press('Refuse')).posts).toMatchObject([{ pings: ['Admin'] }]);
  await later(4 * DAYS);
  expect(await knowsSecret(admin)).toBe(false);
});

test('where it cannot be posted, the three days begin only when he is shown it', async () => {
  const { world, god, admin, channel, later } = await table();
  world.expectFault(50013);
  channel.denied.add('SendMessages');
  expect((await admin.slash('table handover')).text).toContain('could not be posted');
  await later(30 * DAYS);
  expect(await knowsSecret(admin)).toBe(false);
  await god.dm().slash('roll', { dice: '1d6' });
  await later(3 * DAYS - 1);
  expect(await knowsSecret(admin)).toBe(false);
  await later(1);
  expect(await knowsSecret(admin)).toBe(true);
});

test('one that was never posted can be made again, and counts from then', async () => {
  const { world, admin, channel, later } = await table();
  world.expectFault(50013);
  channel.denied.add('SendMessages');
  await admin.slash('table handover');
  await later(2 * DAYS);
  await world.restart();
  channel.denied.clear();
  expect((await admin.slash('table handover')).posts).toHaveLength(1);
  await later(2 * DAYS);
  expect(await knowsSecret(admin)).toBe(false);
  await later(DAYS);
  expect(await knowsSecret(admin)).toBe(true);
});

test('removing the bot for the three days does not count as silence', async () => {
  const { world, guild, admin, later } = await table();
  await admin.slash('table handover');
  for (const hasBot of [false, true]) {
    world.discord.setBotIn(guild, hasBot);
    await world.idle();
    await later(0);
    await later(3 * DAYS - 1);
  }
  expect(await knowsSecret(admin)).toBe(false);
  await later(1);
  expect(await knowsSecret(admin)).toBe(true);
});

test('one that fell due while the bot was off waits another day', async () => {
  const { world, admin, later } = await table();
  await admin.slash('table handover');
  await world.stop();
  world.now += 5 * DAYS * HOUR;
  await world.restart();
  await later(0);
  expect(await knowsSecret(admin)).toBe(false);
  await later(DAYS);
  expect(await knowsSecret(admin)).toBe(true);
});

test('nobody can ask again while one is open, for a day after withdrawing, or for a week after a refusal', async () => {
  const { god, admin, person, later } = await table();
  const other = person('Other', { manageGuild: true });
  const refusals = async (sentence: string) => {
    for (const [manager, command] of [
      [admin, 'table handover'],
      [other, 'table delete'],
    ] as const)
      expect(await manager.slash(command)).toMatchObject({ text: expect.stringContaining(sentence), posts: [] });
  };
  await admin.slash('table handover');
  await refusals('waiting for an answer already');
  await admin.press('Withdraw');
  await refusals('in 24 hours');
  await later(DAYS);
  await admin.slash('table handover');
  await god.press('Refuse');
  await eraseSelf(admin);
  await later(5 * DAYS);
  await refusals('in 2 days');
  await later(2 * DAYS);
  expect((await other.slash('table delete')).posts).toHaveLength(1);
});

test.each(['changes hands', 'loses whoever asked'])('a request lapses when the table %s', async (what) => {
  const { god, bo, admin, later, exists } = await table();
  await admin.slash('table delete');
  if (what === 'changes hands') await god.slash('table handover', { to: bo });
  else await eraseSelf(admin);
  await later(4 * DAYS);
  expect(exists()).toBe(true);
  expect(bo.messages.flatMap(({ buttons }) => buttons)).not.toContain('Grant');
});

test('undo neither calls a request off nor brings a refused one back', async () => {
  const { god, admin, later } = await table();
  await admin.slash('table handover');
  await god.press('Refuse');
  expect((await admin.slash('undo')).buttons).toEqual(['History']);
  expect((await god.slash('undo')).text).not.toMatch(/request|asks to/);
  await later(4 * DAYS);
  expect(await knowsSecret(admin)).toBe(false);
});

test('a manager closes a table at once, and gains nothing by it or by starting over it', async () => {
  const { god, ann, admin, channel, addChannel, addThread, exists } = await table();
  expect((await ann.slash('table close')).text).toContain('Manage Server');
  const closing = await admin.in(addThread()).slash('table close');
  expect(closing.posts).toMatchObject([{ channel, text: expect.stringContaining('closed by Admin') }]);
  await admin.slash('table start', { name: 'Mine' });
  const old = { table: 'Mana in general' };
  for (const command of ['table reopen', 'table link', 'table export'])
    expect((await admin.in(addChannel()).slash(command, old)).text).toMatch(/^Only/);
  expect((await admin.slash('table deputy', { person: ann, ...old })).text).toMatch(/^Only/);
  expect(await knowsSecret(admin)).toBe(false);
  expect(exists()).toBe(true);
  await god.in(addChannel()).slash('table reopen', old);
  expect((await god.slash('table show', old)).text).not.toContain('closed');
});

test.each(['granted', 'unanswered'])('a manager’s deletion is a request too, and is announced: %s', async (how) => {
  const { god, ann, admin, later, exists } = await table();
  await admin.slash('table delete');
  await later(3 * DAYS - 1);
  expect(exists()).toBe(true);
  if (how === 'unanswered') await later(1);
  else {
    const away = god.dm();
    await away.slash('roll', { dice: '1d6' });
    await away.press('Grant');
    await away.press('Grant it for good');
  }
  expect(exists()).toBe(false);
  expect(ann.messages.at(-1).text).toContain('The table is deleted');
  expect((await god.press('Refuse')).text).toContain('no longer open');
});

test('where the bot is god a manager confirms, and the former host is told even if nothing can be posted', async () => {
  const world = await openWorld();
  const { god, person, channel } = world.guild();
  const admin = person('Admin', { manageGuild: true });
  await god.slash('table start', { god: 'bot' });
  const asked = await admin.slash('table handover');
  expect(asked).toMatchObject({ private: true, posts: [] });
  expect((await admin.slash('table show')).text).toContain('God hosts');
  world.expectFault(50013);
  channel.denied.add('SendMessages');
  await admin.press('Take it over', asked);
  expect((await god.slash('table show')).text).toMatch(/Admin hosts.*While you were away, Admin/s);
});

test('taking the bot’s table opens no secret, to the manager or to anyone it is passed to', async () => {
  const { god, bo, cy, admin, later, exists } = await table();
  await god.slash('table handover', { god: 'bot' });
  await takeOver(admin);
  await admin.slash('table deputy', { person: cy });
  expect((await admin.slash('table export')).files[0].text).not.toContain('Sunken Vault');
  for (const [command, options] of [
    ['table handover', { god: 'me' }],
    ['table handover', { god: 'me', to: cy }],
    ['table delete', {}],
  ] as const) {
    expect((await admin.slash(command, options)).posts).toMatchObject([{ pings: ['God'] }]);
    await god.press('Refuse');
    await later(7 * DAYS);
  }
  await admin.slash('table handover', { to: bo });
  expect((await bo.slash('table handover', { god: 'me' })).posts).toMatchObject([{ pings: ['God'] }]);
  for (const person of [admin, bo, cy]) expect(await knowsSecret(person)).toBe(false);
  expect(exists()).toBe(true);
});

test('at a table that the bot has always run, it is the former host who is asked', async () => {
  const { god, person } = (await openWorld()).guild();
  const admin = person('Admin', { manageGuild: true });
  await god.slash('table start', { game: 'zarkany', god: 'bot' });
  await takeOver(admin);
  expect((await admin.slash('table handover', { god: 'me' })).posts).toMatchObject([{ pings: ['God'] }]);
});

test('a god takes back at once the secrets that he left with the bot, and a later host has to ask him', async () => {
  const { god, ann } = await table();
  await god.slash('table handover', { god: 'bot' });
  await god.slash('table handover', { god: 'me' });
  expect((await god.slash('history')).text).toContain('Sunken Vault');
  await god.slash('table handover', { to: ann, god: 'bot' });
  await ann.slash('table handover', { god: 'me' });
  expect(await knowsSecret(ann)).toBe(false);
  await god.press('Grant it for good', await god.press('Grant'));
  expect(await knowsSecret(ann)).toBe(true);
});

test('what the bot kept to itself is not in the history of a host who makes himself god', async () => {
  const { god } = await manaTable();
  const create = async (name: string) => {
    const { text } = await god.slash('node create', { name, mana: 9 });
    return text;
  };
  await create('Old Well');
  const told = (await god.slash('history')).text.match(/Old Well/g).length;
  await god.slash('table handover', { god: 'bot' });
  await create('New Well');
  await god.slash('table handover', { god: 'me' });
  const { text } = await god.slash('history');
  expect(text.match(/Old Well/g)).toHaveLength(told);
  expect(text.match(/New Well/g)).toHaveLength(told - 1);
});

test('old buttons are judged by the table as it stands', async () => {
  const { god, ann, admin, exists } = await table();
  await god.slash('table handover', { god: 'bot' });
  const [taking, deleting] = [await admin.slash('table handover'), await god.slash('table delete')];
  await god.slash('table handover', { god: 'me', to: ann });
  expect((await god.press(/for good/, deleting)).text).toContain('Manage Server');
  expect((await admin.press('Take it over', taking)).posts).toMatchObject([{ pings: ['Ann'] }]);
  expect(exists()).toBe(true);
  expect(await knowsSecret(ann)).toBe(true);
});

test('when a god erases himself, his heir comes by the secrets only after three days in the open', async () => {
  const { god, ann, admin, later } = await table();
  await admin.slash('table handover');
  await eraseSelf(god);
  await later(4 * DAYS);
  expect(await knowsSecret(admin)).toBe(false);
  expect((await ann.slash('table handover', { god: 'me' })).posts).toMatchObject([{ buttons: ['Withdraw'] }]);
  expect(await knowsSecret(ann)).toBe(false);
  await later(3 * DAYS);
  expect(await knowsSecret(ann)).toBe(true);
});

test('a manager cannot delete a table by taking it and erasing himself', async () => {
  const { god, person } = (await openWorld()).guild();
  const admin = person('Admin', { manageGuild: true });
  await god.slash('table start', { god: 'bot' });
  await takeOver(admin);
  await eraseSelf(admin);
  expect((await god.slash('table show')).text).toContain('God hosts');
});

test('a fight comes along when its table was closed and another has taken its channel', async () => {
  const { god, admin, addChannel } = await table();
  await god.slash('fight start', { foes: '2 thugs' });
  await admin.slash('table close');
  await admin.slash('table start', { name: 'Mine' });
  const moved = god.in(addChannel());
  await moved.slash('table reopen', { table: 'Mana in general' });
  expect((await moved.slash('fight end')).private).toBe(false);
});

test('moving a taken table to a channel of one’s own does not hide the request from the old god', async () => {
  const { god, admin, channel, addChannel } = await table();
  await god.slash('table handover', { god: 'bot' });
  await takeOver(admin);
  const hidden = admin.in(addChannel());
  await hidden.slash('table link', { table: 'Mana in general' });
  await admin.slash('table unlink');
  expect((await hidden.slash('table handover', { god: 'me' })).posts).toMatchObject([{ channel, pings: ['God'] }]);
});

/** God has shown Bo's mage a clue and left the table with the bot, and Ann hosts it. */
async function leftWithBot() {
  const all = await manaTable();
  await all.bo.slash('mage pregen', { name: 'Jennifer' });
  await all.god.slash('prep add', { kind: 'clue', name: 'The Ledger', text: 'The mayor did it.' });
  await all.god.slash('prep reveal', { entry: 'The Ledger', to: 'Jennifer' });
  await all.god.press('Reveal to Jennifer');
  await all.god.slash('table handover', { to: all.ann, god: 'bot' });
  return { ...all, annKnows: async () => (await all.ann.slash('journal', { entry: 'Ledger' })).all.includes('mayor') };
}

test('where the bot is god, the host takes another’s character, and its secrets, only by consent', async () => {
  const { ann, bo, annKnows } = await leftWithBot();
  const { posts } = await ann.slash('mage give', { mage: 'Jennifer', player: ann });
  expect(await annKnows()).toBe(false);
  expect(posts).toMatchObject([{ pings: ['Bo'], text: expect.stringContaining('take over Jennifer') }]);
  expect((await ann.press('Grant', posts[0])).text).toContain('belongs to');
  await bo.press('Grant', posts[0]);
  expect(await annKnows()).toBe(true);
});

test.each([
  ['goes through when its player has left', false],
  ['lapses when it has changed hands', true],
])('the host’s request for a character %s', async (_, handsOn) => {
  const { god, ann, bo, later, annKnows } = await leftWithBot();
  await ann.slash('mage give', { mage: 'Jennifer', player: ann });
  if (handsOn) await bo.slash('mage give', { player: god });
  await later(3 * DAYS);
  expect(await annKnows()).toBe(!handsOn);
});

test('a request for a character does not keep its name once its maker is erased', async () => {
  const { world, guild, ann, bo } = await leftWithBot();
  await ann.slash('mage give', { mage: 'Jennifer', player: ann });
  const [{ id }] = world.store.tables.allIn(guild.id);
  expect(JSON.stringify(world.store.use(requestsIn).of(id))).toContain('Jennifer');
  await eraseSelf(bo);
  expect(world.store.use(requestsIn).of(id)).toEqual([]);
});

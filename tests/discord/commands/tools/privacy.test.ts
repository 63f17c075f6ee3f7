import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scrubbed } from '../../../../src/discord/delivery/cleanup.ts';
import { takePregen } from '../../../../src/rules/core/joining.ts';
import { personalIn } from '../../../../src/store/queries/personal.ts';
import { portraitsIn } from '../../../../src/store/queries/portraits.ts';
import { scrubsIn } from '../../../../src/store/queries/scrubs.ts';
import { erase as eraseFrom } from '../../../../src/table/privacy/erasure.ts';
import { Search } from '../../../../src/table/privacy/involvement.ts';
import { atOnce } from '../../../../src/work/slices.ts';
import { dump, seated } from './seated.ts';

const CAST = { color: 'blue', mana: 1 };

async function erase(person, button = 'Erase me') {
  await person.slash('privacy');
  const asked = await person.press(button);
  return Object.assign(await person.press('Erase my data for good'), { asked: asked.text });
}

async function download(person) {
  await person.slash('privacy');
  const reply = await person.press('Download my data');
  expect(reply.private).toBe(true);
  return JSON.parse(reply.files[0].text);
}

describe('/privacy', () => {
  it('keeps nothing about someone who only asks', async () => {
    const { world, cy } = await seated();
    const reply = await cy.slash('privacy');
    await cy.slash('help');
    expect([reply.text.includes('Nothing is kept about you'), reply.buttons]).toEqual([true, []]);
    expect(dump(world)).not.toContain(cy.id);
  });

  it('exports my characters, actions and drafts, and nobody else’s', async () => {
    const { ann, bo } = await seated({ god: 'bot' });
    await ann.slash('cast', { ...CAST, effect: 'a wall of ice' });
    await bo.slash('cast', { ...CAST, effect: 'a puff of smoke' });
    await ann.slash('mage create');
    const data = await download(ann.dm());
    expect(data.user).toBe(ann.id);
    expect(data.servers[0].tables[0]).toMatchObject({
      name: 'Chicago',
      role: 'player',
      characters: [{ name: 'Leroy' }],
    });
    expect(data.servers[0].drafts).toHaveLength(1);
    expect(JSON.stringify(data)).toContain('a wall of ice');
    expect(JSON.stringify(data)).not.toMatch(/Mira|puff/);
  });

  it('gives a former god none of the secrets that they set', async () => {
    const { god, ann } = await seated();
    await god.slash('god difficulty', { value: 5 });
    expect(JSON.stringify(await download(god))).toContain('minimum set');
    await god.slash('table handover', { to: ann });
    expect(JSON.stringify(await download(god))).not.toContain('minimum set');
  });
});

describe('erasure', () => {
  it('leaves no byte of a player’s id, names or words in the files, and the others’ history stays', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'demiurge-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { god, ann, bo, cy } = await seated({ database: join(folder, 'bot.db') });
    const onDisk = (words: string[]) =>
      words.filter((word) => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(word)));
    await cy.slash('mage pregen', { name: 'Leroy', as: 'Zebulon' });
    await god.slash('node create', { name: 'Well', mana: 24 });
    await cy.slash('cast', { ...CAST, effect: 'quicksilver rain' });
    await god.press('1');
    await cy.slash('recharge', { at: 'Well' });
    await bo.slash('cast', { ...CAST, effect: 'a puff of smoke' });
    await god.press('1');
    await cy.slash('cast', { ...CAST, effect: 'marzipan storm' });
    const words = [cy.id, 'Zebulon', 'quicksilver', 'marzipan'];
    expect(onDisk(words)).toEqual(words);

    const erased = await erase(cy);
    expect(erased.asked).toContain('Chicago loses Zebulon');
    expect(erased.posts[0].text).toContain('Someone has had their data erased');
    expect(onDisk(words)).toEqual([]);
    expect((await ann.slash('history')).text).toContain('a puff of smoke');
    expect((await god.slash('pending')).text).toContain('Nothing is waiting');
    expect((await god.slash('node list')).text).toContain('Well');
    expect((await cy.slash('privacy')).text).toContain('Nothing is kept');
  });

  it('leaves the characters that they did not make to be claimed, with their earlier history', async () => {
    const { world, god, ann, bo, cy } = await seated();
    await ann.slash('cast', { ...CAST, effect: 'a wall of ice' });
    await god.press('1');
    await ann.slash('mage give', { player: cy });
    await cy.slash('cast', { ...CAST, effect: 'quicksilver rain' });
    await god.press('1');
    await cy.slash('cast', { ...CAST, effect: 'marzipan storm' });
    await cy.slash('mage pregen', { name: 'Leroy', as: 'Zebulon' });

    expect((await erase(cy)).asked).toContain('loses Zebulon, and keeps Leroy');
    expect(dump(world)).not.toMatch(/Zebulon|quicksilver|marzipan/);
    expect((await bo.slash('history')).text).toContain('a wall of ice');
    expect((await bo.slash('mage switch', { mage: 'Leroy' })).all).toContain('Bo');
  });

  it('leaves the undo of every action that held nothing of theirs', async () => {
    const { god, cy } = await seated();
    await god.slash('node create', { name: 'Well', mana: 24 });
    await cy.slash('mage pregen', { name: 'Leroy', as: 'Zebulon' });
    await god.slash('god xp', { mage: 'Zebulon', amount: 1 });
    await cy.slash('roll', { dice: '1d6', secret: true });
    await erase(cy);
    expect((await god.press('Undo', await god.slash('undo'))).all).toContain('Well');
    expect((await god.slash('node list')).text).not.toContain('Well');
  });

  it('reaches a character whose joining was undone', async () => {
    const { world, god, cy } = await seated();
    await cy.slash('mage pregen', { name: 'Leroy', as: 'Zebulon' });
    await god.slash('god xp', { mage: 'Zebulon', amount: 1 });
    for (const _ of ['the XP', 'the joining']) await god.press('Undo', await god.slash('undo'));
    await erase(cy);
    expect(dump(world)).not.toContain('Zebulon');
  });

  it('lets a round finish when one of its players is erased', async () => {
    const { world, god, ann, bo } = await seated();
    world.dice(6, 5, 1);
    await god.slash('fight start', { foes: 'thug' });
    await erase(ann);
    expect((await bo.press('Pass')).all).toContain('Foes act');
  });

  it('calls off a player’s showdown and their request for time', async () => {
    const { god, ann, bo } = await seated();
    for (const field of ['blue', 'red']) await god.slash('god set', { mage: 'Leroy', field, value: 0 });
    await ann.slash('recharge');
    await ann.slash('recharge');
    await ann.press('Ask god');
    await bo.slash('showdown', { rival: 'Leroy' });
    expect((await god.slash('pending')).text).toMatch(/1 of \d open/);
    await erase(ann);
    expect((await god.slash('pending')).text).toContain('Nothing is waiting');
  });

  it('passes a host’s table to a player, who learns none of god’s secrets', async () => {
    const { god, ann, bo } = await seated();
    await god.slash('session start');
    await god.slash('mage pregen', { name: 'Leroy', as: 'Lurker' });
    await bo.slash('cast', CAST);
    const erased = await erase(god);
    expect(erased.asked).toContain('passes to a player');
    expect(erased.posts[0].text).toContain('The bot is now god, and Ann hosts');
    expect((await ann.slash('mage list')).text).not.toContain('Lurker');
    expect((await bo.slash('cast', CAST)).all).not.toContain('[Withdraw]');
    expect((await ann.slash('session end')).text).toContain('Casts: 1');
  });

  it('passes it to a deputy if there is one, and drops a deputy who is erased', async () => {
    const { god, ann, cy } = await seated();
    for (const person of [cy, ann]) await god.slash('table deputy', { person });
    await god.slash('mage pregen', { name: 'Leroy', as: 'Lurker' });
    expect((await erase(god)).posts[0].text).toContain('Cy is now god');
    expect((await cy.slash('mage list')).text).toContain('Lurker');
    await erase(ann);
    expect((await cy.slash('table show')).text).toContain('God: Cy\n');
  });

  it('takes saved rolls and portraits, which the export held, and a blind roll that god has shown', async () => {
    const { world, id, god, ann } = await seated();
    const [{ id: tableId }] = world.store.tables.allIn(id);
    const [, mira] = world.store.lists.characters.load(tableId);
    const memberId = world.store.members.find(id, ann.id);
    world.store.use(portraitsIn).put({ tableId, characterId: mira.id, memberId, image: Buffer.from('face') });
    await ann.dm().slash('rolls save', { name: 'fireball', dice: '8d6' });
    await ann.slash('roll', { dice: '1d6', reason: 'eavesdropping', blind: true });
    await god.press('Reveal');
    const [server, dms] = (await download(ann)).servers;
    expect(server.portraits).toEqual([{ character: mira.id, image: 'data:image/webp;base64,ZmFjZQ==' }]);
    expect(dms.savedRolls).toEqual([{ name: 'fireball', dice: '8d6' }]);

    await erase(ann, 'Erase me everywhere');
    for (const trace of [ann.id, 'fireball', 'eavesdropping']) expect(dump(world)).not.toContain(trace);
    expect(world.store.use(portraitsIn).get(tableId, mira.id)).toBeUndefined();
  });

  it('deletes a table at which nobody else plays, after saying so', async () => {
    const { world, id, cy, addChannel } = await seated();
    const alone = cy.in(addChannel());
    await alone.slash('table start', { name: 'Solitude' });
    expect((await erase(alone)).asked).toContain('Solitude is deleted');
    expect(world.store.tables.allIn(id)).toHaveLength(1);
  });

  it('leaves alone the undo of a table at which they never played', async () => {
    const { god, cy } = await seated();
    await cy.slash('mage list');
    expect((await erase(cy)).posts).toEqual([]);
    expect((await god.slash('undo')).buttons).toContain('Undo');
  });

  it('keeps other people’s casts readable when the erased mage was called “blue”', async () => {
    const { ann, cy } = await seated({ god: 'bot' });
    await cy.slash('mage pregen', { name: 'Leroy', as: 'blue' });
    await ann.slash('cast', { ...CAST, effect: 'a wall of ice' });
    await erase(cy);
    expect((await ann.slash('history')).text).toContain('a wall of ice');
  });

  it('reaches one server, or from a DM every server', async () => {
    const { world, ann } = await seated();
    const abroad = ann.in(world.guild().channel);
    await abroad.slash('table start', { name: 'Abroad' });
    await erase(abroad, 'Erase me from this server');
    expect((await download(ann)).servers.map(({ tables }) => tables[0].name)).toEqual(['Chicago']);
    await erase(ann.dm(), 'Erase me everywhere');
    expect(dump(world)).not.toContain(ann.id);
  });

  it('says so if it is cut short between two tables, and finishes when asked again', async () => {
    const { world, ann, god, addChannel } = await seated();
    const annex = addChannel();
    await god.in(annex).slash('table start', { name: 'Annex' });
    await ann.in(annex).slash('mage pregen', { name: 'Leroy', as: 'Ignatius' });
    const scrubs = world.store.use(scrubsIn);
    const { add } = scrubs;
    vi.spyOn(scrubs, 'add')
      .mockImplementationOnce(add)
      .mockImplementationOnce(() => {
        throw new Error('The disk is full');
      });
    world.expectError('The disk is full');
    expect((await erase(ann)).text).toContain('only part of your data');
    expect(dump(world)).toContain('Ignatius');

    expect((await erase(ann)).text).toContain('Your data is erased');
    expect(dump(world)).not.toMatch(new RegExp(`${ann.id}|Ignatius`));
  });

  it('reaches what they do at a table that they have just been erased from', async () => {
    const { world, ann, id } = await seated();
    const { store, tables, catalog } = world.bot.services;
    const [membership] = store.use(personalIn).memberships(ann.id);
    const [row] = store.tables.allIn(id);
    const { game } = catalog.mounted(row.game);
    const request = { id: 'meanwhile', member: membership.id, channel: row.home };
    const tell = vi.fn().mockImplementationOnce(() => {
      tables.act(game, row.id, request, (play) => takePregen(play, { name: 'Leroy', as: 'Ignatius' }));
    });
    const help = { scrubbed: (table) => scrubbed(world.bot.services, table), tell };
    atOnce(eraseFrom(tables, new Search(tables, membership, () => game), help));
    atOnce(help.scrubbed(row.id));
    expect(tell).toHaveBeenCalledTimes(2);
    expect(dump(world)).not.toContain('Ignatius');
  });

  it('answers a second press without fuss', async () => {
    const { ann } = await seated();
    await ann.slash('privacy');
    const asked = await ann.press('Erase me');
    await erase(ann);
    expect((await ann.press('Erase my data for good', asked)).text).toContain('Nothing is kept about you');
  });
});

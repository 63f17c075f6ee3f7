import { describe, expect, it, vi } from 'vitest';
import { funkChecked } from '../../../../src/games/mana/rules/casting/white.ts';
import { passTime } from '../../../../src/rules/core/clock.ts';
import { endSession } from '../../../../src/rules/core/sessions.ts';
import { pagesIn } from '../../../../src/store/queries/pages.ts';
import { LONGEST_RECAP } from '../../../../src/table/history.ts';
import { seated } from './seated.ts';

const decrees = (text: string) =>
  [...text.split('\n[')[0].matchAll(/Decree (\d+)/g)].map(([, number]) => Number(number));

/** Many actions at once, behind Discord's back. */
function passMinutes({ world, id }, count: number) {
  const { tables, catalog } = world.bot.services;
  const [row] = world.store.tables.allIn(id);
  for (let minute = 0; minute < count; minute++) {
    const request = { id: `minute${minute}x`, channel: row.home };
    tables.act(catalog.mounted('mana').game, row.id, request, (play) => passTime(play, { minutes: 1 }));
  }
}

describe('/history', () => {
  it('reaches every action, page by page, while play goes on', async () => {
    const { god, ann } = await seated();
    for (let number = 1; number <= 14; number++) await god.slash('god decree', { text: `Decree ${number}` });
    const latest = await ann.slash('history');
    expect([latest.private, decrees(latest.text)]).toEqual([true, [9, 10, 11, 12, 13, 14]]);
    await god.slash('god decree', { text: 'Decree 15' });
    expect(decrees((await ann.press('Older')).text)).toEqual([3, 4, 5, 6, 7, 8]);
    const oldest = await ann.press('Older');
    expect(oldest.text).toContain('Leroy joins');
    expect(oldest.buttons).toEqual(['Newer ▶', 'Latest']);
    expect(decrees((await ann.press('Newer')).text)).toEqual([3, 4, 5, 6, 7, 8]);
    expect(decrees((await ann.press('Latest')).text).at(-1)).toBe(15);
  });

  it('keeps to one mage, however the name is typed, and knows no hidden one', async () => {
    const { god, ann, cy } = await seated();
    await cy.slash('mage pregen', { name: 'Leroy', as: "D'Arcy 🐺" });
    await god.slash('mage pregen', { name: 'Leroy', as: 'Lurker' });
    const { text } = await ann.slash('history', { mage: 'd’arcy' });
    expect(text).toContain("D'Arcy 🐺 joins");
    expect(text).not.toContain('Mira');
    expect((await ann.slash('history', { mage: 'Lurker' })).text).toContain('No mage here is called');
    expect((await ann.slash('history')).text).not.toContain('Lurker');
    expect((await god.slash('history')).text).toContain('Lurker');
  });

  it('goes by whom an action is about, and not by what its words happen to hold', async () => {
    const { world, id: guild, god, ann } = await seated();
    const [row] = world.store.tables.allIn(guild);
    const [{ id }] = world.store.lists.characters.load(row.id).map(({ data }) => JSON.parse(data));
    await god.slash('god decree', { text: `Decree 1 ${id}` });
    expect((await ann.slash('history', { mage: id })).text).toContain('Leroy joins');
    expect(decrees((await ann.slash('history', { mage: 'Leroy' })).text)).toEqual([]);
  });

  it('marks what was undone, until it is redone', async () => {
    const { god } = await seated();
    await god.slash('time pass', { hours: 1 });
    await god.slash('undo');
    await god.press('Undo');
    expect((await god.slash('history')).text).toContain('undone since');
    await god.slash('undo');
    await god.choose('earlier action', /^Redo/);
    await god.press('Redo');
    expect((await god.slash('history')).text).not.toMatch(/undone since\n[^\n]*1 hour/);
  });

  it('fits the longest texts on a page, and opens one in full', async () => {
    const { god, ann } = await seated();
    const text = `${'*'.repeat(480)}👩‍👩‍👧 the end`;
    for (let count = 0; count < 6; count++) await god.slash('god decree', { text });
    const page = await ann.slash('history');
    expect(page.files).toEqual([]);
    expect((await ann.choose('Read one', /./)).text).toContain(text);
  });

  it('works in a thread, and at a closed table', async () => {
    const { god, ann, addThread } = await seated();
    await god.slash('table close');
    expect((await ann.in(addThread()).slash('history')).text).toContain('Leroy joins');
  });
});

describe('the recap', () => {
  it('counts this session’s public actions that stand', async () => {
    const { world, god, ann, bo } = await seated();
    await god.slash('god xp', { mage: 'Leroy', amount: 7 });
    await god.slash('session start', { deal: false });
    for (const [person, effect] of [
      [ann, 'a wall of ice'],
      [bo, 'a slip of the tongue'],
    ]) {
      await god.slash('god difficulty', { value: 6 });
      await person.slash('cast', { color: 'blue', mana: 1, effect });
    }
    await god.slash('undo');
    await god.press('Undo');
    await god.slash('god xp', { mage: 'Mira', amount: 2 });
    world.now += 90 * 60_000;

    const recap = await god.slash('session end');
    expect(recap.private).toBe(false);
    for (const fact of ['Casts: 1', 'Backlashes: 1', 'XP: 2', '1 hour 30 minutes']) expect(recap.text).toContain(fact);
    const [log] = recap.files;
    expect(log.name).toBe('session-1.md');
    expect(log.text).toMatch(/^# Mana, session 1\n.*Session 1 begins.*a wall of ice.*Session 1 is over/s);
    for (const absent of ['slip of the tongue', 'joins', '<@', '<t:', '-#']) expect(log.text).not.toContain(absent);
  });

  it('names the rarest turn of luck each way, from among those that the table saw', async () => {
    const { world, id, god } = await seated();
    await god.slash('session start', { deal: false });
    const [row] = world.store.tables.allIn(id);
    const { tables, catalog } = world.bot.services;
    tables.act(catalog.mounted('mana').game, row.id, { id: 'checks', channel: row.home }, (play) => {
      const check = (name: string, faces: number, hours: number, audience?: 'god') =>
        play.emit(funkChecked, { mage: { id: name, name }, die: 3, faces, hours, voice: 0 }, audience);
      check('Lurker', 1, 2, 'god');
      check('Leroy', 3, 2);
      check('Mira', 2, 2);
      check('Kit', 5, 0);
      check('Leroy', 4, 0);
    });
    const { text } = await god.slash('session end');
    expect(text).toContain('Luckiest: Kit shook off a happy funk (a 17% chance)');
    expect(text).toContain('Unluckiest: Mira sank into a happy funk (a 33% chance)');
    expect(text).toContain('Funks: 2');
  });

  it('is posted with its log after an outage and a restart', async () => {
    const { world, id, god, ann } = await seated();
    await god.slash('session start');
    await god.slash('god xp', { mage: 'Leroy', amount: 3 });
    await world.stop();
    const [row] = world.store.tables.allIn(id);
    const { tables, catalog } = world.bot.services;
    tables.act(catalog.mounted('mana').game, row.id, { id: 'unsent', channel: row.home }, endSession);
    await world.restart();
    const late = ann.messages.at(-1);
    expect([late.text.includes('XP: 3'), late.files[0].name]).toEqual([true, 'session-1.md']);
  });

  it('keeps users’ text as text in the log, and notifies nobody', async () => {
    const { god } = await seated();
    await god.slash('session start');
    await god.slash('god decree', { text: '# @everyone [x](https://example.com) <img src=x> &lt; www.example.com' });
    const recap = await god.slash('session end');
    expect(recap.message.pings).toEqual([]);
    expect(recap.files[0].text).toContain(
      String.raw`\# \@everyone \[x\](https\://example.com) \<img src=x\> \&lt; www\.example.com`,
    );
  });

  it('can be had again from the history, the same though play has gone on', async () => {
    const { god, ann } = await seated();
    await god.slash('session start');
    const { files } = await god.slash('session end');
    await god.slash('session start');
    await ann.slash('history');
    expect((await ann.choose('Read one', 'Session 1 is over')).files[0].text).toBe(files[0].text);
  });

  it('covers the whole session when its end was undone', async () => {
    const { god } = await seated();
    await god.slash('session start');
    await god.slash('god xp', { mage: 'Leroy', amount: 3 });
    await god.slash('session end');
    await god.slash('undo');
    await god.press('Undo');
    const recap = await god.slash('session end');
    expect(recap.text).toContain('XP: 3');
    expect(recap.files[0].text.match(/is over/g)).toHaveLength(1);
  });

  it('stops at its limit in an endless session, and does not read that session again for the next', async () => {
    const table = await seated();
    const { world, god } = table;
    await god.slash('session start');
    passMinutes(table, LONGEST_RECAP);
    // A recap that takes long is posted, and one that does not is the reply.
    expect((await god.slash('session end')).all).toContain('/history has the rest');
    await god.slash('session start');
    const reads = vi.spyOn(world.store.use(pagesIn), 'page');
    expect((await god.slash('session end')).text).toContain('2 actions.');
    expect(reads).toHaveBeenCalledTimes(1);
  });
});

import { describe, expect, it } from 'vitest';
import { MOST_NOTES } from '../../../../src/rules/campaign/safety-notes.ts';
import { safetyNotesIn } from '../../../../src/store/queries/safety.ts';
import { addSafetyNote } from '../../../../src/table/privacy/safety.ts';
import { openWorld } from '../../../support/conversation.ts';
import { dump, seated } from './seated.ts';

const X_CARD = { tool: 'x-card' };

async function addLine(person, text: string) {
  await person.slash('safety', { tool: 'lines' });
  return person.fill({ 'A line': text });
}

describe('the X-card', () => {
  it('is a plain post that calls on god, and leaves no trace in the database or the log', async () => {
    const { world, cy } = await seated();
    await world.restart();
    const [before, logged] = [dump(world), world.logs.length];
    await cy.slash('safety');
    const played = await cy.press('Play the X-card');
    expect(played.private).toBe(true);
    const [post] = played.posts;
    expect(post.text).toContain('X-card');
    expect(post.pings).toEqual(['God']);
    const sent = JSON.stringify({ ...post.raw, channel: undefined });
    for (const trace of [cy.id, 'Cy', played.exchange.id]) expect(sent).not.toContain(trace);
    await world.restart();
    expect(dump(world)).toBe(before);
    expect(JSON.stringify(world.logs.slice(logged))).not.toContain(cy.id);
  });

  it('looks the same whoever plays it, god included', async () => {
    const { world, god, ann } = await seated();
    const [first] = (await ann.slash('safety', X_CARD)).posts;
    world.now += 60_000;
    const [second] = (await god.slash('safety', X_CARD)).posts;
    expect([second.text, second.pings]).toEqual([first.text, first.pings]);
  });

  it('works with no table, at a closed one, and in a thread', async () => {
    const { god, ann, addChannel, addThread } = await seated();
    await god.slash('table close');
    for (const channel of [addChannel(), addThread()]) {
      await ann.in(channel).slash('safety');
      const { posts } = await ann.in(channel).press('Play the X-card');
      expect(posts.map((post) => [post.channel, post.pings])).toEqual([[channel, []]]);
    }
  });

  it('makes one card of a flurry of presses', async () => {
    const { ann, bo } = await seated();
    await ann.slash('safety', X_CARD);
    expect((await bo.slash('safety', X_CARD)).posts).toEqual([]);
  });

  it('names the missing permission, and never falls back on a reply that would name the sender', async () => {
    const world = await openWorld();
    const { ann, bo, channel } = world.guild();
    channel.denied.add('SendMessages');
    world.expectFault(50013);
    expect((await ann.slash('safety', X_CARD)).text).toContain('Nobody else has seen it: the bot lacks Send Messages');
    expect(bo.sees()).toBe('');
  });
});

describe('lines and veils', () => {
  it('are posted and kept with no author, as typed', async () => {
    const { world, cy, bo } = await seated();
    await cy.slash('safety');
    await cy.press('Add a line or a veil');
    const added = await cy.fill({ 'A line': '@everyone [x](https://example.com)', 'A veil': 'spiders 🕷️' });
    expect(added.private).toBe(true);
    expect(added.posts.map(({ pings }) => pings)).toEqual([[]]);
    expect(added.posts[0].text).not.toContain('Cy');
    await world.restart();
    const { text } = await bo.slash('safety');
    expect(text).toContain('Line: @everyone [x](https://example.com)');
    expect(text).toContain('Veil: spiders 🕷️');
    for (const trace of [cy.id, BigInt(added.exchange.id).toString(36)]) expect(dump(world)).not.toContain(trace);
  });

  it('refuse an empty form, a repeat, and a channel with no table', async () => {
    const { ann, addChannel } = await seated();
    expect((await addLine(ann, ' ')).text).toContain('empty');
    await addLine(ann, 'Torture');
    expect((await addLine(ann, 'torture')).text).toContain('already');
    expect((await ann.in(addChannel()).slash('safety', { tool: 'lines' })).text).toContain('no table');
  });

  it('can be removed by their author or by whoever directs, and the table is told', async () => {
    const { god, ann, bo } = await seated();
    const receipt = await addLine(ann, 'Torture');
    await addLine(ann, 'Drowning');
    expect((await bo.slash('safety')).selects).toEqual([]);
    expect((await ann.press('Take the line back', receipt)).posts[0].text).toContain('whoever added it: Torture');
    const panel = await god.slash('safety');
    await god.slash('safety');
    expect((await god.choose('Remove some', 'Drowning')).posts[0].text).toContain('removed by god: Drowning');
    expect((await god.choose('Remove some', 'Drowning', panel)).text).toContain('removed already');
  });

  it('cannot be removed by a former god’s old menu', async () => {
    const { god, ann } = await seated();
    await addLine(ann, 'Torture');
    const panel = await god.slash('safety');
    await god.slash('table handover', { to: ann });
    expect((await god.choose('Remove some', 'Torture', panel)).text).toContain('Only god');
  });

  it('are paged, all reachable, and never dropped to make room', async () => {
    const { world, id, ann } = await seated();
    const [{ id: tableId }] = world.store.tables.allIn(id);
    const texts = Array.from({ length: MOST_NOTES }, (_, number) => `No ${number}.`.padEnd(200, '*'));
    for (const text of texts) addSafetyNote(world.store, { tableId, kind: 'line', text });
    expect((await addLine(ann, 'One more')).text).toContain('at most 100 lines');
    const pages = [await ann.slash('safety')];
    while (pages.at(-1).buttons.some((label) => label.endsWith('▶'))) pages.push(await ann.press('▶'));
    expect(texts.filter((text) => !pages.some((page) => page.text.includes(text)))).toEqual([]);
  });
});

describe('stars and wishes', () => {
  it('are asked for by the recap, posted unsigned, and listed', async () => {
    const { god, ann } = await seated();
    await god.slash('session start');
    await ann.press('Stars and wishes', await god.slash('session end'));
    const given = await ann.fill({ 'A star': 'the ice wall', 'A wish': 'more vampires' });
    expect([given.private, given.edits]).toEqual([true, []]);
    expect(given.posts[0].text).toMatch(/Star: the ice wall\n.*Wish: more vampires/);
    await god.slash('safety');
    expect((await god.press('Stars and wishes')).text).toContain('more vampires');
  });

  it('keep the latest hundred', async () => {
    const { world, id } = await seated();
    const [{ id: tableId }] = world.store.tables.allIn(id);
    for (let star = 0; star <= MOST_NOTES; star++)
      addSafetyNote(world.store, { tableId, kind: 'star', text: `${star}` });
    const kept = world.store.use(safetyNotesIn).at(tableId);
    expect([kept.length, kept[0].text]).toEqual([MOST_NOTES, '1']);
  });
});

import { expect, test } from 'vitest';
import { ownStories } from '../../../../src/stories/own.ts';
import { file, openWorld } from '../../../support/conversation.ts';

const SEQUEL = 'Część druga: żółć, źdźbło i gęś, które śnią się późną nocą';

async function atEnding(tags: string) {
  const { ann } = (await openWorld()).guild();
  const first = `# title: One\n# next: ${SEQUEL}\nA door.\n* [Knock]\nIt opens. # give: key ${tags}\n-> END`;
  await ann.slash('adventure import', { file: file('one.ink', first) });
  await ann.slash('adventure import', { file: file('two.ink', `# title: ${SEQUEL}\nA hall.\n* [Go]\nOut.\n-> END`) });
  await ann.slash('adventure start', { story: 'One' });
  await ann.choose('Choose a ready-made mage', 'Leroy');
  await ann.press('Set out');
  await ann.press('Knock');
  return ann;
}

test.each(['# end: win', '# xp: 1 # end: costly', '# end: loss'])(
  'an ending of “%s” leads to the next part',
  async (tags) => {
    const ann = await atEnding(tags);
    expect(ann.messages.at(-1).buttons).toContain('Another adventure');
    expect((await ann.press('Play the next part')).text).toContain(SEQUEL);
    await ann.press('Set out');
    expect(ann.messages.at(-1).text).toMatch(/A hall.*🎒 key/s);
  },
);

async function partyAtEnding(players: string) {
  const { ann, bo, cy } = (await openWorld()).guild();
  const first = '# title: One\n# next: Two\nA door.\n* [Knock]\nIt opens. # end: win\n-> END';
  const second = `# title: Two\n# players: ${players}\nA hall.\n* [Go]\nOut.\n-> END`;
  for (const text of [first, second]) await ann.slash('adventure import', { file: file('story.ink', text) });
  await ann.slash('adventure start', { story: 'One' });
  await ann.choose('Choose a ready-made mage', 'Leroy');
  await bo.choose('Choose a ready-made mage', 'Manuel');
  await ann.press('Set out');
  await ann.press('Knock');
  return { ann, bo, cy };
}

test('the whole party goes on to the next part', async () => {
  const { bo } = await partyAtEnding('1-4');
  expect((await bo.press('Play the next part')).text).toContain('Going: Manuel and Leroy.');
});

test('but not one who has retired, or for whom it has no room', async () => {
  const { ann, bo } = await partyAtEnding('1-4');
  await bo.slash('mage retire');
  expect((await ann.press('Play the next part')).text).toContain('Going: Leroy.');
  expect((await (await partyAtEnding('1')).ann.press('Play the next part')).text).toContain('Going: Leroy.');
});

test('nor anyone else from a card that is days old', async () => {
  const { ann } = await partyAtEnding('1-4');
  ann.world.now += 2 * 24 * 3_600_000;
  expect((await ann.press('Play the next part')).text).toContain('Going: Leroy.');
});

test('someone who was not in the party signs nobody else up', async () => {
  const { cy } = await partyAtEnding('1-4');
  expect((await cy.press('Play the next part')).text).toContain('Who is going?');
});

test('rises of Wrath that follow one another make one line, in the history too', async () => {
  const ann = await atEnding('# wrath: 1 # wrath: 1 # wrath: 2 # end: win');
  for (const { text } of [ann.messages.at(-1), await ann.slash('history')])
    expect(text.match(/[+−]\d Wrath/g)).toEqual(['+4 Wrath']);
});

test('each part of Act of God names the one after it', () => {
  const parts = ownStories()
    .map(({ edition }) => edition)
    .filter(({ title }) => title.startsWith('Act of God'));
  expect(parts.map(({ next }) => next)).toEqual([parts[1].title, parts[2].title, undefined]);
});

import { expect, test } from 'vitest';
import { nextPress } from '../support/adventurer.ts';
import { openWorld, type Person } from '../support/conversation.ts';

async function setOut(seed = 1) {
  const world = await openWorld({ seed });
  const guild = world.guild();
  await guild.ann.slash('adventure start');
  await guild.ann.choose('Choose a ready-made mage', 'Leroy');
  return { world, ...guild, first: await guild.ann.press('Set out') };
}

const newest = (person: Person) => person.messages.at(-1);
const pressOn = (person: Person) => person.press(nextPress(newest(person).buttons, newest(person).text));

test('one command and two taps reach the first obstacle, and two more its result', async () => {
  const { ann, first } = await setOut();
  expect(first.text).toMatch(/Leroy’s quest: clear Chicago of monsters.*\(1 of 6\).*God’s Wrath ⬜+ 0 of 7/s);
  const picker = await pressOn(ann);
  expect(picker.private).toBe(true);
  expect(picker.text).toContain('Small words');
  expect(picker.text).not.toContain('%');
  const { posts, edits } = await ann.press('Spend 1');
  expect(posts[0].text).toMatch(/Leroy takes on.*The clue was.*\(2 of 6\)/s);
  expect(posts[0].buttons).not.toContain('Recharge');
  expect(edits).toMatchObject([{ text: expect.stringContaining('(1 of 6)'), buttons: [] }]);
  expect((await ann.press('No magic', first)).text).toContain('The party is past that');
});

test('it survives restarts to its end, whose insight buys a raise in two taps; undo never reaches it', async () => {
  const { world, ann } = await setOut(3);
  expect((await ann.slash('undo')).text).toContain('Nothing is undone during an adventure');
  expect((await ann.slash('table export')).text).toContain('during an adventure');
  await ann.slash('adventure show');
  const offered = [];
  for (let presses = 0; !newest(ann).buttons.includes('Another adventure'); presses++) {
    if (presses % 8 === 1) await world.restart();
    offered.push(newest(ann).text);
    const ready = newest(ann).buttons.includes('No magic');
    if (ready) world.dice(6);
    await (ready ? ann.press('No magic') : pressOn(ann));
  }
  expect(ann.sees()).toMatch(/A node.*A fight breaks out.*Insight:/s);
  expect(offered.join('\n')).toMatch(/Next, .* turns to Leroy and will/);
  expect((await ann.slash('undo')).text).toMatch(/nothing.* to undo/i);
  await ann.press('Spend XP');
  expect((await ann.press('+1 crazy')).all).toContain('+1 crazy, which makes 3');
  expect((await ann.press('Another adventure')).text).toContain('Leroy is in, rested and mended');
});

test('friends join by button or by the command, are called on in turn, and can leave', async () => {
  const { world, ann, bo, cy } = await setOut();
  expect((await bo.press('No magic')).text).toContain('Press Join');
  await bo.press('Join');
  expect((await bo.choose('Choose a ready-made mage', 'Jeremy')).all).toContain('Jeremy can manage');
  await cy.slash('mage pregen', { name: 'Manuel' });
  expect((await cy.slash('adventure start')).text).toContain('Manuel is in');
  world.dice(6);
  const { text } = await ann.press('No magic');
  expect(text).toContain('Stepping in adds 1 Wrath');
  expect(text).not.toContain('Leroy can manage');
  expect((await bo.slash('adventure quit')).buttons).not.toContain('End the adventure');
  expect((await bo.press('Leave, and let')).all).toContain('Jeremy goes home');
  await ann.slash('adventure quit');
  expect((await ann.press('End the adventure')).all).toContain('The job is off');
  expect((await ann.slash('adventure show')).text).toContain('No adventure is under way');
});

test('a mage taken or made while the party gathers comes along, and can be swapped for another', async () => {
  const { ann, bo } = (await openWorld()).guild();
  await ann.slash('adventure start');
  expect((await bo.slash('mage pregen', { name: 'Jennifer' })).text).toContain('Going: Jennifer.');
  expect((await bo.choose('Choose a ready-made mage', 'Manuel')).text).toContain('Going: Manuel.');
});

test('a human god’s table is left alone: adventures go in a thread, and god draws ideas in private', async () => {
  const { god, ann, addThread } = (await openWorld()).guild();
  await god.slash('table start');
  expect((await ann.slash('adventure start')).text).toContain('Use another channel or a thread');
  expect((await ann.in(addThread()).slash('adventure start')).text).toContain('Wanted:');
  expect((await ann.slash('adventure idea')).text).toBe('Only god can do that.');
  const idea = await god.slash('adventure idea');
  expect(idea).toMatchObject({ private: true, posts: [] });
  expect(idea.text).toMatch(/minimum \d–\d/);
  expect((await god.press('Villain')).text).toContain('Minion:');
});

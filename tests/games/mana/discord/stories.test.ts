import { expect, test } from 'vitest';
import { mana } from '../../../../src/games/mana/discord/index.ts';
import { LINES } from '../../../../src/games/mana/discord/lines.ts';
import { file, openWorld } from '../../../support/conversation.ts';

async function setOut(source: string, mage: string) {
  const world = await openWorld({ games: [mana], seed: 1 });
  const { god } = world.guild();
  await god.slash('adventure import', { file: file('tale.ink', `# title: Tale\n${source}`) });
  await god.slash('adventure start', { story: 'Tale' });
  await god.choose('Choose a ready-made mage', mage);
  await god.press('Set out');
  return { god, newest: () => god.messages.at(-1) };
}

test('a choice names the most that the picker will offer, and what a specialty makes of it', async () => {
  const { god, newest } = await setOut(
    'A book.\n* [Read it #try: lore fair] -> END\n* [Burn it #try: force fair] -> END',
    'Jeremy',
  );
  expect(newest().text).toMatch(/Jeremy can manage 🔵\s1\sblue · 🟣\s2\spurple \(worth 3\)/);
  const picker = await god.press('Read it');
  expect(picker.buttons.findLast((label) => label.startsWith('Spend'))).toBe('Spend 2');
});

test('god makes no remark on a story’s harm, since he cannot tell what kind it is', async () => {
  const { god } = await setOut('The cold gets into you. #harm: 1\n* [Shiver] -> END', 'Leroy');
  expect(god.sees()).toContain('Leroy takes 1 damage');
  expect(LINES.wound.filter((line) => god.sees().includes(line))).toEqual([]);
});

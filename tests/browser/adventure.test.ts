import { expect, onTestFinished, test } from 'vitest';
import { nextPress } from '../support/adventurer.ts';
import { openTab, settled } from '../support/browser.ts';

test('a newcomer on a phone takes the first suggestion, and taps through an adventure to its end', async () => {
  const tab = await openTab({ phone: true });
  onTestFinished(tab.close);
  const { page } = tab;
  await page.getByRole('button', { name: 'Next, as Ann' }).tap();
  await page.getByRole('region', { name: 'Ann' }).waitFor();
  await settled(page);
  const ann = tab.as('Ann');
  expect(await ann.send()).toContain('Wanted:');
  let card = await ann.choose('Choose a ready-made mage', 'Leroy');

  // The practice table's dice are real, so the ending may be any of the three.
  while (!card.includes('Another adventure')) {
    const labels = await page.getByRole('article').last().getByRole('button').allInnerTexts();
    const buttons = labels.map((label) => label.replace(/^\P{L}+/u, ''));
    card = await ann.press(nextPress(buttons, card));
  }

  expect(card).toMatch(/The job is done|God wins/);
  expect(card).toContain('Leroy’s quest');
  expect(await page.locator('.hints .done').count()).toBe(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(tab.errors).toEqual([]);
}, 180_000);

import { expect, test } from 'vitest';
import { merge } from '../../../../src/discord/cards/card.ts';
import { present, sourceOf, unmarked } from '../../../../src/discord/cards/text.ts';
import { catalog } from '../../../secrets/calls.ts';

function linesFor(...rises: [cause: string, by: number][]) {
  const presenter = catalog.mounted('mana');
  const { draw } = catalog.eventCard('mana', 'wrath rose');
  const { lines } = merge(rises.map(([cause, by]) => draw({ cause, by }, { presenter, game: presenter.game })));
  return present(lines).map((line) => unmarked(sourceOf(line)));
}

test('one line gives each cause its share', () => {
  expect(linesFor(['recharge', 1], ['recharge', 1])).toEqual(['⚡ +2 Wrath for the recharge.']);
  expect(linesFor(['backlash', 2], ['failure', 2], ['backlash', 1])).toEqual([
    '⚡ +5 Wrath (3 for the backlash; 2 for the failure).',
  ]);
});

test('a fall does not cancel a rise', () => {
  expect(linesFor(['story', 1], ['story', -1])).toHaveLength(2);
});

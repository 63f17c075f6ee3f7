import { formatDice } from '../../rules/core/words.ts';
import { deathChance, deathChanceAllRed, meanPoints } from '../../rules/zarkany/odds.ts';
import { type Mage, MOST } from '../../rules/zarkany/state.ts';
import type { Card } from '../card.ts';
import { md, small, type Text } from '../text.ts';
import { siphonButton } from './siphon.ts';
import { percent } from './words.ts';

/** Handfuls beyond the last safe one, scaled so that the list runs from a sure thing to a likely death at any level. */
const STEPS = [0, 1, 2, 3, 4, 5, 7, 9, 14, 19];

export function oddsCard({ name, sheet: { level } }: Mage): Card {
  const stride = Math.max(1, Math.round(level / 3));
  const handfuls = STEPS.map((step) => Math.min(MOST.dice, Math.max(1, level) + step * stride));
  const line = (count: number): Text => {
    // A non-magician's 7s follow a rule of their own, so the last figure would mislead.
    const allRed = level > 0 && ` · all red ${percent(deathChanceAllRed(count, level))}`;
    return md`${formatDice(count)} · **${percent(deathChance(count, level))}** · ${meanPoints(count).toFixed(1)} pts${allRed}`;
  };
  return {
    title: `${name}’s chance of dying in a siphon`,
    hue: 'purple',
    lines: [
      level > 0 ? `At level ${level}, more than ${level} red kills.` : 'For someone who is no magician, any 1 kills.',
      ...[...new Set(handfuls)].map(line),
      small('Points are the average, from a place that holds enough.'),
      level > 0 && small('“All red” is the chance of death if every 7 were taken as red.'),
      level > 0 && small(`A place that holds ${level} or less is safe with any number of dice.`),
    ],
    next: [siphonButton()],
  };
}

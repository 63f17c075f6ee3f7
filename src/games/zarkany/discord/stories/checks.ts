import type { Card } from '../../../../discord/cards/card.ts';
import { md, small, type Text } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { plural } from '../../../../rules/core/words.ts';
import { formatChance } from '../../../../rules/dice/odds.ts';
import { burnedOut } from '../../rules/siphoning/death.ts';
import { deathChance, meanPoints } from '../../rules/siphoning/odds.ts';
import { describePoints } from '../../rules/siphoning/sevens.ts';
import { type Mage, RESERVE, type ZarkanyState } from '../../rules/state.ts';
import {
  contestEnded,
  fellShort,
  HANDFULS,
  handful,
  pricePaid,
  ROUNDS,
  triedByHand,
} from '../../rules/stories/checks.ts';
import { levelOf } from '../../rules/stories/level.ts';
import { chanceToDraw } from '../../rules/stories/moves.ts';
import { rewarded, shaken, toppedUp } from '../../rules/stories/party.ts';
import { priceFor } from '../../rules/stories/prices.ts';
import { show, tell } from '../kit.ts';
import { percent } from '../words.ts';

function handfulCard(state: ZarkanyState, mage: Mage): Card {
  const { check, party = [] } = storyOf(state)?.data ?? {};
  const { blue, red } = mage.sheet;
  const level = levelOf(state, mage);
  const price = check?.kind === 'try' ? priceFor(mage, check) : undefined;
  const round = Math.floor(Number(check?.notes.siphons) / party.length) + 1;
  const odds = (dice: number): Text => {
    const gain = price
      ? `${formatChance(chanceToDraw(dice, price))} enough`
      : `about ${meanPoints(dice).toFixed(1)} points`;
    return md`**${dice} dice** · ${gain} · 💀 ${percent(deathChance(dice, level, RESERVE[price ? 'minor' : 'major']))}`;
  };
  return {
    hue: 'purple',
    lines: [
      price
        ? md`**${mage.name}** can siphon at dawn, which **costs a day**. How many dice?`
        : md`Round ${round} of ${ROUNDS}. **${mage.name}**, how many dice?`,
      ...HANDFULS.map(odds),
      small(`8 is blue, 1 is red, 7 is either. More than ${level} red burns you.`),
      blue + red > 0 && `⚠️ Siphoning loses the ${describePoints(mage.sheet)} held now.`,
    ],
  };
}

export const storyFeatures: Feature[] = [
  show(handful, ({ data }, { state }) => handfulCard(state, characterById(state, data.mage))),
  tell(pricePaid, ({ mage, spent, held }) => ({
    lines: [small(`${mage.name} spends ${describePoints(spent)}, and has ${describePoints(held)} left.`)],
  })),
  tell(fellShort, ({ mage }) => ({ lines: [small(`${mage.name} cannot pay for it.`)] })),
  tell(triedByHand, ({ mage, face, target }) => ({
    lines: [md`🎲 ${mage.name} needs ${target} and rolls **${face}**.`],
  })),
  tell(contestEnded, ({ foe, short }) => ({
    lines: [md`⚔️ **${foe}:** ${short > 0 ? `you fall ${plural(short, 'point')} short` : 'outdrawn'}.`],
  })),
  tell(burnedOut, ({ mage }) => ({
    lines: [md`🔥 **${mage.name}** goes up in violet flame, and is out until the story ends.`],
  })),
  tell(toppedUp, (share) => ({ lines: [`Points are topped up to ${describePoints(share)}.`] })),
  tell(shaken, ({ mage, spilled, hours }) => ({
    lines: [
      spilled.blue + spilled.red > 0 && md`🩹 **${mage.name}** is hurt, and spills ${describePoints(spilled)}.`,
      hours > 0 && md`🩹 **${mage.name}** has to lie down.`,
    ],
  })),
  tell(rewarded, ({ mage, points }) => ({
    lines: [md`⭐ **${mage.name}** is ${plural(points, 'point')} nearer the next level.`],
  })),
];

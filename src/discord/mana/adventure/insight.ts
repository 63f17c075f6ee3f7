import { z } from 'zod';
import { nameSchema } from '../../../rules/core/words.ts';
import { whyNotRaise } from '../../../rules/mana/advance.ts';
import { insightFrom, insightUsed, useInsight } from '../../../rules/mana/adventure/insight.ts';
import { playedMage } from '../../../rules/mana/mages.ts';
import { TRAIT_STEP, TRAITS, type Trait } from '../../../rules/mana/sheet.ts';
import type { Button } from '../../card.ts';
import type { Feature } from '../../mount.ts';
import type { Reply } from '../../reply.ts';
import { md } from '../../text.ts';
import { advanceMenu } from '../advance.ts';
import { control, tell } from '../kit.ts';
import { again } from './commands.ts';

const GOOD_FOR: Record<Trait, string> = {
  mana: 'more beads',
  mojo: 'spend more at once',
  recharge: 'more from a node',
  happy: 'more white before a funk',
  crazy: 'more black before a backlash',
};

/** The adventure has supplied the insight, so a raise is one tap and nobody has to type. */
const insightMenu = control({
  name: 'adventure.insight',
  options: { villain: nameSchema },
  run(seat, { villain }): Reply {
    const mage = playedMage(seat);
    const open = TRAITS.filter((trait) => !whyNotRaise(mage, trait));
    return {
      title: `${mage.name} has ${mage.sheet.xp} XP`,
      lines: [
        md`*${insightFrom(villain)}*`,
        ...open.map((trait) => md`**${trait} ${mage.sheet.traits[trait]}:** ${GOOD_FOR[trait]}`),
      ],
      controls: [open.map((raise) => buy.button(`+${TRAIT_STEP[raise]} ${raise}`, { villain, raise }))],
      next: [mage.sheet.xp > 0 && advanceMenu.button('Something else, in my own words'), again()],
    };
  },
});

const buy = control({
  name: 'adventure.raise',
  options: { villain: nameSchema, raise: z.enum(TRAITS) },
  run: (seat, args) => seat.act(useInsight, args),
});

export const spendXp = (villain: string): Button =>
  insightMenu.button('Spend XP', { villain }, { emoji: '⭐', tone: 'success' });

export const insightFeatures: Feature[] = [
  insightMenu,
  buy,
  tell(insightUsed, ({ villain, xp }) => ({ next: [xp > 0 && spendXp(villain), again()] })),
];

import type { Card } from '../../../../discord/cards/card.ts';
import { type MaybeText, md, small, type Text } from '../../../../discord/cards/text.ts';
import type { AdventureCards } from '../../../../discord/commands/adventure/presenter.ts';
import { whoIsUp } from '../../../../rules/adventure/roster.ts';
import type { Check, Story } from '../../../../rules/adventure/story/state.ts';
import { filledIn } from '../../../../rules/adventure/story/state.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { listOf, plural } from '../../../../rules/core/words.ts';
import { describePoints } from '../../rules/siphoning/sevens.ts';
import type { Zarkany, ZarkanyView } from '../../rules/state.ts';
import { STORY_LEVEL } from '../../rules/stories/level.ts';
import { isAdept, type Price, priceFor, priceOf, stillToDraw, targetOf } from '../../rules/stories/prices.ts';
import { BEAD } from '../words.ts';

const describePrice = ({ points, colors }: Price): string => `${points} ${listOf(colors, 'or')}`;

const briefing = (top: number): Text[] => [
  md`You have **${top} days**: each midnight adds 1 Wrath, and a full track loses.`,
  md`${BEAD.blue}${BEAD.red} Magic always works, if you hold its price in points.`,
  md`🟣 Short of points, you can lose a day to siphon more. Too greedy, and you burn.`,
  md`🎲 Without magic you pay nothing, and a d8 decides.`,
];

function daysLeft({ data: { top, wrath } }: Story): Text {
  const days = top - wrath;
  return days > 1 ? md`⏳ **${days} days left.**` : md`⏳ **The last day.** If midnight comes, you lose.`;
}

function means({ state }: ZarkanyView, story: Story): MaybeText[] {
  const { choices } = story.data;
  if (!choices.some(({ challenge }) => challenge)) return [daysLeft(story)];
  const holdings = whoIsUp(state, story).map((mage) => {
    const fortes = choices
      .filter(({ tags }) => isAdept(mage, tags))
      .map(({ label }) => `“${filledIn(state, story, label)}”`);
    const forte = fortes.length > 0 ? `, and finds ${listOf(fortes)} easy` : '';
    return small(`${mage.name} holds ${describePoints(mage.sheet)}${forte}.`);
  });
  return [...holdings, daysLeft(story)];
}

function checkCard({ state }: ZarkanyView, story: Story, check: Check): Card {
  if (check.kind === 'fight') {
    return { lines: [md`⚔️ **${check.foe}:** draw **${plural(stillToDraw(story, check), 'more point')}** to win.`] };
  }
  const mage = characterById(state, check.hero);
  const price = priceFor(mage, check);
  return {
    lines: [price && md`That takes **${describePrice(price)}**, and ${mage.name} holds ${describePoints(mage.sheet)}.`],
  };
}

export const adventureCards: AdventureCards<Zarkany> = {
  briefing,
  causes: { days: 'the time gone by' },
  methods: {
    force: { emoji: BEAD.red, name: 'a miracle', detail: 'Loud and impossible: 1 or 2 red' },
    trick: { emoji: BEAD.blue, name: 'sleight', detail: 'Quick, quiet or from afar: 1 to 3 blue' },
    luck: { emoji: '🟣', name: 'raw magic', detail: 'Let it loose and hope: 1 to 3 of either color' },
    lore: { emoji: BEAD.blue, name: 'scrying', detail: 'Find something out: 1 to 3 blue' },
    plain: { emoji: '🎲', name: 'no magic', detail: 'Costs nothing, and can fail' },
  },
  price(_, method, difficulty) {
    const price = priceOf(method, difficulty);
    return price ? describePrice(price) : `${targetOf(difficulty)}+ on a d8`;
  },
  means,
  check: checkCard,
  help: () => [
    `In a story everyone siphons as level ${STORY_LEVEL} or better. Someone who burns is out until it ends.`,
    'A fight is a race to draw points. Each of you siphons twice at most, and keeps the last draw.',
    'You come home with the points that you set out with.',
    'Harm spills your points, or costs hours if you have none.',
  ],
};

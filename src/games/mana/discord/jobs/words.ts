import { md, type Text } from '../../../../discord/cards/text.ts';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import type { TableView } from '../../../../rules/core/play.ts';
import { FLEECED_BEADS, OPENING_HURT, WRATH } from '../../rules/jobs/balance.ts';
import { CLUE_KEY } from '../../rules/jobs/clues.ts';
import type { Temptation } from '../../rules/jobs/content/schema.ts';

export const COMPLICATION_TEXT: Record<Temptation['complication'], string> = {
  warned: 'the villain is warned, and will be tougher',
  followed: 'one more minion comes to the last fight',
  fleeced: `it costs ${FLEECED_BEADS} beads, drawn blind`,
};

export const briefing = (top: number, story: boolean): Text[] => [
  md`${story ? 'Reach the end' : 'Beat the villain'} before **God’s Wrath** reaches ${top}. Magic always works, at a hidden price in beads.`,
  md`⚫ Pay too little: black, then a backlash, then Wrath.`,
  md`⚪ Pay too much: risk a funk, for ${WRATH.funk} Wrath.`,
  ...(story
    ? [md`🎲 Without magic you pay nothing, and can fail.`]
    : [md`🎲 Fail without magic: ${WRATH.failure} Wrath, or worse.`, md`**The wording tells the price.** ${CLUE_KEY}`]),
];

export const openingsRule = `Each opening works once, for ${OPENING_HURT} damage, whatever you spend.`;

/** The menu would not say what a rest costs, so it is not offered. */
export const whyNotRestMenu = ({ game, state }: TableView): string | undefined =>
  game.lock?.(state) &&
  `On an adventure, ${storyOf(state) ? 'the story says when you rest' : 'a node comes halfway'}. /recharge rests on the spot, for ${WRATH.recharge} Wrath.`;

/** What god's die must show. */
export const targetText = (target: number): string => (target < 6 ? `${target}+` : `${target}`);

import { commandLink, md } from '../../../../discord/cards/text.ts';
import type { Feature, Topic } from '../../../../discord/routing/mount.ts';
import { WRATH } from '../../rules/jobs/balance.ts';
import { CLUE_KEY } from '../../rules/jobs/clues.ts';
import { choiceFeatures } from './choice.ts';
import { ideaFeatures } from './ideas.ts';
import { insightFeatures } from './insight.ts';
import { narrationFeatures } from './narration.ts';

export const ADVENTURE_TOPIC: Topic = {
  name: 'Adventures',
  lines: [
    md`${commandLink('adventure start')} has the bot run a whole game for one to four mages: some obstacles, a node, and a villain to beat before God’s Wrath fills up.`,
    `An approach’s wording is a clue to its minimum. ${CLUE_KEY}`,
    `A backlash adds all the black that it cleared to the Wrath, a failed attempt ${WRATH.failure}, a catastrophe ${WRATH.catastrophe}, a funk ${WRATH.funk} and a recharge ${WRATH.recharge}.`,
  ],
};

export const jobFeatures: Feature[] = [...choiceFeatures, ...narrationFeatures, ...insightFeatures, ...ideaFeatures];

import { awakenedGame } from '../games/awakened/rules/game.ts';
import { called } from '../games/awakened/rules/rolls/calls.ts';
import { rolled as poolRolled } from '../games/awakened/rules/rolls/rolls.ts';
import { mageWorldRules } from '../games/mageworld/rules/game.ts';
import { rolled as moveRolled } from '../games/mageworld/rules/rolls/open-roll.ts';
import { castOffered, castResolved } from '../games/mana/rules/casting/cast.ts';
import { mana } from '../games/mana/rules/game.ts';
import { jobOffered } from '../games/mana/rules/jobs/job.ts';
import { partySetOut } from '../games/mana/rules/jobs/journey.ts';
import { narrated } from '../games/mana/rules/jobs/narration.ts';
import { zarkany } from '../games/zarkany/rules/game.ts';
import { siphoned } from '../games/zarkany/rules/siphoning/siphon.ts';
import { chose } from '../rules/adventure/story/choices.ts';
import { storyBegan, storyOffered } from '../rules/adventure/story/opening.ts';
import type { Game } from '../rules/core/game.ts';
import { joined } from '../rules/core/joining.ts';
import type { Table } from '../rules/core/state.ts';
import { opened } from '../rules/hosting/hosting.ts';

export interface Step {
  /** The step is behind the players once this has happened, whether by the command shown or by buttons. */
  event: { type: string };
  by: 'host' | 'player';
  text: string;
  command?: string;
}

/** A first game. Its first step opens the table, and its second brings in a character. */
export type Tour = [Step, Step, ...Step[]];

export const ADVENTURE: Tour = [
  { event: jobOffered, by: 'host', text: 'Play an adventure, with the bot as god', command: '/adventure start' },
  { event: partySetOut, by: 'player', text: 'Choose a mage, and set out' },
  { event: narrated, by: 'player', text: 'Pick a way past. Small words mean a small price' },
];

export const STORY: Tour = [
  { event: storyOffered, by: 'host', text: 'Play a story, with the bot as god' },
  { event: storyBegan, by: 'player', text: 'Choose a character, and set out' },
  { event: chose, by: 'player', text: 'Pick what you do' },
];

export const FIRST_NIGHT: Step = {
  event: storyOffered,
  by: 'host',
  text: 'Learn Mana in five minutes',
  command: '/adventure start story:First night',
};

export const BEING_GOD: Step = { event: opened, by: 'host', text: 'Or be god yourself', command: '/table start' };

const cast = {
  by: 'player',
  text: 'Cast a spell',
  command: '/cast effect:Kick in the door color:blue mana:3',
} as const;

const WITH_DICE: Record<string, Step[]> = {
  [mana.id]: [{ ...cast, event: castResolved }],
  [awakenedGame.id]: [
    {
      event: poolRolled,
      by: 'player',
      text: 'Try something',
      command: '/awakened roll attribute:Agility skill:Athletics difficulty:tricky',
    },
  ],
  [mageWorldRules.id]: [
    { event: moveRolled, by: 'player', text: 'Face a danger', command: '/mageworld fury attribute:Body' },
  ],
  [zarkany.id]: [{ event: siphoned, by: 'player', text: 'Siphon at a place of power', command: '/zarkany siphon' }],
};

/** Where a human god changes the first moves. */
const WITH_A_GOD: Record<string, Step[]> = {
  [mana.id]: [
    { ...cast, event: castOffered },
    { event: castResolved, by: 'host', text: 'Press a number to rule on it' },
  ],
  [awakenedGame.id]: [
    {
      event: called,
      by: 'host',
      text: 'Call for a roll',
      command: '/storyteller call attribute:Agility skill:Athletics thresholds:2 clear the car',
    },
    { event: poolRolled, by: 'player', text: 'Press Roll' },
  ],
};

export function tourOf({ id, name, words, pregens }: Game, god: Table['god']): Tour {
  const pregen = pregens.find(({ godOnly }) => !godOnly);
  return [
    { event: opened, by: 'host', text: `Open a table of ${name}` },
    {
      event: joined,
      by: 'player',
      text: `Take a ready-made ${words.character}`,
      command: `/mage pregen name:${pregen?.name}`,
    },
    ...((god === 'human' && WITH_A_GOD[id]) || WITH_DICE[id] || []),
  ];
}

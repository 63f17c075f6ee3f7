import { cycle } from '../../rules/core/words.ts';
import { mageWorldRules } from '../../rules/mageworld/game.ts';
import { group, mount } from '../mount.ts';
import { advancementFeatures } from './advancements.ts';
import { castFeatures } from './cast.ts';
import { create, creationFeatures, edit } from './creation.ts';
import { custodianFeatures } from './custodian.ts';
import { customMoveFeatures } from './custom-moves.ts';
import { gradingFeatures } from './gradings.ts';
import { harmFeatures } from './harm.ts';
import { hubFeatures, steps } from './hub.ts';
import { moveFeatures } from './moves.ts';
import { nexusFeatures } from './nexus.ts';
import { npcFeatures } from './npcs.ts';
import { oddsCard } from './odds.ts';
import { projectFeatures } from './projects.ts';
import { resultFeatures } from './results.ts';
import { sheetCard } from './sheet.ts';
import { studyFeatures } from './study.ts';
import { TOPICS } from './topics.ts';
import { workingFeatures } from './workings.ts';

const FAREWELLS = [
  'The books are shut. Most of them will stay that way.',
  'Somewhere, a spell that nobody has read is waiting in the dark.',
  'The candles are out, and the world has begun to notice you.',
  'Wipe up the chalk. Something is still using that circle.',
];

export const mageWorld = mount(
  mageWorldRules,
  {
    pitch: 'Wizards raid dangerous places for new spells, each of which does whatever its name allows.',
    commands: {
      player: ['cast', 'fury', 'discern', 'prepare', 'inscribe', 'project', 'time', 'level', 'nexus'].map(
        (name) => `mageworld ${name}`,
      ),
      god: ['move', 'harm', 'condition', 'npc', 'spell', 'armor', 'set'].map((name) => `custodian ${name}`),
    },
    topics: TOPICS,
    steps,
    create,
    edit,
    sheet: sheetCard,
    odds: oddsCard,
    farewell: (nth) => `${cycle(FAREWELLS, nth)} Before you go: a star for what you loved, and a wish for next time.`,
  },
  [
    group('mageworld', 'Play MageWorld'),
    group('custodian', 'Run MageWorld'),
    ...castFeatures,
    ...moveFeatures,
    ...customMoveFeatures,
    ...resultFeatures,
    ...workingFeatures,
    ...studyFeatures,
    ...projectFeatures,
    ...advancementFeatures,
    ...nexusFeatures,
    ...gradingFeatures,
    ...harmFeatures,
    ...npcFeatures,
    ...custodianFeatures,
    ...creationFeatures,
    ...hubFeatures,
  ],
);

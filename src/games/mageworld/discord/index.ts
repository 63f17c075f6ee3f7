import { group, mount } from '../../../discord/routing/mount.ts';
import { cycle } from '../../../rules/core/words.ts';
import { mageWorldRules } from '../rules/game.ts';
import { custodianFeatures } from './custodian.ts';
import { nexusFeatures } from './downtime/nexus.ts';
import { projectFeatures } from './downtime/projects.ts';
import { timeFeatures } from './downtime/time.ts';
import { harmFeatures } from './harm/harm.ts';
import { npcFeatures } from './harm/npcs.ts';
import { hubFeatures } from './hub.ts';
import { advancementFeatures } from './mages/advancements.ts';
import { conduitFeatures } from './mages/conduit.ts';
import { create, creationFeatures, edit } from './mages/creation.ts';
import { sheetCard } from './mages/sheet.ts';
import { needs } from './needs.ts';
import { customMoveFeatures } from './rolls/custom-moves.ts';
import { moveFeatures } from './rolls/moves.ts';
import { oddsCard } from './rolls/odds.ts';
import { resultFeatures } from './rolls/outcome.ts';
import { steps } from './routes.ts';
import { castFeatures } from './spells/cast.ts';
import { gradingFeatures } from './spells/gradings.ts';
import { studyFeatures } from './spells/study.ts';
import { workingFeatures } from './spells/workings.ts';
import { adventureCards, storyFeatures } from './stories.ts';
import { TOPICS } from './topics.ts';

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
    sessionStart: 'Open the next session; Harm, conditions and prepared spells stay as they are',
    topics: TOPICS,
    needs,
    adventure: adventureCards,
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
    ...timeFeatures,
    ...advancementFeatures,
    ...nexusFeatures,
    ...gradingFeatures,
    ...harmFeatures,
    ...npcFeatures,
    ...custodianFeatures,
    ...conduitFeatures,
    ...creationFeatures,
    ...hubFeatures,
    ...storyFeatures,
  ],
);

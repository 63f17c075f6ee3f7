import { mount } from '../../../discord/routing/mount.ts';
import { mana as game } from '../rules/game.ts';
import { attemptFeatures } from './casting/attempt.ts';
import { backlashFeatures } from './casting/backlash.ts';
import { castFeatures } from './casting/cast.ts';
import { minimumFeatures } from './casting/minimums.ts';
import { pickerFeatures } from './casting/picker.ts';
import { stuntFeatures } from './casting/stunts.ts';
import { attackFeatures } from './fights/attack.ts';
import { monsterFeatures } from './fights/monsters.ts';
import { musterFeatures } from './fights/muster.ts';
import { showdownFeatures } from './fights/showdown.ts';
import { trackerFeatures } from './fights/tracker.ts';
import { craftingFeatures } from './items/crafting.ts';
import { itemFeatures } from './items/items.ts';
import { ADVENTURE_TOPIC, jobFeatures } from './jobs/index.ts';
import { advanceFeatures } from './mages/advance.ts';
import { correctionFeatures } from './mages/corrections.ts';
import { creationFeatures, startCreation } from './mages/creation.ts';
import { editCard, oddsCard, sheetCard, sheetFeatures } from './mages/sheet.ts';
import { needs } from './needs.ts';
import { steps } from './routes.ts';
import { adventureCards, storyFeatures } from './stories.ts';
import { bagFeatures } from './supply/bag.ts';
import { nodeFeatures } from './supply/nodes.ts';
import { rechargeFeatures } from './supply/recharge.ts';
import { TOPICS } from './topics.ts';
import { lineFor } from './voice.ts';

export const mana = mount(
  game,
  {
    pitch: 'God runs the world and does not like you. Spend colored beads to overrule him, without knowing the price.',
    commands: {
      player: ['adventure start', 'cast', 'attempt', 'recharge', 'sheet', 'stunt', 'showdown'],
      god: ['god difficulty', 'god screen', 'node create', 'fight start', 'god xp', 'time pass'],
    },
    sessionStart: 'Begin an evening of play: deal everyone their mana, and give back their stunt',
    topics: [...TOPICS, ADVENTURE_TOPIC],
    needs,
    adventure: adventureCards,
    steps,
    create: startCreation,
    edit: editCard,
    sheet: sheetCard,
    odds: oddsCard,
    farewell: (nth, settings) => lineFor('farewell', nth, settings),
  },
  [
    ...castFeatures,
    ...pickerFeatures,
    ...backlashFeatures,
    ...attemptFeatures,
    ...rechargeFeatures,
    ...bagFeatures,
    ...nodeFeatures,
    ...creationFeatures,
    ...sheetFeatures,
    ...minimumFeatures,
    ...correctionFeatures,
    ...monsterFeatures,
    ...trackerFeatures,
    ...musterFeatures,
    ...attackFeatures,
    ...stuntFeatures,
    ...showdownFeatures,
    ...itemFeatures,
    ...craftingFeatures,
    ...advanceFeatures,
    ...jobFeatures,
    ...storyFeatures,
  ],
);

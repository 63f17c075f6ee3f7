import { mana as game } from '../../rules/mana/game.ts';
import { mount } from '../mount.ts';
import { advanceFeatures } from './advance.ts';
import { ADVENTURE_TOPIC, adventureFeatures } from './adventure/index.ts';
import { attackFeatures } from './attack.ts';
import { attemptFeatures } from './attempt.ts';
import { backlashFeatures } from './backlash.ts';
import { bagFeatures } from './bag.ts';
import { castFeatures } from './cast.ts';
import { correctionFeatures } from './corrections.ts';
import { craftingFeatures } from './crafting.ts';
import { creationFeatures, startCreation } from './creation.ts';
import { fightFeatures } from './fight.ts';
import { itemFeatures } from './items.ts';
import { minimumFeatures } from './minimums.ts';
import { monsterFeatures } from './monsters.ts';
import { nodeFeatures } from './nodes.ts';
import { pickerFeatures } from './picker.ts';
import { rechargeFeatures } from './recharge.ts';
import { editCard, oddsCard, sheetCard, sheetFeatures } from './sheet.ts';
import { showdownFeatures } from './showdown.ts';
import { steps } from './steps.ts';
import { stuntFeatures } from './stunts.ts';
import { TOPICS } from './topics.ts';
import { trackerFeatures } from './tracker.ts';
import { lineFor } from './voice.ts';

export const mana = mount(
  game,
  {
    pitch: 'God runs the world and does not like you. Spend colored beads to overrule him, without knowing the price.',
    commands: {
      player: ['adventure start', 'cast', 'attempt', 'recharge', 'sheet', 'stunt', 'showdown'],
      god: ['god difficulty', 'god screen', 'node create', 'fight start', 'god xp', 'time pass'],
    },
    topics: [...TOPICS, ADVENTURE_TOPIC],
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
    ...fightFeatures,
    ...attackFeatures,
    ...stuntFeatures,
    ...showdownFeatures,
    ...itemFeatures,
    ...craftingFeatures,
    ...advanceFeatures,
    ...adventureFeatures,
  ],
);

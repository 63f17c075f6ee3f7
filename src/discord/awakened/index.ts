import { awakenedGame } from '../../rules/awakened/game.ts';
import { group, mount } from '../mount.ts';
import { attemptFeatures } from './attempt.ts';
import { callCardFeatures } from './call-card.ts';
import { callingFeatures } from './calling.ts';
import { castFeatures } from './cast.ts';
import { correctionFeatures } from './corrections.ts';
import { creationFeatures, startCreation } from './creation.ts';
import { damageFeatures } from './damage.ts';
import { oddsCard, oddsFeatures } from './odds.ts';
import { restFeatures } from './rest.ts';
import { resultCardFeatures } from './result-card.ts';
import { screenFeatures } from './screen.ts';
import { editForm, sheetCard, sheetFeatures } from './sheet.ts';
import { steps } from './steps.ts';
import { techniqueFeatures } from './techniques.ts';
import { TOPICS } from './topics.ts';
import { farewell } from './voice.ts';

export const awakened = mount(
  awakenedGame,
  {
    pitch: 'Modern mages bend reality with pools of exploding dice, and break or harden when it pushes back.',
    commands: {
      player: ['awakened roll', 'awakened cast', 'awakened rest', 'awakened technique', 'sheet'],
      god: ['storyteller call', 'storyteller trigger', 'storyteller damage', 'storyteller screen', 'time pass'],
    },
    topics: TOPICS,
    steps,
    create: startCreation,
    edit: editForm,
    sheet: sheetCard,
    odds: oddsCard,
    farewell,
  },
  [
    group('awakened', 'Play Awakened'),
    group('storyteller', 'Run a game of Awakened'),
    ...attemptFeatures,
    ...castFeatures,
    ...restFeatures,
    ...techniqueFeatures,
    ...callingFeatures,
    ...callCardFeatures,
    ...resultCardFeatures,
    ...damageFeatures,
    ...correctionFeatures,
    ...screenFeatures,
    ...creationFeatures,
    ...sheetFeatures,
    ...oddsFeatures,
  ],
);

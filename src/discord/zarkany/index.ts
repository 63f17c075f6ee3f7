import { cycle } from '../../rules/core/words.ts';
import { zarkany as game } from '../../rules/zarkany/game.ts';
import { group, type Mounted, mount } from '../mount.ts';
import { castButton, castFeatures } from './cast.ts';
import { creationFeatures, editForm, startCreation } from './creation.ts';
import { fateFeatures } from './fate.ts';
import { oddsCard } from './odds.ts';
import { placeFeatures, placesButton } from './places.ts';
import { refereeFeatures } from './referee.ts';
import { refereePlaceFeatures } from './referee-places.ts';
import { searchFeatures } from './search.ts';
import { sheetCard } from './sheet.ts';
import { siphonButton, siphonFeatures } from './siphon.ts';
import { TOPICS } from './topics.ts';
import { visitFeatures } from './visit.ts';

const FAREWELLS = [
  'The city settles. Somewhere under it, something gives a little more.',
  'Count your fingers before you sleep.',
  'By morning there will be four or five more.',
  'The lamps go out, except the violet ones.',
];

export const zarkany: Mounted = mount(
  game,
  {
    pitch:
      'Magic leaks into the city from a wound in the world. Siphon as much as you dare: too much red, and you burn.',
    commands: {
      player: ['siphon', 'cast', 'places', 'search', 'visit', 'share'].map((name) => `zarkany ${name}`),
      god: ['place', 'reveal', 'folio', 'set', 'accident'].map((name) => `referee ${name}`),
    },
    topics: TOPICS,
    steps: () => [siphonButton(), castButton(), placesButton()],
    create: startCreation,
    edit: (_, mage) => editForm(mage),
    sheet: sheetCard,
    odds: oddsCard,
    farewell: (nth) => cycle(FAREWELLS, nth),
  },
  [
    group('zarkany', 'Zarkany: siphon, cast and seek places of power'),
    ...siphonFeatures,
    ...fateFeatures,
    ...castFeatures,
    ...placeFeatures,
    ...searchFeatures,
    ...visitFeatures,
    ...creationFeatures,
    ...refereeFeatures,
    ...refereePlaceFeatures,
  ],
);

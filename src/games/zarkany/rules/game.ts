import { z } from 'zod';
import { sendHome } from '../../../rules/adventure/party.ts';
import { settleAdventure } from '../../../rules/adventure/settle.ts';
import { story } from '../../../rules/adventure/story/story.ts';
import { partyOf } from '../../../rules/core/characters.ts';
import { COMMON_PROMPTS } from '../../../rules/core/common-prompts.ts';
import type { Game } from '../../../rules/core/game.ts';
import { refuseIf } from '../../../rules/core/refusal.ts';
import { inSteps } from '../../../rules/core/settling.ts';
import { sheetFile } from './mages/file.ts';
import { glance } from './mages/glance.ts';
import { PREGENS } from './mages/pregens.ts';
import { whyDoomed } from './mages/readiness.ts';
import { openFirstPlace, postGuards } from './places/openings.ts';
import { search, settleSearches } from './places/search.ts';
import { move, veil } from './places/travel.ts';
import { doom } from './siphoning/death.ts';
import { sevens } from './siphoning/sevens.ts';
import { obstacle, staging } from './staging.ts';
import { HOUSE_RULES, placeSchema, settingsSchema, sheetSchema, type Zarkany } from './state.ts';
import { handful } from './stories/checks.ts';
import { FOLIO_TAG } from './stories/prices.ts';
import { adventureRules, locks } from './stories/rules.ts';
import { lossesBy, passTime } from './time.ts';

const nothing = z.object({});

export const zarkany: Game<Zarkany> = {
  id: 'zarkany',
  name: 'Zarkany',
  words: { god: 'the referee', character: 'character', node: 'place' },
  schemas: {
    sheet: sheetSchema,
    node: placeSchema,
    secret: nothing,
    bag: nothing,
    world: nothing,
    settings: settingsSchema,
  },
  prompts: [...COMMON_PROMPTS, obstacle, sevens, doom, search, story, handful],
  pregens: PREGENS,
  file: sheetFile,
  staging,
  adventure: adventureRules,
  storyTags: [FOLIO_TAG],
  glance,
  open(play) {
    Object.assign(play.state.settings, HOUSE_RULES);
    openFirstPlace(play);
  },
  passTime,
  lossesBy,
  move,
  settle: inSteps([settleSearches, settleAdventure]),
  veil,

  leave(play, mage) {
    // Retiring would call the question off, and so be a way for a player to spare their own character.
    refuseIf(!play.actor.directs && whyDoomed(play.state, mage));
    sendHome(play, mage);
  },
  ...locks,
  whyNotPlay: ({ name, sheet }) => (sheet.dead ? `${name} is dead. Only /referee set can change that.` : undefined),
  // Nobody siphons in downtime: each roll is a risk that its player has to take.
  downtime: (play, _, place) => move(play, partyOf(play.state), place),
  settingChanged(play, key) {
    if (key === 'city' && play.state.settings.city === 'ordinary') postGuards(play);
  },
};

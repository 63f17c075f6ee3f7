import { z } from 'zod';
import { sendHome } from '../../../rules/adventure/party.ts';
import { story } from '../../../rules/adventure/story/story.ts';
import { COMMON_PROMPTS } from '../../../rules/core/common-prompts.ts';
import type { Game } from '../../../rules/core/game.ts';
import { refuseTakenName } from '../../../rules/core/names.ts';
import { breaking } from './harm/breaking.ts';
import { downtime, passTime } from './harm/rest.ts';
import { isStartingSheet } from './mages/build.ts';
import { newcomer } from './mages/creation.ts';
import { sheetFile } from './mages/file.ts';
import { glance } from './mages/glance.ts';
import { PREGENS } from './mages/pregens.ts';
import { sheetSchema } from './mages/sheet.ts';
import { circle } from './magic/circle.ts';
import { lesson } from './magic/techniques.ts';
import { call } from './rolls/open-call.ts';
import { result } from './rolls/result.ts';
import { ruling } from './rolls/ruling.ts';
import { endScene, leave, settle } from './settle.ts';
import { staging, upgradeFile } from './staging.ts';
import { type Awakened, hiddenSchema, namedAttributes, settingsSchema, worldSchema } from './state.ts';
import { locks } from './stories/locks.ts';
import { adventureRules } from './stories/rules.ts';
import { STORY_TAGS } from './stories/terms.ts';

export const awakenedGame: Game<Awakened> = {
  id: 'awakened',
  name: 'Awakened',
  words: { god: 'the Storyteller', character: 'mage', node: 'place' },
  schemas: {
    sheet: sheetSchema,
    node: z.object({}),
    secret: hiddenSchema,
    bag: z.object({}),
    world: worldSchema,
    settings: settingsSchema,
  },
  prompts: [...COMMON_PROMPTS, ruling, call, result, breaking, circle, lesson, newcomer, story],
  pregens: PREGENS,
  file: sheetFile,
  allowsBuild: isStartingSheet,
  staging,
  upgradeFile,
  glance,
  adventure: adventureRules,
  storyTags: STORY_TAGS,
  leave(play, mage) {
    leave(play, mage);
    sendHome(play, mage);
  },
  endScene,
  passTime,
  // Nothing here runs out with time, so while the dice rule a resting mage need not ask to wait.
  lossesBy: () => [],
  downtime,
  settle,
  ...locks,
  settingChanged({ state }, key) {
    const attributes = namedAttributes(state.settings);
    const others = attributes.filter(({ id }) => id !== key);
    for (const { id, name } of attributes) if (id === key) refuseTakenName(others, name, 'trait');
  },
};

import { sendHome } from '../../../rules/adventure/party.ts';
import { settleAdventure } from '../../../rules/adventure/settle.ts';
import { story } from '../../../rules/adventure/story/story.ts';
import { COMMON_PROMPTS } from '../../../rules/core/common-prompts.ts';
import type { Game } from '../../../rules/core/game.ts';
import { inSteps } from '../../../rules/core/settling.ts';
import { labor, settleLabor } from './downtime/labor.ts';
import { premises } from './downtime/nexus.ts';
import { downtime, endScene, timeProposed } from './downtime/time.ts';
import { outfit } from './mages/creation.ts';
import { sheetFile } from './mages/file.ts';
import { glance } from './mages/glance.ts';
import { isMage } from './mages/mages.ts';
import { PREGENS } from './mages/pregens.ts';
import { sheetSchema } from './mages/sheet.ts';
import { consequence } from './rolls/consequences.ts';
import { questions } from './rolls/discern.ts';
import { forgetHelper, openRoll, settleRolls } from './rolls/open-roll.ts';
import { whyUnsound } from './soundness.ts';
import { endLasting } from './spells/lasting.ts';
import { working } from './spells/workings.ts';
import { obstacle, staging } from './staging.ts';
import { type MageWorld, nothingSchema, settingsSchema, softMoveSchema, worldSchema } from './state.ts';
import { adventureRules, locks } from './stories/rules.ts';
import { STORY_TAGS } from './stories/tags.ts';
import { approach } from './stories/ways.ts';

export const mageWorldRules: Game<MageWorld> = {
  id: 'mageworld',
  name: 'MageWorld',
  words: { god: 'the Custodian', character: 'mage', node: 'place' },
  schemas: {
    sheet: sheetSchema,
    node: nothingSchema,
    secret: softMoveSchema,
    bag: nothingSchema,
    world: worldSchema,
    settings: settingsSchema,
  },
  prompts: [
    ...COMMON_PROMPTS,
    obstacle,
    openRoll,
    consequence,
    working,
    questions,
    timeProposed,
    labor,
    premises,
    story,
    approach,
  ],
  pregens: PREGENS,
  file: sheetFile,
  allowsBuild: ({ start }, sheet) => start !== 'low' || sheet.kind !== 'mage' || sheet.spells.length === 0,
  staging,
  adventure: adventureRules,
  storyTags: STORY_TAGS,
  glance,
  endScene,
  downtime,
  whyUnsound,

  join(play, character, fresh) {
    if (fresh && isMage(character)) outfit(play, character);
  },
  leave(play, character) {
    sendHome(play, character);
    forgetHelper(play.state, character);
    for (const { data } of labor.all(play.state)) data.worked = data.worked.filter((id) => id !== character.id);
    endLasting(play, ({ mage, left }) => mage.id === character.id && left !== null);
  },
  forget({ state: { world } }, { id }) {
    world.projects = world.projects.filter(({ deciphers }) => deciphers !== id);
  },
  passTime({ state }, from) {
    state.world.quietSince ??= from;
  },
  settle: inSteps([settleRolls, settleLabor, settleAdventure]),
  ...locks,
};

import { COMMON_PROMPTS } from '../core/common-prompts.ts';
import type { Game } from '../core/game.ts';
import { consequence } from './consequences.ts';
import { outfit } from './creation.ts';
import { questions } from './discern.ts';
import { sheetFile } from './file.ts';
import { glance } from './glance.ts';
import { forgetHelper } from './help.ts';
import { endLasting } from './lasting.ts';
import { isMage } from './mages.ts';
import { premises } from './nexus.ts';
import { openRoll, settleRolls } from './open-roll.ts';
import { PREGENS } from './pregens.ts';
import { sheetSchema } from './sheet.ts';
import { whyUnsound } from './soundness.ts';
import { type MageWorld, nothingSchema, settingsSchema, softMoveSchema, worldSchema } from './state.ts';
import { downtime, endScene, labor, settleLabor, timeProposed } from './time.ts';
import { working } from './workings.ts';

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
  prompts: [...COMMON_PROMPTS, openRoll, consequence, working, questions, timeProposed, labor, premises],
  pregens: PREGENS,
  file: sheetFile,
  allowsBuild: ({ start }, sheet) => start !== 'low' || sheet.kind !== 'mage' || sheet.spells.length === 0,
  glance,
  endScene,
  downtime,
  whyUnsound,

  join(play, character, fresh) {
    if (fresh && isMage(character)) outfit(play, character);
  },
  leave(play, character) {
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
  settle(play) {
    settleRolls(play);
    settleLabor(play);
  },
};

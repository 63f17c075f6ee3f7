import { z } from 'zod';
import { COMMON_PROMPTS } from '../core/common-prompts.ts';
import type { Game } from '../core/game.ts';
import { refuseTakenName } from '../core/names.ts';
import { breaking } from './breaking.ts';
import { isStartingSheet } from './build.ts';
import { call } from './calls.ts';
import { circle } from './circle.ts';
import { newcomer } from './creation.ts';
import { sheetFile } from './file.ts';
import { glance } from './glance.ts';
import { PREGENS } from './pregens.ts';
import { downtime, passTime } from './rest.ts';
import { result } from './result.ts';
import { ruling } from './ruling.ts';
import { endScene, leave, settle } from './settle.ts';
import { sheetSchema } from './sheet.ts';
import { type Awakened, hiddenSchema, namedAttributes, settingsSchema, worldSchema } from './state.ts';
import { lesson } from './techniques.ts';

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
  prompts: [...COMMON_PROMPTS, ruling, call, result, breaking, circle, lesson, newcomer],
  pregens: PREGENS,
  file: sheetFile,
  allowsBuild: isStartingSheet,
  glance,
  leave,
  endScene,
  passTime,
  // Nothing here runs out with time, so while the dice rule a resting mage need not ask to wait.
  lossesBy: () => [],
  downtime,
  settle,
  settingChanged({ state }, key) {
    const attributes = namedAttributes(state.settings);
    const others = attributes.filter(({ id }) => id !== key);
    for (const { id, name } of attributes) if (id === key) refuseTakenName(others, name, 'trait');
  },
};

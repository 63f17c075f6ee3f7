import { z } from 'zod';
import type { Staging } from '../../../rules/campaign/staging.ts';
import { partyAtHand } from '../../../rules/core/characters.ts';
import { capital, nameSchema } from '../../../rules/core/words.ts';
import { readAs } from '../../../rules/files/conform.ts';
import { type Fields, isFields } from '../../../rules/schemas/json-schema.ts';
import { callRoll } from './rolls/calling.ts';
import { formatDifficulty, parseDifficulty } from './rolls/difficulty.ts';
import { formatTerms, requireThreshold } from './rolls/terms.ts';
import { testSchema } from './rolls/test.ts';
import type { Awakened } from './state.ts';

export const staging: Staging<Awakened> = {
  example: 'Agility + Athletics; 3 clear the car; hidden',
  alwaysEach: true,
  explain({ state: { settings } }, difficulty) {
    const { test, hidden } = parseDifficulty(settings, difficulty);
    requireThreshold(test);
    const traits = [test.attribute && settings[test.attribute], test.skill].filter(Boolean).join(' + ');
    const push = test.push ? `; ${capital(test.push)} may be Pushed` : '';
    return `A ${hidden ? 'hidden ' : ''}call for ${traits}: ${formatTerms(test).replaceAll('\n', '; ')}${push}`;
  },
  pose(play, { id, name }, { mage }) {
    const mages = (mage ? [mage] : partyAtHand(play)).map((one) => one.id).join();
    callRoll(play, { saved: id, action: name, mages: mages || undefined });
  },
};

const savedCallsSchema = z.object({
  saved: z.array(z.object({ name: nameSchema, test: testSchema })).max(25),
});

/** A table file from before the binder keeps its obstacles as saved calls. */
export function upgradeFile(fields: Fields): Fields {
  if (!isFields(fields.world) || !('saved' in fields.world)) return fields;
  const { saved, ...world } = fields.world;
  const obstacles = readAs(savedCallsSchema, { saved }).saved.map(({ name, test }, place) => ({
    id: `call${place}.`,
    kind: 'obstacle',
    name,
    text: test.action,
    difficulty: formatDifficulty({ test, hidden: false }),
    godOnly: false,
  }));
  return { binder: obstacles, ...fields, world };
}

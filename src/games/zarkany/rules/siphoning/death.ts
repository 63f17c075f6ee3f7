import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { takeOutOfPlay } from '../../../../rules/core/joining.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import type { Party } from '../../../../rules/core/prompts.ts';
import { promptKind } from '../../../../rules/core/prompts.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import type { Mage, Zarkany, ZarkanyPlay } from '../state.ts';
import { isInStory } from '../stories/level.ts';

export const died = event('died', z.object({ mage: namedSchema, nth: z.int() }), () => ({ tally: { deaths: 1 } }));
export const spared = event('spared', z.object({ mage: namedSchema }));

export const burnedOut = event('burned out', z.object({ mage: namedSchema }));

/** Call it only for a person's own press or command. A deadline never kills, and a story only until it ends. */
export function die(play: ZarkanyPlay, mage: Mage): void {
  const isFinal = !isInStory(play.state, mage);
  if (isFinal) takeOutOfPlay(play, mage);
  Object.assign(mage.sheet, { dead: true, blue: 0, red: 0, minutesLeft: 0, running: [], busy: null });
  if (isFinal) play.emit(died, { mage, nth: play.nth('death') }, readersOf(mage));
  else play.emit(burnedOut, { mage });
}

function spare(play: ZarkanyPlay, id: string): void {
  const mage = characterById(play.state, id);
  play.emit(spared, { mage }, readersOf(mage));
}

const doomSchema = z.object({ mage: idSchema, accident: flagSchema });

const judgesOf = ({ mage, accident }: z.infer<typeof doomSchema>): Party[] =>
  accident ? ['director'] : [{ character: mage }, 'director'];

/** An accident, or a siphon at a table with Mercy, has drawn too much red. They have no points while it is open, or after. */
export const doom = promptKind<Zarkany, z.infer<typeof doomSchema>>({
  kind: 'doom',
  schema: doomSchema,
  choices: (_, { data }) => [
    { key: 'die', label: 'Confirm the death', for: judgesOf(data), tone: 'danger' },
    { key: 'spare', label: 'Spare them', for: ['director'] },
  ],
  answer(play, prompt, key): void {
    doom.close(play, prompt);
    if (key === 'die') die(play, characterById(play.state, prompt.data.mage));
    else spare(play, prompt.data.mage);
  },
  waitsFor: (_, { data }) => judgesOf(data),
  awaited: 'to settle a deadly siphon',
  byDefault: 'they live, with no points',
  lapse(play, prompt): void {
    doom.close(play, prompt);
    spare(play, prompt.data.mage);
  },
});

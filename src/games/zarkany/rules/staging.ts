import { z } from 'zod';
import { obstacleKind, type Staging } from '../../../rules/campaign/staging.ts';
import { event } from '../../../rules/core/events.ts';
import { readersOf } from '../../../rules/core/knowing.ts';
import { fold, namedSchema } from '../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../rules/core/refusal.ts';
import { listOf, nameSchema, plural } from '../../../rules/core/words.ts';
import { caster } from './spells/cast.ts';
import { colorSchema } from './spells/folia.ts';
import type { Zarkany } from './state.ts';

/** A spell always works and takes one point, so an obstacle is measured in the points that it takes. */
function parseDifficulty(typed: string): { points: number; colors: string[] } {
  const [words, points = 1] =
    /^([1-9]\d?(?!\d))?(?:[ ,.]|blue|red|or|points?)*$/.exec(fold(typed)) ??
    refuse('A difficulty is the points that it takes, and their color if that matters, such as “2 blue”.');
  const named = colorSchema.options.filter((color) => words.includes(color));
  return { points: Number(points), colors: named.length > 0 ? named : colorSchema.options };
}

export const obstacleMet = event(
  'obstacle met',
  z.object({ mage: namedSchema, name: nameSchema, points: z.int(), color: colorSchema }),
);

export const obstacle = obstacleKind<Zarkany>({
  ways({ difficulty }) {
    const { points, colors } = parseDifficulty(difficulty);
    return colors.map((key) => ({ key, label: `Spend ${points} ${key}` }));
  },
  meet(play, { id }, { name, difficulty }, way) {
    const mage = caster(play, id);
    const { points } = parseDifficulty(difficulty);
    const color = colorSchema.parse(way);
    const held = mage.sheet[color];
    refuseIf(
      held < points && `That takes ${points} ${color}, and ${mage.name} has ${held}. /zarkany siphon draws more.`,
    );
    mage.sheet[color] -= points;
    play.emit(obstacleMet, { mage, name, points, color }, readersOf(mage));
  },
});

export const staging: Staging<Zarkany> = {
  example: '2 blue',
  explain(_, difficulty) {
    const { points, colors } = parseDifficulty(difficulty);
    return `It takes ${plural(points, 'point')} of ${listOf(colors, 'or')} magic`;
  },
  pose: (play, { name, difficulty }, takers) => void obstacle.ask(play, { name, difficulty, ...takers }),
};

import { gameIn, task } from '../../work/tasks.ts';
import { LOCATE, OPEN, RUN } from '../check/check.ts';
import { playRun, pregenNames, type RunPlan } from '../check/run.ts';
import { readStory } from './read.ts';
import { lineOfFault, playerOf } from './tasks.ts';

export const CHECK_TASKS = [
  task(OPEN.name, (file: { bytes: Uint8Array; name: string }, games) => ({
    reading: readStory({ ...file, games }),
    games: games.flatMap((game) =>
      game.adventure ? [{ id: game.id, name: game.name, pregens: pregenNames(game) }] : [],
    ),
  })),
  task(RUN.name, ({ compiled, plan }: { compiled: string; plan: RunPlan }, games) =>
    playRun(gameIn(games, plan.game), playerOf(compiled), plan),
  ),
  task(LOCATE.name, lineOfFault),
];

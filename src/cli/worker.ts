import 'zod/compile';
import { serve } from '../work/tasks.ts';

/*
 * The worker thread starts here. Schemas made after `zod/compile` parse several times as fast, and the build would put
 * an ordinary import before it.
 */
const [{ FILE_TASKS }, { GAME_RULES }] = await Promise.all([
  import('../discord/commands/files/tasks.ts'),
  import('../games/rules.ts'),
]);

serve(FILE_TASKS, GAME_RULES);

import 'zod/compile';
import { loadGames } from '../games/rules.ts';
import { serve } from '../work/tasks.ts';

/*
 * The worker thread starts here. Schemas made after `zod/compile` parse several times as fast, and the build would put
 * an ordinary import before it.
 */
const { FILE_TASKS } = await import('../discord/commands/files/tasks.ts');

serve(FILE_TASKS, loadGames);

import 'zod/compile';
import { loadGames } from '../games/rules.ts';
import { serve } from '../work/tasks.ts';

/* The thread in which `demiurge check` plays stories starts here. It imports its tasks late, as `worker.ts` does. */
const { CHECK_TASKS } = await import('../stories/ink/check-tasks.ts');

serve(CHECK_TASKS, loadGames);

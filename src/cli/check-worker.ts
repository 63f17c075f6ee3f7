import 'zod/compile';
import { serve } from '../work/tasks.ts';

/* The thread in which `demiurge check` plays stories starts here. It loads its schemas late, as `worker.ts` does. */
const [{ CHECK_TASKS }, { GAME_RULES }] = await Promise.all([
  import('../stories/ink/check-tasks.ts'),
  import('../games/rules.ts'),
]);

serve(CHECK_TASKS, GAME_RULES);

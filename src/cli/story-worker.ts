import { STORY_TASKS } from '../stories/ink/tasks.ts';
import { serve } from '../work/tasks.ts';

/* The threads that run ink start here. They load no game, so one that was killed is soon replaced. */
serve(STORY_TASKS, async () => []);

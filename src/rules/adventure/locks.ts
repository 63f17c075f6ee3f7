import type { Game, Tool } from '../core/game.ts';
import { type Lock, type Permit, permit } from '../core/locks.ts';
import { answerPrompt, cancelPrompt } from '../core/prompts.ts';
import type { Shape, State } from '../core/state.ts';
import { HOUSEKEEPING } from '../hosting/permits.ts';
import { quitAdventure } from './ending.ts';
import { showAdventure, startAdventure, swapAdventure } from './lobby.ts';
import { goOnWithout, joinAdventure, leaveAdventure } from './party.ts';
import { choose, withdrawChoice } from './story/choices.ts';
import { stories } from './story/state.ts';

const UNTIL_OVER = 'during an adventure. Finish it first, or use /adventure quit.';

const LOCKED: Record<Tool, string> = {
  undo: 'Nothing is undone',
  correct: 'The rules stay as they are, and nothing is corrected or handed out',
  session: 'There is no new deal',
  export: 'The table cannot be exported',
  time: 'Only god moves the clock',
  scene: 'Only god sets the scene',
  'change god': 'The bot stays god',
};

const ADVENTURING = [
  startAdventure,
  swapAdventure,
  showAdventure,
  joinAdventure,
  leaveAdventure,
  quitAdventure,
  goOnWithout,
  choose,
  withdrawChoice,
  answerPrompt,
];

const SHARED: Permit[] = [
  ...HOUSEKEEPING,
  ...ADVENTURING.map((rule) => ({ rule })),
  permit(
    cancelPrompt,
    ({ state }, { prompt }) =>
      stories.all(state).some(({ id, data }) => data.check && id !== prompt) &&
      'Nothing is called off while the story waits for it. If a player has gone, Help can send them home.',
  ),
];

type Locks<S extends Shape> = Required<Pick<Game<S>, 'busyWith' | 'lock' | 'whyNot'>>;

/**
 * A game's `busyWith`, `lock` and `whyNot`. During an adventure only the shared rules and the game's `permits` can be
 * run, and its permit for a shared rule counts instead. `jobs` is the kind of prompt of its random adventures.
 */
export function adventureLocks<S extends Shape>(permits: Permit<S>[], jobs?: string): Locks<S> {
  const lock: Lock<S> = { permits: [...permits, ...SHARED], refusal: `That cannot be done ${UNTIL_OVER}` };
  // Only the bot runs adventures, so other tables are spared a look at their prompts.
  const isAdventuring = (state: State<S>): boolean =>
    state.table.god === 'bot' && state.prompts.some(({ kind }) => kind === stories.kind || kind === jobs);
  return {
    busyWith: (state) => (isAdventuring(state) ? 'an adventure' : undefined),
    lock: (state) => (isAdventuring(state) ? lock : undefined),
    whyNot: (state, tool) => (isAdventuring(state) ? `${LOCKED[tool]} ${UNTIL_OVER}` : undefined),
  };
}

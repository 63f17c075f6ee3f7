import type { Fight } from '../fights/fight.ts';
import { creaturesIn } from '../fights/fight.ts';
import { fight } from '../fights/rounds.ts';
import { isMonster } from '../mages/mages.ts';
import type { ManaState, Monster } from '../state.ts';

/** A job's last fight, or a story's. No other can start during an adventure. */
export const adventureFight = (state: ManaState): Fight | undefined => fight.all(state)[0];

export const monstersIn = (state: ManaState): Monster[] => creaturesIn(state, adventureFight(state)).filter(isMonster);

export const bossOf = (state: ManaState): Monster | undefined => monstersIn(state).find(({ sheet }) => !sheet.breed);

import { mageWorldRules } from '../../rules/mageworld/game.ts';
import type { MageWorld } from '../../rules/mageworld/state.ts';
import { forGame } from '../declare.ts';
import type { Seat } from '../seat.ts';

export const mw = forGame(mageWorldRules);
export type WorldSeat = Seat<MageWorld>;

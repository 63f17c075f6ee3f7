import { awakenedGame } from '../../rules/awakened/game.ts';
import type { Awakened } from '../../rules/awakened/state.ts';
import { forGame } from '../declare.ts';
import type { Seat } from '../seat.ts';

export const { command, control, tell, show } = forGame(awakenedGame);

export type AwakenedSeat = Seat<Awakened>;

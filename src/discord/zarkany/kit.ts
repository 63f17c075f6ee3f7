import { zarkany } from '../../rules/zarkany/game.ts';
import type { Zarkany } from '../../rules/zarkany/state.ts';
import { forGame } from '../declare.ts';
import type { Seat } from '../seat.ts';

export const { command, control, tell, show } = forGame(zarkany);

export type ZarkanySeat = Seat<Zarkany>;

import { mana } from '../../rules/mana/game.ts';
import type { Mana } from '../../rules/mana/state.ts';
import { forGame } from '../declare.ts';
import type { Stage } from '../mount.ts';
import type { Seat } from '../seat.ts';

export const { command, control, tell, show } = forGame(mana);

export type ManaSeat = Seat<Mana>;
export type ManaStage = Stage<Mana>;

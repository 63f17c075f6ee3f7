import type { Game } from '../rules/core/game.ts';
import { awakenedGame } from './awakened/rules/game.ts';
import { mageWorldRules } from './mageworld/rules/game.ts';
import { mana } from './mana/rules/game.ts';
import { zarkany } from './zarkany/rules/game.ts';

/** The games of `index.ts` without their commands and cards, for threads that never talk to Discord. */
export const GAME_RULES: Game[] = [mana, awakenedGame, mageWorldRules, zarkany];

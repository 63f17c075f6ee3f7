import { awakened } from './awakened/index.ts';
import { mageWorld } from './mageworld/index.ts';
import { mana } from './mana/index.ts';
import type { Mounted } from './mount.ts';
import { zarkany } from './zarkany/index.ts';

/** The first is the default. */
export const GAMES: Mounted[] = [mana, awakened, mageWorld, zarkany];

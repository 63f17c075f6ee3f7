import type { Mounted } from './mount.ts';

/** The first is the default. */
export const GAMES: Mounted[] = [];

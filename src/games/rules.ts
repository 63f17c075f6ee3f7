import type { Game } from '../rules/core/game.ts';

const LOADERS: Record<string, () => Promise<Game>> = {
  mana: async () => (await import('./mana/rules/game.ts')).mana,
  awakened: async () => (await import('./awakened/rules/game.ts')).awakenedGame,
  mageworld: async () => (await import('./mageworld/rules/game.ts')).mageWorldRules,
  zarkany: async () => (await import('./zarkany/rules/game.ts')).zarkany,
};

/** The games of `index.ts`, or those with these ids, without their commands and cards. A worker thread needs no more. */
export const loadGames = (ids?: string[]): Promise<Game[]> =>
  Promise.all(Object.entries(LOADERS).flatMap(([id, load]) => (!ids || ids.includes(id) ? load() : [])));

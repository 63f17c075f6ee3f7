import type { Values } from './calls.ts';

/** What to type into the options and fields that take only certain text, by their names. */
const TEXTS = {
  dice: '2d6',
  time: '19:00',
  days: 'mon',
  zone: 'UTC',
  foes: 'thug',
  colors: 'blue',
  thresholds: '2',
  terms: '2',
  options: '3/1 quietly',
  amount: '1',
  points: '3',
  hours: '1',
  arcana: 'Force',
  requirements: 'a week of work',
};

export const textFor = (name: string): string => TEXTS[name] ?? 'Wren';

/** Options that are looked up by name, although they have no suggestions. */
export const LOOKED_UP = ['elsewhere'];

/** Options that get a command past its picker only when they come together. */
export const TOGETHER: Record<string, Values> = {
  cast: { color: 'blue', mana: 2 },
  attack: { target: 'Ogre', mana: 1 },
  heal: { target: 'Leroy', mana: 1 },
  'time pass': { hours: 7 },
  'awakened roll': { attribute: 'Agility', skill: 'Athletics' },
  'awakened cast': { effect: 'a gust', sphere: 'arete', arcanum: 'Force' },
  'storyteller call': { attribute: 'Agility', thresholds: '2' },
};

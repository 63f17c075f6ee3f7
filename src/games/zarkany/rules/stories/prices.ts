import type { Difficulty, GameTag, Method } from '../../../../rules/adventure/passage.ts';
import { type Tag, tagValue } from '../../../../rules/adventure/passage.ts';
import type { CheckOf, Story } from '../../../../rules/adventure/story/state.ts';
import { fold } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { FOLIO_NAMES, foliaOf } from '../spells/folia.ts';
import type { Mage } from '../state.ts';

export interface Price {
  points: number;
  /** The colors that can pay, in the order in which they are spent. */
  colors: ('blue' | 'red')[];
}

const COLORS: Record<Exclude<Method, 'plain'>, Price['colors']> = {
  force: ['red'],
  trick: ['blue'],
  lore: ['blue'],
  luck: ['blue', 'red'],
};

/** Red works miracles, so less of it goes further. Without magic, a d8 has to reach the `target`. */
const PRICES: Record<Difficulty, { points: number; red: number; target: number }> = {
  easy: { points: 1, red: 1, target: 3 },
  fair: { points: 2, red: 1, target: 5 },
  hard: { points: 3, red: 2, target: 7 },
};

export const FOLIO_TAG: GameTag = {
  name: 'folio',
  on: 'choice',
  pattern: new RegExp(`^(${FOLIO_NAMES.join('|')}|none)$`, 'i'),
  example: 'Door',
};

/** Whether they have the folio that a choice calls for. `none` stands for someone who is no magician. */
export function isAdept({ sheet }: Mage, tags: Tag[]): boolean {
  const known = sheet.level > 0 ? foliaOf(sheet).map(({ name }) => fold(name)) : ['none'];
  return known.includes(fold(tagValue(tags, FOLIO_TAG.name)));
}

/** Undefined for a try without magic. The right folio makes any try an easy one. */
export function priceOf(method: Method, difficulty: Difficulty, adept = false): Price | undefined {
  if (method === 'plain') return undefined;
  const { points, red } = PRICES[adept ? 'easy' : difficulty];
  return { points: method === 'force' ? red : points, colors: COLORS[method] };
}

export const priceFor = (mage: Mage, { method, difficulty, tags }: CheckOf<'try'>): Price | undefined =>
  priceOf(method, difficulty, isAdept(mage, tags));

export const targetOf = (difficulty: Difficulty, adept = false): number => PRICES[adept ? 'easy' : difficulty].target;

export const canPay = ({ sheet }: Mage, { points, colors }: Price): boolean =>
  sum(colors.map((color) => sheet[color])) >= points;

/** What each of the party has to draw, on average, to outdraw a foe. */
const THREATS: Record<CheckOf<'fight'>['threat'], number> = { weak: 3, tough: 6, deadly: 9 };

/** The points that the party has yet to draw in a fight. */
export const stillToDraw = ({ data }: Story, { threat, notes }: CheckOf<'fight'>): number =>
  THREATS[threat] * data.strength - Number(notes.drawn ?? 0);

import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import type { Mage, ZarkanyState } from '../state.ts';

/** At level 1 a safe siphon usually draws nothing, so a story lends everyone this much for as long as it lasts. */
export const STORY_LEVEL = 3;

export function isInStory(state: ZarkanyState, mage: Mage): boolean {
  const story = storyOf(state);
  return story !== undefined && isAdventurer(story, mage);
}

/** The level at which a character siphons. */
export const levelOf = (state: ZarkanyState, mage: Mage): number =>
  Math.max(mage.sheet.level, isInStory(state, mage) ? STORY_LEVEL : 0);

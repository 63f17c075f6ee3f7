import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { type Named, namedSchema } from '../../../../rules/core/names.ts';
import { cycle } from '../../../../rules/core/words.ts';
import { IDEA_HINT, poseChallenge } from '../adventure/tries.ts';
import { challengesOf, rollMinimum } from '../casting/minimums.ts';
import { COLORS } from '../colors.ts';
import type { ManaPlay, ManaState } from '../state.ts';
import { DEED_OUTCOMES } from './content/deeds.ts';
import type { SceneOf } from './run.ts';

/* A player's own idea for getting past an obstacle. */

export const deedDone = event('deed done', z.object({ mage: namedSchema, deed: z.string(), text: z.string() }));

export function tellDeed(play: ManaPlay, mage: Named, deed: string, how: keyof typeof DEED_OUTCOMES): void {
  play.emit(deedDone, { mage, deed, text: cycle(DEED_OUTCOMES[how], play.nth(`deed ${how}`)) });
}

export const ideaChallenge = (state: ManaState): string | undefined =>
  challengesOf(state).find(({ colors }) => colors.length === COLORS.length)?.id;

/** One roll prices every idea at an obstacle, in any color, so that thinking again does not roll it again. */
export function priceIdea(play: ManaPlay, { name }: SceneOf<'obstacle'>): void {
  if (!ideaChallenge(play.state))
    poseChallenge(play, { name, colors: [...COLORS], hint: IDEA_HINT }, rollMinimum(play));
}

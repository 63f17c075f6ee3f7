import { poseChallenge, rollWithin } from '../adventure/tries.ts';
import { challengesOf } from '../casting/minimums.ts';
import { COLORS, type Color } from '../colors.ts';
import type { ManaPlay, ManaState } from '../state.ts';
import { CLUE_KEY, clueOf } from './clues.ts';
import { CONTENT, named } from './content/index.ts';
import { weave } from './job.ts';
import type { Run } from './run.ts';

export interface Approach {
  /** What it is a way of taking on. */
  name: string;
  color: Color;
  text: string;
}

/** The magic that the scene invites. No two share a color. */
export function approachesOf({ data: { job, scene } }: Run): Approach[] {
  if (scene.kind === 'boss') {
    const { name, openings } = named(CONTENT.villains, job.villain);
    const unused = COLORS.filter((color) => !scene.used.includes(color));
    return unused.map((color) => ({ name, color, text: weave(job, openings[color].text) }));
  }
  if (scene.kind !== 'obstacle' || scene.result) return [];
  const { name, approaches } = named(CONTENT.obstacles, scene.name);
  return approaches.map(({ color, text }) => ({ name, color, text: weave(job, text) }));
}

export const challengeFor = (state: ManaState, { name, color }: Pick<Approach, 'name' | 'color'>): string | undefined =>
  challengesOf(state).find((open) => open.name === name && String(open.colors) === color)?.id;

/** Each approach is a challenge, with a minimum within its band. One that a change of host has burned is set anew. */
export function setChallenges(play: ManaPlay, run: Run): void {
  for (const approach of approachesOf(run)) {
    if (challengeFor(play.state, approach)) continue;
    const hint = run.data.teaching ? CLUE_KEY : undefined;
    poseChallenge(
      play,
      { name: approach.name, colors: [approach.color], hint },
      rollWithin(play, clueOf(approach.text)),
    );
  }
}

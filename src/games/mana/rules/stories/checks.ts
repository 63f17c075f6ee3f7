import type { Difficulty, Outcome } from '../../../../rules/adventure/passage.ts';
import { playedAdventurer } from '../../../../rules/adventure/roster.ts';
import { type CheckOf, type Story, storyAt } from '../../../../rules/adventure/story/state.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import type { News } from '../../../../rules/core/settling.ts';
import {
  acceptResult,
  canAfford,
  dropChallenges,
  IDEA_HINT,
  luckMayTurn,
  METHOD_COLORS,
  poseChallenge,
  rollWithin,
} from '../adventure/tries.ts';
import { castResolved } from '../casting/cast.ts';
import { type Challenge, challengesOf, rollMinimum } from '../casting/minimums.ts';
import { beginAction } from '../casting/readiness.ts';
import { attempted, rollTrial, STAKES } from '../casting/trial.ts';
import type { Color } from '../colors.ts';
import type { Band } from '../jobs/clues.ts';
import { mageById } from '../mages/mages.ts';
import type { ManaPlay, ManaState } from '../state.ts';

type Try = CheckOf<'try'>;

/** The band of a cast's hidden minimum, and what god's die must reach without magic. */
export const PRICES: Record<Difficulty, Band & { target: number }> = {
  easy: { least: 1, most: 2, target: STAKES.routine },
  fair: { least: 2, most: 4, target: STAKES.important },
  hard: { least: 4, most: 6, target: STAKES['life or death'] },
};

const TASKS = { easy: 'an easy task', fair: 'a fair task', hard: 'a hard task', idea: 'an idea of their own' };

/** The color that a try takes, unless god's die decides it: a mage who cannot pay goes without magic. */
export function colorFor(state: ManaState, { hero, method }: Try): Color | undefined {
  const color = METHOD_COLORS[method];
  return color && canAfford(state, mageById(state, hero), color) ? color : undefined;
}

/** No other challenge is open during an adventure. */
export const openChallenge = (state: ManaState): Challenge | undefined => challengesOf(state)[0];

/** A player's own idea has the minimum of any cast that nobody has priced. */
function setChallenge(play: ManaPlay, check: Try, color: Color): void {
  const { least, most } = PRICES[check.difficulty];
  const mage = namedSchema.parse(mageById(play.state, check.hero));
  const hint = check.idea ? IDEA_HINT : `The hidden minimum is ${least}–${most}.`;
  const name = TASKS[check.idea ? 'idea' : check.difficulty];
  const minimum = check.idea ? rollMinimum(play) : rollWithin(play, { least, most });
  poseChallenge(play, { name, colors: [color], mage, hint }, minimum);
}

function rollPlain(play: ManaPlay, check: Try): void {
  dropChallenges(play);
  const trial = { mage: check.hero, action: '', mundane: false };
  check.notes.result = rollTrial(play, trial, PRICES[check.difficulty].target);
}

export function beginTry(play: ManaPlay, check: Try): void {
  const color = colorFor(play.state, check);
  beginAction(play, mageById(play.state, check.hero));
  if (color) setChallenge(play, check, color);
  else rollPlain(play, check);
}

/** Every cast works, and black or a funk makes it costly. A failed attempt waits while fortune's favor could turn it. */
export function outcomeOfTry(play: ManaPlay, story: Story, check: Try, news: News): Outcome | undefined {
  const { state } = play;
  const { notes } = check;
  const cast = news(castResolved).find(({ kind }) => kind === 'challenge');
  if (cast) return cast.black > 0 || mageById(state, check.hero).sheet.funk > 0 ? 'costly' : 'clean';
  if (notes.result === undefined) {
    // The mage can spend their last bead on something else, and a change of host burns a challenge.
    const color = colorFor(state, check);
    if (!color) rollPlain(play, check);
    else if (!openChallenge(state)) setChallenge(play, check, color);
    return undefined;
  }
  notes.result = news(attempted).find(({ mage }) => mage.id === check.hero)?.result ?? notes.result;
  if (notes.result === 'success') return 'clean';
  return luckMayTurn(state, story) ? undefined : 'failed';
}

/** Lets a failed attempt stand. */
export function liveWithIt(play: ManaPlay, { step }: { step: number }): void {
  const story = storyAt(play, step);
  playedAdventurer(play, story);
  acceptResult(play, story);
}

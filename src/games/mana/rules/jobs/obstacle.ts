import { z } from 'zod';
import type { Method } from '../../../../rules/adventure/passage.ts';
import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import { countTurn } from '../../../../rules/adventure/wrath.ts';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { ownMageOn } from '../adventure/roster.ts';
import { acceptResult, canAfford, dropChallenges, luckMayTurn, METHOD_COLORS } from '../adventure/tries.ts';
import { anger } from '../adventure/wrath.ts';
import { castResolved } from '../casting/cast.ts';
import { beginAction, requireReady } from '../casting/readiness.ts';
import { attempted, rollTrial, STAKES } from '../casting/trial.ts';
import { mageById } from '../mages/mages.ts';
import type { Mage, ManaPlay, ManaState, ManaView } from '../state.ts';
import { challengeFor } from './approaches.ts';
import { CONTENT, named } from './content/index.ts';
import type { Obstacle } from './content/schema.ts';
import { priceIdea, tellDeed } from './deeds.ts';
import { weave } from './job.ts';
import { explainClue, narrate } from './narration.ts';
import { type Run, runAt, type SceneOf } from './run.ts';

type Knack = Obstacle['mundane']['knack'];

/** The bot cannot judge whether an occupation suits, so it goes by these words. The first that fits counts. */
const TRADES: [Knack, RegExp][] = [
  ['tinkering', /mechanic|hacker|engineer|electric|plumb|program|repair|locksmith|technic|janitor|driver|cabbie/i],
  ['sneaking', /thief|burglar|pickpocket|\bspy|smuggl|detective|courier|acrobat|dancer|magician|crook|hunter/i],
  ['muscle', /muscle|bouncer|boxer|wrestl|soldier|guard|\bcop\b|police|fire|athlete|mover|builder|docker|farm/i],
  ['paperwork', /account|research|lawyer|clerk|librar|professor|student|scholar|bank|writer|doctor|nurse|scien/i],
];

/** Any other occupation involves dealing with people. */
export const hasKnack = ({ settings }: ManaState, { sheet }: Mage, knack: Knack): boolean =>
  settings.mundaneBonus &&
  sheet.mundane !== '' &&
  knack === (TRADES.find(([, words]) => words.test(sheet.mundane))?.[0] ?? 'talk');

export const triedMundane = event(
  'tried mundane',
  z.object({ mage: namedSchema, obstacle: z.string(), knack: z.boolean() }),
);

/** With a `deed`, the attempt is the player's own idea, and a die sets its stakes. */
export function attemptObstacle(play: ManaPlay, run: Run, scene: SceneOf<'obstacle'>, mage: Mage, deed?: string): void {
  const { mundane } = named(CONTENT.obstacles, scene.name);
  const knack = !deed && hasKnack(play.state, mage, mundane.knack);
  beginAction(play, mage);
  dropChallenges(play);
  play.emit(triedMundane, { mage, obstacle: scene.name, knack });
  const trial = { mage: mage.id, action: deed ?? weave(run.data.job, mundane.text), mundane: knack };
  scene.idea = deed ? { mage: mage.id, deed } : undefined;
  scene.result = rollTrial(play, trial, deed ? pick(play, Object.values(STAKES)) : STAKES[mundane.stakes]);
  countTurn(play, run, mage);
}

/** The obstacle that a button was for, if it is still to be tried, and the actor's mage. */
export function obstacleAt(view: ManaView, step: number): { run: Run; scene: SceneOf<'obstacle'>; mage: Mage } {
  const run = runAt(view, step);
  const { scene } = run.data;
  if (scene.kind !== 'obstacle' || scene.result) refuse('That has been tried already.');
  return { run, scene, mage: ownMageOn(view, run) };
}

export function tryMundane(play: ManaPlay, { step }: { step: number }): void {
  const { run, scene, mage } = obstacleAt(play, step);
  attemptObstacle(play, run, scene, mage);
}

/** Without magic it is rolled at once. With magic it is priced, and the cast follows. */
export function tryIdea(play: ManaPlay, { step, deed, method }: { step: number; deed: string; method: Method }): void {
  const { run, scene, mage } = obstacleAt(play, step);
  const color = METHOD_COLORS[method];
  if (!color) {
    attemptObstacle(play, run, scene, mage, deed);
    return;
  }
  requireReady(play, mage);
  refuseIf(!canAfford(play.state, mage, color) && `${mage.name} has no ${color} to spend. Pick another way to do it.`);
  priceIdea(play, scene);
}

/** Tells what came of a cast or an attempt, and says whether the party is past the obstacle. */
export function settleObstacle(play: ManaPlay, run: Run, scene: SceneOf<'obstacle'>, news: News): boolean {
  const { approaches, mundane } = named(CONTENT.obstacles, scene.name);
  const cast = news(castResolved).find(({ kind }) => kind === 'challenge');
  const approach = approaches.find(({ color }) => color === cast?.payment.color);
  if (cast) {
    // An approach that is still open was not the one cast at.
    if (approach && !challengeFor(play.state, { name: scene.name, color: approach.color })) {
      explainClue(play, run, approach.text);
      narrate(play, run, approach.outcome);
    } else tellDeed(play, cast.mage, cast.effect, cast.payment.color);
    countTurn(play, run, cast.mage);
    return true;
  }
  if (!scene.result) return false;
  // The words of a player who has been erased go with them, though their mage may stay.
  if (scene.idea && mageById(play.state, scene.idea.mage).owner === null) scene.idea = undefined;
  scene.result = news(attempted).find(({ mage }) => isAdventurer(run, mage))?.result ?? scene.result;
  if (scene.result !== 'success' && luckMayTurn(play.state, run)) {
    if (news(triedMundane).length > 0) showAgain(play, run);
    return false;
  }
  acceptResult(play, run);
  const how = scene.result === 'success' ? 'success' : 'failure';
  if (scene.idea) tellDeed(play, mageById(play.state, scene.idea.mage), scene.idea.deed, how);
  else narrate(play, run, mundane[how]);
  if (scene.result !== 'success') anger(play, run, scene.result);
  return true;
}

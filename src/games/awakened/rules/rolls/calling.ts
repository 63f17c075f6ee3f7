import { z } from 'zod';
import { binderOf } from '../../../../rules/campaign/binder.ts';
import { type BinderEntry, pageSchema } from '../../../../rules/campaign/entry.ts';
import { putPage } from '../../../../rules/campaign/prep.ts';
import { only } from '../../../../rules/core/audience.ts';
import { partyOf } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { lookUp, refuseTakenName, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { nameSchema, shorten, tidy } from '../../../../rules/core/words.ts';
import { directedMages, findSkill } from '../mages/mages.ts';
import type { Sense, Sphere } from '../mages/traits.ts';
import { type AwakenedPlay, type AwakenedView, findAttribute, type Mage } from '../state.ts';
import { hide, openCall, partOf } from './calls.ts';
import { formatDifficulty, parseDifficulty, type Template } from './difficulty.ts';
import { requireSomeoneAble } from './pending.ts';
import { parseOptions, parseTerms, requireThreshold } from './terms.ts';
import { LONGEST_ACTION, MOST_TERMS, type Test, testSchema } from './test.ts';

/* The rolls that the Storyteller calls for, or saves for later. */

export interface Calling {
  mages?: string;
  /** A saved call, which the other arguments amend. */
  saved?: string;
  attribute?: string;
  skill?: string;
  thresholds?: string;
  options?: string;
  push?: Sphere;
  action?: string;
  hidden?: boolean;
  sense?: Sense;
  unseen?: boolean;
  warning?: string;
}

/** A saved call is an obstacle in the binder. */
export const savedCalls = (view: AwakenedView): BinderEntry[] =>
  binderOf(view).filter(({ kind }) => kind === 'obstacle');

function templateOf(view: AwakenedView, name: string): Template {
  const { text, difficulty } = lookUp(savedCalls(view), name, 'saved call');
  const { test, hidden } = parseDifficulty(view.state.settings, difficulty);
  // Where the bot is god, the host is a player, and nothing can be hidden.
  return { test: { ...test, action: shorten(tidy(text), LONGEST_ACTION) }, hidden: hidden && view.actor.seesSecrets };
}

function testOf(play: AwakenedPlay, args: Calling, mages: Mage[]): Template {
  const { state } = play;
  const saved = args.saved === undefined ? undefined : templateOf(play, args.saved);
  const base = saved?.test ?? testSchema.parse({ cause: 'call' });
  const typed = parseTerms(args.thresholds ?? '');
  const options = [...typed.options, ...parseOptions(args.options ?? '')];
  refuseIf(options.length > MOST_TERMS && `A roll has at most ${MOST_TERMS} options.`);
  const test: Test = {
    ...base,
    attribute: args.attribute ? findAttribute(state.settings, args.attribute) : base.attribute,
    skill: findSkill(mages, args.skill) || base.skill,
    thresholds: args.thresholds ? typed.thresholds : base.thresholds,
    options: options.length > 0 ? options : base.options,
    push: args.push ?? base.push,
    action: args.action ?? base.action,
    sense: args.sense ?? base.sense,
    unseen: args.unseen ?? base.unseen,
    warning: args.warning ?? base.warning,
  };
  if (!test.attribute) refuse('Name the attribute to roll.');
  requireThreshold(test);
  return { test, hidden: args.hidden ?? saved?.hidden ?? false };
}

export const callSaved = event('call saved', z.object({ name: nameSchema, kept: z.boolean() }));

function keep(play: AwakenedPlay, name: string, test: Test, hidden: boolean): void {
  if (hidden) requireRole(play, 'god');
  const before = savedCalls(play).find((other) => sameName(other.name, name));
  if (!before) refuseTakenName(binderOf(play), name, 'binder entry');
  const text = test.action || before?.text;
  const difficulty = formatDifficulty({ test, hidden });
  // An open call holds no secret, so it still serves once the bot is Storyteller.
  const godOnly = hidden || Boolean(before?.godOnly);
  putPage(play, pageSchema.parse({ ...before, kind: 'obstacle', name, text, difficulty }), before).godOnly = godOnly;
  play.emit(callSaved, { name, kept: true }, only(play.actor));
}

export function callRoll(play: AwakenedPlay, args: Calling & { save?: string }): void {
  const mages = directedMages(play, args.mages);
  requireSomeoneAble(mages);
  const { test, hidden } = testOf(play, args, mages);
  if (args.save) keep(play, args.save, test, hidden);
  openCall(play, hidden ? hide(play, test) : test, mages.map(partOf));
}

/** Saves a call for later, without making it. */
export function prepareCall(play: AwakenedPlay, args: Calling & { name: string }): void {
  requireRole(play, 'director');
  const { test, hidden } = testOf(play, args, partyOf(play.state));
  keep(play, args.name, test, hidden);
}

import { z } from 'zod';
import { settleAdventure } from '../../../rules/adventure/settle.ts';
import { event } from '../../../rules/core/events.ts';
import type { IsOver } from '../../../rules/core/game.ts';
import { dropPrompt } from '../../../rules/core/prompts.ts';
import { inSteps } from '../../../rules/core/settling.ts';
import { diceRule, type Prompt } from '../../../rules/core/state.ts';
import { mageOf } from './mages/mages.ts';
import { isOut } from './mages/sheet.ts';
import { announce, circle, leaveCircle } from './magic/circle.ts';
import { leaveCall, partOf, unhide } from './rolls/calls.ts';
import { call } from './rolls/open-call.ts';
import { deciding, result, rollTest } from './rolls/result.ts';
import { allow, ruling } from './rolls/ruling.ts';
import { isForced, type Test } from './rolls/test.ts';
import { judge } from './rolls/verdict.ts';
import type { AwakenedPlay, AwakenedState, Mage } from './state.ts';
import { bringPartyHome } from './stories/party.ts';

export const testLapsed = event('test lapsed', z.object({ why: z.enum(['burned', 'scene']) }));

const testsOf = (state: AwakenedState): Prompt<{ test: Test }>[] => [
  ...ruling.all(state),
  ...call.all(state),
  ...circle.all(state),
  ...result.all(state),
];

function lapse(play: AwakenedPlay, prompts: Prompt[], why: 'burned' | 'scene'): void {
  const told = new Set<string>();
  for (const prompt of play.inTheirRooms(prompts)) {
    const readers = JSON.stringify([play.card, prompt.audience]);
    if (!told.has(readers)) play.emit(testLapsed, { why }, prompt.audience);
    told.add(readers);
    dropPrompt(play, prompt);
  }
}

/** Rolls against one hidden threshold are judged together, so that the first tells nothing to those still to decide. */
function judgeResults(play: AwakenedPlay): void {
  const { state } = play;
  const decided: Prompt[] = result.all(state).filter(({ data }) => deciding(state, data).length === 0);
  const undecided = testsOf(state).filter((prompt) => !decided.includes(prompt));
  for (const prompt of play.inTheirRooms(decided.map(result.typed))) {
    const { secret } = prompt.data.test;
    const test = unhide(state, prompt.data.test);
    if (!test || (secret && undecided.some(({ data }) => data.test.secret === secret))) continue;
    result.close(play, prompt);
    judge(play, { ...prompt.data, test });
  }
}

/** Casts for each closed circle whose translations are over, without those who failed theirs. */
function castCircles(play: AwakenedPlay): void {
  const { state } = play;
  for (const prompt of play.inTheirRooms(circle.all(state))) {
    const { test, members, closed } = prompt.data;
    if (!closed || [...call.all(state), ...result.all(state)].some(({ data }) => data.test.circle === prompt.id))
      continue;
    circle.close(play, prompt);
    for (const member of members) if (!member.ready) announce(play, test, mageOf(state, member), 'lost');
    const parts = members.filter(({ ready }) => ready).map((member) => partOf(mageOf(state, member)));
    if (parts.length > 0) rollTest(play, test, parts);
  }
}

function lapseBurned(play: AwakenedPlay): void {
  const { state } = play;
  lapse(
    play,
    testsOf(state).filter(({ data }) => !unhide(state, data.test)),
    'burned',
  );
}

/** Takes a mage out of the rolls that they have not made yet. */
function withdraw(play: AwakenedPlay, id: string): void {
  const { state } = play;
  for (const prompt of play.inTheirRooms(call.all(state))) leaveCall(play, prompt, id);
  for (const prompt of play.inTheirRooms(circle.all(state))) leaveCircle(play, prompt, id);
  ruling.closeAll(play, ({ data }) => data.mage === id);
}

function withdrawThoseOut(play: AwakenedPlay): void {
  if (testsOf(play.state).length === 0) return;
  for (const { id, sheet } of play.state.characters) if (isOut(sheet)) withdraw(play, id);
}

function allowUnjudged(play: AwakenedPlay): void {
  if (diceRule(play.state.table)) for (const prompt of play.inTheirRooms(ruling.all(play.state))) allow(play, prompt);
}

function burnUnused(play: AwakenedPlay): void {
  const { state } = play;
  const inUse = new Set(testsOf(state).map(({ data }) => data.test.secret));
  for (const secret of state.secrets) if (!inUse.has(secret.id)) play.burn(secret);
}

export const settle = inSteps([
  lapseBurned,
  withdrawThoseOut,
  allowUnjudged,
  judgeResults,
  castCircles,
  settleAdventure,
  bringPartyHome,
  burnUnused,
]);

/** Optional rolls lapse with the scene. Triggers and dice already rolled stay open. */
export function endScene(play: AwakenedPlay, isOver: IsOver): void {
  const { state } = play;
  const untaken = [
    ...ruling.all(state),
    ...call.all(state).filter(({ data }) => !isForced(data.test)),
    ...circle.all(state).filter(({ data }) => !data.closed),
  ];
  lapse(play, untaken.filter(isOver), 'scene');
}

/** Takes a mage out of what they share with others, so that it goes on without them. */
export function leave(play: AwakenedPlay, { id, sheet }: Mage): void {
  const { state } = play;
  withdraw(play, id);
  for (const { data } of result.all(state))
    if (data.hands.length > 1) data.hands = data.hands.filter(({ mage }) => mage !== id);
  sheet.rest = undefined;
}

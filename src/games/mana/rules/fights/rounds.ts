import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { dropPromptsNaming } from '../../../../rules/core/joining.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { type Choice, type Party, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { limitOf } from '../casting/limit.ts';
import { requireReady, whyNotAct } from '../casting/readiness.ts';
import { spendBeads } from '../casting/spend.ts';
import { awaitsGod } from '../casting/waiting.ts';
import { isMage, playedMage, showStanding } from '../mages/mages.ts';
import type { Creature, Mage, Mana, ManaPlay, ManaState } from '../state.ts';
import { effectOn, endRoundOfEffects, spendEffect } from './effects.ts';
import { blows, creaturesIn, type Fight, type Fighter, fighterOf, fights, isGods } from './fight.ts';
import { foeActs } from './foes.ts';
import { isOut } from './hurt.ts';
import { trackerOf } from './tracker.ts';
import { isHeld, reprievesIn, standingIn, turnOf } from './turns.ts';

const MISSES = ['passes', 'stunned', 'skipped', 'stalled'] as const;

export const turnMissed = event('turn missed', z.object({ fighter: namedSchema, why: z.enum(MISSES) }));
export const roundBegan = event('round began', z.object({ round: z.int() }));

const ENDINGS = ['won', 'lost', 'called off'] as const;
export const fightEnded = event(
  'fight ended',
  z.object({ ending: z.enum(ENDINGS), rounds: z.int(), voice: z.int() }),
  ({ ending }) => ({ tally: { 'fights won': Number(ending === 'won') } }),
);

export function passTurn(play: ManaPlay, fighter: Fighter, why: (typeof MISSES)[number] = 'passes'): void {
  fighter.actions = 0;
  play.emit(turnMissed, { fighter: characterById(play.state, fighter.id), why });
}

function answerTurn(play: ManaPlay, one: Fight, key: string): void {
  const { state, actor } = play;
  if (key === 'foes') {
    one.data.unleashed = true;
    return;
  }
  const turn = turnOf(state, one);
  const own = turn.find(({ id }) => characterById(state, id).owner === actor.member);
  const fighter = own ?? turn.find((other) => !awaitsGod(state, other)) ?? turn[0];
  if (fighter) passTurn(play, fighter);
}

const foesNeedNoGod = ({ table, settings }: ManaState): boolean => diceRule(table) || settings.volleys;

/** A fight is one long prompt, whose card is the tracker. */
export const fight = promptKind<Mana, Fight['data']>({
  ...fights,
  choices(state, prompt): Choice[] {
    const turn = turnOf(state, prompt);
    if (turn.length === 0) return [];
    if (turn.some((fighter) => isGods(state, fighter)))
      return [{ key: 'foes', label: 'Foes act', for: ['director'], tone: 'danger' }];
    // The key names the round, or a second tap could throw away the next one's turn.
    return [{ key: `pass ${prompt.data.round}`, label: 'Pass', for: turn.map(({ id }) => ({ character: id })) }];
  },
  answer: (play, prompt, key) => answerTurn(play, prompt, key),
  waitsFor: (state, prompt) =>
    turnOf(state, prompt).flatMap((fighter): Party[] => {
      if (awaitsGod(state, fighter)) return [];
      if (!isGods(state, fighter)) return [{ character: fighter.id }];
      return foesNeedNoGod(state) ? [] : ['director'];
    }),
  awaited: 'to take a turn in the fight',
  byDefault: 'a mage passes, and foes act',
  lapse(play, prompt) {
    for (const fighter of turnOf(play.state, prompt)) {
      if (isGods(play.state, fighter)) prompt.data.unleashed = true;
      // A cast or an attempt that is waiting has a deadline of its own.
      else if (!awaitsGod(play.state, fighter)) passTurn(play, fighter);
    }
  },
  cancel: (play, prompt) => finishFight(play, prompt, 'called off'),
});

export const hurried = event('hurried', z.object({ mage: namedSchema }));

export function whyNotHurry(state: ManaState, mage: Mage): string | undefined {
  if (!fighterOf(state, mage)) return 'An extra action is for a fight.';
  if (mage.sheet.pool.red === 0) return `An extra action takes 1 red, and ${mage.name} holds none.`;
  const { most, sum } = limitOf(state, mage, 'red');
  return most === 0 ? `${mage.name} cannot spend any red now: ${sum}.` : whyNotAct(state, mage);
}

/** One red, within the turn's mojo, buys one more action. */
export function hurry(play: ManaPlay, args: { mage?: string }): void {
  const { state } = play;
  const mage = playedMage(play, args.mage);
  refuseIf(whyNotHurry(state, mage));
  requireReady(play, mage);
  spendBeads(state, mage, 'red', 1);
  (fighterOf(state, mage) ?? refuse('The fight is over.')).actions += 1;
  play.emit(hurried, { mage });
  showStanding(play, mage);
}

function freshAllowance({ sheet }: Creature): void {
  if (sheet.kind === 'mage') sheet.spent = { act: { all: 0, offColor: 0 }, defend: { all: 0, offColor: 0 } };
}

export const actionsOf = (state: ManaState, foe: boolean): number => (state.settings.twoActions && !foe ? 2 : 1);

/** A foe picks its quarry ahead of time, so that the tracker can warn of it. */
function chooseQuarries(play: ManaPlay, one: Fight): void {
  const standing = standingIn(play.state, one);
  const mages = standing.filter(({ foe }) => !foe).map(({ id }) => id);
  for (const fighter of standing) {
    if (!isGods(play.state, fighter) || mages.some((id) => id === fighter.quarry)) continue;
    fighter.quarry = mages.length > 1 ? pick(play, mages) : mages[0];
  }
}

/** The blows are charged to whoever acted last, and must fit within a player's open questions. */
const MOST_BLOWS = 12;

/** Every foe that can act does so, without waiting for the defenses against the ones before it. */
function volley(play: ManaPlay, one: Fight): void {
  const { state } = play;
  const isReady = (fighter: Fighter): boolean => {
    const { sheet } = characterById(state, fighter.id);
    const misses = (sheet.kind === 'mage' && sheet.stun > 0) || effectOn(fighter, 'stall');
    return isGods(state, fighter) && fighter.actions > 0 && !misses && !awaitsGod(state, fighter);
  };
  const earlier = blows.all(state).length;
  for (const fighter of standingIn(state, one).filter(isReady)) {
    chooseQuarries(play, one);
    if (!fighter.quarry || blows.all(state).length - earlier >= MOST_BLOWS) return;
    foeActs(play, one, fighter);
  }
}

function beginRound(play: ManaPlay, { data }: Fight): void {
  data.round += 1;
  for (const fighter of data.order) {
    fighter.actions = actionsOf(play.state, fighter.foe);
    freshAllowance(characterById(play.state, fighter.id));
  }
  play.emit(roundBegan, data);
}

/** Takes a creature out of its fight, and out of the way of any blow. A monster's copy has no life outside one. */
export function leaveFight(play: ManaPlay, one: Fight, creature: Creature): void {
  blows.closeAll(play, ({ data }) => data.target === creature.id);
  one.data.order = one.data.order.filter(({ id }) => id !== creature.id);
  for (const fighter of one.data.order) if (fighter.quarry === creature.id) fighter.quarry = undefined;
  one.data.shown = '';
  freshAllowance(creature);
  if (isMage(creature)) creature.sheet.stun = 0;
  else {
    dropPromptsNaming(play, creature);
    play.state.characters = play.state.characters.filter(({ id }) => id !== creature.id);
  }
}

export function finishFight(play: ManaPlay, one: Fight, ending: (typeof ENDINGS)[number]): void {
  fights.close(play, one);

  for (const creature of creaturesIn(play.state, one)) leaveFight(play, one, creature);
  play.emit(fightEnded, { ending, rounds: one.data.round, voice: play.nth(ending) });
}

/** Takes one step that needs no decision. */
function step(play: ManaPlay, one: Fight): void {
  const { state } = play;
  // An earlier blow of a volley may have dropped the target of a later one.
  blows.closeAll(play, ({ data }) => isOut(state, characterById(state, data.target)));
  if (isHeld(state, one)) return;
  const standing = standingIn(state, one);
  const foes = standing.filter(({ foe }) => foe).length;
  if (foes === 0 || foes === standing.length) {
    // The blow that drops the last foe wins, even if its white leaves the last mage in a funk.
    finishFight(play, one, foes === 0 ? 'won' : 'lost');
    return;
  }
  chooseQuarries(play, one);
  const turn = turnOf(state, one);
  const [first] = turn;
  if (!first) {
    endRoundOfEffects(play, one);
    beginRound(play, one);
    return;
  }
  for (const fighter of turn) {
    const { sheet } = characterById(state, fighter.id);
    if (sheet.kind === 'mage' && sheet.stun > 0) {
      sheet.stun -= 1;
      passTurn(play, fighter, 'stunned');
    } else if (spendEffect(fighter, 'stall')) passTurn(play, fighter, 'stalled');
    else continue;
    return;
  }
  one.data.unleashed &&= isGods(state, first);
  const acts = isGods(state, first) && (one.data.unleashed || foesNeedNoGod(state)) && !awaitsGod(state, first);
  if (acts && state.settings.volleys) volley(play, one);
  else if (acts) foeActs(play, one, first);
}

/** Brings the tracker to this action's card, with the blows and offers that the fight is waiting on. */
export function showTracker(play: ManaPlay, one: Fight): void {
  const waiting = blows.all(play.state).filter(({ channel }) => channel === one.channel);
  for (const prompt of [...waiting, ...reprievesIn(play.state, one), one]) showAgain(play, prompt);
}

export function advanceFights(play: ManaPlay): void {
  for (const one of play.inTheirRooms(fights.all(play.state))) step(play, one);
}

/** Brings each tracker that has changed to the foot of its channel. */
export function showTrackers(play: ManaPlay): void {
  for (const one of play.inTheirRooms(fights.all(play.state))) {
    const shown = JSON.stringify([trackerOf(play.state, one), reprievesIn(play.state, one).length]);
    if (shown !== one.data.shown && play.channel === one.channel) showTracker(play, one);
    one.data.shown = shown;
  }
}

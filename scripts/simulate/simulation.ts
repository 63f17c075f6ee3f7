import { mana } from '../../src/games/mana/rules/game.ts';
import { adventureEnded, type Ending } from '../../src/games/mana/rules/jobs/ending.ts';
import { runOf } from '../../src/games/mana/rules/jobs/run.ts';
import type { ManaPlay, ManaState } from '../../src/games/mana/rules/state.ts';
import { startAdventure } from '../../src/rules/adventure/lobby.ts';
import { joinAdventure } from '../../src/rules/adventure/party.ts';
import type { Event } from '../../src/rules/core/events.ts';
import { playOut } from '../../src/rules/core/play.ts';
import { actorAt } from '../../src/rules/core/state.ts';
import { newState } from '../../src/rules/hosting/hosting.ts';
import { namesForRun, pregenNames } from '../../src/stories/check/run.ts';
import { seededDice } from '../../tests/support/dice.ts';
import { nextMove } from './player.ts';
import type { Strategy } from './strategies.ts';

export const MAGES = pregenNames(mana);

export interface Result {
  party: string[];
  ending: Ending;
  actions: number;
}

type Watcher = (state: ManaState, action: { id: string; channel: string; events: Event[] }) => void;

/** One adventure at a new table, through the real rules. */
export function simulate(strategy: Strategy, size: number, seed: number, watch?: Watcher): Result {
  const roll = seededDice(seed);
  const party = namesForRun(MAGES, size, seed, roll);

  const state = newState(mana, { name: 'Simulation', host: 1, god: 'bot' });
  const tallies = {};
  let actions = 0;
  function act(member: number, rule: (play: ManaPlay) => void): Ending | undefined {
    const options = { id: `${++actions}x`, actor: actorAt(state.table, member), channel: 'here', roll, tallies };
    const { events } = playOut(mana, state, options, rule);
    watch?.(state, { id: options.id, channel: options.channel, events });
    const ended = events.find(({ type }) => type === adventureEnded.type);
    return ended && adventureEnded.schema.parse(ended.data).ending;
  }

  act(1, startAdventure);
  for (const [place, pregen] of party.entries()) act(place + 1, (play) => joinAdventure(play, { pregen }));
  for (let run = runOf(state); run; run = runOf(state)) {
    const { character, rule } = nextMove(state, run, strategy, seed);
    const ending = act(character.owner ?? 1, rule);
    if (ending) return { party, ending, actions };
  }
  throw new Error(`The adventure with seed ${seed} vanished without an ending`);
}

export const winRate = (results: Result[]): number =>
  results.filter(({ ending }) => ending !== 'loss').length / results.length;

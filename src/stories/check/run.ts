import { crc32 } from 'node:zlib';
import { isGathering } from '../../rules/adventure/adventure.ts';
import {
  type Edition,
  fillIn,
  type Passage,
  PLACEHOLDERS,
  type Turn,
  type TurnResult,
} from '../../rules/adventure/passage.ts';
import { isAllOut } from '../../rules/adventure/roster.ts';
import { type Rehearsal, rehearse } from '../../rules/adventure/story/rehearsal.ts';
import { storyOf } from '../../rules/adventure/story/state.ts';
import { godHasWon } from '../../rules/adventure/wrath.ts';
import type { Game } from '../../rules/core/game.ts';
import { pick } from '../../rules/core/play.ts';
import { seededDice } from '../../rules/dice/seeded.ts';
import type { Player } from '../ink/play.ts';
import { careful, careless } from './players.ts';

/** Who plays. */
export interface Company {
  game: string;
  size: number;
  careful: boolean;
}

export interface RunPlan extends Company {
  edition: Edition;
  /** The names of its knots and stitches. */
  sections: string[];
  tokens: string[];
  seed: number;
  /** Its number among its company's runs. */
  index: number;
  /** How long ink may take in all. */
  ms: number;
}

/** A passage as one run met it. */
export interface Told {
  /** The knot or stitch in which it stops, if it is in any. */
  section: string | undefined;
  words: number;
}

export interface Run {
  party: string[];
  told: Told[];
  sections: Set<string>;
  /** A checksum of each line told. */
  lines: Set<number>;
  /** Everything that the party read of the story, buttons included. */
  words: number;
  presses: number;
  /** How long ink took. */
  ms: number;
  ending: NonNullable<Passage['ending']>;
  /** The track filled or the whole party fell, and the story was sent to `god_wins` or lost them by itself. */
  beaten: boolean;
}

export interface FailedRun {
  party: string[];
  fault: string;
  /** The choices that led there, each with how its check went. */
  trail: string[];
  /** The turn that ink failed at, if it was ink. */
  turn?: Turn;
  section?: string;
}

/** Many evenings' worth. */
const MOST_TURNS = 500;
/** Every run is kept until the report, so a story that makes up lines must not fill the memory with them. */
const MOST_LINES = 2000;
const ENDLESS = `The story had not ended after ${MOST_TURNS} choices. Look for a loop with no way out.`;
const TOO_SLOW = 'The story takes too long to work out its passages. Look for a long loop.';

export const pregenNames = (game: Game): string[] =>
  (game.adventure?.pregens ?? game.pregens).filter(({ godOnly }) => !godOnly).map(({ name }) => name);

/** The ready-made characters take turns to lead, and the rest come at random. */
export function namesForRun(names: string[], size: number, index: number, roll: Rehearsal['roll']): string[] {
  const party = names.slice(index % names.length).slice(0, 1);
  const rest = (): string[] => names.filter((name) => !party.includes(name));
  while (party.length < size) party.push(pick({ roll }, rest()));
  return party;
}

const wordsIn = (text: string): number => text.match(/[\p{L}\p{N}\p{Co}]\S*/gu)?.length ?? 0;

/** Plays a story once through a game's real rules. The same plan gives the same run. */
export function playRun(game: Game, player: Player, plan: RunPlan): Run | FailedRun {
  const roll = seededDice(crc32([plan.seed, plan.size, plan.careful, plan.index].join()));
  const party = namesForRun(pregenNames(game), plan.size, plan.index, roll);
  const run: Omit<Run, 'ending' | 'presses'> = {
    party,
    told: [],
    sections: new Set(),
    lines: new Set(),
    words: 0,
    ms: 0,
    beaten: false,
  };
  const trail: string[] = [];
  const known = new Set(plan.sections);
  const decide = (plan.careful ? careful : careless)({ roll });
  let failedAt: Turn | undefined;
  let section: string | undefined;
  let isChecked = false;
  let isDown = false;

  function note({ lines, choices }: Passage): void {
    const texts = lines.map(({ spans }) => spans.map(({ text }) => text).join(''));
    const words = wordsIn([...texts, ...lines.map(({ speaker }) => speaker)].join(' '));
    for (const text of texts)
      if (text && run.lines.size < MOST_LINES) run.lines.add(crc32(text.replace(PLACEHOLDERS, '')));
    run.told.push({ section, words });
    run.words += words + wordsIn(choices.map(({ label }) => label).join(' '));
  }

  function take(turn: Turn): TurnResult {
    run.beaten ||= turn.choice === 'god_wins';
    if (turn.choice === 'god_wins') trail.push('(god wins)');
    else if (isChecked) trail.push(`${trail.pop()} (${turn.variables.outcome})`);
    if (run.told.length >= MOST_TURNS) return { fault: ENDLESS };
    if (run.ms > plan.ms) return { fault: TOO_SLOW };
    const [began, visited] = [performance.now(), new Set<string>()];
    const result = player.take(turn, visited);
    run.ms += performance.now() - began;
    const passed = [...visited].filter((name) => known.has(name));
    for (const name of passed) run.sections.add(name);
    section = passed.at(-1);
    if ('fault' in result) failedAt = turn;
    else note(result.passage);
    return result;
  }

  const rehearsal: Rehearsal = {
    ...plan,
    game,
    party,
    roll,
    take,
    watch(state) {
      const story = storyOf(state);
      if (story && !isGathering(story)) isDown = godHasWon(story) || isAllOut(story);
    },
    decide(view, story) {
      const decision = decide(view, story);
      const chosen = story.data.choices[decision.choice];
      isChecked = chosen?.challenge !== undefined;
      trail.push(fillIn(chosen?.label ?? '', { heroes: [], deed: '…' }));
      return decision;
    },
  };
  try {
    const result = rehearse(rehearsal);
    if ('fault' in result) return { party, trail, section, fault: result.fault, turn: failedAt };
    run.beaten ||= isDown && result.ending === 'loss';
    // The lobby and the story's own turns are nobody's choices.
    return { ...run, ending: result.ending, presses: result.actions - run.told.length - party.length - 2 };
  } catch (error) {
    return { party, trail, section, fault: `The rules of ${game.name} could not go on. ${error}` };
  }
}

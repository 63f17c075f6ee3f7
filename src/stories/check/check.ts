import type { Turn } from '../../rules/adventure/passage.ts';
import { suits } from '../../rules/adventure/story/opening.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { listOf, plural } from '../../rules/core/words.ts';
import { type TaskName, Thread } from '../../work/tasks.ts';
import type { Reading, ReadStory, StoryFile } from '../ink/read.ts';
import type { Mistake } from '../source.ts';
import type { Company, FailedRun, Run, RunPlan } from './run.ts';

/* The story is untrusted, so it is read and played in a thread that can be killed. Only that thread loads the games. */

/** A game that can run stories. */
interface Playable {
  id: string;
  name: string;
  pregens: string[];
}

type File = Omit<StoryFile, 'games'>;

export const OPEN: TaskName<File, { reading: Reading; games: Playable[] }> = { name: 'open story' };
export const RUN: TaskName<{ compiled: string; plan: RunPlan }, Run | FailedRun> = { name: 'play story' };
export const LOCATE: TaskName<{ source: string; turn: Turn }, number | undefined> = { name: 'find fault' };

const thread = new Thread({ entry: 'check-worker', heapMb: 256 });

export interface Settings {
  /** For each game, size of party and kind of play. */
  runs: number;
  seed: number;
  /** Games' ids, or `all`. Without any, the story's own game or else the first. */
  games?: string[];
  /** Without any, one and four, or as near as the story allows. */
  sizes?: number[];
  /** What the party holds from earlier stories. */
  tokens: string[];
}

export interface Sample extends Omit<Company, 'game'> {
  game: Playable;
  runs: Run[];
}

export interface Found extends Mistake {
  /** For a mistake that showed in play: whose run it was, and what they chose. */
  met?: Omit<Sample, 'runs'> & Pick<FailedRun, 'party' | 'trail'>;
}

export type Checked = { story: ReadStory; samples: Sample[] } | { mistakes: Found[] };

function gamesFor({ heading }: ReadStory, playable: Playable[], wanted: string[] | undefined): Playable[] {
  const fitting = playable.filter(({ id }) => suits(heading, id));
  if (fitting.length === 0) refuse(`The game ${heading.game} cannot run stories.`);
  if (!wanted) return fitting.slice(0, 1);
  if (wanted.includes('all')) return fitting;
  const ids = fitting.map(({ id }) => id);
  return wanted.map(
    (id) => fitting.find((game) => game.id === id) ?? refuse(`It plays in ${listOf(ids, 'or')}, and not in “${id}”.`),
  );
}

function sizesFor({ heading: { players } }: ReadStory, game: Playable, wanted: number[] | undefined): number[] {
  const sizes = wanted ?? [1, 4].map((size) => Math.min(players.max, Math.max(players.min, size)));
  for (const size of sizes) {
    if (size < players.min || size > players.max) refuse(`Its “players” tag does not allow a party of ${size}.`);
    if (size > game.pregens.length) {
      refuse(
        `${game.name} has ${plural(game.pregens.length, 'ready-made character')}, too few for a party of ${size}.`,
      );
    }
  }
  return [...new Set(sizes)];
}

/** Ink's share of a check: so much to begin with, and so much more for each run. */
const ALLOWANCE_MS = { first: 10_000, each: 500 };

export const OVER_CAPS = 'The story needs more time or memory than the bot gives one. Make it simpler, or divide it.';

/** The thread refuses only when it has passed a cap. */
async function withinCaps<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function mistakeOf(story: ReadStory, sample: Sample, failed: FailedRun): Promise<Found> {
  const { source, sections } = story;
  const { turn, fault, party, trail } = failed;
  const exact = turn && (await withinCaps(thread.run(LOCATE, { source, turn })));
  const line = exact ?? sections.find(({ name }) => name === failed.section)?.line;
  return { line, message: fault, met: { ...sample, party, trail } };
}

/** Reads a story and plays it, until its first mistake. Settings that do not fit the story are refused. */
export async function checkStory(
  file: File,
  { runs, seed, tokens, ...wanted }: Settings,
  onProgress?: (done: number, total: number) => void,
): Promise<Checked> {
  const opened = await withinCaps(thread.run(OPEN, file));
  if (!opened) return { mistakes: [{ message: OVER_CAPS }] };
  if ('mistakes' in opened.reading) return opened.reading;
  const { story } = opened.reading;
  const { compiled, heading, hash } = story;
  const samples = gamesFor(story, opened.games, wanted.games).flatMap((game) =>
    sizesFor(story, game, wanted.sizes).flatMap((size) =>
      [false, true].map((careful): Sample => ({ game, size, careful, runs: [] })),
    ),
  );
  const edition = { ...heading, hash, imported: false };
  const sections = story.sections.map(({ name }) => name);
  let [done, ms] = [0, ALLOWANCE_MS.first];
  for (const sample of samples) {
    const { game, size, careful } = sample;
    for (let index = 0; index < runs; index++) {
      const plan = { game: game.id, size, careful, edition, sections, tokens, seed, index, ms };
      const run = await withinCaps(thread.run(RUN, { compiled, plan }));
      if (!run) return { mistakes: [{ message: OVER_CAPS }] };
      if ('fault' in run) return { mistakes: [await mistakeOf(story, sample, run)] };
      sample.runs.push(run);
      ms = Math.min(ALLOWANCE_MS.first, ms - run.ms + ALLOWANCE_MS.each);
      onProgress?.(++done, samples.length * runs);
    }
  }
  return { story, samples };
}

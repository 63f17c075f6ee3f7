import { once } from 'node:events';
import { extname } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import type { Game } from '../rules/core/game.ts';
import { Refusal, refuse } from '../rules/core/refusal.ts';
import { Queue } from './queue.ts';

/**
 * Work that cannot be sliced, such as a library's parser. It is a function of plain data, which may refuse. The worker
 * thread finds it by its name, so it must be listed in `cli/worker.ts`.
 */
export interface Task<Input, Output> {
  name: string;
  run(input: Input, games: Game[]): Output;
}

/** A task as the main thread knows it when it must not load the task's code. */
export type TaskName<Input, Output> = Partial<Task<Input, Output>> & { name: string };

export const task = <Input, Output>(name: string, run: Task<Input, Output>['run']): Task<Input, Output> => ({
  name,
  run,
});

/** One of the games that a task was handed. */
export function gameIn(games: Game[], id: string): Game {
  const game = games.find((one) => one.id === id);
  if (!game) throw new Error(`There is no game ${id}`);
  return game;
}

type Question = { name: string; input: unknown; games?: string[] };
type Answer<Output> = { output: Output } | { refusal: string } | { fault: unknown };

/** Input of up to this size takes a few milliseconds, where starting the thread takes hundreds. */
const LIGHT_BYTES = 8 * 1024;
/** `entry` names the file in `cli/` that serves the thread's tasks. */
const DEFAULTS = { entry: 'worker', heapMb: 192, youngMb: 12, ms: 60_000, idleMs: 10_000 };

/** From the source it is a file in `cli/`, and in the build, all of which is in `cli/`, it is one too. */
const fileOf = (entry: string): URL => new URL(`../cli/${entry}${extname(import.meta.url)}`, import.meta.url);

/** A thread does not inherit the loader that lets its parent run TypeScript, and would seek it in the working folder. */
function fromSource(file: URL): string {
  const loader = import.meta.resolve('tsx/esm/api');
  return `import(${JSON.stringify(loader)}).then((tsx) => { tsx.register(); return import(${JSON.stringify(file)}); })`;
}

/** One worker thread, started when it is needed and ended when it is idle or passes a cap. */
export class Thread {
  readonly #settings: typeof DEFAULTS;
  readonly #queue = new Queue();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(settings: Partial<typeof DEFAULTS> = {}) {
    this.#settings = { ...DEFAULTS, ...settings };
  }

  /** The thread loads the games with the ids in `games`, or else all that it has. */
  run<Input, Output>({ name }: TaskName<Input, Output>, input: Input, games?: string[]): Promise<Output> {
    return this.#queue.inTurn(async () => {
      const answer = await this.#ask<Output>({ name, input, games });
      if ('fault' in answer) throw answer.fault;
      return 'refusal' in answer ? refuse(answer.refusal) : answer.output;
    });
  }

  async #ask<Output>(question: Question): Promise<Answer<Output>> {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    const signal = AbortSignal.timeout(this.#settings.ms);
    try {
      this.#worker.postMessage(question);
      const [answer] = await once(this.#worker, 'message', { signal });
      this.#idle = setTimeout(() => this.#end(), this.#settings.idleMs).unref();
      return answer;
    } catch (error) {
      await this.#end();
      if (signal.aborted) refuse('That took too long, so I gave it up. Nothing was changed.');
      if (!(error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY')) throw error;
      return refuse('That needs more memory than one request may have. Nothing was changed.');
    } finally {
      this.#worker?.unref();
    }
  }

  #start(): Worker {
    const options = {
      execArgv: [],
      resourceLimits: {
        maxOldGenerationSizeMb: this.#settings.heapMb,
        maxYoungGenerationSizeMb: this.#settings.youngMb,
      },
    };
    const file = fileOf(this.#settings.entry);
    const worker = file.pathname.endsWith('.ts')
      ? new Worker(fromSource(file), { ...options, eval: true })
      : new Worker(file, options);
    // An error with no listener would end the process, and one can come between tasks.
    return worker.on('error', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
  }

  async #end(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

/** A large file makes much short-lived garbage, and a roomier young generation is collected less often. */
const thread = new Thread({ youngMb: 48 });

/** Runs a task in the worker thread, unless its input, of about `bytes`, is small. */
export const perform = async <Input, Output>(
  work: Task<Input, Output>,
  input: Input,
  { bytes, games }: { bytes: number; games: Game[] },
): Promise<Output> =>
  bytes <= LIGHT_BYTES
    ? work.run(input, games)
    : thread.run(
        work,
        input,
        games.map(({ id }) => id),
      );

/** The worker thread's side. */
export function serve(tasks: Task<unknown, unknown>[], loadGames: (ids?: string[]) => Promise<Game[]>): void {
  async function answer({ name, input, games }: Question): Promise<Answer<unknown>> {
    try {
      const work = tasks.find((one) => one.name === name);
      if (!work) throw new Error(`The worker has no task called ${name}`);
      return { output: work.run(input, await loadGames(games)) };
    } catch (error) {
      return error instanceof Refusal ? { refusal: error.message } : { fault: error };
    }
  }
  parentPort?.on('message', async (question) => parentPort?.postMessage(await answer(question)));
}

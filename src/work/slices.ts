import { hasRunLong, standAside } from './resting.ts';

/** Long work, written as a generator that yields wherever it may be interrupted. It holds no transaction across a yield. */
export type Steps<T = void> = Generator<void, T, void>;

export const SLICE_MS = 10;

/** Each runs for one slice, and says whether there is more to do. They take turns, so many cost no more than one. */
const jobs: (() => boolean)[] = [];

function turn(): void {
  const began = performance.now();
  if (jobs[0]?.()) jobs.push(jobs[0]);
  jobs.shift();
  if (jobs.length === 0) return;
  if (hasRunLong(began)) void standAside().then(turn);
  else setImmediate(turn);
}

/** Does the work on the main thread, a slice at a time, with every other request served in between. */
export function inSlices<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    if (jobs.length === 0) setImmediate(turn);
    jobs.push(() => {
      try {
        signal?.throwIfAborted();
        const end = performance.now() + SLICE_MS;
        let step = steps.next();
        while (!step.done && performance.now() < end) step = steps.next();
        if (step.done) resolve(step.value);
        return !step.done;
      } catch (error) {
        reject(error);
        return false;
      }
    });
  });
}

/** Does the work without a pause, where it is known to be short. */
export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

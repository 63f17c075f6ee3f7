import { setTimeout as sleep } from 'node:timers/promises';

/** Runs each channel's jobs one after another, and different channels' side by side. */
export class Lanes {
  readonly #tails = new Map<string, Promise<unknown>>();
  readonly #spacing: number;
  #nextTurn = 0;

  constructor(spacing = 0) {
    this.#spacing = spacing;
  }

  run<T>(channel: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(channel) ?? Promise.resolve()).then(job);
    const release = (): void => {
      if (this.#tails.get(channel) === tail) this.#tails.delete(channel);
    };
    const tail = result.then(release, release);
    this.#tails.set(channel, tail);
    return result;
  }

  /** Waits for a turn among the requests that nobody is waiting for. */
  async pace(): Promise<void> {
    const now = performance.now();
    const turn = Math.max(now, this.#nextTurn);
    this.#nextTurn = turn + this.#spacing;
    await sleep(turn - now);
  }

  get isIdle(): boolean {
    return this.#tails.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#tails.values());
  }
}

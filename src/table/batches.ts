import type { Database } from '../store/database.ts';
import { part, transactionIn } from '../store/part.ts';
import { hasRunLong, standAside } from '../work/resting.ts';

/** Does the work, and returns a function that resolves or rejects its caller's promise. */
type Job = () => () => void;

/** A batch is kept small, since its first job is not answered until its last has run. */
const LARGEST = 32;

/**
 * Lets work that arrives together share one commit, which is a third of the cost of an action and far more on a slow disk.
 * A batch holds one job of any guild, and guilds share no state, so no job can tell that it had company.
 */
class Batches {
  readonly #db: Database;
  /** Each guild's jobs, oldest first. Guilds take turns. */
  readonly #waiting = new Map<string, Job[]>();
  /** The jobs of guilds that are standing aside after a long one. */
  readonly #resting = new Map<string, Job[]>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves once what `work` wrote is on the disk. It must change nothing but the database, since it may be run twice. */
  run<T>(guild: string, work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const jobs = this.#resting.get(guild) ?? this.#line(guild);
      jobs.push(() => {
        const began = performance.now();
        try {
          const result = work();
          return () => resolve(result);
        } catch (error) {
          return () => reject(error);
        } finally {
          if (hasRunLong(began)) this.#rest(guild);
        }
      });
    });
  }

  #line(guild: string): Job[] {
    if (this.#waiting.size === 0) setImmediate(() => this.#turn());
    const jobs = this.#waiting.get(guild) ?? [];
    this.#waiting.set(guild, jobs);
    return jobs;
  }

  #rest(guild: string): void {
    const jobs = this.#waiting.get(guild);
    if (!jobs) return;
    this.#waiting.delete(guild);
    this.#resting.set(guild, jobs);
    void standAside().then(() => {
      this.#resting.delete(guild);
      this.#line(guild).push(...jobs);
    });
  }

  #turn(): void {
    const batch = this.#next();
    if (batch.length === 0) return;
    if (this.#waiting.size > 0) setImmediate(() => this.#turn());
    for (const tell of this.#together(batch) ?? batch.map((job) => job())) tell();
  }

  #next(): Job[] {
    return [...this.#waiting].slice(0, LARGEST).flatMap(([guild, jobs]) => {
      this.#waiting.delete(guild);
      if (jobs.length > 1) this.#waiting.set(guild, jobs);
      return jobs.splice(0, 1);
    });
  }

  /** Returns undefined if the shared commit fails. Each job is then run again alone, so a full disk does not fail one that only reads. */
  #together(batch: Job[]): ReturnType<Job>[] | undefined {
    try {
      return transactionIn(this.#db)(() => batch.map((job) => this.#whileOpen(job)));
    } catch {
      return undefined;
    }
  }

  /** After some errors SQLite rolls the whole transaction back by itself. */
  #whileOpen(job: Job): ReturnType<Job> {
    const tell = job();
    if (!this.#db.$client.inTransaction) throw new Error('The batch was rolled back');
    return tell;
  }
}

export const batchesIn = part((db) => new Batches(db));

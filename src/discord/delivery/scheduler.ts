import type { Game } from '../../rules/core/game.ts';
import { isStorageError } from '../../store/faults.ts';
import { guildsIn } from '../../store/queries/guilds.ts';
import { type RequestRow, requestsIn } from '../../store/queries/requests.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { schedulesIn, waitsIn } from '../../store/queries/timers.ts';
import { dropOvertaken, notePosted } from '../../table/requests.ts';
import type { Outcome } from '../../table/tables.ts';
import {
  fireSchedule,
  pauseSchedulesIn,
  releaseSchedules,
  resumeSchedule,
  schedulesOf,
} from '../../table/time/schedules.ts';
import { DAY_MS, HOUR_MS } from '../../table/time/timing.ts';
import { fireWait, trackWaits } from '../../table/time/waits.ts';
import { Background } from '../../work/background.ts';
import { fireRequest } from '../commands/hosting/requests.ts';
import type { Services } from '../routing/request.ts';
import type { Outbox } from './outbox.ts';

interface Job {
  tableId: string;
  fire(game: Game, row: TableRow): Outcome | undefined | Promise<Outcome | undefined>;
  /** Nothing is played in a guild that has removed the bot, and all goes on if it comes back. */
  putOff(game: Game): void;
  /** Takes it out of the queue after a bug, so that it holds up nobody else's. */
  disable(): void;
}

/** Fires schedules, reminders, deadlines and unanswered requests as they fall due. All that it knows is in the store, so a restart loses nothing. */
export class Scheduler extends Background {
  readonly #services: Services;
  readonly #outbox: Outbox;

  readonly #startedAt: number;

  constructor(services: Services, outbox: Outbox) {
    const { tables, store, log } = services;
    super(
      (stopping) => this.#drain(stopping),
      (err) => log.error({ err }, 'What was due could not be done'),
    );
    this.#services = services;
    this.#outbox = outbox;
    this.#startedAt = tables.env.now();
    tables.watch((outcome) => dropOvertaken(store, outcome));
    tables.watch((outcome) => trackWaits(store, outcome));
    tables.watch((outcome) => releaseSchedules(store, outcome));
    outbox.onPosted = ({ id }) => notePosted(tables, id);
    outbox.onBlocked = ({ tableId, channel }, reason) => pauseSchedulesIn(store, tableId, channel, reason);
  }

  /** One at a time and paced, which keeps under Discord's limits and lets commands in between. */
  async #drain(stopping: AbortSignal): Promise<void> {
    while (this.#nextJob() && !stopping.aborted) {
      await this.#outbox.lanes.pace();
      const job = stopping.aborted ? undefined : this.#nextJob();
      const outcome = job && (await this.#run(job));
      if (outcome) this.#outbox.announce(outcome, 'paced');
    }
  }

  async #run(job: Job): Promise<Outcome | undefined> {
    const { store, catalog, log } = this.#services;
    try {
      const row = store.tables.get(job.tableId);
      if (!row) throw new Error('Something is due at a table that does not exist');
      const { game } = catalog.mounted(row.game);
      if (!store.use(guildsIn).hasLeft(row.guildId)) return await job.fire(game, row);
      job.putOff(game);
      return undefined;
    } catch (error) {
      // A full disk is no fault of the job's, and it stays due.
      if (isStorageError(error)) throw error;
      log.error({ err: error }, 'A schedule or a deadline failed');
      job.disable();
      return undefined;
    }
  }

  #requestJob(request: RequestRow, now: number): Job {
    const requests = this.#services.store.use(requestsIn);
    const { tableId, status, dueAt } = request;
    const forget = (): undefined => void requests.remove(request.id);
    const putOff = (): undefined => void requests.put({ ...request, dueAt: now + DAY_MS });
    if (status !== 'open') return { tableId, fire: forget, putOff: forget, disable: forget };
    // Nobody could have answered while the bot was switched off.
    const fellDueUnheard = dueAt !== null && dueAt < this.#startedAt;
    const fire: Job['fire'] = () => fireRequest(this.#services, this.#outbox, request.id);
    return { tableId, fire: fellDueUnheard ? putOff : fire, putOff, disable: forget };
  }

  #nextJob(): Job | undefined {
    const { store, tables } = this.#services;
    const [schedules, waits] = [store.use(schedulesIn), store.use(waitsIn)];
    const now = tables.env.now();
    const request = store.use(requestsIn).due(now);
    if (request) return this.#requestJob(request, now);
    const schedule = schedules.due(now);
    const wait = waits.due(schedule?.nextAt ?? now);
    if (wait) {
      return {
        tableId: wait.tableId,
        fire: (game, row) => fireWait(tables, game, row, wait),
        putOff: () => waits.put({ ...wait, dueAt: now + HOUR_MS }),
        disable: () => waits.put({ ...wait, dueAt: null }),
      };
    }
    return (
      schedule && {
        tableId: schedule.tableId,
        fire: (game, row) => fireSchedule(tables, game, row, schedule),
        putOff(game) {
          const due = schedulesOf(store, game, schedule.tableId).find(({ id }) => id === schedule.id);
          if (due) resumeSchedule(tables, due, due.channel);
        },
        disable: () => schedules.update(schedule.id, { paused: 'it ran into a bug, which is in the bot’s log' }),
      }
    );
  }
}

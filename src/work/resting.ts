import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Whoever has held the thread this long rests before going on. */
const LONG_MS = 25;
const REST_MS = 10;

export const hasRunLong = (began: number): boolean => performance.now() - began > LONG_MS;

/**
 * A request takes several turns of the event loop to be answered, and would wait behind a long job in each. The pause
 * counts from the next turn, since this one may have much left to do.
 */
export const standAside = (): Promise<void> => nextTurn().then(() => sleep(REST_MS));

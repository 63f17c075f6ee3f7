import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { type Bot, startBot } from '../discord/bot.ts';
import { GAMES } from '../discord/games.ts';
import { openDatabase } from '../store/database.ts';
import { storeIn } from '../store/store.ts';
import { Tables } from '../table/tables.ts';

export interface Launch {
  token: string;
  apiUrl: string | undefined;
  databasePath: string;
  log: Logger;
}

/** Wires the layers together. Stopping the bot that it returns also closes the database. */
export async function launch({ token, apiUrl, databasePath, log }: Launch): Promise<Bot> {
  const store = storeIn(openDatabase(databasePath));
  try {
    const tables = new Tables(store, { roll: (sides) => randomInt(sides) + 1, now: Date.now });
    const bot = await startBot({ token, apiUrl, tables, games: GAMES, log });
    return { ...bot, stop: () => bot.stop().finally(store.close) };
  } catch (error) {
    store.close();
    throw error;
  }
}

/** A request that Discord never answers must not keep the process from ending. What was not sent stays owed. */
const GRACE_MS = 8000;

export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  const onSignal = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(0), GRACE_MS);
    void stop().then(() => process.exit(0));
  };
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
}

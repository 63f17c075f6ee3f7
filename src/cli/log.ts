import { type DestinationStream, type Logger, pino } from 'pino';
import { z } from 'zod';
import { Refusal } from '../rules/core/refusal.ts';
import type { Config } from './config.ts';

/**
 * An error's own fields are left out: discord.js puts an interaction's token and the whole request there.
 * So is any part of a message that quotes data, which may be god's secrets.
 */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const quotesData = error instanceof SyntaxError || error instanceof Refusal;
  const message = quotesData ? '(not logged)' : error.message.replace(/\nparams: .*/s, '');
  return {
    stack: error.message ? error.stack?.replace(error.message, () => message) : error.stack,
    code: 'code' in error ? error.code : undefined,
    cause: error.cause ? describe(error.cause) : undefined,
  };
}

const recordSchema = z.object({ level: z.number(), msg: z.string(), err: z.unknown().optional() });

/** Plain lines, for a person at a terminal. */
const terminal: DestinationStream = {
  write(json) {
    const { level, msg, err } = recordSchema.parse(JSON.parse(json));
    console.log(level > 30 ? `${pino.levels.labels[level]}: ${msg}` : msg);
    if (err) console.dir(err, { depth: null });
  },
};

/** The log may be on the disk that has filled up. Lines then wait, up to a megabyte of them, and the bot goes on. */
const standardOutput = (): DestinationStream =>
  pino.destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => {});

export function createLog(
  { LOG_LEVEL, DISCORD_TOKEN }: Pick<Config, 'LOG_LEVEL' | 'DISCORD_TOKEN'>,
  to?: DestinationStream,
): Logger {
  const streamWrite = (line: string): string => (DISCORD_TOKEN ? line.replaceAll(DISCORD_TOKEN, '[token]') : line);
  const options = { level: LOG_LEVEL, serializers: { err: describe }, hooks: { streamWrite } };
  return pino(options, to ?? (process.stdout.isTTY ? terminal : standardOutput()));
}

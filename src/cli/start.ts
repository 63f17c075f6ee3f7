import { LoginFault } from '../discord/bot.ts';
import { type Config, HostFault } from './config.ts';
import { launch, stopOnSignal } from './launch.ts';
import { createLog } from './log.ts';

export async function start(config: Config): Promise<void> {
  const token = config.DISCORD_TOKEN;
  if (!token) {
    throw new HostFault(
      'DISCORD_TOKEN is not set: put your bot’s token in .env, or run “demiurge try” to play without Discord.',
    );
  }
  const log = createLog(config);
  const bot = await launch({ token, apiUrl: config.DISCORD_API_URL, databasePath: config.DATABASE_PATH, log }).catch(
    (error: unknown) => Promise.reject(error instanceof LoginFault ? new HostFault(error.message) : error),
  );
  stopOnSignal(async () => {
    await bot.stop();
    log.info('Stopped.');
  });
  log.info(`Ready. Add the bot to a server with ${bot.invite}`);
}

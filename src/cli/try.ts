import { LocalDiscord } from '../practice/discord/local.ts';
import { PortFault, type Site, serveSite } from '../practice/site.ts';
import { type Config, HostFault } from './config.ts';
import { Guide } from './guide.ts';
import { launch, stopOnSignal } from './launch.ts';
import { createLog } from './log.ts';

/** Tried in turn when PORT is unset. Port 0 is any free one. */
const USUAL_PORTS = [4770, 4771, 4772, 4773, 0];

/** The real bot on a local Discord, with a database in memory. It takes no token, address or path from the settings. */
export async function openPractice({ PORT, LOG_LEVEL }: Pick<Config, 'PORT' | 'LOG_LEVEL'>): Promise<Site> {
  const discord = await LocalDiscord.start({ botName: 'Demiurge' });
  const { token, apiUrl } = discord;
  const bot = await launch({ token, apiUrl, databasePath: ':memory:', log: createLog({ LOG_LEVEL }) });
  const stop = (): Promise<void> => bot.stop().finally(() => discord.close());
  const guide = new Guide((id) => discord.channels.get(id)?.name);
  bot.services.tables.watch((outcome) => guide.hear(outcome));
  try {
    const ports = PORT === undefined ? USUAL_PORTS : [PORT];
    const site = await serveSite({
      discord,
      people: ['God', 'Ann', 'Bo', 'Cy'],
      hints: () => guide.hints,
      ports,
      settled: bot.idle,
    });
    return { address: site.address, close: () => site.close().finally(stop) };
  } catch (error) {
    await stop();
    throw error instanceof PortFault ? new HostFault(`${error.message} Set PORT to another, or unset it.`) : error;
  }
}

export async function practise(config: Config): Promise<void> {
  const { address, close } = await openPractice(config);
  stopOnSignal(close);
  console.log(`The practice table is open at ${address}`);
  console.log('Nothing played there is kept. Ctrl+C closes it. To play on Discord, set DISCORD_TOKEN in .env.');
}

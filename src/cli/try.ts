import { LocalDiscord } from '../practice/discord/local.ts';
import type { Hint } from '../practice/protocol.ts';
import { PortFault, type Site, serveSite } from '../practice/site.ts';
import { type Config, HostFault } from './config.ts';
import { launch, stopOnSignal } from './launch.ts';
import { createLog } from './log.ts';

/** Tried in turn when PORT is unset. Port 0 is any free one. */
const USUAL_PORTS = [4770, 4771, 4772, 4773, 0];

/** A step is behind the players once its event has happened, whether by the command shown or by buttons. */
const STEPS: [event: string, Hint][] = [
  ['job offered', { person: 'Ann', text: 'Play an adventure, with the bot as god', command: '/adventure start' }],
  ['party set out', { person: 'Ann', text: 'Choose a mage, and set out' }],
  ['narrated', { person: 'Ann', text: 'Pick a way past. Small words mean a small price' }],
];

/** A game with a human god needs a table of its own, and so another channel. */
const WITH_A_GOD: Hint[] = [
  { person: 'God', text: 'Or be god yourself', command: '/table start' },
  { person: 'Ann', text: 'Take a ready-made mage', command: '/mage pregen name:Leroy' },
  { person: 'Ann', text: 'Cast a spell', command: '/cast effect:Kick in the door color:blue mana:3' },
  { person: 'God', text: 'Press a number to rule on it' },
  { person: 'Bo', text: 'Make a mage of your own', command: '/mage create' },
];

const HINTS: Hint[] = [
  ...STEPS.map(([, hint]) => hint),
  ...WITH_A_GOD.map((hint) => ({ ...hint, channel: 'library', extra: true })),
  { person: 'Cy', text: 'See what else there is', command: '/help', extra: true },
];

/** The real bot on a local Discord, with a database in memory. It takes no token, address or path from the settings. */
export async function openPractice({ PORT, LOG_LEVEL }: Pick<Config, 'PORT' | 'LOG_LEVEL'>): Promise<Site> {
  const discord = await LocalDiscord.start({ botName: 'Demiurge' });
  const { token, apiUrl } = discord;
  const bot = await launch({ token, apiUrl, databasePath: ':memory:', log: createLog({ LOG_LEVEL }) });
  const stop = (): Promise<void> => bot.stop().finally(() => discord.close());
  const happened = new Set<string>();
  bot.services.tables.watch(({ entry }) => {
    for (const { type } of entry.events) happened.add(type);
  });
  try {
    const ports = PORT === undefined ? USUAL_PORTS : [PORT];
    const site = await serveSite({
      discord,
      people: ['God', 'Ann', 'Bo', 'Cy'],
      hints: HINTS,
      ports,
      progress: () => STEPS.findLastIndex(([event]) => happened.has(event)) + 1,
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

import { openWorld, type Person } from './conversation.ts';

export const HOUR = 3_600_000;

/** A Mana table with a human god, at which Ann plays Leroy. Nothing falls due until `later` is called. */
export async function manaTable(options: Parameters<typeof openWorld>[0] = {}) {
  const world = await openWorld({ tickMs: 0, spacingMs: 0, ...options });
  const guild = world.guild();
  await guild.god.slash('table start');
  await guild.ann.slash('mage pregen', { name: 'Leroy' });
  const sheet = async (person: Person) => JSON.parse((await person.slash('mage export')).files[0].text);
  return {
    ...guild,
    world,
    sheet,
    beads: async (person: Person) => Object.values<number>((await sheet(person)).pool).reduce((a, b) => a + b),
    /** Real hours go by, and the bot does what has fallen due. */
    async later(hours: number) {
      world.now += hours * HOUR;
      await world.bot.tick();
      await world.idle();
      world.check();
    },
  };
}

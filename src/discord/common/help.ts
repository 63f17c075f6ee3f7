import { anywhere } from '../declare.ts';
import type { Feature } from '../mount.ts';
import { commandsOf } from '../registration.ts';
import { commandLink, join } from '../text.ts';

const help = anywhere.command({
  name: 'help',
  description: 'What the bot can do',
  options: {},
  run: ({ services }) => ({
    title: 'Commands',
    lines: [join(commandsOf(services.catalog).map(({ name }) => commandLink(name)))],
  }),
});

export const helpFeatures: Feature[] = [help];

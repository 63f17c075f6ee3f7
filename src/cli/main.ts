#!/usr/bin/env node
import { Command } from 'commander';
import { DatabaseFault } from '../store/database.ts';
import { HostFault, readConfig } from './config.ts';
import { start } from './start.ts';
import { practise } from './try.ts';

const program = new Command('demiurge').description('A Discord bot that plays god and rolls the dice for mage games.');

program
  .command('start')
  .description('run the bot on Discord')
  .action(() => start(readConfig()));

program
  .command('try')
  .description('open the practice table: the bot in your browser, with no Discord')
  .action(() => practise(readConfig()));

program.addHelpText(
  'after',
  '\nWith no command, it starts the bot if DISCORD_TOKEN is set, and otherwise the practice table.',
);

try {
  const args = process.argv.slice(2);
  await program.parseAsync(args.length > 0 ? args : [readConfig().DISCORD_TOKEN ? 'start' : 'try'], { from: 'user' });
} catch (error) {
  if (!(error instanceof HostFault || error instanceof DatabaseFault)) throw error;
  console.error(error.message);
  process.exit(1);
}

#!/usr/bin/env node
import { Command } from 'commander';
import { DatabaseFault } from '../store/database.ts';
import { HostFault, readConfig } from './config.ts';
import { start } from './start.ts';

const program = new Command('demiurge').description('A Discord bot that plays god and rolls the dice for mage games.');

program
  .command('start')
  .description('run the bot on Discord')
  .action(() => start(readConfig()));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof HostFault || error instanceof DatabaseFault)) throw error;
  console.error(error.message);
  process.exit(1);
}

import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { figure, type Row, tableOf } from './figures.ts';
import { MEASURES } from './measures.ts';
import { Rig, type Settings } from './rig.ts';

function count(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError('Give a whole number, such as 9.');
  return Number(typed);
}

const known = Object.keys(MEASURES);
const program: Command = new Command('npm run bench --')
  .description(
    'Times the built bot and two baselines against a local Discord on loopback, and prints a Markdown table.',
  )
  .argument('[measures...]', `which of ${known.join(', ')}; all unless you say`)
  .option('--rounds <count>', 'timed rounds, of which the median counts', count, 7)
  .option('--actions <count>', 'casts that memory is watched over', count, 100_000)
  .option('--profile <folder>', 'where to leave a CPU profile of each program', (folder) => resolve(folder))
  .parse();

const chosen = (program.args.length > 0 ? program.args : known).map((name) => ({
  name,
  measure: MEASURES[name] ?? program.error(`There is no measure called ${name}. Choose from ${known.join(', ')}.`),
}));

process.on('SIGINT', () => process.exit(130));

const [load = 0] = loadavg();
const rows: Row[] = [];
for (const { name, measure } of chosen) {
  console.error(`Measuring ${name}…`);
  const rig = new Rig(program.opts<Settings>());
  rows.push(...(await measure(rig).finally(() => rig.close())));
}

const cores = `${availableParallelism()} cores (${cpus()[0]?.model}, ${machine()})`;
console.log(
  `${cores}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, Node ${process.version}; load average ${figure(load)} at the start.\n`,
);
console.log(tableOf(rows));

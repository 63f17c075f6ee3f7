import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { textOf } from '../crowd/answers.ts';
import { Luck } from '../crowd/luck.ts';
import { Playground } from '../crowd/playground.ts';
import { Reach } from '../crowd/reach.ts';
import { EDGES, overstep } from '../limits/edges.ts';
import { FULL_TABLES, tour } from '../limits/full-tables.ts';
import { Gauge, type Reading } from '../limits/gauge.ts';
import { Site } from '../limits/site.ts';
import type { Trial } from '../trial.ts';

const PROMISED_MS = 1000;

type Measure = (gauge: Gauge) => Promise<void>;

/** `prepare` builds a database with a bot in this process. What it returns is then timed against the built one. */
async function measured(name: string, luck: Luck, prepare: (ground: Playground) => Promise<Measure>) {
  const folder = mkdtempSync(join(tmpdir(), 'demiurge-'));
  const database = join(folder, 'limits.db');
  const ground = await Playground.open(luck, new Reach(), database);
  let gauge: Gauge | undefined;
  try {
    const measure = await prepare(ground).finally(() => ground.vacate());
    if (ground.faults.length > 0) throw new Error(ground.faults.join('\n\n'));
    gauge = new Gauge(ground.discord, ground.catalog, database);
    await gauge.start();
    await measure(gauge);
    return { name, readings: gauge.readings, peakRss: gauge.peakRss };
  } finally {
    await gauge?.stop();
    await ground.discord.close();
    rmSync(folder, { recursive: true });
  }
}

async function flood(gauge: Gauge, { ann }: Site): Promise<void> {
  const burst = Array.from({ length: 61 }, () => ann.run('roll', { dice: 'd6' }));
  for (const exchange of burst) await gauge.answerTo(exchange, 'A flood');
  const refused = burst.filter((exchange) => textOf(exchange).includes('more than 60 commands in 10 seconds'));
  if (refused.length !== 1) throw new Error(`Of 61 commands at once, ${refused.length} were refused`);
}

const show = ({ deed, cpuMs, wallMs }: Reading): string =>
  `${cpuMs.toFixed(0)} ms of CPU, ${wallMs.toFixed(0)} ms of wall time: ${deed.slice(0, 60)}`;

function summaryOf({ name, readings, peakRss }: Awaited<ReturnType<typeof measured>>): string {
  const sorted = readings.toSorted((a, b) => b.cpuMs - a.cpuMs);
  const median = sorted[sorted.length >> 1]?.cpuMs.toFixed(0);
  const slowest = sorted.filter(({ cpuMs }, place) => place < 3 || cpuMs > PROMISED_MS);
  const head = `${name}: ${readings.length} interactions, median ${median} ms of CPU, peak memory ${peakRss >> 20} MB`;
  return [head, ...slowest.map(show)].join('\n  ');
}

/**
 * Each stated limit, from both sides, and then every command at tables that are nearly full. The size is the number of
 * random deeds besides. The promise of a second is judged by CPU time, which does not depend on what else is running.
 */
export default {
  size: 700,
  async run({ size, seed, progress }) {
    const luck = new Luck(seed);
    const steps = Math.ceil(size / FULL_TABLES.length);
    const results = [
      await measured('At and past each limit', luck, async (ground) => {
        const measures: Measure[] = [];
        for (const edge of EDGES) {
          const brink = await edge.approach(new Site(ground));
          measures.push((gauge) => overstep(gauge, edge, brink));
        }
        const site = new Site(ground);
        return async (gauge) => {
          for (const measure of measures) await measure(gauge);
          await flood(gauge, site);
        };
      }),
    ];
    for (const [index, table] of FULL_TABLES.entries()) {
      const { name, game, fill, challenges } = table;
      const result = await measured(name, luck, async (ground) => {
        const site = new Site(ground);
        await site.open(game, fill);
        if (challenges) site.setChallenges(challenges);
        return (gauge) => tour(gauge, site, table, luck, steps);
      });
      results.push(result);
      progress((index + 1) * steps);
    }
    const summary = results.map(summaryOf).join('\n');
    if (results.some(({ readings }) => readings.some(({ cpuMs }) => cpuMs > PROMISED_MS)))
      throw new Error(`Something took more than a second.\n${summary}`);
    return `each limit holds.\n${summary}`;
  },
} satisfies Trial;

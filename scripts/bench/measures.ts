import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median, megabytes, type Row, ratio, typical } from './figures.ts';
import { type Burst, CAST, type Load, ROLL, ROLL_AT_BARE, YEAR } from './load.ts';
import { type Contender, interleave, type Rig, repeat } from './rig.ts';
import { crowd, MOST_CASTS, magicians, novices, parties, squatters, strangers, veterans } from './scenes.ts';
import { nextPassage, playTurns, setOut } from './story.ts';
import type { World } from './world.ts';

const BUSY: Load = { inFlight: 50 };
const CALM: Load = { inFlight: 1, pauseMs: 5 };
const TABLES = 100;
const CASTS = 3;
const WARM_UP_ROUNDS = 3;
const WARM_UP_TURNS = 10;
const IDLE_MS = 3000;

const usual = (world: World) => parties(world, { tables: TABLES, casts: CASTS });

type Timed = Pick<Burst, 'latencyMs' | 'cpuMs'>;
const cpu = (bursts: Timed[]): string => `${figure(typical(bursts, 'cpuMs'))} ms CPU`;
const rate = (bursts: Burst[]): string => `${figure(typical(bursts, 'perSecond'))}/s, ${cpu(bursts)}`;
const latency = (bursts: Timed[]): string => `${figure(typical(bursts, 'latencyMs'))} ms, ${cpu(bursts)}`;

type Verdict = Pick<Row, 'result' | 'target' | 'met'>;
const judged = (value: number, target: string, met: boolean): Verdict => ({
  result: `${value.toFixed(2)}×`,
  target,
  met,
});
const atLeast = (value: number, least: number): Verdict => judged(value, `at least ${least}×`, value >= least);
const atMost = (value: number, most: number): Verdict => judged(value, `at most ${most}×`, value <= most);

async function race(rig: Rig, sides: [Contender, Contender]): Promise<[Burst[], Burst[]]> {
  await interleave(WARM_UP_ROUNDS, sides, (side) => side.run(BUSY));
  return interleave(rig.settings.rounds, sides, (side) => side.run(BUSY));
}

async function cast(rig: Rig): Promise<Row[]> {
  const sides: [Contender, Contender] = [
    await rig.contender('demiurge', CAST, usual),
    await rig.contender('floor', CAST, usual),
  ];
  const [ours, floor] = await race(rig, sides);
  const [oursCalm, floorCalm] = await interleave(rig.settings.rounds, sides, (side) => side.run(CALM, 100));
  return [
    {
      measure: '`/cast` at six-mage tables, 50 in flight',
      ours: rate(ours),
      against: `floor: ${rate(floor)}`,
      ...atLeast(ratio(ours, floor, 'perSecond'), 0.6),
    },
    {
      measure: '`/cast`, median latency at low load',
      ours: latency(oursCalm),
      against: `floor: ${latency(floorCalm)}`,
      ...atMost(ratio(oursCalm, floorCalm, 'latencyMs'), 1.6),
    },
  ];
}

async function roll(rig: Rig): Promise<Row[]> {
  const scene = (world: World) => strangers(world, TABLES, 40);
  const [ours, bare] = await race(rig, [
    await rig.contender('demiurge', ROLL, scene),
    await rig.contender('bare', ROLL_AT_BARE, scene),
  ]);
  const verdict = atLeast(ratio(ours, bare, 'perSecond'), 0.6);
  return [{ measure: '`/roll 2d6` without a table', ours: rate(ours), against: `bare: ${rate(bare)}`, ...verdict }];
}

async function start(rig: Rig): Promise<Row[]> {
  const world = await rig.world();
  world.transaction(() => usual(world));
  const rounds = Math.ceil(rig.settings.rounds / 2);
  const [ours, bare] = await interleave(rounds, ['demiurge', 'bare'] as const, async (program) => {
    const subject = await rig.start(program, world);
    const { cpuMs } = await subject.usage();
    await sleep(IDLE_MS);
    const { rss } = await subject.usage();
    await subject.stop();
    return { readyMs: subject.readyMs, cpuMs, rss };
  });
  const ready = (runs: typeof ours): string =>
    `${figure(typical(runs, 'readyMs'))} ms, ${figure(typical(runs, 'cpuMs'))} ms CPU`;
  return [
    {
      measure: 'Idle memory',
      ours: megabytes(typical(ours, 'rss')),
      against: `bare: ${megabytes(typical(bare, 'rss'))}`,
      ...atMost(ratio(ours, bare, 'rss'), 1.45),
    },
    {
      measure: 'Time to ready',
      ours: ready(ours),
      against: `bare: ${ready(bare)}`,
      ...atMost(ratio(ours, bare, 'readyMs'), 2.5),
    },
  ];
}

async function tables(rig: Rig): Promise<Row[]> {
  const tenfold = (world: World) => parties(world, { tables: 10 * TABLES, casts: CASTS, playing: TABLES });
  const [many, few] = await race(rig, [
    await rig.contender('demiurge', CAST, tenfold),
    await rig.contender('demiurge', CAST, usual),
  ]);
  const verdict = atLeast(ratio(many, few, 'perSecond'), 0.9);
  return [{ measure: '`/cast` with 1,000 tables', ours: rate(many), against: `100 tables: ${rate(few)}`, ...verdict }];
}

async function campaign(rig: Rig): Promise<Row[]> {
  const sides: [Contender, Contender] = [
    await rig.contender('demiurge', CAST, veterans),
    await rig.contender('demiurge', CAST, novices),
  ];
  // One table's bursts are short, so it takes more of them.
  await interleave(40, sides, (side) => side.run(BUSY));
  const [long, short] = await interleave(5 * rig.settings.rounds, sides, (side) => side.run(BUSY));
  const verdict = atLeast(ratio(long, short, 'perSecond'), 0.9);
  return [
    {
      measure: '`/cast` with a full binder and library, after 100,000 entries',
      ours: rate(long),
      against: `a new table: ${rate(short)}`,
      ...verdict,
    },
  ];
}

function within(measure: string, bursts: Timed[], ms: number): Row {
  return { measure, ours: latency(bursts), target: `under ${figure(ms)} ms`, met: typical(bursts, 'latencyMs') < ms };
}

async function story(rig: Rig): Promise<Row[]> {
  const world = await rig.world();
  const player = world.transaction(() => setOut(world));
  const [first, subject] = await Promise.all([nextPassage(world), rig.start('demiurge', world)]);
  const turns = await playTurns(subject, player, first, WARM_UP_TURNS + 5 * rig.settings.rounds);
  const loaded = await subject.packages();
  if (!loaded.includes('zod')) throw new Error('The probe cannot tell what the main thread has loaded');
  const hasInk = loaded.includes('inkjs');
  return [
    within('A turn of a 100 kB story', turns.slice(WARM_UP_TURNS), 25),
    { measure: 'Ink on the main thread', ours: hasInk ? 'loaded' : 'never loaded', target: 'none', met: !hasInk },
  ];
}

async function limits(rig: Rig): Promise<Row[]> {
  const bot = await rig.contender('demiurge', CAST, crowd);
  return [within('`/cast` at a full table', await repeat(rig.settings.rounds, () => bot.run(CALM)), 50)];
}

async function year(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [game, scene] of Object.entries({ Mana: squatters, Zarkany: magicians })) {
    const bot = await rig.contender('demiurge', YEAR, scene);
    const bursts = await repeat(Math.ceil(rig.settings.rounds / 2), () => bot.run(CALM));
    rows.push(within(`A year in one step at a full ${game} table`, bursts, 1000));
  }
  return rows;
}

async function memory(rig: Rig): Promise<Row[]> {
  const bot = await rig.contender('demiurge', CAST, (world) => parties(world, { tables: TABLES, casts: MOST_CASTS }));
  const each = TABLES * 6 * MOST_CASTS;
  const samples = await repeat(Math.max(2, Math.ceil(rig.settings.actions / each)), async (round) => {
    await bot.run(BUSY);
    const { rss, heap } = await bot.subject.usage('collect');
    const { bytes } = bot.world;
    console.error(`${(round + 1) * each} casts: ${megabytes(rss)}, heap ${megabytes(heap)}, file ${megabytes(bytes)}`);
    return { rss, heap, bytes };
  });
  // The first quarter is left out, while the code is compiled and SQLite's page cache fills.
  const quarter = Math.ceil(samples.length / 4);
  const [early, late] = [samples.slice(quarter, 2 * quarter), samples.slice(-quarter)];
  const held = (part: typeof samples): string =>
    `${megabytes(typical(part, 'rss'))}, heap ${megabytes(typical(part, 'heap'))}`;
  const growth = Math.max(...(['rss', 'heap'] as const).map((key) => typical(late, key) / typical(early, key)));
  const grown = samples.slice(1).map(({ bytes }, index) => bytes - (samples[index]?.bytes ?? 0));
  return [
    {
      measure: `Memory over ${(samples.length * each).toLocaleString('en')} casts`,
      ours: `last quarter: ${held(late)}`,
      against: `second quarter: ${held(early)}`,
      ...judged(growth, 'flat, within 5%', growth <= 1.05),
    },
    { measure: 'Disk for each cast', ours: `${figure(median(grown) / each)} bytes` },
  ];
}

export const MEASURES: Record<string, (rig: Rig) => Promise<Row[]>> = {
  cast,
  roll,
  start,
  tables,
  campaign,
  story,
  limits,
  year,
  memory,
};

import { type Burst, burst, type Load, type Order } from './load.ts';
import type { Upkeep } from './scenes.ts';
import { type Program, Subject } from './subject.ts';
import { World } from './world.ts';

export interface Settings {
  /** How many timed rounds there are, after those that warm the processes up. */
  rounds: number;
  /** How many actions the `memory` measure makes. */
  actions: number;
  /** A folder for CPU profiles. */
  profile?: string;
}

/** A running program, and the work that it is given. */
export interface Contender {
  world: World;
  subject: Subject;
  run(load: Load, turns?: number): Promise<Burst>;
}

/** The processes and folders of one measure. */
export class Rig {
  readonly settings: Settings;
  readonly #worlds: World[] = [];
  readonly #subjects: Subject[] = [];

  constructor(settings: Settings) {
    this.settings = settings;
  }

  async world(): Promise<World> {
    const world = await World.open();
    this.#worlds.push(world);
    return world;
  }

  async start(program: Program, world: World): Promise<Subject> {
    const subject = await Subject.start(program, world, this.settings.profile);
    this.#subjects.push(subject);
    return subject;
  }

  async contender(program: Program, order: Order, scene: (world: World) => Upkeep): Promise<Contender> {
    const world = await this.world();
    const upkeep = world.transaction(() => scene(world));
    const subject = await this.start(program, world);
    return {
      world,
      subject,
      run: (load, turns) => burst(subject, order, world.transaction(upkeep).slice(0, turns), load),
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#subjects.map((subject) => subject.stop()));
    await Promise.all(this.#worlds.map((world) => world.close()));
  }
}

/** The sides take turns, and going first, so that whatever else the machine does falls on both alike. */
export async function interleave<Side, Result>(
  rounds: number,
  sides: [Side, Side],
  run: (side: Side) => Promise<Result>,
): Promise<[Result[], Result[]]> {
  const results: [Result[], Result[]] = [[], []];
  for (let round = 0; round < rounds; round++)
    for (const side of round % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const))
      results[side].push(await run(sides[side]));
  return results;
}

export async function repeat<Result>(rounds: number, run: (round: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < rounds) results.push(await run(results.length));
  return results;
}

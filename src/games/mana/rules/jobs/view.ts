import { adventureFight, bossOf } from '../adventure/fight.ts';
import { magesOn, magesUp } from '../adventure/roster.ts';
import { canAfford, type Reach, reachOf } from '../adventure/tries.ts';
import { STAKES } from '../casting/trial.ts';
import { COLORS, type Color } from '../colors.ts';
import { turnOf } from '../fights/turns.ts';
import { mageById } from '../mages/mages.ts';
import type { Mage, ManaState } from '../state.ts';
import { type Approach, approachesOf } from './approaches.ts';
import { CONTENT, named } from './content/index.ts';
import type { Obstacle } from './content/schema.ts';
import { SIDES, wayOf } from './forks.ts';
import { weave } from './job.ts';
import { hasKnack } from './obstacle.ts';
import type { Run, SceneOf } from './run.ts';

/** An obstacle's way past without magic, and those whose occupation suits it. */
export interface Mundane {
  text: string;
  target: number;
  suits: string[];
}

/** The choice at hand as the whole table sees it. No part of it depends on a minimum. */
export interface Situation {
  /** Those that somebody could pay for. */
  approaches: Approach[];
  mundane?: Mundane;
  /** What the villain means to do next. */
  threat?: { villain: string; move: string; magical: boolean; quarry?: string };
  /** Those whose turn it is. */
  up: Reach[];
}

/** What can be made out from a fork: the colors that each obstacle takes, but not its wording. */
export interface Prospect {
  ways: { label: string; obstacle: string; colors: Color[]; mundane: Mundane }[];
  up: Reach[];
}

const colorsOf = (approaches: { color: Color }[]): Color[] => approaches.map(({ color }) => color);

const approachesOpenTo = (state: ManaState, run: Run, mages: Mage[]): Approach[] =>
  approachesOf(run).filter(({ color }) => mages.some((mage) => canAfford(state, mage, color)));

function mundaneOf(state: ManaState, run: Run, { mundane: { text, stakes, knack } }: Obstacle): Mundane {
  const suited = magesOn(state, run).filter((mage) => hasKnack(state, mage, knack));
  return { text: weave(run.data.job, text), target: STAKES[stakes], suits: suited.map(({ name }) => name) };
}

function lastFightIn(state: ManaState, run: Run): Situation {
  const one = adventureFight(state);
  const boss = bossOf(state);
  if (!one || !boss || turnOf(state, one).every(({ foe }) => foe)) return { approaches: [], up: [] };
  const { blow, spell } = named(CONTENT.villains, run.data.job.villain);
  const magical = boss.sheet.attack === 'magical';
  const quarry = one.data.order.find(({ id }) => id === boss.id)?.quarry;
  const mages = turnOf(state, one).map(({ id }) => mageById(state, id));
  const approaches = approachesOpenTo(state, run, mages);
  return {
    approaches,
    up: reachOf(state, mages, colorsOf(approaches)),
    threat: {
      villain: boss.name,
      move: magical ? spell : blow,
      magical,
      quarry: quarry && mageById(state, quarry).name,
    },
  };
}

export function situationOf(state: ManaState, run: Run): Situation {
  const { scene } = run.data;
  if (scene.kind === 'boss') return lastFightIn(state, run);
  if (scene.kind !== 'obstacle' || scene.result) return { approaches: [], up: [] };
  const approaches = approachesOpenTo(state, run, magesOn(state, run));
  return {
    approaches,
    mundane: mundaneOf(state, run, named(CONTENT.obstacles, scene.name)),
    up: reachOf(state, magesUp(state, run), colorsOf(approaches)),
  };
}

export function prospectOf(state: ManaState, run: Run, scene: SceneOf<'fork'>): Prospect {
  const ways = SIDES.map((side) => wayOf(scene, side)).map(({ label, obstacle }) => ({
    label,
    obstacle: obstacle.name,
    colors: colorsOf(obstacle.approaches),
    mundane: mundaneOf(state, run, obstacle),
  }));
  const offered = COLORS.filter((color) => ways.some(({ colors }) => colors.includes(color)));
  return { ways, up: reachOf(state, magesUp(state, run), offered) };
}

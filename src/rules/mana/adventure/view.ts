import { STAKES } from '../attempt.ts';
import type { Color } from '../colors.ts';
import { turnOf } from '../fight.ts';
import { mageById } from '../mages.ts';
import { legalSpends } from '../picker.ts';
import { strengthOf } from '../spend.ts';
import type { Mage, ManaState } from '../state.ts';
import { type Approach, approachesOf, extrasFor } from './approaches.ts';
import { bossOf, lastFight } from './boss.ts';
import { CONTENT, named } from './content/index.ts';
import { weave } from './job.ts';
import { hasKnack } from './obstacle.ts';
import { adventurersOf, whoIsUp } from './party.ts';
import type { Run } from './run.ts';

/** The choice at hand as the whole table sees it. No part of it depends on a minimum. */
export interface Situation {
  approaches: Approach[];
  mundane?: { text: string; target: number; suits: string[] };
  /** What the villain means to do next. */
  threat?: { villain: string; move: string; magical: boolean; quarry?: string };
  /** Whose turn it is, and the most that each can make a cast count for in the color of each approach. */
  up: { name: string; reach: { color: Color; most: number }[] }[];
}

const reachOf = (state: ManaState, run: Run, mages: Mage[]): Situation['up'] =>
  mages.map((mage) => ({
    name: mage.name,
    reach: approachesOf(run).map(({ color }) => {
      const spend = legalSpends(state, mage, color, extrasFor(state, mage, color)).at(-1);
      return { color, most: spend ? strengthOf(state.settings, spend) : 0 };
    }),
  }));

function lastFightIn(state: ManaState, run: Run): Situation {
  const one = lastFight(state);
  const boss = bossOf(state);
  if (!one || !boss || turnOf(state, one).every(({ foe }) => foe)) return { approaches: [], up: [] };
  const { blow, spell } = named(CONTENT.villains, run.data.job.villain);
  const magical = boss.sheet.attack === 'magical';
  const quarry = one.data.order.find(({ id }) => id === boss.id)?.quarry;
  return {
    approaches: approachesOf(run),
    up: reachOf(
      state,
      run,
      turnOf(state, one).map(({ id }) => mageById(state, id)),
    ),
    threat: {
      villain: boss.name,
      move: magical ? spell : blow,
      magical,
      quarry: quarry && mageById(state, quarry).name,
    },
  };
}

export function situationOf(state: ManaState, run: Run): Situation {
  const { scene, job } = run.data;
  if (scene.kind === 'boss') return lastFightIn(state, run);
  if (scene.kind !== 'obstacle' || scene.result) return { approaches: [], up: [] };
  const { text, stakes, knack } = named(CONTENT.obstacles, scene.name).mundane;
  const party = adventurersOf(state, run);
  const suits = party.filter((mage) => hasKnack(state, mage, knack)).map(({ name }) => name);
  return {
    approaches: approachesOf(run),
    mundane: { text: weave(job, text), target: STAKES[stakes], suits },
    up: reachOf(state, run, whoIsUp(state, run)),
  };
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { magesOn } from '../adventure/roster.ts';
import { anger } from '../adventure/wrath.ts';
import { gainBlack } from '../casting/backlash.ts';
import { type Color, MOST_BEADS, poolOf, poolSchema, repeat } from '../colors.ts';
import { endConditions } from '../mages/conditions.ts';
import { mageById, refillOf, roomIn, showStanding } from '../mages/mages.ts';
import { type Mage, type ManaPlay, type ManaState, nodeDataSchema } from '../state.ts';
import { drain, land } from '../supply/bag.ts';
import { takeHaul } from '../supply/recharge.ts';
import { FLEECED_BEADS } from './balance.ts';
import { CONTENT, named } from './content/index.ts';
import { COMPLICATIONS } from './content/schema.ts';
import { drawTailored } from './job.ts';
import { narrate } from './narration.ts';
import type { Run, SceneOf } from './run.ts';

export function drawTemptation(play: ManaPlay, run: Run): SceneOf<'temptation'> {
  const party = magesOn(play.state, run);
  // The limelight is shared: the job's hook has gone to one mage already.
  const others = party.filter(({ id, sheet }) => id !== run.data.hook?.mage && sheet.quirk);
  const mage = pick(play, others.length > 0 ? others : party);
  const { name } = drawTailored(play, CONTENT.temptations, ({ quirk }) => quirk, mage.sheet.quirk);
  return { kind: 'temptation', name, mage: mage.id };
}

export const complicated = event(
  'complicated',
  z.object({ mage: namedSchema, complication: z.enum(COMPLICATIONS), lost: poolSchema }),
);
export const resisted = event('resisted', z.object({ mage: namedSchema }));

export function answerTemptation(play: ManaPlay, run: Run, scene: SceneOf<'temptation'>, indulges: boolean): void {
  if (!scene.mage) return;
  const mage = mageById(play.state, scene.mage);
  const temptation = named(CONTENT.temptations, scene.name);
  const { complication } = temptation;
  if (indulges) {
    const lost = poolOf(complication === 'fleeced' ? drain(play, mage, FLEECED_BEADS) : []);
    run.data.complication = complication;
    play.emit(complicated, { mage, complication, lost });
    narrate(play, run, temptation.indulged);
  } else {
    play.emit(resisted, { mage });
    narrate(play, run, temptation.resisted);
    gainBlack(play, mage, 1);
  }
  showStanding(play, mage);
}

export const nodeVisited = event(
  'node visited',
  z.object({
    hauls: z.array(z.object({ mage: namedSchema, beads: poolSchema })) /** A story has let them rest. */,
    resting: z.boolean().optional(),
  }),
  ({ hauls }) => ({ tally: { recharges: hauls.length } }),
);

/** Brings a mage's own color back to the half of their capacity that a deal gives, as far as there is room. */
function topUp(state: ManaState, mage: Mage): Color[] {
  const { sheet } = mage;
  const color = refillOf(sheet);
  const lacking = Math.max(0, Math.ceil(sheet.traits.mana / 2) - sheet.pool[color]);
  const beads = repeat(color, Math.min(lacking, roomIn(sheet)));
  land(state, mage, beads);
  return beads;
}

/** A top-up and a recharge each. It also washes off black and backlashes, and gives stunts back. */
export function visitNode(play: ManaPlay, party: Mage[], resting?: boolean): void {
  const { state } = play;
  // The party never comes this way again, so the table keeps no record of the node.
  const node = { id: play.id(), name: 'A node', knownTo: [], data: nodeDataSchema.parse({ rating: MOST_BEADS }) };
  const hauls = party.map((mage) => {
    const own = topUp(state, mage);
    const { kept, draw } = takeHaul(play, mage, node, state.table.clock);
    return { mage, beads: poolOf([...own, ...kept]), draw };
  });
  play.emit(nodeVisited, { hauls, resting });
  for (const { mage, draw } of hauls) {
    Object.assign(mage.sheet, { black: 0, stuntUsed: false });
    endConditions(play, mage, ({ cause }) => cause === 'backlash');
    gainBlack(play, mage, draw.doom);
  }
}

/** The whole party draws for the Wrath of one recharge. */
export function answerNode(play: ManaPlay, run: Run, draws: boolean): void {
  visitNode(play, draws ? magesOn(play.state, run) : []);
  if (draws) anger(play, run, 'recharge');
}

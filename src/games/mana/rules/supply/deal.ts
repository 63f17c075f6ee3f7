import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { gainBlack } from '../casting/backlash.ts';
import { poolOf, poolSchema, repeat } from '../colors.ts';
import { endConditions } from '../mages/conditions.ts';
import { correctable } from '../mages/corrections.ts';
import { magesOf, refillOf, roomIn, showStanding } from '../mages/mages.ts';
import type { Mage, ManaPlay } from '../state.ts';
import { drawFromBag, drawSchema, land, refillBag } from './bag.ts';
import { closeTrades } from './trades.ts';

export const dealt = event('dealt', z.object({ mage: namedSchema, pool: poolSchema, draw: drawSchema }));

/** Half of capacity in the mage's own color, the odd bead included; the rest blind. */
export function deal(play: ManaPlay, mage: Mage): void {
  const { sheet } = mage;
  const draw = drawFromBag(play, mage, Math.floor(sheet.traits.mana / 2));
  closeTrades(play, mage);
  sheet.pool = poolOf([...repeat(refillOf(sheet), Math.ceil(sheet.traits.mana / 2)), ...draw.beads]);
  sheet.staying = false;
  sheet.undealt = false;
  play.emit(dealt, { mage, pool: sheet.pool, draw }, readersOf(mage));
  gainBlack(play, mage, draw.doom);
}

/** Black, white and hurt carry over from the last session. */
export function startSession(play: ManaPlay, dealing: boolean): void {
  if (dealing) refillBag(play.state);
  for (const mage of magesOf(play.state)) {
    Object.assign(mage.sheet, {
      funk: 0,
      stuntUsed: false,
      stuntRefunded: false,
      speedball: false,
      mundaneUsed: false,
    });
    endConditions(play, mage, ({ cause }) => cause === 'backlash');
    if (dealing) deal(play, mage);
  }
}

export const drewFor = event('drew for', z.object({ mage: namedSchema, draw: drawSchema }));

export function drawFor(play: ManaPlay, mage: Mage, count: number): void {
  const draw = drawFromBag(play, mage, Math.min(count, roomIn(mage.sheet)));
  land(play.state, mage, draw.beads);
  play.emit(drewFor, { mage, draw }, readersOf(mage));
  gainBlack(play, mage, draw.doom);
}

export function dealFromBag(play: ManaPlay, args: { mage: string; count: number }): void {
  requireRole(play, 'director');
  const mage = correctable(play, args.mage);
  if (roomIn(mage.sheet) === 0) refuse(`${mage.name} is full, and can hold no more.`);
  drawFor(play, mage, args.count);
  showStanding(play, mage);
}

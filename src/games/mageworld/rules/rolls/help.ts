import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { unmask } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import type { Attribute } from '../mages/attributes.ts';
import { currentOf, has, mageById } from '../mages/mages.ts';
import { MOST } from '../mages/sheet.ts';
import type { Mage, WorldPlay } from '../state.ts';
import { declaredBoons } from './boons.ts';
import type { Move, Roll } from './roll.ts';

export interface Aid {
  attribute: Attribute;
  hinder?: boolean;
  boons?: string;
}

/** Uses up a mage's one try at `open`, or else at the target's next roll, and returns the move that they roll for it. */
export function tryAid(play: WorldPlay, mage: Mage, target: Mage, open: Prompt<Roll> | undefined, args: Aid): Move {
  const { attribute, hinder = false } = args;
  if (mage === target) refuse(`${mage.name} cannot help or hinder their own roll. Another mage can.`);
  const { aids } = open?.data ?? target.sheet;
  if (aids.some(({ by }) => by === mage.id))
    refuse(`${mage.name} has had their one try at this roll of ${target.name}’s.`);
  if (aids.length >= MOST.helpers) refuse(`At most ${MOST.helpers} mages can meddle in one roll.`);
  const boons = sum(declaredBoons(play.state, args.boons).map(({ value }) => value));
  const lends = has(mage.sheet, 'cabal') && !hinder && (!open || open.data.move.kind === 'cast');
  if (boons > 0 && !lends) refuse('Only a Cabal Caster can lend Boons, and only by helping with a spell.');
  const power = lends ? Math.max(0, currentOf(mage.sheet).soul) + boons : 0;
  unmask(play, target);
  aids.push({ by: mage.id, shift: 0, power: 0, ...(boons > 0 && { boons }) });
  return { kind: 'help', attribute, target, hinder, power };
}

export const aided = event(
  'aided',
  z.object({ target: namedSchema, shift: z.int(), power: z.int(), ahead: z.boolean() }),
);

/** Applies a helper's hit to `open`, or else to the target's next roll. */
export function lendAid(play: WorldPlay, mage: Mage, move: Extract<Move, { kind: 'help' }>, open?: Prompt<Roll>): void {
  const target = mageById(play.state, move.target.id);

  const aid = (open?.data ?? target.sheet).aids.find(({ by }) => by === mage.id);
  // The roll that it was meant for has been called off.
  if (!aid) return;
  aid.shift = move.hinder ? -1 : 1;
  aid.power = move.power;
  play.emit(aided, { target, ...aid, ahead: !open });
  if (open) showAgain(play, open);
}

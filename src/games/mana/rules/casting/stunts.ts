import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { type Color, colorSchema } from '../colors.ts';
import { whyHelpless } from '../fights/hurt.ts';
import { favors, playedMage, showStanding, suffers } from '../mages/mages.ts';
import type { Mage, ManaPlay, ManaState } from '../state.ts';
import { gainBlack } from './backlash.ts';
import type { Favor } from './trial.ts';

export const STUNTS: Record<Color, string> = {
  red: 'speedball',
  green: 'fortune’s favor',
  blue: 'power surge',
  purple: 'divine vision',
};

export function whyNotStunt(state: ManaState, mage: Mage, color: Color): string | undefined {
  const { name, sheet } = mage;
  if (!state.settings.stunts) return 'This table plays without stunts.';
  if (sheet.stuntUsed) return `${name} has used this session’s one stunt.`;
  if (suffers(sheet, color)) return `${name} is cut off from ${color} magic for now.`;
  if (sheet.pool[color] === 0) return `That stunt takes 1 ${color}, and ${name} holds none.`;
  return whyHelpless(state, mage);
}

/** A stunt on a failed roll comes before its consequences, so that roll's wounds do not prevent it. */
export function whyNotStuntOn(
  state: ManaState,
  failed: Favor,
  payer: Mage,
  color: 'green' | 'purple',
): string | undefined {
  const hurt = payer.sheet.hurt - (payer.id === failed.mage ? failed.wounds : 0);
  return whyNotStunt(state, { ...payer, sheet: { ...payer.sheet, hurt } }, color);
}

export const stunted = event('stunted', z.object({ mage: namedSchema, color: colorSchema, black: z.int() }), () => ({
  tally: { stunts: 1 },
}));

/** Takes the bead, which is outside mojo, and returns the black that an off-color stunt earns. The caller adds that. */
export function payForStunt(play: ManaPlay, mage: Mage, color: Color): number {
  const black = Number(!favors(mage.sheet, color));
  mage.sheet.pool[color] -= 1;
  mage.sheet.stuntUsed = true;
  play.emit(stunted, { mage, color, black }, knowersOf(play, mage));
  return black;
}

export function pullStunt(play: ManaPlay, mage: Mage, color: Color): void {
  refuseIf(whyNotStunt(play.state, mage, color));
  gainBlack(play, mage, payForStunt(play, mage, color));
}

/** Doubles the next recharge and halves the wait after it. */
export function speedball(play: ManaPlay, args: { mage?: string }): void {
  const mage = playedMage(play, args.mage);
  pullStunt(play, mage, 'red');
  mage.sheet.speedball = true;
  showStanding(play, mage);
}

import { z } from 'zod';
import { formatClock } from '../../../../rules/core/clock.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../../rules/core/names.ts';
import { findNode } from '../../../../rules/core/nodes.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { gainBlack } from '../casting/backlash.ts';
import { beginAction } from '../casting/readiness.ts';
import { pullStunt } from '../casting/stunts.ts';
import { COLORS, type Color, colorSchema, poolOf, poolSchema, repeat } from '../colors.ts';
import { fightOf } from '../fights/fight.ts';
import { parkedAt } from '../items/upkeep.ts';
import { favors, playedMage, refillOf, roomIn, showStanding, suffers } from '../mages/mages.ts';
import type { Mage, ManaNode, ManaPlay, ManaState } from '../state.ts';
import { type Draw, drawFromBag, drawSchema, land } from './bag.ts';
import { placeOf, REST, tap, yieldLeft } from './nodes.ts';
import { closeTrades, offerTrades } from './trades.ts';
import { moveTo } from './travel.ts';

export const MOST_EXTRA = 12;

export interface Haul {
  /** The beads of the mage's own color, which are not drawn. */
  free: Color[];
  draw: Draw;
  kept: Color[];
  /** How many of the draws were overdrawn. */
  extra: number;
  /** The node had less left today than was asked of it. */
  dry: boolean;
  trades: number;
}

/** One rest or one tick at a node, as of `minute`. It sets when the mage may next recharge. */
export function takeHaul(
  play: ManaPlay,
  mage: Mage,
  node: ManaNode | undefined,
  minute: number,
  { extra = 0, slow = suffers(mage.sheet, 'slow') } = {},
): Haul {
  const { sheet } = mage;
  const rate = sheet.traits.recharge * (sheet.speedball ? 2 : 1);
  const wait = (node?.data.interval ?? REST) * (slow ? 2 : 1) * (sheet.speedball ? 0.5 : 1);
  sheet.rechargeAt = minute + Math.ceil(wait);
  sheet.speedball = false;

  const colors = node?.data.colors ?? COLORS;
  const due = node ? 2 * rate : rate;
  // A node's rating is god's secret, so running short gives less where a refusal would be a free probe.
  const given = node ? Math.min(due + extra, yieldLeft(node, minute)) : due;
  const free = repeat(refillOf(sheet), colors.includes(refillOf(sheet)) ? Math.min(rate, given) : 0);
  const draw = drawFromBag(play, mage, given - free.length, colors);
  if (node) tap(node, mage, given, minute);
  const kept = land(play.state, mage, [...free, ...draw.beads]);
  return {
    free,
    draw,
    kept,
    extra: Math.max(0, given - due),
    dry: node !== undefined && given < due + extra,
    trades: rate,
  };
}

export const moved = event(
  'moved',
  z.object({ mage: namedSchema, node: namedSchema.optional(), anti: z.boolean(), staying: z.boolean() }),
);

export const recharged = event(
  'recharged',
  z.object({
    mage: namedSchema,
    node: namedSchema.optional(),
    free: z.array(colorSchema),
    draw: drawSchema,
    spilled: poolSchema,
    dry: z.boolean(),
    staying: z.boolean(),
    next: z.int(),
    voice: z.int(),
  }),
  () => ({ tally: { recharges: 1 } }),
);

export interface Recharging {
  mage?: string;
  at?: string;
  extra?: number;
  stay?: boolean;
  speedball?: boolean;
  /** Which of several favored colors to take, now and from now on. */
  color?: Color;
}

export const whyNotRecharge = (state: ManaState, mage: Mage): string | undefined =>
  fightOf(state, mage) && 'Nobody recharges in a fight.';

export function recharge(play: ManaPlay, { at = 'rest', extra = 0, stay = false, ...args }: Recharging): void {
  const { state } = play;
  const { clock } = state.table;
  const mage = playedMage(play, args.mage);
  const { name, sheet } = mage;
  const node = sameName(at, 'rest') ? undefined : findNode(play, at);
  refuseIf(whyNotRecharge(state, mage));
  beginAction(play, mage);
  if (args.color && !favors(sheet, args.color)) refuse(`${name} does not favor ${args.color}.`);
  sheet.refill = args.color ?? sheet.refill;
  const left = placeOf(state, mage);
  moveTo(play, mage, node);
  // Leaving an anti-node, or parking at a node, is worth the trip to a mage who cannot recharge.
  const errand = node !== left && (left?.data.anti || parkedAt(mage, node).length > 0);
  if (node?.data.anti || (errand && (roomIn(sheet) === 0 || (clock < sheet.rechargeAt && !stay)))) {
    play.emit(moved, { mage, node, anti: node?.data.anti ?? false, staying: false }, readersOf(mage));
    return;
  }

  if (extra > 0 && !node) refuse('Only a node can be overdrawn. Name one with at, or leave extra out.');
  if (node?.data.rating === 0) refuse(`${node.name} is dead, and gives nothing.`);
  if (roomIn(sheet) === 0) refuse(`${name} is full, with ${sheet.traits.mana} mana. Spend some first.`);
  if (args.speedball) {
    pullStunt(play, mage, 'red');
    sheet.speedball = true;
  }
  if (clock < sheet.rechargeAt) {
    if (!stay)
      refuse(`Too soon: ${name} can recharge again on ${formatClock(sheet.rechargeAt)}.`, { until: sheet.rechargeAt });
    sheet.staying = true;
    play.emit(moved, { mage, node, anti: false, staying: true }, readersOf(mage));
    return;
  }

  closeTrades(play, mage);
  const haul = takeHaul(play, mage, node, clock, { extra });
  sheet.staying = stay && roomIn(sheet) > 0;
  const spilled = poolOf([...haul.free, ...haul.draw.beads].slice(haul.kept.length));
  const voice = play.nth(node ? 'node' : 'rest');
  play.emit(
    recharged,
    { mage, node, ...haul, spilled, staying: sheet.staying, next: sheet.rechargeAt, voice },
    readersOf(mage),
  );
  if (node && haul.extra > 0) overdraw(play, mage, node, haul.extra);
  gainBlack(play, mage, haul.draw.doom);
  if (!offerTrades(play, mage, node, haul)) showStanding(play, mage);
}

export const overdrew = event(
  'overdrew',
  z.object({ mage: namedSchema, node: namedSchema, extra: z.int(), die: z.int(), killed: z.boolean(), voice: z.int() }),
  ({ mage, node, extra, die }) => ({
    dice: [d6(die)],
    moment:
      die <= extra
        ? { lucky: false, chance: Math.min(1, extra / 6), text: `${mage.name} scarred ${node.name}` }
        : { lucky: true, chance: 1 - extra / 6, text: `${mage.name} overdrew ${node.name} and got away with it` },
  }),
);

/** One die for the whole overdraw. The beads are kept either way. */
function overdraw(play: ManaPlay, mage: Mage, node: ManaNode, extra: number): void {
  const die = play.roll(6);
  if (die <= extra) node.data.rating = Math.max(0, node.data.rating - extra);
  play.emit(
    overdrew,
    { mage, node, extra, die, killed: node.data.rating === 0, voice: play.nth('overdraw') },
    readersOf(mage),
  );
}

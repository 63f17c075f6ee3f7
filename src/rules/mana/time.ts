import { z } from 'zod';
import { knowersOf, readersOf } from '../core/characters.ts';
import { DAY, dayOf, HOUR } from '../core/clock.ts';
import { event } from '../core/events.ts';
import { namedSchema } from '../core/names.ts';
import { gainBlack } from './backlash.ts';
import { type Color, poolOf, poolSchema } from './colors.ts';
import { endConditions } from './conditions.ts';
import { workOn } from './crafting.ts';
import { fightOf } from './fight.ts';
import { mend } from './hurt.ts';
import { rechargeItems } from './items.ts';
import { isMonster, magesOf, roomIn } from './mages.ts';
import { lurk } from './monsters.ts';
import { removeNodes, yieldLeft } from './nodes.ts';
import { drain } from './pool.ts';
import { takeHaul } from './recharge.ts';
import type { Mage, ManaNode, ManaPlay } from './state.ts';
import { drained } from './strikes.ts';
import { closeTrades } from './trades.ts';
import { wake } from './white.ts';

export const stayed = event(
  'stayed',
  z.object({ mage: namedSchema, node: namedSchema.optional(), beads: poolSchema, full: z.boolean() }),
);
export const soulLost = event('soul lost', z.object({ mage: namedSchema }));

/**
 * Recharges those who stay at one place, in the order that their turns fall due, since they share its yield.
 * Every step lands a bead or jumps to the next day, so a year costs little more than a day.
 */
function rechargeStayers(play: ManaPlay, stayers: Mage[], node: ManaNode | undefined, from: number): void {
  const until = Math.min(play.state.table.clock, node?.data.until ?? Number.POSITIVE_INFINITY);
  const hauls = new Map<Mage, { beads: Color[]; doom: number }>();
  const dueAt = ({ sheet }: Mage): number => Math.max(from, sheet.rechargeAt);
  const wanting = ({ sheet }: Mage): boolean => roomIn(sheet) > 0 && sheet.traits.recharge > 0;
  const queue = stayers.filter(wanting).sort((a, b) => dueAt(a) - dueAt(b));
  let opensAt = from;
  for (let mage = queue.shift(); mage && node?.data.rating !== 0; mage = queue.shift()) {
    const minute = Math.max(opensAt, dueAt(mage));
    if (minute > until) break;
    if (node && yieldLeft(node, minute) === 0) {
      opensAt = dayOf(minute) * DAY;
      queue.unshift(mage);
      continue;
    }
    const { kept, draw } = takeHaul(play, mage, node, minute);
    const haul = hauls.get(mage) ?? { beads: [], doom: 0 };
    hauls.set(mage, { beads: [...haul.beads, ...kept], doom: haul.doom + draw.doom });
    const due = dueAt(mage);
    if (wanting(mage)) queue.splice(queue.findLastIndex((other) => dueAt(other) <= due) + 1, 0, mage);
  }
  for (const mage of stayers) {
    const haul = hauls.get(mage);
    mage.sheet.staying = roomIn(mage.sheet) > 0;
    if (!haul) continue;
    closeTrades(play, mage);
    play.emit(stayed, { mage, node, beads: poolOf(haul.beads), full: !mage.sheet.staying }, readersOf(mage));
    gainBlack(play, mage, haul.doom);
  }
}

function drainAt(play: ManaPlay, mage: Mage, node: ManaNode, from: number): void {
  const hoursBy = (minute: number): number => Math.max(0, Math.floor((minute - mage.sheet.arrivedAt) / HOUR));
  const hours = hoursBy(Math.min(play.state.table.clock, node.data.until ?? Number.POSITIVE_INFINITY)) - hoursBy(from);
  const beads = drain(play, mage, Math.max(0, hours) * node.data.rating);
  if (beads.length > 0) play.emit(drained, { mage, beads: poolOf(beads), by: node }, readersOf(mage));
}

function wearOff(play: ManaPlay, mage: Mage, minutes: number): void {
  const { sheet } = mage;
  const isOver = ({ minutes: left }: { minutes: number | null }): boolean => left !== null && left <= minutes;
  if (sheet.conditions.some((condition) => condition.cause === 'shadow' && isOver(condition))) {
    sheet.conditions = sheet.conditions.filter(({ cause }) => cause !== 'shadow');
    play.emit(soulLost, { mage }, knowersOf(mage));
  }
  endConditions(play, mage, isOver);
  for (const condition of sheet.conditions) if (condition.minutes !== null) condition.minutes -= minutes;
  if (sheet.funk <= minutes) wake(play, mage);
  else sheet.funk -= minutes;
}

/** Everything that falls due between `from` and the table's clock. */
export function passTime(play: ManaPlay, from: number): void {
  const { state } = play;
  const minutes = state.table.clock - from;
  const places = new Map(state.nodes.map((node) => [node.id, node]));
  const stayers = new Map<ManaNode | undefined, Mage[]>();
  for (const mage of magesOf(state)) {
    const node = places.get(mage.sheet.at ?? '');
    wearOff(play, mage, minutes);
    rechargeItems(play, mage, from);
    if (node?.data.anti) drainAt(play, mage, node, from);
    else if (mage.sheet.staying) stayers.set(node, [...(stayers.get(node) ?? []), mage]);
    if (fightOf(state, mage)) continue;
    mage.sheet.stun = 0;
    mend(play, mage, minutes);
    workOn(play, mage, minutes);
  }
  for (const [node, mages] of stayers) rechargeStayers(play, mages, node, from);
  for (const monster of state.characters.filter(isMonster))
    if (monster.sheet.saved && !monster.retired) lurk(play, monster, from);
  const faded = state.nodes.filter(({ data }) => data.until !== null && data.until <= state.table.clock);
  if (faded.length > 0) removeNodes(play, faded);
}

import { z } from 'zod';
import { HOUR } from '../../../rules/core/clock.ts';
import { event } from '../../../rules/core/events.ts';
import { knowersOf, whereMet } from '../../../rules/core/knowing.ts';
import { namedSchema } from '../../../rules/core/names.ts';
import { knowsNode } from '../../../rules/core/nodes.ts';
import { wake } from './casting/white.ts';
import { poolOf } from './colors.ts';
import { fightOf } from './fights/fight.ts';
import { mendOverTime } from './fights/hurt.ts';
import { lurk } from './fights/monsters.ts';
import { drained } from './fights/strikes.ts';
import { breakDown, rechargeItems } from './items/upkeep.ts';
import { workOn } from './items/work.ts';
import { endConditions } from './mages/conditions.ts';
import { isMonster, magesOf } from './mages/mages.ts';
import type { Mage, ManaNode, ManaPlay } from './state.ts';
import { drain } from './supply/bag.ts';
import { comeUpon, removeNodes, tellOfStay } from './supply/nodes.ts';
import { rechargeOverTime, type Visitor } from './supply/stay.ts';

export const soulLost = event('soul lost', z.object({ mage: namedSchema }));

function drainAt(play: ManaPlay, mage: Mage, node: ManaNode, from: number): void {
  breakDown(play, mage);
  const hoursBy = (minute: number): number => Math.max(0, Math.floor((minute - mage.sheet.arrivedAt) / HOUR));
  const hours = hoursBy(Math.min(play.state.table.clock, node.data.until ?? Number.POSITIVE_INFINITY)) - hoursBy(from);
  const beads = drain(play, mage, Math.max(0, hours) * node.data.rating);
  if (beads.length > 0) tellOfStay(play, mage, node, drained, { mage, beads: poolOf(beads), by: node });
}

const minutesSlow = ({ sheet }: Mage): number =>
  Math.max(0, ...sheet.conditions.map(({ bite, minutes }) => (bite === 'slow' ? (minutes ?? Infinity) : 0)));

function wearOff(play: ManaPlay, mage: Mage, minutes: number): void {
  const { sheet } = mage;
  const isOver = ({ minutes: left }: { minutes: number | null }): boolean => left !== null && left <= minutes;
  if (sheet.conditions.some((condition) => condition.cause === 'shadow' && isOver(condition))) {
    sheet.conditions = sheet.conditions.filter(({ cause }) => cause !== 'shadow');
    play.emit(soulLost, { mage }, knowersOf(play, mage));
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
  const visitors = new Map<ManaNode | undefined, Visitor[]>();
  for (const mage of whereMet(play, magesOf(state))) {
    const node = places.get(mage.sheet.at ?? '');
    if (node && mage.visibility === 'open' && !knowsNode(mage, node)) comeUpon(play, mage, node);
    const slowUntil = from + minutesSlow(mage);
    wearOff(play, mage, minutes);
    rechargeItems(play, mage, from);
    if (node?.data.anti) drainAt(play, mage, node, from);
    else visitors.set(node, [...(visitors.get(node) ?? []), { mage, slowUntil }]);
    if (fightOf(state, mage)) continue;
    mage.sheet.stun = 0;
    mendOverTime(play, mage, minutes);
    workOn(play, mage, minutes);
  }
  for (const [node, present] of visitors) rechargeOverTime(play, present, node, from);
  for (const monster of state.characters.filter(isMonster))
    if (monster.sheet.saved && !monster.retired) lurk(play, monster, from);
  const faded = state.nodes.filter(({ data }) => data.until !== null && data.until <= state.table.clock);
  if (faded.length > 0) removeNodes(play, faded);
}

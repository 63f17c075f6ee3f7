import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf, readersOf } from '../../../../rules/core/knowing.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { capital, nameSchema, shorten } from '../../../../rules/core/words.ts';
import { ATTRIBUTES, byAttribute, OUT, pointsSchema, type Scores, totalOf } from '../mages/attributes.ts';
import { currentOf, favoredFigure, has, isMage, isOut, judgedFigure } from '../mages/mages.ts';
import { MOST, type Sheet } from '../mages/sheet.ts';
import { promiseSpells } from '../spells/finds.ts';
import type { Figure, WorldPlay } from '../state.ts';
import { soak } from './armor.ts';
import { meetNpc } from './npcs.ts';

const AILMENTS = { body: 'injury', wits: 'confusion', soul: 'burnout' };

export const severityOf = (harm: number): string => (harm >= 3 ? 'critical' : harm === 2 ? 'serious' : 'minor');

const plainNameOf = (harm: Scores): string =>
  capital(`${severityOf(totalOf(harm))} ${AILMENTS[ATTRIBUTES.find((attribute) => harm[attribute] > 0) ?? 'body']}`);

const nowSchema = z.object({ body: z.int(), wits: z.int(), soul: z.int() });

/** What anyone can see. Armor and attributes are for those who may read the sheet. */
export const harmed = event(
  'harmed',
  z.object({ who: namedSchema, harm: pointsSchema, condition: nameSchema.optional() }),
  ({ harm }) => ({ tally: { 'points of Harm': totalOf(harm) } }),
);
export const stands = event(
  'stands',
  z.object({ who: namedSchema, now: nowSchema, soaked: pointsSchema.prefault({}) }),
);
export const takenOut = event(
  'taken out',
  z.object({ who: namedSchema, npc: z.boolean(), phylactery: z.boolean() }),
  () => ({
    tally: { 'taken out': 1 },
  }),
);

/**
 * Each Harm is a condition of its own, numbered if its name is taken. It joins one only if that was so far just story,
 * or is the last of a full list. Returns the condition's name.
 */
function addCondition({ conditions }: Sheet, wanted: string, harm: Scores): string {
  const named = (name: string) => conditions.find((other) => sameName(other.name, name));
  const same = named(wanted);
  const joined = same && totalOf(same.harm) === 0 ? same : conditions[MOST.conditions - 1];
  if (joined) {
    joined.harm = byAttribute((attribute) => Math.min(joined.harm[attribute] + harm[attribute], 9 - OUT));
    return joined.name;
  }
  let name = wanted;
  for (let nth = 2; named(name); nth++) name = `${shorten(wanted, LIMITS.name - 5)} (${nth})`;
  conditions.push({ name, harm });
  return name;
}

export function inflict(play: WorldPlay, who: Figure, harm: Scores, how: { name?: string; pierce?: boolean }): void {
  const { sheet } = who;
  const wasOut = isOut(sheet);
  const before = currentOf(sheet);
  const soaked = how.pierce ? byAttribute(() => 0) : soak(sheet, harm);
  const through = byAttribute((attribute) => harm[attribute] - soaked[attribute]);
  const lost = byAttribute((attribute) => Math.min(through[attribute], before[attribute] - OUT));
  const condition = totalOf(through) > 0 ? addCondition(sheet, how.name ?? plainNameOf(through), lost) : undefined;
  play.emit(harmed, { who, harm, condition }, knowersOf(play, who));
  play.emit(stands, { who, now: currentOf(sheet), soaked }, readersOf(who));
  if (wasOut || !isOut(sheet)) return;
  const phylactery =
    isMage(who) && who.visibility === 'open' && has(who.sheet, 'phylactery') && who.sheet.phylactery.ready;
  play.emit(takenOut, { who, npc: who.visibility !== 'open', phylactery }, knowersOf(play, who));
  if (who.visibility === 'named') promiseSpells(play);
}

export function dealHarm(
  play: WorldPlay,
  args: { targets: string[]; other?: string; harm: Partial<Scores>; name?: string; pierce?: boolean },
): void {
  const harm = pointsSchema.parse(args.harm);
  if (totalOf(harm) === 0) refuse('Say how much Harm goes to Body, Wits or Soul.');
  const names = [...args.targets, ...(args.other ? [meetNpc(play, args.other).id] : [])];
  if (names.length === 0) refuse('Say who takes the Harm.');
  for (const who of new Set(names.map((name) => judgedFigure(play, name)))) inflict(play, who, harm, args);
}

export const conditionChanged = event(
  'condition changed',
  z.object({ who: namedSchema, name: nameSchema, cleared: z.boolean() }),
);

/** A condition that is only part of the story, and costs no points. */
export function giveCondition(play: WorldPlay, args: { target?: string; name: string }): void {
  const who = judgedFigure(play, args.target);
  const { conditions } = who.sheet;
  if (conditions.some(({ name }) => sameName(name, args.name))) refuse(`${who.name} has that condition already.`);
  if (conditions.length >= MOST.conditions)
    refuse(`A sheet holds at most ${MOST.conditions} conditions. Clear one first.`);
  conditions.push({ name: args.name, harm: byAttribute(() => 0) });
  play.emit(conditionChanged, { who, name: args.name, cleared: false }, knowersOf(play, who));
}

export function clearCondition(play: WorldPlay, args: { target?: string; name: string }): void {
  const who = favoredFigure(play, args.target);
  const condition = lookUp(who.sheet.conditions, args.name, 'condition');
  who.sheet.conditions = who.sheet.conditions.filter((other) => other !== condition);
  play.emit(conditionChanged, { who, name: condition.name, cleared: true }, knowersOf(play, who));
  play.emit(stands, { who, now: currentOf(who.sheet) }, readersOf(who));
}

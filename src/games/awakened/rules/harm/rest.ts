import { z } from 'zod';
import { partyOf, playedCharacter } from '../../../../rules/core/characters.ts';
import { DAY, HOUR, WEEK } from '../../../../rules/core/clock.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { minuteSchema } from '../../../../rules/core/state.ts';
import { capital } from '../../../../rules/core/words.ts';
import {
  activeSpheres,
  capsOf,
  healthy,
  isOut,
  isWounded,
  ranksOf,
  type Sheet,
  targetSchema,
  trackSchema,
} from '../mages/sheet.ts';
import {
  ATTRIBUTES_OF,
  type Attribute,
  attributeSchema,
  GROUPS,
  type Group,
  groupOf,
  RESISTANCE,
  type Sphere,
  sphereSchema,
} from '../mages/traits.ts';
import { type Pool, rollPool, successesOf } from '../rolls/dice.ts';
import { whyBusy, whyOut } from '../rolls/pending.ts';
import { RESISTANCE_TARGET } from '../rolls/pools.ts';
import { facesSchema } from '../rolls/test.ts';
import { type AwakenedPlay, findAttribute, type Mage } from '../state.ts';

const ROLLS_KEPT = 60;
const HEALING_ORDER = ['physical', 'mental', 'social'] as const;

type Wound = 'fatigue' | 'injury';

const outlookSchema = z.object({
  soften: sphereSchema.optional(),
  clock: minuteSchema,
  /** When each kind of roll next falls due, for those that are wanted. */
  due: z.object({ fatigue: minuteSchema, injury: minuteSchema, soften: minuteSchema }).partial(),
});
export type Outlook = z.infer<typeof outlookSchema>;

export const restBegan = event('rest began', outlookSchema.extend({ mage: namedSchema }));

const restRollSchema = z.object({
  /** Nothing for the Spirit roll that softens a rank. */
  attribute: attributeSchema.optional(),
  target: targetSchema,
  faces: facesSchema,
  need: z.int().optional(),
});
type RestRoll = z.infer<typeof restRollSchema>;

export const rested = event(
  'rested',
  z.object({
    mage: namedSchema,
    rolls: z.array(restRollSchema).max(ROLLS_KEPT),
    rollCount: z.int(),
    healed: z.object({ fatigue: z.int(), injury: z.int() }),
    left: z.object({ fatigue: z.int(), injury: z.int() }),
    softened: z.object({ sphere: sphereSchema, track: trackSchema }).optional(),
    /** Present while the rest goes on. */
    outlook: outlookSchema.optional(),
  }),
  ({ rolls }) => ({ dice: rolls.flatMap(({ faces }) => faces.map(d6)) }),
);

const inGroup = (sheet: Sheet, group: Group, wound: Wound): number =>
  sum(ATTRIBUTES_OF[group].map((attribute) => sheet.attributes[attribute][wound]));

export const woundsOf = (sheet: Sheet): Record<Wound, number> => ({
  fatigue: sum(GROUPS.map((group) => inGroup(sheet, group, 'fatigue'))),
  injury: sum(GROUPS.map((group) => inGroup(sheet, group, 'injury'))),
});

export function whyNotSoften(mage: Mage, sphere: Sphere): string | undefined {
  const { name, sheet } = mage;
  if (isOut(sheet)) return whyOut(mage);
  const track = sheet.spheres[sphere];
  if (!activeSpheres(sheet).includes('arete') || ranksOf(sheet, 'arete') === 0)
    return `Softening is Spirit magic, and ${name} has no Arete to roll.`;
  if (track.hardened === 0) return `${name}’s ${capital(sphere)} has no Hardened rank.`;
  return track.open >= capsOf(sheet, sphere).open
    ? `${name}’s ${capital(sphere)} can hold no more Open ranks.`
    : undefined;
}

function outlookOf(sheet: Sheet, since: number, clock: number): Outlook {
  const next = (span: number): number => clock + span - ((clock - since) % span);
  const { fatigue, injury } = woundsOf(sheet);
  const soften = sheet.rest?.soften;
  const due = {
    fatigue: fatigue > 0 ? next(HOUR) : undefined,
    injury: injury > 0 ? next(DAY) : undefined,
    soften: soften && next(WEEK),
  };
  return { soften, clock, due };
}

/** The mage rests from now until they are well, roll or are hurt. The dice fall as the clock moves. */
export function rest(play: AwakenedPlay, args: { mage?: string; first?: string; soften?: Sphere }): void {
  const { clock } = play.state.table;
  const { soften } = args;
  const mage = playedCharacter(play, args.mage);
  refuseIf(whyBusy(play.state, mage));
  const { sheet } = mage;
  refuseIf(
    soften ? whyNotSoften(mage, soften) : !isWounded(sheet) && `${mage.name} has no fatigue or injury to rest off.`,
  );
  const first = args.first ? findAttribute(play.state.settings, args.first) : sheet.rest?.first;
  // A week of meditation cannot be counted from before it began.
  const since = sheet.rest && (!soften || soften === sheet.rest.soften) ? sheet.rest.since : clock;
  sheet.rest = { since, first, soften: soften ?? sheet.rest?.soften };
  play.emit(restBegan, { mage, ...outlookOf(sheet, since, clock) }, readersOf(mage));
}

export function downtime({ state }: AwakenedPlay): void {
  for (const { sheet } of partyOf(state)) if (isWounded(sheet)) sheet.rest ??= { since: state.table.clock };
}

/** Heals where the player asked, then the resistance attribute, whose dice speed the rest, then the worst hurt. */
function mend(sheet: Sheet, group: Group, wound: Wound): void {
  const hurt = (attribute: Attribute): number => sheet.attributes[attribute][wound];
  const order = [sheet.rest?.first, RESISTANCE[group], ...ATTRIBUTES_OF[group].toSorted((a, b) => hurt(b) - hurt(a))];
  const attribute = order.find((one) => one && groupOf(one) === group && hurt(one) > 0);
  if (attribute) sheet.attributes[attribute][wound] -= 1;
}

const recoveryPool = (sheet: Sheet, group: Group): Pool => ({
  dice: Math.max(1, healthy(sheet.attributes[RESISTANCE[group]])),
  target: RESISTANCE_TARGET,
});

type Roller = (pool: Pool, about: Pick<RestRoll, 'attribute' | 'need'>) => number;

function restHour(sheet: Sheet, roll: Roller): void {
  for (const group of HEALING_ORDER.filter((one) => inGroup(sheet, one, 'fatigue') > 0)) {
    const successes = roll(recoveryPool(sheet, group), { attribute: RESISTANCE[group] });
    for (let point = 0; point < successes; point++) mend(sheet, group, 'fatigue');
  }
}

function restDay(sheet: Sheet, roll: Roller): void {
  const injury = (group: Group): number => inGroup(sheet, group, 'injury');
  const asked = sheet.rest?.first && groupOf(sheet.rest.first);
  const group = [asked, ...HEALING_ORDER.toSorted((a, b) => injury(a) - injury(b))].find(
    (one) => one && injury(one) > 0,
  );
  if (!group) return;
  const need = injury(group);
  if (roll(recoveryPool(sheet, group), { attribute: RESISTANCE[group], need }) >= need) mend(sheet, group, 'injury');
}

/** Returns the Sphere in which a rank has softened. */
function restWeek(mage: Mage, roll: Roller): Sphere | undefined {
  const { sheet } = mage;
  const sphere = sheet.rest?.soften;
  if (!sheet.rest || !sphere) return undefined;
  const track = sheet.spheres[sphere];
  const possible = !whyNotSoften(mage, sphere);
  const need = track.hardened;
  if (possible && roll({ dice: ranksOf(sheet, 'arete'), target: sheet.arcana.spirit }, { need }) < need)
    return undefined;
  sheet.rest.soften = undefined;
  if (!possible) return undefined;
  track.hardened -= 1;
  track.open += 1;
  return sphere;
}

function recover(play: AwakenedPlay, mage: Mage, since: number, from: number): void {
  const { sheet } = mage;
  const before = woundsOf(sheet);
  const rolls: RestRoll[] = [];
  const roll: Roller = (pool, about) => {
    const made = { ...about, target: pool.target, faces: rollPool(play, pool) };
    rolls.push(made);
    return successesOf(made);
  };
  let sphere: Sphere | undefined;
  // Once the fatigue is gone only whole days matter, so a year costs no more than 365 steps.
  for (let spent = Math.max(0, from - since); isWounded(sheet) || sheet.rest?.soften; ) {
    const step = woundsOf(sheet).fatigue > 0 ? HOUR : DAY;
    spent += step - (spent % step);
    if (since + spent > play.state.table.clock) break;
    restHour(sheet, roll);
    if (spent % DAY === 0) restDay(sheet, roll);
    if (spent % WEEK === 0) sphere ??= restWeek(mage, roll);
  }
  if (!isWounded(sheet) && !sheet.rest?.soften) sheet.rest = undefined;
  if (rolls.length === 0) return;
  const left = woundsOf(sheet);
  const healed = { fatigue: before.fatigue - left.fatigue, injury: before.injury - left.injury };
  const softened = sphere && { sphere, track: sheet.spheres[sphere] };
  const kept = rolls.slice(0, ROLLS_KEPT);
  const outlook = sheet.rest && outlookOf(sheet, since, play.state.table.clock);
  play.emit(rested, { mage, rolls: kept, rollCount: rolls.length, healed, left, softened, outlook }, readersOf(mage));
}

export function passTime(play: AwakenedPlay, from: number): void {
  for (const mage of play.state.characters) if (mage.sheet.rest) recover(play, mage, mage.sheet.rest.since, from);
}

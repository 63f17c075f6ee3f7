import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { clamp } from '../../../../rules/core/numbers.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { capital, shorten } from '../../../../rules/core/words.ts';
import { type AwakenedPlay, findAttribute, type Settings } from '../state.ts';
import { directedMage } from './mages.ts';
import { attributeOf, DICE_CHANGE, QUALITIES, qualityName, whyNotQuality } from './qualities.ts';
import {
  MOST_CHARGES,
  MOST_DICE,
  MOST_QUALITIES,
  MOST_SKILLS,
  type Quality,
  type QualityKind,
  type Rating,
  type Sheet,
  SLOTS,
  skillTarget,
  UNTRAINED,
} from './sheet.ts';
import { ARCANA, ATTRIBUTES, byAttribute, SPHERES, type Sphere } from './traits.ts';

interface Field {
  name: string;
  value: number;
  min: number;
  max: number;
  set(value: number): void;
}

const SKILL_FIELD = /^skill\b[:\s]*(.+)$/i;

const plain = <Key extends string>(
  name: string,
  holder: Record<Key, number>,
  key: Key,
  min: number,
  max: number,
): Field => ({
  name,
  value: holder[key],
  min,
  max,
  set: (value) => Object.assign(holder, { [key]: value }),
});

/** Damage that no longer has a die to sit on goes, the lightest first. */
function setDice(rating: Rating, dice: number): void {
  rating.dice = dice;
  rating.trauma = Math.min(rating.trauma, dice);
  rating.injury = Math.min(rating.injury, dice - rating.trauma);
  rating.fatigue = Math.min(rating.fatigue, dice - rating.trauma - rating.injury);
}

function setSkill(sheet: Sheet, name: string, target: number): void {
  const others = sheet.skills.filter((skill) => !sameName(skill.name, name));
  sheet.skills = target === UNTRAINED ? others : [...others, { name, target }].sort((a, b) => a.target - b.target);
  refuseIf(sheet.skills.length > MOST_SKILLS && `A sheet lists at most ${MOST_SKILLS} skills.`);
  if (target <= 4)
    sheet.qualities = sheet.qualities.filter(({ kind, of }) => kind !== 'inept skill' || !sameName(of, name));
}

const skillField = (sheet: Sheet, name: string): Field => ({
  name: `Skill: ${name}`,
  value: skillTarget(sheet, name),
  min: 2,
  max: UNTRAINED,
  set: (target) => setSkill(sheet, name, target),
});

/** Hardened and Broken ranks come out of the Open ones and go back to them, which is how a break is mended. */
function sphereFields({ spheres }: Sheet, sphere: Sphere): Field[] {
  const track = spheres[sphere];
  const closed = (rank: 'hardened' | 'broken', other: number): Field => ({
    ...plain(`${capital(sphere)} ${capital(rank)}`, track, rank, 0, SLOTS - other),
    set: (value) => Object.assign(track, { open: Math.max(0, track.open + track[rank] - value), [rank]: value }),
  });
  return [
    plain(`${capital(sphere)} Open`, track, 'open', 0, SLOTS - track.hardened - track.broken),
    closed('hardened', track.broken),
    closed('broken', track.hardened),
    plain(`${capital(sphere)} charges`, track, 'charges', 0, MOST_CHARGES),
  ];
}

/** Everything that the Storyteller can set. What has been typed may name a new skill. */
export function fieldsOf(settings: Settings, sheet: Sheet, typed = ''): Field[] {
  const fresh = SKILL_FIELD.exec(typed)?.[1];
  const skills = sheet.skills.map(({ name }) => name);
  if (fresh && !skills.some((name) => sameName(name, fresh))) skills.push(shorten(capital(fresh), 30));
  return [
    ...ATTRIBUTES.map((attribute) => ({
      ...plain(settings[attribute], sheet.attributes[attribute], 'dice', 1, MOST_DICE),
      set: (dice: number) => setDice(sheet.attributes[attribute], dice),
    })),
    ...(['breakthrough', 'sleeper'] as const).map((flag) => ({
      name: capital(flag),
      value: Number(sheet[flag]),
      min: 0,
      max: 1,
      set: (value: number) => Object.assign(sheet, { [flag]: value === 1 }),
    })),
    ...ARCANA.map((arcanum) => plain(capital(arcanum), sheet.arcana, arcanum, 2, UNTRAINED)),
    ...SPHERES.flatMap((sphere) => sphereFields(sheet, sphere)),
    ...skills.map((name) => skillField(sheet, name)),
  ];
}

export const corrected = event(
  'corrected',
  z.object({ mage: namedSchema, field: z.string(), from: z.int(), to: z.int() }),
);

export function correct(play: AwakenedPlay, args: { mage: string; field: string; value: number }): void {
  const mage = directedMage(play, args.mage);
  const { settings } = play.state;
  const typed = sameName(args.field, 'resolve') ? settings.willpower : args.field.replace(/^forces$/i, 'force');
  const { name, value, min, max, set } = lookUp(fieldsOf(settings, mage.sheet, typed), typed, 'field');
  refuseIf((args.value < min || args.value > max) && `${mage.name}’s ${name} can be ${min} to ${max}.`);
  refuseIf(args.value === value && `${mage.name}’s ${name} is ${value} already.`);
  set(args.value);
  play.emit(corrected, { mage, field: name, from: value, to: args.value }, readersOf(mage));
}

export const qualityChanged = event(
  'quality changed',
  z.object({ mage: namedSchema, name: z.string(), gained: z.boolean() }),
);

export function qualityFrom(
  settings: Settings,
  { kind, of = '', points }: { kind: QualityKind; of?: string; points?: number },
): Quality {
  const listing = QUALITIES[kind];
  return {
    kind,
    of: listing.of === 'attribute' && of ? findAttribute(settings, of) : listing.of ? of : '',
    points: listing.points === undefined ? (points ?? 1) : undefined,
  };
}

/** Gives or takes a Quality or Flaw in play, with the die or the target that goes with it. */
export function changeQuality(
  play: AwakenedPlay,
  args: { mage: string; kind: QualityKind; of?: string; remove?: boolean },
): void {
  const { settings } = play.state;
  const mage = directedMage(play, args.mage);
  const { sheet } = mage;
  const asked = qualityFrom(settings, args);
  const held = sheet.qualities.find(({ kind, of }) => kind === asked.kind && (!asked.of || sameName(of, asked.of)));
  const quality = args.remove ? (held ?? refuse(`${mage.name} has no such Quality or Flaw.`)) : asked;
  if (args.remove) sheet.qualities = sheet.qualities.filter((other) => other !== quality);
  else {
    const dice = byAttribute((one) => sheet.attributes[one].dice);
    refuseIf(whyNotQuality(sheet, dice, quality));
    refuseIf(
      sheet.qualities.length >= MOST_QUALITIES && `A sheet lists at most ${MOST_QUALITIES} Qualities and Flaws.`,
    );
    sheet.qualities.push(quality);
  }
  const attribute = attributeOf(quality);
  if (attribute) {
    const dice = sheet.attributes[attribute].dice + (DICE_CHANGE[quality.kind] ?? 0) * (args.remove ? -1 : 1);
    setDice(sheet.attributes[attribute], clamp(dice, 1, MOST_DICE));
  }
  const skill = quality.kind === 'exceptional skill' && sheet.skills.find(({ name }) => sameName(name, quality.of));
  if (skill) skill.target = args.remove ? Math.max(3, skill.target) : 2;
  play.emit(qualityChanged, { mage, name: qualityName(settings, quality), gained: !args.remove }, readersOf(mage));
}

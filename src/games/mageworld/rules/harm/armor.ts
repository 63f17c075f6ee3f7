import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { capital } from '../../../../rules/core/words.ts';
import { hasForge } from '../downtime/nexus.ts';
import { ATTRIBUTES, byAttribute, pointsSchema, type Scores, totalOf } from '../mages/attributes.ts';
import { ableMage, favoredFigure, playedMage, searchedFigure } from '../mages/mages.ts';
import { type Armor, armorSchema, MOST, type Sheet } from '../mages/sheet.ts';
import { grantBonus } from '../rolls/bonuses.ts';
import type { Figure, WorldPlay } from '../state.ts';

export const ESSENCE_PER_POWER = 2;

export const SAMPLE_ARMOR: (z.input<typeof armorSchema> & { inBook: string })[] = [
  {
    name: 'Lionheart’s Plate',
    inBook: 'Lionheart’s Plate Armor',
    soak: { body: 2, wits: 2 },
    tags: 'cumbersome',
    move: 'Hold your ground against someone stronger: +1 Forward.',
    gift: 'stand',
  },
  {
    name: 'Necromancer’s Crown',
    inBook: 'Crown of Cherished Necromancy',
    soak: { wits: 1, soul: 1 },
    move: 'A kill by necromancy yields 1 Life Essence. Two buy 1 Power for a necromantic spell.',
    gift: 'essence',
  },
];

const leftOf = ({ soak, worn }: Armor): Scores =>
  byAttribute((attribute) => Math.max(0, soak[attribute] - worn[attribute]));

export const isWorn = ({ worn, source }: Armor): boolean => !source && totalOf(worn) > 0;
export const wears = ({ armor }: Sheet, gift: Armor['gift']): boolean => armor.some((piece) => piece.gift === gift);

/** "Body 1/2, Wits 2/2; cumbersome" */
export function formatArmor(piece: Armor): string {
  const points = ATTRIBUTES.filter((attribute) => piece.soak[attribute] > 0).map(
    (attribute) => `${capital(attribute)} ${leftOf(piece)[attribute]}/${piece.soak[attribute]}`,
  );
  return [points.join(', '), piece.tags].filter(Boolean).join('; ');
}

/** Takes what it can of the Harm, point for point. Conjured armor goes first, since it cannot be mended. */
export function soak(sheet: Sheet, harm: Scores): Scores {
  const soaked = byAttribute(() => 0);
  for (const piece of sheet.armor.toSorted((a, b) => Number(!a.source) - Number(!b.source))) {
    for (const attribute of ATTRIBUTES) {
      const taken = Math.min(leftOf(piece)[attribute], harm[attribute] - soaked[attribute]);
      piece.worn[attribute] += taken;
      soaked[attribute] += taken;
    }
  }
  sheet.armor = sheet.armor.filter((piece) => !piece.source || totalOf(leftOf(piece)) > 0);
  return soaked;
}

export const armorChanged = event(
  'armor changed',
  z.object({ who: namedSchema, piece: armorSchema, change: z.enum(['gains', 'loses', 'mends']) }),
);

/** A piece with the same name is replaced. */
export function equip(play: WorldPlay, who: Figure, piece: Armor, audience = readersOf(who)): void {
  const others = who.sheet.armor.filter(({ name }) => !sameName(name, piece.name));
  if (others.length >= MOST.armor) refuse(`Nobody wears more than ${MOST.armor} pieces of armor. Take one away first.`);
  who.sheet.armor = [...others, piece];
  play.emit(armorChanged, { who, piece, change: 'gains' }, audience);
}

const sampleInBook = (typed: string) => SAMPLE_ARMOR.find(({ inBook }) => sameName(inBook, typed));

/** With no points, `name` is one of the samples, by our name or the rulebook's. With points, the rulebook's keeps its move. */
export function giveArmor(
  play: WorldPlay,
  args: { target?: string; name: string; soak?: Partial<Scores>; tags?: string; move?: string },
): void {
  const who = favoredFigure(play, args.target);
  const soak = pointsSchema.parse(args.soak ?? {});
  const inBook = sampleInBook(args.name);
  const { name, tags = inBook?.tags, move = inBook?.move } = args;
  const piece =
    totalOf(soak) > 0
      ? { name, ...inBook, soak, tags, move }
      : (inBook ?? lookUp(SAMPLE_ARMOR, name, 'ready-made armor'));
  equip(play, who, armorSchema.parse(piece));
}

export function removeArmor(play: WorldPlay, args: { target?: string; name: string }): void {
  const who = searchedFigure(play, args.target);
  const { armor } = who.sheet;
  const names = [args.name, sampleInBook(args.name)?.name];
  const piece = armor.find(({ name }) => names.includes(name)) ?? lookUp(armor, args.name, 'piece of armor');
  who.sheet.armor = who.sheet.armor.filter((other) => other !== piece);
  play.emit(armorChanged, { who, piece, change: 'loses' }, readersOf(who));
}

export function mendArmor(play: WorldPlay, who: Figure): void {
  for (const piece of who.sheet.armor.filter(isWorn)) {
    piece.worn = byAttribute(() => 0);
    play.emit(armorChanged, { who, piece, change: 'mends' }, readersOf(who));
  }
}

export function mendAtForge(play: WorldPlay, args: { mage?: string }): void {
  const mage = ableMage(play, args.mage);
  if (!hasForge(play.state)) refuse('The Nexus has no Forge. Armor is also mended when you Take Time.');
  if (!mage.sheet.armor.some(isWorn)) refuse(`${mage.name} has no armor that needs mending.`);
  mendArmor(play, mage);
}

export function makeStand(play: WorldPlay, args: { mage?: string }): void {
  const mage = ableMage(play, args.mage);
  if (!wears(mage.sheet, 'stand')) refuse('Making a stand is the gift of Lionheart’s Plate.');
  grantBonus(play, mage, { name: 'Making a stand', value: 1, ongoing: false, on: 'any' });
}

export const essenceTaken = event('essence taken', z.object({ mage: namedSchema, essence: z.int() }));

/** Taken out is not dead, so the player says when a necromantic spell has killed. */
export function takeEssence(play: WorldPlay, args: { mage?: string }): void {
  const mage = playedMage(play, args.mage);
  if (!wears(mage.sheet, 'essence')) refuse('Life Essence is the gift of the Necromancer’s Crown.');
  if (mage.sheet.essence >= MOST.essence) refuse(`The crown holds at most ${MOST.essence} Life Essence.`);
  mage.sheet.essence += 1;
  play.emit(essenceTaken, { mage, essence: mage.sheet.essence }, readersOf(mage));
}

import { z } from 'zod';
import { DAY, HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { addCharacter } from '../../../../rules/core/joining.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { findNode } from '../../../../rules/core/nodes.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { isMonster } from '../mages/mages.ts';
import { type ATTACKS, type BREEDS, MOST_STRENGTH, type MonsterSheet, monsterSchema } from '../mages/sheet.ts';
import type { ManaPlay, ManaView, Monster } from '../state.ts';
import { nodeChanged, placeOf, REST, senseOf } from '../supply/nodes.ts';

export type Breed = (typeof BREEDS)[number];

const BESTIARY: Record<Breed, Partial<MonsterSheet>> = {
  thug: { toughness: 1, attack: 'ordinary', text: 'Paid by the hour, and not enough.' },
  shadow: {
    toughness: 3,
    attack: 'magical',
    strength: 3,
    text: 'Only magic harms it. Whoever it drops becomes one within a day.',
  },
  lich: {
    toughness: 5,
    attack: 'magical',
    strength: 4,
    casting: { capacity: 30, mana: 30, recharge: 1 },
    text: 'A dead mage who runs on black, and spoils the node that feeds it.',
  },
  vampire: { toughness: 3, attack: 'drain', strength: 5, text: 'Drinks mana, not blood, and thrives in an anti-node.' },
  chimera: { toughness: 4, attack: 'ordinary', text: 'Somebody’s nightmare, out for a walk and hungry.' },
};

export const breedSheet = (breed: Breed): MonsterSheet =>
  monsterSchema.parse({ kind: 'monster', breed, ...BESTIARY[breed] });

export const savedMonsters = ({ state, actor }: ManaView): Monster[] =>
  actor.seesSecrets ? state.characters.filter(isMonster).filter(({ sheet, retired }) => sheet.saved && !retired) : [];

export const monsterSaved = event('monster saved', z.object({ monster: namedSchema, sheet: monsterSchema }));

export interface MonsterFields {
  name: string;
  like?: Breed;
  toughness?: number;
  attack?: (typeof ATTACKS)[number];
  strength?: number;
  mana?: number;
  recharge?: number;
  text?: string;
  /** The node or anti-node where it lives, or "nowhere". */
  lair?: string;
}

/** What god typed, laid over the sheet that the monster has, if it has one. */
function rewritten(play: ManaPlay, fields: MonsterFields, known?: MonsterSheet): MonsterSheet {
  const { like, toughness, attack, strength, mana, recharge, text, lair } = fields;
  const blank = monsterSchema.parse({ kind: 'monster', toughness: 2, attack: 'ordinary' });
  const base = like ? { ...breedSheet(like), hurt: known?.hurt ?? 0, copyOf: known?.copyOf } : (known ?? blank);
  const sheet = { ...base, saved: known?.saved ?? true };
  sheet.toughness = toughness ?? sheet.toughness;
  sheet.attack = attack ?? sheet.attack;
  sheet.strength = strength ?? (sheet.strength || Math.min(sheet.toughness, MOST_STRENGTH));
  sheet.text = text ?? sheet.text;
  if (mana !== undefined)
    sheet.casting = mana > 0 ? { capacity: mana, mana, recharge: sheet.casting?.recharge ?? 1 } : undefined;
  if (recharge !== undefined)
    (sheet.casting ?? refuse('Only a monster with mana recharges. Give it some.')).recharge = recharge;
  if (lair) sheet.at = sameName(lair, 'nowhere') ? null : findNode(play, lair).id;
  return sheet;
}

/** Writes a monster, or changes each of that name: the saved one, and the one that is fighting. */
export function saveMonster(play: ManaPlay, fields: MonsterFields): void {
  requireRole(play, 'god');
  const { name } = fields;
  const [known, ...namesakes] = play.state.characters.filter(isMonster).filter((one) => sameName(one.name, name));
  const sheet = rewritten(play, fields, known?.sheet);
  const monster = known ?? addCharacter(play, { name, sheet, owner: null, visibility: 'hidden' });
  Object.assign(monster, { sheet, retired: false });
  for (const namesake of namesakes) namesake.sheet = rewritten(play, fields, namesake.sheet);
  play.emit(monsterSaved, { monster, sheet }, 'god');
}

export const monsterForgotten = event('monster forgotten', z.object({ monster: namedSchema }));

export function forgetMonster(play: ManaPlay, args: { monster: string }): void {
  const monster = lookUp(savedMonsters(play), args.monster, 'saved monster');
  play.state.characters = play.state.characters.filter(({ id }) => id !== monster.id);
  play.emit(monsterForgotten, { monster }, 'god');
}

export const lichFed = event('lich fed', z.object({ monster: namedSchema, node: namedSchema, rating: z.int() }));

/** A caster recharges as a mage does. A lich spoils its node by 1 a day, and feels an anti-node at half strength. */
export function lurk(play: ManaPlay, monster: Monster, from: number): void {
  const { casting, breed } = monster.sheet;
  const node = placeOf(play.state, monster);
  const ticks = (every: number): number => Math.floor(play.state.table.clock / every) - Math.floor(from / every);
  const lich = breed === 'lich';
  if (!casting) return;
  if (node?.data.anti) {
    casting.mana = Math.max(0, casting.mana - ticks(lich ? 2 * HOUR : HOUR) * node.data.rating);
    return;
  }
  const feeding = node && node.data.rating > 0;
  const gained = feeding ? ticks(node.data.interval) * 2 : lich ? 0 : ticks(REST);
  casting.mana = Math.min(casting.capacity, casting.mana + gained * casting.recharge);
  if (!lich || !feeding || ticks(DAY) === 0) return;
  const before = senseOf(node).strength;
  node.data.rating = Math.max(0, node.data.rating - ticks(DAY));
  play.emit(lichFed, { monster, node, rating: node.data.rating }, 'god');
  if (node.knownTo === 'table' && senseOf(node).strength !== before) play.emit(nodeChanged, senseOf(node));
}

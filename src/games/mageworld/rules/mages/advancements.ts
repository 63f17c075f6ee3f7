import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf, readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Mage, Settings, WorldPlay, WorldView } from '../state.ts';
import { has, playedMage, requireConduit, xpPrice } from './mages.ts';
import { type Advancement, advancementSchema, type MageSheet } from './sheet.ts';

export const ADVANCEMENT_TEXTS: Record<Advancement, { name: string; text: string }> = {
  cabal: { name: 'Cabal Caster', text: 'Help with a cast, and your Soul and Boons pay towards its aspects.' },
  familiar: { name: 'Familiar Focus', text: 'Your Conduit is alive and loyal. If lost, it is back by the next scene.' },
  tattoos: { name: 'Thaumaturgic Tattoos', text: 'Your Conduit is part of you, and nobody can take it.' },
  backup: { name: 'Backup Conduit', text: 'A spare with all your spells waits at the Nexus.' },
  phylactery: { name: 'Phylactery', text: 'Come back whole from the death of your body. Take Time to renew it.' },
};

export const PHYLACTERY_QUESTIONS = {
  power: 'Which power went into making it?',
  price: 'What did it cost you?',
  place: 'Where is it hidden?',
} as const;

export const levelPrice = (settings: Settings, sheet: MageSheet): number =>
  settings.start === 'high' && sheet.advancements.length === 0 ? 0 : xpPrice(settings);

export const leveled = event(
  'leveled',
  z.object({ mage: namedSchema, advancement: advancementSchema, price: z.int() }),
  () => ({
    tally: { Advancements: 1 },
  }),
);

export function advance(play: WorldPlay, mage: Mage, advancement: Advancement): void {
  const { sheet } = mage;
  const { name } = ADVANCEMENT_TEXTS[advancement];
  const price = levelPrice(play.state.settings, sheet);
  if (has(sheet, advancement)) refuse(`${mage.name} has ${name} already.`);
  if (sheet.xp < price)
    refuse(`An Advancement takes ${price} XP, and ${mage.name} has ${sheet.xp}. Each miss that stands marks 1.`);
  if (advancement !== 'cabal' && advancement !== 'phylactery') requireConduit(mage, `take ${name}`);
  sheet.xp -= price;
  sheet.advancements.push(advancement);
  play.emit(leveled, { mage, advancement, price }, readersOf(mage));
}

export const levelUp = (play: WorldPlay, args: { mage?: string; advancement: Advancement }): void =>
  advance(play, playedMage(play, args.mage), args.advancement);

function phylacteryOwner(view: WorldView, name: string | undefined): Mage {
  const mage = playedMage(view, name);
  return has(mage.sheet, 'phylactery')
    ? mage
    : refuse(`${mage.name} has no Phylactery. It is an Advancement: /mageworld level.`);
}

const answersSchema = z.object({
  power: z.string().default(''),
  price: z.string().default(''),
  place: z.string().default(''),
});
export const phylacteryDescribed = event('phylactery described', answersSchema.extend({ mage: namedSchema }));

export function describePhylactery(play: WorldPlay, args: { mage?: string } & z.input<typeof answersSchema>): void {
  const mage = phylacteryOwner(play, args.mage);
  const answers = answersSchema.parse(args);
  Object.assign(mage.sheet.phylactery, answers);
  play.emit(phylacteryDescribed, { mage, ...answers }, readersOf(mage));
}

export const reborn = event('reborn', z.object({ mage: namedSchema }), () => ({ tally: { 'returns from death': 1 } }));

export function returningMage(view: WorldView, name: string | undefined): Mage {
  const mage = phylacteryOwner(view, name);
  return mage.sheet.phylactery.ready ? mage : refuse(`${mage.name}’s Phylactery is spent. Take Time to renew it.`);
}

/** Taken out is not dead, so the player says when the body is gone. */
export function returnFromDeath(play: WorldPlay, args: { mage?: string }): void {
  const mage = returningMage(play, args.mage);
  mage.sheet.phylactery.ready = false;
  mage.sheet.conditions = [];
  play.emit(reborn, { mage }, knowersOf(play, mage));
}

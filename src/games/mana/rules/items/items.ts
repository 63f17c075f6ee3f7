import { z } from 'zod';
import { gainGear } from '../../../../rules/campaign/gear.ts';
import { MONEY } from '../../../../rules/campaign/things.ts';
import { playableCharacters } from '../../../../rules/core/characters.ts';
import { DAY, dayOf, HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf, readersOf, unmask } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { cycle, line, nameSchema } from '../../../../rules/core/words.ts';
import type { Spend } from '../casting/intent.ts';
import { beginAction } from '../casting/readiness.ts';
import { colorSchema } from '../colors.ts';
import { useAction } from '../fights/fight.ts';
import { whyHelpless } from '../fights/hurt.ts';
import { correctable } from '../mages/corrections.ts';
import { findMage, isMage, playedMage, roomIn, showStanding } from '../mages/mages.ts';
import { type Design, designSchema, type Item, MOST_ITEMS } from '../mages/sheet.ts';
import type { Mage, ManaPlay, ManaView } from '../state.ts';
import { CASH_PER_MANA, FORTUNES, MILES_PER_MANA } from './samples.ts';

export const itemById = ({ name, sheet }: Mage, id: string): Item =>
  sheet.items.find((item) => item.id === id) ?? refuse(`${name} no longer carries that.`);

/** One of each set of copies that nothing tells apart, such as those of a fresh batch. */
export function unlikeItems({ sheet }: Mage): Item[] {
  const likeness = (item: Item): string => JSON.stringify({ ...item, id: '' });
  const all = sheet.items.map(likeness);
  return sheet.items.filter((item, place) => all.indexOf(likeness(item)) === place);
}

/** An item of a mage whom the actor plays. A suggestion is an id, which also says whose it is. */
export function findItem(view: ManaView, args: { mage?: string; item: string }): { mage: Mage; item: Item } {
  const holder = playableCharacters(view)
    .filter(isMage)
    .find(({ sheet }) => sheet.items.some(({ id }) => id === args.item));
  const mage = playedMage(view, args.mage ?? holder?.id);
  if (holder === mage) return { mage, item: itemById(mage, args.item) };
  if (holder) refuse(`${holder.name} carries that one, and not ${mage.name}.`);
  if (mage.sheet.items.length === 0) refuse(`${mage.name} carries no items. /item craft makes one.`);
  return { mage, item: lookUp(unlikeItems(mage), args.item, 'item') };
}

function carry({ name, sheet }: Mage, item: Item): void {
  if (sheet.items.length >= MOST_ITEMS) refuse(`${name} can carry at most ${MOST_ITEMS} items.`);
  sheet.items.push(item);
}

export const itemGained = event(
  'item gained',
  z.object({ mage: namedSchema, design: designSchema, copies: z.int(), crafted: z.boolean() }),
);

export function gainItem(play: ManaPlay, mage: Mage, design: Design, { copies = 1, crafted = false } = {}): void {
  for (let copy = 0; copy < copies; copy++)
    carry(mage, { ...structuredClone(design), id: play.id(), mana: design.capacity, broken: false, readyAt: 0 });
  play.emit(itemGained, { mage, design, copies, crafted }, readersOf(mage));
}

/** What is found or given in play is free. */
export function grantItem(play: ManaPlay, args: { mage?: string; design: Design }): void {
  gainItem(play, correctable(play, args.mage), args.design);
}

const FATES = ['dropped', 'used up', 'broke down', 'mended', 'filled'] as const;
export const itemChanged = event(
  'item changed',
  z.object({ mage: namedSchema, item: nameSchema, fate: z.enum(FATES), mana: z.int() }),
);

export const tellFate = (play: ManaPlay, mage: Mage, { name, mana }: Item, fate: (typeof FATES)[number]): void =>
  play.emit(itemChanged, { mage, item: name, fate, mana }, readersOf(mage));

function remove(mage: Mage, item: Item): void {
  mage.sheet.items = mage.sheet.items.filter(({ id }) => id !== item.id);
}

export function discardSpent(play: ManaPlay, mage: Mage): void {
  for (const item of mage.sheet.items.filter(({ permanent, mana }) => !permanent && mana === 0)) {
    remove(mage, item);
    tellFate(play, mage, item, 'used up');
  }
}

/** God can still take things from a mage who cannot act. */
export const whyNotPartWith = ({ state, actor }: ManaView, mage: Mage): string | undefined =>
  actor.seesSecrets ? undefined : whyHelpless(state, mage);

export function dropItem(play: ManaPlay, args: { mage?: string; item: string }): void {
  const { mage, item } = findItem(play, args);
  refuseIf(whyNotPartWith(play, mage));
  remove(mage, item);
  tellFate(play, mage, item, 'dropped');
}

export const itemGiven = event('item given', z.object({ giver: namedSchema, taker: namedSchema, item: nameSchema }));

export function giveItem(play: ManaPlay, args: { mage?: string; item: string; to: string }): void {
  const { mage: giver, item } = findItem(play, args);
  const taker = findMage(play, args.to);
  if (giver === taker) refuse(`${giver.name} has it already.`);
  refuseIf(whyNotPartWith(play, giver));
  remove(giver, item);
  carry(taker, item);
  const seen = [giver, taker].some(({ visibility }) => visibility !== 'hidden');
  if (seen) for (const mage of [giver, taker]) unmask(play, mage);
  play.emit(itemGiven, { giver, taker, item: item.name }, knowersOf(play, giver));
}

export const itemUsed = event(
  'item used',
  z.object({
    mage: namedSchema,
    item: nameSchema,
    color: colorSchema,
    mana: z.int(),
    /** Told only of a player's item. */
    left: z.int().optional(),
    battery: z.boolean(),
    effect: line(),
    miles: z.int().optional(),
    cash: z.int().optional(),
    fortune: z.string().optional(),
    funkHours: z.int().optional(),
  }),
);

/** A battery fills its owner; any other item works its own effect. Neither earns black or white, or minds the ban. */
export function useItem(
  play: ManaPlay,
  { mana, effect = '', ...args }: { mage?: string; item: string; mana: number; effect?: string },
): void {
  const { state } = play;
  const { mage, item } = findItem(play, args);
  const { sheet } = mage;
  const { color, special, battery } = item;
  beginAction(play, mage);
  refuseIf(whyNotUse(mage, item, mana));
  item.mana -= mana;
  if (battery) sheet.pool[color] += mana;
  const fortune =
    special === 'card' && state.table.clock >= item.readyAt ? cycle(FORTUNES, play.nth('fortune')) : undefined;
  if (fortune) item.readyAt = dayOf(state.table.clock) * DAY;
  const funkHours = special === 'puff' ? play.roll(2) : undefined;
  if (funkHours) sheet.funk = funkHours * HOUR;
  const miles = special === 'cadillac' ? mana * MILES_PER_MANA : undefined;
  const cash = special === 'card' ? mana * CASH_PER_MANA : undefined;
  const left = mage.visibility === 'named' ? undefined : item.mana;
  play.emit(
    itemUsed,
    { mage, item: item.name, color, mana, left, battery, effect, miles, cash, fortune, funkHours },
    knowersOf(play, mage),
  );
  if (cash) gainGear(play, mage, { name: MONEY, count: cash });
  discardSpent(play, mage);
  if (battery) showStanding(play, mage);
  useAction(state, mage);
}

export function whyNotUse(mage: Mage, item: Item, mana: number): string | undefined {
  const { name, sheet } = mage;
  if (!item.battery) return whyNotItemPays(mage, { item: item.id, color: item.color, mana });
  if (mana > item.mana) return `${item.name} holds only ${item.mana}.`;
  if (item.mojo > 0 && mana > item.mojo && item.special !== 'puff')
    return `${item.name} gives at most ${item.mojo} at once.`;
  return mana > roomIn(sheet) ? `${name} has room for only ${roomIn(sheet)} more.` : undefined;
}

export function whyNotItemPays({ name, sheet }: Mage, spend: Spend): string | undefined {
  const item = sheet.items.find(({ id }) => id === spend.item);
  if (!item || item.battery) return `${name} carries no such powered item.`;
  if (item.broken) return `${item.name} has broken down. /item refill mends it for 1 red.`;
  if (spend.color !== item.color) return `${item.name} works only ${item.color} magic.`;
  if (spend.totem || spend.blowout || spend.surge || spend.specialty || spend.mundane)
    return `${item.name} works without a mage’s extras.`;
  if (spend.mana < 1) return 'That takes at least 1 mana.';
  if (spend.mana > item.mojo) return `${item.name} can spend at most ${item.mojo} at once.`;
  return spend.mana > item.mana ? `That takes ${spend.mana}, and ${item.name} holds ${item.mana}.` : undefined;
}

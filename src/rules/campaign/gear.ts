import { z } from 'zod';
import type { Audience } from '../core/audience.ts';
import { activeCharacter, findCharacter, playedCharacter, presentCharacters } from '../core/characters.ts';
import { event } from '../core/events.ts';
import { mayActFor, mayRead, readersOf, unmask } from '../core/knowing.ts';
import { fold, lookUp, matching, namedSchema, sameName } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import type { Character, State } from '../core/state.ts';
import { capital } from '../core/words.ts';
import { formatThing, GEAR_LIMITS, isMoney, kindOfThing, MONEY, stacked, type Thing, thingSchema } from './things.ts';

export const STASH = { id: ':stash', name: 'the party stash' } as const;
export type Holder = Character | typeof STASH;

const characterOf = (holder: Holder): Character | undefined => ('sheet' in holder ? holder : undefined);

export const gearOf = (state: State, holder: Holder): Thing[] =>
  ('sheet' in holder ? holder.gear : state.table.stash) ?? [];

/** A character who is called Stash keeps their name. */
export const namesStash = (view: TableView, typed: string): boolean =>
  typed === STASH.id ||
  (/^(?:the )?(?:party|stash|partys? stash)$/.test(fold(typed)) &&
    !presentCharacters(view).some(({ name }) => sameName(name, typed)));

/** The stash is open to whoever directs or plays. */
const mayUseStash = (view: TableView): boolean => view.actor.directs || activeCharacter(view) !== undefined;

export const mayHandle = (view: TableView, holder: Holder): boolean =>
  'sheet' in holder ? !holder.retired && mayActFor(view.actor, holder) : mayUseStash(view);

/** The one named, or else the actor's character. Whoever directs and plays nobody means the stash. */
function ownHolder(view: TableView, typed?: string): Holder {
  const isStash = typed === undefined ? !activeCharacter(view) : namesStash(view, typed);
  if (!isStash) return playedCharacter(view, typed);
  return mayUseStash(view) ? STASH : playedCharacter(view);
}

interface Wanted {
  name: string;
  count?: number;
}

/** People type a sum of money as one word. */
function readWanted({ name, count }: Wanted): Thing {
  const sum = /^\$ ?(\d{1,3}(?:,\d{3})+|\d+)$/.exec(name)?.[1];
  if (sum === undefined) return { name, count: count ?? 1 };
  const dollars = Number(sum.replaceAll(',', '')) * (count ?? 1);
  return dollars > 0 ? { name: MONEY, count: dollars } : refuse('That is no money at all.');
}

const sameKindIn = (gear: Thing[], name: string): Thing | undefined =>
  gear.find((thing) => kindOfThing(thing.name) === kindOfThing(name));

function keep(state: State, holder: Holder, things: Thing[]): void {
  const kept = things.length > 0 ? things : undefined;
  if ('sheet' in holder) holder.gear = kept;
  else state.table.stash = kept;
}

function whyNoRoom(holder: Holder, things: Thing[], by: Thing['by']): string | undefined {
  const most = holder === STASH ? GEAR_LIMITS.stash : GEAR_LIMITS.sheet;
  if (things.filter((one) => !isMoney(one)).length > most)
    return `${capital(holder.name)} can hold at most ${most} kinds of thing. /gear drop makes room.`;
  if (by !== undefined && things.filter((one) => one.by === by).length > GEAR_LIMITS.share)
    return `One player can put at most ${GEAR_LIMITS.share} kinds of thing in the stash. /gear drop makes room.`;
  return things.some(({ count }) => count > GEAR_LIMITS.count)
    ? `Nobody can hold more than ${GEAR_LIMITS.count.toLocaleString('en-US')} of one thing.`
    : undefined;
}

function stow({ state, actor }: Play, holder: Holder, thing: Thing): void {
  const by = holder === STASH && !actor.directs && !isMoney(thing) ? actor.member : undefined;
  const things = stacked([...gearOf(state, holder), { ...thing, by }]);
  const full = whyNoRoom(holder, things, by);
  // A refusal would tell what is on a sheet behind the screen, so there a gift that does not fit is only in the history.
  if (full && 'sheet' in holder && !mayRead(actor, holder)) return;
  refuseIf(full);
  keep(state, holder, things);
}

/** With no holder named, what the actor's character lacks comes out of the stash. */
function sourceOf(view: TableView, name: string, typed?: string): Holder {
  const own = ownHolder(view, typed);
  if (typed !== undefined) return own;
  const has = (holder: Holder): boolean => sameKindIn(gearOf(view.state, holder), name) !== undefined;
  const hasLike = (holder: Holder): boolean => matching(gearOf(view.state, holder), name).length > 0;
  // What the table sees leave the stash must not depend on what a hidden character carries.
  if (characterOf(own)?.visibility === 'hidden' && hasLike(STASH)) return STASH;
  return [own, STASH].find(has) ?? [own, STASH].find(hasLike) ?? own;
}

function takeOut(play: Play, wanted: Wanted, typed?: string): { from: Holder; thing: Thing } {
  const { name, count } = readWanted(wanted);
  const from = sourceOf(play, name, typed);
  const gear = gearOf(play.state, from);
  const whose = capital(from.name);
  if (gear.length === 0) refuse(`${whose} has no gear. /gear add notes some.`);
  const held = sameKindIn(gear, name) ?? lookUp(gear, name, 'thing');
  if (held.count < count) refuse(`${whose} has only ${held.name} ×${held.count}.`);
  keep(play.state, from, stacked([...gear, { name: held.name, count: -count }]));
  return { from, thing: { name: held.name, count } };
}

const audienceOf = (holder: Holder): Audience => ('sheet' in holder ? readersOf(holder) : 'table');

/** With no `holder`, it is the stash. */
const changeSchema = z.object({ holder: namedSchema.optional(), thing: thingSchema, held: z.int() });

export const gearAdded = event('gear added', changeSchema, ({ holder = STASH, thing }) => ({
  happened: `🎒 ${capital(holder.name)} gained ${formatThing(thing)}`,
}));
export const gearDropped = event('gear dropped', changeSchema);
export const gearGiven = event(
  'gear given',
  z.object({ from: namedSchema.optional(), to: namedSchema.optional(), thing: thingSchema }),
  ({ from = STASH, to = STASH, thing }) => ({
    happened: `🎒 ${formatThing(thing)} went from ${from.name} to ${to.name}`,
  }),
);

function tellChange(play: Play, kind: typeof gearAdded, holder: Holder, thing: Thing): void {
  const held = sameKindIn(gearOf(play.state, holder), thing.name)?.count ?? 0;
  play.emit(kind, { holder: characterOf(holder), thing, held }, audienceOf(holder));
}

export function gainGear(play: Play, holder: Holder, thing: Thing): void {
  stow(play, holder, thing);
  tellChange(play, gearAdded, holder, thing);
}

export function addGear(play: Play, args: Wanted & { mage?: string }): void {
  // If it went to the stash, the table would learn that god plays no hidden character.
  if (args.mage === undefined && play.actor.seesSecrets && !activeCharacter(play))
    refuse(`Say in “mage” who gets it: a ${play.game.words.character}, or the party stash.`);
  gainGear(play, ownHolder(play, args.mage), readWanted(args));
}

export function dropGear(play: Play, args: Wanted & { mage?: string }): void {
  const { from, thing } = takeOut(play, args, args.mage);
  tellChange(play, gearDropped, from, thing);
}

export function giveGear(play: Play, args: Wanted & { to: string; mage?: string }): void {
  const to = namesStash(play, args.to) ? STASH : findCharacter(play, args.to);
  const { from, thing } = takeOut(play, args, args.mage);
  if (from === to) refuse(`${capital(to.name)} has it already.`);
  stow(play, to, thing);
  const seen = [from, to].some((holder) => audienceOf(holder) === 'table');
  if (seen) for (const holder of [from, to]) if ('sheet' in holder) unmask(play, holder);
  play.emit(gearGiven, { from: characterOf(from), to: characterOf(to), thing }, seen ? 'table' : 'god');
}

export const characterDescribed = event('described', z.object({ character: namedSchema }));

export function describeCharacter(play: Play, args: { mage?: string; text?: string }): void {
  const character = playedCharacter(play, args.mage);
  character.description = args.text || undefined;
  play.emit(characterDescribed, { character }, readersOf(character));
}

import { z } from 'zod';
import { findCharacter } from '../../../../rules/core/characters.ts';
import { DAY, dayOf, HOUR, nextAt } from '../../../../rules/core/clock.ts';
import { event, type Notes } from '../../../../rules/core/events.ts';
import { mayRead, readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { findNode, knowsNode } from '../../../../rules/core/nodes.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { formatDice, plural } from '../../../../rules/core/words.ts';
import { gainExperience } from '../mages/growth.ts';
import { ableMage, busyDelay, type Delay, refuseDelay, requireAble } from '../mages/readiness.ts';
import { closePlace, isSecret, placesFor, tellOfDeed } from '../places/places.ts';
import { arrive, whereabouts } from '../places/travel.ts';
import {
  type Mage,
  MOST,
  type Place,
  POINTS_LAST,
  type ZarkanyPlay,
  type ZarkanyState,
  type ZarkanyView,
} from '../state.ts';
import { levelOf } from '../stories/level.ts';
import { die, doom } from './death.ts';
import { atLeast, toNumber } from './odds.ts';
import { sevens } from './sevens.ts';

export const WINDOWS = { dawn: 7 * HOUR, dusk: 19 * HOUR };

/** The first minute from `minute` on that lies in the hour after dawn or dusk. */
function nextWindow(minute: number): number {
  const starts = Object.values(WINDOWS);
  const isOpen = starts.some((start) => minute % DAY >= start && minute % DAY < start + HOUR);
  return isOpen ? minute : Math.min(...starts.map((start) => nextAt(minute, start)));
}

/** Why a character cannot siphon yet, and the first minute at which nothing stands in the way. */
export function siphonDelay({ state }: Pick<ZarkanyView, 'state'>, mage: Mage): Delay | undefined {
  const { clock } = state.table;
  const busy = busyDelay(mage);
  const free = Math.max(clock, busy?.until ?? 0, mage.sheet.siphonedOn * DAY);
  const until = state.settings.windows ? nextWindow(free) : free;
  if (until === clock) return undefined;
  if (mage.sheet.siphonedOn === dayOf(clock)) return { reason: `${mage.name} has siphoned today already.`, until };
  return { reason: busy?.reason ?? 'A siphon begins at dawn (07:00) or at dusk (19:00).', until };
}

/** The minute at which a character's next chance to siphon will have gone by. */
export function chanceEnds(state: ZarkanyState, mage: Mage): number {
  const from = siphonDelay({ state }, mage)?.until ?? state.table.clock;
  const length = state.settings.windows ? HOUR : DAY;
  return from - (from % length) + length;
}

export const whyNotHere = ({ state }: ZarkanyView, { name, data }: Place): string | undefined =>
  data.guarded
    ? `${name} is guarded. Once the guards are dealt with, the ${state.table.god === 'bot' ? 'host' : 'referee'} can lift the guard from /zarkany places.`
    : undefined;

/** The places on offer to a character, the likeliest first: where they stand, then those open to them. */
export function sourcesFor(view: ZarkanyView, mage: Mage): Place[] {
  const rank = ({ id, data }: Place): number => (data.guarded ? 2 : Number(id !== mage.sheet.at?.id));
  return placesFor(view)
    .filter((place) => !view.actor.seesSecrets || mage.visibility !== 'open' || knowsNode(mage, place))
    .toSorted((a, b) => rank(a) - rank(b));
}

export const hasSource = (view: ZarkanyView, mage: Mage): boolean =>
  sourcesFor(view, mage).some(({ data }) => !data.guarded);

const siphonedSchema = z.object({
  mage: namedSchema,
  level: z.int(),
  faces: z.array(z.int()),
  /** The hits that the place could pay for. */
  drawn: z.object({ ones: z.int(), eights: z.int(), sevens: z.int() }),
  unpaid: z.int(),
  /** The points that they held before. */
  wiped: z.object({ blue: z.int(), red: z.int() }),
  fatal: z.boolean(),
  /** When the meditation ends. An accident has none. */
  until: z.int().optional(),
  /** It emptied the last unguarded place that the whole table knew of. */
  dry: z.boolean().optional(),
  /** A story called for it, and says what comes next. */
  story: z.boolean().optional(),
});
export type Siphoned = z.infer<typeof siphonedSchema>;

function notesOn({ mage, faces, drawn, fatal }: Siphoned): Notes {
  const points = drawn.ones + drawn.eights + drawn.sevens;
  const dice = formatDice(faces.length);
  const chance = toNumber(fatal ? atLeast(drawn.ones, faces.length, 1) : atLeast(points, faces.length, 3));
  const text = `${mage.name} drew ${fatal ? `a fatal ${drawn.ones} red` : plural(points, 'point')} on ${dice}`;
  return {
    dice: faces.map((face) => ({ sides: 8, face })),
    tally: { siphons: 1, 'points siphoned': points },
    moment: points > 0 ? { lucky: !fatal, chance, text } : undefined,
  };
}

export const siphoned = event('siphoned', siphonedSchema, notesOn);
export const placeDrained = event('place drained', z.object({ place: namedSchema, left: z.int() }));

/** The 1s are served first. If blue came first, a huge handful of dice would be safe. */
function serve(faces: number[], reserve: number): Pick<Siphoned, 'drawn' | 'unpaid'> {
  const showing = (face: number): number => faces.filter((rolled) => rolled === face).length;
  const ones = Math.min(showing(1), reserve);
  const eights = Math.min(showing(8), reserve - ones);
  const sevens = Math.min(showing(7), reserve - ones - eights);
  return { drawn: { ones, eights, sevens }, unpaid: Math.max(0, showing(1) + showing(8) + showing(7) - reserve) };
}

type Roll = Pick<Siphoned, 'mage' | 'level' | 'faces' | 'drawn' | 'unpaid' | 'wiped' | 'fatal'> & { points: number };

function rollFor(play: ZarkanyPlay, mage: Mage, dice: number, reserve: number): Roll {
  const level = levelOf(play.state, mage);
  const faces = Array.from({ length: dice }, () => play.roll(8));
  const { drawn, unpaid } = serve(faces, reserve);
  const points = drawn.ones + drawn.eights + drawn.sevens;
  return { mage, level, faces, drawn, unpaid, wiped: mage.sheet, fatal: drawn.ones > level, points };
}

function keep(play: ZarkanyPlay, mage: Mage, { drawn, fatal }: Roll): void {
  const { sheet } = mage;
  sheet.blue = fatal ? 0 : drawn.eights;
  sheet.red = fatal ? 0 : drawn.ones;
  sheet.minutesLeft = POINTS_LAST;
  sheet.siphonedOn = dayOf(play.state.table.clock);
  if (!fatal && drawn.sevens > 0) sevens.ask(play, { mage: mage.id, ...drawn, daring: false }, readersOf(mage));
}

/** A story brings its own places, so the table's are left as they are. Returns the points that were kept. */
export function siphonInStory(play: ZarkanyPlay, mage: Mage, dice: number, reserve: number): number {
  const roll = rollFor(play, mage, dice, reserve);
  play.emit(siphoned, { ...roll, story: true });
  keep(play, mage, roll);
  if (roll.fatal) die(play, mage);
  return roll.fatal ? 0 : roll.points;
}

function draw(play: ZarkanyPlay, mage: Mage, place: Place, dice: number, until?: number): void {
  const { state } = play;
  const audience = readersOf(mage);
  const roll = rollFor(play, mage, dice, place.data.reserve);
  const { fatal, points } = roll;
  const left = place.data.reserve - points;
  const isLast = (): boolean => state.nodes.every((other) => other === place || isSecret(other) || other.data.guarded);
  const dry = left === 0 && !isSecret(place) && isLast();
  const accident = until === undefined;
  play.emit(siphoned, { ...roll, until, dry }, audience);
  arrive(play, mage, place);

  keep(play, mage, roll);
  if (!fatal && !accident) gainExperience(state, mage, points);
  if (left === 0) closePlace(play, place);
  else {
    place.data.reserve = left;
    tellOfDeed(play, mage, isSecret(place), placeDrained, { place, left });
  }
  if (!fatal) return;
  if (accident || state.settings.mercy) doom.ask(play, { mage: mage.id, accident }, audience);
  else die(play, mage);
}

/** The dice fall at once and the clock stays, so that everyone can meditate in the same hour. */
export function siphon(play: ZarkanyPlay, args: { mage?: string; place: string; dice: number }): void {
  const mage = ableMage(play, args.mage);
  const place = findNode(play, args.place);
  if (args.dice < 1 || args.dice > MOST.dice) refuse(`A siphon takes from 1 to ${MOST.dice} dice.`);
  refuseIf(whyNotHere(play, place));
  refuseDelay(siphonDelay(play, mage));
  const until = play.state.table.clock + HOUR;
  mage.sheet.busy = { doing: 'meditating', until };
  draw(play, mage, place, args.dice, until);
}

/** One die, at any hour, wherever the character stands unless a place is named. */
export function siphonByAccident(play: ZarkanyPlay, args: { mage: string; place?: string }): void {
  requireRole(play, 'director');
  const mage = findCharacter(play, args.mage);
  if (!mayRead(play.actor, mage)) refuse(`${mage.name}’s sheet is behind the screen.`);
  requireAble(play.state, mage);
  if (mage.sheet.siphonedOn === dayOf(play.state.table.clock))
    refuse(`${mage.name} has siphoned today already, and an accident would be a second siphon.`);
  const spot = whereabouts(play, mage);
  const here = placesFor(play).find(({ id }) => id === spot?.id);
  const place = args.place === undefined ? here : findNode(play, args.place);
  draw(play, mage, place ?? refuse(`Name the place of power that ${mage.name} brushes against.`), 1);
}

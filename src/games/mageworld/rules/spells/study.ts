import { z } from 'zod';
import { presentCharacters } from '../../../../rules/core/characters.ts';
import { advanceClock, DAY, HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { nameSchema, plural } from '../../../../rules/core/words.ts';
import { beginDeciphering } from '../downtime/projects.ts';
import { ableMage, currentOf, isMage, requireConduit } from '../mages/mages.ts';
import { callingSchema, type MageSheet, MOST, WORDS } from '../mages/sheet.ts';
import { requireNoOpenRoll } from '../rolls/open-roll.ts';
import type { Mage, WorldPlay, WorldView } from '../state.ts';
import { learnerOf } from './finds.ts';

const PREPARING = 3 * HOUR;

/** Moves the clock only as far as it must, so that four mages who study on the same day take one day. */
function study(play: WorldPlay, { sheet }: Mage, minutes: number): void {
  const { table, world } = play.state;
  sheet.freeAt = Math.max(Math.min(sheet.freeAt, table.clock), world.quietSince ?? table.clock) + minutes;
  if (sheet.freeAt > table.clock) advanceClock(play, sheet.freeAt - table.clock);
}

export function student(view: WorldView, name: string | undefined, purpose: string): Mage {
  const mage = ableMage(view, name);
  requireConduit(mage, purpose);
  requireNoOpenRoll(view.state, mage);
  return mage;
}

export const slotsOf = (sheet: MageSheet): number => 3 + currentOf(sheet).wits;

export const prepared = event(
  'prepared',
  z.object({ mage: namedSchema, spells: z.array(nameSchema).max(MOST.spells) }),
);

export function prepareSpells(play: WorldPlay, args: { mage?: string; spells: string[] }): void {
  const mage = student(play, args.mage, 'prepare');
  const { sheet } = mage;
  const noun = WORDS[sheet.calling].spell;
  const chosen = new Set(args.spells.map((name) => lookUp(sheet.spells, name, noun)));
  if (chosen.size === 0) refuse(`Choose at least one ${noun} to prepare.`);
  if (chosen.size > slotsOf(sheet))
    refuse(`${mage.name} can prepare ${plural(slotsOf(sheet), noun)}: 3 + current Wits.`);
  for (const spell of sheet.spells) spell.prepared = chosen.has(spell);
  study(play, mage, PREPARING);
  play.emit(prepared, { mage, spells: [...chosen].map(({ name }) => name) }, readersOf(mage));
}

/** A spell that could be copied, or a Conduit that must be deciphered first. */
interface Lesson {
  id: string;
  name: string;
  note: string;
  /** The mage or the find whose Conduit is in the way. */
  locked?: string;
}

export function lessonsFor(view: WorldView, mage: Mage): Lesson[] {
  const { calling, deciphered, spells } = mage.sheet;
  const finds = view.state.world.finds.filter((find) => learnerOf(find) === calling).toReversed();
  const peers = presentCharacters(view)
    .filter(isMage)
    .filter(({ id, sheet }) => id !== mage.id && sheet.calling === calling);
  const lock = (id: string, name: string): Lesson => ({ id, name, note: 'takes a Project first', locked: id });
  const lessons = [
    ...finds.map(
      ({ id, name, source }): Lesson =>
        source === 'conduit' && !deciphered.includes(id) ? lock(id, name) : { id, name, note: `from a ${source}` },
    ),
    ...peers.flatMap(({ id, name, sheet }): Lesson[] =>
      deciphered.includes(id)
        ? sheet.spells.map((spell) => ({ id: id + spell.name, name: spell.name, note: `from ${name}` }))
        : [lock(id, `${name}’s ${WORDS[calling].conduit}`)],
    ),
  ];
  return lessons.filter(({ name }) => !spells.some((spell) => sameName(spell.name, name)));
}

export const inscribed = event(
  'inscribed',
  z.object({ mage: namedSchema, calling: callingSchema, spell: nameSchema, ready: z.boolean() }),
  () => ({ tally: { 'spells inscribed': 1 } }),
);

export const STARTING_SPELLS = 2;

export function inscribe(play: WorldPlay, args: { mage?: string; lesson: string }): void {
  const { world, settings } = play.state;
  const mage = student(play, args.mage, 'learn anything new');
  const { sheet } = mage;
  const lessons = lessonsFor(play, mage);
  const find = world.finds.find(({ id }) => id === args.lesson);
  if (find && learnerOf(find) !== sheet.calling) refuse(`Only a ${learnerOf(find)} can learn from a ${find.source}.`);
  if (sheet.spells.some(({ name }) => sameName(name, find?.name ?? args.lesson)))
    refuse(`${mage.name} knows that one already.`);
  const lesson = lookUp(lessons, args.lesson, `${WORDS[sheet.calling].spell} to copy`);
  if (lesson.locked) {
    beginDeciphering(play, mage, lesson.locked, lesson.name);
    return;
  }
  if (sheet.spells.length >= MOST.spells) refuse(`A Conduit holds at most ${MOST.spells} spells.`);
  // A one-shot has no day to spare, so a low start's first spells are taken up on the spot.
  const ready = settings.start === 'low' && sheet.spells.length < STARTING_SPELLS;
  sheet.spells.push({ name: lesson.name, prepared: ready });
  if (!ready) study(play, mage, DAY);
  play.emit(inscribed, { mage, calling: sheet.calling, spell: lesson.name, ready }, readersOf(mage));
}

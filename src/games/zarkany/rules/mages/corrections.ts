import { z } from 'zod';
import { hasActiveRival, knownCharacters, readableCharacter } from '../../../../rules/core/characters.ts';
import { dayOf } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { mayRead, readersOf } from '../../../../rules/core/knowing.ts';
import { distinct, lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { parseOrRefuse } from '../../../../rules/schemas/complaints.ts';
import { definedIn } from '../../../../rules/schemas/fields.ts';
import { die } from '../siphoning/death.ts';
import { bookFolio, FOLIO_NAMES, type Folio, foliaOf, folioSchema, GRAVE } from '../spells/folia.ts';
import { type Mage, MOST, POINTS_LAST, type ZarkanyPlay, type ZarkanyView } from '../state.ts';

export const fieldSchema = z.enum(['level', 'blue', 'red', 'siphoned', 'dead']);
type Field = z.infer<typeof fieldSchema>;
const HIGHEST: Record<Field, number> = { level: MOST.level, blue: MOST.points, red: MOST.points, siphoned: 1, dead: 1 };

export const sheetSet = event('sheet set', z.object({ mage: namedSchema, field: fieldSchema, value: z.int() }));

function correctedMage(play: ZarkanyPlay, name: string): Mage {
  requireRole(play, 'director');
  return readableCharacter(play, name);
}

function revive(play: ZarkanyPlay, mage: Mage): void {
  mage.sheet.dead = false;
  mage.retired = false;
  mage.active ||= mage.owner !== null && !hasActiveRival(play.state, mage);
}

/** Only a siphon can overfill someone with red, so points that are set here kill nobody. */
export function setField(play: ZarkanyPlay, args: { mage: string; field: Field; value: number }): void {
  const { field, value } = args;
  const mage = correctedMage(play, args.mage);
  const { sheet } = mage;
  if (value < 0 || value > HIGHEST[field]) refuse(`“${field}” goes from 0 to ${HIGHEST[field]}.`);
  if (field === 'dead' && sheet.dead === (value === 1))
    refuse(`${mage.name} is ${sheet.dead ? 'dead' : 'alive'} already.`);
  if (field !== 'dead' && sheet.dead) refuse(`${mage.name} is dead. Set “dead” to 0 first.`);
  if (field === 'dead' && value === 1) {
    die(play, mage);
    return;
  }
  if (field === 'dead') revive(play, mage);
  else if (field === 'siphoned') {
    sheet.siphonedOn = value * dayOf(play.state.table.clock);
    if (value === 0 && sheet.busy?.doing === 'meditating') sheet.busy = null;
  } else {
    if (field !== 'level' && sheet.blue + sheet.red === 0) sheet.minutesLeft = POINTS_LAST;
    sheet[field] = value;
  }
  play.emit(sheetSet, { mage, field, value }, readersOf(mage));
}

/** The folia that need no describing: the five, the sample, and any custom one on a sheet that the viewer may read. */
export function libraryFor(view: ZarkanyView): Folio[] {
  const held = knownCharacters(view).flatMap((mage) => (mayRead(view.actor, mage) ? mage.sheet.customFolia : []));
  return distinct([...FOLIO_NAMES.map(bookFolio), ...held, GRAVE]);
}

export const folioLearned = event('folio learned', z.object({ mage: namedSchema, folio: folioSchema }));
export const folioLost = event('folio lost', z.object({ mage: namedSchema, folio: z.string() }));

/** With only a name it comes from the library. With more it is a custom folio, or a change to the one they have. */
function folioFrom(play: ZarkanyPlay, mage: Mage, { name, ...fields }: Partial<Folio> & { name: string }): Folio {
  const given = definedIn(fields);
  if (Object.keys(given).length === 0) {
    const folio = lookUp(libraryFor(play), name, 'folio');
    const known = foliaOf(mage.sheet).some((other) => sameName(other.name, folio.name));
    return known ? refuse(`${mage.name} knows the ${folio.name} folio already.`) : folio;
  }
  if (FOLIO_NAMES.some((book) => sameName(book, name)))
    refuse(`${name} is one of the rulebook’s folia. Give a custom one another name.`);
  const model = [...mage.sheet.customFolia, ...libraryFor(play)].find((folio) => sameName(folio.name, name));
  if (!model && !(fields.domain && fields.spell)) refuse('A new folio needs both a domain and a spell.');
  return parseOrRefuse(folioSchema, { name, ...model, ...given });
}

export function teachFolio(play: ZarkanyPlay, args: Partial<Folio> & { mage: string; name: string }): void {
  const { mage: who, ...fields } = args;
  const mage = correctedMage(play, who);
  const { sheet } = mage;
  if (sheet.level === 0) refuse(`Only a magician can learn a folio. Give ${mage.name} a level with /referee set.`);
  const folio = folioFrom(play, mage, fields);
  const book = FOLIO_NAMES.find((name) => name === folio.name);
  if (book) sheet.folia.push(book);
  else sheet.customFolia = [...sheet.customFolia.filter(({ name }) => !sameName(name, folio.name)), folio];
  if (sheet.customFolia.length > MOST.customFolia)
    refuse(`A magician holds at most ${MOST.customFolia} custom folia. Have ${mage.name} forget one first.`);
  play.emit(folioLearned, { mage, folio }, readersOf(mage));
}

export function forgetFolio(play: ZarkanyPlay, args: { mage: string; name: string }): void {
  const mage = correctedMage(play, args.mage);
  const { sheet } = mage;
  const folio = lookUp(foliaOf(sheet), args.name, `folio of ${mage.name}’s`).name;
  sheet.folia = sheet.folia.filter((name) => name !== folio);
  sheet.customFolia = sheet.customFolia.filter(({ name }) => name !== folio);
  play.emit(folioLost, { mage, folio }, readersOf(mage));
}

import { z } from 'zod';
import { memberSchema, only } from '../../../../rules/core/audience.ts';
import { findCharacter } from '../../../../rules/core/characters.ts';
import { confide } from '../../../../rules/core/confide.ts';
import type { EventKind } from '../../../../rules/core/events.ts';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { findNode, knownNodes, knowsNode } from '../../../../rules/core/nodes.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { type Mage, type Place, placeSchema, type ZarkanyPlay, type ZarkanyView } from '../state.ts';

/** What anyone who knows of a place can tell about it. */
export const senseSchema = placeSchema
  .omit({ lostAt: true, foundBy: true })
  .extend({ ...namedSchema.shape, secret: z.boolean() });
export type Sense = z.infer<typeof senseSchema>;

export const isSecret = ({ knownTo }: Place): boolean => knownTo !== 'table';
export const isUnfound = ({ knownTo }: Place): boolean => knownTo !== 'table' && knownTo.length === 0;

export function senseOf(place: Place): Sense {
  const { size, reserve, guarded, omen } = place.data;
  return { id: place.id, name: place.name, size, reserve, guarded, omen, secret: isSecret(place) };
}

/** The places that the viewer knows: the fullest first, and for the referee those that nobody has found last. */
export function placesFor(view: ZarkanyView): Place[] {
  const rank = (place: Place): number => Number(isUnfound(place)) + Number(place.data.lostAt !== null);
  return knownNodes(view).toSorted((a, b) => rank(a) - rank(b) || b.data.reserve - a.data.reserve);
}

const finders = (mages: Mage[], { knownTo }: Place): Mage[] =>
  mages.filter(({ id }) => knownTo !== 'table' && knownTo.includes(id));

/** Tells everyone who knows of a place. */
export function tellKnowers<Data, Input>(
  play: ZarkanyPlay,
  place: Place,
  kind: EventKind<Data, Input>,
  data: NoInfer<Input>,
): void {
  if (place.knownTo === 'table') play.emit(kind, data);
  else confide(play, finders(play.state.characters, place), kind, data);
}

/** Tells of what a character did at a place: in the open, unless the place or the character is a secret. */
export function tellOfDeed<Data, Input>(
  play: ZarkanyPlay,
  mage: Mage,
  secret: boolean,
  kind: EventKind<Data, Input>,
  data: NoInfer<Input>,
): void {
  if (secret || mage.visibility !== 'open') confide(play, [mage], kind, data);
  else play.emit(kind, data);
}

/** Who is in on a secret place. Only the referee is told, since two characters may each think it theirs alone. */
export const keepersOf = ({ state, actor }: ZarkanyView, place: Place): string[] | undefined =>
  actor.seesSecrets && isSecret(place) ? finders(state.characters, place).map(({ name }) => name) : undefined;

export const placeKnown = event('place known', senseSchema);
export const placeLearned = event('place learned', z.object({ mage: namedSchema, place: senseSchema }), () => ({
  tally: { 'places found': 1 },
}));

export function makeKnown(play: ZarkanyPlay, place: Place): void {
  if (!isSecret(place)) return;
  place.knownTo = 'table';
  place.data.lostAt = null;
  play.reveal();
  play.emit(placeKnown, senseOf(place));
}

export function learnOf(play: ZarkanyPlay, mage: Mage, place: Place): void {
  if (place.knownTo !== 'table' && !knowsNode(mage, place)) place.knownTo.push(mage.id);
  place.data.lostAt = null;
  play.reveal();
  confide(play, [mage], placeLearned, { mage, place: senseOf(place) });
}

export const whispered = event('whispered', z.object({ to: namedSchema, player: memberSchema.nullable() }));
export const placeShared = event('place shared', z.object({ place: namedSchema, to: namedSchema }));

/** Tells the table, or one character. That the hearer knew already is their own secret, so it is no refusal. */
export function sharePlace(play: ZarkanyPlay, args: { place: string; to?: string }): void {
  const { actor } = play;
  const place = findNode(play, args.place);
  if (!isSecret(place)) refuse(`The whole table knows of ${place.name} already.`);
  if (args.to === undefined) {
    makeKnown(play, place);
    return;
  }
  const hearer = findCharacter(play, args.to);
  learnOf(play, hearer, place);
  if (hearer.owner === actor.member) return;
  // Undo lists only what changed something, so the place has to change even if the hearer knew of it.
  if (place.knownTo !== 'table') place.knownTo.reverse();
  const player = hearer.visibility === 'open' ? hearer.owner : null;
  play.emit(whispered, { to: hearer, player }, knowersOf(play, hearer));
  if (!actor.seesSecrets) play.emit(placeShared, { place, to: hearer }, only(actor));
}

export const placeClosed = event('place closed', namedSchema, () => ({ tally: { 'places closed': 1 } }));

export function closePlace(play: ZarkanyPlay, place: Place): void {
  play.state.nodes = play.state.nodes.filter((other) => other !== place);
  tellKnowers(play, place, placeClosed, place);
}

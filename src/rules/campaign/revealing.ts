import { z } from 'zod';
import { memberSchema } from '../core/audience.ts';
import { partyAtHand, partyOf, presentCharacters } from '../core/characters.ts';
import { confide } from '../core/confide.ts';
import { event } from '../core/events.ts';
import { unmask } from '../core/knowing.ts';
import { lookUp, type Named, namedSchema, sameName } from '../core/names.ts';
import { knownNodes } from '../core/nodes.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireRole } from '../core/powers.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { inClosedRoom } from '../core/rooms.ts';
import { NOWHERE, setScene } from '../core/scenes.ts';
import type { Character, Node, State } from '../core/state.ts';
import { findEntry, revealed } from './binder.ts';
import { type BinderEntry, MOST_KNOWERS } from './entry.ts';

/** All that the table learns of a reveal to one character. Its card calls their player to read it. */
export const revealedAside = event('revealed aside', z.object({ to: namedSchema, player: memberSchema }));
export const personEntered = event('person entered', z.object({ person: namedSchema, npc: namedSchema }));

/** Those who have a player to show something to. */
export const hearersOf = ({ state }: TableView): Character[] => partyOf(state).filter(({ owner }) => owner !== null);
export const findHearer = (view: TableView, name: string): Character =>
  lookUp(hearersOf(view), name, view.game.words.character);

function noteKnown(entry: BinderEntry, { id }: Character): void {
  if (entry.knownTo !== 'table') entry.knownTo = [...new Set(entry.knownTo).add(id)].slice(-MOST_KNOWERS);
}

/** For characters who are gone for good. Undo would not bring back an entry that pointed at one. */
export function forgetKnowers({ binder }: State, ids: ReadonlySet<string>): void {
  for (const entry of binder)
    if (entry.knownTo !== 'table' && entry.knownTo.some((id) => ids.has(id)))
      entry.knownTo = entry.knownTo.filter((id) => !ids.has(id));
}

export interface Reveal {
  entry: string;
  to?: string;
  /** An obstacle for each in turn, or a place as the next scene. */
  as?: 'each' | 'scene';
  /** A digest of the picture that goes with it. */
  picture?: string;
}

export function revealEntry(play: Play, { as, picture, ...args }: Reveal): void {
  requireRole(play, 'director');
  const entry = findEntry(play, args.entry);
  const to = args.to === undefined ? undefined : findHearer(play, args.to);
  const shown = { entry, kind: entry.kind, text: entry.text, picture, to, scene: as === 'scene' || undefined };
  if (as === 'scene') openScene(play, entry);

  if (to) {
    if (to.owner !== null) play.emit(revealedAside, { to, player: to.owner });
    confide(play, [to], revealed, shown);
    noteKnown(entry, to);
  } else {
    play.emit(revealed, shown);
    if (inClosedRoom(play)) entry.inRoom = true;
    else entry.knownTo = 'table';
  }

  if (entry.kind !== 'obstacle') return;
  const waiting = as === 'each' ? partyAtHand(play).map((one) => namedSchema.parse(one)) : undefined;
  refuseIf(waiting?.length === 0 && 'Nobody is at the table yet. Players join with /mage pregen.');
  play.game.staging.pose(play, entry, { mage: to && namedSchema.parse(to), waiting });
}

export const nodeOf = (view: TableView, place: BinderEntry): Node | undefined =>
  place.node ? knownNodes(view).find(({ name }) => sameName(name, place.node)) : undefined;

/** The party goes to the place's node, or else leaves any that it is at. From a closed room only those in it go. */
function openScene(play: Play, place: BinderEntry): void {
  const isInside = ({ owner }: Character): boolean => owner !== null && play.rooms.hasBeenIn(play.channel, owner);
  const inside = inClosedRoom(play) ? partyOf(play.state).filter(isInside) : undefined;
  const moves = play.game.move !== undefined && inside?.length !== 0;
  const at = moves ? (nodeOf(play, place)?.id ?? NOWHERE) : undefined;
  setScene(play, { name: place.name, at, mages: moves ? inside?.map(({ id }) => id).join() : undefined });
}

const npcsOf = (view: TableView): Character[] =>
  presentCharacters(view).filter(({ visibility }) => visibility !== 'open');

/** What a person can be given to fight as. */
export const foesOf = (view: TableView): Pick<Named, 'name'>[] => view.game.staging.fights?.foes(view) ?? npcsOf(view);

export function enterFight(play: Play, args: { entry: string }): void {
  requireRole(play, 'director');
  const person = findEntry(play, args.entry);
  if (!foesOf(play).some(({ name }) => sameName(name, person.fightsAs)))
    refuse(`${person.name} has nothing here to fight as. Choose something on their page.`);
  const { fights } = play.game.staging;
  if (fights) fights.enter(play, person);
  else {
    const npc = lookUp(npcsOf(play), person.fightsAs, 'NPC');
    unmask(play, npc);
    play.emit(personEntered, { person, npc });
  }
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../../rules/core/names.ts';
import { findNode, knownNodes, knowsNode } from '../../../../rules/core/nodes.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { inClosedRoom } from '../../../../rules/core/rooms.ts';
import { ableMage, busyDelay, refuseDelay } from '../mages/readiness.ts';
import { type Mage, MOST, type Place, type Spot, type ZarkanyPlay, type ZarkanyView } from '../state.ts';
import { isSecret, learnOf, makeKnown, tellOfDeed } from './places.ts';

const spotAt = (place: Place): Spot => ({ id: place.id, name: place.name, secret: isSecret(place) });

function standAt({ sheet }: Mage, spot: Spot): Spot {
  sheet.at = spot;
  sheet.trail = [...sheet.trail.filter(({ id }) => id !== spot.id), spot].slice(-MOST.trail);
  return spot;
}

/** Whoever comes to a place knows of it from then on. */
export function arrive(play: ZarkanyPlay, mage: Mage, place: Place): Spot {
  if (!knowsNode(mage, place)) learnOf(play, mage, place);
  return standAt(mage, spotAt(place));
}

/**
 * Where a character has been today, as far as the viewer may know. A place may have been renamed or shared since.
 * Knowing of a secret place does not tell the viewer who else goes there.
 */
export function trailFor(view: ZarkanyView, mage: Mage): Spot[] {
  const known = new Map(knownNodes(view).map((place) => [place.id, place]));
  return mage.sheet.trail
    .map((spot) => {
      const place = known.get(spot.id);
      return place ? spotAt(place) : spot;
    })
    .filter(({ secret }) => !secret || mayActFor(view.actor, mage));
}

export const whereabouts = (view: ZarkanyView, mage: Mage): Spot | undefined =>
  trailFor(view, mage).find(({ id }) => id === mage.sheet.at?.id);

/** Removes from every sheet the movements that the viewer may not know of. */
export function veil(view: ZarkanyView): void {
  for (const mage of view.state.characters) {
    Object.assign(mage.sheet, { at: whereabouts(view, mage) ?? null, trail: trailFor(view, mage) });
  }
}

export const visited = event('visited', z.object({ mage: namedSchema, spot: namedSchema, secret: z.boolean() }));

function goElsewhere(play: ZarkanyPlay, mage: Mage, name: string): Spot {
  const before = mage.sheet.trail.find((spot) => sameName(spot.name, name));
  // The sheet says where a character has been, and a name that was typed in a closed room must stay there.
  const secret = inClosedRoom(play) && (before?.secret ?? true);
  return standAt(mage, { id: before?.id ?? play.id(), name: before?.name ?? name, secret });
}

export function visit(play: ZarkanyPlay, args: { mage?: string; place?: string; elsewhere?: string }): void {
  const mage = ableMage(play, args.mage);
  const name = args.place ?? args.elsewhere ?? refuse('Say where: a place of power, or elsewhere.');
  if (args.place && args.elsewhere) refuse('Give a place of power or somewhere else, not both.');
  refuseDelay(busyDelay(mage));
  // A secret place typed as somewhere else must not be announced by name.
  const place = args.place ? findNode(play, name) : knownNodes(play).find((known) => sameName(known.name, name));
  const spot = place ? arrive(play, mage, place) : goElsewhere(play, mage, name);
  const secret = place !== undefined && spot.secret;
  tellOfDeed(play, mage, secret, visited, { mage, spot, secret });
}

/** The place where an open scene is set is no longer a secret. In a closed room, only those who go there learn of it. */
export function move(play: ZarkanyPlay, mages: Mage[], place: Place | undefined): void {
  if (place && !inClosedRoom(play)) makeKnown(play, place);
  for (const mage of mages) {
    if (place) arrive(play, mage, place);
    else mage.sheet.at = null;
  }
}

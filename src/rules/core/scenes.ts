import { z } from 'zod';
import { subjectsOf } from '../schemas/rows.ts';
import { idsOf, partyOf } from './characters.ts';
import { advanceClock } from './clock.ts';
import { event } from './events.ts';
import { lookUp, matching, namedSchema, namesIn, sameName } from './names.ts';
import { findNode, knownNodes } from './nodes.ts';
import type { Play, TableView } from './play.ts';
import { requireTool } from './powers.ts';
import { refuse } from './refusal.ts';
import { inClosedRoom, mayKnow, type Origin, sharesRoom } from './rooms.ts';
import { type Character, MOST_SCENES, minuteSchema, type Node, type Prompt, type Table } from './state.ts';
import { line, nameSchema } from './words.ts';

/** What people call being at no node. */
export const NOWHERE = 'anywhere else';

const isNowhere = (at: string): boolean => [NOWHERE, 'anywhere', 'nowhere', 'rest'].some((word) => sameName(word, at));
const placeNamed = (play: Play, at: string): Node | undefined => (isNowhere(at) ? undefined : findNode(play, at));

export const sceneSet = event(
  'scene set',
  z.object({
    name: nameSchema,
    text: line(),
    moved: z.array(namedSchema),
    place: namedSchema.optional(),
    /** Where it is set, if that is no node. */
    spot: line().optional(),
    /** Whom it is for, if not for everyone here. */
    only: z.array(namedSchema).optional(),
  }),
  ({ name }) => ({ happened: `🎬 ${name}` }),
);

export const sceneIn = ({ scene, scenes }: Table, channel: string): string =>
  scenes?.find((one) => one.channel === channel)?.name ?? scene;

/** The scenes of other channels and threads that the actor may know of, newest first. */
export const scenesElsewhere = (view: TableView): NonNullable<Table['scenes']> =>
  (view.state.table.scenes ?? []).filter((scene) => scene.channel !== view.channel && mayKnow(view, scene)).reverse();

/** Ends the scene in every channel. */
export function endScenes(play: Play): void {
  Object.assign(play.state.table, { scene: '', scenes: undefined });
  play.game.endScene?.(
    play,
    () => true,
    () => true,
  );
}

/** Ends a scene for some of the party, and closes the prompts here that concern them alone. */
function endSceneOf(play: Play, named: Character[], isHere: (origin: Origin) => boolean): void {
  const [theirs, rest] = [idsOf(named), idsOf(partyOf(play.state).filter((other) => !named.includes(other)))];
  const isOver = (prompt: Prompt): boolean => {
    const subjects = subjectsOf(play.game, prompt);
    return isHere(prompt) && subjects.hasAny(theirs) && !subjects.hasAny(rest);
  };
  play.game.endScene?.(play, isOver, ({ id }) => theirs.has(id));
}

/** A player's character is in the scene where that player last acted. God's own are in every scene. */
function endSceneHere(play: Play, isHere: (origin: Origin) => boolean): void {
  const elsewhere = partyOf(play.state).filter(({ owner }) => {
    const seen = owner !== null && play.rooms.lastSeen(owner);
    return seen && !isHere(seen);
  });
  play.game.endScene?.(play, isHere, ({ id }) => !elsewhere.some((other) => other.id === id));
}

/** Ends what lasts one scene, for those named or else for those in this channel. `at` moves those named, or the party. */
export function setScene(play: Play, args: { name: string; text?: string; at?: string; mages?: string }): void {
  const { game, state } = play;
  const { name, text = '', at, mages } = args;
  requireTool(play, 'scene');
  const party = partyOf(state);
  const named = mages
    ? [...new Set(namesIn(mages, party).map((one) => lookUp(party, one, game.words.character)))]
    : party;
  const moved = at ? named : [];
  const isSpot =
    at !== undefined &&
    !isNowhere(at) &&
    !knownNodes(play).some((node) => node.id === at || matching([node], at).length > 0);
  const place = at && !isSpot ? placeNamed(play, at) : undefined;
  // A scene is public, and so is where it is set.
  if (place && place.knownTo !== 'table' && moved.length === 0) refuse(`There is nobody to find ${place.name}.`);
  const { card, channel } = play;
  const others = state.table.scenes?.filter((scene) => scene.channel !== channel) ?? [];
  const isHere = (origin: Origin): boolean =>
    sharesRoom(play, origin) && !others.some((one) => one.channel === origin.channel);
  state.table.scenes = [...others, { card, channel, name }].slice(-MOST_SCENES);
  if (!inClosedRoom(play)) state.table.scene = name;
  play.emit(sceneSet, { name, text, moved, place, spot: isSpot ? at : undefined, only: mages ? named : undefined });
  if (mages) endSceneOf(play, named, isHere);
  else if (at) game.endScene?.(play, isHere, () => true);
  else endSceneHere(play, isHere);
  if (at) game.move?.(play, moved, place);
}

export const downtimeTaken = event(
  'downtime taken',
  z.object({ minutes: minuteSchema, place: namedSchema.optional() }),
);

/** The whole party rests, or recharges at a node, while the clock runs. */
export function takeDowntime(play: Play, { minutes, at }: { minutes: number; at?: string }): void {
  const { game, state } = play;
  requireTool(play, 'time');
  const busy = game.busyWith?.(state);
  if (busy) refuse(`Nobody rests during ${busy}.`);
  const place = at ? placeNamed(play, at) : undefined;
  if (place && place.knownTo !== 'table' && partyOf(state).length === 0)
    refuse(`There is nobody to find ${place.name}.`);
  play.emit(downtimeTaken, { minutes, place });
  endScenes(play);
  game.downtime?.(play, minutes, place);
  advanceClock(play, minutes);
}

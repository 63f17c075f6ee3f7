import { characterById } from '../core/characters.ts';
import { joined } from '../core/joining.ts';
import type { Play } from '../core/play.ts';
import { isKnownHere } from '../core/rooms.ts';
import type { News } from '../core/settling.ts';
import { type Adventure, adventureOf, courseOf, isGathering } from './adventure.ts';
import { abandon } from './ending.ts';
import { enlist } from './party.ts';
import { whyNotJoin } from './roster.ts';

/** Whoever makes or takes a character while the party gathers has come for the adventure. */
function gather(play: Play, run: Adventure, news: News): void {
  for (const { character, player } of news(joined)) {
    const theirs = { ...play, actor: { ...play.actor, member: player } };
    if (!whyNotJoin(theirs, run)) enlist(play, run, characterById(play.state, character.id));
  }
}

/** Someone who takes a character outside a closed room has not come for the adventure that gathers in it. */
export function adventuresReached(play: Play): Iterable<Adventure> {
  const run = adventureOf(play);
  return run && (!isGathering(run) || isKnownHere(play, run)) ? play.inTheirRooms([run]) : [];
}

/** A step of every game's settling. */
export function settleAdventure(play: Play, news: News): void {
  for (const run of adventuresReached(play)) {
    if (isGathering(run)) gather(play, run, news);
    if (run.data.party.length === 0 && !isGathering(run)) abandon(play, run);
    else courseOf(play, run).settle(play, run, news);
  }
}

import type { Play } from '../core/play.ts';
import { kindOf, showAgain } from '../core/prompts.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { inClosedRoom } from '../core/rooms.ts';
import { plural } from '../core/words.ts';
import { type Adventure, adventureHere, adventureOf, courseOf, isGathering } from './adventure.ts';
import { rulesOf } from './contract.ts';
import { enlist } from './party.ts';
import type { Edition } from './passage.ts';
import { characterToBring, isAdventurer, ownAdventurer, whyFull } from './roster.ts';
import { offerStory } from './story/opening.ts';

/** A story, or else a random job. */
interface Wish {
  edition?: Edition;
  /** The characters who finished the story that leads to this one. */
  party?: string[];
}

const offer = (play: Play, { edition }: Wish): Adventure =>
  edition
    ? offerStory(play, edition)
    : (rulesOf(play).offerJob?.(play) ?? refuse('Name a story. /adventure list shows them.'));

/** Those of a party who are still being played, and could have pressed Join here. */
function enlistRest(play: Play, run: Adventure, party: string[]): void {
  const { state, rooms, channel } = play;
  for (const mage of state.characters.filter(({ id }) => party.includes(id))) {
    const { owner, active, retired, visibility } = mage;
    if (owner === null || !active || retired || visibility !== 'open' || isAdventurer(run, mage)) continue;
    if (inClosedRoom(play) && !rooms.hasBeenIn(channel, owner)) continue;
    if (!whyFull(play, run) && !rulesOf(play).whyNotCome?.(state, mage)) enlist(play, run, mage);
  }
}

/** Opens a lobby, and signs up whoever asked for it if they have a character. */
export function startAdventure(play: Play, wish: Wish = {}): void {
  const { game, state } = play;
  refuseIf(
    state.table.god === 'human' &&
      `An adventure needs the bot as ${game.words.god}. Start one in another channel or a thread.`,
  );
  refuseIf(adventureOf(play) && 'An adventure is under way already. /adventure show brings back its card.');
  const busy = game.busyWith?.(state);
  refuseIf(busy && `The table is busy with ${busy}. Finish that first, or have the host call it off in /pending.`);
  const run = offer(play, wish);
  const character = characterToBring(play);
  if (character) enlist(play, run, character);
  if (character && wish.party?.includes(character.id)) enlistRest(play, run, wish.party);
  play.endUndo();
}

/** Puts another adventure before the party that has gathered. */
export function swapAdventure(play: Play, wish: Wish): void {
  const former = adventureHere(play);
  const { party, strength } = former.data;
  refuseIf(!isGathering(former) && 'The party has set out. Finish this adventure first, or use /adventure quit.');
  refuseIf(
    party.length > 0 &&
      !play.actor.directs &&
      !ownAdventurer(play, former) &&
      'Only those who are going, or the host, can choose another adventure.',
  );
  kindOf(play, former).close(play, former);
  const run = offer(play, wish);
  const { max } = courseOf(play, run).players(run);
  refuseIf(party.length > max && `That one takes ${plural(max, 'player')} at most, and ${party.length} are going.`);
  Object.assign(run.data, { party, strength });
}

/** Tells the scene again, and brings its card to the foot of the channel. */
export function showAdventure(play: Play): void {
  const run = adventureHere(play);
  courseOf(play, run).retell(play, run);
  showAgain(play, run);
}

import { z } from 'zod';
import { characterById, findCharacter, knownCharacters } from '../core/characters.ts';
import { event } from '../core/events.ts';
import type { Pregen } from '../core/game.ts';
import { dropPromptsNaming, joinTable, pregensFor, switchCharacter } from '../core/joining.ts';
import { lookUp, namedSchema, sameName } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { showAgain } from '../core/prompts.ts';
import { refuseIf } from '../core/refusal.ts';
import type { Character } from '../core/state.ts';
import { type Adventure, adventureHere, adventureOf, courseOf, isGathering } from './adventure.ts';
import { rulesOf } from './contract.ts';
import { isAdventurer, ownAdventurer, playedAdventurer, whyNotJoin } from './roster.ts';
import { shortenTrack } from './wrath.ts';

export const briefed = event('briefed', z.object({ top: z.int(), story: z.boolean().optional() }));

/** The keys under which a table counts a person's random jobs and their stories, which are explained differently. */
export const countsOf = (player: Character['owner']): { jobs: string; stories: string } => ({
  jobs: `adventures of ${player}`,
  stories: `stories of ${player}`,
});

/** A game whose usual adventure is a random job has its own story to teach it. */
export function teachingStory(view: TableView): string | undefined {
  const { offerJob, ownStory } = rulesOf(view);
  return offerJob && ownStory;
}

/** Explains the game if any of these characters' players is setting out on this kind of adventure for the first time. */
export function briefNewcomers(play: Play, run: Adventure, characters: Character[]): void {
  const title = courseOf(play, run).title?.(run);
  if (!characters.map(({ owner }) => play.nth(countsOf(owner)[title ? 'stories' : 'jobs'])).includes(0)) return;
  run.data.teaching = true;
  if (title && title === teachingStory(play)) return;
  play.emit(briefed, { top: run.data.top, story: title ? true : undefined });
}

export const enlisted = event('enlisted', z.object({ mage: namedSchema }));

/** Everyone comes to an adventure rested and mended. What they have learned and carry comes too. */
export function enlist(play: Play, run: Adventure, mage: Character): void {
  const rules = rulesOf(play);
  refuseIf(rules.whyNotCome?.(play.state, mage));
  dropPromptsNaming(play, mage);
  rules.mend(play, mage);
  rules.equip?.(play, mage);
  play.emit(enlisted, { mage });
  run.data.party.push({ mage: mage.id, hadTurn: false });
  run.data.strength += 1;
  if (!isGathering(run)) {
    shortenTrack(play, run);
    briefNewcomers(play, run, [mage]);
  }
  showAgain(play, run);
}

export const readyMade = (view: TableView): Pregen<unknown>[] => rulesOf(view).pregens ?? pregensFor(view);

/** A ready-made character who is at the table already comes as they are, if the actor may play them. */
function takeUp(play: Play, typed: string): void {
  const { name, sheet } = lookUp(readyMade(play), typed, `ready-made ${play.game.words.character}`);
  const known = knownCharacters(play).find((character) => sameName(character.name, name));
  if (known) switchCharacter(play, { mage: known.id });
  else joinTable(play, { name, sheet: structuredClone(sheet) });
}

/** With the name of a ready-made character, the actor takes that one first, in place of any that has yet to set out. */
export function joinAdventure(play: Play, { pregen }: { pregen?: string }): void {
  const run = adventureHere(play);
  const own = ownAdventurer(play, run);
  if (own && pregen && isGathering(run)) sendHome(play, own);
  refuseIf(whyNotJoin(play, run));
  if (pregen) takeUp(play, pregen);
  enlist(play, run, findCharacter(play));
}

export const wentHome = event('went home', z.object({ mage: namedSchema }));

/** Takes a character out of the adventure, if they are on one. The rest go on. */
export function sendHome(play: Play, mage: Character): void {
  const run = adventureOf(play);
  if (!run || !isAdventurer(run, mage)) return;
  rulesOf(play).release?.(play, mage, run);
  run.data.party = run.data.party.filter((seat) => seat.mage !== mage.id);
  courseOf(play, run).forget(play, run, mage);
  if (isGathering(run)) run.data.strength -= 1;
  play.emit(wentHome, { mage });
}

export const leaveAdventure = (play: Play): void => sendHome(play, playedAdventurer(play, adventureHere(play)));

/** Rules have no real clock, so the caller has seen that the character's player has gone quiet. */
export function goOnWithout(play: Play, { mage }: { mage: string }): void {
  playedAdventurer(play, adventureHere(play));
  sendHome(play, characterById(play.state, mage));
}

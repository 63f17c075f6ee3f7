import { z } from 'zod';
import { event } from '../core/events.ts';
import type { Play, TableView } from '../core/play.ts';
import { kindOf, openPrompt } from '../core/prompts.ts';
import { refuseIf } from '../core/refusal.ts';
import { type Adventure, adventureHere, courseOf, PAST_THAT } from './adventure.ts';
import { rulesOf } from './contract.ts';
import { ownAdventurer } from './roster.ts';

export const adventureAbandoned = event('adventure abandoned', z.object({ title: z.string().optional() }));

export function closeAdventure(play: Play, run: Adventure): void {
  // A game tells a check's prompts from other people's by the party, so they go first.
  rulesOf(play).clearCheck(play, run);
  kindOf(play, run).close(play, run);
  // Undo is free again, and must not reach back into the adventure.
  play.endUndo();
}

export function abandon(play: Play, run: Adventure): void {
  const course = courseOf(play, run);
  closeAdventure(play, run);
  course.abandoned?.(play, run);
  play.emit(adventureAbandoned, { title: course.title?.(run) });
}

/** The host may end it for everyone, and so may a player who would spoil nobody else's game. */
export const mayEnd = (view: TableView, run: Adventure): boolean =>
  view.actor.directs || run.data.party.length === Number(ownAdventurer(view, run) !== undefined);

export function quitAdventure(play: Play, args: { run: string }): void {
  const { id } = openPrompt(play, args.run);
  const run = adventureHere(play);
  refuseIf(run.id !== id && PAST_THAT);
  refuseIf(!mayEnd(play, run) && 'Others are still playing, so only the host can end it.');
  abandon(play, run);
}

import { z } from 'zod';
import { event } from '../../core/events.ts';
import type { Play } from '../../core/play.ts';
import { showAgain } from '../../core/prompts.ts';
import { refuseIf } from '../../core/refusal.ts';
import { briefNewcomers } from '../party.ts';
import { type Edition, headingSchema } from '../passage.ts';
import { adventurersOf, playedAdventurer } from '../roster.ts';
import { trackFor } from '../wrath.ts';
import { noteChooser, oweTurn } from './owing.ts';
import { newStory, type Story, stories } from './state.ts';

export const storyOffered = event('story offered', headingSchema);

export const suits = ({ game }: Pick<Edition, 'game'>, id: string): boolean => game === 'any' || game === id;

export function offerStory(play: Play, edition: Edition): Story {
  const { game, state, actor } = play;
  refuseIf(!suits(edition, game.id) && `${edition.title} is written for another game than ${game.name}.`);
  play.emit(storyOffered, edition);
  const allowed = !edition.imported || actor.directs;
  const tokens = state.table.tokens ?? [];
  return stories.ask(play, newStory({ edition, allowed, tokens, party: [], teaching: false }));
}

export const storyAllowed = event('story allowed', z.object({ title: z.string() }));

export function allowStory(play: Play, story: Story): void {
  story.data.allowed = true;
  play.emit(storyAllowed, story.data.edition);
  showAgain(play, story);
}

export const storyBegan = event('story began', z.object({ title: z.string() }));

export function beginStory(play: Play, story: Story): void {
  const { data } = story;
  const { title, players } = data.edition;
  refuseIf(!data.allowed && !play.actor.directs && `${title} was imported, so the host has to allow it at this table.`);
  refuseIf(data.party.length < players.min && `${title} takes at least ${players.min} players. Others can press Join.`);
  data.allowed = true;
  data.top = trackFor(play, story);
  play.emit(storyBegan, { title });
  briefNewcomers(play, story, adventurersOf(play.state, story));
  noteChooser(story, playedAdventurer(play, story).id);
  oweTurn(play, story);
}

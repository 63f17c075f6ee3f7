import { z } from 'zod';
import { event } from '../../core/events.ts';
import { fold, idSchema, namedSchema } from '../../core/names.ts';
import type { Play } from '../../core/play.ts';
import type { Character } from '../../core/state.ts';
import { rulesOf } from '../contract.ts';
import { closeAdventure } from '../ending.ts';
import { type Passage, VERDICTS } from '../passage.ts';
import { adventurersOf } from '../roster.ts';
import { bringHome, returnToOutset } from './outset.ts';
import type { Story } from './state.ts';

/** What a random job pays for a win. */
const MOST_IMPORTED_XP = 2;

/** The title of the story to go on to. */
const nextSchema = z.string().optional();

export const storyEnded = event(
  'story ended',
  z.object({
    title: z.string(),
    ending: z.enum([...VERDICTS, 'open']),
    /** The story was sent to `god_wins`. */
    doomed: z.boolean(),
    wrath: z.int(),
    top: z.int(),
    next: nextSchema,
    /** The party, if there is a story for it to go on to. */
    goingOn: z.array(idSchema).optional(),
  }),
  ({ ending }) => ({ tally: { 'adventures won': Number(ending === 'win' || ending === 'costly') } }),
);

export const storyPaid = event(
  'story paid',
  z.object({ paid: z.boolean(), before: z.array(namedSchema), next: nextSchema }),
);

/** The fault itself can quote unread text, so it is left out. */
export const storyFailed = event(
  'story failed',
  z.object({
    title: z.string(),
    imported: z.boolean().optional(),
    /** The game time that it took stays taken. */
    lasted: z.boolean().optional(),
  }),
);

/** An imported story is known by its title, so that importing it again does not make it pay again. */
function pay(play: Play, { data: { edition, xp } }: Story, party: Character[]): void {
  if (xp === 0) return;
  const before = party.filter(({ id }) => edition.imported && play.nth(`paid ${id} ${fold(edition.title)}`) > 0);
  const due = party.filter((character) => !before.includes(character));
  for (const character of due)
    rulesOf(play).reward(play, character, edition.imported ? Math.min(xp, MOST_IMPORTED_XP) : xp);
  play.emit(storyPaid, { paid: due.length > 0, before, next: edition.next });
}

export function endStory(play: Play, story: Story, told: NonNullable<Passage['ending']>): void {
  const { data } = story;
  const party = adventurersOf(play.state, story);
  closeAdventure(play, story);
  bringHome(play, story, party);
  play.state.table.tokens = data.tokens.length > 0 ? data.tokens : undefined;
  const ending = told === 'open' && data.doomed ? 'loss' : told;
  const goingOn = data.edition.next === undefined ? undefined : party.map(({ id }) => id);
  play.emit(storyEnded, { ...data, ...data.edition, ending, goingOn });
  pay(play, story, party);
}

/** A story that cannot go on costs the party nothing. */
export function failStory(play: Play, story: Story): void {
  closeAdventure(play, story);
  const lasted = !returnToOutset(play, story);
  play.emit(storyFailed, { ...story.data.edition, lasted });
}

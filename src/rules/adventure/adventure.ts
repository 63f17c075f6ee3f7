import { z } from 'zod';
import { idSchema } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { kindOf, type PromptKind } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import { isKnownHere } from '../core/rooms.ts';
import type { News } from '../core/settling.ts';
import type { Character, Prompt, Shape } from '../core/state.ts';
import { upTo } from '../schemas/fields.ts';
import { STORY_LIMITS } from './passage.ts';

const seatSchema = z.object({
  mage: idSchema,
  hadTurn: z.boolean(),
  /** They are out of action, so the turns go round without them. */
  out: z.boolean().optional(),
});

/** What a story and a random job have in common. A prompt is called off when someone whom it names leaves, so it names only the party. */
export const adventureSchema = z.object({
  party: z.array(seatSchema).max(STORY_LIMITS.players),
  /** How many have come along, counting any who have since left. The track and the fights are sized for them all. */
  strength: upTo(STORY_LIMITS.players),
  /** Scenes since the lobby. Buttons carry it, so that an old one cannot act on a new scene. */
  step: upTo(1e9),
  wrath: upTo(99),
  top: upTo(99),
  /** It is somebody's first adventure at this table, so the cards explain themselves. */
  teaching: z.boolean().default(true),
});

/** An adventure is one long prompt, whose card is the choice at hand. */
export type Adventure = Prompt<z.infer<typeof adventureSchema>>;

/** Where one kind of adventure differs from another. */
export interface Course<S extends Shape, Run extends Adventure> {
  /** The fewest who can set out, and the most who can come. */
  players(run: Run): { min: number; max: number };
  /** Why nobody can join just now. */
  whyClosed(run: Run): string | undefined;
  /** A story's title. */
  title?(run: Run): string;
  /** Takes every mention of a character, who has left the party, out of the prompt. */
  forget(play: Play<S>, run: Run, character: Character): void;
  /** Tidies up after an adventure that has been given up. */
  abandoned?(play: Play<S>, run: Run): void;
  /** Tells the scene again. */
  retell(play: Play<S>, run: Run): void;
  /** Moves things on after an action. */
  settle(play: Play<S>, run: Run, news: News): void;
}

export interface AdventureKind<S extends Shape = Shape, Run extends Adventure = Adventure>
  extends PromptKind<S, Run['data']> {
  course: Course<S, Run>;
}

const isAdventureKind = (kind: PromptKind): kind is AdventureKind => 'course' in kind;

type AtTable = Pick<TableView, 'game' | 'state'>;

/** A table has one at most. */
export const adventureOf = ({ game, state }: AtTable): Adventure | undefined =>
  state.table.god === 'bot' ? game.prompts.filter(isAdventureKind).flatMap((kind) => kind.all(state))[0] : undefined;

export function courseOf(view: Pick<TableView, 'game'>, run: Adventure): Course<Shape, Adventure> {
  const kind = kindOf(view, run);
  if (!isAdventureKind(kind)) throw new Error(`A prompt of the kind ${run.kind} is no adventure`);
  return kind.course;
}

export const NO_ADVENTURE = 'There is no adventure under way here. /adventure start begins one.';
export const PAST_THAT = 'The party is past that. /adventure show brings back the current card.';

export function adventureHere(view: TableView): Adventure {
  const run = adventureOf(view);
  return run && isKnownHere(view, run) ? run : refuse(NO_ADVENTURE);
}

export const isGathering = ({ data }: Adventure): boolean => data.step === 0;

export function hasSetOut(view: AtTable): boolean {
  const run = adventureOf(view);
  return run !== undefined && !isGathering(run);
}

import type { CharacterOf } from '../core/characters.ts';
import type { Pregen } from '../core/game.ts';
import type { Play, TableView } from '../core/play.ts';
import { pick } from '../core/play.ts';
import { answerPrompt } from '../core/prompts.ts';
import { refuse } from '../core/refusal.ts';
import type { News } from '../core/settling.ts';
import type { Character, Prompt, Shape, State } from '../core/state.ts';
import type { Adventure } from './adventure.ts';
import type { Difficulty, Method, Outcome, Tag } from './passage.ts';
import type { Check, OpenChoice, Story } from './story/state.ts';

/** One press of a button, by the player of `character`. */
export interface Move<S extends Shape = Shape> {
  character: Character;
  rule(play: Play<S>): void;
}

/** The move that answers a prompt: with this choice, or with one of these by a die. */
export const answering = (character: Character, { id }: Prompt, choice: string | string[]): Move => ({
  character,
  rule: (play) => answerPrompt(play, { prompt: id, choice: Array.isArray(choice) ? pick(play, choice) : choice }),
});

/**
 * What a game adds to the shared adventures, as `Game.adventure`. The game also lists `story` among its prompts and
 * `settleAdventure` among its settling steps, calls `sendHome` from `leave`, and spreads in its
 * `adventureLocks`. Nothing here but `begin` and `outcome` may open a prompt.
 */
export interface AdventureRules<S extends Shape = Shape> {
  /** The title of the story that is offered when none is named, or beside a random job to someone who is new. */
  ownStory?: string;
  /** Offers a random adventure in its place, as a prompt of the game's own `AdventureKind`. */
  offerJob?(play: Play<S>): Adventure;
  /** The ready-made party, if the usual ready-made characters would not stand a chance. */
  pregens?: Pregen<S['sheet']>[];

  /** Why a character cannot join. Joining calls off their prompts, which must not be a way out of a bad one. */
  whyNotCome?(state: State<S>, hero: CharacterOf<S>): string | undefined;
  /** The length of the Wrath track. `strength` counts those who have gone home too. */
  track(party: CharacterOf<S>[], strength: number): number;
  /** Silently leaves a character whole and alive: as they join, if they are out at the end, and after a story's fault. */
  mend(play: Play<S>, hero: CharacterOf<S>): void;
  /** Gives a character who has just joined, and been mended, whatever else they set out with. */
  equip?(play: Play<S>, hero: CharacterOf<S>): void;
  /** Takes a character who is going home out of any fight or group, which goes on without them. */
  release?(play: Play<S>, hero: CharacterOf<S>, run: Adventure): void;
  /** Takes back what a story lent a character, however it ends for them. `outset` is their sheet as they set out. */
  takeBack?(hero: CharacterOf<S>, outset: S['sheet']): void;
  /** The dead count as out. */
  isOut(state: State<S>, hero: CharacterOf<S>): boolean;

  /** Sets a check going by the ordinary rules. It may refuse, as long as some choice of any passage stays open. */
  begin(play: Play<S>, story: Story, check: Check): void;
  /**
   * Asked after `begin` and after every change, however many actions and prompts that takes, until it says how the check
   * went. It may move the check on, and keep what it must remember in `check.notes`.
   */
  outcome(play: Play<S>, story: Story, check: Check, news: News): Outcome | undefined;
  /** Whether the player may still take another choice, having neither paid for this one nor learned anything by it. */
  mayWithdraw?(state: State<S>, check: Check): boolean;
  /** Brings the prompts that a check is waiting on to this action's card. */
  showCheck?(play: Play<S>, story: Story): void;
  /** Closes whatever a check or a fight has left open, however it ended. There may be nothing. */
  clearCheck(play: Play<S>, run: Adventure): void;
  /** Adds Wrath, with `addWrath`, for what the ordinary rules have just done. */
  reckon(play: Play<S>, run: Adventure, news: News): void;

  harm(play: Play<S>, hero: CharacterOf<S>, amount: number): void;
  rest(play: Play<S>, party: CharacterOf<S>[]): void;
  reward(play: Play<S>, hero: CharacterOf<S>, xp: number): void;
  /** Applies a line's tag, if it is one of `Game.storyTags`. Those of a choice come with its check. */
  applyTag?(play: Play<S>, story: Story, tag: Tag): void;

  /** What a simulated player does next about a check. It goes only by what the cards show. */
  nextMove(view: TableView<S>, story: Story, check: Check, careful: boolean): Move<S>;
  /**
   * Roughly how likely a try is to go well, from 0 to 1, with a costly result as half. A careful simulated player chooses
   * by it, so it goes only by the hero's sheet and the choice. Without it they go by the difficulty alone.
   */
  chanceOf?(
    view: TableView<S>,
    hero: CharacterOf<S>,
    method: Method,
    difficulty: Difficulty,
    choice: OpenChoice,
  ): number;
}

export const rulesOf = <S extends Shape>({ game }: Pick<TableView<S>, 'game'>): AdventureRules<S> =>
  game.adventure ?? refuse(`${game.name} has no adventures.`);

import { z } from 'zod';
import { type Member, memberSchema } from '../core/audience.ts';
import { playedCharacter } from '../core/characters.ts';
import { dataIn, type Event, event } from '../core/events.ts';
import { knowersOf } from '../core/knowing.ts';
import { LIMITS } from '../core/limits.ts';
import { lookUp, namedSchema, sameName } from '../core/names.ts';
import type { Play, Rule, TableView } from '../core/play.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { type Character, godsOf, type Shape } from '../core/state.ts';
import { capital, paragraphs } from '../core/words.ts';
import { hearersOf } from './revealing.ts';

const waySchema = z.enum(['to god', 'from god', 'cast']);
type Way = z.infer<typeof waySchema>;

/** One person's copy of a whisper, or of the words of a private cast. */
export const whispered = event(
  'whisper',
  z.object({ mage: namedSchema, way: waySchema, text: paragraphs(LIMITS.page), own: z.boolean() }),
);
export type Whisper = z.infer<typeof whispered.schema>;

/** What the table sees: whom it is for. It names no character when one whispers to god, since that would mark a traitor. */
export const whisperSent = event(
  'whisper sent',
  z.object({ mage: namedSchema.optional(), way: waySchema, readers: z.array(memberSchema) }),
);

/** Whether someone has seen that god was whispered to, and not the whisper. */
export const hidesSender = (seen: Event[]): boolean =>
  seen.some((event) => dataIn(event, whisperSent)?.way === 'to god') &&
  !seen.some(({ type }) => type === whispered.type);

const readersOf = ({ state, actor }: TableView, mage: Character, way: Way): Member[] =>
  way !== 'from god' ? godsOf(state.table).filter((god) => god !== actor.member) : [mage.owner ?? []].flat();

/** Each god gets a copy as a person. What is told to god as such would open to whoever becomes god later. */
function pass(play: Play, mage: Character, way: Way, text: string, quiet = false): void {
  const { state, actor } = play;
  const sent = { mage: way === 'to god' ? undefined : mage, way, readers: quiet ? [] : readersOf(play, mage, way) };
  play.emit(whisperSent, sent, knowersOf(play, mage));
  for (const member of new Set([actor.member, mage.owner ?? actor.member, ...godsOf(state.table)]))
    play.emit(whispered, { mage, way, text, own: member === actor.member }, { member });
}

export const whyNoWhispers = ({ state, game }: TableView): string | undefined =>
  state.table.god === 'bot'
    ? `The bot is ${game.words.god} here, so there is nobody to whisper with. /journal keeps notes for your eyes alone.`
    : undefined;

interface Address {
  to?: string;
  /** Which of a player's characters whispers, if not the one that they are playing. */
  from?: string;
}

/** The character at one end of a whisper, and the people who are to read it. */
export function addressOf(view: TableView, { to, from }: Address): { mage: Character; way: Way; readers: Member[] } {
  const { god, character } = view.game.words;
  refuseIf(whyNoWhispers(view));
  const way = view.actor.seesSecrets ? 'from god' : 'to god';
  if (way === 'to god' && to !== undefined && ![god, 'god'].some((word) => sameName(word, to)))
    refuse(`${capital(god)} is the only one to whom you can whisper. Leave out “to”.`);
  const mage =
    way === 'to god'
      ? playedCharacter(view, from)
      : lookUp(hearersOf(view), to ?? refuse(`Say in “to” which ${character} it is for.`), `player’s ${character}`);
  return { mage, way, readers: readersOf(view, mage, way) };
}

/** A `quiet` one calls on nobody. */
export function whisper(play: Play, { text, quiet, ...address }: Address & { text: string; quiet?: boolean }): void {
  const { mage, way } = addressOf(play, address);
  pass(play, mage, way, text, quiet);
}

export function whyNotPrivately({ game, state }: TableView): string | undefined {
  const busy = game.busyWith?.(state);
  return busy && `There are no private casts during ${busy}.`;
}

export interface PrivateCast<S extends Shape, Args> {
  rule: Rule<S, Args>;
  /** These hold none of the words, so no prompt, sheet or result of the game's can come to show them. */
  args: Args;
  words: string;
}

export function castPrivately<S extends Shape, Args extends { mage?: string }>(
  play: Play<S>,
  { rule, args, words }: PrivateCast<S, Args>,
): void {
  refuseIf(whyNotPrivately(play));
  const mage = playedCharacter(play, args.mage);
  rule(play, args);
  pass(play, mage, 'cast', words);
}

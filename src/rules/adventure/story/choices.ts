import { z } from 'zod';
import { event } from '../../core/events.ts';
import { LIMITS } from '../../core/limits.ts';
import { namedSchema } from '../../core/names.ts';
import { type Play, pick, type TableView } from '../../core/play.ts';
import { showAgain } from '../../core/prompts.ts';
import { refuse, refuseIf } from '../../core/refusal.ts';
import type { Character } from '../../core/state.ts';
import { shorten, tidy } from '../../core/words.ts';
import { PAST_THAT } from '../adventure.ts';
import { rulesOf } from '../contract.ts';
import { DIFFICULTIES, fillIn, type Method, type Outcome } from '../passage.ts';
import { isAllOut, playedAdventurer, seatsInPlay } from '../roster.ts';
import { countTurn } from '../wrath.ts';
import { noteChooser, oweTurn } from './owing.ts';
import { type Check, type OpenChoice, type Story, storyAt } from './state.ts';

export const chose = event('story choice', z.object({ mage: namedSchema, action: z.string() }));
export const choiceWithdrawn = event('story choice withdrawn', z.object({ mage: namedSchema }));

export interface Choosing {
  step: number;
  /** A place among the choices on offer. */
  choice: number;
  /** For the player's own idea: what they do, and how. */
  deed?: string;
  method?: Method;
}

/** The choice that the actor means, if they may take it now. */
export function openChoice(
  view: TableView,
  { step, choice }: Choosing,
): { story: Story; hero: Character; chosen: OpenChoice } {
  const story = storyAt(view, step);
  const hero = playedAdventurer(view, story);
  const chosen = story.data.choices[choice] ?? refuse(PAST_THAT);
  refuseIf(story.data.check && 'A choice has been made, and is being settled. /adventure show brings back its card.');
  refuseIf(
    !seatsInPlay(story).some(({ mage }) => mage === hero.id) && `${hero.name} is out of action, so the others choose.`,
  );
  return { story, hero, chosen };
}

/** A text as it is stored. It names only the hero and quotes only them, since an erasure finds nobody within a text. */
function wordsFor({ data }: Story, hero: Character, text: string): string {
  const heroes = data.heroes.map((id) => (id === hero.id ? hero.name : 'a friend'));
  return shorten(
    tidy(fillIn(text, { heroes, deed: data.deed?.mage === hero.id ? data.deed.words : 'that' })),
    LIMITS.text,
  );
}

/** A fight outlasts whoever chose it, and its foe's name goes on everyone's cards, so it names and quotes nobody. */
const impersonal = (text: string, most: number): string =>
  shorten(tidy(fillIn(text, { heroes: [], deed: 'that' })), most);

function checkFor(
  play: Play,
  story: Story,
  hero: Character,
  chosen: OpenChoice,
  args: Omit<Choosing, 'step'>,
): Check | undefined {
  const { challenge, label, tags } = chosen;
  const fields = { hero: hero.id, choice: args.choice, action: wordsFor(story, hero, label), tags, notes: {} };
  if (challenge?.kind === 'fight') {
    const foe = impersonal(challenge.foe, LIMITS.name) || 'Trouble';
    return { ...fields, ...challenge, action: impersonal(label, LIMITS.text), foe };
  }
  if (challenge?.kind !== 'idea') return challenge && { ...fields, ...challenge, idea: false };
  const { deed, method } = args;
  if (!deed || !method) refuse('Say what you do, and pick how.');
  return { ...fields, kind: 'try', action: deed, method, difficulty: pick(play, DIFFICULTIES), idea: true };
}

export function chooseAs(
  play: Play,
  story: Story,
  hero: Character,
  chosen: OpenChoice,
  args: Omit<Choosing, 'step'>,
): void {
  const check = checkFor(play, story, hero, chosen, args);
  play.emit(chose, { mage: hero, action: check?.kind === 'try' ? check.action : wordsFor(story, hero, chosen.label) });
  noteChooser(story, hero.id);
  // Once the whole party is out, nobody is left to make a check.
  if (!check || isAllOut(story)) {
    oweTurn(play, story, chosen.index, check ? 'failed' : 'clean');
    return;
  }
  story.data.check = check;
  showAgain(play, story);
  rulesOf(play).begin(play, story, check);
}

export function choose(play: Play, args: Choosing): void {
  const { story, hero, chosen } = openChoice(play, args);
  chooseAs(play, story, hero, chosen, args);
}

export function whyNotWithdraw(view: TableView, { data: { check } }: Story): string | undefined {
  return check && rulesOf(view).mayWithdraw?.(view.state, check) ? undefined : 'It is too late to take that back.';
}

/** Anyone in the party may, so that someone who chose and then went quiet holds nobody up. */
export function withdrawChoice(play: Play, { step }: { step: number }): void {
  const story = storyAt(play, step);
  const mage = playedAdventurer(play, story);
  refuseIf(whyNotWithdraw(play, story));
  dropCheck(play, story);
  play.emit(choiceWithdrawn, { mage });
  showAgain(play, story);
}

/** Puts the passage's choices back on offer. */
export function dropCheck(play: Play, story: Story): void {
  story.data.check = undefined;
  rulesOf(play).clearCheck(play, story);
}

export function concludeCheck(play: Play, story: Story, check: Check, outcome: Outcome): void {
  const idea = check.kind === 'try' && check.idea;
  dropCheck(play, story);
  if (check.kind === 'try') countTurn(play, story, { id: check.hero });
  if (idea) story.data.deed = { mage: check.hero, words: check.action };
  oweTurn(play, story, story.data.choices[check.choice]?.index, outcome, idea);
}

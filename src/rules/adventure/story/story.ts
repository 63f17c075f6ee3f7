import { characterById } from '../../core/characters.ts';
import type { Play } from '../../core/play.ts';
import { type Choice, type Party, promptKind } from '../../core/prompts.ts';
import type { News } from '../../core/settling.ts';
import type { Character, Shape } from '../../core/state.ts';
import { type AdventureKind, isGathering } from '../adventure.ts';
import { rulesOf } from '../contract.ts';
import { abandon } from '../ending.ts';
import { adventurersOf, anyOf, isAllOut, whoIsUp } from '../roster.ts';
import { godHasWon } from '../wrath.ts';
import { chooseAs, concludeCheck, dropCheck } from './choices.ts';
import { allowStory, beginStory, storyOffered } from './opening.ts';
import { bringHome, noteOutset } from './outset.ts';
import { noteChooser, oweTurn } from './owing.ts';
import { type Story, stories } from './state.ts';
import { tellPassage } from './turns.ts';

/** A passage's choices can open a form or a private card, so they are its card's own buttons. */
function lobbyChoices(story: Story): Choice[] {
  if (!isGathering(story)) return [];
  const setOut: Choice = { key: 'set out', label: 'Set out', for: anyOf(story), tone: 'success' };
  const allow: Choice = { key: 'allow', label: 'Allow it', for: ['director'], tone: 'primary' };
  return [...(story.data.party.length > 0 ? [setOut] : []), ...(story.data.allowed ? [] : [allow])];
}

/** A check that is waiting fails. Otherwise the party takes a choice that asks nothing of it, or tries the first without magic. */
function lapse(play: Play, story: Story): void {
  const { check, choices } = story.data;
  if (check) {
    concludeCheck(play, story, check, 'failed');
    return;
  }
  const choice = Math.max(
    0,
    choices.findIndex(({ challenge }) => !challenge),
  );
  const [hero] = whoIsUp(play.state, story);
  const chosen = choices[choice];
  if (!hero || !chosen) return;
  const challenge =
    chosen.challenge?.kind === 'try' ? { ...chosen.challenge, method: 'plain' as const } : chosen.challenge;
  chooseAs(play, story, hero, { ...chosen, challenge }, { choice, deed: 'Muddle through', method: 'plain' });
}

function forget(play: Play, story: Story, character: Character): void {
  const { data } = story;
  const { check } = data;
  const [heir] = data.party;
  data.heroes = data.heroes.map((id) => (id === character.id ? null : id));
  if (data.deed?.mage === character.id) data.deed = undefined;
  if (check?.hero === character.id && check.kind === 'fight' && heir) {
    check.hero = heir.mage;
    noteChooser(story, heir.mage);
  } else if (check?.hero === character.id) dropCheck(play, story);
  bringHome(play, story, [character]);
  if (data.outset) noteOutset(play, story);
}

/** A check is played out, and the story's answer to it heard, before a full track or a fallen party counts. */
function settle(play: Play, story: Story, news: News): void {
  if (isGathering(story)) return;
  const { state } = play;
  const { data } = story;
  const { check } = data;
  const rules = rulesOf(play);
  noteOutset(play, story);
  // The words of a player who has been erased go with them, though their character may stay.
  const isOrphan = (id: string): boolean => characterById(state, id).owner === null;
  if (data.deed && isOrphan(data.deed.mage)) data.deed = undefined;
  if (check?.kind === 'try' && isOrphan(check.hero)) dropCheck(play, story);

  const outcome = data.check && rules.outcome(play, story, data.check, news);
  rules.reckon(play, story, news);
  for (const seat of data.party) seat.out = rules.isOut(state, characterById(state, seat.mage)) || undefined;
  if (check && outcome) concludeCheck(play, story, check, outcome);
  if (data.check || data.owed || data.doomed) return;
  if (!godHasWon(story) && !isAllOut(story)) return;
  data.doomed = true;
  oweTurn(play, story, 'god_wins');
}

export const story: AdventureKind<Shape, Story> = {
  ...promptKind<Shape, Story['data']>({
    ...stories,
    choices: (_, prompt) => lobbyChoices(prompt),
    answer: (play, prompt, key) => (key === 'allow' ? allowStory : beginStory)(play, prompt),
    waitsFor(state, prompt): Party[] {
      const { check } = prompt.data;
      if (isGathering(prompt)) return [];
      // Also while a turn is owed, or each passage would ping the very player who asked for it.
      if (!check) return whoIsUp(state, prompt).map(({ id }) => ({ character: id }));
      // A fight's own prompts wait for its fighters.
      return check.kind === 'try' ? [{ character: check.hero }] : [];
    },
    awaited: 'to choose the story’s next step',
    byDefault: 'the party goes on without magic, and an unfinished try fails',
    lapse,
    cancel: abandon,
  }),
  course: {
    players: ({ data }) => data.edition.players,
    whyClosed: ({ data }) => (data.check?.kind === 'fight' ? 'A fight is under way. Join when it is over.' : undefined),
    title: ({ data }) => data.edition.title,
    forget,
    abandoned: (play, prompt) => bringHome(play, prompt, adventurersOf(play.state, prompt)),
    retell(play, prompt) {
      if (isGathering(prompt)) play.emit(storyOffered, prompt.data.edition);
      else if (prompt.data.check) rulesOf(play).showCheck?.(play, prompt);
      else tellPassage(play, prompt);
    },
    settle,
  },
};

import type { Adventure } from '../../../../rules/adventure/adventure.ts';
import type { Outcome } from '../../../../rules/adventure/passage.ts';
import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import type { Check, CheckOf, Story } from '../../../../rules/adventure/story/state.ts';
import { godHasWon } from '../../../../rules/adventure/wrath.ts';
import { kindOf, showAgain } from '../../../../rules/core/prompts.ts';
import type { News } from '../../../../rules/core/settling.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { mageById } from '../mages/mages.ts';
import { befell, consequence } from '../rolls/consequences.ts';
import { questions } from '../rolls/discern.ts';
import { BANDS, type Band, bandOf } from '../rolls/odds.ts';
import { forgetHelper, openRoll, rolled } from '../rolls/open-roll.ts';
import { stood } from '../rolls/outcome.ts';
import { resultOf } from '../rolls/roll.ts';
import { working } from '../spells/workings.ts';
import type { Figure, WorldPlay, WorldState } from '../state.ts';
import { nextFighter, outcomeOfFight, tradeBlows } from './fights.ts';
import { approach, askApproach } from './ways.ts';

type OfMage = Prompt<{ mage: { id: string } }>;

const OUTCOMES: Record<Band, Outcome> = { full: 'clean', partial: 'costly', miss: 'failed' };

/** What a check waits for. */
export const pendingIn = (state: WorldState, run: Adventure): OfMage[] =>
  [...approach.all(state), ...openRoll.all(state), ...consequence.all(state)].filter(({ data }) =>
    isAdventurer(run, data.mage),
  );

export function showCheck(play: WorldPlay, story: Story): void {
  for (const prompt of pendingIn(play.state, story)) showAgain(play, prompt);
}

/** Closes what a check has left open, for one mage or for all. */
export function clearCheck(play: WorldPlay, run: Adventure, mage?: Figure): void {
  for (const prompt of pendingIn(play.state, run))
    if (!mage || prompt.data.mage.id === mage.id) kindOf(play, prompt).close(play, prompt);
}

export function release(play: WorldPlay, hero: Figure, run: Adventure): void {
  forgetHelper(play.state, hero);
  clearCheck(play, run, hero);
}

function outcomeOfTry({ notes }: CheckOf<'try'>): Outcome | undefined {
  const band = BANDS.find((one) => one === notes.band);
  return band && OUTCOMES[band];
}

/** A check is over once its roll stands, and everyone who had a hand in it has chosen what it cost them. */
export function outcome(play: WorldPlay, story: Story, check: Check, news: News): Outcome | undefined {
  const { state } = play;
  const rolls = news(stood).filter(({ mage }) => isAdventurer(story, mage));
  for (const roll of rolls.filter(({ move }) => move.kind !== 'help')) {
    if (check.kind === 'fight') tradeBlows(play, check, roll);
    else check.notes.band = bandOf(resultOf(roll));
  }
  // The story says what a spell does, and has its own questions for Discern Realities.
  for (const kind of [working, questions]) kind.closeAll(play, ({ data }) => isAdventurer(story, data.mage));
  if (rolls.length + news(befell).length + news(rolled).length > 0) showAgain(play, story);
  if (pendingIn(state, story).length > 0) return undefined;
  const result = check.kind === 'try' ? outcomeOfTry(check) : outcomeOfFight(check);
  if (result) return result;
  const mage = check.kind === 'try' ? mageById(state, check.hero) : nextFighter(state, story, check);
  if (!mage || (godHasWon(story) && !story.data.doomed)) return 'failed';
  askApproach(play, mage, check);
  return undefined;
}

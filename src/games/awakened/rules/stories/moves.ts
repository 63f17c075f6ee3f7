import type { Move } from '../../../../rules/adventure/contract.ts';
import { answering } from '../../../../rules/adventure/contract.ts';
import type { Difficulty, Method, StoryChoice } from '../../../../rules/adventure/passage.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { choicesOf } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { breaking } from '../harm/breaking.ts';
import { healthy } from '../mages/sheet.ts';
import { partOf } from '../rolls/calls.ts';
import { standingOf, type Way, waysOf } from '../rolls/odds.ts';
import { calls, results } from '../rolls/pending.ts';
import { paradoxOf } from '../rolls/tally.ts';
import { isForced, type Test } from '../rolls/test.ts';
import type { Awakened, AwakenedState, AwakenedView, Mage } from '../state.ts';
import { openRolls } from './checks.ts';
import { testFor } from './terms.ts';

/* How a simulated player handles a story's checks. */

/** The buttons that move a check on. */
const ANSWERS = ['roll', 'fatigue', 'charge', 'begin', 'buy down', 'keep', 'break'];

/** What a Push must add to the odds to be worth its fatigue and its risk. */
const WORTH_A_PUSH = 0.15;
/** How much of a try's worth is left by each point of paradox. */
const AFTER_PARADOX = 0.75;

const worthOf = ({ odds }: Way): number => sum(odds.map(({ chance }) => chance)) / odds.length;

/** Best first. A charge is saved for buying down paradox, until the attribute has few dice left. */
function wisestWays(state: AwakenedState, test: Test, mage: Mage): string[] {
  const [plain, pushed] = waysOf(state, test, partOf(mage));
  const isTired = test.attribute !== undefined && healthy(mage.sheet.attributes[test.attribute]) < 3;
  const payments = test.cause === 'backlash' && !isTired ? ['fatigue'] : ['charge', 'fatigue'];
  return isForced(test) || (plain && pushed && worthOf(pushed) - worthOf(plain) >= WORTH_A_PUSH) ? payments : ['roll'];
}

function wisestAnswers(state: AwakenedState, prompt: Prompt, mage: Mage): string[] {
  if (prompt.kind === calls.kind) return wisestWays(state, calls.typed(prompt).data.test, mage);
  if (prompt.kind === breaking.kind) return [breaking.typed(prompt).data.sphere, 'break'];
  if (prompt.kind !== results.kind) return ['begin'];
  const { total, thresholds } = standingOf(state, results.typed(prompt).data);
  return total === thresholds[0]?.need ? ['keep'] : ['buy down', 'keep'];
}

export function nextMove(view: AwakenedView, careful: boolean): Move<Awakened> {
  const [prompt] = openRolls(view.state);
  const choices = prompt ? choicesOf(view, prompt) : [];
  const party = choices.find(({ key }) => ANSWERS.includes(key))?.for[0];
  if (!prompt || typeof party !== 'object' || !('character' in party)) throw new Error('Nobody can move the check on');
  const mage = characterById(view.state, party.character);
  const own = choices
    .filter((choice) =>
      choice.for.some((one) => typeof one === 'object' && 'character' in one && one.character === mage.id),
    )
    .map(({ key }) => key);
  const wisest = careful ? wisestAnswers(view.state, prompt, mage).find((key) => own.includes(key)) : undefined;
  const any = own.filter((key) => ANSWERS.includes(key));
  return answering(mage, prompt, wisest ?? any);
}

export function chanceOf(
  { state }: AwakenedView,
  mage: Mage,
  method: Method,
  difficulty: Difficulty,
  { tags }: StoryChoice,
): number {
  const test = testFor(mage, { method, difficulty, tags });
  const [plain] = waysOf(state, test, partOf(mage));
  return (plain ? worthOf(plain) : 0) * AFTER_PARADOX ** paradoxOf(state.settings, test, []);
}

import type { Move } from '../../../../rules/adventure/contract.ts';
import { answering } from '../../../../rules/adventure/contract.ts';
import type { Difficulty, Method } from '../../../../rules/adventure/passage.ts';
import type { Check, OpenChoice, Story } from '../../../../rules/adventure/story/state.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { choicesOf } from '../../../../rules/core/prompts.ts';
import { atLeast, deathChance, toNumber } from '../siphoning/odds.ts';
import { roomForRed, sevens } from '../siphoning/sevens.ts';
import type { Mage, Zarkany, ZarkanyView } from '../state.ts';
import { HANDFULS, promptsOfCheck, ROUNDS } from './checks.ts';
import { levelOf } from './level.ts';
import { canPay, isAdept, type Price, priceFor, priceOf, stillToDraw, targetOf } from './prices.ts';

/* How a simulated player handles a story's checks. */

/** The chance that a handful shows enough of a price's colors, each of which has its own face besides the 7. */
export const chanceToDraw = (dice: number, { points, colors }: Price): number =>
  toNumber(atLeast(points, dice, colors.length + 1));

/** How many failures a careful player would take sooner than one death. */
const DREAD = 2;

function bestHandful({ state }: ZarkanyView, mage: Mage, price: Price): number {
  const worth = (dice: number): number =>
    chanceToDraw(dice, price) - DREAD * toNumber(deathChance(dice, levelOf(state, mage)));
  return HANDFULS.reduce((best, dice) => (worth(dice) > worth(best) ? dice : best));
}

/** In a fight, a character aims for their share of what is left to draw. */
function aimOf(mage: Mage, story: Story, check: Check): Price | undefined {
  if (check.kind === 'try') return priceFor(mage, check);
  const turns = ROUNDS * story.data.party.length - Number(check.notes.siphons);
  return { points: Math.ceil(stillToDraw(story, check) / turns), colors: ['blue', 'red'] };
}

function carefulAnswer(view: ZarkanyView, mage: Mage, aim: Price): string {
  const open = sevens.all(view.state).find(({ data }) => data.mage === mage.id);
  if (!open) return `${bestHandful(view, mage, aim)}`;
  const wanted = aim.colors.includes('blue') ? 0 : Math.max(0, aim.points - mage.sheet.red);
  return `red ${Math.min(wanted, roomForRed(view.state, open.data))}`;
}

export function nextMove(view: ZarkanyView, story: Story, check: Check, careful: boolean): Move<Zarkany> {
  const [prompt] = promptsOfCheck(view.state);
  if (!prompt) throw new Error('The check is stuck: nobody has been asked anything');
  const character = characterById(view.state, prompt.data.mage);
  const aim = careful && aimOf(character, story, check);
  // Even a careless player does not press a button that says that it is fatal.
  const keys = choicesOf(view, prompt).flatMap(({ key }) => (key === 'dare' ? [] : key));
  return answering(character, prompt, aim ? carefulAnswer(view, character, aim) : keys);
}

/** A price that can be paid is certain, but the points are missed later. One that takes a siphon is costly at best. */
export function chanceOf(
  view: ZarkanyView,
  mage: Mage,
  method: Method,
  difficulty: Difficulty,
  { tags }: OpenChoice,
): number {
  const adept = isAdept(mage, tags);
  const price = priceOf(method, difficulty, adept);
  if (!price) return (9 - targetOf(difficulty, adept)) / 8;
  return canPay(mage, price) ? 1 - price.points / 10 : chanceToDraw(bestHandful(view, mage, price), price) / 2;
}

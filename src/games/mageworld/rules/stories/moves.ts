import type { Move } from '../../../../rules/adventure/contract.ts';
import { answering } from '../../../../rules/adventure/contract.ts';
import type { Difficulty, Method } from '../../../../rules/adventure/passage.ts';
import type { Check, OpenChoice, Story } from '../../../../rules/adventure/story/state.ts';
import { choicesOf } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { ATTRIBUTES, attributeSchema, OUT } from '../mages/attributes.ts';
import { asMage, currentOf, mageById } from '../mages/mages.ts';
import { consequence } from '../rolls/consequences.ts';
import type { Mishap } from '../rolls/mishaps.ts';
import { bandOf, oddsAt, THROWS } from '../rolls/odds.ts';
import { openRoll } from '../rolls/open-roll.ts';
import { type Roll, resultOf } from '../rolls/roll.ts';
import type { Figure, Mage, MageWorld, WorldView } from '../state.ts';
import { pendingIn } from './checks.ts';
import { ableOn } from './party.ts';
import { approach, forceOf, openWays, type Way, waysFor } from './ways.ts';

/* How a simulated player handles a story's checks. */

function worthOf({ modifier }: Way): number {
  const { full, partial } = oddsAt(modifier);
  return (full + partial / 2) / THROWS;
}

const placeOfBest = (scores: number[]): number => scores.indexOf(Math.max(...scores));

/** Wrath weighs more as the track fills, and Harm as it nears taking the mage out. */
function dreadOf({ data }: Story, { sheet }: Mage, mishap: Mishap): number {
  if (mishap.bite === 'story') return data.top / (data.top - data.wrath || 1) ** 1.5 + 0.5;
  const attribute = attributeSchema.safeParse(mishap.bite).data;
  if (!attribute) return 0.5;
  return currentOf(sheet)[attribute] - mishap.harm <= OUT ? data.top : mishap.harm;
}

/** A careful party spends XP on a miss, and helps only where one point would save it. */
function settleRoll(view: WorldView, story: Story, prompt: Prompt<Roll>): Move<MageWorld> {
  const { data: roll } = prompt;
  const mage = mageById(view.state, roll.mage.id);
  const isOpen = (wanted: string): boolean => choicesOf(view, prompt).some(({ key }) => key === wanted);
  const result = resultOf(roll);
  if (bandOf(result) !== 'miss' || roll.move.kind === 'help') return answering(mage, prompt, 'accept');
  if (isOpen('both')) return answering(mage, prompt, 'both');
  const offers = ableOn(view.state, story)
    .filter(({ id }) => id !== mage.id)
    .flatMap((helper) => ATTRIBUTES.map((attribute) => ({ helper, attribute })));
  const best = offers[placeOfBest(offers.map(({ helper, attribute }) => currentOf(helper.sheet)[attribute]))];
  const isWorthIt = best && roll.aids.length === 0 && bandOf(result + 1) !== 'miss';
  return isWorthIt ? answering(best.helper, prompt, `help ${best.attribute}`) : answering(mage, prompt, 'accept');
}

export function nextMove(view: WorldView, story: Story, check: Check, careful: boolean): Move<MageWorld> {
  const { state } = view;
  const prompt = pendingIn(state, story).at(-1);
  if (!prompt) throw new Error('The check is stuck: nobody can act');
  const mage = mageById(state, prompt.data.mage.id);
  if (!careful) {
    const own = choicesOf(view, prompt).flatMap(({ key }) => (key.startsWith('help') ? [] : key));
    return answering(mage, prompt, own);
  }
  if (prompt.kind === openRoll.kind) return settleRoll(view, story, openRoll.typed(prompt));
  if (prompt.kind === approach.kind) {
    const weight = ({ move }: Way): number => (check.kind === 'fight' ? 1 + forceOf(move) : 1);
    return answering(mage, prompt, String(placeOfBest(openWays(state, mage).map((way) => worthOf(way) * weight(way)))));
  }
  const { options } = consequence.typed(prompt).data;
  return answering(mage, prompt, `take ${placeOfBest(options.map((mishap) => -dreadOf(story, mage, mishap)))}`);
}

export function chanceOf(
  { state }: WorldView,
  hero: Figure,
  method: Method,
  difficulty: Difficulty,
  { challenge, tags }: OpenChoice,
): number {
  const idea = challenge?.kind === 'idea';
  const ways = waysFor(state, asMage(hero), { kind: 'try', method, difficulty, idea, tags });
  return Math.max(...ways.map(worthOf));
}

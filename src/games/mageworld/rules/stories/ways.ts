import { z } from 'zod';
import type { Difficulty, Tag } from '../../../../rules/adventure/passage.ts';
import { type Check, type CheckOf, storyOf } from '../../../../rules/adventure/story/state.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { promptKind } from '../../../../rules/core/prompts.ts';
import { capital, signed } from '../../../../rules/core/words.ts';
import { ATTRIBUTES, type Attribute } from '../mages/attributes.ts';
import { mageById } from '../mages/mages.ts';
import { makeRoll } from '../rolls/open-roll.ts';
import { type Move, modifierOf, planOf, type Term } from '../rolls/roll.ts';
import { CANTRIP, costOf, FORCE, formatAspects, type Grade } from '../spells/aspects.ts';
import type { Mage, MageWorld, WorldPlay, WorldState } from '../state.ts';
import { rollCalledFor, suits } from './tags.ts';

/** The effect that a spell needs, and what is added to a roll without one. */
export const DEMANDS: Record<Difficulty, { grade: Grade; shift: number }> = {
  easy: { grade: 0, shift: 1 },
  fair: { grade: 1, shift: 0 },
  hard: { grade: 2, shift: -1 },
};

export const APT_NAME = 2;
const FIGHTING_GRADE = 2;
const MUNDANE: Attribute[] = ['body', 'wits'];
/** As many as fit on a card beside the ways without magic. */
const MOST_SPELLS = 8;

/** What a check asks, as far as the choice of a move goes. */
type Task = { tags: Tag[] } & (
  | Pick<CheckOf<'try'>, 'kind' | 'method' | 'difficulty' | 'idea'>
  | Pick<CheckOf<'fight'>, 'kind'>
);

/** One move by which a mage could meet a check. */
export interface Way {
  name: string;
  move: Move;
  terms: Term[];
  modifier: number;
}

/** Every roll in a story acts on whatever Discern Realities has revealed. */
const MANNER = { answers: true };

function wayOf(mage: Mage, name: string, move: Move, label = '', value = 0): Way {
  const terms = value === 0 ? [] : [{ label, value }];
  return { name, move, terms, modifier: modifierOf(planOf(mage, move, MANNER, terms)) };
}

const fury = (mage: Mage, attribute: Attribute, label?: string, shift?: number): Way =>
  wayOf(mage, capital(attribute), { kind: 'fury', attribute }, label, shift);

function casts({ world }: WorldState, mage: Mage, effect: Grade, tags: Tag[]): Way[] {
  const { calling, conduitLost, spells } = mage.sheet;
  const aspects = { ...CANTRIP, effect };
  const cost = costOf(world.aspects, aspects);
  const shape = formatAspects(world.aspects, aspects);
  return spells
    .filter(({ prepared }) => prepared && (cost === 0 || !conduitLost))
    .map(({ name }) => {
      const move: Move = { kind: 'cast', spell: name, calling, aspects: { ...aspects }, cost, shape };
      return wayOf(mage, name, move, 'apt name', suits(tags, name) ? APT_NAME : 0);
    })
    .sort((a, b) => b.modifier - a.modifier)
    .slice(0, MOST_SPELLS);
}

/** There is always one, since a mage with no spell to cast can still face it with raw magic. */
export function waysFor(state: WorldState, mage: Mage, task: Task): Way[] {
  if (task.kind === 'fight')
    return [...casts(state, mage, FIGHTING_GRADE, task.tags), ...MUNDANE.map((attribute) => fury(mage, attribute))];
  const { method, difficulty, idea, tags } = task;
  const { grade, shift } = DEMANDS[difficulty];
  const called = rollCalledFor(tags);
  if (called === 'discern') return [wayOf(mage, 'Discern', { kind: 'discern' }, difficulty, shift)];
  if (method === 'plain') {
    const attribute = ATTRIBUTES.find((one) => one === called);
    // An idea can always be bent towards a mage's best attribute, so it is a step harder.
    const label = idea ? 'improvised' : difficulty;
    return (attribute ? [attribute] : MUNDANE).map((one) => fury(mage, one, label, shift - Number(idea)));
  }
  const spells = casts(state, mage, grade, tags);
  return spells.length > 0 ? spells : [fury(mage, 'soul', 'no spell', -grade - 1)];
}

/** The Harm that a hit does to a story's foe. */
export const forceOf = (move: Move): number => (move.kind === 'cast' ? FORCE[move.aspects.effect] : 1);

export function openWays(state: WorldState, { id }: { id: string }): Way[] {
  const check = storyOf(state)?.data.check;
  return check ? waysFor(state, mageById(state, id), check) : [];
}

function take(play: WorldPlay, mage: Mage, way: Way | undefined): void {
  if (way) makeRoll(play, mage, way.move, MANNER, way.terms);
}

const approachSchema = z.object({ mage: namedSchema });

/** A mage picks the move with which they meet a story's check. */
export const approach = promptKind<MageWorld, z.infer<typeof approachSchema>>({
  kind: 'approach',
  schema: approachSchema,
  choices: (state, { data: { mage } }) =>
    openWays(state, mage).map(({ name, modifier }, place) => ({
      key: String(place),
      label: `${name} ${signed(modifier)}`,
      for: [{ character: mage.id }],
      tone: 'primary',
    })),
  answer(play, prompt, key): void {
    const mage = mageById(play.state, prompt.data.mage.id);
    approach.close(play, prompt);
    take(play, mage, openWays(play.state, mage)[Number(key)]);
  },
  waitsFor: (_, { data }) => [{ character: data.mage.id }],
  awaited: 'to choose a move',
  byDefault: 'the first move is made',
  lapse: (play, prompt): void => approach.answer(play, prompt, '0'),
});

/** Rolls at once if there is nothing to choose. */
export function askApproach(play: WorldPlay, mage: Mage, check: Check): void {
  const ways = waysFor(play.state, mage, check);
  if (ways.length > 1) approach.ask(play, { mage });
  else take(play, mage, ways[0]);
}

import { rulesOf } from '../../rules/adventure/contract.ts';
import { DIFFICULTIES, METHODS } from '../../rules/adventure/passage.ts';
import { whoIsUp } from '../../rules/adventure/roster.ts';
import type { Rehearsal } from '../../rules/adventure/story/rehearsal.ts';
import type { OpenChoice } from '../../rules/adventure/story/state.ts';
import { sum } from '../../rules/core/numbers.ts';
import { type Play, pick, type TableView } from '../../rules/core/play.ts';
import type { Character } from '../../rules/core/state.ts';

/* How simulated parties choose among a passage's choices. Each game's `nextMove` then plays out the check. */

type Dice = Pick<Play, 'roll'>;
type Decide = Rehearsal['decide'];
type Decision = ReturnType<Decide>;

const DEED = 'try something clever';

/** It keeps to its turns, as the card tells it to, and does all else at random. */
export const careless =
  (dice: Dice): Decide =>
  ({ state }, story) => ({
    hero: pick(dice, whoIsUp(state, story)),
    choice: dice.roll(story.data.choices.length) - 1,
    method: pick(dice, METHODS),
    deed: DEED,
  });

/** How likely a check sounds to go well, where the game has no better guess. */
const SOUNDS = { easy: 0.8, fair: 0.5, hard: 0.2, weak: 0.8, tough: 0.5, deadly: 0.2 };

interface Option extends Decision {
  chance: number;
}

/** The ways in which one hero could take a choice's check. */
function optionsOf(view: TableView, hero: Character, offer: OpenChoice, choice: number): Option[] {
  const { challenge } = offer;
  const { chanceOf } = rulesOf(view);
  if (!challenge) return [];
  if (challenge.kind === 'fight') return [{ hero, choice, chance: SOUNDS[challenge.threat] }];
  // A die prices an idea, so it could be of any difficulty.
  const [methods, difficulties] =
    challenge.kind === 'try' ? [[challenge.method], [challenge.difficulty]] : [METHODS, DIFFICULTIES];
  return methods.map((method) => {
    const chances = difficulties.map((how) => chanceOf?.(view, hero, method, how, offer) ?? SOUNDS[how]);
    return { hero, choice, method, deed: DEED, chance: sum(chances) / chances.length };
  });
}

/** Checks whose chances are this close look alike to a player. */
const AS_GOOD = 0.05;
const EVEN = 0.5;
const MOST_REPEATS = 2;

/**
 * It knows how hard each check is and what the party's sheets say, and nothing of where a choice leads. So it picks at
 * random among the choices that ask for no check and the likeliest check, if that is an even chance or there is no way
 * round. Of those it prefers one that a token has opened.
 */
export function careful(dice: Dice): Decide {
  const taken = new Map<string, number>();
  return (view, story) => {
    const { choices } = story.data;
    const heroes = whoIsUp(view.state, story);
    const menu = choices.map(({ label }) => label).join('\n');
    const timesTaken = (choice: number): number => taken.get(`${choice} ${menu}`) ?? 0;
    // Someone who finds themselves going round in circles tries another way.
    const open = [...choices.entries()].filter(([choice]) => timesTaken(choice) < MOST_REPEATS);
    if (open.length === 0) return careless(dice)(view, story);

    const free = open.flatMap(([choice, { challenge }]) => (challenge ? [] : [{ hero: pick(dice, heroes), choice }]));
    const checks = open.flatMap(([choice, one]) => heroes.flatMap((hero) => optionsOf(view, hero, one, choice)));
    const best = Math.max(...checks.map(({ chance }) => chance));
    const likeliest = checks.filter(({ chance }) => chance >= best - AS_GOOD);
    const sensible: Decision[] = best >= EVEN || free.length === 0 ? [...free, pick(dice, likeliest)] : free;
    const opened = sensible.filter(({ choice }) => choices[choice]?.needs.length);

    const decision = pick(dice, opened.length > 0 ? opened : sensible);
    taken.set(`${decision.choice} ${menu}`, timesTaken(decision.choice) + 1);
    return decision;
  };
}

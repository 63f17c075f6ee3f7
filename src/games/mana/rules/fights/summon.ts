import { binderOf } from '../../../../rules/campaign/binder.ts';
import { ONLOOKER } from '../../../../rules/core/audience.ts';
import { knownCharacters, presentCharacters } from '../../../../rules/core/characters.ts';
import { addCharacter, pregensFor } from '../../../../rules/core/joining.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { distinct, fold, lookUp, sameName, splitList } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { capital, shorten } from '../../../../rules/core/words.ts';
import { isMage } from '../mages/mages.ts';
import { BREEDS, type MonsterSheet } from '../mages/sheet.ts';
import type { Creature, ManaPlay, ManaView } from '../state.ts';
import { deal } from '../supply/deal.ts';
import { moveIn } from '../supply/travel.ts';
import { MOST_FIGHTERS } from './fight.ts';
import { breedSheet, savedMonsters } from './monsters.ts';

/** "2 thugs", "2x thug", "a thug" or "thug x2". */
const COUNTED = /^(?:(\d+) ?[x×]? |(?:an?|the) )?(.*?)(?: [x×] ?(\d+))?$/i;
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

interface Candidate {
  name: string;
  /** A monster's. */
  sheet?: MonsterSheet;
  make(play: ManaPlay, count: number, boss: boolean): Creature[];
}

/** Copies of a monster, numbered when there are several or the name is taken. */
export function spawn(play: ManaPlay, name: string, sheet: MonsterSheet, count = 1): Creature[] {
  const made: Creature[] = [];
  for (let number = count === 1 ? 0 : 1; made.length < count; number++) {
    const numbered = number === 0 ? name : `${shorten(name, LIMITS.name - 4)} ${number}`;
    // The saved original stays hidden, so its copy may share its name.
    if (play.state.characters.some((one) => one.visibility !== 'hidden' && sameName(one.name, numbered))) continue;
    made.push(
      addCharacter(
        { ...play, actor: ONLOOKER },
        { name: numbered, sheet: structuredClone(sheet), owner: null, visibility: 'named' },
      ),
    );
  }
  return made;
}

const monsterCandidate = (name: string, sheet: MonsterSheet): Candidate => ({
  name,
  sheet,
  make: (play, count, boss) =>
    boss
      ? spawn(
          play,
          shorten(`${name} boss`, LIMITS.name),
          { ...sheet, toughness: Math.min(99, sheet.toughness * 2) },
          count,
        )
      : spawn(play, name, sheet, count),
});

const mageCandidate = (name: string, get: (play: ManaPlay) => Creature): Candidate => ({
  name,
  make: (play, count, boss) =>
    count > 1 || boss ? refuse(`${name} is a mage, and comes only as they are.`) : [get(play)],
});

/** Saved monsters, the usual breeds, the table's mages and the ready-made ones. */
export function ordinaryFoes(view: ManaView): Candidate[] {
  return [
    ...savedMonsters(view).map(({ id, name, sheet }) => monsterCandidate(name, { ...sheet, saved: false, copyOf: id })),
    ...BREEDS.map((breed) => monsterCandidate(capital(breed), breedSheet(breed))),
    ...presentCharacters(view)
      .filter(isMage)
      .map((mage) => mageCandidate(mage.name, () => mage)),
    ...pregensFor(view)
      .filter(({ name }) => !knownCharacters(view).some((one) => sameName(one.name, name)))
      .map(({ name, sheet }) =>
        mageCandidate(name, (play) => {
          const owner = play.actor.seesSecrets ? play.actor.member : null;
          const mage = addCharacter(play, { name, sheet: structuredClone(sheet), owner, visibility: 'named' });
          if (isMage(mage)) {
            moveIn(play, mage);
            deal(play, mage);
          }
          return mage;
        }),
      ),
  ];
}

/** Whatever can be named as a foe. Someone from the binder fights under their own name, with a monster's numbers. */
export function foeCandidates(view: ManaView): Candidate[] {
  const ordinary = distinct(ordinaryFoes(view));
  const byName = new Map(ordinary.map((foe) => [fold(foe.name), foe]));
  const people = binderOf(view).flatMap(({ name, fightsAs }) => {
    const foe = fightsAs ? byName.get(fold(fightsAs)) : undefined;
    return foe ? [foe.sheet ? monsterCandidate(name, foe.sheet) : { ...foe, name }] : [];
  });
  return distinct([...people, ...ordinary]);
}

const BETWEEN_FOES = /([,;+]|(?:^|\s)(?:and|&)\s)/i;

const isBoss = (word: string): boolean => /^boss(es)?$/i.test(word);

/** Reads "2 boss thugs". `exact` is the candidate whose whole name that is, in the singular or the plural. */
function readFoe(
  candidates: Candidate[],
  typed: string,
): { name: string; count: number; boss: boolean; exact?: Candidate } {
  const named = (text: string): Candidate | undefined => candidates.find(({ name }) => sameName(name, text));
  const whole = named(typed);
  if (whole) return { name: typed, count: 1, boss: false, exact: whole };
  const [, before, rest = '', after] = COUNTED.exec(typed) ?? [];
  const words = rest.trim().split(' ');
  const spelled = COUNT_WORDS.indexOf(fold(words[0] ?? '')) + 1;
  const name =
    words
      .slice(spelled ? 1 : 0)
      .filter((word) => !isBoss(word))
      .join(' ') || rest;
  const exact = [name, name.replace(/s$/i, ''), name.replace(/es$/i, ''), name.replace(/ies$/i, 'y')]
    .map(named)
    .find(Boolean);
  return { name, count: Number(before ?? after ?? (spelled || 1)), boss: words.some(isBoss), exact };
}

/** Reads "vampire, 2 thugs and a boss chimera". */
export function summon(play: ManaPlay, typed: string): Creature[] {
  const candidates = foeCandidates(play);
  const compound = candidates.filter(({ name }) => BETWEEN_FOES.test(name));
  return splitList(typed, (text) => readFoe(compound, text).exact !== undefined, BETWEEN_FOES).flatMap((part) => {
    const { name, count, boss, exact } = readFoe(candidates, part);
    if (count < 1 || count > MOST_FIGHTERS) refuse(`A fight holds 1 to ${MOST_FIGHTERS} of anything.`);
    return (exact ?? lookUp(candidates, name, 'foe')).make(play, count, boss);
  });
}

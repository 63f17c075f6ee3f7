import { z } from 'zod';
import { ONLOOKER, only } from '../core/audience.ts';
import {
  addCharacter,
  characterById,
  knownCharacters,
  pregensFor,
  presentCharacters,
  unmask,
} from '../core/characters.ts';
import { d6, event } from '../core/events.ts';
import { LIMITS } from '../core/limits.ts';
import { fold, lookUp, namedSchema, sameName } from '../core/names.ts';
import { showAgain } from '../core/prompts.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { capital, shorten } from '../core/words.ts';
import { deal } from './deal.ts';
import { type Fight, fight, fighterOf, fightIn, fightOf, MOST_FIGHTERS, SHADES, turnOf } from './fight.ts';
import { isOut, whyHelpless } from './hurt.ts';
import { findMage, isMage, partyMages } from './mages.ts';
import { breedSheet, savedMonsters } from './monsters.ts';
import { actionsOf, finishFight, leaveFight, passTurn } from './rounds.ts';
import { BREEDS, type MonsterSheet } from './sheet.ts';
import type { Creature, ManaLook, ManaPlay } from './state.ts';
import { strike } from './strikes.ts';
import { oddsOfFight } from './threat.ts';

/** "2 thugs", "2x thug", "a thug" or "thug x2". */
const COUNTED = /^(?:(\d+) ?[x×]? |(?:an?|the) )?(.*?)(?: [x×] ?(\d+))?$/i;
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

interface Candidate {
  name: string;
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

/** Whatever can be named as a foe: saved monsters, the usual breeds, the table's mages and the ready-made ones. */
export function foeCandidates(look: ManaLook): Candidate[] {
  const all = [
    ...savedMonsters(look).map(({ id, name, sheet }) => monsterCandidate(name, { ...sheet, saved: false, copyOf: id })),
    ...BREEDS.map((breed) => monsterCandidate(capital(breed), breedSheet(breed))),
    ...presentCharacters(look)
      .filter(isMage)
      .map((mage) => mageCandidate(mage.name, () => mage)),
    ...pregensFor(look)
      .filter(({ name }) => !knownCharacters(look).some((one) => sameName(one.name, name)))
      .map(({ name, sheet }) =>
        mageCandidate(name, (play) => {
          const owner = play.actor.seesSecrets ? play.actor.member : null;
          const mage = addCharacter(play, { name, sheet: structuredClone(sheet), owner, visibility: 'named' });
          if (isMage(mage)) deal(play, mage);
          return mage;
        }),
      ),
  ];
  return [...new Map(all.toReversed().map((candidate) => [fold(candidate.name), candidate])).values()].reverse();
}

/** Reads "vampire, 2 thugs and a boss chimera". */
function summon(play: ManaPlay, typed: string): Creature[] {
  const candidates = foeCandidates(play);
  const named = (text: string): Candidate | undefined => candidates.find(({ name }) => sameName(name, text));
  const parts = typed.split(/[,;+]/).flatMap((part) => (named(part) ? [part] : part.split(/(?:^|\s)(?:and|&)\s/i)));
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap((part) => {
      const whole = named(part);
      if (whole) return whole.make(play, 1, false);
      const [, before, rest = '', after] = COUNTED.exec(part) ?? [];
      const words = rest.trim().split(' ');
      const spelled = COUNT_WORDS.indexOf(fold(words[0] ?? '')) + 1;
      const count = Number(before ?? after ?? (spelled || 1));
      if (count < 1 || count > MOST_FIGHTERS) refuse(`A fight holds 1 to ${MOST_FIGHTERS} of anything.`);
      const isBoss = (word: string): boolean => /^boss(es)?$/i.test(word);
      const name =
        words
          .slice(spelled ? 1 : 0)
          .filter((word) => !isBoss(word))
          .join(' ') || rest;
      const singular = [name, name.replace(/s$/i, ''), name.replace(/es$/i, ''), name.replace(/ies$/i, 'y')]
        .map(named)
        .find(Boolean);
      return (singular ?? lookUp(candidates, name, 'foe')).make(play, count, words.some(isBoss));
    });
}

export const enrolled = event(
  'enrolled',
  z.object({ opening: z.boolean(), order: z.array(z.object({ fighter: namedSchema, die: z.int() })), voice: z.int() }),
  ({ order }) => ({ dice: order.map(({ die }) => d6(die)) }),
);
export const lopsided = event(
  'lopsided',
  z.object({ verdict: z.enum(['deadly', 'walkover']), toWin: z.int(), toLose: z.int() }),
);

/** Higher dice go first, and on a tie the mages do. */
function enrol(play: ManaPlay, one: Fight, mages: Creature[], foes: Creature[]): void {
  const { state } = play;
  const { data } = one;
  const opening = data.order.length === 0;
  if (data.order.length + mages.length + foes.length > MOST_FIGHTERS)
    refuse(`A fight holds at most ${MOST_FIGHTERS} fighters.`);
  const order = [...mages, ...foes].map((fighter) => {
    refuseIf(fightOf(state, fighter) && `${fighter.name} is in a fight already.`);
    refuseIf(isOut(state, fighter) && `${fighter.name} is out of action.`);
    unmask(fighter);
    if (isMage(fighter)) fighter.sheet.staying = false;
    const foe = foes.includes(fighter);
    const die = play.roll(6);
    data.order.push({ id: fighter.id, foe, initiative: die, actions: actionsOf(state, foe) });
    return { fighter, die };
  });
  data.order.sort((a, b) => b.initiative - a.initiative || Number(a.foe) - Number(b.foe));
  play.emit(enrolled, { opening, order: order.toSorted((a, b) => b.die - a.die), voice: play.nth('fight') });
}

export function beginFight(play: ManaPlay, mages: Creature[], foes: Creature[]): Fight {
  refuseIf(
    fightIn(play.state, play.channel) && 'A fight is already going on here. Use /fight add, or a thread for another.',
  );
  if (foes.length === 0) refuse('Name the foes, such as “vampire, 2 thugs”.');
  if (mages.length === 0) refuse('No mage is free to fight. Players join with /mage pregen.');
  const one = fight.ask(play, { round: 1, order: [], shade: 'usual', unleashed: false, shown: '' });
  enrol(play, one, mages, foes);
  return one;
}

/** Enrolls each player's active mage who is able and not fighting elsewhere, unless `mages` names some. */
export function startFight(play: ManaPlay, args: { foes: string; mages?: string }): void {
  const { state } = play;
  const foes = summon(play, args.foes);
  const mages =
    args.mages?.split(',').map((name) => lookUp(partyMages(state), name.trim(), 'mage')) ??
    partyMages(state).filter(
      (mage) => mage.active && !foes.includes(mage) && !fightOf(state, mage) && !whyHelpless(state, mage),
    );
  const warning = oddsOfFight(state, beginFight(play, mages, foes));
  // Where the bot is god the host is a player, and the warning would tell of monsters' numbers.
  if (warning && play.actor.seesSecrets) play.emit(lopsided, warning, only(play.actor));
}

export const fightHere = ({ state, channel }: ManaLook): Fight =>
  fightIn(state, channel) ?? refuse('There is no fight here. /fight start begins one.');

export function addToFight(play: ManaPlay, args: { foes?: string; mage?: string }): void {
  const one = fightHere(play);
  if (!args.foes && !args.mage) refuse('Name some foes, or a mage to join the party’s side.');
  const mages = args.mage ? [findMage(play, args.mage)] : [];
  enrol(play, one, mages, args.foes ? summon(play, args.foes) : []);
}

export const fightersHere = (look: ManaLook): Creature[] =>
  fightIn(look.state, look.channel)?.data.order.map(({ id }) => characterById(look.state, id)) ?? [];

export const leftFight = event('left fight', z.object({ fighter: namedSchema }));

export function removeFromFight(play: ManaPlay, args: { who: string }): void {
  const one = fightHere(play);
  const fighter = lookUp(fightersHere(play), args.who, 'fighter');
  play.emit(leftFight, { fighter });
  for (const blow of strike.all(play.state)) if (blow.data.target === fighter.id) strike.close(play, blow);
  leaveFight(play, one, fighter);
}

export function skipFighter(play: ManaPlay, args: { who?: string }): void {
  const one = fightHere(play);
  const named =
    args.who === undefined
      ? turnOf(play.state, one)[0]
      : fighterOf(play.state, lookUp(fightersHere(play), args.who, 'fighter'));
  if (!named) refuse('A blow is about to land. Answer it for them, or call it off in /pending.');
  if (named.actions === 0) refuse('They have had their turn in this round.');
  passTurn(play, named, 'skipped');
}

export const shadeChanged = event('shade changed', z.object({ shade: z.enum(SHADES) }));

export function setShade(play: ManaPlay, args: { shade: (typeof SHADES)[number] }): void {
  fightHere(play).data.shade = args.shade;
  play.emit(shadeChanged, args);
}

export function endFight(play: ManaPlay): void {
  finishFight(play, fightHere(play), 'called off');
}

/** Brings the tracker back to the foot of the channel. */
export function showFight(play: ManaPlay): void {
  const one = fightHere(play);
  for (const blow of strike.all(play.state)) if (blow.channel === one.channel) showAgain(play, blow);
  showAgain(play, one);
}

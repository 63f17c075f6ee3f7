import { z } from 'zod';
import { only } from '../../../../rules/core/audience.ts';
import { partyAtHand } from '../../../../rules/core/characters.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { mayRead, unmask } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, namesIn } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { findMage, isMage, partyMages } from '../mages/mages.ts';
import type { Creature, ManaPlay, ManaView } from '../state.ts';
import { creaturesIn, type Fight, fighterOf, fightIn, fightOf, fights, MOST_FIGHTERS, SHADES } from './fight.ts';
import { isOut, whyHelpless } from './hurt.ts';
import { actionsOf, finishFight, leaveFight, passTurn, showTracker } from './rounds.ts';
import { summon } from './summon.ts';
import { oddsOfFight } from './threat.ts';
import { turnOf, whyNobodyIsUp } from './turns.ts';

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
    unmask(play, fighter);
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
  const one = fights.ask(play, { round: 1, order: [], shade: 'usual', unleashed: false, shown: '' });
  enrol(play, one, mages, foes);
  return one;
}

/** Enrolls each player's active mage who is able and not fighting elsewhere, unless `mages` names some. */
export function startFight(play: ManaPlay, args: { foes: string; mages?: string }): void {
  const { state } = play;
  const foes = summon(play, args.foes);
  const party = partyMages(state);
  const mages = args.mages
    ? namesIn(args.mages, party).map((name) => lookUp(party, name, 'mage'))
    : partyAtHand(play)
        .filter(isMage)
        .filter((mage) => !foes.includes(mage) && !fightOf(state, mage) && !whyHelpless(state, mage));
  const warning = oddsOfFight(state, beginFight(play, mages, foes));
  // Where the bot is god the host is a player, and the warning would tell of monsters' numbers.
  if (warning && play.actor.seesSecrets) play.emit(lopsided, warning, only(play.actor));
}

export const fightHere = ({ state, channel }: ManaView): Fight =>
  fightIn(state, channel) ?? refuse('There is no fight here. /fight start begins one.');

export function addToFight(play: ManaPlay, args: { foes?: string; mage?: string }): void {
  const one = fightHere(play);
  if (!args.foes && !args.mage) refuse('Name some foes, or a mage to join the party’s side.');
  const mages = args.mage ? [findMage(play, args.mage)] : [];
  refuseIf(mages.some((mage) => !mayRead(play.actor, mage)) && 'Nobody here could play that mage. Add them as a foe.');
  enrol(play, one, mages, args.foes ? summon(play, args.foes) : []);
}

export const fightersHere = ({ state, channel }: ManaView): Creature[] => creaturesIn(state, fightIn(state, channel));

export const leftFight = event('left fight', z.object({ fighter: namedSchema }));

export function removeFromFight(play: ManaPlay, args: { who: string }): void {
  const one = fightHere(play);
  const fighter = lookUp(fightersHere(play), args.who, 'fighter');
  play.emit(leftFight, { fighter });

  leaveFight(play, one, fighter);
}

export function skipFighter(play: ManaPlay, args: { who?: string }): void {
  const one = fightHere(play);
  const named =
    args.who === undefined
      ? turnOf(play.state, one)[0]
      : fighterOf(play.state, lookUp(fightersHere(play), args.who, 'fighter'));
  if (!named) refuse(`${whyNobodyIsUp(play.state, one)} You can answer it or call it off in /pending.`);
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
  showTracker(play, fightHere(play));
}

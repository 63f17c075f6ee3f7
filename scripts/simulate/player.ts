import { adventureFight, bossOf } from '../../src/games/mana/rules/adventure/fight.ts';
import { magesOn, magesUp } from '../../src/games/mana/rules/adventure/roster.ts';
import { extrasFor } from '../../src/games/mana/rules/adventure/tries.ts';
import { cast } from '../../src/games/mana/rules/casting/cast.ts';
import { favor } from '../../src/games/mana/rules/casting/favor.ts';
import { legalSpends } from '../../src/games/mana/rules/casting/picker.ts';
import { whyNotStunt } from '../../src/games/mana/rules/casting/stunts.ts';
import { STAKES } from '../../src/games/mana/rules/casting/trial.ts';
import { COLORS } from '../../src/games/mana/rules/colors.ts';
import { shoot } from '../../src/games/mana/rules/fights/strikes.ts';
import { turnOf } from '../../src/games/mana/rules/fights/turns.ts';
import { mana } from '../../src/games/mana/rules/game.ts';
import { challengeFor } from '../../src/games/mana/rules/jobs/approaches.ts';
import { WRATH } from '../../src/games/mana/rules/jobs/balance.ts';
import { ideaChallenge, priceIdea } from '../../src/games/mana/rules/jobs/deeds.ts';
import { tryMundane } from '../../src/games/mana/rules/jobs/obstacle.ts';
import type { Run, SceneOf } from '../../src/games/mana/rules/jobs/run.ts';
import { prospectOf, situationOf } from '../../src/games/mana/rules/jobs/view.ts';
import { favors, mageById } from '../../src/games/mana/rules/mages/mages.ts';
import type { Mage, Mana, ManaState } from '../../src/games/mana/rules/state.ts';
import { defenseMove } from '../../src/games/mana/rules/stories/moves.ts';
import type { Move } from '../../src/rules/adventure/contract.ts';
import { answering } from '../../src/rules/adventure/contract.ts';
import { ONLOOKER } from '../../src/rules/core/audience.ts';
import { NO_ROOMS } from '../../src/rules/core/rooms.ts';
import type { Plan, Strategy, Way } from './strategies.ts';

function first<T>(items: T[]): T {
  if (items[0] === undefined) throw new Error('The adventure is stuck: nobody can act');
  return items[0];
}

/** The room on the track with which a backlash seems a fair price for an opening. */
const ROOM_TO_SPARE = 6;

/** An opening is worth four punches, so with room to spare a punch is weighed as if no face of the die would do. */
const punchFor = ({ data }: Run): number => (data.top - data.wrath >= ROOM_TO_SPARE ? 7 : STAKES.important);

function planFor(state: ManaState, run: Run, mage: Mage, strategy: Strategy, seed: number): Plan {
  const { approaches, mundane } = situationOf(state, run);
  const ideas = strategy.hasIdeas && mundane ? COLORS.map((color) => ({ color, text: '', idea: true })) : [];
  const ways = [...approaches, ...ideas].flatMap(({ color, ...way }): Way[] => {
    const extras = extrasFor(state, mage, color);
    const most = legalSpends(state, mage, color, extras).at(-1)?.mana;
    return most ? [{ ...way, color, most, free: Number(Boolean(extras.specialty)) }] : [];
  });
  const needed = mundane ? mundane.target - Number(mundane.suits.includes(mage.name)) : punchFor(run);
  return strategy.plan(ways, Math.max(2, needed), seed);
}

function carryOut(run: Run, mage: Mage, plan: Plan, withoutMagic: Move<Mana>['rule']): Move<Mana> {
  if (!plan.cast) return { character: mage, rule: withoutMagic };
  const { way, mana } = plan.cast;
  return {
    character: mage,
    rule(play) {
      const { scene } = run.data;
      if (way.idea && scene.kind === 'obstacle') priceIdea(play, scene);
      const challenge = way.idea
        ? ideaChallenge(play.state)
        : challengeFor(
            play.state,
            first(situationOf(play.state, run).approaches.filter(({ color }) => color === way.color)),
          );
      const aim = { kind: 'challenge', challenge: challenge ?? '' } as const;
      cast(play, { aim, spend: { ...extrasFor(play.state, mage, way.color), color: way.color, mana } });
    },
  };
}

/** The way on which someone can cast the most, or, without magic, the way with the easier die. */
function sideAt(state: ManaState, run: Run, scene: SceneOf<'fork'>, { usesMagic }: Strategy): number {
  const { ways, up } = prospectOf(state, run, scene);
  const reaches = up.flatMap(({ reach }) => reach);
  const promise = ways.map(({ colors, mundane }) =>
    usesMagic
      ? Math.max(...reaches.filter(({ color }) => colors.includes(color)).map(({ worth }) => worth))
      : -mundane.target,
  );
  return promise.indexOf(Math.max(...promise));
}

function fightMove(state: ManaState, run: Run, strategy: Strategy, seed: number): Move<Mana> {
  const defense = defenseMove({ game: mana, state, actor: ONLOOKER, channel: '', rooms: NO_ROOMS }, strategy.usesMagic);
  if (defense) return defense;
  const one = adventureFight(state);
  const mage = mageById(state, first(one ? turnOf(state, one) : []).id);
  const target = bossOf(state)?.id ?? '';
  return carryOut(run, mage, planFor(state, run, mage, strategy, seed), (play) => shoot(play, { target }));
}

/** Everything but the choice of approach and spend is played the same way by every strategy that uses magic. */
export function nextMove(state: ManaState, run: Run, strategy: Strategy, seed = 0): Move<Mana> {
  const { scene, step } = run.data;
  const party = magesOn(state, run);
  const leader = first(party);
  if (scene.kind === 'lobby') return answering(leader, run, 'set out');
  if (scene.kind === 'boss') return fightMove(state, run, strategy, seed);
  if (scene.kind === 'fork') return answering(leader, run, `way ${step} ${sideAt(state, run, scene, strategy)}`);
  if (scene.kind === 'node') {
    const worthIt = strategy.usesMagic && party.some(({ sheet }) => sheet.black > 0 || sheet.conditions.length > 0);
    const isFatal = run.data.wrath + WRATH.recharge >= run.data.top;
    return answering(leader, run, worthIt && !isFatal ? 'draw' : 'press on');
  }
  if (scene.kind === 'temptation') {
    const mage = mageById(state, scene.mage ?? '');
    return answering(mage, run, mage.sheet.black + 1 < mage.sheet.traits.crazy ? 'resist' : 'indulge');
  }
  if (scene.result) {
    const offer = first(favor.all(state));
    const mage = mageById(state, offer.data.mage);
    const safe = favors(mage.sheet, 'green') || mage.sheet.black + 1 < mage.sheet.traits.crazy;
    const rerolls = strategy.usesMagic && safe && !whyNotStunt(state, mage, 'green');
    return rerolls ? answering(mage, offer, 'favor') : answering(leader, run, `accept ${step}`);
  }
  const plans = magesUp(state, run).map((mage) => ({ mage, plan: planFor(state, run, mage, strategy, seed) }));
  const { mage, plan } = first(plans.toSorted((a, b) => a.plan.worry - b.plan.worry));
  return carryOut(run, mage, plan, (play) => tryMundane(play, { step }));
}

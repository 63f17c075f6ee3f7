import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { DAY } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf, unmask } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { spendable } from '../casting/limit.ts';
import { beginAction, whyNotAim } from '../casting/readiness.ts';
import { spendBeads } from '../casting/spend.ts';
import { favorOffers, rollTrial, STAKES } from '../casting/trial.ts';
import { COLORS, type Color, colorSchema, poolOf, poolSchema } from '../colors.ts';
import { addCondition, afflicted } from '../mages/conditions.ts';
import { findCreature, isMage, mageById, playedMage } from '../mages/mages.ts';
import type { Mage, Mana, ManaPlay, ManaState } from '../state.ts';
import { drain } from '../supply/bag.ts';
import { spendEffect, warded } from './effects.ts';
import { BLOW_KINDS, type Blow, blows, type Fight, fighterOf, fightOf, useAction } from './fight.ts';
import { isOut, whyHelpless, wound } from './hurt.ts';

const HEAVY_MARGIN = 3;

export const struck = event(
  'struck',
  z.object({ attacker: namedSchema, target: namedSchema, kind: z.enum(BLOW_KINDS) }),
);
export const blocked = event(
  'blocked',
  z.object({ mage: namedSchema, color: colorSchema, mana: z.int(), held: z.boolean() }),
  ({ mana }) => ({ tally: { 'mana spent': mana } }),
);
export const drained = event('drained', z.object({ mage: namedSchema, beads: poolSchema, by: namedSchema }));
type Defense = { color: Color; mana: number };

/** The ways to meet a blow, best first. Any one bead stops an ordinary attack; only blue meets magic. */
function defensesOf(state: ManaState, { target, kind, strength }: Omit<Blow, 'shadow'>): Defense[] {
  const mage = mageById(state, target);
  if (whyHelpless(state, mage)) return [];
  const most = (color: Color): number => spendable(state, mage, color, 'defend');
  if (kind !== 'ordinary') {
    // The table has seen how hard a mage's spell hits. A monster's strength is secret, and must not shape the choices.
    const enough = Math.min(most('blue'), kind === 'spell' ? strength : Number.POSITIVE_INFINITY);
    return Array.from({ length: enough }, (_, less) => ({ color: 'blue', mana: enough - less }));
  }
  const [spare] = COLORS.filter((color) => color !== 'blue' && most(color) > 0).sort(
    (a, b) => mage.sheet.pool[b] - mage.sheet.pool[a],
  );
  return [...(spare ? [spare] : []), ...(most('blue') > 0 ? (['blue'] as const) : [])].map((color) => ({
    color,
    mana: 1,
  }));
}

function meet(play: ManaPlay, blow: Blow, defense: Defense | undefined): void {
  const mage = mageById(play.state, blow.target);
  const margin = blow.kind === 'ordinary' ? Number(!defense) : blow.strength - (defense?.mana ?? 0);
  if (defense) {
    spendBeads(play.state, mage, defense.color, defense.mana, 'defend');
    play.emit(blocked, { mage, ...defense, held: margin <= 0 });
  }
  if (margin <= 0) return;
  if (blow.kind === 'ordinary')
    rollTrial(play, { mage: mage.id, action: 'dodge', mundane: false, upshot: { kind: 'dodge' } }, STAKES.important);
  else if (blow.kind === 'drain')
    play.emit(drained, { mage, beads: poolOf(drain(play, mage, margin)), by: blow.attacker }, readersOf(mage));
  else wound(play, mage, blow.kind === 'spell' ? margin : margin >= HEAVY_MARGIN ? 2 : 1);
  if (blow.shadow && isOut(play.state, mage)) {
    const text = 'A shadow has the soul. Unless blue magic heals it back within a day, it returns as a shadow.';
    const condition = { name: 'Soul taken', text, bite: 'none', minutes: DAY, cause: 'shadow' } as const;
    addCondition(mage, condition);
    play.emit(afflicted, { mage, condition });
  }
}

function closeDodges(play: ManaPlay, { data: { order } }: Fight): void {
  favorOffers.closeAll(play, ({ data }) => data.upshot?.kind === 'dodge' && order.some(({ id }) => id === data.mage));
}

const keyOf = ({ color, mana }: Defense): string => `${mana} ${color}`;

/** A blow on its way to a mage, who chooses how to meet it. */
export const strike = promptKind<Mana, Blow>({
  ...blows,
  choices(state, { data }): Choice[] {
    const who = [{ character: data.target }];
    const all = blows.all(state);
    const from = all.filter((blow) => blow.data.target === data.target).length > 1 ? ` vs ${data.attacker.name}` : '';
    const whose = all.length > 1 ? `${mageById(state, data.target).name}${from}: ` : '';
    return [
      ...defensesOf(state, data).map(
        (defense, rank): Choice => ({
          key: keyOf(defense),
          label: `${whose}Block with ${keyOf(defense)}`,
          for: who,
          tone: rank === 0 ? 'primary' : undefined,
        }),
      ),
      { key: 'take', label: `${whose}Take it`, for: who, tone: 'danger' },
    ];
  },
  answer(play, prompt, key): void {
    blows.close(play, prompt);
    meet(
      play,
      prompt.data,
      defensesOf(play.state, prompt.data).find((defense) => keyOf(defense) === key),
    );
  },
  waitsFor: (_, { data }) => [{ character: data.target }],
  awaited: 'to meet an attack',
  byDefault: 'the mage blocks with all they can',
  lapse(play, prompt): void {
    blows.close(play, prompt);
    meet(play, prompt.data, defensesOf(play.state, prompt.data)[0]);
    // An offer of fortune's favor would hold the round up for one deadline more.
    const one = play.state.settings.volleys && fightOf(play.state, { id: prompt.data.target });
    if (one) closeDodges(play, one);
  },
});

/** Asks the target's player, unless there is nothing to choose or a standing defense has chosen. God's own mages block. */
export function strikeAt(play: ManaPlay, target: Mage, blow: Omit<Blow, 'target'>): void {
  const aimed = { ...blow, target: target.id };
  const [best] = defensesOf(play.state, aimed);
  const standing = target.visibility === 'open' ? target.sheet.defense : 'block';
  play.emit(struck, { ...blow, target });
  const fighter = fighterOf(play.state, target);
  if (fighter && spendEffect(fighter, 'ward')) play.emit(warded, { mage: target });
  else if (best && standing === 'ask') blows.ask(play, aimed);
  else meet(play, aimed, standing === 'take' ? undefined : best);
}

/** Each further target takes one level of the damage, as far as it goes; the first takes the rest. */
export function landAttack(play: ManaPlay, attacker: Mage, targets: string[], levels: number): void {
  const reached = targets.slice(0, levels).map((id) => characterById(play.state, id));
  reached.forEach((target, place) => {
    const share = place === 0 ? levels - (reached.length - 1) : 1;
    if (isMage(target)) strikeAt(play, target, { attacker, kind: 'spell', strength: share, shadow: false });
    else wound(play, target, share);
  });
}

/** An attack with fists or a gun: god's die against a monster, an ordinary blow against a mage. */
export function shoot(play: ManaPlay, args: { mage?: string; target: string }): void {
  const mage = playedMage(play, args.mage);
  const target = findCreature(play, args.target);
  beginAction(play, mage);
  refuseIf(
    whyNotAim(play.state, { mage: mage.id, effect: '', color: 'blue', aim: { kind: 'attack', targets: [target.id] } }),
  );
  for (const creature of [mage, target]) unmask(play, creature);
  if (isMage(target)) strikeAt(play, target, { attacker: mage, kind: 'ordinary', strength: 0, shadow: false });
  else
    rollTrial(
      play,
      { mage: mage.id, action: `hit ${target.name}`, mundane: false, upshot: { kind: 'shot', target: target.id } },
      STAKES.important,
    );
  useAction(play.state, mage);
}

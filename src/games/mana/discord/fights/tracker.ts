import { z } from 'zod';
import { type Card, namedOption } from '../../../../discord/cards/card.ts';
import { join, type Markup, md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { activeCharacter } from '../../../../rules/core/characters.ts';
import { type Fight, isGods } from '../../rules/fights/fight.ts';
import { fightersHere, fightHere } from '../../rules/fights/muster.ts';
import { fight } from '../../rules/fights/rounds.ts';
import { type TrackerRow, trackerOf } from '../../rules/fights/tracker.ts';
import { actingCreature, turnOf } from '../../rules/fights/turns.ts';
import { asMage, isMage } from '../../rules/mages/mages.ts';
import type { ManaView } from '../../rules/state.ts';
import { attemptForm } from '../casting/attempt.ts';
import { startCast } from '../casting/cast.ts';
import { stuntCard } from '../casting/stunts.ts';
import { itemList } from '../items/items.ts';
import { control, show } from '../kit.ts';
import { fightMenuRoute } from '../routes.ts';
import { healCommand, startAttack } from './attack.ts';
import { effectFeatures, effectForm, effectText } from './effects.ts';
import { end, foesButton, remove, skip } from './muster.ts';
import { defenseMenu, healthText } from './strikes.ts';

const more = control({
  ...fightMenuRoute,
  run(ctx): Reply {
    const foeUp = turnOf(ctx.state, fightHere(ctx)).some((fighter) => isGods(ctx.state, fighter));
    const options = fightersHere(ctx).map(namedOption);
    const own = activeCharacter(ctx);
    const tools = [
      [skip.select('who', { placeholder: 'Skip someone’s turn', options })],
      [remove.select('who', { placeholder: 'Take someone out', options })],
      [
        foeUp && ctx.actor.seesSecrets && turnAction.button('Pick this foe’s target', { action: 'attack' }),
        foesButton(ctx),
        effectForm.button('Add an effect'),
        end.button('End the fight', {}, { tone: 'danger' }),
      ],
    ];
    return {
      title: 'More in this fight',
      lines: [own !== undefined && 'A standing defense answers blows for you, which keeps a fight moving.'],
      controls: [
        own && isMage(own)
          ? [
              defenseMenu(own),
              healCommand.button('Heal', {}, { emoji: '💚' }),
              itemList.button('Items'),
              attemptForm.button('Attempt'),
            ]
          : [],
        ...(ctx.actor.directs ? tools : []),
      ],
    };
  },
});

const MARKS: Record<TrackerRow['turn'], string> = { now: '▶️', later: '▫️', done: '✔️', gone: '✖️' };

function rowText(
  { name, foe, health, turn, away, mage, quarry, effects = [] }: TrackerRow,
  { state }: ManaView,
): Markup {
  const who = turn === 'gone' ? md`~~${name}~~` : turn === 'now' ? md`**${name}**` : name;
  return join([
    md`${MARKS[turn]} ${foe && '👹 '}${who}`,
    health !== 'unhurt' && healthText(health, state),
    away && (away === 'funk' ? 'in a funk' : 'lost in the dark'),
    mage && mage.stun > 0 && `stunned ${mage.stun}`,
    mage && `${mage.mojo} mojo left`,
    mage && (mage.blue === undefined ? 'cut off from blue' : `${mage.blue} blue`),
    mage && mage.actions > 1 && `${mage.actions} actions`,
    ...effects.map((effect) => `✨ ${effectText(effect)}`),
    quarry && `eyeing ${quarry}`,
  ]);
}

/** The tracker's buttons act for whoever is up, so that god can press them for any mage. */
const turnAction = control({
  name: 'fight.turn',
  options: { action: z.enum(['attack', 'cast', 'stunt']) },
  run(ctx, { action }): Reply {
    const fighter = actingCreature(ctx);
    if (action === 'attack') return startAttack(ctx, fighter, {});
    return action === 'cast' ? startCast(ctx, { mage: fighter.id }) : stuntCard(ctx, asMage(fighter));
  },
});

function trackerCard(one: Fight, view: ManaView): Card {
  const { round, shade, rows } = trackerOf(view.state, one);
  const playersUp = rows.some(({ turn, gods }) => turn === 'now' && !gods);
  const actions = [
    turnAction.button('Attack', { action: 'attack' }, { tone: 'primary' }),
    turnAction.button('Cast', { action: 'cast' }),
    turnAction.button('Stunt', { action: 'stunt' }),
  ];
  return {
    title: `⚔️ Round ${round}`,
    hue: 'red',
    lines: [...rows.map((row) => rowText(row, view)), shade !== 'usual' && small(`Shade: ${shade}`)],
    // Nobody is up while an attack waits for its defense, so only that attack's card has buttons.
    controls: [playersUp ? actions : []],
    next: [rows.some(({ turn }) => turn === 'now') && more.button('More…')],
  };
}

export const trackerFeatures: Feature[] = [more, turnAction, show(fight, trackerCard), ...effectFeatures];

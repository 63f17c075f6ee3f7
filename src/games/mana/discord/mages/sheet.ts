import { z } from 'zod';
import { type Card, type MaybeControl, note } from '../../../../discord/cards/card.ts';
import { join, md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { formatSpan } from '../../../../rules/core/clock.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { capital, line, nameSchema } from '../../../../rules/core/words.ts';
import { attemptOdds, risksOf } from '../../rules/casting/odds.ts';
import { legalSpends } from '../../rules/casting/picker.ts';
import { total } from '../../rules/colors.ts';
import { fightOf } from '../../rules/fights/fight.ts';
import { hurtToDrop } from '../../rules/fights/hurt.ts';
import { reword, setBan } from '../../rules/mages/edits.ts';
import { glance, statesOf } from '../../rules/mages/glance.ts';
import { isMage, partyMages, playedMage, standingOf } from '../../rules/mages/mages.ts';
import type { Creature, Mage, ManaView } from '../../rules/state.ts';
import { knownPlaceOf } from '../../rules/supply/nodes.ts';
import { beads, poolText, taintText } from '../beads.ts';
import { cleanseButton, conditionText } from '../casting/backlash.ts';
import { risksText } from '../casting/picker-card.ts';
import { stuntCommand } from '../casting/stunts.ts';
import { healCommand } from '../fights/attack.ts';
import { rivalMenu } from '../fights/showdown.ts';
import { defenseMenu } from '../fights/strikes.ts';
import { itemList } from '../items/items.ts';
import { control, type ManaContext, ruleControl } from '../kit.ts';
import { steps } from '../routes.ts';
import { advanceMenu } from './advance.ts';

export function sheetCard(view: ManaView, creature: Creature): Card {
  const { subtitle, hue, stats, notes, tracks } = glance(view.state, creature);
  const ratings = join(stats.map(({ label, value }) => md`${label}\u00a0**${value}**`));
  const noteLines = notes.map(({ label, text }) => md`**${label}:** ${text}`);
  if (!isMage(creature)) {
    return {
      title: creature.name,
      hue,
      lines: [subtitle, ratings, ...tracks.map(({ label, text }) => `${label}: ${text}`), ...noteLines],
    };
  }
  const { sheet } = creature;
  const place = knownPlaceOf(view, creature);
  const states = [
    ...statesOf(view.state, creature),
    ...(place ? [`at ${place.name}`] : []),
    ...(sheet.stuntUsed ? ['stunt used'] : []),
  ];
  const playable = mayActFor(view.actor, creature) && !creature.retired;
  return {
    title: creature.name,
    hue,
    lines: [
      subtitle,
      '',
      md`**${total(sheet.pool)} of ${sheet.traits.mana}:** ${poolText(sheet.pool)}`,
      taintText(standingOf(creature)),
      ratings,
      sheet.hurt > 0 && md`**Hurt:** ${sheet.hurt}, out at ${hurtToDrop(view.state, creature)}`,
      sheet.funk > 0 && md`**Funk:** ${formatSpan(sheet.funk)} left`,
      states.length > 0 && md`**Now:** ${states.join(', ')}`,
      ...sheet.conditions.map(conditionText),
      '',
      ...noteLines,
      sheet.history !== '' && small(sheet.history),
    ],
    controls: playable ? [steps(creature.id), otherSteps(view, creature)] : [],
  };
}

/** Buttons for a mage's rarer actions, each shown only when it can be used. */
function otherSteps({ state }: ManaView, own: Mage): MaybeControl[] {
  const { id: mage, sheet } = own;
  return [
    state.settings.stunts && stuntCommand.button('Stunt', { mage }),
    itemList.button('Items', { mage }),
    !fightOf(state, own) && rivalMenu.button('Showdown', { mage }),
    partyMages(state).some((one) => one.sheet.hurt > 0) && healCommand.button('Heal', { mage }),
    cleanseButton(standingOf(own)),
    sheet.xp > 0 && advanceMenu.button('Spend XP', { mage }),
  ];
}

export function oddsCard({ state }: ManaContext, creature: Creature): Card {
  if (!isMage(creature)) return note('Monsters take no risks.');
  const { color } = creature.sheet;
  const spends = legalSpends(state, creature, color, {});
  return {
    title: `${creature.name}’s chances`,
    hue: color,
    lines: [
      md`**A cast, against a rolled minimum**`,
      spends.length === 0 && `${creature.name} cannot spend ${color} now.`,
      ...spends.map((spend) => md`${beads(spend.mana, color)}: ${risksText(risksOf(state.settings, creature, spend))}`),
      small(taintText(standingOf(creature))),
      '',
      md`**An attempt**`,
      ...attemptOdds(creature).map(
        ({ stakes, plain, mundane }) =>
          `${capital(stakes)}: ${plain} in 6${mundane === plain ? '' : `, or ${mundane} in 6 within the occupation`}`,
      ),
      'A catastrophe: 1 in 6',
    ],
    next: steps(),
  };
}

export function editCard(_: ManaContext, creature: Creature): Card {
  if (!isMage(creature)) return note('A monster is changed with /god monster.');
  const { id: mage, name, sheet } = creature;
  return {
    title: `Edit ${name}`,
    hue: sheet.color,
    lines: [
      md`The ${sheet.ban.kind} is **${sheet.ban.met ? 'met' : 'unmet'}**: ${sheet.ban.detail}`,
      small('Numbers change through /advance, or by god’s hand.'),
    ],
    controls: [
      [storyForm.button('Name and story', { mage }), magicForm.button('Ban and specialty', { mage })],
      [
        !(sheet.ban.bySpecialty && sheet.ban.met) &&
          ban.button(sheet.ban.met ? 'My ban is unmet' : 'My ban is met again', { mage, met: !sheet.ban.met }),
      ],
      [defenseMenu(creature)],
    ],
  };
}

const words = line().default('');

const storyForm = control({
  name: 'edit.story',
  options: { mage: idSchema },
  whyNot: leadsTo(reword),
  run(ctx, args): Reply {
    const { name, sheet } = playedMage(ctx, args.mage);
    return story.form(
      'Name and story',
      [
        { key: 'name', label: 'Name', value: name },
        { key: 'mundane', label: 'Occupation', value: sheet.mundane, optional: true },
        { key: 'quest', label: 'Quest', value: sheet.quest, optional: true },
        { key: 'quirk', label: 'Quirk', value: sheet.quirk, optional: true },
        { key: 'history', label: 'History', value: sheet.history, optional: true },
      ],
      args,
    );
  },
});

const story = control({
  name: 'edit.story!',
  options: { mage: idSchema, name: nameSchema, mundane: words, quest: words, quirk: words, history: words },
  run: (ctx, { mage, name, ...words }) => ctx.act(reword, { mage, name, words }),
});

const magicForm = control({
  name: 'edit.magic',
  options: { mage: idSchema },
  whyNot: leadsTo(reword),
  run(ctx, args): Reply {
    const { sheet } = playedMage(ctx, args.mage);
    return magic.form(
      'Ban and specialty',
      [
        { key: 'banDetail', label: capital(sheet.ban.kind), value: sheet.ban.detail, optional: true },
        { key: 'specialty', label: `Specialty, within ${sheet.color} magic`, value: sheet.specialty, optional: true },
      ],
      args,
    );
  },
});

const magic = control({
  name: 'edit.magic!',
  options: { mage: idSchema, banDetail: words, specialty: line(100).default('') },
  run: (ctx, { mage, banDetail, specialty }) => ctx.act(reword, { mage, banDetail, words: { specialty } }),
});

const ban = ruleControl({ name: 'edit.ban', options: { mage: idSchema, met: z.boolean() }, rule: setBan });

export const sheetFeatures: Feature[] = [storyForm, story, magicForm, magic, ban];

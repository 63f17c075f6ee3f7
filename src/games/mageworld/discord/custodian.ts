import { z } from 'zod';
import { byName, type Card } from '../../../discord/cards/card.ts';
import { md, small } from '../../../discord/cards/text.ts';
import { preparedMenu } from '../../../discord/commands/campaign/entry-cards.ts';
import type { Feature } from '../../../discord/routing/mount.ts';
import { flagOption, lookupOption, typedNumber } from '../../../discord/routing/options.ts';
import type { Reply } from '../../../discord/routing/reply.ts';
import { presentCharacters } from '../../../rules/core/characters.ts';
import { cycle, nameSchema } from '../../../rules/core/words.ts';
import {
  CUSTODIAN_MOVES,
  correct,
  corrected,
  FIELDS,
  noteSoftMove,
  softMoveNoted,
  softMoveOf,
} from '../rules/custodian.ts';
import { isMage } from '../rules/mages/mages.ts';
import { bonusSchema, SCOPES } from '../rules/mages/sheet.ts';
import { bonusChanged, endBonus, formatBonus, giveBonus, SCOPE_NAMES } from '../rules/rolls/bonuses.ts';
import { softMoveSchema } from '../rules/state.ts';
import { mageTargetOption, targetOption } from './fields.ts';
import { askHarm, favorable } from './harm/harm.ts';
import { mw, type WorldContext } from './kit.ts';

function ideasCard(ctx: WorldContext, page: number): Card {
  const looming = softMoveOf(ctx);
  const idea = (ideas: string[]): string => cycle(ideas, page / 2);
  // All seven at once are more than a phone's screen.
  const shown = CUSTODIAN_MOVES.filter((_, place) => place % 2 === page % 2);
  const options = byName(CUSTODIAN_MOVES).map((option, place) => ({ ...option, value: String(place) }));
  return {
    title: 'Your move',
    lines: [
      looming && md`⚡ Your last soft move was **${looming.name}**. If they ignored it, go hard.\n`,
      ...shown.flatMap(({ name, soft, hard }) => [
        md`**${name}**`,
        small(md`Soft: ${idea(soft)}`),
        small(md`Hard: ${idea(hard)}`),
      ]),
    ],
    aside: 'Tell it as story, never by name, then ask what they do.',
    controls: [
      [noteMove.select('move', { placeholder: 'Note a soft move that you made', options })],
      [preparedMenu(ctx)],
      [
        otherIdeas.button('Other ideas', { page: page + 1 }),
        askHarm.button('Apply Harm'),
        looming && noteMove.button('That one is settled'),
      ],
    ],
    hue: 'black',
  };
}

export const custodianMove = mw.command({
  name: 'custodian move',
  description: 'Ideas for your seven moves, soft and hard, for your eyes only',
  role: 'god',
  options: {},
  run: (ctx): Reply => ideasCard(ctx, 0),
});

const otherIdeas = mw.pager('mw.ideas', ideasCard, { role: 'god' });

const noteMove = mw.ruleControl({
  name: 'mw.soft',
  role: 'god',
  options: { move: typedNumber.pipe(softMoveSchema.shape.move).optional() },
  rule: noteSoftMove,
});

const FIELD_NAMES = {
  body: 'Body',
  wits: 'Wits',
  soul: 'Soul',
  xp: 'XP',
  essence: 'Life Essence',
  phylactery: 'Phylactery',
};

const set = mw.command({
  name: 'custodian set',
  description: 'Correct a number on a sheet',
  help: 'An attribute is set to its unharmed value. A Phylactery is 1 when ready and 0 when broken.',
  role: 'director',
  sealed: true,
  options: {
    target: targetOption,
    field: z.enum(FIELDS).meta({ labels: FIELD_NAMES }).describe('Which number'),
    value: z.int().min(-2).max(999).describe('What it should be'),
  },
  suggest: { target: presentCharacters },
  run: (ctx, args): Reply => ctx.act(correct, args),
});

const bonus = mw.command({
  name: 'custodian bonus',
  description: 'Give a mage Forward or Ongoing, good or bad; it applies itself',
  sealed: true,
  options: {
    target: mageTargetOption,
    name: nameSchema.describe('Where it comes from, such as High ground'),
    value: bonusSchema.shape.value.default(1).describe('How much; +1 unless you say'),
    ongoing: flagOption.describe('It lasts until it is ended from the sheet, and not just one roll'),
    on: z.enum(SCOPES).meta({ labels: SCOPE_NAMES }).optional().describe('Which rolls it suits; any unless you say'),
  },
  suggest: { target: (ctx) => favorable(ctx).filter(isMage) },
  run: (ctx, args): Reply => ctx.act(giveBonus, args),
});

export const dropBonus = mw.ruleControl({
  name: 'mw.bonus.end',
  options: { target: targetOption, name: lookupOption },
  rule: endBonus,
});

export const custodianFeatures: Feature[] = [
  custodianMove,
  otherIdeas,
  noteMove,
  set,
  bonus,
  dropBonus,
  mw.tell(softMoveNoted, ({ move }) => ({
    lines: [
      move === undefined
        ? 'No soft move is hanging.'
        : `Noted: ${CUSTODIAN_MOVES[move]?.name}. If they ignore it, a hard move is fair.`,
    ],
    next: [custodianMove.button('Your moves')],
  })),
  mw.tell(corrected, ({ who, field, value }) => ({
    lines: [
      md`✏️ ${who.name}’s ${FIELD_NAMES[field]} is now **${field === 'phylactery' ? (value ? 'ready' : 'broken') : value}**.`,
    ],
  })),
  mw.tell(bonusChanged, ({ mage, bonus, ended }) => ({
    lines: [
      md`${mage.name} ${ended ? 'loses' : 'takes'} **${formatBonus(bonus)}**${!bonus.answers && ` (${bonus.name})`}.`,
      bonus.answers && !ended && small('It waits until you press “Act on the answers” before a roll.'),
    ],
  })),
];

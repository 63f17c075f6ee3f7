import { z } from 'zod';
import { byName, MENU_SIZE, note } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import { flagOption, lookupOption, mageOption, typedNumber } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { presentCharacters } from '../../../../rules/core/characters.ts';
import { mayRead } from '../../../../rules/core/knowing.ts';
import { distinct, idSchema } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import {
  armorChanged,
  essenceTaken,
  formatArmor,
  giveArmor,
  mendAtForge,
  removeArmor,
  SAMPLE_ARMOR,
  takeEssence,
} from '../../rules/harm/armor.ts';
import {
  clearCondition,
  conditionChanged,
  dealHarm,
  giveCondition,
  harmed,
  severityOf,
  stands,
  takenOut,
} from '../../rules/harm/harm.ts';
import { byAttribute, formatPoints, formatScores, MOST_POINTS, totalOf } from '../../rules/mages/attributes.ts';
import { favoredFigure, mayFavor, mayJudge } from '../../rules/mages/mages.ts';
import { noteSchema } from '../../rules/mages/sheet.ts';
import type { Figure } from '../../rules/state.ts';
import { attributeOptions, attributesOption, targetFields, targetOption, targetsOption } from '../fields.ts';
import { mw, type WorldContext } from '../kit.ts';
import { rise } from '../mages/advancements.ts';
import { moreButton, steps } from '../routes.ts';

const points = (what: string): z.ZodOptional<z.ZodInt> => z.int().min(0).max(MOST_POINTS).optional().describe(what);

export const judgeable = (ctx: WorldContext): Figure[] =>
  presentCharacters(ctx).filter((figure) => mayJudge(ctx, figure));

export const favorable = (ctx: WorldContext): Figure[] =>
  presentCharacters(ctx).filter((figure) => mayFavor(ctx, figure));

const sheetsInReach = (ctx: WorldContext): Figure['sheet'][] =>
  favorable(ctx).flatMap((figure) => (mayRead(ctx.actor, figure) ? [figure.sheet] : []));

const harm = mw.command({
  name: 'custodian harm',
  description: 'Deal Harm to one or more attributes; armor soaks it first',
  help: '1 is minor, 2 serious, and 3 or more critical. At −3 in any attribute a character is taken out.',
  sealed: true,
  options: {
    target: targetOption,
    body: points('Harm to Body'),
    wits: points('Harm to Wits'),
    soul: points('Harm to Soul'),
    condition: nameSchema.optional().describe('What it leaves, such as Broken arm'),
    pierce: flagOption.describe('Armor is no help against this'),
  },
  suggest: { target: judgeable },
  run: (ctx, { target, condition, pierce, ...harm }): Reply =>
    ctx.act(dealHarm, { targets: [target], harm, name: condition, pierce }),
});

export const askHarm = mw.control({
  name: 'mw.harm',
  whyNot: leadsTo(dealHarm),
  options: { target: idSchema.optional() },
  run(ctx, { target }): Reply {
    if (!diceRule(ctx.state.table)) requireRole(ctx, 'director');
    const amounts = [1, 2, 3, 4, 6, 8].map((amount) => ({
      value: String(amount),
      label: `${amount} (${severityOf(amount)})`,
      chosen: amount === 1,
    }));
    return applyHarm.form('Apply Harm', [
      ...targetFields(judgeable(ctx), MENU_SIZE, target),
      { key: 'amount', label: 'How much?', options: amounts },
      {
        key: 'attributes',
        label: 'To what?',
        hint: 'Each takes that much',
        options: attributeOptions('body'),
        many: { min: 1, max: 3 },
      },
      { key: 'name', label: 'What condition does it leave?', placeholder: 'Broken arm', optional: true },
    ]);
  },
});

const applyHarm = mw.control({
  name: 'mw.harm.deal',
  options: {
    targets: targetsOption,
    other: nameSchema.optional(),
    amount: typedNumber.min(1).max(MOST_POINTS),
    attributes: attributesOption,
    name: nameSchema.optional(),
  },
  run: (ctx, { amount, attributes, ...args }): Reply =>
    ctx.act(dealHarm, { ...args, harm: byAttribute((attribute) => (attributes.includes(attribute) ? amount : 0)) }),
});

export const condition = mw.command({
  name: 'custodian condition',
  whyNot: leadsTo(clearCondition),
  description: 'Clear a condition and restore its points, or add one that costs none',
  sealed: true,
  options: {
    target: targetOption,
    clear: lookupOption.optional().describe('The condition that is over'),
    add: nameSchema.optional().describe('A condition that is only part of the story'),
  },
  suggest: {
    target: judgeable,
    clear: (ctx) => distinct(sheetsInReach(ctx).flatMap(({ conditions }) => conditions)),
  },
  run(ctx, { target, clear, add }): Reply {
    if (clear && add) return note('Clear one or add one, not both at once.');
    if (clear) return ctx.act(clearCondition, { target, name: clear });
    if (add) return ctx.act(giveCondition, { target, name: add });
    const who = favoredFigure(ctx, target);
    const options = byName(who.sheet.conditions, ({ harm }) => (mayRead(ctx.actor, who) ? formatPoints(harm) : ''));
    if (options.length === 0) return note(`${who.name} has no conditions.`);
    return {
      title: `${who.name}’s conditions`,
      controls: [[condition.select('clear', { placeholder: 'Clear a condition', options }, { target: who.id })]],
    };
  },
});

const armor = mw.command({
  name: 'custodian armor',
  description: 'Give armor, ready-made or your own, or take it away',
  help: 'With no points, the name is one of the two ready-made pieces. Giving a piece again makes it as good as new.',
  sealed: true,
  options: {
    target: targetOption,
    name: nameSchema.describe('What it is called'),
    body: points('Body Harm that it soaks'),
    wits: points('Wits Harm that it soaks'),
    soul: points('Soul Harm that it soaks'),
    tags: line(100).optional().describe('Such as cumbersome'),
    move: noteSchema.optional().describe('Anything else that it lets its wearer do'),
    remove: flagOption.describe('Take it away instead'),
  },
  suggest: {
    target: favorable,
    name: (ctx) => distinct([...SAMPLE_ARMOR, ...sheetsInReach(ctx).flatMap(({ armor }) => armor)]),
  },
  run: (ctx, { body, wits, soul, remove, ...args }): Reply =>
    remove ? ctx.act(removeArmor, args) : ctx.act(giveArmor, { ...args, soak: { body, wits, soul } }),
});

export const mendArmor = mw.ruleControl({ name: 'mw.mend', options: { mage: mageOption }, rule: mendAtForge });
export const reap = mw.ruleControl({ name: 'mw.reap', options: { mage: mageOption }, rule: takeEssence });

export const harmFeatures: Feature[] = [
  harm,
  askHarm,
  applyHarm,
  condition,
  armor,
  mendArmor,
  reap,
  mw.tell(harmed, ({ who, harm, condition }) => ({
    lines: [
      md`🩸 **${who.name}** is dealt ${formatPoints(harm)} Harm${condition ? md`: **${condition}**` : ', and shrugs it off'}.`,
    ],
    hue: 'red',
    next: steps(),
  })),
  mw.tell(stands, ({ who, now, soaked }) => ({
    lines: [
      totalOf(soaked) > 0 && `🛡️ Armor soaks ${formatPoints(soaked)}.`,
      small(`${who.name}: ${formatScores(now)}`),
    ],
  })),
  mw.tell(takenOut, ({ who, npc, phylactery }) => ({
    lines: [
      md`💀 **${who.name} is taken out.**${!npc && ' Overwhelmed, but not dead: clearing a condition brings them back.'}`,
    ],
    next: npc
      ? steps()
      : [
          condition.button('Clear a condition', { target: who.id }),
          phylactery && rise.button('Rise from the Phylactery', { mage: who.id }),
          moreButton(),
        ],
  })),
  mw.tell(conditionChanged, ({ who, name, cleared }) => ({
    lines: [
      cleared ? md`**${who.name}** is rid of **${name}**.` : md`**${who.name}** has a new condition: **${name}**.`,
    ],
  })),
  mw.tell(armorChanged, ({ who, piece, change }) => ({
    lines: [
      md`🛡️ ${who.name} ${change} **${piece.name}**${change !== 'loses' && ` (${formatArmor(piece)})`}.`,
      change === 'gains' && Boolean(piece.move) && small(piece.move),
    ],
  })),
  mw.tell(essenceTaken, ({ mage, essence }) => ({
    lines: [md`👑 ${mage.name}’s crown drinks a life, and holds **${essence} Life Essence**.`],
  })),
];

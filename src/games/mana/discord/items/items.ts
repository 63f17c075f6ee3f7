import { z } from 'zod';
import { namedOption } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import type { Suggestion } from '../../../../discord/routing/handler.ts';
import { type Feature, group } from '../../../../discord/routing/mount.ts';
import { needsTool } from '../../../../discord/routing/offers.ts';
import { lookupOption, mageOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { playableCharacters, readableCharacter } from '../../../../rules/core/characters.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { idSchema, matching, sameName } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { nameSchema, plural, textSchema } from '../../../../rules/core/words.ts';
import {
  dropItem,
  findItem,
  giveItem,
  grantItem,
  itemChanged,
  itemGained,
  itemGiven,
  itemUsed,
  unlikeItems,
  useItem,
  whyNotPartWith,
  whyNotUse,
} from '../../rules/items/items.ts';
import { SAMPLE_ITEMS } from '../../rules/items/samples.ts';
import { refillItem, whyNotRefill } from '../../rules/items/upkeep.ts';
import { projectView } from '../../rules/items/work.ts';
import { asMage, isMage } from '../../rules/mages/mages.ts';
import { BEAD, beads } from '../beads.ts';
import { command, control, type ManaContext, tell } from '../kit.ts';
import { steps } from '../routes.ts';
import { allMages } from '../suggestions.ts';
import { craftCommand, workCommand } from './crafting.ts';
import { designFrom, designOptions, designText } from './design.ts';

const itemOption = lookupOption.describe('Which item');

const carried = (ctx: ManaContext): Suggestion[] =>
  playableCharacters(ctx)
    .filter(isMage)
    .flatMap((mage) =>
      unlikeItems(mage).map(({ id, name, mana, color }) => ({ id, name, note: `${mage.name}, ${mana} ${color} left` })),
    );

export const itemList = command({
  name: 'item list',
  description: 'What a mage carries',
  options: { mage: mageOption },
  suggest: { mage: allMages },
  run(ctx, args): Reply {
    const owner = asMage(readableCharacter(ctx, args.mage));
    const { id: mage, name, sheet } = owner;
    const options = sheet.items.map((item) => ({ ...namedOption(item), detail: `${item.mana} ${item.color} left` }));
    const list = {
      title: `${name} carries ${plural(sheet.items.length, 'item')}`,
      lines: sheet.items.map(
        (item) => md`**${item.name}**${item.broken && ' (broken down)'} · ${designText(item, item.mana)}`,
      ),
    };
    if (!mayActFor(ctx.actor, owner) || owner.retired) return list;
    return {
      ...list,
      controls: [[handle.select('item', { placeholder: 'Use, fill or drop one', options }, { mage })]],
      next: [
        craftCommand.button('Craft one', { mage }),
        projectView(ctx.state, owner) && workCommand.button('Work in hand', { mage }),
      ],
    };
  },
});

/** These fill two rows of buttons. A larger amount has to be typed in `/item use`. */
const AMOUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const handle = control({
  name: 'item.handle',
  options: { mage: idSchema, item: idSchema },
  run(ctx, args): Reply {
    const { mage, item } = findItem(ctx, args);
    const helpless = whyNotPartWith(ctx, mage);
    const amounts = AMOUNTS.filter((mana) => !whyNotUse(mage, item, mana));
    const refillable = ctx.actor.seesSecrets || !whyNotRefill(ctx.state, mage, item);
    const options = allMages(ctx).flatMap(({ id = '', name }) =>
      id === args.mage ? [] : [{ value: id, label: name }],
    );
    return {
      title: item.name,
      hue: item.color,
      lines: [designText(item, item.mana), item.text !== '' && small(item.text), helpless ?? whyNotUse(mage, item, 1)],
      controls: helpless
        ? []
        : [
            amounts.map((mana) =>
              use.button(`${item.battery ? 'Draw' : 'Use'} ${mana}`, { ...args, mana }, { tone: 'success' }),
            ),
            [give.select('to', { placeholder: 'Give it to', options }, args)],
            [
              refillable && refill.button(item.broken ? 'Mend (1 red)' : 'Fill', args),
              drop.button('Drop', args, { tone: 'danger' }),
            ],
          ],
    };
  },
});

const use = command({
  name: 'item use',
  description: 'Draw from a battery, or work a powered item',
  help: 'An item pays from its own mana, within its own mojo, and earns no black or white. To attack or meet a challenge with one, choose it on the picker.',
  options: {
    item: itemOption,
    mana: z.int().min(1).max(99).default(1).describe('How much of its mana'),
    effect: textSchema.optional().describe('What it does'),
    mage: mageOption,
  },
  suggest: { item: carried },
  run: (ctx, args) => ctx.act(useItem, args),
});

const give = command({
  name: 'item give',
  description: 'Hand an item to another mage',
  options: { item: itemOption, to: lookupOption.describe('Who gets it'), mage: mageOption },
  suggest: { item: carried, to: allMages },
  run: (ctx, args) => ctx.act(giveItem, args),
});

const refill = command({
  name: 'item refill',
  description: 'Fill an item at the node where you are, or mend one; god simply fills it',
  options: { item: itemOption, mage: mageOption },
  suggest: { item: carried },
  run: (ctx, args) => ctx.act(refillItem, args),
});

const drop = command({
  name: 'item drop',
  description: 'Be rid of an item',
  options: { item: itemOption, mage: mageOption },
  suggest: { item: carried },
  run: (ctx, args) => ctx.act(dropItem, args),
});

const grant = command({
  name: 'item grant',
  description: 'Give a mage an item for free: a sample, or one of your own',
  role: 'director',
  options: {
    mage: lookupOption.describe('Who gets it'),
    name: nameSchema.describe('A sample, or the name of your own item'),
    ...designOptions,
  },
  suggest: { mage: allMages, name: () => SAMPLE_ITEMS },
  whyNot: needsTool('correct'),
  run(ctx, { mage, ...typed }) {
    const [sample, another] = typed.color
      ? SAMPLE_ITEMS.filter(({ name }) => sameName(name, typed.name))
      : matching(SAMPLE_ITEMS, typed.name);
    const base = another ? undefined : sample;
    const color =
      typed.color ?? base?.color ?? refuse('An item of your own needs a color. The samples are suggested as you type.');
    return ctx.act(grantItem, { mage, design: designFrom({ ...typed, name: base?.name ?? typed.name, color }, base) });
  },
});

export const itemFeatures: Feature[] = [
  group('item', 'Batteries, powered items and crafting'),
  itemList,
  handle,
  use,
  give,
  refill,
  drop,
  grant,
  tell(itemGained, ({ mage, design, copies, crafted }) => ({
    title: `🎁 ${mage.name} ${crafted ? 'finishes' : 'gets'} ${design.name}${copies > 1 ? ` ×${copies}` : ''}`,
    hue: design.color,
    lines: [designText(design), design.text !== '' && small(design.text)],
    next: [...steps(), itemList.button('Items', { mage: mage.id })],
  })),
  tell(itemGiven, ({ giver, taker, item }) => ({ lines: [md`🎁 ${giver.name} hands **${item}** to ${taker.name}.`] })),
  tell(itemChanged, ({ mage, item, fate, mana }) => {
    const fates = {
      dropped: 'is dropped',
      'used up': 'is used up',
      'broke down': 'breaks down',
      mended: 'is mended, for 1 red',
      filled: `now holds ${mana}`,
    };
    return { lines: [md`${mage.name}’s **${item}** ${fates[fate]}.`] };
  }),
  tell(itemUsed, ({ mage, item, color, mana, left, battery, effect, miles, cash, fortune, funkHours }) => ({
    title: `${BEAD[color]} ${mage.name} uses ${item}`,
    hue: color,
    lines: [
      effect !== '' && md`*${effect}*`,
      md`${battery ? 'Draws' : 'Spends'} **${beads(mana, color)}**${left !== undefined && `, and it has ${left} left`}.`,
      miles !== undefined && `That is good for ${miles} miles.`,
      cash !== undefined && `The machine pays out $${cash}.`,
      fortune && md`The receipt says: *${fortune}*`,
      funkHours !== undefined && `A mild funk follows, for ${plural(funkHours, 'hour')}. It could pass for an insight.`,
    ],
    next: steps(),
  })),
];

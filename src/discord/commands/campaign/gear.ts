import {
  addGear,
  dropGear,
  gearAdded,
  gearDropped,
  gearGiven,
  gearOf,
  giveGear,
  type Holder,
  mayHandle,
  namesStash,
  STASH,
} from '../../../rules/campaign/gear.ts';
import {
  countSchema,
  formatCount,
  formatThing,
  GEAR_LIMITS,
  isMoney,
  type Thing,
} from '../../../rules/campaign/things.ts';
import {
  activeCharacter,
  playableCharacters,
  presentCharacters,
  readableCharacter,
} from '../../../rules/core/characters.ts';
import { mayRead } from '../../../rules/core/knowing.ts';
import { distinct } from '../../../rules/core/names.ts';
import type { TableView } from '../../../rules/core/play.ts';
import { capital, nameSchema } from '../../../rules/core/words.ts';
import { type Card, MENU_SIZE, namedOption } from '../../cards/card.ts';
import { paged, pageOption } from '../../cards/paging.ts';
import { commandLink, md } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Suggestion } from '../../routing/handler.ts';
import { type Feature, group } from '../../routing/mount.ts';
import { lookupOption, typedNumber } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import type { TableContext } from '../../routing/table-context.ts';

const STASH_CHOICE = { id: STASH.id, name: 'Party stash' };
const count = countSchema.optional().describe('How many; 1 unless you say');
const holderOption = lookupOption.optional().describe('Which character, or the party stash');

const ownHolders = (view: TableView): Suggestion[] => [STASH_CHOICE, ...playableCharacters(view)];
const takers = (view: TableView): Suggestion[] => [STASH_CHOICE, ...presentCharacters(view)];

function thingsAtHand(view: TableView): Suggestion[] {
  const holders: Holder[] = [activeCharacter(view) ?? [], STASH, playableCharacters(view).slice(0, MENU_SIZE)].flat();
  return distinct(
    holders.flatMap((holder) =>
      gearOf(view.state, holder).map((thing) => ({ name: thing.name, note: `${holder.name} has ${thing.count}` })),
    ),
  );
}

const moneyFirst = (things: Thing[]): Thing[] => things.toSorted((a, b) => Number(isMoney(b)) - Number(isMoney(a)));

const add = anyGame.command({
  name: 'gear add',
  description: 'Note an ordinary thing or some money, on a sheet or in the party stash',
  help: 'Money is gear too: add `$50`, or `dollars` with a count.',
  options: { name: nameSchema.describe('What it is, such as crowbar or $50'), count, mage: holderOption },
  suggest: { mage: ownHolders },
  run: (ctx, args) => ctx.act(addGear, args),
});

const give = anyGame.command({
  name: 'gear give',
  description: 'Hand over a thing or some money, or move it into or out of the party stash',
  help: 'What your character does not carry comes out of the stash.',
  options: {
    name: lookupOption.describe('What to hand over'),
    to: lookupOption.describe('Who gets it, or the party stash'),
    count,
    mage: lookupOption.optional().describe('Whose it is, if not your own'),
  },
  suggest: { name: thingsAtHand, to: takers, mage: ownHolders },
  run: (ctx, args) => ctx.act(giveGear, args),
});

const drop = anyGame.command({
  name: 'gear drop',
  description: 'Spend, use up or throw away a thing or some money',
  options: { name: lookupOption.describe('What goes'), count, mage: holderOption },
  suggest: { name: thingsAtHand, mage: ownHolders },
  run: (ctx, args) => ctx.act(dropGear, args),
});

function listedHolder(view: TableView, typed?: string): Holder {
  if (typed === undefined) return activeCharacter(view) ?? STASH;
  return namesStash(view, typed) ? STASH : readableCharacter(view, typed);
}

function listCard(ctx: TableContext, typed: string | undefined, page: number): Card {
  const holder = listedHolder(ctx, typed);
  const mage = holder.id;
  const things = moneyFirst(gearOf(ctx.state, holder));
  const { items, controls } = paged(things, page, MENU_SIZE, (label, to) => turnPage.button(label, { mage, page: to }));
  const options = items.map((thing) => ({ label: formatThing(thing), value: thing.name }));
  const stashed = holder === STASH ? [] : moneyFirst(gearOf(ctx.state, STASH));
  return {
    title: `🎒 ${holder === STASH ? capital(holder.name) : `${holder.name}’s gear`}`,
    lines:
      things.length > 0
        ? items.map((thing) => md`${isMoney(thing) ? '💵' : '•'} ${formatThing(thing)}`)
        : [md`Nothing yet. ${commandLink('gear add')} notes a thing, or some money.`],
    fields: stashed.length > 0 ? [{ name: 'In the party stash', value: inBrief(stashed) }] : [],
    controls: [
      [mayHandle(ctx, holder) && pick.select('name', { placeholder: 'Give or drop…', options }, { mage })],
      controls,
    ],
    next: [stashed.length > 0 && gearList.button('Party stash', { mage: STASH.id })],
  };
}

const IN_BRIEF = 10;

export function inBrief(things: Thing[]): string {
  const rest = things.length - IN_BRIEF;
  const shown = moneyFirst(things).slice(0, IN_BRIEF).map(formatThing);
  return (rest > 0 ? [...shown, `and ${rest} more`] : shown).join(' · ');
}

export const gearList = anyGame.command({
  name: 'gear list',
  description: 'What a character carries, and what is in the party stash',
  whileClosed: true,
  options: { mage: holderOption },
  suggest: { mage: (ctx) => [STASH_CHOICE, ...presentCharacters(ctx).filter((one) => mayRead(ctx.actor, one))] },
  run: (ctx, { mage }): Reply => listCard(ctx, mage, 0),
});

const turnPage = anyGame.control({
  name: 'gear.page',
  whileClosed: true,
  options: { mage: lookupOption, page: pageOption },
  run: (ctx, { mage, page }): Reply => listCard(ctx, mage, page),
});

const NOWHERE = ':drop';

/** A form, since a name may be too long for a button to carry. */
const pick = anyGame.control({
  name: 'gear.pick',
  options: { mage: lookupOption, name: lookupOption },
  run(ctx, { mage, name }): Reply {
    const party = presentCharacters(ctx).toSorted(
      (a, b) => Number(b.visibility === 'open') - Number(a.visibility === 'open'),
    );
    const others = [STASH_CHOICE, ...party].filter(({ id }) => id !== mage).slice(0, MENU_SIZE - 1);
    return move.form(
      'Give or drop',
      [
        { key: 'name', label: 'What', value: name },
        {
          key: 'to',
          label: 'To',
          options: [...others.map(namedOption), { value: NOWHERE, label: 'Nobody: spend or drop it' }],
        },
        { key: 'count', label: 'How many', max: 10, value: '1' },
      ],
      { mage },
    );
  },
});

const move = anyGame.control({
  name: 'gear.move',
  options: {
    mage: lookupOption,
    name: lookupOption,
    to: lookupOption,
    count: typedNumber.min(1).max(GEAR_LIMITS.count),
  },
  run: (ctx, args) => (args.to === NOWHERE ? ctx.act(dropGear, args) : ctx.act(giveGear, args)),
});

export const gearFeatures: Feature[] = [
  group('gear', 'Ordinary things and money'),
  add,
  give,
  gearList,
  drop,
  turnPage,
  pick,
  move,
  anyGame.tell(gearAdded, ({ holder = STASH, thing, held }) => ({
    lines: [
      md`🎒 **${capital(holder.name)}** gains ${formatThing(thing)}${held > thing.count && `, and has ${formatCount(thing, held)}`}.`,
    ],
  })),
  anyGame.tell(gearDropped, ({ holder = STASH, thing, held }) => ({
    lines: [
      md`🎒 **${capital(holder.name)}** parts with ${formatThing(thing)}${held > 0 && `, and has ${formatCount(thing, held)} left`}.`,
    ],
  })),
  anyGame.tell(gearGiven, ({ from, to, thing }) => ({
    lines: [
      from
        ? md`🎒 **${from.name}** gives ${formatThing(thing)} to **${(to ?? STASH).name}**.`
        : md`🎒 **${to?.name}** gets ${formatThing(thing)} from ${STASH.name}.`,
    ],
  })),
];

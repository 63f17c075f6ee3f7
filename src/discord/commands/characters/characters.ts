import { knownCharacters, playedCharacter } from '../../../rules/core/characters.ts';
import type { Game } from '../../../rules/core/game.ts';
import {
  checkGift,
  giveCharacter,
  given,
  joined,
  pregensFor,
  requireShare,
  retireCharacter,
  retired,
  switchCharacter,
  switched,
  takePregen,
} from '../../../rules/core/joining.ts';
import { mayManage, mayRead } from '../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../rules/core/names.ts';
import { renamed, reworded } from '../../../rules/core/renaming.ts';
import type { Character } from '../../../rules/core/state.ts';
import { capital, nameSchema } from '../../../rules/core/words.ts';
import { type Button, type Card, namedOption, note } from '../../cards/card.ts';
import { paged } from '../../cards/paging.ts';
import { join, md, mention, type Text } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import { type Feature, group } from '../../routing/mount.ts';
import { lookupOption, mageOption, personOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import type { TableContext } from '../../routing/table-context.ts';
import { catchUpButton } from '../campaign/previously.ts';
import { ask } from '../hosting/requests.ts';
import { sheetRoute } from './routes.ts';

export const joinButtons = ({ words }: Game): Button[] => [
  offerPregens.button(`Take a ready-made ${words.character}`, {}, { tone: 'primary' }),
  create.button('Create my own'),
];

const create = anyGame.command({
  name: 'mage create',
  description: 'Make a character, step by step',
  help: 'It can be left and taken up again, and cannot end in an illegal sheet.',
  options: {},
  run(ctx) {
    requireShare(ctx);
    return ctx.presenter.create(ctx);
  },
});

const pregen = anyGame.command({
  name: 'mage pregen',
  description: 'Take a ready-made character',
  options: {
    name: lookupOption.describe('Which one'),
    as: nameSchema.optional().describe('Another name to play them under'),
  },
  suggest: { name: (ctx) => pregensFor(ctx).map(({ name, summary }) => ({ name, note: summary })) },
  run: (ctx, args) => ctx.act(takePregen, args),
});

const offerPregens = anyGame.control({
  name: 'mage.pregens',
  options: {},
  run(ctx): Reply {
    const taken = knownCharacters(ctx);
    const free = pregensFor(ctx).filter(({ name }) => !taken.some((other) => sameName(other.name, name)));
    if (free.length === 0) return note('The ready-made ones are all taken.', create.button('Create my own'));
    const options = free.map(({ name, summary }) => ({ label: name, value: name, detail: summary }));
    return {
      title: 'Who will you be?',
      lines: free.map(({ name, summary }) => md`**${name}** · ${summary}`),
      controls: [[pregen.select('name', { placeholder: `Choose a ${ctx.game.words.character}`, options })]],
    };
  },
});

export const edit = anyGame.command({
  name: 'mage edit',
  description: 'Change a character’s name and description',
  options: { mage: mageOption },
  run: (ctx, { mage }) => ctx.presenter.edit(ctx, playedCharacter(ctx, mage)),
});

const switchTo = anyGame.command({
  name: 'mage switch',
  description: 'Play another of your characters',
  help: 'Also brings back a retired character, and claims one who has no player.',
  options: { mage: lookupOption.describe('Which character') },
  suggest: {
    mage: (ctx) =>
      knownCharacters(ctx).filter(
        (one) => one.owner === ctx.actor.member || (one.owner === null && mayRead(ctx.actor, one)),
      ),
  },
  run: (ctx, args) => ctx.act(switchCharacter, args),
});

function listLine(ctx: TableContext, character: Character): Text {
  const { name, owner, visibility, active } = character;
  const player = owner === null ? 'free to claim' : md`${mention(owner)}${active && ' (playing)'}`;
  return join([
    md`**${name}**`,
    mayRead(ctx.actor, character) && ctx.game.glance(ctx.state, character).subtitle,
    visibility === 'open' ? player : `${ctx.game.words.god}’s`,
    character.retired && 'retired',
  ]);
}

export function listCard(ctx: TableContext, page: number): Card {
  const all = knownCharacters(ctx).toSorted((a, b) => Number(a.retired) - Number(b.retired));
  if (all.length === 0) return note('Nobody is at this table yet.', ...joinButtons(ctx.game));
  const { items, controls } = paged(all, page, 15, (label, page) => listPage.button(label, { page }));
  const options = items.filter((one) => mayRead(ctx.actor, one)).map(namedOption);
  return {
    title: `Who is at ${ctx.state.table.name}`,
    lines: items.map((character) => listLine(ctx, character)),
    controls: [[sheetRoute.select('mage', { placeholder: 'Open a sheet', options })], controls],
  };
}

const list = anyGame.command({
  name: 'mage list',
  description: 'Everyone at this table',
  whileClosed: true,
  options: {},
  run: (ctx) => listCard(ctx, 0),
});

const listPage = anyGame.pager('mage.page', listCard, { whileClosed: true });

export const manageable = (ctx: TableContext): Character[] =>
  knownCharacters(ctx).filter((one) => mayManage(ctx.actor, one));

const retire = anyGame.command({
  name: 'mage retire',
  description: 'Take a character out of play; the sheet is kept',
  options: { mage: mageOption },
  suggest: { mage: (ctx) => manageable(ctx).filter((one) => !one.retired) },
  run: (ctx, args) => ctx.act(retireCharacter, args),
});

const give = anyGame.command({
  name: 'mage give',
  description: 'Hand a character to another player',
  help: 'Whoever directs can hand on the character of someone who has left. A retired one comes back into play. Someone who is playing another goes on playing that one.',
  options: { player: personOption.describe('Who gets them'), mage: mageOption },
  suggest: { mage: manageable },
  run(ctx, args) {
    const { character, mustAgree } = checkGift(ctx, args);
    if (mustAgree === null) return ctx.act(giveCharacter, args);
    return ask(ctx, mustAgree, { kind: 'character', character: namedSchema.parse(character) });
  },
});

export const characterFeatures: Feature[] = [
  group('mage', 'Make and look after characters'),
  create,
  pregen,
  offerPregens,
  edit,
  switchTo,
  list,
  listPage,
  retire,
  give,
  anyGame.tell(joined, ({ character, player, npc }, ctx) => ({
    title: npc ? `${character.name} waits behind the screen` : `${character.name} joins the table`,
    lines: [
      npc
        ? `${capital(ctx.game.words.god)}’s own. The table learns the name when they first act.`
        : md`Played by ${mention(player)}.`,
    ],
    controls: [[!npc && catchUpButton(ctx)]],
    next: [...ctx.presenter.steps(), sheetRoute.button('Sheet')],
  })),
  anyGame.tell(switched, ({ character }, { presenter }) =>
    note(md`You are now playing **${character.name}**.`, ...presenter.steps()),
  ),
  anyGame.tell(given, ({ character, player, spare }, { presenter }) =>
    spare
      ? note(
          md`**${character.name}** now belongs to ${mention(player)}, who goes on playing the same character as before.`,
          switchTo.button(`Switch to ${character.name}`, { mage: character.id }),
        )
      : note(md`**${character.name}** is now played by ${mention(player)}.`, ...presenter.steps()),
  ),
  anyGame.tell(retired, ({ character }) => ({
    lines: [md`**${character.name}** retires.`],
    controls: [[switchTo.button('Bring them back', { mage: character.id })]],
  })),
  anyGame.tell(reworded, ({ mage }) => note(md`**${mage.name}**’s sheet has been reworded.`)),
  anyGame.tell(renamed, ({ character, former }) => ({ lines: [md`${former} now goes by **${character.name}**.`] })),
];

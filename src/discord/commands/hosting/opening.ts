import { z } from 'zod';
import type { Game } from '../../../rules/core/game.ts';
import { LIMITS } from '../../../rules/core/limits.ts';
import { refuseTakenName, sameName } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import type { Shape, Table } from '../../../rules/core/state.ts';
import { listOf, nameSchema, shorten } from '../../../rules/core/words.ts';
import { opened, openTable } from '../../../rules/hosting/hosting.ts';
import { usageIn } from '../../../store/queries/usage.ts';
import { tableIn } from '../../../table/state/codecs.ts';
import { Repeated } from '../../../table/tables.ts';
import { type Card, note } from '../../cards/card.ts';
import { Markup, md, mention } from '../../cards/text.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import { type Feature, group, type Mounted } from '../../routing/mount.ts';
import type { Acted } from '../../routing/reply.ts';
import { memberOf, type RequestContext } from '../../routing/request.ts';
import { contextAt, type TableContext, tablesOf } from '../../routing/table-context.ts';
import { joinButtons } from '../characters/characters.ts';
import { requireFreeThread } from './threads.ts';

/** A channel serves one open table. A closed one gives way. `tableId` is the table that wants it, if that exists yet. */
export function requireFreeChannel(request: RequestContext, tableId?: string): void {
  const holder = request.services.store.tables.inChannel(request.guild, request.channel);
  const table = holder && tableIn(holder.data);
  if (table && !table.closed) {
    refuse(
      `${table.name} is already played in this channel. Use another channel or a thread, or have its host use /table close.`,
    );
  }
  requireFreeThread(request, tableId);
}

const NO_BOT = 'This server has the commands but not the bot itself, which a table needs to post its cards.';

export const inviteLine = (invite: string): Markup =>
  new Markup(`Someone with Manage Server can [add the bot](${invite}). Dice work meanwhile, and any tables are kept.`);

/** A table counts against whoever opened it until its present host has played there, so handing tables out frees nothing. */
function requireRoomForTable(request: RequestContext, all: ReturnType<typeof tablesOf>): void {
  const usage = request.services.store.use(usageIn);
  const member = memberOf(request);
  const own = all.filter(({ id, table: { host } }) =>
    host === member ? usage.hasActed(id, host) : usage.founder(id) === member && !usage.hasActed(id, host),
  );
  if (own.length >= LIMITS.tablesEach) {
    const closed = own.filter(({ table }) => table.closed && table.host === member).map(({ name }) => name);
    const hint = closed.length > 0 ? `, such as ${listOf(closed.slice(0, 3), 'or')}` : '';
    refuse(
      `One person has at most ${LIMITS.tablesEach} tables in a server, closed ones included. Use /table delete on an old one${hint}; /table export saves it first.`,
    );
  }
  if (all.length >= LIMITS.tables) {
    refuse(
      `A server holds at most ${LIMITS.tables} tables. The host of an old one, or someone with Manage Server, can use /table delete.`,
    );
  }
}

/** Without the bot user no card can be posted by itself, so a game would stall at its first private step. */
export function requireBot({ services, guild }: RequestContext): void {
  const invite = services.inviteFor(guild);
  if (invite) refuse(NO_BOT, { invite });
}

export function lackingNote({ services, guild, lacking }: RequestContext): Card | undefined {
  const invite = services.inviteFor(guild);
  if (invite) return { lines: [NO_BOT, inviteLine(invite)] };
  return lacking.length > 0
    ? note(
        `The bot lacks ${listOf(lacking)} in this channel, so some cards will not appear. Someone who manages the channel can allow it.`,
      )
    : undefined;
}

function freeName(taken: { name: string }[], wanted: string): string {
  for (let copy = 1; ; copy++) {
    const name = shorten(wanted, LIMITS.name - 4) + (copy > 1 ? ` ${copy}` : '');
    if (!taken.some((other) => sameName(other.name, name))) return name;
  }
}

/** Makes a table in this channel with the user as host. `first` must act, and if it refuses, there is no table. */
export function newTable<S extends Shape>(
  request: RequestContext,
  game: Game<S>,
  wish: { name?: string; fallbackName?: string; god: Table['god'] },
  first: (ctx: TableContext<S>) => Acted,
): Acted {
  const { store, tables } = request.services;
  if (!request.inGuild) refuse('Tables live in servers that have added the bot.');
  const others = tablesOf(request);
  if (others.some(({ id }) => id === request.id)) throw new Repeated();
  requireBot(request);
  if (!request.maySend) refuse('Opening a table takes the right to send messages here.');
  requireFreeChannel(request);
  requireRoomForTable(request, others);
  if (wish.name) refuseTakenName(others, wish.name, 'table');
  const name =
    wish.name ?? freeName(others, wish.fallbackName ?? `${game.name} in ${request.channelName || 'this channel'}`);
  const acted = store.transaction(() => {
    const place = { id: request.id, guildId: request.guild, home: request.channel };
    return first(
      contextAt(request, game, tables.create(game, place, { name, god: wish.god, host: memberOf(request) })),
    );
  });
  return { ...acted, after: acted.after ?? lackingNote(request) };
}

export const godOption = z.enum(['me', 'bot']).meta({ labels: { me: 'Me', bot: 'The bot' } });

/** The option that names a game, each game's name by its id, and the id of the one that is played unless another is named. */
export function gameChoice(games: Mounted[]) {
  const labels = Object.fromEntries(games.map(({ game }) => [game.id, game.name]));
  const [usual = ''] = Object.keys(labels);
  return { option: z.enum(Object.keys(labels)).meta({ labels }), labels, usual };
}

export function openingFeatures(games: Mounted[]): Feature[] {
  const { option, labels, usual } = gameChoice(games);
  const start = anywhere.command({
    name: 'table start',
    description: 'Open a table in this channel',
    help: 'A table is one campaign of one game. Threads play at their channel’s table unless they have their own.',
    options: {
      game: option.default(usual).describe(`Which game; ${labels[usual]} unless you say`),
      god: godOption.default('me').describe('Who judges and keeps the secrets; you unless you say'),
      name: nameSchema.optional().describe('What the campaign is called'),
    },
    run: (request, { game, god, name }) =>
      newTable(
        request,
        request.services.catalog.mounted(game).game,
        { name, god: god === 'me' ? 'human' : 'bot' },
        (ctx) => ctx.act(openTable, undefined),
      ),
  });

  return [
    group('table', 'Open and look after a campaign'),
    start,
    anyGame.tell(opened, ({ name, host, god }, { game, presenter }) => ({
      title: name,
      lines: [
        god === 'human'
          ? md`A game of **${game.name}**, with ${mention(host)} as ${game.words.god}.`
          : md`A game of **${game.name}**, with the bot as ${game.words.god} and ${mention(host)} as host.`,
        presenter.pitch,
      ],
      controls: [joinButtons(game)],
    })),
  ];
}

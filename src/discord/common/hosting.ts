import { partyOf } from '../../rules/core/characters.ts';
import { formatClock } from '../../rules/core/clock.ts';
import { closed, closeTable, handedOver, handOver } from '../../rules/core/hosting.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { capital, plural } from '../../rules/core/words.ts';
import { unlinkChannel } from '../../table/channels.ts';
import { pauseSchedulesIn, UNLINKED } from '../../table/schedules.ts';
import { type Card, note } from '../card.ts';
import { anyGame, anywhere } from '../declare.ts';
import type { Feature } from '../mount.ts';
import { personOption, tableOption } from '../options.ts';
import { publicly, type Reply } from '../reply.ts';
import { findTable, type Seat, seatAt, tablesOf } from '../seat.ts';
import { channelLink, join, md, mention } from '../text.ts';
import { tableHere } from '../visit.ts';
import { joinButtons } from './characters.ts';
import { godOption, lackingNote, requireFreeChannel } from './opening.ts';
import { scheduleLines } from './schedules.ts';
import { sessionStart } from './sessions.ts';
import { settings } from './settings.ts';

/** Anyone in the guild can name a table, and it may be played in a channel that is closed to them. */
const belongsAt = ({ visit, row, state, actor }: Seat): boolean =>
  tableHere(visit)?.id === row.id || actor.directs || state.characters.some(({ owner }) => owner === actor.member);

function tableCard(seat: Seat): Card {
  const { game, state, row, visit, actor } = seat;
  const { table } = state;
  const belongs = belongsAt(seat);
  const god =
    table.god === 'bot'
      ? md`the bot; ${mention(table.host)} hosts`
      : join([table.host, ...table.deputies].map(mention), ', ');
  const session = table.session.running ? `Session ${table.session.number} is running` : 'No session is running';
  const channels = visit.services.store.tables.channelsOf(row.id);
  return {
    title: table.closed ? `${table.name} (closed)` : table.name,
    lines: [
      md`**${game.name}** · ${plural(partyOf(state).length, game.words.character)}`,
      md`**${capital(game.words.god)}:** ${god}${table.away && ' (away)'}`,
      md`**Clock:** ${formatClock(table.clock)}${belongs && table.scene && md` · ${table.scene}`}`,
      md`**Channels:** ${channels.length > 0 ? join(channels.map(channelLink), ', ') : 'none'}`,
      `${session}.`,
      ...scheduleLines(seat),
      ...(lackingNote(visit)?.lines ?? []),
    ],
    controls: table.closed
      ? [[reopen.button('Reopen')]]
      : [
          belongs ? joinButtons(game) : [],
          [
            settings.button('Settings'),
            actor.directs && !table.session.running && sessionStart.button('Start a session'),
          ],
        ],
  };
}

const show = anywhere.command({
  name: 'table show',
  description: 'This table at a glance, or the server’s tables',
  options: { table: tableOption },
  run(visit, { table }): Reply {
    const here = tableHere(visit);
    const all = here || table || visit.table ? [] : tablesOf(visit);
    if (all.length > 0) {
      return {
        title: 'No table is played in this channel',
        lines: all.map(({ name, row, table }) => md`**${name}** ${table.closed ? '(closed)' : channelLink(row.home)}`),
      };
    }
    const row = findTable(visit, table, here);
    return tableCard(seatAt(visit, visit.services.catalog.mounted(row.game).game, row));
  },
});

const link = anyGame.command({
  name: 'table link',
  description: 'Play a table in this channel too',
  role: 'host',
  options: { table: tableOption.unwrap().describe('Which table') },
  run({ visit, row, state }) {
    const { tables } = visit.services.store;
    requireFreeChannel(visit);
    visit.services.store.transaction(() => {
      if (!tables.channelsOf(row.id).includes(row.home)) tables.setHome(row.id, visit.channel);
      tables.link(row.id, visit.channel);
    });
    return publicly({
      lines: [md`**${state.table.name}** is now played in this channel too.`, ...(lackingNote(visit)?.lines ?? [])],
    });
  },
});

const unlink = anyGame.command({
  name: 'table unlink',
  description: 'Stop playing this table in this channel',
  role: 'host',
  whileClosed: true,
  options: {},
  run({ visit, row, state }) {
    const { tables } = visit.services.store;
    const channels = tables.channelsOf(row.id);
    if (!channels.includes(visit.channel))
      refuse('This thread plays at its channel’s table. Unlink the channel itself.');
    if (channels.length === 1 && !state.table.closed)
      refuse('This is the table’s only channel. Link another first, or use /table close.');
    visit.services.store.transaction(() => {
      unlinkChannel(visit.services.store, row, visit.channel);
      pauseSchedulesIn(visit.services.store, row.id, visit.channel, UNLINKED);
    });
    return publicly(note(md`**${state.table.name}** is no longer played in this channel.`));
  },
});

const handover = anyGame.command({
  name: 'table handover',
  description: 'Hand the table to someone else, or to the bot',
  help: 'For the host. Anyone with Manage Server can use it to take a table over. It is announced, and every hidden difficulty and sealed value is burned.',
  whileClosed: true,
  options: {
    to: personOption.optional().describe('The new host; you unless you say'),
    god: godOption
      .meta({ labels: { me: 'The host', bot: 'The bot' } })
      .optional()
      .describe('Who is god from now on'),
    table: tableOption,
  },
  run(seat, { to = seat.actor.member, god }) {
    const { table } = seat.state;
    const seized = seat.actor.member !== table.host;
    if (seized && !seat.visit.managesGuild)
      refuse('Only this table’s host, or someone with Manage Server, can hand it over.');
    const args = { host: to, god: god ? ({ me: 'human', bot: 'bot' } as const)[god] : table.god, seized };
    return seat.act(handOver, args, { channel: seat.row.home });
  },
});

const close = anyGame.command({
  name: 'table close',
  description: 'Put the table away, keeping everything, and free its channels',
  role: 'host',
  options: { table: tableOption },
  run: (seat) => seat.act(closeTable, { closed: true }),
});

const reopen = anyGame.command({
  name: 'table reopen',
  description: 'Bring a closed table back',
  role: 'host',
  whileClosed: true,
  options: { table: tableOption },
  run(seat) {
    const { visit, row } = seat;
    const { store } = visit.services;
    return store.transaction(() => {
      if (store.tables.channelsOf(row.id).includes(row.home)) return seat.act(closeTable, { closed: false });
      // It has left its home, or another table has taken it, so it moves in here.
      requireFreeChannel(visit);
      store.tables.link(row.id, visit.channel);
      store.tables.setHome(row.id, visit.channel);
      return seat.act(closeTable, { closed: false }, { channel: visit.channel });
    });
  },
});

const askToDelete = anyGame.command({
  name: 'table delete',
  description: 'Erase a table for good, after asking',
  role: 'host',
  whileClosed: true,
  options: { table: tableOption },
  run: ({ state, game }): Reply => ({
    title: `Delete ${state.table.name}?`,
    hue: 'red',
    lines: [
      `Its ${plural(partyOf(state).length, game.words.character)} and its whole history go with it, and there is no undo. /table close keeps everything.`,
    ],
    next: [erase.button(`Delete ${state.table.name} for good`, {}, { tone: 'danger' })],
  }),
});

const erase = anyGame.control({
  name: 'table.erase',
  role: 'host',
  whileClosed: true,
  options: {},
  run({ visit, row, state, actor }) {
    visit.services.store.tables.remove(row.id);
    return publicly(note(md`${mention(actor.member)} has deleted **${state.table.name}**.`));
  },
});

export const hostingFeatures: Feature[] = [
  show,
  link,
  unlink,
  handover,
  close,
  reopen,
  askToDelete,
  erase,
  anyGame.tell(handedOver, ({ host, god, seized }, { game }) => ({
    title: seized ? 'The table has been taken over by a server manager' : 'The table changes hands',
    lines: [
      god === 'human'
        ? md`${mention(host)} is now ${game.words.god}.`
        : md`The bot is now ${game.words.god}, and ${mention(host)} hosts.`,
      'Every hidden difficulty and sealed value has been burned.',
    ],
  })),
  anyGame.tell(closed, ({ name, closed }, { presenter }) =>
    closed
      ? { lines: [md`**${name}** is closed. Everything is kept.`], next: [reopen.button('Reopen')] }
      : { lines: [md`**${name}** is open again.`], next: presenter.steps() },
  ),
];

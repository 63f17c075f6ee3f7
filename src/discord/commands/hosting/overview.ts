import { partyOf } from '../../../rules/core/characters.ts';
import { formatClock } from '../../../rules/core/clock.ts';
import { sceneIn, scenesElsewhere } from '../../../rules/core/scenes.ts';
import { capital, plural } from '../../../rules/core/words.ts';
import { roomAt } from '../../../table/privacy/rooms.ts';
import type { Card } from '../../cards/card.ts';
import { channelLink, join, md, mention, small } from '../../cards/text.ts';
import { anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { tableOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import { tableHere } from '../../routing/request.ts';
import { contextOf, findTable, type TableContext, tablesOf } from '../../routing/table-context.ts';
import { joinButtons } from '../characters/characters.ts';
import { scheduleLines } from '../schedules.ts';
import { sessionStart } from '../sessions.ts';
import { reopen } from './closing.ts';
import { lackingNote } from './opening.ts';
import { settings } from './settings.ts';

const SCENES_SHOWN = 5;

/** Anyone in the guild can name a table, and it may be played in a channel that is closed to them. */
const belongsAt = ({ request, row, state, actor }: TableContext): boolean =>
  tableHere(request)?.id === row.id || actor.directs || state.characters.some(({ owner }) => owner === actor.member);

function tableCard(ctx: TableContext): Card {
  const { game, state, row, request, actor } = ctx;
  const { table } = state;
  const belongs = belongsAt(ctx);
  const scene = belongs && sceneIn(table, ctx.channel);
  const elsewhere = belongs ? scenesElsewhere(ctx).slice(0, SCENES_SHOWN) : [];
  const god =
    table.god === 'bot'
      ? md`the bot; ${mention(table.host)} hosts`
      : join([table.host, ...table.deputies].map(mention), ', ');
  const session = table.session.running ? `Session ${table.session.number} is running` : 'No session is running';
  const { store } = request.services;
  const channels = store.tables.channelsOf(row.id);
  return {
    title: table.closed ? `${table.name} (closed)` : table.name,
    lines: [
      md`**${game.name}** · ${plural(partyOf(state).length, game.words.character)}`,
      md`**${capital(game.words.god)}:** ${god}${table.away && ' (away)'}`,
      md`**Clock:** ${formatClock(table.clock)}${scene && md` · ${scene}`}`,
      elsewhere.length > 0 &&
        md`**Elsewhere:** ${join(
          elsewhere.map(({ name, channel }) => md`${name} in ${channelLink(channel)}`),
          ', ',
        )}`,
      md`**Channels:** ${
        channels.length > 0
          ? join(
              channels.map((id) => md`${channelLink(id)}${roomAt(store, row, id) && ' 🚪'}`),
              ', ',
            )
          : 'none'
      }`,
      channels.some((id) => roomAt(store, row, id)) && small('🚪 What is said there stays there.'),
      `${session}.`,
      ...scheduleLines(ctx),
      ...(lackingNote(request)?.lines ?? []),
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
  run(request, { table }): Reply {
    const here = tableHere(request);
    const all = here || table || request.table ? [] : tablesOf(request);
    if (all.length > 0) {
      return {
        title: 'No table is played in this channel',
        lines: all.map(({ name, row, table }) => md`**${name}** ${table.closed ? '(closed)' : channelLink(row.home)}`),
      };
    }
    const row = findTable(request, table, here);
    return tableCard(contextOf(request, row));
  },
});

export const overviewFeatures: Feature[] = [show];

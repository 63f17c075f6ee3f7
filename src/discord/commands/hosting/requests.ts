import { z } from 'zod';
import { BOT, type Member } from '../../../rules/core/audience.ts';
import type { Game } from '../../../rules/core/game.ts';
import { idSchema } from '../../../rules/core/names.ts';
import { orRefusal, Refusal, refuse } from '../../../rules/core/refusal.ts';
import {
  type Asking,
  type Ending,
  goesThrough,
  isForTable,
  requestEnded,
  requestMade,
  type Wish,
} from '../../../rules/hosting/requests.ts';
import { type RequestRow, requestsIn } from '../../../store/queries/requests.ts';
import type { TableRow } from '../../../store/queries/tables.ts';
import { askingOf, isOrphaned, makeRequest, resolveRequest } from '../../../table/requests.ts';
import { tableIn } from '../../../table/state/codecs.ts';
import type { Outcome } from '../../../table/tables.ts';
import { HOUR_MS, occurrenceId } from '../../../table/time/timing.ts';
import { type Button, type Card, note } from '../../cards/card.ts';
import { renderContextOf } from '../../cards/event-cards.ts';
import { render } from '../../cards/render.ts';
import { channelLink, type Markup, md, mention, small, timestamp } from '../../cards/text.ts';
import type { Outbox } from '../../delivery/outbox.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { flagOption } from '../../routing/options.ts';
import type { Acted, Reply } from '../../routing/reply.ts';
import type { Services } from '../../routing/request.ts';
import type { TableContext } from '../../routing/table-context.ts';

/** Ends the sentence "Ann asks to …". */
function wishText({ by, wish }: Asking, name: string, { words }: Game): Markup {
  if (wish.kind === 'delete') return md`delete **${name}**, with its characters and history`;
  if (wish.kind === 'thread')
    return md`play another table in ${channelLink(wish.thread)}, where **${name}** has played`;
  if (wish.kind === 'character') return md`take over **${wish.character.name}**, with all that they have learned`;
  const become = wish.host === by ? 'become' : md`make ${mention(wish.host)}`;
  return wish.god === 'human'
    ? md`${become} ${words.god} of **${name}**, with all its secrets`
    : md`${become} host of **${name}**, with the bot as ${words.god}`;
}

const answerButtons = (request: string): Button[] => [
  answer.button('Refuse', { request, choice: 'refused' }, { tone: 'primary' }),
  answer.button('Grant', { request, choice: 'granted' }),
];

/** Puts a wish to the person whose consent it needs. */
export function ask({ request, game, row, state, actor }: TableContext, asked: Member, wish: Wish): Acted {
  const asking = { by: actor.member, asked, wish };
  const outcome = makeRequest(request.services.tables, game, row, request.id, asking);
  const after: Card = {
    lines: [
      md`You have asked to ${wishText(asking, state.table.name, game)}. Nothing changes yet.`,
      md`Unless it is refused, it goes through three days after it has been posted in ${channelLink(outcome.entry.channel)}${asked !== BOT.member && md` or shown to ${mention(asked)}`}.`,
    ],
  };
  return { kind: 'acted', outcome, after };
}

/** What the person asked is shown, wherever they next use the bot. */
export function newsCard({ store, catalog }: Services, row: RequestRow): Card {
  const table = store.tables.get(row.tableId);
  if (!table) throw new Error('A request has outlived its table');
  const asking = askingOf(row);
  const what = wishText(asking, tableIn(table.data).name, catalog.mounted(table.game).game);
  const where = small(md`That table’s home is ${channelLink(table.home)}.`);
  if (row.status !== 'open')
    return { lines: [md`While you were away, ${mention(asking.by)} was allowed to ${what}.`, where] };
  return {
    title: 'A request waits for your answer',
    hue: 'red',
    lines: [
      md`${mention(asking.by)} asks to ${what}.`,
      md`Unless you refuse, it goes through ${row.dueAt ? timestamp(row.dueAt, 'R') : 'in three days'}.`,
      where,
    ],
    controls: [answerButtons(row.id)],
  };
}

function endedCard(ended: Asking & { name: string; ending: Ending }, game: Game): Card {
  const { by, asked, wish, name, ending } = ended;
  const request = md`${mention(by)}’s request to ${wishText(ended, name, game)}`;
  const how = {
    granted: md`${mention(asked)} has granted ${request}.`,
    unanswered: md`Three days have passed with no answer to ${request}, so it goes through.`,
    refused: md`Refused: ${request}.`,
    withdrawn: md`Withdrawn: ${request}.`,
  }[ending];
  const sequel = {
    handover: undefined,
    character: undefined,
    delete: 'The table is deleted.',
    thread: md`${mention(by)} can give the same command in that thread again, within a week.`,
  }[wish.kind];
  return { lines: [how, goesThrough(ending) && sequel], pings: ending === 'withdrawn' ? [] : [by] };
}

/** The journal goes with the table, so the card that says so is returned, to be posted once. */
function deleteAsAsked({ store, catalog }: Services, table: TableRow, asking: Asking, ending: Ending): Card {
  store.tables.remove(table.id);
  return endedCard({ ...asking, name: tableIn(table.data).name, ending }, catalog.mounted(table.game).game);
}

function findRequest({ store }: Services, id: string): { row?: RequestRow; table?: TableRow } {
  const row = store.use(requestsIn).get(id);
  return { row, table: row && store.tables.get(row.tableId) };
}

/** Whether a request was made as one of the server's managers, by someone who no longer is one. */
async function askerIsDemoted(services: Services, id: string): Promise<boolean> {
  const { store, lacksManageGuild } = services;
  const { row, table } = findRequest(services, id);
  const asker = row && store.members.get(row.asker);
  if (!row || !table || !asker || !isForTable(askingOf(row).wish) || asker.id === tableIn(table.data).host)
    return false;
  return (await lacksManageGuild?.(table.guildId, asker.userId)) ?? false;
}

const ALREADY_CLOSED = 'That request is no longer open.';

/** It finds its table by the request, since it is pressed in other servers and in DMs too. */
const answer = anywhere.control({
  name: 'request.answer',
  alone: true,
  options: { request: idSchema, choice: z.enum(['granted', 'refused', 'withdrawn']), sure: flagOption },
  async run(request, { request: id, choice, sure }): Promise<Reply> {
    const { services } = request;
    const { store, tables, catalog } = services;
    // The person asked has said yes, so an outage does not stand in their way.
    const isVoid = choice === 'granted' && sure && (await askerIsDemoted(services, id).catch(() => false));
    const { row, table } = findRequest(services, id);
    if (row?.status !== 'open' || !table || isOrphaned(store, row)) return refuse(ALREADY_CLOSED);
    const { game } = catalog.mounted(table.game);
    const { name, host } = tableIn(table.data);
    const asking = askingOf(row);
    const member = store.members.find(table.guildId, request.user);
    // The present host may refuse too, since they would lose the table.
    const entitled = { granted: [row.asked], refused: [row.asked, host], withdrawn: [row.asker] }[choice];
    if (member === undefined || !entitled.includes(member))
      refuse(`That choice belongs to ${choice === 'withdrawn' ? 'whoever asked' : 'the person who was asked'}.`);
    if (choice === 'granted' && isForTable(asking.wish) && !sure) {
      return {
        hue: 'red',
        lines: [md`Let ${mention(row.asker)} ${wishText(asking, name, game)}? There is no undo.`],
        next: [
          answer.button('Grant it for good', { request: id, choice, sure: true }, { tone: 'danger' }),
          answer.button('Refuse', { request: id, choice: 'refused' }),
        ],
      };
    }
    const action = { id: request.id, member, channel: table.home };
    if (isVoid) {
      const after = note(md`${mention(row.asker)} no longer manages the server, so their request has lapsed.`);
      return { kind: 'acted', outcome: resolveRequest(tables, game, row, 'withdrawn', action), after };
    }
    if (choice === 'granted' && asking.wish.kind === 'delete') {
      const card = deleteAsAsked(services, table, asking, choice);
      return { kind: 'unsigned', card, channel: table.home, nonce: request.id, after: note('It is deleted.') };
    }
    return { kind: 'acted', outcome: resolveRequest(tables, game, row, choice, action) };
  },
});

/** Carries out a request that has had no answer in its time. */
export async function fireRequest(services: Services, outbox: Outbox, id: string): Promise<Outcome | undefined> {
  const { store, tables, catalog } = services;
  const isVoid = await askerIsDemoted(services, id).catch(() => undefined);
  // It may have been answered while Discord was being asked.
  const { row, table } = findRequest(services, id);
  if (row?.status !== 'open' || !table) return undefined;
  if (isVoid === undefined) return void store.use(requestsIn).put({ ...row, dueAt: tables.env.now() + HOUR_MS });
  const action = { id: occurrenceId('request', row.id), channel: table.home };
  const end = (ending: Ending): Outcome =>
    resolveRequest(tables, catalog.mounted(table.game).game, row, ending, action);
  if (isVoid || isOrphaned(store, row)) return end('withdrawn');
  const asking = askingOf(row);
  if (asking.wish.kind === 'delete') {
    const message = render([deleteAsAsked(services, table, asking, 'unanswered')], renderContextOf(services, ''));
    void outbox.lanes.run(table.home, () => outbox.postNow(table.home, message, action.id));
    return undefined;
  }
  const outcome = orRefusal(() => end('unanswered'));
  // The rules may forbid it by now, as when an adventure has begun.
  return outcome instanceof Refusal ? end('withdrawn') : outcome;
}

export const requestFeatures: Feature[] = [
  answer,
  anyGame.tell(requestMade, (made, { services, game, entry }) => {
    const { request, by, asked, host, name } = made;
    const row = services.store.use(requestsIn).get(request);
    const what = wishText(made, name, game);
    if (row?.status !== 'open' || row.card !== entry.id) return note(md`${mention(by)} asked to ${what}.`);
    const [refusal, grant] = answerButtons(request);
    const refusers = [...new Set([asked, host])].filter((member) => member !== by && member !== BOT.member);
    return {
      title: 'A request',
      hue: 'red',
      lines: [
        md`${mention(by)} asks to ${what}.`,
        asked === BOT.member
          ? `Whoever kept its secrets has gone. It goes through three days after this card.`
          : md`${mention(asked)} can grant or refuse it. With no answer, it goes through three days after this card.`,
      ],
      controls: [
        [
          refusers.length > 0 && refusal,
          asked !== BOT.member && grant,
          answer.button('Withdraw', { request, choice: 'withdrawn' }),
        ],
      ],
      pings: refusers,
    };
  }),
  anyGame.tell(requestEnded, (ended, { game }) => endedCard(ended, game)),
];

/** Whether the user acts as one of the server's managers. Refuses someone who is neither that nor the host. */
export function actsAsManager({ request, state, actor }: TableContext, deed: string): boolean {
  if (actor.member === state.table.host) return false;
  return request.managesGuild || refuse(`Only this table’s host, or someone with Manage Server, can ${deed}.`);
}

import { knownCharacters } from '../../../rules/core/characters.ts';
import { lookUp } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import type { Entry } from '../../../table/entry.ts';
import { historyPage, isUndone } from '../../../table/history.ts';
import { eventsFor, mayEnter } from '../../../table/privacy/rooms.ts';
import { inSlices, type Steps } from '../../../work/slices.ts';
import { type Card, merge, note } from '../../cards/card.ts';
import { renderContextOf, tellEvents } from '../../cards/event-cards.ts';
import { channelLink, join, md, small, type Text } from '../../cards/text.ts';
import { scrubbed } from '../../delivery/cleanup.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { lookupOption } from '../../routing/options.ts';
import { type TableContext, viewerOf } from '../../routing/table-context.ts';
import { abridged, accountOf, actionOption, byline, historyContextOf, idsIn, plain, seenEntry } from './account.ts';
import { prepareRecaps } from './recap.ts';

const ROOM_EACH = 450;

function heading(ctx: TableContext, entry: Entry): Text {
  const secret = eventsFor(viewerOf(ctx), entry).some(({ audience }) => audience !== 'table');
  const room = entry.room !== null && mayEnter(viewerOf(ctx), entry) && md`🚪 in ${channelLink(entry.channel)}`;
  const gone = isUndone(ctx.request.services.store, entry);
  return small(join([byline(ctx, entry), room, secret && '🔒 not all public', gone && md`**↩️ undone since**`]));
}

function* pageCard(ctx: TableContext, args: { mage?: string; before?: string; after?: string }): Steps<Card> {
  const { game, request, row } = ctx;
  const viewer = viewerOf(ctx);
  const character = args.mage === undefined ? undefined : lookUp(knownCharacters(ctx), args.mage, game.words.character);
  const mage = character?.id;
  yield* scrubbed(request.services, row.id);
  const { entries, hasOlder, hasNewer } = yield* historyPage(
    request.services.store,
    { tableId: row.id, viewer, about: character && { id: character.id, idsIn: (event) => idsIn(ctx, event) } },
    { before: seenEntry(ctx, args.before), after: seenEntry(ctx, args.after) },
  );
  if (entries.length === 0) return note('There is nothing to tell here.', history.button('All that has happened'));
  const directory = renderContextOf(request.services, row.id);
  const told = entries.map((entry) => ({ entry, lines: accountOf(historyContextOf(ctx), entry, viewer) }));
  const options = told.map(({ entry, lines }) => {
    const [label = 'An action', ...rest] = lines.map((line) => plain(line, directory));
    return { value: entry.id, label, detail: rest.join(' ') };
  });
  return {
    title: `The story of ${character?.name ?? ctx.state.table.name}`,
    lines: told.flatMap(({ entry, lines }) => [heading(ctx, entry), ...abridged(lines, ROOM_EACH, directory), '']),
    controls: [
      [read.select('action', { placeholder: 'Read one in full', options })],
      [
        hasOlder && turn.button('◀ Older', { mage, before: entries[0]?.id }),
        hasNewer && turn.button('Newer ▶', { mage, after: entries.at(-1)?.id }),
        hasNewer && turn.button('Latest', { mage }),
      ],
    ],
  };
}

export const history = anyGame.command({
  name: 'history',
  description: 'What has happened at this table, as far as you may see it',
  help: 'It opens at the latest actions, and is shown to you alone. The end of a session, read in full, has its recap and its log.',
  whileClosed: true,
  alone: true,
  options: { mage: lookupOption.optional().describe('Only what this character had a part in') },
  suggest: { mage: knownCharacters },
  run: (ctx, args): Promise<Card> => inSlices(pageCard(ctx, args)),
});

const turn = anyGame.control({
  name: 'history.page',
  whileClosed: true,
  alone: true,
  repeatable: true,
  options: { mage: lookupOption.optional(), before: actionOption.optional(), after: actionOption.optional() },
  run: (ctx, args): Promise<Card> => inSlices(pageCard(ctx, args)),
});

const read = anyGame.control({
  name: 'history.read',
  whileClosed: true,
  alone: true,
  options: { action: actionOption },
  async run(ctx, { action }): Promise<Card> {
    const { services } = ctx.request;
    await inSlices(scrubbed(services, ctx.row.id));
    const entry = seenEntry(ctx, action) ?? refuse('That is no longer in the history.');
    await inSlices(prepareRecaps(services, ctx, [entry]));
    const seen = eventsFor(viewerOf(ctx), entry);
    const card = merge(tellEvents(services, ctx, entry, (event) => seen.includes(event)));
    return {
      ...card,
      lines: [heading(ctx, entry), ...(card.lines ?? [])],
      controls: [],
      next: [turn.button('◀ Before this', { before: action }), turn.button('After this ▶', { after: action })],
    };
  },
});

export const historyFeatures: Feature[] = [history, turn, read];

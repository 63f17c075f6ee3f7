import { z } from 'zod';
import { LONGEST_NOTE } from '../../../rules/campaign/safety-notes.ts';
import { memoize } from '../../../rules/core/memoize.ts';
import { requireRole } from '../../../rules/core/powers.ts';
import { refuse, refuseIf } from '../../../rules/core/refusal.ts';
import { directorsOf } from '../../../rules/core/state.ts';
import { capital, line, plural } from '../../../rules/core/words.ts';
import { type SafetyNote, safetyNotesIn } from '../../../store/queries/safety.ts';
import { addSafetyNote, isBoundary, untraceableId } from '../../../table/privacy/safety.ts';
import { DAY_MS } from '../../../table/time/timing.ts';
import { askFirst, type Button, type Card, MENU_SIZE, note } from '../../cards/card.ts';
import { paged, pageOption } from '../../cards/paging.ts';
import { md, small, type Text } from '../../cards/text.ts';
import { anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import type { Field, Form, Reply, Unsigned } from '../../routing/reply.ts';
import { type RequestContext, type Services, tableHere } from '../../routing/request.ts';
import { findTable, whyOnlyWatch } from '../../routing/table-context.ts';
import { Throttle } from '../../routing/throttle.ts';
import { type GuestView, guestViewHere, guestViewOf } from './guest-view.ts';

/* No handler here uses a table context, which would enrol the user as a member and so leave a trace of them. */

const X_CARD_ECHO_MS = 10_000;
/** Notes have no author to count, so each person's are paced in memory, where nothing says which were theirs. */
const pacingOf = memoize((_: Services) => new Throttle({ count: 10, ms: DAY_MS }));

const MARKS = { line: '⛔', veil: '🌫️', star: '⭐', wish: '🌠' } as const;
const UNSIGNED = 'Nothing that is posted or kept says that it was you.';

const noteLine = ({ kind, text }: SafetyNote): Text => md`${MARKS[kind]} **${capital(kind)}:** ${text}`;
const xCardButton = (): Button => safety.button('Play the X-card', { tool: 'x-card' }, { emoji: '✋', tone: 'danger' });

function requireTable(request: RequestContext): GuestView {
  const table = guestViewOf(request, findTable(request, undefined, tableHere(request)));
  request.table = table.row.id;
  return table;
}

function playXCard(request: RequestContext): Unsigned {
  const { store, tables } = request.services;
  const table = guestViewHere(request)?.state.table;
  const directors = table && !table.closed ? directorsOf(table) : [];
  return {
    kind: 'unsigned',
    // Presses within moments of each other make one card, so that it cannot be used to flood a channel.
    nonce: `${BigInt(request.channel).toString(36)}x${Math.floor(tables.env.now() / X_CARD_ECHO_MS).toString(36)}`,
    card: {
      title: '✋ X-card',
      hue: 'red',
      lines: [
        'Someone needs this to stop. Pause, then skip it, change it or take a break.',
        'Nobody has to explain, and nobody should ask who it was.',
      ],
      pings: store.members.pingable(directors),
      next: [table && safety.button('Lines and veils')],
    },
    after: note(`The X-card is on its way to this channel. ${UNSIGNED}`),
  };
}

const notesAt = ({ services }: RequestContext, tableId: string, boundaries: boolean): SafetyNote[] =>
  services.store
    .use(safetyNotesIn)
    .at(tableId)
    .filter((one) => isBoundary(one) === boundaries);

function listCard(request: RequestContext, boundaries: boolean, page: number): Card {
  const { row, actor } = requireTable(request);
  const all = notesAt(request, row.id, boundaries);
  const ordered = boundaries ? all.toSorted((a, b) => a.kind.localeCompare(b.kind)) : all.toReversed();
  const { items, controls } = paged(ordered, page, 8, (label, page) => list.button(label, { boundaries, page }));
  const options = items.map(({ id, kind, text }) => ({ value: id, label: text, emoji: MARKS[kind] }));
  const many = { min: 1, max: options.length };
  const removal = actor.directs && remove.select('id', { placeholder: 'Remove some', options, many });
  const clearing = actor.directs && all.length > 1 && askToClear.button('Clear all', { boundaries });
  const lines = items.length > 0 ? items.map(noteLine) : ['None so far.'];
  if (!boundaries) {
    const next = [
      safety.button('Give a star or a wish', { tool: 'stars' }, { tone: 'primary' }),
      clearing,
      safety.button('Back'),
    ];
    return { title: 'Stars and wishes', lines, controls: [controls, [removal]], next };
  }
  return {
    title: 'Safety',
    lines: [
      md`The **X-card** stops what is happening now, with no questions asked.`,
      md`A **line** never comes into the story. A **veil** may happen, but off the page.`,
      '',
      md`**This table’s lines and veils**`,
      ...lines,
      '',
      small(`All of it is anonymous. ${UNSIGNED}`),
    ],
    controls: [[xCardButton()], controls, [removal]],
    next: [
      safety.button('Add a line or a veil', { tool: 'lines' }),
      list.button('Stars and wishes', { boundaries: false }),
      clearing,
    ],
  };
}

function formFor(request: RequestContext, tool: 'lines' | 'stars'): Form {
  refuseIf(whyOnlyWatch(request, requireTable(request)));
  const field = <Key extends string>(key: Key, label: string, hint: string): Field & { key: Key } => ({
    key,
    label,
    hint,
    optional: true,
  });
  return tool === 'lines'
    ? add.form('Lines and veils, posted anonymously', [
        field('line', 'A line', 'Something that must never come into the story'),
        field('veil', 'A veil', 'Something that may happen, but only off the page'),
      ])
    : add.form('Stars and wishes, posted anonymously', [
        field('star', 'A star', 'Something that you loved this session'),
        field('wish', 'A wish', 'Something that you hope to see next time'),
      ]);
}

const TOOLS = { 'x-card': 'Play the X-card now', lines: 'Add a line or a veil', stars: 'Give a star or a wish' };

export const safety = anywhere.command({
  name: 'safety',
  description: 'The X-card, lines and veils, and stars and wishes, all anonymous',
  help: 'The bot posts them in its own name, and keeps no record of who sent them. The X-card works in any channel, with or without a table.',
  sealed: true,
  options: {
    tool: z.enum(['x-card', 'lines', 'stars']).meta({ labels: TOOLS }).optional().describe('Go straight to one'),
  },
  run(request, { tool }): Reply {
    if (tool) return tool === 'x-card' ? playXCard(request) : formFor(request, tool);
    if (guestViewHere(request)) return listCard(request, true, 0);
    return {
      title: 'Safety',
      lines: [
        md`The **X-card** stops what is happening now, with no questions asked. ${UNSIGNED}`,
        'Lines, veils, stars and wishes belong to a table, and there is none in this channel.',
      ],
      next: [xCardButton()],
    };
  },
});

const list = anywhere.control({
  name: 'safety.list',
  options: { boundaries: z.boolean(), page: pageOption },
  run: (request, { boundaries, page }): Card => listCard(request, boundaries, page),
});

const noteOption = line(LONGEST_NOTE).optional();
const idOption = z.string().max(40);

const announce = (lines: Text[], after: Card): Unsigned => ({
  kind: 'unsigned',
  nonce: untraceableId(),
  card: { lines, next: [safety.button('Safety')] },
  after,
});

const add = anywhere.control({
  name: 'safety.add',
  options: { line: noteOption, veil: noteOption, star: noteOption, wish: noteOption },
  run(request, args): Reply {
    const { store, tables } = request.services;
    const table = requireTable(request);
    const tableId = table.row.id;
    refuseIf(whyOnlyWatch(request, table));
    const added = store.transaction(() =>
      (['line', 'veil', 'star', 'wish'] as const).flatMap((kind) => {
        const text = args[kind];
        if (!text) return [];
        const kept = addSafetyNote(store, { tableId, kind, text });
        const pacing = pacingOf(request.services);
        if (table.actor.directs || pacing.admits(`${tableId} ${request.user} ${kind}`, tables.env.now())) return kept;
        return refuse(
          `One person can add ${plural(pacing.pace.count, kind, kind === 'wish' ? 'wishes' : undefined)} a day, so nothing was added. One box can name several things, and the X-card always works.`,
        );
      }),
    );
    if (added.length === 0) refuse('Both boxes were empty, so nothing was added.');
    const retractions = added.map(({ id, kind }) => retract.button(`Take the ${kind} back`, { id }));
    return announce(
      [...added.map(noteLine), small('From someone at the table.')],
      note(`That is kept, and on its way to this channel. ${UNSIGNED}`, ...retractions, safety.button('Safety')),
    );
  },
});

/** The table hears of a boundary that goes, so that nobody counts on it still. */
function drop(request: RequestContext, ids: string[], by: string): Reply {
  const gone = request.services.store.use(safetyNotesIn).remove(requireTable(request).row.id, ids);
  const [first] = gone;
  if (!first) refuse('That has been removed already.');
  const after = listCard(request, isBoundary(first), 0);
  const lines = gone.map(({ kind, text }) => md`A ${kind} has been removed by ${by}: ${text}`);
  return isBoundary(first) ? announce(lines, after) : after;
}

/** Notes have no author, so having this button, which only the author's receipt carries, is the only proof of ownership. */
const retract = anywhere.control({
  name: 'safety.retract',
  options: { id: idOption },
  run: (request, { id }): Reply => drop(request, [id], 'whoever added it'),
});

/** The user's title at the table. Refuses anyone who does not direct it. */
function requireDirector(request: RequestContext): string {
  const table = requireTable(request);
  requireRole(table, 'director');
  return table.actor.seesSecrets ? table.game.words.god : 'the host';
}

const remove = anywhere.control({
  name: 'safety.remove',
  options: { id: z.union([idOption, z.array(idOption).max(MENU_SIZE)]) },
  run: (request, { id }): Reply => drop(request, [id].flat(), requireDirector(request)),
});

const askToClear = anywhere.control({
  name: 'safety.clearing',
  options: { boundaries: z.boolean() },
  run(request, { boundaries }): Card {
    requireDirector(request);
    return askFirst(
      boundaries ? 'Clear every line and veil?' : 'Clear every star and wish?',
      ['There is no undo.', boundaries && 'The table is told, and asked to add again those that still hold.'],
      clear.button('Clear them all', { boundaries }),
      list.button('Keep them', { boundaries }),
    );
  },
});

const clear = anywhere.control({
  name: 'safety.clear',
  options: { boundaries: z.boolean() },
  run(request, { boundaries }): Reply {
    const by = requireDirector(request);
    const ids = notesAt(request, request.table, boundaries).map(({ id }) => id);
    if (ids.length === 0) refuse('There is nothing left to clear.');
    request.services.store.use(safetyNotesIn).remove(request.table, ids);
    const after = listCard(request, boundaries, 0);
    const news = md`Every line and veil has been cleared by ${by}. Please add again any that still holds.`;
    return boundaries ? announce([news], after) : after;
  },
});

export const safetyFeatures: Feature[] = [safety, list, add, retract, remove, askToClear, clear];

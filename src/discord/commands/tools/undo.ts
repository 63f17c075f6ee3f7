import { BOT } from '../../../rules/core/audience.ts';
import { requireOpen, requireTool } from '../../../rules/core/powers.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { undoIn, undone } from '../../../rules/hosting/undo.ts';
import { UNDO_DEPTH } from '../../../store/queries/journal.ts';
import { channelAfter } from '../../../table/channels.ts';
import type { Entry } from '../../../table/entry.ts';
import { entryAt } from '../../../table/history.ts';
import { onlookerOf, type Viewer } from '../../../table/privacy/rooms.ts';
import { type Step, UndoStack, undo } from '../../../table/undo/undo.ts';
import { inSlices, type Steps } from '../../../work/slices.ts';
import { type Card, note, type Option } from '../../cards/card.ts';
import { renderContextOf } from '../../cards/event-cards.ts';
import { md, mention, small, sourceOf, type Text } from '../../cards/text.ts';
import { scrubbed } from '../../delivery/cleanup.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { needsTool } from '../../routing/offers.ts';
import { contextAt, findTable, type TableContext, viewerOf } from '../../routing/table-context.ts';
import { abridged, accountOf, actionOption, byline, type HistoryContext, historyContextOf, plain } from './account.ts';
import { history } from './history.ts';

/** Some actions, such as passing a turn, have no event of their own, and show only as a change to a question's card. */
function described(history: HistoryContext, entry: Entry | undefined, viewer: Viewer, room: number): Text[] {
  const lines = entry ? accountOf(history, entry, viewer) : [];
  if (entry && lines.length > 0) return abridged(lines, room, renderContextOf(history.services, entry.tableId));
  return [entry && entry.actor !== BOT.member ? md`A move by ${mention(entry.actor)}.` : 'A move at the table.'];
}

/** What a step is about: its own action, or for an undo the action that a redo would bring back. */
function subjectOf(ctx: TableContext, { entry }: Step, room: number): Text[] {
  const target = undoIn(entry)?.action;
  const subject = target ? entryAt(ctx.request.services.store, ctx.row.id, target) : entry;
  return described(historyContextOf(ctx), subject, viewerOf(ctx), room);
}

function optionOf(ctx: TableContext, stack: UndoStack, step: Step): Option {
  const directory = renderContextOf(ctx.request.services, ctx.row.id);
  const [label = '', ...rest] = subjectOf(ctx, step, 400).map((line) => plain(line, directory));
  const isRedo = undoIn(step.entry) !== undefined;
  return {
    value: step.entry.id,
    label: isRedo ? `Redo: ${label}` : label,
    detail: rest.join(' '),
    emoji: stack.whyStuck(step) ? '🔒' : isRedo ? '↪️' : '↩️',
  };
}

const MOST_TRIES = 3;

/** Play goes on while the stack is read, so it is read again if that has changed anything. */
function* withStack<T>({ request, game }: TableContext, use: (ctx: TableContext, stack: UndoStack) => T): Steps<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    yield* scrubbed(request.services, request.table);
    const ctx = contextAt(request, game, findTable(request, undefined, undefined));
    requireOpen(ctx);
    requireTool(ctx, 'undo');
    const stack = yield* UndoStack.read(request.services.store, ctx.row, ctx);
    if (stack.isCurrent) return use(ctx, stack);
  }
  return refuse('The table is changing faster than I can read it. Try again in a moment.');
}

const previewAt = (ctx: TableContext, action?: string): Promise<Card> =>
  inSlices(withStack(ctx, (now, stack) => previewCard(now, stack, action)));

function previewCard(ctx: TableContext, stack: UndoStack, action?: string): Card {
  // Asking twice goes two steps back, so a redo is never what is offered first.
  const step = action ? stack.find(action) : stack.steps.find(({ entry }) => !undoIn(entry));
  const options = stack.steps.filter((other) => other !== step).map((other) => optionOf(ctx, stack, other));
  const controls = [[preview.select('action', { placeholder: 'Choose an earlier action', options })]];
  if (!step) {
    const sentence = `There is nothing ${ctx.actor.directs ? '' : 'of yours '}to undo among the last ${UNDO_DEPTH} changes.`;
    return { ...note(sentence, history.button('History')), controls };
  }
  const verb = undoIn(step.entry) ? 'Redo' : 'Undo';
  const reason = stack.whyNot(step);
  const learned = step.entry.revealing && 'What was seen stays seen, and a secret that it spent stays spent.';
  return {
    title: reason ? 'This cannot be taken back' : `${verb} this?`,
    hue: reason ? 'red' : undefined,
    lines: [
      small(byline(ctx, step.entry)),
      ...subjectOf(ctx, step, 2500),
      '',
      reason ? md`🔒 ${reason}` : learned && small(learned),
    ],
    controls: [[!reason && confirm.button(verb, { action: step.entry.id }, { tone: 'danger' })], ...controls],
  };
}

const undoCommand = anyGame.command({
  name: 'undo',
  description: 'Take back the last action, or an earlier one, after a private preview',
  help: `It reaches the last ${UNDO_DEPTH} actions that changed something, as long as nothing later has changed the same things. Whoever directs may undo any of them; a player, their own if it rolled and revealed nothing. An undo is announced, and can itself be taken back.`,
  alone: true,
  options: {},
  whyNot: needsTool('undo'),
  run: (ctx) => previewAt(ctx),
});

const preview = anyGame.control({
  name: 'undo.preview',
  alone: true,
  options: { action: actionOption },
  whyNot: needsTool('undo'),
  run: (ctx, { action }) => previewAt(ctx, action),
});

const confirm = anyGame.control({
  name: 'undo.confirm',
  alone: true,
  options: { action: actionOption },
  whyNot: needsTool('undo'),
  run(ctx, { action }) {
    const { store } = ctx.request.services;
    // It is announced where the action was seen, which may not be where god is typing.
    const channel = channelAfter(store, ctx.row, entryAt(store, ctx.row.id, action)?.channel ?? ctx.channel);
    return inSlices(withStack(ctx, (now, stack) => now.act(undo, { stack, action }, { channel })));
  },
});

export const undoFeatures: Feature[] = [
  undoCommand,
  preview,
  confirm,
  anyGame.tell(undone, ({ action, by, audience, restores }, ctx) => {
    const { services, entry, presenter } = ctx;
    const subject = entryAt(services.store, entry.tableId, restores ?? action);
    const reader = {
      ...onlookerOf(entry),
      ...(typeof audience === 'string' ? { seesSecrets: audience === 'god' } : audience),
    };
    const account = described(ctx, subject, reader, 400);
    // The rest would repeat numbers that no longer hold.
    const opening = account.slice(0, 2).filter((line) => !/^(-#|…)/.test(sourceOf(line)));
    const rest = account.slice(2).some((line) => !sourceOf(line).startsWith('-#')) && ', with the rest of that action';
    return {
      title: restores ? '↪️ Redone' : '↩️ Undone',
      lines: [
        ...opening.map((line) => (restores ? line : md`~~${line}~~`)),
        small(
          restores ? md`${mention(by)} let this stand after all${rest}.` : md`${mention(by)} took this back${rest}.`,
        ),
      ],
      next: presenter.steps(),
    };
  }),
];

import { maySee } from '../../../rules/core/audience.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { usageIn } from '../../../store/queries/usage.ts';
import { mayTakeThread } from '../../../table/requests.ts';
import { tableIn } from '../../../table/state/codecs.ts';
import { anywhere } from '../../routing/declare.ts';
import { type RequestContext, tableHere } from '../../routing/request.ts';
import { contextOf, type TableContext } from '../../routing/table-context.ts';
import { ask } from './requests.ts';

/** The context of the parent channel's table, if this thread has no table of its own and that one is open. */
function parentContext(request: RequestContext): TableContext | undefined {
  const { store } = request.services;
  const row = store.tables.inChannel(request.guild, request.channel) ? undefined : tableHere(request);
  if (!row || tableIn(row.data).closed) return undefined;
  // `contextOf` points the request's controls at that table, so it gets a copy.
  return contextOf({ ...request }, row);
}

/** Whether the thread's table has to be asked for it. Refuses while anything is open there, which could never be ended. */
function mustAsk({ request, row, state, actor }: TableContext): boolean {
  const { store } = request.services;
  const open = state.prompts.filter(({ channel }) => channel === request.channel);
  const asks =
    actor.member !== state.table.host &&
    store.use(usageIn).hasUsed(row.id, request.channel) &&
    !mayTakeThread(store, row.id, actor.member, request.channel);
  // Until the host has agreed, a hidden question must look like any other play.
  if (open.some(({ audience }) => !asks || maySee(actor, audience))) {
    refuse(
      `${state.table.name} has something open in this thread, such as a fight or a question. Use a new thread, or settle that first.`,
    );
  }
  return asks;
}

/** Keeps a thread from being taken from its channel's table by any other than `tableId`, without its host's consent. */
export function requireFreeThread(request: RequestContext, tableId?: string): void {
  const ctx = parentContext(request);
  if (ctx && ctx.row.id !== tableId && mustAsk(ctx))
    refuse(`${ctx.state.table.name} has been played in this thread. Use a new thread, or ask its host for this one.`, {
      thread: true,
    });
}

export const askForThread = anywhere.control({
  name: 'table.thread',
  options: {},
  run(request) {
    const ctx = parentContext(request);
    if (!ctx || !mustAsk(ctx)) refuse('There is nobody to ask now. Give your command here again.');
    return ask(ctx, ctx.state.table.host, { kind: 'thread', thread: request.channel });
  },
});

import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import { refuse } from '../../rules/core/refusal.ts';
import { actorAt } from '../../rules/core/state.ts';
import { listOf } from '../../rules/core/words.ts';
import { cardOf } from '../../table/entry.ts';
import { nextToShow, noteShown } from '../../table/requests.ts';
import { Lazy } from '../../table/state/lazy.ts';
import { inSlices } from '../../work/slices.ts';
import { type Card, note } from '../cards/card.ts';
import { entriesOn, privateCards, publicCards, renderContextOf } from '../cards/event-cards.ts';
import { type Message, render, renderForm } from '../cards/render.ts';
import { usableBy } from '../cards/usable.ts';
import { newsCard } from '../commands/hosting/requests.ts';
import { callCard } from '../commands/pending.ts';
import { endsSession, prepareRecaps } from '../commands/tools/recap.ts';
import type { Acted, Reply, Unsigned } from '../routing/reply.ts';
import { type RequestContext, tableHere } from '../routing/request.ts';
import { contextOf } from '../routing/table-context.ts';
import { hasCode, SHUT_OUT } from './failures.ts';
import type { Outbox } from './outbox.ts';
import type { Responder } from './wire.ts';

export interface Delivery {
  request: RequestContext;
  responder: Responder;
  outbox: Outbox;
  /** The command's options hold a secret, which a public reply would show. */
  sealed: boolean;
}

/** Sends a public reply, and returns its message's id if that is known. */
type Send = () => Promise<string | null>;

export const messageFor = (request: RequestContext, cards: Card[]): Message =>
  render(cards, renderContextOf(request.services, request.table));

/** Follows any answer with a request that waits for this person, in whichever server. */
export async function showRequest({ request, responder }: Pick<Delivery, 'request' | 'responder'>): Promise<void> {
  const { services } = request;
  const row = nextToShow(services.tables, request.user);
  if (!row) return;
  await responder.privately(render([newsCard(services, row)], renderContextOf(services, '')));
  noteShown(services.tables, row.id);
}

/** Sends a handler's reply to those who may see it. */
export async function deliver(delivery: Delivery, reply: Reply): Promise<void> {
  const { request, responder, outbox, sealed } = delivery;
  switch (reply.kind) {
    case 'acted':
      return deliverAction(delivery, reply);
    case 'unsigned':
      return deliverUnsigned(delivery, reply);
    case 'delegated':
      for (const outcome of reply.outcomes) outbox.announce(outcome);
      return showPrivately(delivery, [reply.after]);
    case 'amended':
      outbox.markStale(request.table, reply.card);
      return showPrivately(delivery, [reply.after]);
    case 'form': {
      // Discord allows no form in answer to a form. A handler asks again when a box holds only spaces.
      if (request.submitted) refuse('That form was left blank, so nothing was done.');
      if (!responder.isFresh)
        return showPrivately(delivery, [note('That reached me too late to open a form. Try again.')]);
      const salt = request.id.slice(-4);
      request.services.forms.opened(request.user, salt, reply);
      return responder.form(renderForm(reply, salt, renderContextOf(request.services, request.table)));
    }
    case 'public':
      if (sealed) throw new Error('A sealed command cannot reply in public');
      if (!responder.isFresh) await showPrivately(delivery, [note('Here it is.')]);
      return void (await responder.publicly(messageFor(request, [reply.card])));
    default:
      return showPrivately(delivery, [reply]);
  }
}

async function showPrivately({ request, responder }: Delivery, cards: Card[]): Promise<void> {
  const { store, catalog } = request.services;
  const reader = new Lazy(() => {
    const row = store.tables.get(request.table) ?? tableHere(request) ?? refuse('There is no table here.');
    return contextOf({ ...request }, row);
  });
  // A private card needs no ping, since its only reader is already looking at it.
  const message = messageFor(
    request,
    usableBy(catalog, () => reader.value, cards).map((card) => ({ ...card, pings: [] })),
  );
  if (!request.source?.isPrivate || !responder.isFresh) return responder.privately(message);
  try {
    await responder.update(message);
  } catch (error) {
    // A second tap can arrive just after the first has taken the card away.
    if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
    await responder.privately(message);
  }
}

async function deliverUnsigned(delivery: Delivery, { card, channel, nonce, after }: Unsigned): Promise<void> {
  const { request, outbox } = delivery;
  const to = channel ?? request.channel;
  // Discord bans a bot that earns too many refusals.
  const isHopeless = request.shutOut && to === request.channel;
  const posting = isHopeless ? SHUT_OUT : outbox.postNow(to, messageFor(request, [card]), nonce);
  await showPrivately(delivery, [after]);
  const reason = await posting;
  if (reason) await showPrivately(delivery, [note(`Nobody else has seen it: ${causeOf(request, reason)}.`)]);
}

const causeOf = ({ shutOut, lacking }: RequestContext, reason: string): string =>
  shutOut ? SHUT_OUT : lacking.length > 0 ? `the bot lacks ${listOf(lacking)} here` : reason;

/** Discord waits three seconds for a reply, its upload included. */
const RECAP_WITHIN_MS = 1500;

/** A recap that takes longer, or fails, is left to the outbox. */
const recapInTime = ({ services }: RequestContext, outcome: Acted['outcome']): Promise<boolean> =>
  inSlices(prepareRecaps(services, outcome, [outcome.entry]), AbortSignal.timeout(RECAP_WITHIN_MS)).then(
    () => true,
    () => false,
  );

async function deliverAction(delivery: Delivery, { outcome, after, overt, ownLast }: Acted): Promise<void> {
  const { request, responder, outbox, sealed } = delivery;
  const { entry, state } = outcome;
  const elsewhere = entry.channel !== request.channel;
  let posting: Promise<string | undefined> | undefined;
  let own: Card[];
  const isReady = !endsSession(entry) || (await recapInTime(request, outcome));
  let direct: Send | undefined;
  try {
    own = [
      ...privateCards(request.services, outcome, entry, actorAt(state.table, entry.actor)),
      ...(after ? [after] : []),
    ];
    // A secret typed into a command would show under a public reply, and a private card cannot become public.
    const replyInPublic = !sealed && !elsewhere && !request.source?.isPrivate && (overt || own.length === 0);
    if (entry.owed && isReady && responder.isFresh && (replyInPublic || entry.continues))
      direct = publicReply(delivery, outcome);
  } finally {
    // The action is committed, so the channel hears of it even if the actor's own card has a bug.
    if (entry.owed && !direct) posting = outbox.post(entry);
  }

  const replying = direct && outbox.reply(entry, direct);
  outbox.refresh(outcome);
  await replying;
  if (own.length > 0 && ownLast && posting) await showAfter(delivery, posting, own);
  else if (own.length > 0) await showPrivately(delivery, own);
  else if (!direct) await receipt(delivery, entry.owed && elsewhere ? 'Done, and announced at the table.' : 'Done.');

  // During an outage the card waits in the outbox, so the request must not wait for it.
  if (posting) void outbox.lanes.run(request.id, () => explainSilence(delivery, posting));
}

const POST_WITHIN_MS = 2000;

/** Replaces the private card whose control was used with a new one, below the public card if that arrives in time. */
async function showAfter(delivery: Delivery, posting: Promise<unknown>, cards: Card[]): Promise<void> {
  const { request, responder } = delivery;
  if (!request.source?.isPrivate || !responder.isFresh) return showPrivately(delivery, cards);
  await responder.acknowledge();
  await Promise.race([posting, sleep(POST_WITHIN_MS, undefined, { ref: false })]);
  await showPrivately(delivery, cards);
  await responder.dismiss();
}

/** Nothing, where the card is empty, as a story's is while its next passage is on the way. */
function publicReply({ request, responder }: Delivery, outcome: Acted['outcome']): Send | undefined {
  const { entry, state } = outcome;
  const card = cardOf(entry);
  const entries = entry.continues ? entriesOn(request.services, card) : [entry];
  const message = messageFor(request, publicCards(request.services, outcome, entries));
  if (message.body.embeds.length === 0) return undefined;
  const checked = (whole: Message) => request.services.threads?.withoutOutsiders(request.channel, whole) ?? whole;
  if (entry.continues) {
    const called = new Set(publicCards(request.services, outcome, [entry]).flatMap(({ pings = [] }) => pings));
    const call = called.size > 0 ? messageFor(request, [callCard([...called])]) : undefined;
    return async () =>
      responder.extend(...(await Promise.all([checked(message), call && checked(call)]))).then(() => null);
  }
  const hasPrompt = state.prompts.some((prompt) => prompt.card === card);
  return async () => responder.publicly(await checked(message), hasPrompt);
}

/** Answers an action that has nothing private to show. A picker that has done its job is taken away. */
async function receipt(delivery: Delivery, sentence: string): Promise<void> {
  const { request, responder } = delivery;
  if (!request.source || !responder.isFresh) return showPrivately(delivery, [note(sentence)]);
  await responder.acknowledge();
  if (request.source.isPrivate) await responder.dismiss();
}

async function explainSilence({ request, responder }: Delivery, posting: Promise<string | undefined>): Promise<void> {
  const reason = await posting;
  if (!reason) return;
  const sentence = `That is saved, but its card could not be posted: ${causeOf(request, reason)}. /history and /pending still show it.`;
  try {
    await responder.privately(messageFor(request, [note(sentence)]));
  } catch (error) {
    request.services.log.warn({ err: error }, 'Nobody could be told that a card was not posted');
  }
}

import { idSchema } from '../../rules/core/names.ts';
import { cancelPrompt, openPrompt, pendingFor } from '../../rules/core/prompts.ts';
import { type Card, note } from '../card.ts';
import { anyGame } from '../declare.ts';
import type { Feature } from '../mount.ts';
import { paged, pageOption } from '../paging.ts';
import type { Acted, Reply } from '../reply.ts';
import type { Seat } from '../seat.ts';
import { small } from '../text.ts';
import { answerAt, answerOptions, promptCard } from './prompts.ts';

function queueCard(seat: Seat, page: number): Card {
  const queue = pendingFor(seat);
  const { items, controls } = paged(queue, page, 1, (label, page) => turn.button(label, { page }));
  const [prompt] = items;
  if (!prompt) return note('Nothing is waiting for you.', ...seat.presenter.steps());
  const card = promptCard(seat.visit.services, seat.row, seat, prompt, answerNext);
  const callOff = seat.actor.directs && cancel.button('Call it off', { prompt: prompt.id }, { tone: 'danger' });
  return {
    ...card,
    lines: [...(card.lines ?? []), queue.length > 1 && small(`${queue.indexOf(prompt) + 1} of ${queue.length} open`)],
    controls: [...(card.controls ?? []).filter((row) => row.some(Boolean)).slice(0, 4), [...controls, callOff]],
    next: undefined,
  };
}

/** Goes on to the next in the queue, unless the action has itself put a private question. */
function thenNext(seat: Seat, acted: Acted): Reply {
  const asked = pendingFor(seat).some(({ card, audience }) => card === acted.outcome.entry.id && audience !== 'table');
  return asked ? acted : { ...acted, after: queueCard(seat, 0) };
}

export const pending = anyGame.command({
  name: 'pending',
  description: 'The questions that are waiting for you, answerable in place',
  help: 'Brings back any question whose message has scrolled away or was lost. Whoever directs can call one off.',
  options: {},
  run: (seat) => queueCard(seat, 0),
});

const turn = anyGame.control({
  name: 'pending.page',
  options: { page: pageOption },
  run: (seat, { page }) => queueCard(seat, page),
});

const answerNext = anyGame.control({
  name: 'pending.answer',
  options: answerOptions,
  run: (seat, args) => thenNext(seat, answerAt(seat, args)),
});

const cancel = anyGame.control({
  name: 'pending.cancel',
  role: 'director',
  options: { prompt: idSchema },
  run: (seat, args) => thenNext(seat, seat.act(cancelPrompt, args, { channel: openPrompt(seat, args.prompt).channel })),
});

export const pendingFeatures: Feature[] = [pending, turn, answerNext, cancel];

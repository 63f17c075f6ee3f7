import { z } from 'zod';
import { endSession, sessionEnded, sessionStarted, startSession } from '../../rules/core/sessions.ts';
import { anyGame } from '../declare.ts';
import { type Feature, group } from '../mount.ts';

export const sessionStart = anyGame.command({
  name: 'session start',
  description: 'Begin an evening of play; in Mana, deal everyone their mana',
  role: 'director',
  options: { deal: z.boolean().optional().describe('False keeps the beads that everyone holds') },
  run: (seat, args) => seat.act(startSession, args),
});

const sessionEnd = anyGame.command({
  name: 'session end',
  description: 'End the session',
  role: 'director',
  options: {},
  run: (seat) => seat.act(endSession, undefined),
});

export const sessionFeatures: Feature[] = [
  group('session', 'Begin and end an evening of play'),
  sessionStart,
  sessionEnd,
  anyGame.tell(sessionStarted, ({ number }, { presenter }) => ({
    title: `Session ${number} begins`,
    next: presenter.steps(),
  })),
  anyGame.tell(sessionEnded, ({ number }, { presenter, settings }) => ({
    title: `Session ${number} is over`,
    aside: presenter.farewell(number, settings),
    next: [sessionStart.button('Start the next session')],
  })),
];

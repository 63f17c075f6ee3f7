import { z } from 'zod';
import { findCharacter } from '../../../rules/core/characters.ts';
import { event } from '../../../rules/core/events.ts';
import { readersOf } from '../../../rules/core/knowing.ts';
import { namedSchema } from '../../../rules/core/names.ts';
import { requireRole, requireTool } from '../../../rules/core/powers.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { capital } from '../../../rules/core/words.ts';
import { parseOrRefuse } from '../../../rules/schemas/complaints.ts';
import { ATTRIBUTES, scoreSchema } from './mages/attributes.ts';
import { asMage, has } from './mages/mages.ts';
import { mageSchema } from './mages/sheet.ts';
import { softMoveSchema, type WorldPlay, type WorldView } from './state.ts';

interface CustodianMove {
  name: string;
  soft: string[];
  hard: string[];
}

/** The seven moves, each with ideas that warn and ideas that land. */
export const CUSTODIAN_MOVES: CustodianMove[] = [
  {
    name: 'Dangle a chance',
    soft: [
      'A page of something rare sticks out of a sleeping guard’s coat.',
      'An enemy offers a trade, and seems to mean it.',
    ],
    hard: ['They can have the spell now, if they leave a friend behind.', 'The offer closes, and a rival takes it.'],
  },
  {
    name: 'Corner someone',
    soft: [
      'The ledge that one of them stands on starts to tilt.',
      'Two people need saving, at opposite ends of the room.',
    ],
    hard: [
      'A blade is at a throat, and its owner wants an answer.',
      'They hang by one hand, with the Conduit in the other.',
    ],
  },
  {
    name: 'Foreshadow a danger',
    soft: ['The candles all lean the same way.', 'Fresh chalk marks: someone is mapping this place too.'],
    hard: ['What made the tracks is in the doorway.', 'The ritual that they heard about is complete.'],
  },
  {
    name: 'Name the price',
    soft: ['It can be done, but everyone below will hear. Do they go on?', 'It will take all night. Do they have it?'],
    hard: ['The debt is called in, today.', 'The ward opens only for a memory. Whose?'],
  },
  {
    name: 'Deal Harm',
    soft: ['The construct winds back its arm.', 'The whispering starts to make sense, and that hurts.'],
    hard: ['The blow lands: 2 Body Harm.', 'The curse takes hold: 1 Wits and 1 Soul Harm.'],
  },
  {
    name: 'Drain what they have',
    soft: ['The lantern is down to its last finger of oil.', 'Something small is tugging at a satchel strap.'],
    hard: ['A Conduit goes over the edge.', 'The acid finishes off a piece of armor.'],
  },
  {
    name: 'Split the party',
    soft: ['The corridor is quietly getting longer between them.', 'The ferry has room for only two.'],
    hard: ['The floor turns, and one of them is elsewhere.', 'One is arrested, and the rest are not.'],
  },
];

/** The last soft move, until the Custodian notes it as answered. If it has been ignored, a hard one is fair. */
export function softMoveOf(view: WorldView): CustodianMove | undefined {
  requireRole(view, 'god');
  const [secret] = view.state.secrets;
  return secret && CUSTODIAN_MOVES[secret.data.move];
}

export const softMoveNoted = event('soft move noted', softMoveSchema.partial());

/** With no move, the last one has been answered or has turned hard. */
export function noteSoftMove(play: WorldPlay, { move }: { move?: number }): void {
  requireRole(play, 'god');
  play.state.secrets = move === undefined ? [] : [{ id: play.id(), data: { move } }];
  play.emit(softMoveNoted, { move }, 'god');
}

export const FIELDS = [...ATTRIBUTES, 'xp', 'essence', 'phylactery'] as const;
export const corrected = event('corrected', z.object({ who: namedSchema, field: z.enum(FIELDS), value: z.int() }));

/** Corrects a sheet, and triggers nothing. An attribute is set to what it is when unharmed. */
export function correct(
  play: WorldPlay,
  args: { target?: string; field: (typeof FIELDS)[number]; value: number },
): void {
  requireRole(play, 'director');
  requireTool(play, 'correct');
  const { field, value } = args;
  const who = findCharacter(play, args.target);
  if (field === 'phylactery') {
    const { sheet } = asMage(who);
    if (!has(sheet, 'phylactery')) refuse(`${who.name} has no Phylactery.`);
    if (value !== 0 && value !== 1) refuse('A Phylactery is 1 when it is ready, and 0 when it is broken or spent.');
    sheet.phylactery.ready = value === 1;
  } else if (field === 'xp' || field === 'essence') {
    asMage(who).sheet[field] = parseOrRefuse(mageSchema.shape[field], value, field === 'xp' ? 'XP' : 'Life Essence');
  } else who.sheet.attributes[field] = parseOrRefuse(scoreSchema, value, capital(field));
  play.emit(corrected, { who, field, value }, readersOf(who));
}

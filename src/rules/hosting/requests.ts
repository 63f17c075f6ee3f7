import { z } from 'zod';
import { type Member, memberSchema } from '../core/audience.ts';
import { event } from '../core/events.ts';
import { makeGift } from '../core/joining.ts';
import { namedSchema } from '../core/names.ts';
import type { Play } from '../core/play.ts';
import { refuse } from '../core/refusal.ts';
import { type Table, tableSchema } from '../core/state.ts';
import { nameSchema } from '../core/words.ts';
import { handOver } from './hosting.ts';

/** What one person may need another's consent for. */
export const wishSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('handover'), host: memberSchema, god: tableSchema.shape.god }),
  z.object({ kind: z.literal('delete') }),
  /** To play another table in a thread where this one has played. */
  z.object({ kind: z.literal('thread'), thread: z.string().max(40) }),
  /** To play the character of the person asked, where the bot is god. */
  z.object({ kind: z.literal('character'), character: namedSchema }),
]);
export type Wish = z.infer<typeof wishSchema>;

/** Whether it is to take or delete the whole table. */
export const isForTable = ({ kind }: Wish): boolean => kind === 'handover' || kind === 'delete';

/** Whose consent a wish needs, if not the wisher's own. Hosting the bot's table opens no secret, so that needs nobody's. */
export function whoMustAgree(table: Table, wisher: Member, wish: Wish): Member | undefined {
  if (wish.kind === 'handover' && wish.god === 'bot' && table.god === 'bot') return undefined;
  const asked = wish.kind === 'thread' ? table.host : (table.keeper ?? table.host);
  return asked === wisher ? undefined : asked;
}

const askingSchema = z.object({ by: memberSchema, asked: memberSchema, wish: wishSchema });
export type Asking = z.infer<typeof askingSchema>;

export const requestMade = event(
  'request made',
  askingSchema.extend({ request: z.string(), name: nameSchema, host: memberSchema }),
);

const endingSchema = z.enum(['granted', 'unanswered', 'refused', 'withdrawn']);
export type Ending = z.infer<typeof endingSchema>;
export const goesThrough = (ending: Ending): boolean => ending === 'granted' || ending === 'unanswered';

export const requestEnded = event('request ended', askingSchema.extend({ name: nameSchema, ending: endingSchema }));

export function endRequest(play: Play, { ending, ...asking }: Asking & { ending: Ending }): void {
  const { by, wish } = asking;
  const { name, host } = play.state.table;
  play.emit(requestEnded, { ...asking, name, ending });
  if (wish.kind === 'handover' && goesThrough(ending)) handOver(play, { ...wish, seized: by !== host });
  if (wish.kind === 'character' && goesThrough(ending)) {
    const character = play.state.characters.find(({ id, owner }) => id === wish.character.id && owner === asking.asked);
    makeGift(play, character ?? refuse(`${wish.character.name} has changed hands, or gone.`), by);
  }
}

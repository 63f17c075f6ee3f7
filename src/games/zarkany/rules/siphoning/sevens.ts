import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { clamp } from '../../../../rules/core/numbers.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { MOST, type Zarkany, type ZarkanyPlay, type ZarkanyState } from '../state.ts';
import { levelOf } from '../stories/level.ts';
import { die } from './death.ts';

const sevensSchema = z.object({
  mage: idSchema,
  ones: z.int().min(0).max(MOST.dice),
  sevens: z.int().min(1).max(MOST.dice),
  /** The player has reached for a fatal amount of red, and has yet to confirm it. */
  daring: z.boolean(),
});
type Sevens = z.infer<typeof sevensSchema>;

/** How many of the 7s can be taken as red without dying. */
export function roomForRed(state: ZarkanyState, { mage, ones, sevens }: Sevens): number {
  const level = levelOf(state, characterById(state, mage));
  const limit = level === 0 && !state.settings.strict ? 1 : level;
  return clamp(limit - ones, 0, sevens);
}

export const pointsSchema = z.object({ blue: z.int(), red: z.int() });
export type Points = z.infer<typeof pointsSchema>;

export const describePoints = ({ blue, red }: Points): string =>
  [blue > 0 && `🔵 ${blue} blue`, red > 0 && `🔴 ${red} red`].filter(Boolean).join(' and ') || 'no points';

export const sevensTaken = event(
  'sevens taken',
  z.object({ mage: namedSchema, taken: pointsSchema, held: pointsSchema.optional() }),
);

function take(play: ZarkanyPlay, data: Sevens, red: number): void {
  const mage = characterById(play.state, data.mage);
  const { sheet } = mage;
  const taken = { blue: data.sevens - red, red };
  const fatal = red > roomForRed(play.state, data);
  sheet.blue = Math.min(MOST.points, sheet.blue + taken.blue);
  sheet.red = Math.min(MOST.points, sheet.red + taken.red);
  play.emit(sevensTaken, { mage, taken, held: fatal ? undefined : sheet }, readersOf(mage));
  if (fatal) die(play, mage);
}

const BUTTONS_IN_A_ROW = 4;

/** The place has paid for the 7s already; all that is open is their color. */
export const sevens = promptKind<Zarkany, Sevens>({
  kind: 'sevens',
  schema: sevensSchema,
  choices(state, { data }) {
    const player = [{ character: data.mage }];
    const room = roomForRed(state, data);
    if (data.daring && room < data.sevens) {
      return [
        { key: 'back', label: 'Think again', for: player, tone: 'primary' },
        { key: 'die', label: 'Take the red and die', for: player, tone: 'danger' },
      ];
    }
    const menu = room < BUTTONS_IN_A_ROW ? undefined : 'Split the 7s';
    const safe = Array.from({ length: room + 1 }, (_, red): Choice => {
      return { key: `red ${red}`, label: describePoints({ blue: data.sevens - red, red }), for: player, menu };
    });
    const fatal: Choice = { key: 'dare', label: `💀 ${data.sevens} red (fatal)`, for: player, row: 1 };
    return room < data.sevens ? [...safe, fatal] : safe;
  },
  answer(play, prompt, key): void {
    if (key === 'dare' || key === 'back') {
      prompt.data.daring = key === 'dare';
      return;
    }
    sevens.close(play, prompt);
    take(play, prompt.data, key === 'die' ? prompt.data.sevens : Number(key.slice('red '.length)));
  },
  waitsFor: (_, { data }) => [{ character: data.mage }],
  awaited: 'to choose the colors of the 7s',
  byDefault: 'every 7 is taken as blue',
  lapse(play, prompt): void {
    sevens.close(play, prompt);
    take(play, prompt.data, 0);
  },
  cancel: (play, { data }) => take(play, data, 0),
});

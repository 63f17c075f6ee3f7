import { z } from 'zod';
import type { Outcome } from '../../../../rules/adventure/passage.ts';
import { adventurersOf } from '../../../../rules/adventure/roster.ts';
import { type CheckOf, type Story, storyOf } from '../../../../rules/adventure/story/state.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { advanceClock, DAY, dayOf } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { formatDice } from '../../../../rules/core/words.ts';
import { pointsSchema, sevens } from '../siphoning/sevens.ts';
import { siphonInStory, WINDOWS } from '../siphoning/siphon.ts';
import { type Mage, RESERVE, type Zarkany, type ZarkanyPlay, type ZarkanyState } from '../state.ts';
import { isInStory } from './level.ts';
import { canPay, isAdept, type Price, priceFor, stillToDraw, targetOf } from './prices.ts';

export const HANDFULS = [4, 8, 12, 16, 24];
const GIVE_UP = 'give up';
/** How often each of the party siphons in a fight. */
export const ROUNDS = 2;

const handfulSchema = z.object({ mage: idSchema });
type Handful = z.infer<typeof handfulSchema>;

/** A try waits for tomorrow's dawn at a minor place. A fight is here and now, and leaves no time to color the 7s. */
function siphonFor(play: ZarkanyPlay, prompt: Prompt<Handful>, dice: number): void {
  const { state } = play;
  const mage = characterById(state, prompt.data.mage);
  const story = storyOf(state);
  const check = story?.data.check;
  handful.close(play, prompt);
  if (!story || !check) return;
  showAgain(play, story);
  const { notes } = check;
  notes.siphons = Number(notes.siphons ?? 0) + 1;
  if (dice === 0) return;
  if (check.kind === 'try') {
    advanceClock(play, dayOf(state.table.clock) * DAY + WINDOWS.dawn - state.table.clock);
    siphonInStory(play, mage, dice, RESERVE.minor);
    return;
  }
  notes.drawn = Number(notes.drawn ?? 0) + siphonInStory(play, mage, dice, RESERVE.major);
  if (mage.sheet.dead) notes.burned = true;
  for (const open of sevensInStory(state)) sevens.lapse(play, open);
}

/** How many dice a character dares, when a story has them siphon. */
export const handful = promptKind<Zarkany, Handful>({
  kind: 'handful',
  schema: handfulSchema,
  choices(state, { data }) {
    const player = [{ character: data.mage }];
    const label = storyOf(state)?.data.check?.kind === 'fight' ? 'Hold back' : 'Let it fail';
    return [
      ...HANDFULS.map((dice): Choice => ({ key: `${dice}`, label: formatDice(dice), for: player, tone: 'primary' })),
      { key: GIVE_UP, label, for: player, row: 1 },
    ];
  },
  answer: (play, prompt, key): void => siphonFor(play, prompt, key === GIVE_UP ? 0 : Number(key)),
  waitsFor: (_, { data }) => [{ character: data.mage }],
  awaited: 'to choose how many dice to siphon with',
  byDefault: 'they do not siphon',
  lapse: (play, prompt): void => siphonFor(play, prompt, 0),
});

const sevensInStory = (state: ZarkanyState): ReturnType<typeof sevens.all> =>
  sevens.all(state).filter(({ data }) => isInStory(state, characterById(state, data.mage)));

export const promptsOfCheck = (state: ZarkanyState): Prompt<{ mage: string }>[] => [
  ...handful.all(state),
  ...sevensInStory(state),
];

/** Closes what a check has left open, for one character or for all. Their 7s are kept, as blue. */
export function clearCheck(play: ZarkanyPlay, mage?: Mage): void {
  const isTheirs = ({ data }: Prompt<{ mage: string }>): boolean => !mage || data.mage === mage.id;
  handful.closeAll(play, isTheirs);
  for (const prompt of sevensInStory(play.state).filter(isTheirs)) sevens.lapse(play, prompt);
}

/** Takes up to a price from what a character holds, and says what that was. */
export function spend({ sheet }: Mage, { points, colors }: Price): z.infer<typeof pointsSchema> {
  const spent = { blue: 0, red: 0 };
  for (const color of colors) {
    spent[color] = Math.min(sheet[color], points - spent.blue - spent.red);
    sheet[color] -= spent[color];
  }
  return spent;
}

export const pricePaid = event('price paid', z.object({ mage: namedSchema, spent: pointsSchema, held: pointsSchema }));
export const fellShort = event('fell short', z.object({ mage: namedSchema }));
export const triedByHand = event(
  'tried by hand',
  z.object({ mage: namedSchema, face: z.int(), target: z.int() }),
  ({ face }) => ({ dice: [{ sides: 8, face }] }),
);

function tryByHand(play: ZarkanyPlay, mage: Mage, { difficulty, tags }: CheckOf<'try'>): Outcome {
  const target = targetOf(difficulty, isAdept(mage, tags));
  const face = play.roll(8);
  play.emit(triedByHand, { mage, face, target });
  return face >= target ? 'clean' : 'failed';
}

/** A price is paid at once if it can be. Otherwise the hero has one siphon to find it, which makes the try costly. */
export function outcomeOfTry(play: ZarkanyPlay, check: CheckOf<'try'>): Outcome | undefined {
  const mage = characterById(play.state, check.hero);
  const price = priceFor(mage, check);
  if (!price) return tryByHand(play, mage, check);
  if (canPay(mage, price)) {
    play.emit(pricePaid, { mage, spent: spend(mage, price), held: mage.sheet });
    return check.notes.siphons ? 'costly' : 'clean';
  }
  if (!check.notes.siphons) return void handful.ask(play, { mage: mage.id });
  if (!mage.sheet.dead) play.emit(fellShort, { mage });
  return 'failed';
}

export const contestEnded = event('contest ended', z.object({ foe: z.string(), short: z.int() }));

/** The party siphons in turn until it has outdrawn the foe. Needing a second round, or losing someone, is costly. */
export function outcomeOfFight(play: ZarkanyPlay, story: Story, check: CheckOf<'fight'>): Outcome | undefined {
  const { notes, foe } = check;
  const party = adventurersOf(play.state, story);
  const short = Math.max(0, stillToDraw(story, check));
  let turn = Number(notes.siphons ?? 0);
  if (short === 0) {
    play.emit(contestEnded, { foe, short });
    return notes.burned || turn > party.length ? 'costly' : 'clean';
  }
  for (; turn < ROUNDS * party.length; turn++) {
    const mage = party[turn % party.length];
    notes.siphons = turn;
    if (mage && !mage.sheet.dead) return void handful.ask(play, { mage: mage.id });
  }
  play.emit(contestEnded, { foe, short });
  return 'failed';
}

import { z } from 'zod';
import { partyOf, playedCharacter } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { idSchema, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { isKnownHere } from '../../../../rules/core/rooms.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { mageOf, playersOf, pressedFor } from '../mages/mages.ts';
import { isInStory } from '../mages/sheet.ts';
import { senseSchema } from '../mages/traits.ts';
import { openCall, partOf } from '../rolls/calls.ts';
import { calls, whyNotAct } from '../rolls/pending.ts';
import { senseChoices } from '../rolls/pools.ts';
import { MOST_CALLED, type Test, testSchema } from '../rolls/test.ts';
import type { Awakened, AwakenedPlay, AwakenedState, Mage } from '../state.ts';
import { relationOf } from './paradigms.ts';

const circleSchema = z.object({
  test: testSchema,
  /** The leader first. Once the circle is closed, `ready` says who needs no translation or has made it. */
  members: z
    .array(z.object({ mage: idSchema, ready: flagSchema }))
    .min(1)
    .max(MOST_CALLED),
  closed: flagSchema,
});
export type Circle = z.infer<typeof circleSchema>;

export const circleChanged = event(
  'circle changed',
  z.object({ mage: namedSchema, technique: nameSchema, change: z.enum(['opened', 'joined', 'left', 'lost']) }),
);

export function announce(
  play: AwakenedPlay,
  test: Test,
  mage: Mage,
  change: 'opened' | 'joined' | 'left' | 'lost',
): void {
  play.emit(circleChanged, { mage, technique: test.magic?.technique ?? 'the cast', change });
}

export function openCircle(play: AwakenedPlay, test: Test, leader: Mage): void {
  announce(play, test, leader, 'opened');
  circle.ask(play, { test, members: [{ mage: leader.id, ready: false }], closed: false });
}

export const knows = ({ sheet }: Mage, { magic }: Test): boolean =>
  !sheet.sleeper && sheet.techniques.some(({ name }) => sameName(name, magic?.technique ?? ''));

const magesIn = (state: AwakenedState, { members }: Circle): Mage[] => members.map((member) => mageOf(state, member));

function whyNotJoin(state: AwakenedState, data: Circle, mage: Mage): string | undefined {
  const technique = data.test.magic?.technique ?? '';
  const members = magesIn(state, data);
  const barred = members.find((other) => relationOf(state, mage, other) === 'barred');
  if (members.includes(mage)) return `${mage.name} is in the circle already.`;
  if (mage.visibility !== 'open') return 'Only players’ mages cast together.';
  const isLent = members.some(({ sheet }) => isInStory(sheet));
  if (isLent !== isInStory(mage.sheet)) return 'A story’s party casts only among itself.';
  if (isLent ? mage.sheet.sleeper : !knows(mage, data.test))
    return `${mage.name} does not know ${technique}. /awakened technique asks to learn it.`;
  if (barred) return `${mage.name}’s paradigm cannot work with ${barred.name}’s.`;
  return members.length >= MOST_CALLED ? `A circle holds at most ${MOST_CALLED} mages.` : whyNotAct(state, mage);
}

/** The successes that a mage needs to translate: more than any foreign partner's Hardened Logos. */
export function translationNeed(state: AwakenedState, data: Circle, mage: Mage): number | undefined {
  // What a story lends suits every paradigm.
  if (isInStory(mage.sheet)) return undefined;
  const foreign = magesIn(state, data).filter((other) => relationOf(state, mage, other) !== 'same');
  return foreign.length > 0 ? 1 + Math.max(...foreign.map(({ sheet }) => sheet.spheres.logos.hardened)) : undefined;
}

function enter(play: AwakenedPlay, prompt: Prompt<Circle>, mage: Mage): void {
  refuseIf(whyNotJoin(play.state, prompt.data, mage));
  prompt.data.members.push({ mage: mage.id, ready: false });
  announce(play, prompt.data.test, mage, 'joined');
  showAgain(play, prompt);
}

/** Joins the newest circle that would have the mage. */
export function joinCircle(play: AwakenedPlay, args: { mage?: string }): void {
  const mage = playedCharacter(play, args.mage);
  const open = circle.all(play.state).filter((prompt) => !prompt.data.closed && isKnownHere(play, prompt));
  const prompt =
    open.findLast(({ data }) => !whyNotJoin(play.state, data, mage)) ??
    open.at(-1) ??
    refuse('No circle is gathering. Cast a Technique and press Cast together.');
  enter(play, prompt, mage);
}

export function leaveCircle(play: AwakenedPlay, prompt: Prompt<Circle>, mage: string): void {
  const others = prompt.data.members.filter((member) => member.mage !== mage);
  if (others.length === 0) circle.close(play, prompt);
  else prompt.data.members = others;
}

function begin(play: AwakenedPlay, { id, data }: Prompt<Circle>): void {
  data.closed = true;
  const parts = data.members.flatMap((member) => {
    const mage = mageOf(play.state, member);
    const need = translationNeed(play.state, data, mage);
    member.ready = need === undefined;
    return need === undefined ? [] : [{ ...partOf(mage), extra: need - 1 }];
  });
  const thresholds = [{ need: 1, effect: 'the paradigms meet' }];
  const test = { cause: 'translation', attribute: 'willpower', arcana: ['prime'], push: 'logos', thresholds };
  openCall(play, testSchema.parse({ ...test, circle: id }), parts);
}

export function noteTranslation(play: AwakenedPlay, id: string, mage: Mage): void {
  const { data } = circle.all(play.state).find((prompt) => prompt.id === id) ?? {};
  for (const member of data?.members ?? []) member.ready ||= member.mage === mage.id;
}

/** A story's last caster would fail its check by leaving. */
const mayStepOut = (state: AwakenedState, data: Circle): boolean =>
  data.members.length > 1 || !magesIn(state, data).some(({ sheet }) => isInStory(sheet));

const JOIN: Choice = { key: 'join', label: 'Join', for: ['anyone'], tone: 'success' };

/** A Technique that others may join. */
export const circle = promptKind<Awakened, Circle>({
  kind: 'circle',
  schema: circleSchema,
  choices: (state, { data }): Choice[] =>
    data.closed
      ? []
      : [
          ...(partyOf(state).some((mage) => !whyNotJoin(state, data, mage)) ? [JOIN] : []),
          { key: 'begin', label: 'Begin', for: playersOf(data.members.slice(0, 1)), tone: 'primary' },
          ...(mayStepOut(state, data) ? [{ key: 'leave', label: 'Step out', for: playersOf(data.members) }] : []),
          ...senseChoices(state, data.test, data.members),
        ],
  answer(play, prompt, key): void {
    const { state, actor } = play;
    const sense = senseSchema.safeParse(key).data;
    if (sense) prompt.data.test.sense = sense;
    else if (key === 'begin') begin(play, prompt);
    else if (key === 'join') {
      const own = partyOf(state).filter((mage) => mage.owner === actor.member && !whyNotJoin(state, prompt.data, mage));
      enter(play, prompt, own.find(({ active }) => active) ?? own[0] ?? playedCharacter(play));
    } else {
      const member = pressedFor(play, prompt.data.members.toReversed());
      announce(play, prompt.data.test, mageOf(state, member), 'left');
      leaveCircle(play, prompt, member.mage);
      showAgain(play, prompt);
    }
  },
  waitsFor: (_, { data }) => (data.closed ? [] : playersOf(data.members.slice(0, 1))),
  awaited: 'to begin the circle’s working',
  byDefault: 'those who have joined begin',
  lapse(play, prompt): void {
    if (!prompt.data.closed) begin(play, prompt);
  },
  cancel(play, { id }): void {
    calls.closeAll(play, ({ data }) => data.test.circle === id);
  },
});

import { z } from 'zod';
import { excuse, noteTry, takersSchema } from '../../../../rules/campaign/staging.ts';
import { event } from '../../../../rules/core/events.ts';
import type { IsIn } from '../../../../rules/core/game.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { idSchema, lookUp, type Named, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { dropPrompt, ELSEWHERE, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { isKnownHere, mayKnow } from '../../../../rules/core/rooms.ts';
import type { Secret } from '../../../../rules/core/state.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import { COLORS, type Color, colorSchema } from '../colors.ts';
import { favors, findMage, mageById, magesOf, partyMages, roomIn } from '../mages/mages.ts';
import { type Mage, type Mana, type ManaPlay, type ManaState, type ManaView, minimumValue } from '../state.ts';
import type { Aim, Intent } from './intent.ts';

export type Minimum = Secret<Mana['secret']>;

const challengeSchema = z.object({
  name: nameSchema,
  colors: z.array(colorSchema).max(4),
  ...takersSchema.shape,
  /** How to guess the minimum, where it is not one plain die. */
  hint: line().optional(),
  /** The mages who have paid for a vision of it. */
  seers: z.array(idSchema).max(LIMITS.characters).optional(),
});
export type Challenge = z.infer<typeof challengeSchema> & Named;

export const visionLost = event('vision lost', z.object({ mage: namedSchema, refunded: z.boolean() }));

/**
 * Gives a stunt and its price back to each seer who loses a challenge by someone else's doing. That happens once a
 * session, or a party could read every minimum for nothing by letting a friend cast.
 */
export function refundVisions(play: ManaPlay, { seers = [] }: Pick<Challenge, 'seers'>, caster?: Mage): void {
  for (const mage of magesOf(play.state).filter(({ id }) => seers.includes(id))) {
    const { sheet } = mage;
    if (caster ? mage === caster : mage.owner === play.actor.member) continue;
    const refunded = !sheet.stuntRefunded;
    play.emit(visionLost, { mage, refunded }, knowersOf(play, mage));
    if (!refunded) continue;
    Object.assign(sheet, { stuntUsed: false, stuntRefunded: true });
    if (roomIn(sheet) > 0) sheet.pool.purple += 1;
    if (!favors(sheet, 'purple')) sheet.black = Math.max(0, sheet.black - 1);
  }
}

/** Something named that waits for one cast. Its minimum is a secret of its own, so the prompt is safe to show. */
export const challenge = promptKind<Mana, z.infer<typeof challengeSchema>>({
  kind: 'challenge',
  schema: challengeSchema,
  sealed: true,
  choices: () => [],
  answer: () => refuse('A challenge is met by casting at it.'),
  excuse,
  byDefault: 'the chance has passed',
  lapse: (play, prompt) => dropPrompt(play, prompt),
  cancel(play, { id, data }) {
    refundVisions(play, data);
    for (const secret of play.state.secrets) if (secret.data.challenge === id) play.burn(secret);
  },
});

export const challengesOf = (state: ManaState): Challenge[] =>
  challenge.all(state).map(({ id, data }) => ({ id, ...data }));

/** One that was set in a closed room can be named only there. */
export const challengesHere = (view: ManaView): Challenge[] =>
  challenge.all(view.state).flatMap((prompt) => (isKnownHere(view, prompt) ? { id: prompt.id, ...prompt.data } : []));

export function findChallenge(view: ManaView, typed: string): Challenge {
  const pressed = challenge.all(view.state).find((prompt) => prompt.id === typed && mayKnow(view, prompt));
  refuseIf(pressed && !isKnownHere(view, pressed) && ELSEWHERE);
  const open = challengesHere(view);
  if (
    open.length === 0 ||
    (typed.endsWith('.') && !open.some(({ id, name }) => id === typed || sameName(name, typed)))
  ) {
    refuse('That challenge is not open: a challenge serves one cast. Nothing was spent.');
  }
  return lookUp(open, typed, 'open challenge');
}

/** A healing's minimum goes by the wound, so a vision of one serves no other. */
const patientOf = (aim: Aim): string | undefined => (aim.kind === 'heal' ? aim.target : undefined);

/** What god has set, or a vision has fixed, for this cast. Nothing that a player sees may depend on the answer. */
export function presetFor({ secrets }: ManaState, { mage, color, aim, effect }: Intent): Minimum | undefined {
  if (aim.kind === 'challenge') return secrets.find(({ data }) => data.challenge === aim.challenge);
  const foreseen = ({ vision }: Minimum['data']): boolean =>
    vision?.mage === mage &&
    vision.color === color &&
    vision.aim.kind === aim.kind &&
    patientOf(vision.aim) === patientOf(aim) &&
    (!effect || sameName(effect, vision.effect));
  const loose = secrets.filter(({ data }) => !data.challenge && !data.vision);
  return (
    secrets.find(({ data }) => foreseen(data)) ??
    loose.find(({ data }) => data.mage === mage) ??
    loose.find(({ data }) => !data.mage)
  );
}

/** The players can work a minimum out from the beads gained, so it serves one cast. */
export function spendMinimum(play: ManaPlay, minimum: Minimum): number {
  play.burn(minimum);
  challenge.closeAll(play, ({ id }) => id === minimum.data.challenge);
  return minimum.data.value;
}

/** A challenge for each in turn keeps its minimum until the last has tried, though the first shows roughly what it is. */
export function standsAfter(play: ManaPlay, minimum: Minimum, mage: Mage): boolean {
  const prompt = challenge.all(play.state).find(({ id }) => id === minimum.data.challenge);
  if (!prompt || !noteTry(prompt.data, mage.id)) return false;
  prompt.data.seers &&= prompt.data.seers.filter((id) => id !== mage.id);
  showAgain(play, prompt);
  play.reveal();
  return true;
}

export function rollMinimum(play: ManaPlay): number {
  const { mood } = play.state.settings;
  if (mood === 'fair') return play.roll(6);
  return (mood === 'kind' ? Math.min : Math.max)(play.roll(6), play.roll(6));
}

export function keepMinimum(play: ManaPlay, data: Minimum['data']): void {
  if (play.state.secrets.length >= LIMITS.secrets)
    refuse(`A table holds at most ${LIMITS.secrets} minimums. Clear some on /god screen.`);
  play.state.secrets.push({ id: play.id(), data });
}

export const minimumSet = event(
  'minimum set',
  z.object({ value: minimumValue, mage: namedSchema.optional(), challenge: nameSchema.optional() }),
);

export function setMinimum(
  play: ManaPlay,
  args: { value: number; mage?: string; challenge?: string; colors?: Color[] },
): void {
  requireRole(play, 'god');
  const { state } = play;
  const mage = args.mage === undefined ? undefined : findMage(play, args.mage);
  if (args.colors && !args.challenge) refuse('Colors go with a challenge. Name one, or leave the colors out.');
  if (args.challenge && mage && knowersOf(play, mage) === 'god')
    refuse(`A challenge is public, and the table has not met ${mage.name}.`);
  const place = args.challenge
    ? { challenge: postChallenge(play, args.challenge, args.colors, mage && namedSchema.parse(mage)) }
    : { mage: mage?.id };
  const earlier = state.secrets.find(
    ({ data }) => !data.vision && data.challenge === place.challenge && data.mage === place.mage,
  );
  if (earlier?.data.seenBy.length) refuse('Divine vision has fixed that minimum.');
  if (earlier) earlier.data.value = args.value;
  else keepMinimum(play, { value: args.value, ...place, seenBy: [] });
  play.emit(minimumSet, { value: args.value, mage, challenge: args.challenge }, 'god');
}

/** A challenge that is set again is posted again only if its public side has changed. */
function postChallenge(play: ManaPlay, name: string, colors: Color[] | undefined, mage: Named | undefined): string {
  const open = challenge
    .all(play.state)
    .find((prompt) => sameName(prompt.data.name, name) && isKnownHere(play, prompt));
  if (!open) return challenge.ask(play, { name, colors: colors ?? [...COLORS], mage }).id;
  if (colors || mage) {
    open.data.colors = colors ?? open.data.colors;
    if (mage) Object.assign(open.data, { mage, waiting: undefined });
    showAgain(play, open);
  }
  return open.id;
}

export const minimumCleared = event('minimum cleared', z.object({ id: idSchema }));

export function clearMinimum(play: ManaPlay, args: { id: string }): void {
  requireRole(play, 'god');
  const minimum = play.state.secrets.find(({ id }) => id === args.id) ?? refuse('That minimum is gone already.');
  if (minimum.data.vision) refuse('Divine vision has fixed that minimum. It lapses with the scene.');
  for (const open of challengesOf(play.state)) if (open.id === minimum.data.challenge) refundVisions(play, open);
  spendMinimum(play, minimum);
  play.emit(minimumCleared, minimum, 'god');
}

/** A minimum for whoever casts next lasts until the whole party's scene ends, and a vision until its mage's does. */
export function lapseMinimums(play: ManaPlay, isIn: IsIn): void {
  const forAll = partyMages(play.state).every(isIn);
  for (const secret of play.state.secrets) {
    const { mage, challenge, vision } = secret.data;
    if (vision ? isIn(mageById(play.state, vision.mage)) : forAll && !(mage || challenge)) play.burn(secret);
  }
}

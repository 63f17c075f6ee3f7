import { z } from 'zod';
import { only } from '../../../../rules/core/audience.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { unmask } from '../../../../rules/core/knowing.ts';
import type { Named } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { colorSchema } from '../colors.ts';
import { useAction } from '../fights/fight.ts';
import { heal } from '../fights/hurt.ts';
import { landAttack } from '../fights/strikes.ts';
import { happyOf, mageById, playedMage, showStanding } from '../mages/mages.ts';
import type { ManaPlay, ManaState } from '../state.ts';
import { gainBlack } from './backlash.ts';
import { type Aim, type Deed, deedSchema, type Intent, paymentSchema, type Spend } from './intent.ts';
import { stampOf } from './limit.ts';
import { challengesOf, presetFor, refundVisions, rollMinimum, spendMinimum, standsAfter } from './minimums.ts';
import { luckOf } from './odds.ts';
import { expectedMinimum } from './picker.ts';
import { beginAction, whyNotAim } from './readiness.ts';
import { gainsOf, pay, paymentOf, tollOf, whyNotSpend } from './spend.ts';
import { waitingCasts } from './waiting.ts';
import { gainWhite } from './white.ts';

function creaturesIn(aim: Aim): string[] {
  if (aim.kind === 'attack') return aim.targets;
  return aim.kind === 'heal' ? [aim.target] : [];
}

export function deedOf(state: ManaState, { mage, effect, aim }: Pick<Intent, 'mage' | 'effect' | 'aim'>): Deed {
  const ids = aim.kind === 'challenge' ? [aim.challenge] : creaturesIn(aim);
  const named: Named[] = aim.kind === 'challenge' ? challengesOf(state) : state.characters;
  const at = ids.flatMap((id) => named.find((one) => one.id === id)?.name ?? []);
  return { mage: characterById(state, mage), effect, kind: aim.kind, at };
}

const VERDICTS = ['exact', 'short', 'over', 'blowout'] as const;

export const castResolved = event(
  'cast',
  deedSchema.extend({
    payment: paymentSchema,
    black: z.int(),
    white: z.int(),
    surplus: z.int(),
    verdict: z.enum(VERDICTS),
    luck: z.object({ lucky: z.boolean(), chance: z.number() }).optional(),
    voice: z.int(),
  }),
  ({ mage, payment, black, luck }) => ({
    tally: { casts: 1, 'mana spent': payment.mana },
    moment: luck && {
      ...luck,
      text: `${mage.name} ${luck.lucky ? 'paid god’s price to the bead' : `underpaid, and took ${black} black`}`,
    },
  }),
);

export interface Casting {
  mage?: string;
  effect?: string;
  aim?: Aim;
  spend: Spend;
}

export function cast(play: ManaPlay, { effect = '', aim = { kind: 'effect' }, spend, ...args }: Casting): void {
  const mage = playedMage(play, args.mage);
  const intent = { mage: mage.id, effect, color: spend.color, aim };
  beginAction(play, mage);
  refuseIf(whyNotAim(play.state, intent) ?? whyNotSpend(play.state, mage, spend));
  revealAll(play, intent);

  const preset = needsApproval(intent) ? foreseen(play.state, intent) : presetFor(play.state, intent);
  intent.effect ||= preset?.data.vision?.effect ?? '';
  const deed = deedOf(play.state, intent);
  const stands = preset && standsAfter(play, preset, mage);
  const met = !stands && challengesOf(play.state).find(({ id }) => id === preset?.data.challenge);
  const minimum = preset ? (stands ? preset.data.value : spendMinimum(play, preset)) : unsetMinimum(play, intent);
  if (minimum === undefined) askRuling(play, intent, spend);
  else resolveCast(play, intent, spend, minimum, { deed, seen: Boolean(preset?.data.seenBy.length) });
  if (met) refundVisions(play, met, mage);
}

/** God's hidden mages are hidden no longer once they cast or are cast at. */
export function revealAll(play: ManaPlay, { mage, aim }: Intent): void {
  for (const id of [mage, ...creaturesIn(aim)]) unmask(play, characterById(play.state, id));
}

/** Attacks are blue. One in another color is indirect, and goes to god. */
export const needsApproval = ({ aim, color }: Intent): boolean => aim.kind === 'attack' && color !== 'blue';

function foreseen(state: ManaState, intent: Intent): ReturnType<typeof presetFor> {
  const preset = presetFor(state, intent);
  return preset?.data.vision ? preset : undefined;
}

/** The minimum of a cast with no preset, or `undefined` if god must rule on it. */
export function unsetMinimum(play: ManaPlay, intent: Intent): number | undefined {
  const { state } = play;
  const { aim } = intent;
  if (needsApproval(intent)) {
    return diceRule(state.table)
      ? refuse('Attacks take blue, and there is no god at hand to allow another color.')
      : undefined;
  }
  if (aim.kind === 'heal') return expectedMinimum(state, intent);
  return aim.kind === 'attack' || diceRule(state.table) ? rollMinimum(play) : undefined;
}

/** All that the table, and god with it, learns of a waiting cast. */
const offerSchema = deedSchema.extend({
  color: colorSchema,
  claim: z.string().optional(),
  withoutBan: z.boolean(),
  peeking: z.boolean(),
});
export type Offer = z.infer<typeof offerSchema>;
export const castOffered = event('cast offered', offerSchema);
export const offerSealed = event('offer sealed', z.object({ payment: paymentSchema }));

export function offerOf(state: ManaState, intent: Intent, spend?: Spend): Offer {
  const mage = mageById(state, intent.mage);
  return {
    ...deedOf(state, intent),
    color: intent.color,
    claim: spend?.specialty ? mage.sheet.specialty : spend?.mundane ? mage.sheet.mundane : undefined,
    withoutBan: Boolean(spend && paymentOf(mage, spend).withoutBan),
    peeking: !spend,
  };
}

export function askRuling(play: ManaPlay, intent: Intent, spend?: Spend): void {
  const { state, actor } = play;
  const mage = mageById(state, intent.mage);
  play.emit(castOffered, offerOf(state, intent, spend));
  if (spend) play.emit(offerSealed, { payment: paymentOf(mage, spend) }, only(actor));
  waitingCasts.ask(play, { intent, spend, by: actor.member, stamp: stampOf(state, mage, intent.color) });
}

function verdictOf(spend: Spend, { black, white }: { black: number; white: number }): (typeof VERDICTS)[number] {
  if (spend.blowout) return 'blowout';
  if (white > 0) return 'over';
  return black > tollOf(spend) ? 'short' : 'exact';
}

/** Every legal cast works. The minimum decides only the black and the white, and what is left over for a greater effect. */
export function resolveCast(
  play: ManaPlay,
  intent: Intent,
  spend: Spend,
  minimum: number,
  { deed = deedOf(play.state, intent), seen = false } = {},
): void {
  const { state } = play;
  const { aim } = intent;
  const mage = mageById(state, intent.mage);
  const gains = gainsOf(state.settings, spend, minimum);
  const { black, white, surplus } = gains;
  const verdict = verdictOf(spend, gains);
  // Luck counts only when the minimum was unknown: a healing's can be worked out, and a challenge may hint at its own.
  const blind = !seen && (aim.kind === 'effect' || aim.kind === 'attack');
  const luck = blind ? luckOf(state.settings, spend, gains) : undefined;
  const payment = paymentOf(mage, spend);
  play.emit(castResolved, { payment, verdict, luck, voice: play.nth(verdict), ...deed, ...gains });

  const stuntBlack = pay(play, mage, spend);
  mage.sheet.hasCast = true;
  if (aim.kind === 'attack') landAttack(play, mage, aim.targets, 1 + surplus);
  if (aim.kind === 'heal') heal(play, mageById(state, aim.target), 1 + surplus);
  // A backlash never changes the beads of the cast that caused it, so the funk is checked against happy as it stood.
  const happy = happyOf(mage.sheet);
  gainBlack(play, mage, black + stuntBlack);
  gainWhite(play, mage, white, happy);
  showStanding(play, mage);
  useAction(state, mage);
}

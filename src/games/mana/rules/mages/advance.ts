import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { approvalKind } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { textSchema } from '../../../../rules/core/words.ts';
import { COLORS, colorSchema } from '../colors.ts';
import type { Mage, Mana, ManaPlay } from '../state.ts';
import { favors, mageById, playedMage } from './mages.ts';
import { TRAIT_STEP, TRAITS, type Traits } from './sheet.ts';

const CAPS: Traits = { mana: 60, mojo: 6, recharge: 6, happy: 6, crazy: 6 };
const COLOR_PRICE = 5;

/** A trait, the capacity lost to crafting, or one more favored color. */
export const RAISES = [...TRAITS, 'restore', ...COLORS] as const;
export const raiseSchema = z.enum(RAISES);
export type Raise = z.infer<typeof raiseSchema>;

export const xpFor = (raise: Raise): number => (colorSchema.safeParse(raise).success ? COLOR_PRICE : 1);

export function whyNotRaise({ name, sheet }: Mage, raise: Raise): string | undefined {
  const trait = TRAITS.find((trait) => trait === raise);
  const color = COLORS.find((color) => color === raise);
  // Capacity lost to crafting still counts towards the cap, or crafting would be a way round it.
  if (trait && sheet.traits[trait] + (trait === 'mana' ? sheet.crafted : 0) + TRAIT_STEP[trait] > CAPS[trait]) {
    return `${name}’s ${trait} cannot go above ${CAPS[trait]}.`;
  }
  if (color && favors(sheet, color)) return `${name} favors ${color} already.`;
  if (raise === 'restore' && sheet.crafted === 0) return `${name} has lost no capacity to crafting.`;
  return sheet.xp < xpFor(raise) ? `That takes ${xpFor(raise)} XP, and ${name} has ${sheet.xp}.` : undefined;
}

const requestSchema = z.object({ mage: idSchema, raise: raiseSchema, insight: textSchema });
type Request = z.infer<typeof requestSchema>;

export const advanceAsked = event('advance asked', requestSchema.extend({ mage: namedSchema }));
export const advanceDeclined = event('advance declined', z.object({ mage: namedSchema }));
export const advanced = event(
  'advanced',
  requestSchema.extend({ mage: namedSchema, value: z.int().optional(), xp: z.int(), voice: z.int() }),
  () => ({ tally: { advances: 1 } }),
);

function apply(play: ManaPlay, request: Request): void {
  const { raise } = request;
  const mage = mageById(play.state, request.mage);
  const { sheet } = mage;
  refuseIf(whyNotRaise(mage, raise));
  sheet.xp -= xpFor(raise);
  const trait = raise === 'restore' ? 'mana' : TRAITS.find((trait) => trait === raise);
  const step = raise === 'restore' ? Math.min(sheet.crafted, TRAIT_STEP.mana) : trait ? TRAIT_STEP[trait] : 0;
  if (raise === 'restore') sheet.crafted -= step;
  if (trait) sheet.traits[trait] = Math.min(99, sheet.traits[trait] + step);
  else sheet.moreColors.push(colorSchema.parse(raise));
  play.emit(
    advanced,
    { ...request, mage, value: trait && sheet.traits[trait], xp: sheet.xp, voice: play.nth('advance') },
    readersOf(mage),
  );
}

/** Where the bot is god, any legal advance goes through. */
export function advance(play: ManaPlay, args: Omit<Request, 'mage'> & { mage?: string }): void {
  const mage = playedMage(play, args.mage);
  const request = { ...args, mage: mage.id };
  refuseIf(whyNotRaise(mage, args.raise));
  if (play.state.table.god === 'bot' || play.actor.seesSecrets) {
    apply(play, request);
    return;
  }
  refuseIf(
    advanceApproval.all(play.state).some(({ data }) => data.mage === mage.id) &&
      `${mage.name} has an advance waiting already. /pending has it.`,
  );
  play.emit(advanceAsked, { ...request, mage });
  advanceApproval.ask(play, request);
}

export const advanceApproval = approvalKind<Mana, Request>({
  kind: 'advance',
  schema: requestSchema,
  choices: (data) => [
    { key: 'approve', label: 'Approve', for: ['director'], tone: 'success' },
    { key: 'decline', label: 'Not yet', for: ['director', { character: data.mage }] },
  ],
  approve: apply,
  decline: (play, { mage }) => play.emit(advanceDeclined, { mage: mageById(play.state, mage) }),
  awaited: 'to approve an advance',
  byDefault: 'the XP is kept for later',
});

import { type Card, merge, note } from '../../../../discord/cards/card.ts';
import { join, type Markup, md, small } from '../../../../discord/cards/text.ts';
import { actCast, requirePrivacy } from '../../../../discord/commands/campaign/private-casts.ts';
import { sheet } from '../../../../discord/commands/characters/sheets.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { ONLOOKER } from '../../../../rules/core/audience.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { sameName } from '../../../../rules/core/names.ts';
import { listOf } from '../../../../rules/core/words.ts';
import { cast, castOffered, castResolved, type Offer, offerOf, offerSealed } from '../../rules/casting/cast.ts';
import type { Aim, Deed } from '../../rules/casting/intent.ts';
import { challengesHere, findChallenge } from '../../rules/casting/minimums.ts';
import { challengeNamedIn, usualColor } from '../../rules/casting/picker.ts';
import { whyNotAim } from '../../rules/casting/readiness.ts';
import { castDropped, ruling } from '../../rules/casting/ruling.ts';
import { openVision, visionGranted, visionOf, visionSeen } from '../../rules/casting/vision.ts';
import { COLORS, type Color } from '../../rules/colors.ts';
import { playedMage, standing } from '../../rules/mages/mages.ts';
import { BEAD, beads, paymentText, standingLine } from '../beads.ts';
import { planButton } from '../fights/effects.ts';
import { command, type ManaContext, show, tell } from '../kit.ts';
import { castRoute, steps } from '../routes.ts';
import { say } from '../voice.ts';
import { cleanseButton } from './backlash.ts';
import { openPicker } from './picker.ts';
import type { Spending } from './spend-options.ts';

type Typed = Spending & { mage?: string; effect?: string; color?: Color; private?: boolean };

/** Casts at once when the color, the mana and any target are all given. Otherwise it opens the picker, at one of `colors`. */
export function castOrPick(ctx: ManaContext, aim: Aim, typed: Typed, colors?: Color[]): Reply {
  const { effect = '', color, mana, without_ban: withoutBan, totem, blowout, specialty, surge, occupation } = typed;
  const extras = { totem, blowout, specialty, surge, withoutBan, mundane: occupation };
  const aimed = aim.kind !== 'attack' || aim.targets.length > 0;
  if (color && mana !== undefined && aimed)
    return actCast(
      ctx,
      cast,
      { mage: typed.mage, effect, aim, spend: { color, mana, ...extras }, private: typed.private },
      'effect',
    );
  const mage = playedMage(ctx, typed.mage);
  return openPicker(ctx, mage, {
    effect,
    aim,
    extras,
    private: typed.private,
    color: color ?? usualColor(ctx.state, mage, colors),
  });
}

export const castCommand = command({
  ...castRoute,
  description: 'Work magic against a minimum that god keeps hidden',
  help: 'With a color and mana it asks nothing more; without them a private picker shows what you can spend. Every legal cast works. Spend too little and you gain black; too much, white.',
  suggest: {
    challenge: (ctx) =>
      challengesHere(ctx).map((one) => ({
        ...one,
        note: one.colors.length < COLORS.length ? listOf(one.colors, 'or') : undefined,
      })),
  },
  // With a challenge or an amount, the picker or the action asks, knowing the aim.
  whyNot: (view, given) => ((given.challenge ?? given.mana) === undefined ? leadsTo(cast)(view, given) : undefined),
  run: (ctx, args): Reply => startCast(ctx, args),
});

/** A cast with no effect, color or challenge continues the one that the mage has peeked at, if any. */
export function startCast(ctx: ManaContext, typed: Typed & { challenge?: string }): Reply {
  requirePrivacy(ctx, typed.private);
  const challenge = typed.challenge === undefined ? undefined : findChallenge(ctx, typed.challenge);
  const vision = challenge || typed.effect || typed.color ? undefined : visionOf(ctx, playedMage(ctx, typed.mage));
  if (vision && !whyNotAim(ctx.state, vision)) return castOrPick(ctx, vision.aim, { ...typed, ...vision });
  if (challenge) return castOrPick(ctx, { kind: 'challenge', challenge: challenge.id }, typed, challenge.colors);
  // The table is told which challenge a cast is aimed at, so private words must not choose one.
  const named =
    typed.effect && !typed.private && challengesHere(ctx).length > 0
      ? challengeNamedIn(ctx, playedMage(ctx, typed.mage), typed.effect, typed.color)
      : undefined;
  if (!named) return castOrPick(ctx, { kind: 'effect' }, typed);
  // An effect can mention a challenge without being aimed at it, so then the picker asks.
  const mana = sameName(named.name, typed.effect ?? '') ? typed.mana : undefined;
  return castOrPick(ctx, { kind: 'challenge', challenge: named.id }, { ...typed, mana }, named.colors);
}

const VERBS = {
  offered: { effect: 'wants to cast', challenge: 'wants to take on', attack: 'wants to attack', heal: 'wants to heal' },
  done: { effect: 'casts', challenge: 'takes on', attack: 'attacks', heal: 'heals' },
};

function deedTitle({ mage, kind, at }: Deed, color: Color, stage: keyof typeof VERBS): string {
  return `${BEAD[color]} ${mage.name} ${VERBS[stage][kind]} ${kind === 'effect' ? color : listOf(at)}`;
}

const effectLine = ({ effect }: Deed): Markup | false => effect !== '' && md`*${effect}*`;

const offerCard = (offer: Offer): Card => ({
  title: deedTitle(offer, offer.color, 'offered'),
  hue: offer.color,
  lines: [
    effectLine(offer),
    offer.peeking
      ? 'Peeking first, with divine vision.'
      : join(
          [
            'The amount is sealed.',
            offer.claim && `Claims a specialty: ${offer.claim}.`,
            offer.withoutBan && 'The ban is unmet.',
          ],
          ' ',
        ),
  ],
});

const DROPPED = {
  refuse: 'is refused by god',
  'wrong color': 'needs another color, says god',
  withdraw: 'is withdrawn',
  lapse: 'lapses, since things have changed',
};

export const castFeatures: Feature[] = [
  castCommand,

  tell(castResolved, (cast, ctx) => {
    const { payment, black, white, surplus, kind, verdict, voice } = cast;
    const gains = [black > 0 && beads(black, 'black'), white > 0 && beads(white, 'white')].filter(
      (gain) => gain !== false,
    );
    return {
      title: deedTitle(cast, payment.color, 'done'),
      hue: payment.color,
      lines: [
        effectLine(cast),
        md`It works, for ${paymentText(payment)}.`,
        gains.length > 0 ? md`Gains **${listOf(gains)}**.` : 'No black and no white.',
        surplus > 0 &&
          kind !== 'attack' &&
          kind !== 'heal' &&
          `That was ${surplus} more than it needed${kind === 'effect' ? ', for a greater effect or more targets' : ''}.`,
      ],
      aside: say(ctx, verdict, voice),
    };
  }),

  tell(standing, (held) => ({
    lines: [standingLine(held)],
    // In a fight the tracker has the buttons for the next action.
    next: [...(held.fighting ? [] : [...steps(), sheet.button('Sheet')]), cleanseButton(held)],
  })),

  tell(castOffered, (offer) => ({ ...offerCard(offer), introduces: true })),
  tell(offerSealed, ({ payment }) => ({
    hue: payment.color,
    lines: [
      md`🔒 Sealed: ${paymentText(payment)}.`,
      small('Nobody else can see this, not even god. It is paid when he has ruled.'),
    ],
  })),
  show(ruling, (prompt, { state, actor }) => {
    const { data } = prompt;
    const offer = offerOf(state, data.intent, data.spend);
    const question = note(
      md`**God, what is the minimum for ${offer.mage.name}?** The table is not told the number.`,
      planButton(state, prompt),
    );
    // In /pending the card stands alone, without the event that introduces it in the channel.
    return actor === ONLOOKER ? question : merge([offerCard(offer), question]);
  }),
  tell(castDropped, ({ mage, ending }) => ({
    lines: [md`**${mage.name}**’s cast ${DROPPED[ending]}. Nothing was spent.`],
    next: steps(),
  })),

  tell(visionSeen, ({ minimum }) => ({
    hue: 'purple',
    lines: [md`👁️ Your vision showed a minimum of **${minimum}**.`],
  })),
  tell(visionGranted, ({ mage }) => ({ hue: 'purple', lines: [md`**${mage.name}** has seen behind the screen.`] })),
  show(openVision, ({ data }, { state }) => ({
    hue: 'purple',
    lines: [`${characterById(state, data.mage).name} has yet to choose the spend.`],
    controls: [[castCommand.button('Read the vision and cast', data, { emoji: '👁️', tone: 'primary' })]],
  })),
];

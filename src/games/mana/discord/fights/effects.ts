import { z } from 'zod';
import { type Button, namedOption } from '../../../../discord/cards/card.ts';
import { type Markup, md } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import { lookupOption, typedNumber } from '../../../../discord/routing/options.ts';
import type { Field, Reply } from '../../../../discord/routing/reply.ts';
import { listNames, type Named, namesIn } from '../../../../rules/core/names.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { capital, nameSchema, plural, textSchema } from '../../../../rules/core/words.ts';
import type { Ruling } from '../../rules/casting/waiting.ts';
import { effectBegan, effectEnded, warded } from '../../rules/fights/effects.ts';
import { creaturesIn, type Effect, effectSchema, LONGEST_EFFECT, MOST_FIGHTERS } from '../../rules/fights/fight.ts';
import { effectPlanned, improvisedCast, improvisedIn, planEffect, setEffect } from '../../rules/fights/improvising.ts';
import { fightHere } from '../../rules/fights/muster.ts';
import type { ManaState } from '../../rules/state.ts';
import { command, control, tell } from '../kit.ts';

const DOES = { stall: 'Loses a turn', ward: 'Is warded against a blow', named: 'Has a named effect' };
const UNNAMED = { stall: 'the hold', ward: 'the ward', named: '' };

export function effectText({ kind, name, left }: Effect): string {
  if (kind === 'named') return `${name} for ${plural(left, 'round')}`;
  const what = kind === 'stall' ? `will lose ${plural(left, 'turn')}` : `warded against ${plural(left, 'blow')}`;
  return name ? `${what} (${name})` : what;
}

const workingText = ({ effect, on }: { effect: Effect; on: Named[] }): Markup =>
  md`✨ **${listNames(on)}**: ${effectText(effect)}.`;

const effectCommand = command({
  name: 'fight effect',
  description: 'Make someone lose a turn, ward them, or put a named effect on the tracker',
  help: 'A ward stops a blow of any kind. A named effect changes no numbers. All end with the fight.',
  role: 'director',
  options: {
    who: textSchema.describe('Who it is on, with commas between'),
    does: effectSchema.shape.kind.describe('What it does').meta({ labels: DOES }),
    name: nameSchema.optional().describe('What it is called, such as Blinded'),
    length: z
      .int()
      .min(0)
      .max(LONGEST_EFFECT)
      .optional()
      .describe('Turns, blows or rounds; 1 unless you say, and 0 ends it'),
  },
  suggest: { who: (ctx) => creaturesIn(ctx.state, fightHere(ctx)) },
  whyNot: leadsTo(setEffect),
  run: (ctx, { who, ...args }) =>
    ctx.act(setEffect, { ...args, on: namesIn(who, creaturesIn(ctx.state, fightHere(ctx))) }),
});

function fieldsFor(fighters: Named[]): (Field & { key: 'does' | 'on' | 'name' | 'length' })[] {
  return [
    { key: 'does', label: 'What it does', options: Object.entries(DOES).map(([value, label]) => ({ value, label })) },
    { key: 'on', label: 'To whom', options: fighters.map(namedOption), many: { min: 1, max: fighters.length } },
    { key: 'name', label: 'What it is called', placeholder: 'Blinded', optional: true },
    { key: 'length', label: 'How many turns, blows or rounds', max: 2, value: '1' },
  ];
}

/** With a `cast`, it waits for the ruling on that. */
const picked = control({
  name: 'effect.set',
  role: 'director',
  options: {
    cast: lookupOption.optional(),
    does: effectSchema.shape.kind,
    on: z.array(lookupOption).min(1).max(MOST_FIGHTERS),
    name: nameSchema.optional(),
    length: typedNumber.min(1).max(LONGEST_EFFECT),
  },
  run: (ctx, { cast, ...args }) => (cast ? ctx.act(planEffect, { ...args, cast }) : ctx.act(setEffect, args)),
});

export const effectForm = control({
  name: 'effect.ask',
  role: 'director',
  options: { cast: lookupOption.optional() },
  whyNot: leadsTo(setEffect),
  run(ctx, { cast }): Reply {
    const one = cast ? improvisedCast(ctx, cast).one : fightHere(ctx);
    return picked.form('Magic in the fight', fieldsFor(creaturesIn(ctx.state, one)), { cast });
  },
});

export const planButton = (state: ManaState, { id, data }: Prompt<Ruling>): Button | undefined =>
  improvisedIn(state, data) && effectForm.button('What it does…', { cast: id }, { emoji: '✨' });

export const effectFeatures: Feature[] = [
  effectCommand,
  effectForm,
  picked,
  tell(effectPlanned, (planned) => ({ lines: [workingText(planned), 'It happens when you give the minimum.'] })),
  tell(effectBegan, (began) => ({ lines: [workingText(began)] })),
  tell(effectEnded, ({ effect, on }) => ({
    lines: [md`${capital(effect.name || UNNAMED[effect.kind])} ends for **${listNames(on)}**.`],
  })),
  tell(warded, ({ mage }) => ({ lines: [md`🛡️ The ward on **${mage.name}** stops it.`] })),
];

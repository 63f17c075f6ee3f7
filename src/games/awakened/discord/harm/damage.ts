import { z } from 'zod';
import { menuOf } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import { readableCharacters } from '../../../../discord/commands/characters/sheets.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import { flagOption, lookupOption, typedNumber } from '../../../../discord/routing/options.ts';
import { playableCharacters, presentCharacters } from '../../../../rules/core/characters.ts';
import { mayRead } from '../../../../rules/core/knowing.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { line } from '../../../../rules/core/words.ts';
import { damage, damaged, heal, healed, MOST_DAMAGE } from '../../rules/harm/damage.ts';
import { ratingText } from '../../rules/mages/glance.ts';
import { HARMS, intact } from '../../rules/mages/sheet.ts';
import { attributeMenu, attributeOption, attributeSuggestions, choiceOf, sphereOption } from '../fields.ts';
import { command, control, ruleControl, tell } from '../kit.ts';
import { hurtRoute, restButton, steps } from '../routes.ts';
import { drawRating } from '../words.ts';

const HARM_HINTS = { fatigue: 'Heals by the hour', injury: 'Heals by the day', trauma: 'Destroys the die' };

const harmOptions = {
  mage: lookupOption.describe('Who'),
  attribute: attributeOption,
  kind: choiceOf(HARMS).describe('What kind of damage'),
  amount: z.int().min(1).max(MOST_DAMAGE).default(1).describe('How many points; 1 unless you say'),
};
const problem = line(100).min(1).optional().describe('The lasting problem that trauma leaves');
const suggest = { mage: readableCharacters, attribute: attributeSuggestions };

const damageCommand = command({
  name: 'storyteller damage',
  description: 'Deal fatigue, injury or trauma to an attribute',
  help: 'Damage overflows into the next worse kind. Trauma triggers a Sphere, and so does injury above its Hardened ranks.',
  role: 'director',

  options: {
    ...harmOptions,
    sphere: sphereOption.optional().describe('The Sphere at risk; else Comfort, Courage or Control by the attribute'),
    trigger: flagOption.describe('Whether it triggers the Sphere, in place of the usual rule'),
    problem,
  },
  suggest,
  whyNot: leadsTo(damage),
  run: (ctx, args) => ctx.act(damage, args),
});

const healCommand = command({
  name: 'storyteller heal',
  description: 'Take damage away, as medicine or magic might; the only cure for trauma',
  role: 'director',
  options: harmOptions,
  suggest,
  whyNot: leadsTo(heal),
  run: (ctx, args) => ctx.act(heal, args),
});

const damageFromForm = ruleControl({
  name: 'aw.hurting',
  options: { ...harmOptions, amount: typedNumber.min(1).max(MOST_DAMAGE), problem },
  rule: damage,
});

const damageForm = control({
  ...hurtRoute,
  whyNot: leadsTo(damage),
  run(ctx, { mage }) {
    const mages = ctx.actor.directs
      ? presentCharacters(ctx).filter((one) => mayRead(ctx.actor, one))
      : playableCharacters(ctx);
    refuseIf(mages.length === 0 && 'There is no mage here whom you can hurt.');
    const options = mages.map(({ id, name }) => ({ value: id, label: name, chosen: id === mage }));
    return damageFromForm.form('Damage', [
      { key: 'mage', label: 'Who', options: options.toSorted((a, b) => Number(b.chosen) - Number(a.chosen)) },
      { key: 'attribute', label: 'Attribute', options: attributeMenu(ctx.state.settings) },
      { key: 'kind', label: 'Kind', options: menuOf(HARMS, (harm) => ({ detail: HARM_HINTS[harm] })) },
      {
        key: 'amount',
        label: 'Points',
        options: menuOf(['1', '2', '3', '4', '5', '6'], (one) => ({ chosen: one === '1' })),
      },
      { key: 'problem', label: 'Lasting problem', hint: 'For trauma only.', optional: true },
    ]);
  },
});

export const damageFeatures: Feature[] = [
  damageCommand,
  healCommand,
  damageFromForm,
  damageForm,
  tell(damaged, ({ mage, attribute, kind, amount, rating, worst, problem, inStory }, { settings }) => ({
    title: `🩸 ${mage.name} takes ${amount} ${kind}`,
    hue: 'red',
    lines: [
      `${settings[attribute]} ${drawRating(rating)} · ${ratingText(rating)}`,
      worst !== kind && md`It overflows into **${worst}**.`,
      worst === 'trauma' &&
        (problem
          ? md`Lasting problem: **${problem}**`
          : small(
              inStory
                ? 'Trauma lasts until the story ends.'
                : 'Trauma leaves a lasting problem, and only professional care heals it.',
            )),
      intact(rating) === 0 &&
        md`**No ${settings[attribute]} is left: ${mage.name} is out**, and cannot roll until the trauma is healed.`,
    ],
    next:
      intact(rating) === 0
        ? [healCommand.button('Treat 1 trauma', { mage: mage.id, attribute, kind: 'trauma' })]
        : [...steps(), rating.fatigue + rating.injury > 0 && restButton()],
  })),
  tell(healed, ({ mage, attribute, kind, amount, rating }, { settings }) => ({
    hue: 'green',
    lines: [
      md`**${mage.name}** heals ${amount} ${kind}.`,
      `${settings[attribute]} ${drawRating(rating)} · ${ratingText(rating)}`,
    ],
    next: [...steps(), rating.fatigue + rating.injury > 0 && restButton()],
  })),
];

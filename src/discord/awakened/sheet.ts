import type { z } from 'zod';
import { reword } from '../../rules/awakened/creation.ts';
import { chanceOf } from '../../rules/awakened/dice.ts';
import { conditionsOf, ratingText, subtitleOf, trackText } from '../../rules/awakened/glance.ts';
import { poolOf } from '../../rules/awakened/pools.ts';
import { LADDER } from '../../rules/awakened/prospects.ts';
import { qualityName } from '../../rules/awakened/qualities.ts';
import { whyNotSoften } from '../../rules/awakened/rest.ts';
import { activeSpheres, has, type Sheet, UNTRAINED, wordsSchema } from '../../rules/awakened/sheet.ts';
import type { AwakenedLook, Mage } from '../../rules/awakened/state.ts';
import { testSchema } from '../../rules/awakened/test.ts';
import {
  ARCANA,
  ATTRIBUTES,
  ATTRIBUTES_OF,
  attributeSchema,
  GROUPS,
  HIGHER_SPHERES,
  isLower,
  LOWER_SPHERES,
  SPHERES,
  type Sphere,
} from '../../rules/awakened/traits.ts';
import { mayActFor, playedCharacter, readableCharacter, reworded } from '../../rules/core/characters.ts';
import { idSchema } from '../../rules/core/names.ts';
import { capital, nameSchema, shorten } from '../../rules/core/words.ts';
import type { Card, MaybeControl } from '../card.ts';
import type { Feature } from '../mount.ts';
import type { Field, Form } from '../reply.ts';
import { join, md, small, type Text } from '../text.ts';
import { chargeCommand } from './cast.ts';
import { attributeMenu, menuOf } from './fields.ts';
import { type AwakenedSeat, control, tell } from './kit.ts';
import { restCommand } from './rest.ts';
import { hurtButton } from './steps.ts';
import { techniqueCommand } from './techniques.ts';
import { chanceText, drawRating, drawTrack, poolText, techniqueText } from './words.ts';

/** A sheet's text and fields, also for a mage who has not joined yet. */
export function describeSheet({ state: { settings } }: AwakenedLook, name: string, sheet: Sheet): Card {
  const tracks = (spheres: readonly Sphere[]): string[] =>
    spheres.map(
      (sphere) => `${capital(sphere)} ${drawTrack(sheet.spheres[sphere])} · ${trackText(sheet.spheres[sphere])}`,
    );
  const conditions = conditionsOf(settings, sheet);
  const lists = {
    ...Object.fromEntries(
      GROUPS.map((group) => [
        capital(group),
        ATTRIBUTES_OF[group].map(
          (one) => `${settings[one]} ${drawRating(sheet.attributes[one])} · ${ratingText(sheet.attributes[one])}`,
        ),
      ]),
    ),
    'Lower Spheres': tracks(LOWER_SPHERES),
    'Higher Spheres': tracks(activeSpheres(sheet).filter((sphere) => !isLower(sphere))),
  };
  const rows = {
    Arcana: ARCANA.filter((one) => sheet.arcana[one] < UNTRAINED)
      .map((one) => `${capital(one)} ${sheet.arcana[one]}+`)
      .join(' · '),
    Skills: sheet.skills.map(({ name, target }) => `${name} ${target}+`).join(' · '),
    'Qualities and Flaws': sheet.qualities.map((quality) => qualityName(settings, quality)).join('\n'),
    Techniques: sheet.techniques.map((one) => `${one.name}: ${techniqueText(settings, one)}`).join('\n'),
  };
  return {
    title: name,
    hue: 'purple',
    lines: [
      subtitleOf(sheet),
      sheet.paradigm !== '' && md`*${sheet.paradigm}*`,
      conditions.length > 0 && md`**${capital(conditions.join(', '))}**`,
    ],
    fields: [
      ...Object.entries(lists).map(([name, lines]) => ({ name, value: lines.join('\n') })),
      ...Object.entries(rows).map(([name, value]) => ({ name, value })),
    ].filter(({ value }) => value),
  };
}

function toolsFor(mage: Mage): MaybeControl[][] {
  if (mage.sheet.sleeper) return [[hurtButton(mage)]];
  const args = { mage: mage.id };
  const options = menuOf(SPHERES.filter((sphere) => !whyNotSoften(mage, sphere)));
  const charged = SPHERES.some((sphere) => mage.sheet.spheres[sphere].charges > 0);
  return [
    [restCommand.select('soften', { placeholder: 'Soften a Hardened rank with Spirit', options }, args)],
    [techniqueCommand.button('Techniques', args), charged && chargeForm.button('Move charges', args), hurtButton(mage)],
  ];
}

export const sheetCard = (look: AwakenedLook, mage: Mage): Card => ({
  ...describeSheet(look, mage.name, mage.sheet),
  controls: mayActFor(look.actor, mage) && !mage.retired ? toolsFor(mage) : [],
});

const chargeForm = control({
  name: 'aw.charges',
  options: { mage: idSchema },
  run(seat, args) {
    const { spheres } = playedCharacter(seat, args.mage).sheet;
    const options = menuOf(SPHERES, (sphere) => ({ detail: `⚡ ${spheres[sphere].charges}` }));
    const ends = [
      { key: 'from', label: 'From', options },
      { key: 'to', label: 'To', options },
    ] as const;
    return chargeCommand.form('Move charges with Prime', [...ends], args);
  },
});

export const wordFields = (
  name: string,
  { concept, paradigm }: z.infer<typeof wordsSchema>,
): (Field & { key: 'name' | 'concept' | 'paradigm' })[] => [
  { key: 'name', label: 'Name', max: 60, value: name },
  { key: 'concept', label: 'Who they are', placeholder: 'Rooftop courier', optional: true, max: 100, value: concept },
  {
    key: 'paradigm',
    label: 'Paradigm',
    hint: 'How they believe magic works.',
    optional: true,
    max: 200,
    long: true,
    value: paradigm,
  },
];

const rewordControl = control({
  name: 'aw.reword',
  options: { mage: idSchema, name: nameSchema, ...wordsSchema.shape },
  run: (seat, args) => seat.act(reword, args),
});

export const editForm = (_: AwakenedSeat, { id, name, sheet }: Mage): Form =>
  rewordControl.form(
    `Edit ${name}`,
    [
      ...wordFields(name, sheet),
      { key: 'tradition', label: 'Tradition', optional: true, max: 60, value: sheet.tradition },
    ],
    { mage: id },
  );

function oddsLine(sheet: Sheet, label: string, test: Partial<z.input<typeof testSchema>>): Text {
  const pool = poolOf(sheet, testSchema.parse({ cause: 'own', ...test }));
  return md`**${label}** · ${poolText(pool)}\n↳ ${join(LADDER.map((need) => chanceText(need, chanceOf(pool, need))))}`;
}

/** With no attribute, the chances of the mage's magic. */
export function oddsCard(
  seat: AwakenedSeat,
  { id, name, sheet }: Mage,
  attribute?: z.infer<typeof attributeSchema>,
): Card {
  const { settings } = seat.state;
  const shown = attribute ?? (sheet.sleeper ? ATTRIBUTES[0] : undefined);
  const best = ARCANA.reduce((a, b) => (sheet.arcana[b] < sheet.arcana[a] ? b : a));
  const targets = [...new Set(sheet.skills.map(({ target }) => target))];
  const lines = shown
    ? [
        ...targets.map((target) => {
          const names = sheet.skills
            .filter((skill) => skill.target === target && !has(sheet, 'inept skill', skill.name))
            .map(({ name }) => name);
          return names.length > 0 && oddsLine(sheet, names.join(', '), { attribute: shown, skill: names[0] });
        }),
        ...sheet.qualities.map(
          ({ kind, of }) => kind === 'inept skill' && oddsLine(sheet, of, { attribute: shown, skill: shorten(of, 30) }),
        ),
        oddsLine(sheet, 'Untrained', { attribute: shown }),
      ]
    : [
        ...HIGHER_SPHERES.map((sphere) =>
          oddsLine(sheet, `${capital(sphere)} + ${capital(best)}`, {
            arcana: [best],
            magic: { sphere, blatancy: 'coincidental' },
          }),
        ),
        ...sheet.techniques.map(({ name, arcana, sphere, attribute, coincidental }) =>
          oddsLine(sheet, name, { arcana, attribute, magic: { sphere, blatancy: 'coincidental', bare: coincidental } }),
        ),
      ];
  return {
    title: `${name}’s odds with ${shown ? settings[shown] : 'magic'}`,
    hue: 'purple',
    lines: [...lines, small('The chance of at least so many successes, exploding sixes included.')],
    controls: [
      [
        oddsFor.select(
          'attribute',
          { placeholder: 'Odds with an attribute', options: attributeMenu(settings) },
          { mage: id },
        ),
      ],
    ],
    next: [attribute && !sheet.sleeper && oddsFor.button('Magic', { mage: id })],
  };
}

const oddsFor = control({
  name: 'aw.odds',
  options: { mage: idSchema, attribute: attributeSchema.optional() },
  run: (seat, { mage, attribute }): Card => oddsCard(seat, readableCharacter(seat, mage), attribute),
});

export const sheetFeatures: Feature[] = [
  chargeForm,
  rewordControl,
  oddsFor,
  tell(reworded, ({ mage }) => ({ lines: [md`**${mage.name}**’s description is updated.`] })),
];

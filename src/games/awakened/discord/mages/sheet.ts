import type { z } from 'zod';
import { type Card, type MaybeControl, menuOf, type Option } from '../../../../discord/cards/card.ts';
import { md } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import type { Field, Form } from '../../../../discord/routing/reply.ts';
import { playedCharacter } from '../../../../rules/core/characters.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { capital, nameSchema } from '../../../../rules/core/words.ts';
import { whyNotSoften } from '../../rules/harm/rest.ts';
import { reword } from '../../rules/mages/creation.ts';
import { conditionsOf, ratingText, subtitleOf, trackText } from '../../rules/mages/glance.ts';
import { qualityName } from '../../rules/mages/qualities.ts';
import {
  activeSpheres,
  healthy,
  isOut,
  isWounded,
  MOST_CHARGES,
  type Rating,
  ranksOf,
  type Sheet,
  type Track,
  UNTRAINED,
  wordsSchema,
} from '../../rules/mages/sheet.ts';
import {
  ARCANA,
  ATTRIBUTES_OF,
  GROUPS,
  type Group,
  isLower,
  LOWER_SPHERES,
  SPHERES,
  type Sphere,
} from '../../rules/mages/traits.ts';
import type { AwakenedView, Mage } from '../../rules/state.ts';
import { type AwakenedContext, control, ruleControl } from '../kit.ts';
import { chargeCommand } from '../magic/cast.ts';
import { techniqueCommand } from '../magic/techniques.ts';
import { hurtButton, restButton, restRoute } from '../routes.ts';
import { drawRating, drawTrack, techniqueText } from '../words.ts';

interface Trait {
  name: string;
  dice: number;
  /** Its marks, if it has any. */
  drawn: string | false;
}

function attributeTrait(name: string, rating: Rating): Trait {
  const drawn = healthy(rating) < rating.dice && `${drawRating(rating)} · ${ratingText(rating)}`;
  return { name, dice: rating.dice, drawn };
}

function sphereTrait(sphere: Sphere, track: Track): Trait {
  const drawn = track.hardened + track.broken + track.charges > 0 && `${drawTrack(track)} · ${trackText(track)}`;
  return { name: capital(sphere), dice: track.open, drawn };
}

/** Traits with no marks share a line, so that a sheet fits a phone and what has happened to it stands out. */
function traitLines(traits: Trait[]): string {
  const plain = traits.flatMap(({ name, dice, drawn }) => (drawn ? [] : `${name} ${dice}`));
  const marked = traits.flatMap(({ name, drawn }) => (drawn ? `${name} ${drawn}` : []));
  return [plain.join(' · '), ...marked].filter(Boolean).join('\n');
}

/** A sheet's text and fields, also for a mage who has not joined yet. */
export function describeSheet({ state: { settings } }: AwakenedView, name: string, sheet: Sheet): Card {
  const tracks = (spheres: readonly Sphere[]): string =>
    traitLines(spheres.map((sphere) => sphereTrait(sphere, sheet.spheres[sphere])));
  const ratings = (group: Group): string =>
    traitLines(ATTRIBUTES_OF[group].map((one) => attributeTrait(settings[one], sheet.attributes[one])));
  const conditions = conditionsOf(settings, sheet);
  const rows = {
    ...Object.fromEntries(GROUPS.map((group) => [capital(group), ratings(group)])),
    'Lower Spheres': tracks(LOWER_SPHERES),
    'Higher Spheres': tracks(activeSpheres(sheet).filter((sphere) => !isLower(sphere))),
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
    fields: Object.entries(rows).flatMap(([name, value]) => (value ? { name, value } : [])),
  };
}

function toolsFor(mage: Mage): MaybeControl[][] {
  const { sheet } = mage;
  const health = [hurtButton(mage), isWounded(sheet) && restButton(mage)];
  if (sheet.sleeper) return [health];
  const args = { mage: mage.id };
  const options = menuOf(SPHERES.filter((sphere) => !whyNotSoften(mage, sphere)));
  const movable =
    !isOut(sheet) && ranksOf(sheet, 'arete') > 0 && SPHERES.some((sphere) => sheet.spheres[sphere].charges > 0);
  return [
    [restRoute.select('soften', { placeholder: 'Soften a Hardened rank with Spirit', options }, args)],
    [techniqueCommand.button('Techniques', args), movable && chargeForm.button('Move charges', args), ...health],
  ];
}

export const sheetCard = (view: AwakenedView, mage: Mage): Card => ({
  ...describeSheet(view, mage.name, mage.sheet),
  controls: mayActFor(view.actor, mage) && !mage.retired ? toolsFor(mage) : [],
});

const chargeForm = control({
  name: 'aw.charges',
  options: { mage: idSchema },
  run(ctx, args) {
    const { spheres } = playedCharacter(ctx, args.mage).sheet;
    const holding = (fits: (charges: number) => boolean): Option[] =>
      menuOf(
        SPHERES.filter((sphere) => fits(spheres[sphere].charges)),
        (sphere) => ({ detail: `⚡ ${spheres[sphere].charges}` }),
      );
    const [from, to] = [holding((charges) => charges > 0), holding((charges) => charges < MOST_CHARGES)];
    refuseIf(from.length * to.length === 0 && 'There is no charge that could move.');
    const ends = [
      { key: 'from', label: 'From', options: from },
      { key: 'to', label: 'To', options: to },
    ] as const;
    return chargeCommand.form('Move charges with Prime', [...ends], args);
  },
});

export const wordFields = (
  name: string,
  { concept, paradigm }: z.infer<typeof wordsSchema>,
): (Field & { key: 'name' | 'concept' | 'paradigm' })[] => [
  { key: 'name', label: 'Name', value: name },
  { key: 'concept', label: 'Who they are', placeholder: 'Rooftop courier', optional: true, value: concept },
  {
    key: 'paradigm',
    label: 'Paradigm',
    hint: 'How they believe magic works.',
    optional: true,
    long: true,
    value: paradigm,
  },
];

const rewordControl = ruleControl({
  name: 'aw.reword',
  options: { mage: idSchema, name: nameSchema, ...wordsSchema.shape },
  rule: reword,
});

export const editForm = (_: AwakenedContext, { id, name, sheet }: Mage): Form =>
  rewordControl.form(
    `Edit ${name}`,
    [...wordFields(name, sheet), { key: 'tradition', label: 'Tradition', optional: true, value: sheet.tradition }],
    { mage: id },
  );

export const sheetFeatures: Feature[] = [chargeForm, rewordControl];

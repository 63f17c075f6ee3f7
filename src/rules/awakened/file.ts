import { z } from 'zod';
import type { SheetFile } from '../core/game.ts';
import { sameName } from '../core/names.ts';
import { buildSchema, isStartingSheet, trackOf } from './build.ts';
import {
  diceSchema,
  healthy,
  MOST_SKILLS,
  marksSchema,
  type Sheet,
  sheetSchema,
  skillNameSchema,
  targetSchema,
  trackSchema,
  UNTRAINED,
} from './sheet.ts';
import { settingsSchema } from './state.ts';
import { ARCANA, ATTRIBUTES, each, SPHERES } from './traits.ts';

/** People write a target as the rulebook does, with its plus. */
const typedTarget = z.preprocess(
  (value) => (typeof value === 'string' ? Number(value.replace('+', '')) : value),
  targetSchema,
);

/** The rulebook also says Resolve for Willpower, and Forces for Force. */
const fileSchema = sheetSchema.omit({ rest: true }).extend({
  attributes: z.strictObject({ ...each(ATTRIBUTES, () => diceSchema.optional()), resolve: diceSchema.optional() }),
  damage: z.strictObject(each(ATTRIBUTES, () => marksSchema.optional())).default({}),
  skills: z
    .array(z.object({ name: skillNameSchema, target: typedTarget }))
    .max(MOST_SKILLS)
    .refine(
      (skills) => skills.every(({ name }, at) => skills.findIndex((other) => sameName(other.name, name)) === at),
      'names a skill twice',
    )
    .default([]),
  arcana: z.strictObject({ ...each(ARCANA, () => typedTarget.optional()), forces: typedTarget.optional() }).default({}),
  spheres: z.strictObject(each(SPHERES, () => trackSchema.optional())).default({}),
});

export const sheetFile: SheetFile<Sheet> = {
  schema: fileSchema
    .transform(({ attributes, damage, arcana, spheres, ...rest }) => {
      const given = { ...attributes, willpower: attributes.willpower ?? attributes.resolve };
      const dice = each(ATTRIBUTES, (attribute) => given[attribute] ?? 1);
      const blank = { ...buildSchema.parse({}), dice };
      const sheet: z.input<typeof sheetSchema> = {
        ...rest,
        attributes: each(ATTRIBUTES, (attribute) => ({ ...damage[attribute], dice: dice[attribute] })),
        arcana: { ...arcana, force: arcana.force ?? arcana.forces },
        spheres: each(SPHERES, (sphere) => spheres[sphere] ?? trackOf(blank, sphere)),
      };
      return sheet;
    })
    .pipe(sheetSchema)
    .transform((sheet) => ({ sheet, starting: isStartingSheet(settingsSchema.parse({}), sheet) })),

  write({ rest, attributes, arcana, ...sheet }) {
    const damaged = ATTRIBUTES.filter((attribute) => healthy(attributes[attribute]) < attributes[attribute].dice);
    return fileSchema.parse({
      ...sheet,
      attributes: each(ATTRIBUTES, (attribute) => attributes[attribute].dice),
      damage: each(damaged, (attribute) => attributes[attribute]),
      arcana: each(
        ARCANA.filter((arcanum) => arcana[arcanum] < UNTRAINED),
        (arcanum) => arcana[arcanum],
      ),
    });
  },
};

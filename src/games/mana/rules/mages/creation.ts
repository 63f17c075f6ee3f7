import { z } from 'zod';
import { joinTable } from '../../../../rules/core/joining.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { line, plural } from '../../../../rules/core/words.ts';
import { colorSchema } from '../colors.ts';
import type { ManaPlay } from '../state.ts';
import { BANS, BASE_TRAITS, mageSchema, TRAIT_STEP, TRAITS, type Traits } from './sheet.ts';

export const BUILD_POINTS = 3;

/** A mage in the making. */
export const buildSchema = z.object({
  color: colorSchema.optional(),
  specialty: line(100).default(''),
  ban: z.enum(BANS).optional(),
  points: z.array(z.enum(TRAITS)).max(BUILD_POINTS).default([]),
  name: line().default(''),
  banDetail: line().default(''),
  mundane: line().default(''),
  quest: line().default(''),
  quirk: line().default(''),
});
export type Build = z.infer<typeof buildSchema>;

export function traitsOf({ points }: Pick<Build, 'points'>): Traits {
  const traits = { ...BASE_TRAITS };
  for (const trait of points) traits[trait] += TRAIT_STEP[trait];
  return traits;
}

/** The build points or XP that have gone into each trait. */
export const pointsIn = (traits: Traits): number[] =>
  TRAITS.map((trait) => (traits[trait] - BASE_TRAITS[trait]) / TRAIT_STEP[trait]);

export function isStartingBuild(traits: Traits): boolean {
  const points = pointsIn(traits);
  return points.every((spent) => Number.isInteger(spent) && spent >= 0) && sum(points) <= BUILD_POINTS;
}

export function whyNotFinish({ color, ban, points }: Build): string | undefined {
  if (!color) return 'Choose a color.';
  if (!ban) return 'Choose a ban.';
  return points.length < BUILD_POINTS ? `Spend ${plural(BUILD_POINTS - points.length, 'more point')}.` : undefined;
}

export function createMage(play: ManaPlay, build: Build): void {
  refuseIf(whyNotFinish(build));
  if (!build.name) refuse('The mage needs a name.');
  const sheet = mageSchema.parse({
    ...build,
    traits: traitsOf(build),
    ban: { kind: build.ban, detail: build.banDetail },
  });
  joinTable(play, { name: build.name, sheet });
}

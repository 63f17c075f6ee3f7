import { z } from 'zod';
import { knownCharacters } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { joinTable } from '../../../../rules/core/joining.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { finishRewording } from '../../../../rules/core/renaming.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import { rollSpellName, rollWizardName } from '../spells/spell-names.ts';
import { STARTING_SPELLS } from '../spells/study.ts';
import type { Mage, WorldPlay } from '../state.ts';
import { advance, levelPrice } from './advancements.ts';
import { type Scores, scoresSchema, totalOf } from './attributes.ts';
import { asMage, playedMage } from './mages.ts';
import { advancementSchema, callingSchema, mageSchema } from './sheet.ts';

/** The rulebook lists +2, +1, −2 as well, although its range stops at −1. */
export const isRisky = (scores: Scores): boolean => Object.values(scores).includes(-2);

const VALUES = [2, 1, 0, -1, -2];

/** Every legal start: the four arrays in each of their orders, the risky ones last. */
export const SPREADS: Scores[] = VALUES.flatMap((soul) =>
  VALUES.flatMap((wits) => VALUES.map((body) => ({ body, wits, soul }))),
)
  .filter((scores) => totalOf(scores) === 1)
  .toSorted((a, b) => Number(isRisky(a)) - Number(isRisky(b)));

export const isStartingSpread = ({ body, wits, soul }: Scores): boolean =>
  SPREADS.some((legal) => legal.body === body && legal.wits === wits && legal.soul === soul);

/** A mage in the making. With no name, one is rolled. */
export const buildSchema = mageSchema.pick({ calling: true, conduit: true, about: true }).extend({
  name: line(LIMITS.name).default(''),
  attributes: scoresSchema.optional(),
  advancement: advancementSchema.optional(),
});
export type Build = z.infer<typeof buildSchema>;

export function createMage(play: WorldPlay, args: z.input<typeof buildSchema>): void {
  const build = buildSchema.parse(args);
  if (!build.attributes || !isStartingSpread(build.attributes))
    refuse('Choose attributes from the list. They total +1.');
  const name = build.name || rollWizardName(play, knownCharacters(play));
  const mage = asMage(joinTable(play, { name, sheet: mageSchema.parse(build) }));
  if (build.advancement && play.state.settings.start === 'high') advance(play, mage, build.advancement);
}

export const outfitted = event(
  'outfitted',
  z.object({
    mage: namedSchema,
    calling: callingSchema,
    attributes: scoresSchema,
    spells: z.array(nameSchema).max(STARTING_SPELLS),
    freeAdvancement: z.boolean(),
  }),
);

/** A new mage has two spells, rolled if need be, or none at a low start. */
export function outfit(play: WorldPlay, mage: Mage): void {
  const { sheet } = mage;
  const { settings } = play.state;
  if (settings.start === 'low') sheet.spells = [];
  else
    while (sheet.spells.length < STARTING_SPELLS)
      sheet.spells.push({ name: rollSpellName(play, sheet.spells), prepared: true });
  const spells = sheet.spells.slice(0, STARTING_SPELLS).map(({ name }) => name);
  play.emit(outfitted, { ...sheet, mage, spells, freeAdvancement: levelPrice(settings, sheet) === 0 }, readersOf(mage));
}

export function reword(play: WorldPlay, args: { mage: string; name?: string; conduit?: string; about?: string }): void {
  const mage = playedMage(play, args.mage);
  mage.sheet.conduit = args.conduit ?? '';
  mage.sheet.about = args.about ?? '';
  finishRewording(play, mage, args.name);
}

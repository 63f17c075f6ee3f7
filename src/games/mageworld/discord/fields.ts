import { z } from 'zod';
import { type Button, type MaybeControl, MENU_SIZE, menuOf, type Option } from '../../../discord/cards/card.ts';
import { flagOption, lookupOption } from '../../../discord/routing/options.ts';
import type { Field } from '../../../discord/routing/reply.ts';
import { playableCharacters, presentCharacters } from '../../../rules/core/characters.ts';
import { idSchema } from '../../../rules/core/names.ts';
import { line } from '../../../rules/core/words.ts';
import { ATTRIBUTES, attributeSchema } from '../rules/mages/attributes.ts';
import { isMage } from '../rules/mages/mages.ts';
import { type Bonus, LONGEST_NOTE, noteSchema } from '../rules/mages/sheet.ts';
import { type Claims, hasAnswers, maySave } from '../rules/rolls/bonuses.ts';
import type { Figure, Mage, WorldView } from '../rules/state.ts';

export const attributeOption = attributeSchema.meta({ labels: { body: 'Body', wits: 'Wits', soul: 'Soul' } });
export const textOption = noteSchema.optional().describe('What it looks like in the story');
export const saveOption = flagOption.describe('Keep your Forward for a roll that it suits better');
export const answersOption = flagOption.describe('This acts on what you discerned, for its +1 Forward');
export const forwardOption = z.enum(['use', 'save', 'answers']).optional();
export const targetOption = lookupOption.describe('Which mage or NPC');
export const mageTargetOption = lookupOption.describe('Which mage');
export const targetsOption = z.array(idSchema).max(MENU_SIZE).default([]);
export const attributesOption = z.array(attributeSchema).max(ATTRIBUTES.length).default([]);

export const ownMages = (view: WorldView): Mage[] => playableCharacters(view).filter(isMage);
export const allMages = (view: WorldView): Mage[] => presentCharacters(view).filter(isMage);

export const attributeOptions = (chosen?: string): Option[] =>
  menuOf(ATTRIBUTES, (value) => ({ chosen: value === chosen }));

export const answersLabel = (claimed = false): string => (claimed ? 'Keep the answers’ +1' : 'Act on the answers (+1)');

/** The buttons that change which Forward a roll will use. `redraw` makes one that shows the same card with other claims. */
export const forwardButtons = (
  { sheet }: Mage,
  scope: Bonus['on'],
  { save, answers }: Claims,
  redraw: (label: string, claims: Claims) => Button,
): MaybeControl[] => [
  maySave(sheet, scope) && redraw(save ? 'Use my Forward' : 'Save my Forward', { save: !save, answers }),
  hasAnswers(sheet) && redraw(answersLabel(answers), { save, answers: !answers }),
];

/** The newest come first, since a menu holds only so many. Anyone else can be typed. */
export function targetFields(
  figures: Figure[],
  most: number,
  chosen?: string,
): (Field & { key: 'targets' | 'other' })[] {
  const options = figures.toReversed().map(({ id, name }) => ({ label: name, value: id, chosen: id === chosen }));
  const typed = { key: 'other', label: 'Or type a name', optional: true } as const;
  return options.length > 0
    ? [{ key: 'targets', label: 'Who?', options, many: { min: 0, max: most } }, typed]
    : [typed];
}

export const boonsOption = line(LONGEST_NOTE).optional();

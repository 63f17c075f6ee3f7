import { z } from 'zod';
import { playedCharacter } from '../../../../rules/core/characters.ts';
import { joinTable } from '../../../../rules/core/joining.ts';
import { finishRewording } from '../../../../rules/core/renaming.ts';
import { FOLIO_NAMES } from '../spells/folia.ts';
import { type Sheet, sheetSchema, type ZarkanyPlay } from '../state.ts';

/** A new character is a magician of level 1 with one of the five folia, or no magician at all. */
export const trainingSchema = z.enum([...FOLIO_NAMES, 'none']);
type Training = z.infer<typeof trainingSchema>;

interface Words {
  calling?: string;
  ambition?: string;
}

export const startingSheet = (training: Training, words: Words): Sheet =>
  sheetSchema.parse({ ...words, ...(training === 'none' ? {} : { level: 1, folia: [training] }) });

export const isStartingBuild = ({ level, folia, customFolia }: Sheet): boolean =>
  level <= 1 && folia.length === level && customFolia.length === 0;

export function createMage(play: ZarkanyPlay, args: Words & { name: string; training: Training }): void {
  const { name, training, ...words } = args;
  joinTable(play, { name, sheet: startingSheet(training, words) });
}

export function reword(play: ZarkanyPlay, args: Words & { mage: string; name: string }): void {
  const mage = playedCharacter(play, args.mage);
  mage.sheet.calling = args.calling ?? '';
  mage.sheet.ambition = args.ambition ?? '';
  finishRewording(play, mage, args.name);
}

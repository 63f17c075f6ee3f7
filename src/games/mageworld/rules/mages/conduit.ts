import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Mage, WorldPlay } from '../state.ts';
import { asMage, has, judgedFigure, playedMage } from './mages.ts';
import { callingSchema, WORDS } from './sheet.ts';

export const CONDUIT_FATES = ['lost', 'recovered', 'replaced'] as const;
const fateSchema = z.enum([...CONDUIT_FATES, 'backup', 'homecoming']);

export const conduitChanged = event(
  'conduit changed',
  z.object({ mage: namedSchema, calling: callingSchema, fate: fateSchema }),
);

export function changeConduit(play: WorldPlay, mage: Mage, fate: z.infer<typeof fateSchema>): void {
  mage.sheet.conduitLost = fate === 'lost';
  play.emit(conduitChanged, { mage, calling: mage.sheet.calling, fate }, knowersOf(play, mage));
}

export function setConduit(
  play: WorldPlay,
  args: { target?: string; fate: (typeof CONDUIT_FATES)[number]; name?: string },
): void {
  const mage = asMage(judgedFigure(play, args.target));
  const { sheet } = mage;
  const theirs = `${mage.name}’s ${WORDS[sheet.calling].conduit}`;
  if (args.fate === 'lost' && has(sheet, 'tattoos')) refuse(`${theirs} is part of them, and cannot be taken.`);
  if (sheet.conduitLost === (args.fate === 'lost'))
    refuse(`${theirs} is ${sheet.conduitLost ? 'lost already' : 'not lost'}.`);
  if (args.fate === 'replaced') {
    if (has(sheet, 'backup') && !sheet.backupUsed)
      refuse(`${mage.name} has a Backup, which keeps the spells. Fetch it from /sheet.`);
    sheet.spells = [];
    sheet.conduit = args.name ?? '';
  }
  changeConduit(play, mage, args.fate);
}

/** The spare holds the same spells. Attuning another Takes Time. */
export function fetchBackup(play: WorldPlay, args: { mage?: string }): void {
  const mage = playedMage(play, args.mage);
  const { sheet } = mage;
  if (!has(sheet, 'backup') || sheet.backupUsed) refuse(`${mage.name} has no spare waiting at the Nexus.`);
  if (!sheet.conduitLost) refuse(`${mage.name} still has their ${WORDS[sheet.calling].conduit}.`);
  sheet.backupUsed = true;
  changeConduit(play, mage, 'backup');
}

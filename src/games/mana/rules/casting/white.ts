import { z } from 'zod';
import { HOUR } from '../../../../rules/core/clock.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { knowersOf, readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { whyHelpless } from '../fights/hurt.ts';
import { stateSet } from '../mages/conditions.ts';
import { playedMage, showStanding } from '../mages/mages.ts';
import type { Mage, ManaPlay } from '../state.ts';

/** The white that a cleanse or a blowout burns. */
export const WHITE_BURNED = 5;

/** How many faces of the die mean a funk. */
export const funkFaces = (white: number, happy: number): number => (white < happy ? 0 : Math.min(6, 1 + white - happy));

export const funkChecked = event(
  'funk checked',
  z.object({ mage: namedSchema, die: z.int(), faces: z.int(), hours: z.int(), voice: z.int() }),
  ({ mage, die, faces, hours }) => ({
    dice: hours > 0 ? [d6(die), d6(hours)] : [d6(die)],
    tally: { funks: Number(hours > 0) },
    moment:
      hours > 0
        ? { lucky: false, chance: faces / 6, text: `${mage.name} sank into a happy funk` }
        : { lucky: true, chance: 1 - faces / 6, text: `${mage.name} shook off a happy funk` },
  }),
);

/** Each gain that leaves white at or above happy is checked once. A mage who passes keeps the white. */
export function gainWhite(play: ManaPlay, mage: Mage, white: number, happy: number): void {
  const { sheet } = mage;
  if (white === 0) return;
  sheet.white += white;
  const faces = funkFaces(sheet.white, happy);
  if (faces === 0) return;
  const die = play.roll(6);
  const hours = die <= faces ? play.roll(6) : 0;
  if (hours > 0) Object.assign(sheet, { funk: hours * HOUR, white: 0 });
  play.emit(funkChecked, { mage, die, faces, hours, voice: hours > 0 ? play.nth('funk') : 0 }, readersOf(mage));
  if (hours > 0 && mage.visibility === 'named') play.emit(stateSet, { mage, state: 'funk', on: true });
}

export const woke = event('woke', z.object({ mage: namedSchema }));

export function wake(play: ManaPlay, mage: Mage): void {
  if (mage.sheet.funk === 0) return;
  mage.sheet.funk = 0;
  play.emit(woke, { mage }, knowersOf(play, mage));
}

export const cleansed = event('cleansed', z.object({ mage: namedSchema, voice: z.int() }));

export function cleanse(play: ManaPlay, args: { mage?: string }): void {
  const mage = playedMage(play, args.mage);
  const { sheet } = mage;
  refuseIf(whyHelpless(play.state, mage));
  if (sheet.white < WHITE_BURNED)
    refuse(`Cleansing takes ${WHITE_BURNED} white, and ${mage.name} holds ${sheet.white}.`);
  if (sheet.black === 0) refuse(`${mage.name} has no black to cleanse.`);
  sheet.white -= WHITE_BURNED;
  sheet.black -= 1;
  play.emit(cleansed, { mage, voice: play.nth('cleanse') }, knowersOf(play, mage));
  showStanding(play, mage);
}

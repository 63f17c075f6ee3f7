import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { signed } from '../../../../rules/core/words.ts';
import { asMage, favoredFigure, searchedFigure } from '../mages/mages.ts';
import { type Bonus, bonusSchema, type MageSheet, MOST } from '../mages/sheet.ts';
import type { Mage, WorldPlay } from '../state.ts';

export const SCOPE_NAMES: Record<Bonus['on'], string> = {
  any: 'any roll',
  cast: 'casting',
  fury: 'Face Fury',
  discern: 'Discern Realities',
};

/** "+1 Forward to casting" */
export function formatBonus({ value, ongoing, on, answers }: Bonus): string {
  const scope = answers ? ' on the answers' : on === 'any' ? '' : ` to ${SCOPE_NAMES[on]}`;
  return `${signed(value)} ${ongoing ? 'Ongoing' : 'Forward'}${scope}`;
}

/** What a player says of their Forward before a roll. */
export interface Claims {
  /** Keeps good Forward for a roll that suits it better. */
  save?: boolean;
  /** The roll acts on what Discern Realities revealed. */
  answers?: boolean;
}

const isSavable = ({ ongoing, value, answers }: Bonus): boolean => !ongoing && !answers && value > 0;

/** What applies to a roll. A player may save a good Forward that does not suit it, but never a bad one. */
export const bonusesFor = ({ bonuses }: MageSheet, scope: Bonus['on'], { save, answers }: Claims = {}): Bonus[] =>
  bonuses
    .filter(({ on }) => on === 'any' || on === scope)
    .filter((bonus) => (bonus.answers ? answers : !(save && isSavable(bonus))));

export const maySave = (sheet: MageSheet, scope: Bonus['on']): boolean => bonusesFor(sheet, scope).some(isSavable);
export const hasAnswers = ({ bonuses }: MageSheet): boolean => bonuses.some(({ answers }) => answers);

export const bonusChanged = event(
  'bonus changed',
  z.object({ mage: namedSchema, bonus: bonusSchema, ended: z.boolean() }),
);

function end(play: WorldPlay, mage: Mage, bonus: Bonus): void {
  mage.sheet.bonuses = mage.sheet.bonuses.filter((other) => other !== bonus);
  play.emit(bonusChanged, { mage, bonus, ended: true }, readersOf(mage));
}

/** One cause gives one bonus, so the same name replaces. On a full list the oldest ends. */
export function grantBonus(play: WorldPlay, mage: Mage, bonus: Bonus, audience = readersOf(mage)): void {
  const { sheet } = mage;
  sheet.bonuses = [...sheet.bonuses.filter(({ name }) => !sameName(name, bonus.name)), bonus];
  for (const oldest of sheet.bonuses.slice(0, -MOST.bonuses)) end(play, mage, oldest);
  play.emit(bonusChanged, { mage, bonus, ended: false }, audience);
}

export function giveBonus(play: WorldPlay, args: { target?: string } & z.input<typeof bonusSchema>): void {
  const mage = asMage(favoredFigure(play, args.target));
  if (args.value === 0) refuse('A bonus of 0 does nothing. Try 1 or -1.');
  grantBonus(play, mage, bonusSchema.parse(args));
}

export function endBonus(play: WorldPlay, args: { target?: string; name: string }): void {
  const mage = asMage(searchedFigure(play, args.target));
  end(play, mage, lookUp(mage.sheet.bonuses, args.name, 'bonus'));
}

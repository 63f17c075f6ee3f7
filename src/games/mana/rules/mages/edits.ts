import { z } from 'zod';
import { only } from '../../../../rules/core/audience.ts';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { finishRewording } from '../../../../rules/core/renaming.ts';
import type { ManaPlay } from '../state.ts';
import { stateSet } from './conditions.ts';
import { playedMage } from './mages.ts';
import { DEFENSES, type MageSheet } from './sheet.ts';

type Words = Partial<Pick<MageSheet, 'mundane' | 'quest' | 'quirk' | 'history' | 'specialty'>>;

export function reword(play: ManaPlay, args: { mage: string; name?: string; banDetail?: string; words: Words }): void {
  const mage = playedMage(play, args.mage);
  Object.assign(mage.sheet, args.words);
  mage.sheet.ban.detail = args.banDetail ?? mage.sheet.ban.detail;
  finishRewording(play, mage, args.name);
}

/** The bot cannot see the fiction, so a player says whether their ban is met. */
export function setBan(play: ManaPlay, args: { mage?: string; met: boolean }): void {
  const mage = playedMage(play, args.mage);
  mage.sheet.ban.met = args.met;
  play.emit(stateSet, { mage, state: 'ban unmet', on: !args.met }, knowersOf(play, mage));
}

export const defenseSet = event('defense set', z.object({ mage: namedSchema, defense: z.enum(DEFENSES) }));

export function setDefense(play: ManaPlay, args: { mage?: string; defense: MageSheet['defense'] }): void {
  const mage = playedMage(play, args.mage);
  mage.sheet.defense = args.defense;
  play.emit(defenseSet, { mage, defense: args.defense }, only(play.actor));
}

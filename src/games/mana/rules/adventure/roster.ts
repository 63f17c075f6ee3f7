import type { Adventure } from '../../../../rules/adventure/adventure.ts';
import { adventurersOf, playedAdventurer, whoIsUp } from '../../../../rules/adventure/roster.ts';
import { isMage, mageById } from '../mages/mages.ts';
import type { Mage, ManaState, ManaView } from '../state.ts';

/* The shared roster, for rules that read a mage's sheet. Only mages join an adventure. */

export const magesOn = (state: ManaState, run: Adventure): Mage[] => adventurersOf(state, run).filter(isMage);

export const magesUp = (state: ManaState, run: Adventure): Mage[] => whoIsUp(state, run).filter(isMage);

export const ownMageOn = (view: ManaView, run: Adventure): Mage => mageById(view.state, playedAdventurer(view, run).id);

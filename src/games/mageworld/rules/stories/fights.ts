import { z } from 'zod';
import type { Outcome } from '../../../../rules/adventure/passage.ts';
import type { CheckOf, Story } from '../../../../rules/adventure/story/state.ts';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { mageById } from '../mages/mages.ts';
import { consequence } from '../rolls/consequences.ts';
import { bandOf } from '../rolls/odds.ts';
import { type Roll, resultOf } from '../rolls/roll.ts';
import type { Mage, WorldPlay, WorldState } from '../state.ts';
import { ableOn, harm } from './party.ts';
import { forceOf } from './ways.ts';

type Fight = CheckOf<'fight'>;

/** The Harm that takes a foe out, and the Harm that it deals on a miss. The mages roll in turn, so their number does not count. */
const FOES: Record<Fight['threat'], { endures: number; deals: number }> = {
  weak: { endures: 2, deals: 1 },
  tough: { endures: 3, deals: 1 },
  deadly: { endures: 5, deals: 2 },
};

const MISSES_TO_LOSE = 3;

const count = ({ notes }: Fight, key: 'dealt' | 'misses' | 'rolls'): number => Number(notes[key] ?? 0);

export const standingOf = (fight: Fight): { harmLeft: number; missesLeft: number; deals: number } => ({
  harmLeft: FOES[fight.threat].endures - count(fight, 'dealt'),
  missesLeft: MISSES_TO_LOSE - count(fight, 'misses'),
  deals: FOES[fight.threat].deals,
});

export const foeHarmed = event('foe harmed', z.object({ mage: namedSchema, harm: z.int(), out: z.boolean() }));

/** An NPC never rolls. It takes Harm on a hit, one more on a 10+, and on a miss its blow is the consequence. */
export function tradeBlows(play: WorldPlay, fight: Fight, roll: Roll): void {
  const band = bandOf(resultOf(roll));
  const mage = mageById(play.state, roll.mage.id);
  fight.notes.rolls = count(fight, 'rolls') + 1;
  if (band === 'miss') {
    fight.notes.misses = count(fight, 'misses') + 1;
    consequence.closeAll(play, ({ data }) => data.mage.id === mage.id);
    harm(play, mage, FOES[fight.threat].deals);
    return;
  }
  const dealt = forceOf(roll.move) + Number(band === 'full');
  fight.notes.dealt = count(fight, 'dealt') + dealt;
  play.emit(foeHarmed, { mage, harm: dealt, out: standingOf(fight).harmLeft <= 0 });
}

export function outcomeOfFight(fight: Fight): Outcome | undefined {
  const { harmLeft, missesLeft } = standingOf(fight);
  if (harmLeft <= 0) return missesLeft < MISSES_TO_LOSE ? 'costly' : 'clean';
  return missesLeft > 0 ? undefined : 'failed';
}

/** Whoever picked the fight goes first. */
export function nextFighter(state: WorldState, story: Story, fight: Fight): Mage | undefined {
  const able = ableOn(state, story);
  const first = able.findIndex(({ id }) => id === fight.hero);
  return able[(Math.max(0, first) + count(fight, 'rolls')) % able.length];
}

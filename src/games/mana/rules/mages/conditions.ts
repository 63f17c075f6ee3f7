import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../../rules/core/names.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import type { Mage, ManaPlay } from '../state.ts';
import { type Bite, type Condition, conditionSchema, MOST_CONDITIONS } from './sheet.ts';

export const BITE_TEXT: Record<Bite, string> = {
  none: 'no effect on the numbers',
  mojo: '−1 mojo',
  luck: '−1 on mundane dice',
  slow: 'recharging takes twice as long',
  giddy: '−1 happy',
  red: 'no red magic',
  green: 'no green magic',
  blue: 'no blue magic',
  purple: 'no purple magic',
};

export const afflicted = event(
  'afflicted',
  z.object({ mage: namedSchema, condition: conditionSchema, instead: nameSchema.optional() }),
);

/** Replaces a condition of the same name. A sheet with no room loses its oldest. */
export function addCondition({ sheet }: Mage, condition: Condition): void {
  const others = sheet.conditions.filter(({ name }) => !sameName(name, condition.name));
  sheet.conditions = [...others, condition].slice(-MOST_CONDITIONS);
}

export const recovered = event('recovered', z.object({ mage: namedSchema, from: z.array(nameSchema) }));

export function endConditions(play: ManaPlay, mage: Mage, isOver: (condition: Condition) => boolean): void {
  const over = mage.sheet.conditions.filter(isOver);
  if (over.length === 0) return;
  mage.sheet.conditions = mage.sheet.conditions.filter((condition) => !over.includes(condition));
  play.emit(recovered, { mage, from: over.map(({ name }) => name) }, knowersOf(play, mage));
}

/** What a sheet has a field of its own for, and god sets or clears as he does a condition. */
export const STATES = ['funk', 'stun', 'stunt used', 'ban unmet'] as const;
export const stateSet = event('state set', z.object({ mage: namedSchema, state: z.enum(STATES), on: z.boolean() }));

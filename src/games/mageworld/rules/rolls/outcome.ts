import { z } from 'zod';
import { event, type Notes } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { progressOn } from '../downtime/projects.ts';
import { mageById, xpPrice } from '../mages/mages.ts';
import { MOST } from '../mages/sheet.ts';
import { spellWorks } from '../spells/workings.ts';
import type { Mage, WorldPlay } from '../state.ts';
import { askConsequence } from './consequences.ts';
import { grantQuestions } from './discern.ts';
import { lendAid } from './help.ts';
import { bandOf, THROWS, waysTo } from './odds.ts';
import { modifierOf, nameOfMove, type Roll, resultOf, rollSchema } from './roll.ts';

function notesOn(roll: Roll): Notes {
  const result = resultOf(roll);
  const lucky = bandOf(result) !== 'miss';
  const thrown = sum(roll.dice);
  const chance = waysTo((other) => (lucky ? other >= thrown : other <= thrown)) / THROWS;
  const text = `${roll.mage.name} rolled ${result} on ${nameOfMove(roll.move)}`;
  const surprising = !roll.spare && bandOf(7 + modifierOf(roll)) !== bandOf(result);
  return { tally: lucky ? {} : { misses: 1 }, moment: surprising ? { lucky, chance, text } : undefined };
}

export const stood = event('stood', rollSchema.extend({ diceRule: z.boolean() }), notesOn);

export const xpMarked = event(
  'xp marked',
  z.object({
    mage: namedSchema,
    xp: z.int(),
    price: z.int(),
    gained: z.int().default(1),
    /** It is a story's reward, whose ending offers Level Up to the whole party. */
    reward: z.boolean().optional(),
  }),
  ({ gained }) => ({
    tally: { 'XP marked': gained },
  }),
);

export function markXp(play: WorldPlay, mage: Mage, gained: number, reward?: true): void {
  mage.sheet.xp = Math.min(MOST.xp, mage.sheet.xp + gained);
  play.emit(
    xpMarked,
    { mage, xp: mage.sheet.xp, price: xpPrice(play.state.settings), gained, reward },
    readersOf(mage),
  );
}

/** Applies the effects of a roll that stands. `helped` is the open roll that a Help or Hinder was for. */
export function resolve(play: WorldPlay, roll: Roll, helped?: Prompt<Roll>): void {
  const { move } = roll;
  const mage = mageById(play.state, roll.mage.id);
  const band = bandOf(resultOf(roll));
  const byDice = diceRule(play.state.table);
  play.emit(stood, { ...roll, diceRule: byDice });
  if (band === 'miss') {
    markXp(play, mage, 1);
    const spell = move.kind === 'cast' && mage.sheet.spells.find(({ name }) => sameName(name, move.spell));
    if (spell) spell.prepared = false;
  } else if (move.kind === 'discern') grantQuestions(play, mage, band === 'full' ? 3 : 1);
  else if (move.kind === 'help') lendAid(play, mage, move, helped);
  else if (move.kind === 'fury' && move.project) progressOn(play, move.project);
  else if (move.kind === 'cast' && band === 'full') spellWorks(play, mage, move);

  const spelledOut = move.kind === 'custom' ? Boolean(move[band]) : move.kind === 'discern' && band === 'partial';
  if (band !== 'full' && (move.kind === 'cast' || (byDice && !spelledOut))) askConsequence(play, roll);
}

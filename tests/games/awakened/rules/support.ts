import { awakenedGame } from '../../../../src/games/awakened/rules/game.ts';
import { callRoll } from '../../../../src/games/awakened/rules/rolls/calling.ts';
import { takePregen } from '../../../../src/rules/core/joining.ts';
import { ANN, BO, GOD, RuleTable } from '../../../support/rules.ts';

/** Ann plays Juno, who has the rulebook's Agility 5, Athletics 3+ and Courage ☒⚁⚂⚃■■. Bo plays `other`. */
export function seated({
  god = 'human' as 'human' | 'bot',
  other = 'Tariq',
  seed = undefined as number | undefined,
} = {}) {
  return new RuleTable(awakenedGame, { god, seed })
    .act(ANN, takePregen, { name: 'Juno' })
    .act(BO, takePregen, { name: other });
}

export const LEAP = {
  mages: 'Juno',
  attribute: 'Agility',
  skill: 'Athletics',
  thresholds: '3 clear the car; 5 land on your feet',
};

export const called = (more = {}, table = seated()) => table.act(GOD, callRoll, { ...LEAP, ...more });

export const misses = (count: number) => Array<number>(count).fill(1);
export const kinds = (table) => table.state.prompts.map(({ kind }) => kind);

import { describe, expect, test } from 'vitest';
import { attempt } from '../../../../../src/games/mana/rules/casting/attempt.ts';
import { cast, castResolved } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { attempted } from '../../../../../src/games/mana/rules/casting/trial.ts';
import { startFight } from '../../../../../src/games/mana/rules/fights/muster.ts';
import { struck } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { mana } from '../../../../../src/games/mana/rules/game.ts';
import { proposeCraft } from '../../../../../src/games/mana/rules/items/crafting.ts';
import { SAMPLE_ITEMS } from '../../../../../src/games/mana/rules/items/samples.ts';
import { advance } from '../../../../../src/games/mana/rules/mages/advance.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { awaitedBy } from '../../../../../src/rules/core/prompts.ts';
import { ANN, RuleTable } from '../../../../support/rules.ts';
import { HOST } from './party.ts';

const leroy = () => new RuleTable(mana, { god: 'bot', seed: 1 }).act(ANN, takePregen, { name: 'Leroy' });
const awaited = (table) => new Set(table.state.prompts.flatMap((prompt) => awaitedBy(table.look(ANN), prompt)));

describe('outside an adventure, a table with the bot as god waits for nobody', () => {
  test('a cast is rolled for at once', () => {
    const table = leroy()
      .dice(4)
      .act(ANN, cast, { spend: { color: 'blue', mana: 3 } });
    expect(table.emitted(castResolved)).toMatchObject([{ black: 1 }]);
  });

  test('the player states an attempt’s stakes', () => {
    const table = leroy().act(ANN, attempt, { action: 'Climb' });
    expect(awaited(table)).toEqual(new Set([ANN]));
    expect(table.dice(2).answer(ANN, 'routine').emitted(attempted)).toMatchObject([{ result: 'success' }]);
    expect(table.dice(5).act(ANN, attempt, { stakes: 'life or death' }).emitted(attempted)).toMatchObject([
      { result: 'failure' },
    ]);
  });

  test('foes act by themselves', () => {
    const table = leroy().dice(1, 6).act(HOST, startFight, { foes: 'chimera' });
    expect(table.emitted(struck)).toHaveLength(1);
    expect(awaited(table)).toEqual(new Set([ANN]));
    expect(table.answer(ANN, '1 blue').answer(ANN, 'pass').emitted(struck)).toHaveLength(1);
  });

  test('legal crafting and advances go through, and others do not', () => {
    const table = leroy();
    table.sheet('Leroy').xp = 1;
    table.act(ANN, proposeCraft, { mage: table.character('Leroy').id, design: SAMPLE_ITEMS[2] });
    table.act(ANN, advance, { raise: 'crazy', insight: 'Calm' });
    expect(table.sheet('Leroy')).toMatchObject({ project: { design: SAMPLE_ITEMS[2] }, traits: { crazy: 3 } });
    expect(table.state.prompts).toEqual([]);
    expect(table.refusal(ANN, advance, { raise: 'crazy', insight: 'More' })).toContain('takes 1 XP');
  });
});

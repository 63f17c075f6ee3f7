import { describe, expect, it } from 'vitest';
import { setMinimum } from '../../src/games/mana/rules/casting/minimums.ts';
import { mana } from '../../src/games/mana/rules/game.ts';
import { awardXp } from '../../src/games/mana/rules/mages/corrections.ts';
import { retireCharacter, switchCharacter, takePregen } from '../../src/rules/core/joining.ts';
import { ANN, GOD } from '../support/rules.ts';
import { storedTable } from '../support/stored.ts';

/** Ann has Kit, and plays Leroy. */
function seated() {
  const table = storedTable(mana);
  table.act(ANN, takePregen, { name: 'Leroy', as: 'Kit' });
  table.act(ANN, takePregen, { name: 'Leroy' });
  return table;
}

describe('undo does not betray what is hidden', () => {
  it('by reaching less far back after a hundred hidden actions', () => {
    const table = seated();
    const retired = table.act(ANN, retireCharacter, {});
    for (let times = 0; times < 24; times++) table.act(GOD, awardXp, { mage: 'Kit', amount: 1 });
    for (let times = 0; times < 100; times++) table.act(GOD, setMinimum, { value: 1 + (times % 6) });
    expect(table.stack(ANN).steps.map(({ entry }) => entry.id)).toEqual([retired]);
    table.act(GOD, awardXp, { mage: 'Kit', amount: 1 });
    expect(table.stack(ANN).steps).toEqual([]);
  });

  it('by refusing to bring back a mage whose minimum went when they retired', () => {
    const table = seated();
    table.act(GOD, setMinimum, { value: 4, mage: 'Leroy' });
    table.undo(ANN, table.act(ANN, retireCharacter, {}));
    expect([table.state.characters[1].retired, table.state.secrets]).toEqual([false, []]);
  });

  it('by waiting for a private action on the same mage, which still stands afterwards', () => {
    const table = seated();
    const awards = [3, 2].map((amount) => table.act(GOD, awardXp, { mage: 'Leroy', amount }));
    table.act(ANN, switchCharacter, { mage: 'Kit' });
    for (const award of awards.toReversed()) table.undo(GOD, award);
    expect(table.state.characters.map(({ active, sheet }) => [active, sheet.xp])).toEqual([
      [true, 0],
      [false, 0],
    ]);
  });

  it('but never overwrites what a private action has written', () => {
    const table = seated();
    const awarded = table.act(GOD, awardXp, { mage: 'Leroy', amount: 3 });
    table.act(ANN, ({ state }) => Object.assign(state.characters[1].sheet, { xp: 1 }));
    expect(() => table.undo(GOD, awarded)).toThrow('A later action');
  });
});

import { expect, test } from 'vitest';
import { undertakeProject } from '../../../src/games/mageworld/rules/downtime/projects.ts';
import { beginLasting } from '../../../src/games/mageworld/rules/spells/lasting.ts';
import { searchCity } from '../../../src/games/zarkany/rules/places/search.ts';
import { MOST } from '../../../src/games/zarkany/rules/state.ts';
import { giveCharacter, takePregen } from '../../../src/rules/core/joining.ts';
import { deleteCharacters } from '../../../src/rules/hosting/deleting.ts';
import { eraseMember } from '../../../src/rules/hosting/erasure.ts';
import { tableOf } from '../../games/mageworld/rules/support.ts';
import { City, DAY } from '../../games/zarkany/rules/support.ts';
import { ANN, BO, CY, GOD } from '../../support/rules.ts';

const project = (name) => ({ name, requirements: ['Clay', 'A name'] });

test('a player’s mages share eight projects, and a deleted mage’s projects go with them', () => {
  const table = tableOf();
  for (let count = 0; count < 8; count++) table.act(ANN, undertakeProject, project(`Golem ${count}`));
  table.act(ANN, giveCharacter, { player: CY }).act(ANN, takePregen, { name: 'Tallow', as: 'Wick' });
  expect(table.refusal(ANN, undertakeProject, project('Tower'))).toContain('at most 8 projects');
  table.act(BO, undertakeProject, project('Bridge')).act(GOD, deleteCharacters, { mage: 'Tallow' });
  expect(table.state.world.projects).toMatchObject([{ name: 'Bridge' }]);
});

test('a player’s lasting spells push out their own, and nobody else’s', () => {
  const table = tableOf();
  const cast = (member, mage, name, left) =>
    table.act(member, beginLasting, { id: `${name}.`, name, mage: table.character(mage), left });
  cast(BO, 'Old Marl', 'Ward', 1);
  for (let count = 0; count < 30; count++) cast(ANN, 'Tallow', `Glow${count}`, null);
  expect(table.state.world.lasting).toHaveLength(11);
  expect(table.state.world.lasting[0].name).toBe('Ward');
});

test('a player who has found five hundred places searches no more, and the others do', () => {
  const city = new City({ god: 'bot' }).dice(5, 1).act(ANN, searchCity, {});
  expect(JSON.stringify(city.events)).not.toContain('foundBy');
  const find = city.state.nodes.at(-1);
  for (let count = 1; count < MOST.finds; count++) city.state.nodes.push({ ...find, id: `p${count}.` });
  expect(city.pass(DAY).refusal(ANN, searchCity, {})).toContain('at most 500 places');
  expect(city.dice(5).act(BO, searchCity, {}).known(BO)).toHaveLength(2);
});

test('nobody but whoever directs can give a player more characters than one may bring', () => {
  const table = tableOf();
  for (let count = 1; count < 20; count++) table.act(BO, takePregen, { name: 'Tallow', as: `Copy ${count}` });
  expect(table.refusal(ANN, giveCharacter, { player: BO })).toContain('20 mages already');
  expect(table.act(GOD, giveCharacter, { mage: 'Tallow', player: BO }).character('Tallow').owner).toBe(BO);
});

/** Erases a player with all that they made, after which they would come back under a new number. */
function erase(table, member) {
  const made = table.state.characters.filter(({ owner }) => owner === member).map(({ id }) => id);
  table.act(GOD, (play) => eraseMember(play, member, made), undefined);
}

test('erasing oneself does not renew the characters that one can leave with others', () => {
  const table = tableOf();
  for (let count = 0; count < 20; count++)
    table
      .act(100, takePregen, { name: 'Tallow', as: `Copy ${count}` })
      .act(100, giveCharacter, { player: 200 + count });
  erase(table, 100);
  table.act(101, takePregen, { name: 'Tallow', as: 'Wick' });
  expect(table.refusal(101, giveCharacter, { player: CY })).toContain('only whoever directs');
  expect(table.act(200, giveCharacter, { player: CY }).character('Copy 0').owner).toBe(CY);
  expect(table.act(GOD, giveCharacter, { mage: 'Wick', player: CY }).character('Wick').owner).toBe(CY);
});

test('erasing oneself again and again does not fill a table with blanks', () => {
  const city = new City({ god: 'bot' }).dice(5, 1).act(ANN, searchCity, {});
  const before = city.state.characters.length;
  for (let member = 100; member < 130; member++) {
    city.act(member, takePregen, { name: city.game.pregens[0].name, as: 'Wick' });
    city.state.nodes.at(-1).knownTo.push(city.character('Wick').id);
    erase(city, member);
  }
  expect(city.state.characters).toHaveLength(before + 20);
  expect(city.state.nodes.at(-1).knownTo).toHaveLength(21);
});

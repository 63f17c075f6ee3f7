import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mageWorldRules as game } from '../../../../../src/games/mageworld/rules/game.ts';
import { levelUp } from '../../../../../src/games/mageworld/rules/mages/advancements.ts';
import { faceFury } from '../../../../../src/games/mageworld/rules/rolls/moves.ts';
import { quitAdventure } from '../../../../../src/rules/adventure/ending.ts';
import { joinAdventure, leaveAdventure } from '../../../../../src/rules/adventure/party.ts';
import { rehearse } from '../../../../../src/rules/adventure/story/rehearsal.ts';
import { storyOf } from '../../../../../src/rules/adventure/story/state.ts';
import { choicesOf } from '../../../../../src/rules/core/prompts.ts';
import { careless } from '../../../../../src/stories/check/players.ts';
import { seededDice } from '../../../../support/dice.ts';
import { ANN, BO, GOD } from '../../../../support/rules.ts';
import { loadStory, playStory } from '../../../../support/story.ts';
import { tableOf } from '../support.ts';

/** Tallow (Body −1, Wits 0, Soul +2) before one choice, which can be taken again and again. Old Marl may come, or watch. */
function facing(tags: string, { marl = 'absent', after = '' } = {}) {
  const source = `# game: mageworld\n- (top) A door.\n+ [Try ${tags}] So. ${after}\n-> top`;
  const table = tableOf({ god: 'bot', alone: marl === 'absent', seed: 1 });
  return {
    ...playStory(table, source, () => marl === 'comes' && table.act(BO, joinAdventure, {})),
    labels: () => choicesOf(table.look(ANN), table.state.prompts.at(-1)).map(({ label }) => label),
  };
}

test.each([[['Pipit']], [['Tallow', 'Vesper Quill', 'Dame Orrery']]])(
  'a story for any game has each of its endings with %j',
  (party) => {
    const story = loadStory(game, readFileSync('stories/lost-property.ink', 'utf8'));
    const endings = Array.from({ length: 30 }, (_, seed) => {
      const roll = seededDice(seed);
      return rehearse({ ...story, game, party, roll, decide: careless({ roll }), careful: seed % 2 === 0 });
    }).map((run) => ('fault' in run ? run.fault : run.ending));
    expect(new Set(endings)).toEqual(new Set(['win', 'costly', 'loss']));
  },
);

test('a spell is cast at the grade that the try needs, and an apt name helps', () => {
  const { table, take, labels, outcome } = facing('#try: force hard #suits: fire, Lantern');
  take();
  expect(labels()).toEqual(['Ravenous Lantern +2', 'Curtain of Soot +0']);
  table.dice(4, 4).answer(ANN, '0');
  expect(outcome()).toBe('clean');
  expect(table.open).toEqual(['story']);
});

test('a miss costs the spell, and a mage with none left uses raw magic', () => {
  const { table, data, take, tell, outcome } = facing('#try: trick fair');
  table.mage().spells.pop();
  table.dice(2, 2);
  take();
  expect(outcome()).toBeUndefined();
  table.answer(ANN, 'take 1');
  expect([outcome(), data().wrath, table.mage().xp]).toEqual(['failed', 1, 1]);
  tell();
  table.dice(4, 5);
  take();
  table.answer(ANN, 'take 0');
  expect([outcome(), data().wrath]).toEqual(['costly', 1]);
});

test('an idea without magic is a step harder than its die says', () => {
  const { table, take, labels } = facing('#try: any');
  table.dice(2);
  take(ANN, 0, { deed: 'Knock', method: 'plain' });
  expect(labels()).toEqual(['Body −2', 'Wits −1']);
});

test('Discern leaves its questions to the story, and its Forward counts on the next roll', () => {
  const { table, take, tell, outcome } = facing('#try: plain fair #roll: discern');
  table.dice(3, 4);
  take();
  expect([outcome(), table.open]).toEqual(['costly', ['story']]);
  tell();
  table.dice(4, 5);
  take();
  expect(outcome()).toBe('clean');
});

test('a check waits for help that could matter, and for what it costs the helper', () => {
  const { table, take, outcome } = facing('#try: plain fair #roll: wits', { marl: 'comes' });
  table.dice(4, 5);
  take();
  expect(table.choices).toEqual(['accept', 'help body', 'help wits', 'help soul']);
  table.dice(3, 3).answer(BO, 'help body');
  expect(outcome()).toBeUndefined();
  table.answer(BO, 'take 1');
  expect(outcome()).toBe('clean');
});

test('a mage who stayed at home has no hand in it, and nobody rolls or levels up at will', () => {
  const { table, take, outcome } = facing('#try: plain fair #roll: wits', { marl: 'watches' });
  expect(() => table.act(ANN, faceFury, { attribute: 'soul' })).toThrow('during an adventure');
  expect(() => table.act(ANN, levelUp, { advancement: 'cabal' })).toThrow('between adventures');
  table.dice(5, 4);
  take();
  table.answer(ANN, 'take 1');
  expect(outcome()).toBe('costly');
});

test('a foe deals Harm on each miss, and wins on the third', () => {
  const { table, take, outcome } = facing('#fight: tough, The door');
  take();
  for (let miss = 0; miss < 3; miss++) table.dice(1, 1).answer(ANN, '3');
  expect(outcome()).toBe('failed');
  expect(table.now()).toEqual({ body: -1, wits: -1, soul: 0 });
});

test('fighters take turns, and the fight goes on without one who leaves', () => {
  const { table, take, labels, outcome } = facing('#fight: deadly, The door', { marl: 'comes' });
  take();
  table.dice(6, 6).answer(ANN, '0');
  expect(labels()).toContain('Granite Cradle −1');
  table.act(BO, leaveAdventure, undefined);
  table.dice(6, 6).answer(ANN, '0');
  expect(outcome()).toBe('clean');
});

test('a rest clears Harm and readies spells, and a story yields one spell at most', () => {
  const { table, take, tell } = facing('', { after: '#harm: 2 #rest #spell: Door of Bees #spell: Patient Hail' });
  table.mage().spells[0].prepared = false;
  take();
  tell();
  expect(table.mage()).toMatchObject({ conditions: [], spells: [{ prepared: true }, { prepared: true }] });
  expect(table.state.world.finds).toMatchObject([{ name: 'Door of Bees', source: 'scroll' }]);
});

test('a roll that is open when the story is given up goes with it, and cannot cost a Conduit afterwards', () => {
  const { table, take } = facing('#try: force hard', { marl: 'comes' });
  take();
  table.dice(3, 3).answer(ANN, '1');
  expect(table.open).toContain('open roll');
  table.act(GOD, quitAdventure, { run: storyOf(table.state).id });
  expect(table.open).toEqual([]);
});

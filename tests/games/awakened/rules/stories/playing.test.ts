import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { awakenedGame } from '../../../../../src/games/awakened/rules/game.ts';
import { damage, heal } from '../../../../../src/games/awakened/rules/harm/damage.ts';
import { cast } from '../../../../../src/games/awakened/rules/magic/cast.ts';
import { joinCircle } from '../../../../../src/games/awakened/rules/magic/circle.ts';
import { study } from '../../../../../src/games/awakened/rules/magic/techniques.ts';
import { attempt } from '../../../../../src/games/awakened/rules/rolls/attempts.ts';
import { calls } from '../../../../../src/games/awakened/rules/rolls/pending.ts';
import { quitAdventure } from '../../../../../src/rules/adventure/ending.ts';
import { joinAdventure, leaveAdventure } from '../../../../../src/rules/adventure/party.ts';
import { withdrawChoice } from '../../../../../src/rules/adventure/story/choices.ts';
import { storyOf } from '../../../../../src/rules/adventure/story/state.ts';
import { playRun } from '../../../../../src/stories/check/run.ts';
import { ANN, BO } from '../../../../support/rules.ts';
import { loadStory, playStory } from '../../../../support/story.ts';
import { kinds, misses, seated } from '../support.ts';

const hits = (count: number, of: number) => [...Array<number>(count).fill(5), ...misses(of - count)];

/** Ann's Juno, and Bo's Tariq if he comes, before a choice with these tags. */
function setOut(tags: string, { withBo = false, line = '', table = seated({ god: 'bot', seed: 1 }) } = {}) {
  const source = `# game: awakened\n- (top) A door.\n+ [Try ${tags}] ${line}\n-> top\n+ [Stop] Home. #xp: 2 #end: win\n-> END`;
  return playStory(table, source, () => withBo && table.act(BO, joinAdventure, {}));
}

test.each([1, 4])('a story for any game plays to each of its endings with a party of %i', (size) => {
  const { edition, player } = loadStory(awakenedGame, readFileSync('stories/lost-property.ink', 'utf8'));
  const plan = { game: 'awakened', size, careful: false, edition, sections: [], tokens: [], seed: 1, ms: 1e9 };
  const runs = Array.from({ length: 30 }, (_, index) => playRun(awakenedGame, player, { ...plan, index }));
  expect(new Set(runs.map((run) => run.fault ?? run.ending))).toEqual(new Set(['win', 'costly', 'loss']));
});

test.each([
  [1, 'failed'],
  [2, 'costly'],
  [3, 'clean'],
])('a roll that the story names is judged by its thresholds: %i', (successes, expected) => {
  const { table, take, outcome } = setOut('#try: plain fair #roll: agility + athletics');
  take();
  table.dice(...hits(successes, 5)).answer(ANN, 'roll');
  expect(outcome()).toBe(expected);
});

test('paradox that is kept adds Wrath, and the story waits for its backlash', () => {
  const { table, take, outcome, data } = setOut('#try: force fair');
  take();
  table.dice(...hits(4, 7)).answer(ANN, 'roll');
  expect(() => table.act(ANN, withdrawChoice, { step: data().step })).toThrow('too late');
  table.answer(ANN, 'keep');
  expect([data().wrath, outcome()]).toEqual([1, undefined]);
  table.dice(...hits(1, 4)).answer(ANN, 'fatigue');
  expect(outcome()).toBe('clean');
});

test('paradox that is bought down costs a success and adds no Wrath', () => {
  const { table, take, outcome, data } = setOut('#try: force fair');
  take();
  table.dice(...hits(4, 7)).answer(ANN, 'roll');
  table.answer(ANN, 'buy down');
  expect([data().wrath, outcome()]).toEqual([0, 'costly']);
});

test('a mage’s own Technique is cast where it is better than the lent one', () => {
  const table = seated({ god: 'bot', seed: 1 });
  table.act(ANN, study, { name: 'Slipstream', arcana: 'time', sphere: 'arete', attribute: 'agility' });
  setOut('#try: trick fair #blatancy: flagrant', { table }).take();
  expect(calls.all(table.state)[0].data.test.magic).toMatchObject({ technique: 'Slipstream', blatancy: 'flagrant' });
});

test('a choice can be taken back before the dice, but not an idea whose price has been seen', () => {
  const first = setOut('#try: force fair');
  first.take().act(ANN, withdrawChoice, { step: first.data().step });
  expect(kinds(first.table)).toEqual(['story']);
  const { table, take, data } = setOut('#try: any');
  take(ANN, 0, { deed: 'Sing', method: 'luck' });
  expect(() => table.act(ANN, withdrawChoice, { step: data().step })).toThrow('too late');
});

test('a danger injures whoever misses it, and the party’s successes add up', () => {
  const { table, take, outcome } = setOut('#fight: weak, A dog', { withBo: true });
  take();
  table.dice(...hits(1, 6)).answer(ANN, 'fatigue');
  expect(outcome()).toBeUndefined();
  table.dice(...hits(3, 8)).answer(BO, 'fatigue');
  expect(outcome()).toBe('costly');
  expect(['Juno', 'Tariq'].map((name) => table.sheet(name).attributes.endurance.injury)).toEqual([1, 0]);
});

test('a group cast takes each mage’s best Arcanum, with no translation', () => {
  const { table, take, outcome } = setOut('#fight: weak, The tide #circle: Canute #blatancy: coincidental', {
    withBo: true,
  });
  take();
  table.dice(3, 3, 3, 1, 1, 4, 3, 3, 1, 1).answer(ANN, 'begin');
  expect(outcome()).toBe('costly');
});

test('the last caster cannot step out of a story’s group cast', () => {
  const { table, take } = setOut('#fight: weak, The tide #circle: Canute', { withBo: true });
  take().answer(BO, 'leave');
  expect(() => table.answer(ANN, 'leave')).toThrow();
  expect(kinds(table)).toContain('circle');
});

test('someone outside the party plays on, and has no say in the story', () => {
  const { table, take, data } = setOut('#fight: weak, The tide #circle: Canute');
  take();
  expect(() => table.act(BO, joinCircle, {})).toThrow('only among itself');
  table.act(BO, cast, { sphere: 'arete', arcanum: 'form', blatancy: 'flagrant' }).answer(BO, 'roll');
  expect(data()).toMatchObject({ wrath: 0, check: { notes: {} } });
  expect(() => table.act(BO, joinAdventure, {})).toThrow();
  expect(() => table.act(ANN, attempt, { attribute: 'wits' })).toThrow('use the buttons');
  expect(() => table.act(ANN, damage, { attribute: 'wits', kind: 'fatigue', amount: 1 })).toThrow('use the buttons');
  expect(() => table.act(ANN, heal, { attribute: 'wits', kind: 'fatigue', amount: 1 })).toThrow('during an adventure');
});

test.each(['ends', 'is given up', 'is left'])('a mage is as they set out when the story %s', (how) => {
  const { table, take, tell } = setOut('#try: plain hard', { withBo: true, line: 'Ouch. #harm: 5' });
  const before = seated().sheet('Juno');
  take();
  table.dice(...misses(9)).answer(ANN, 'fatigue');
  tell();
  expect(table.sheet('Juno')).toMatchObject({
    spheres: { control: { broken: 1 } },
    attributes: { endurance: { trauma: 1 } },
  });
  if (how === 'ends') {
    take(ANN, 1);
    tell();
    before.spheres.arete.charges = 1;
    before.spheres.gnosis.charges = 1;
  } else if (how === 'is left') take().act(ANN, leaveAdventure, {});
  else table.act(BO, leaveAdventure, {}).act(ANN, quitAdventure, { run: storyOf(table.state).id });
  expect(table.sheet('Juno')).toEqual(before);
  expect(kinds(table)).not.toContain('call');
});

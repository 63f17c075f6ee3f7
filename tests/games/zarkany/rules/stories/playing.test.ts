import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { zarkany } from '../../../../../src/games/zarkany/rules/game.ts';
import { siphon } from '../../../../../src/games/zarkany/rules/siphoning/siphon.ts';
import { quitAdventure } from '../../../../../src/rules/adventure/ending.ts';
import { startAdventure } from '../../../../../src/rules/adventure/lobby.ts';
import { joinAdventure, leaveAdventure } from '../../../../../src/rules/adventure/party.ts';
import { withdrawChoice } from '../../../../../src/rules/adventure/story/choices.ts';
import { storyOf } from '../../../../../src/rules/adventure/story/state.ts';
import { playRun } from '../../../../../src/stories/check/run.ts';
import { GOD } from '../../../../support/rules.ts';
import { loadStory, playStory } from '../../../../support/story.ts';
import { ANN, BO, City, CY } from '../support.ts';

const looping = (tags: string, line = '') =>
  `# game: zarkany\n- (top) A door.\n+ [Try ${tags}] ${line}\n-> top\n+ [Stop] Home. #xp: 4 #end: win\n-> END`;

/** Ann's Odile, and any others, at a story's first choice. */
function setOut(source: string, others: number[] = [], table = new City({ god: 'bot', seed: 1 })) {
  return playStory(table, source, () => {
    for (const member of others) table.act(member, joinAdventure, {});
  });
}

test.each([1, 4])('a story for any game plays to each of its endings with a party of %i', (size) => {
  const { edition, player } = loadStory(zarkany, readFileSync('stories/lost-property.ink', 'utf8'));
  const plan = { game: 'zarkany', size, careful: false, edition, sections: [], tokens: [], seed: 1, ms: 1e9 };
  const runs = Array.from({ length: 30 }, (_, index) => playRun(zarkany, player, { ...plan, index }));
  expect(new Set(runs.map((run) => run.fault ?? run.ending))).toEqual(new Set(['win', 'costly', 'loss']));
});

test.each([
  ['#try: trick hard', { blue: 2, red: 2 }],
  ['#try: force hard', { blue: 5, red: 0 }],
  ['#try: lore hard #folio: Door', { blue: 4, red: 2 }],
  ['#try: luck fair #folio: Fire', { blue: 3, red: 2 }],
])('%s is paid at once from what Odile holds', (tags, left) => {
  const { table, take, outcome } = setOut(looping(tags));
  take(ANN);
  expect(outcome()).toBe('clean');
  expect(table.sheet('Odile')).toMatchObject(left);
});

test.each([
  [ANN, 6, 'failed'],
  [ANN, 7, 'clean'],
  [CY, 3, 'clean'],
])('without magic a d8 decides, and favors someone who is no magician: %i rolls %i', (member, face, expected) => {
  const { table, take, outcome } = setOut(looping('#try: plain hard #folio: none'), [CY]);
  table.dice(face);
  take(member);
  expect(outcome()).toBe(expected);
});

test.each([
  [[8, 8, 8, 1], 'costly'],
  [[8, 1, 1, 1], 'failed'],
])(
  'someone who is short loses a day to siphon %j as level 3, and the table’s places lose nothing',
  (faces, expected) => {
    const { table, data, take, outcome } = setOut(looping('#try: trick hard'), [BO, CY]);
    const { nodes } = table.state;
    take(CY);
    table.dice(...faces).answer(CY, '4');
    expect([outcome(), data().wrath, table.sheet('Pell').dead]).toEqual([expected, 1, false]);
    expect(table.state.nodes).toEqual(nodes);
  },
);

test('a try waits for its 7s, and cannot be taken back once the dice have fallen', () => {
  const { table, data, take, outcome } = setOut(looping('#try: force hard'), [BO]);
  take(ANN);
  table.act(BO, withdrawChoice, { step: data().step });
  expect(table.open).toEqual(['story']);
  take(ANN);
  table.dice(7, 7, 2, 2).answer(ANN, '4');
  expect(table.refusal(ANN, withdrawChoice, { step: data().step })).toContain('too late');
  table.answer(ANN, 'red 2');
  expect(outcome()).toBe('costly');
});

test('someone who burns in a fight is out until the story ends, and its siphons earn no levels', () => {
  const { table, data, take, tell, outcome } = setOut(looping('#fight: weak, Rats'), [BO]);
  take(ANN);
  table.dice(1, 1, 1, 1).answer(ANN, '4');
  table.dice(8, 8, 7, 7).answer(BO, '4');
  table.dice(8, 1, 2, 2).answer(BO, '4');
  expect(outcome()).toBe('costly');
  expect(data().party.map(({ out }) => out)).toEqual([true, undefined]);
  expect(table.sheet('Brannock')).toMatchObject({ blue: 1, red: 1, experience: 0 });
  tell();
  take(BO, 1);
  tell();
  expect(table.character('Odile')).toMatchObject({ retired: false, sheet: { dead: false, level: 2, experience: 1 } });
});

test('a fight goes on without someone who goes home, and is lost after two rounds', () => {
  const { table, take, outcome } = setOut(looping('#fight: weak, Rats'), [BO]);
  take(ANN);
  table.act(ANN, leaveAdventure, undefined);
  table.dice(8, 2, 2, 2).answer(BO, '4').lapse();
  expect(outcome()).toBe('failed');
});

test('harm spills points and then takes time, and the days cost those at home nothing', () => {
  const city = new City({ god: 'bot', seed: 1 }).set('Brannock', { blue: 1 });
  const { minutesLeft } = city.sheet('Brannock');
  const { table, data, take, tell } = setOut(looping('', 'Ow. #harm: 5'), [], city);
  for (const _ of [1, 2]) {
    take(ANN);
    tell();
  }
  expect(table.sheet('Odile')).toMatchObject({ blue: 0, red: 0 });
  expect([data().wrath, table.sheet('Brannock').minutesLeft]).toEqual([1, minutesLeft]);
  expect(table.refusal(ANN, siphon, { place: 'Well', dice: 1 })).toContain('during an adventure');
});

test('an adventure is no way out of a fatal siphon', () => {
  const table = new City({ god: 'bot', seed: 1 });
  table.setting('mercy', 'on').siphon(ANN, [1, 1]);
  expect(table.refusal(ANN, startAdventure, loadStory(zarkany, looping('')))).toContain('too much red');
});

test.each(['ends', 'is left'])('the points that a story lends go back when it %s', (how) => {
  const city = new City({ god: 'bot', seed: 1 }).set('Odile', { blue: 1 });
  const { blue, red, minutesLeft } = city.sheet('Odile');
  const { table, take, tell } = setOut(looping(''), [], city);
  expect(table.sheet('Odile')).toMatchObject({ blue: 5, red: 2 });
  if (how === 'ends') {
    take(ANN, 1);
    tell();
  } else table.act(ANN, leaveAdventure, undefined);
  expect(table.sheet('Odile')).toMatchObject({ blue, red, minutesLeft });
});

test('a token keeps its capitals, and is the same one without them', () => {
  const source = `Hi. #give: Dob\n* [Ask #needs: DOB] Bye. #take: dob\n* [Wait]\n- Well.\n* [Stop] -> END`;
  const { data, take, tell } = setOut(source);
  expect([data().tokens, data().choices.length]).toEqual([['Dob'], 2]);
  take(ANN);
  tell();
  expect(data().tokens).toEqual([]);
});

test.each([
  [1, /tolls twice.*Three tolls/, 'The theater'],
  [6, /you start counting[^A-Z]*$/, 'Count'],
])('The Seventh Bell counts each night of a passage, and stops at the seventh: from %i', (wrath, told, next) => {
  const source = readFileSync('stories/the-seventh-bell.ink', 'utf8').replace(
    /^At noon on Monday/m,
    `~ wrath = ${wrath}\n-> night -> ways\n$&`,
  );
  const { lines, choices } = setOut(source).data();
  expect(lines.flatMap(({ spans }) => spans.map(({ text }) => text)).join()).toMatch(told);
  expect(choices[0].label).toContain(next);
});

test('7s that are open when the story is given up do not come home as points', () => {
  const { table, take } = setOut(looping('#try: force hard'), [BO]);
  take(ANN);
  table.dice(7, 7, 2, 2).answer(ANN, '4');
  table.act(GOD, quitAdventure, { run: storyOf(table.state).id });
  expect(table.open).toEqual([]);
  expect(table.sheet('Odile')).toMatchObject({ blue: 0, red: 0 });
});

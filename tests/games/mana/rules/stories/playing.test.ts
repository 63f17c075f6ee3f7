import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cast } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { mana } from '../../../../../src/games/mana/rules/game.ts';
import { liveWithIt, openChallenge } from '../../../../../src/games/mana/rules/stories/checks.ts';
import { joinAdventure, leaveAdventure } from '../../../../../src/rules/adventure/party.ts';
import { METHODS } from '../../../../../src/rules/adventure/passage.ts';
import { whoIsUp } from '../../../../../src/rules/adventure/roster.ts';
import { storyEnded } from '../../../../../src/rules/adventure/story/ending.ts';
import { rehearse } from '../../../../../src/rules/adventure/story/rehearsal.ts';
import { storyOf } from '../../../../../src/rules/adventure/story/state.ts';
import { tellTurn } from '../../../../../src/rules/adventure/story/turns.ts';
import { pick } from '../../../../../src/rules/core/play.ts';
import { seededDice } from '../../../../support/dice.ts';
import { ANN, BO, RuleTable } from '../../../../support/rules.ts';
import { loadStory, playStory } from '../../../../support/story.ts';

/** Leroy, played by Ann, and any others, played by Bo, at a story's first choice. */
function setOut(source: string, others: string[] = []) {
  const table = new RuleTable(mana, { god: 'bot', seed: 1 });
  return playStory(table, source, () => {
    table.act(ANN, joinAdventure, { pregen: 'Leroy' });
    for (const pregen of others) table.act(BO, joinAdventure, { pregen });
  });
}

const looping = (tag: string) => `- (top) A door.\n+ [Try #${tag}] -> top\n+ [Stop] -> END`;

test.each([[['Jeremy']], [['Jeremy', 'Starflower', 'Manuel']]])(
  'the sample plays to each of its endings with %j',
  (party) => {
    const story = loadStory(mana, readFileSync('tests/fixtures/night-baths.ink', 'utf8'));
    const endings = Array.from({ length: 60 }, (_, seed) => {
      const roll = seededDice(seed);
      const decide = ({ state }, run) => ({
        hero: whoIsUp(state, run)[0],
        choice: roll(run.data.choices.length) - 1,
        deed: 'Sing',
        method: pick({ roll }, METHODS),
      });
      const result = rehearse({ ...story, game: mana, party, roll, decide, careful: seed % 2 === 0 });
      return 'fault' in result ? result.fault : result.ending;
    });
    expect(new Set(endings)).toEqual(new Set(['win', 'loss']));
  },
);

test.each([
  [2, 'clean'],
  [1, 'costly'],
])('a cast of %i against a minimum of 2 is %s', (spent, outcome) => {
  const { table, data, take } = setOut(looping('try: force fair'));
  table.dice(1);
  take(ANN);
  const aim = { kind: 'challenge', challenge: openChallenge(table.state).id } as const;
  table.act(ANN, cast, { aim, spend: { color: 'blue', mana: spent } });
  expect(data().owed.variables.outcome).toBe(outcome);
});

test('a failed attempt waits for fortune’s favor, and a second try in a row costs Wrath', () => {
  const { table, data, take, tell } = setOut(looping('try: plain fair'), ['Jennifer']);
  table.dice(2);
  take(ANN);
  expect(data().owed).toBeUndefined();
  table.act(BO, liveWithIt, { step: 1 });
  expect(data().owed.variables).toMatchObject({ outcome: 'failed', wrath: 0 });
  tell().dice(4);
  take(ANN);
  expect(data().owed.variables).toMatchObject({ outcome: 'clean', wrath: 1 });
});

test('a passage is applied once, to the turn that asked for it', () => {
  const { table, take, tell } = setOut(looping('try: plain easy'));
  const stale = { story: storyOf(table.state).id, step: 1, result: { fault: 'late' } };
  table.dice(6);
  take(ANN);
  expect(() => table.act('bot', tellTurn, stale)).toThrow('past that');
  tell();
  expect(() => table.act('bot', tellTurn, { ...stale, step: 2 })).toThrow('past that');
});

test.each([
  ['#wrath: 5 #wrath: 5', '', 'loss'],
  ['#harm: 3', '', 'loss'],
  ['#harm: 3', '== god_wins\nSpared. #end: costly\n-> END', 'costly'],
])('after %s god wins, and nobody stays out', (tags, knot, ending) => {
  const { table, tell } = setOut(`Ouch. ${tags}\n* [On] -> END\n${knot}`);
  expect(tell().emitted(storyEnded)).toMatchObject([{ ending, doomed: true }]);
  expect(table.sheet('Leroy').hurt).toBe(0);
});

test('an ending comes before a full track', () => {
  const { table } = setOut('Just in time. #wrath: 5 #wrath: 5 #end: win\n-> END');
  expect(table.emitted(storyEnded)).toMatchObject([{ ending: 'win', doomed: false }]);
});

test('someone who is out cannot choose, and the turns go round without them', () => {
  const { table, data, take, tell } = setOut(`Ouch. #harm: 3\n${looping('try: plain easy')}`, ['Jennifer']);
  expect(() => take(ANN)).toThrow('Leroy is out of action');
  for (let times = 0; times < 2; times++) {
    table.dice(6);
    take(BO);
    tell();
  }
  expect(data().wrath).toBe(0);
});

test('a try goes with its hero, a fight goes on without them, and a deadline moves the story on', () => {
  const trying = setOut(looping('try: force fair'), ['Jennifer']);
  trying.take(ANN).act(ANN, leaveAdventure, undefined);
  expect([trying.data().check, trying.table.state.secrets]).toEqual([undefined, []]);
  trying.table.lapse();
  expect(trying.data().owed.choice).toBe(1);

  const fighting = setOut(looping('fight: tough, A bear'), ['Jennifer']);
  fighting.take(ANN).act(ANN, leaveAdventure, undefined);
  expect(fighting.data().check.hero).toBe(fighting.table.character('Jennifer').id);
});

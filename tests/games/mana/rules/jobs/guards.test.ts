import { describe, expect, test } from 'vitest';
import { bossOf } from '../../../../../src/games/mana/rules/adventure/fight.ts';
import { attempt } from '../../../../../src/games/mana/rules/casting/attempt.ts';
import { cast } from '../../../../../src/games/mana/rules/casting/cast.ts';
import { favor } from '../../../../../src/games/mana/rules/casting/favor.ts';
import {
  addToFight,
  endFight,
  removeFromFight,
  skipFighter,
  startFight,
} from '../../../../../src/games/mana/rules/fights/muster.ts';
import { callShowdown } from '../../../../../src/games/mana/rules/fights/showdown.ts';
import { shoot } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { tryMundane } from '../../../../../src/games/mana/rules/jobs/obstacle.ts';
import { runOf } from '../../../../../src/games/mana/rules/jobs/run.ts';
import { advance } from '../../../../../src/games/mana/rules/mages/advance.ts';
import { awardXp, correct } from '../../../../../src/games/mana/rules/mages/corrections.ts';
import { reword } from '../../../../../src/games/mana/rules/mages/edits.ts';
import { dealFromBag } from '../../../../../src/games/mana/rules/supply/deal.ts';
import { createNode } from '../../../../../src/games/mana/rules/supply/nodes.ts';
import { adventureAbandoned, quitAdventure } from '../../../../../src/rules/adventure/ending.ts';
import { startAdventure } from '../../../../../src/rules/adventure/lobby.ts';
import { joinAdventure, leaveAdventure } from '../../../../../src/rules/adventure/party.ts';
import { passTime } from '../../../../../src/rules/core/clock.ts';
import { retireCharacter, takePregen } from '../../../../../src/rules/core/joining.ts';
import { answerPrompt, cancelPrompt } from '../../../../../src/rules/core/prompts.ts';
import { setScene, takeDowntime } from '../../../../../src/rules/core/scenes.ts';
import { startSession } from '../../../../../src/rules/core/sessions.ts';
import { importSheet } from '../../../../../src/rules/files/sheet-import.ts';
import { packCampaign } from '../../../../../src/rules/files/table-export.ts';
import { eraseMember } from '../../../../../src/rules/hosting/erasure.ts';
import { handOver } from '../../../../../src/rules/hosting/hosting.ts';
import { mustWait } from '../../../../../src/rules/hosting/routines.ts';
import { changeSetting } from '../../../../../src/rules/hosting/settings.ts';
import { ANN, BO, CY } from '../../../../support/rules.ts';
import { HOST, Party } from './party.ts';

test.each([
  ['a correction', correct, { mage: 'Leroy', field: 'black', value: 0 }],
  ['XP', awardXp, { amount: 5 }],
  ['beads', dealFromBag, { mage: 'Leroy', count: 1 }],
  ['a node', createNode, { name: 'Well', mana: 99 }],
  ['a new deal', startSession, {}],
  ['an export', packCampaign, undefined],
  ['the clock', passTime, { minutes: 60 }],
  ['downtime', takeDowntime, { minutes: 60 }],
  ['a scene', setScene, { name: 'Later' }],
  ['a setting', changeSetting, { key: 'mood', typed: 'kind' }],
  ['a human god', handOver, { host: HOST, god: 'human', seized: false }],
  ['a second fight', startFight, { foes: 'thug' }],
])('the host is refused %s', (_, rule, args) => {
  expect(new Party().refusal(HOST, rule, args)).toMatch(/during an adventure/i);
});

test('a rule that it has never heard of is refused before it runs', () => {
  expect(new Party().refusal(ANN, () => expect.unreachable(), undefined)).toContain('during an adventure');
});

test('an outsider’s luck is not the party’s', () => {
  const party = new Party().act(BO, takePregen, { name: 'Jonathan' }).dice(1).act(ANN, tryMundane, { step: 1 });
  const [{ id }] = favor.all(party.state);
  expect(party.refusal(BO, answerPrompt, { prompt: id, choice: 'favor' })).toContain('meddle');
});

test('schedules wait, and there is no second adventure, new sheet or new occupation', () => {
  const party = new Party();
  const sheet = { name: 'Leroy', sheet: party.sheet('Leroy'), starting: true, replaces: 'Leroy' };
  expect(mustWait(party.look(HOST), 'draw')).toBe(true);
  expect(party.refusal(BO, startAdventure, undefined)).toContain('under way already');
  expect(party.refusal(ANN, importSheet, sheet)).toContain('during an adventure');
  expect(party.refusal(ANN, reword, { mage: 'Leroy', words: { mundane: 'thief' } })).toContain('stays as it is');
});

test('XP is spent before setting out, when the track is sized for it', () => {
  const party = new Party();
  const raise = { raise: 'crazy', insight: 'Duck.' } as const;
  party.sheet('Leroy').xp = 1;
  expect(party.refusal(ANN, advance, raise)).toContain('between adventures');
  party.act(ANN, quitAdventure, { run: runOf(party.state).id }).act(ANN, startAdventure, undefined);
  expect(party.act(ANN, advance, raise).sheet('Leroy').xp).toBe(0);
});

test('a failure that its mage walks away from is final, and no stunt can be wasted on it', () => {
  const party = new Party(['Leroy', 'Jeremy']).dice(1).act(ANN, tryMundane, { step: 1 });
  expect(favor.all(party.state)).toHaveLength(1);
  expect(party.act(ANN, leaveAdventure, undefined).run).toMatchObject({ step: 2, wrath: 3 });
  expect(favor.all(party.state)).toEqual([]);
});

test('a free cast or attempt points to the card, and an old button does nothing', () => {
  const party = new Party();
  expect(party.refusal(ANN, cast, { spend: { color: 'blue', mana: 1 } })).toContain('buttons on its card');
  expect(party.refusal(ANN, attempt, { stakes: 'routine' })).toContain('buttons on its card');
  party.dice(6).act(ANN, tryMundane, { step: 1 });
  expect(party.refusal(ANN, tryMundane, { step: 1 })).toContain('past that');
});

test('a second mage, or a stranger’s, can neither help nor harm the party', () => {
  const party = new Party().facing().act(ANN, takePregen, { name: 'Jennifer' }).act(BO, takePregen, { name: 'Manuel' });
  expect(party.refusal(ANN, cast, { aim: party.aimAt('red'), spend: { color: 'red', mana: 1 } })).toContain('meddle');
  expect(party.refusal(ANN, joinAdventure, {})).toBe('You are in already, as Leroy.');
  expect(party.refusal(BO, tryMundane, { step: 1 })).toContain('not on this adventure');
  expect(party.refusal(BO, shoot, { target: 'Leroy' })).toContain('after the adventure');
  expect(party.refusal(BO, callShowdown, { rival: 'Leroy' })).toContain('after the adventure');
  party.dice(1).act(BO, cast, { spend: { color: 'purple', mana: 1 } });
  expect(party.run).toMatchObject({ step: 1, wrath: 0 });
});

test('a fifth mage is turned away, even after one has left', () => {
  const party = new Party(['Leroy', 'Jeremy', 'Manuel', 'Jennifer']).act(BO, retireCharacter, {});
  expect(party.refusal(BO, joinAdventure, { pregen: 'Uncle Al' })).toContain('4 mages at most, counting any');
});

test('in the last fight the host cannot dismiss, skip or add anyone but a mage, nor call off a blow', () => {
  const party = new Party().atBoss();
  const who = bossOf(party.state).name;
  for (const rule of [endFight, removeFromFight, skipFighter]) {
    expect(party.refusal(HOST, rule, { who })).toContain('Fight on');
  }
  expect(party.refusal(HOST, addToFight, { foes: 'thug' })).toContain('god picks the fights');
  expect(party.refusal(BO, joinAdventure, { pregen: 'Jeremy' })).toContain('last fight has begun');
  party.answer(ANN, 'pass');
  expect(party.refusal(HOST, cancelPrompt, { prompt: party.state.prompts.at(-1).id })).toContain('/fight remove');
});

test('a new host finds the obstacle as playable as before', () => {
  const party = new Party().facing().act(HOST, handOver, { host: BO, god: 'bot', seized: false });
  expect(party.meet(ANN, { color: 'blue', mana: 4 }, 4).run.step).toBe(2);
});

describe.each([
  ['retires', (party: Party) => party.act(ANN, retireCharacter, {})],
  [
    'is erased',
    (party: Party) => party.act('bot', (play) => eraseMember(play, ANN, [party.character('Leroy').id]), undefined),
  ],
])('when a mage %s', (_, leave) => {
  test.each(['obstacle', 'temptation', 'node', 'boss'])('at the %s, the others go on', (scene) => {
    const party = new Party(['Leroy', 'Jeremy']).skipTo(scene);
    const { id } = party.character('Leroy');
    if (scene === 'temptation') party.run.scene.mage = id;
    leave(party);
    expect(party.run.party).toMatchObject([{ mage: party.character('Jeremy').id }]);
    expect(party.run.scene.kind).toBe(scene === 'temptation' ? 'fork' : scene);
  });

  test('and was the only one, the job is off', () => {
    const party = leave(new Party().atBoss());
    expect(party.emitted(adventureAbandoned)).toHaveLength(1);
    expect(party.state).toMatchObject({ prompts: [], secrets: [] });
  });
});

test('an absent player’s mage can be taken out of the last fight, and goes home', () => {
  const party = new Party(['Leroy', 'Jeremy']).atBoss().act(HOST, removeFromFight, { who: 'Leroy' });
  expect(party.run.party).toHaveLength(1);
});

test('only the host or a lone player ends it, and calling its question off is the same', () => {
  const pair = new Party(['Leroy', 'Jeremy']).atBoss();
  const { id } = runOf(pair.state);
  expect(pair.refusal(ANN, quitAdventure, { run: id })).toContain('only the host');
  expect(new Party().refusal(CY, quitAdventure, { run: id })).toContain('only the host');
  for (const party of [
    pair.act(HOST, cancelPrompt, { prompt: id }),
    new Party().act(ANN, quitAdventure, { run: id }),
  ]) {
    expect(party.state).toMatchObject({ prompts: [], secrets: [] });
    expect(party.state.characters.every(({ sheet }) => sheet.kind === 'mage')).toBe(true);
    party.act(HOST, passTime, { minutes: 60 });
  }
});

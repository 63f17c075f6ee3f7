import { describe, expect, test } from 'vitest';
import { bossOf } from '../../../../../src/games/mana/rules/adventure/fight.ts';
import { speedball } from '../../../../../src/games/mana/rules/casting/stunts.ts';
import { peek, visionSeen } from '../../../../../src/games/mana/rules/casting/vision.ts';
import { total } from '../../../../../src/games/mana/rules/colors.ts';
import { shoot, struck } from '../../../../../src/games/mana/rules/fights/strikes.ts';
import { gainItem } from '../../../../../src/games/mana/rules/items/items.ts';
import { SAMPLE_ITEMS } from '../../../../../src/games/mana/rules/items/samples.ts';
import { approachesOf } from '../../../../../src/games/mana/rules/jobs/approaches.ts';
import { clueOf } from '../../../../../src/games/mana/rules/jobs/clues.ts';
import { adventureEnded, insightGained } from '../../../../../src/games/mana/rules/jobs/ending.ts';
import { partySetOut } from '../../../../../src/games/mana/rules/jobs/journey.ts';
import { sceneOpened } from '../../../../../src/games/mana/rules/jobs/narration.ts';
import { tryIdea, tryMundane } from '../../../../../src/games/mana/rules/jobs/obstacle.ts';
import { runOf } from '../../../../../src/games/mana/rules/jobs/run.ts';
import { prospectOf, situationOf } from '../../../../../src/games/mana/rules/jobs/view.ts';
import { recharge } from '../../../../../src/games/mana/rules/supply/recharge.ts';
import { startAdventure } from '../../../../../src/rules/adventure/lobby.ts';
import { joinAdventure } from '../../../../../src/rules/adventure/party.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { lapsePrompt } from '../../../../../src/rules/core/prompts.ts';
import { ANN, BO } from '../../../../support/rules.ts';
import { Party } from './party.ts';

const attemptIt = (party: Party, die: number) => party.dice(die).act(ANN, tryMundane, { step: party.run.step });

describe('an obstacle', () => {
  test('has minimums that cover the band of their wording, and never leave it', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 40; seed++) {
      const party = new Party(['Leroy'], seed);
      for (const { color, text } of approachesOf(runOf(party.state))) {
        seen.add(`${clueOf(text).least}: ${party.secretOf(color).value}`);
      }
    }
    expect([...seen].sort()).toEqual(['1: 1', '1: 2', '2: 2', '2: 3', '2: 4', '4: 4', '4: 5', '4: 6']);
  });

  test('looks the same whatever its minimums are', () => {
    const party = new Party().facing();
    const view = () => JSON.stringify([situationOf(party.state, runOf(party.state)), party.state.prompts]);
    party.secretOf('blue').value = 4;
    const before = view();
    party.secretOf('blue').value = 6;
    expect(view()).toBe(before);
  });

  test('is passed by any cast, and black alone does not anger god', () => {
    const party = new Party().facing().meet(ANN, { color: 'blue', mana: 4 }, 5);
    expect(party.run).toMatchObject({ step: 2, wrath: 0 });
    expect(party.sheet('Leroy').black).toBe(1);
    expect(party.state.secrets).toEqual([]);
  });

  test.each([
    ['a specialty', 'Leroy', { color: 'blue', mana: 4, specialty: true }, 5, { black: 0 }],
    ['a totem', 'Jennifer', { color: 'red', mana: 1, totem: true }, 2, { black: 1 }],
    ['a surge', 'Madame Laroux', { color: 'blue', mana: 4, surge: true }, 4, { stuntUsed: true }],
    ['a blowout', 'Jennifer', { color: 'blue', mana: 1, blowout: true }, 6, { black: 2, white: 0 }],
  ])('can be met with %s', (_, name, spend, minimum, after) => {
    const party = new Party([name]).facing();
    party.sheet(name).white = 5;
    party.meet(ANN, spend, minimum);
    expect(party.run).toMatchObject({ step: 2, wrath: 0 });
    expect(party.sheet(name)).toMatchObject(after);
  });

  test('can be met with an item, or peeked at', () => {
    const party = new Party(['Jeremy']).facing();
    const mage = party.character('Jeremy').id;
    party.act('bot', (play) => gainItem(play, play.state.characters[0], SAMPLE_ITEMS[2]), undefined);
    party.act(ANN, peek, { mage, effect: '', color: 'blue', aim: party.aimAt('blue') });
    expect(party.emitted(visionSeen)).toEqual([{ minimum: party.secretOf('blue').value }]);
    party.meet(ANN, { color: 'blue', mana: 1, item: party.sheet('Jeremy').items[0].id }, 6);
    expect(party.run).toMatchObject({ step: 2, wrath: 0 });
  });

  test('gives +1 to the occupation that it suits', () => {
    expect(attemptIt(new Party(['Manuel']).facing(), 3).run.step).toBe(2);
    expect(attemptIt(new Party(['Leroy']).facing(), 3).run.scene.result).toBe('failure');
  });

  test('holds a failure open for fortune’s favor, unless nobody can call on it', () => {
    const party = attemptIt(new Party(['Starflower']).facing(), 2);
    expect(party.run).toMatchObject({ step: 1, wrath: 0 });
    party.dice(6).answer(ANN, 'favor');
    expect(party.run).toMatchObject({ step: 2, wrath: 0 });
    expect(attemptIt(party.facing(), 2).run).toMatchObject({ step: 3, wrath: 2 });
  });

  test('is tried without magic at the deadline', () => {
    const party = new Party().facing();
    party.dice(6).act('bot', (play) => lapsePrompt(play, runOf(play.state)), undefined);
    expect(party.run).toMatchObject({ step: 2, wrath: 0 });
  });
});

describe('Wrath', () => {
  test('rises by all the black that a backlash cleared', () => {
    const party = new Party().facing();
    party.sheet('Leroy').black = 1;
    expect(party.meet(ANN, { color: 'blue', mana: 2 }, 5).run.wrath).toBe(4);
  });

  test.each([
    [2, 2],
    [1, 3],
  ])('rises when the die shows %i by %i', (die, wrath) => {
    expect(attemptIt(new Party().facing(), die).answer(ANN, 'accept 1').run).toMatchObject({ step: 2, wrath });
  });

  test('rises by 3 for a funk, which skips time and benches nobody', () => {
    const party = new Party().facing();
    const { clock } = party.state.table;
    party.dice(1, 4).meet(ANN, { color: 'blue', mana: 5 }, 1);
    expect(party.run).toMatchObject({ step: 2, wrath: 3 });
    expect(party.sheet('Leroy').funk).toBe(0);
    expect(party.state.table.clock - clock).toBe((4 + 1) * 60);
  });

  test('rises by 1 for a recharge, and staying on gets nothing more', () => {
    const party = new Party().facing();
    party.sheet('Leroy').pool.blue = 0;
    party.act(ANN, recharge, { stay: true });
    for (let scene = 0; scene < 4; scene++) attemptIt(party.facing(), 6);
    expect(party.run.wrath).toBe(1);
    expect(party.sheet('Leroy').pool.blue).toBe(1);
  });

  test('rises by 1 when someone goes again before the others have had a turn', () => {
    const party = attemptIt(new Party(['Leroy', 'Jeremy']).facing(), 6);
    expect(situationOf(party.facing().state, runOf(party.state)).up.map(({ name }) => name)).toEqual(['Jeremy']);
    expect(attemptIt(party.facing(), 6).run.wrath).toBe(1);
  });

  test('at the top ends the adventure, and leaves nothing open', () => {
    const party = new Party().facing();
    party.run.wrath = party.run.top - 2;
    party.meet(ANN, { color: 'blue', mana: 4 }, 6);
    expect(party.emitted(adventureEnded)).toMatchObject([{ ending: 'loss', quest: { mage: { name: 'Leroy' } } }]);
    expect(party.state).toMatchObject({ prompts: [], secrets: [] });
    expect(party.sheet('Leroy').xp).toBe(0);
  });

  test('has the same top whether a friend came at the start or later', () => {
    const late = new Party().act(BO, joinAdventure, { pregen: 'Jeremy' });
    expect(late.run.top).toBe(new Party(['Leroy', 'Jeremy']).run.top);
    expect(late.run.top).toBeLessThan(new Party().run.top);
  });

  test('is as short for a grown mage who comes late as for one who set out', () => {
    const party = new Party().act(BO, takePregen, { name: 'Jeremy' });
    party.sheet('Jeremy').traits.mana += 30;
    expect(party.act(BO, joinAdventure, {}).run.top).toBe(new Party(['Leroy', 'Jeremy']).run.top - 1);
  });

  test('is no nearer its top for a friend’s arriving', () => {
    const party = new Party();
    party.run.wrath = 5;
    expect(party.act(BO, joinAdventure, { pregen: 'Jeremy' }).run).toMatchObject({ wrath: 3, top: 6 });
  });
});

describe('a fork', () => {
  const atFork = (seed = 1) => attemptIt(new Party(['Leroy', 'Jeremy'], seed), 6);

  test('offers two obstacles that differ in their colors, and sets no minimum for either', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { state, run } = atFork(seed);
      const [left, right] = prospectOf(state, runOf(state), run.scene).ways;
      expect(new Set(left.colors)).not.toEqual(new Set(right.colors));
      expect(state.secrets).toEqual([]);
    }
  });

  test.each([0, 1])('leads by way %i to the obstacle that it showed, and takes no turn or time', (side) => {
    const party = atFork();
    const { ahead } = party.run.scene;
    const { clock } = party.state.table;
    party.answer(ANN, `way 2 ${side}`);
    expect(party.run).toMatchObject({ step: 2, wrath: 0, scene: { kind: 'obstacle', name: ahead[side] } });
    expect(party.state.secrets).toHaveLength(2);
    expect(party.state.table.clock).toBe(clock);
    expect(situationOf(party.state, runOf(party.state)).up.map(({ name }) => name)).toEqual(['Jeremy']);
  });

  test('is left by its first way at the deadline', () => {
    const party = atFork();
    const [name] = party.run.scene.ahead;
    party.act('bot', (play) => lapsePrompt(play, runOf(play.state)), undefined);
    expect(party.run.scene).toEqual({ kind: 'obstacle', name });
  });
});

describe('between obstacles', () => {
  test('a quirk is resisted for a black, or indulged for a complication', () => {
    const tempted = () => new Party(['Jennifer']).skipTo('temptation');
    expect(tempted().emitted(sceneOpened)).toMatchObject([{ tempted: { trait: 'cannot resist a prank' } }]);
    expect(tempted().answer(ANN, 'resist').sheet('Jennifer').black).toBe(1);
    const indulged = tempted().answer(ANN, 'indulge');
    expect(indulged.sheet('Jennifer').black).toBe(0);
    expect(bossOf(indulged.atBoss().state).sheet.toughness).toBe(
      bossOf(new Party().atBoss().state).sheet.toughness + 1,
    );
  });

  test('the node tops up a mage’s own color, recharges, doubly after a speedball, and washes off black', () => {
    const party = new Party(['Uncle Al']).skipTo('node').act(ANN, speedball, {});
    Object.assign(party.sheet('Uncle Al'), { black: 1, pool: { red: 12, green: 0, blue: 0, purple: 0 } });
    party.answer(ANN, 'draw');
    expect(total(party.sheet('Uncle Al').pool)).toBe(15 + 8);
    expect(party.sheet('Uncle Al')).toMatchObject({ black: 0, stuntUsed: false });
    expect(party.run).toMatchObject({ wrath: 1, scene: { kind: 'obstacle' } });
  });
});

describe('the last fight', () => {
  const threat = (party: Party) => situationOf(party.state, runOf(party.state)).threat;

  test('shows each move before it comes, and god tires of it after three rounds', () => {
    const party = new Party().atBoss();
    expect(threat(party)).toMatchObject({ magical: false, quarry: 'Leroy' });
    party.answer(ANN, 'pass').answer(ANN, '1 blue');
    expect(threat(party).magical).toBe(true);
    party.answer(ANN, 'pass');
    expect(party.emitted(struck)).toMatchObject([{ kind: 'magical' }]);
    expect(party.answer(ANN, '2 blue').run.wrath).toBe(0);
    expect(party.answer(ANN, 'pass').answer(ANN, '1 blue').run.wrath).toBe(1);
  });

  test('has openings that deal 2 and serve once', () => {
    const party = new Party().atBoss().meet(ANN, { color: 'red', mana: 1 }, 1);
    expect(bossOf(party.state).sheet.hurt).toBe(2);
    expect(approachesOf(runOf(party.state)).map(({ color }) => color)).toEqual(['green', 'blue', 'purple']);
  });

  test('is not lost to a funk', () => {
    const party = new Party().atBoss().dice(1, 1).meet(ANN, { color: 'blue', mana: 5 }, 1);
    expect(party.run).toMatchObject({ wrath: 3, scene: { kind: 'boss' } });
  });

  function finish(wrath: number, minimum = 1) {
    const party = new Party(['Leroy', 'Jeremy']).atBoss();
    const { villain } = party.run.job;
    const { sheet } = bossOf(party.state);
    sheet.hurt = sheet.toughness - 1;
    party.run.wrath = wrath;
    party.meet(ANN, { color: 'red', mana: 1 }, minimum);
    return { party, villain, ending: party.emitted(adventureEnded)[0].ending };
  }

  test('is won when the villain drops, for XP and an insight, and the minions run', () => {
    const { party, ending } = finish(0);
    expect(ending).toBe('win');
    expect(party.emitted(insightGained)).toHaveLength(1);
    expect(party.state.characters.map(({ sheet }) => sheet.xp)).toEqual([2, 2]);
    expect(party.state).toMatchObject({ prompts: [], secrets: [] });
    expect(party.state.world.saga.atLarge).toBeUndefined();
  });

  test('is won at a cost by a blow that also fills the track, and that villain returns', () => {
    const { party, villain, ending } = finish(5, 6);
    expect(ending).toBe('costly win');
    party.dice(1, 1, 1, 1, 1).act(ANN, startAdventure, undefined);
    expect(party.run.job).toMatchObject({ villain, rematch: true });
  });

  test.each([
    ['and the answering blow never lands', 0, 'win'],
    ['even if the stunt’s backlash fills the track', 9, 'costly win'],
  ])('is won when fortune’s favor turns a missed punch, %s', (_, wrath, ending) => {
    const party = new Party().atBoss();
    const { name, sheet } = bossOf(party.state);
    sheet.hurt = sheet.toughness - 1;
    party.run.wrath = wrath;
    party.sheet('Leroy').black = 1;
    party.dice(2).act(ANN, shoot, { target: name });
    expect(party.emitted(struck)).toHaveLength(1);
    party.dice(6).answer(ANN, 'favor');
    expect(party.emitted(adventureEnded)).toMatchObject([{ ending }]);
  });

  test('is lost when the last mage drops; they start the next job mended, with what they earned', () => {
    const party = new Party().atBoss();
    party.sheet('Leroy').hurt = 2;
    party.answer(ANN, 'pass');
    expect(party.sheet('Leroy').hurt).toBe(2);
    party.dice(2).answer(ANN, 'take').answer(ANN, 'stand');
    expect(party.emitted(adventureEnded)).toMatchObject([{ ending: 'loss' }]);
    party.act(ANN, startAdventure, undefined);
    expect(party.sheet('Leroy')).toMatchObject({ hurt: 0, xp: 1 });
    party.sheet('Leroy').traits.crazy += 3;
    expect(party.answer(ANN, 'set out').emitted(partySetOut)).toMatchObject([{ top: 9, grudge: 1 }]);
  });
});

test.each([
  ['kind', 2],
  ['cruel', 5],
] as const)('a %s god prices a player’s own idea by his mood', (mood, minimum) => {
  const party = new Party().facing();
  party.state.settings.mood = mood;
  party.dice(2, 5).act(ANN, tryIdea, { step: party.run.step, deed: 'I lift the door', method: 'force' });
  expect(party.state.secrets.at(-1).data.value).toBe(minimum);
});

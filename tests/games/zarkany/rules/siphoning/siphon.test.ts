import { describe, expect, test } from 'vitest';
import { setPlace } from '../../../../../src/games/zarkany/rules/places/placing.ts';
import {
  siphon,
  siphonByAccident,
  siphonDelay,
  siphoned,
} from '../../../../../src/games/zarkany/rules/siphoning/siphon.ts';
import { cast } from '../../../../../src/games/zarkany/rules/spells/cast.ts';
import { pointsFaded } from '../../../../../src/games/zarkany/rules/time.ts';
import { retireCharacter, switchCharacter, takePregen } from '../../../../../src/rules/core/joining.ts';
import { answerPrompt, cancelPrompt, choicesOf } from '../../../../../src/rules/core/prompts.ts';
import { ANN, BO, City, CY, DAY, GOD, HOUR } from '../support.ts';

const one = { place: 'Well', dice: 1 };
const choices = (city) => choicesOf(city.look(GOD), city.state.prompts[0]).map(({ key }) => key);
const readyAt = (city) => siphonDelay(city, city.character('Odile'))?.until;

describe('the roll', () => {
  test('8 draws blue, 1 draws red, 2 to 6 nothing, and the place pays', () => {
    const city = new City().siphon(ANN, [8, 1, 2, 3, 4, 5, 6, 8]);
    expect(city.sheet('Odile')).toMatchObject({ blue: 2, red: 1, at: { name: 'Well' } });
    expect(city.place('Well').data.reserve).toBe(4);
    expect(city.open).toEqual([]);
  });

  test('it takes 1 to 100 dice and a place', () => {
    const city = new City();
    expect(city.refusal(ANN, siphon, { ...one, dice: 0 })).toContain('1 to 100');
    expect(city.refusal(ANN, siphon, { ...one, dice: 101 })).toContain('1 to 100');
    expect(city.refusal(ANN, siphon, { ...one, place: 'the pub' })).toContain('No place here');
    expect(city.siphon(ANN, Array(100).fill(4)).emitted(siphoned)[0].faces).toHaveLength(100);
  });

  test('a short place serves 1s, then 8s, then 7s, and closes', () => {
    const city = new City().act(GOD, setPlace, { name: 'Well', points: 2 }).siphon(ANN, [7, 8, 8, 1]);
    expect(city.emitted(siphoned)[0]).toMatchObject({ drawn: { ones: 1, eights: 1, sevens: 0 }, unpaid: 2 });
    expect(city.refusal(BO, siphon, one)).toContain('No place here');
  });

  test('only red that is drawn counts', () => {
    const city = new City().act(GOD, setPlace, { name: 'Well', points: 1 }).siphon(ANN, [1, 1, 1]);
    expect(city.sheet('Odile').red).toBe(1);
    expect(city.open).toEqual([]);
  });

  test('the first to roll is served first, even with their 7s undecided', () => {
    const city = new City().siphon(ANN, [7, 7, 7, 7, 7, 7]).siphon(BO, [8, 8, 8]);
    expect(city.sheet('Brannock').blue).toBe(1);
    expect(city.answer(ANN, 'red 0').sheet('Odile').blue).toBe(6);
  });

  test('a guarded place refuses until the guard is lifted', () => {
    const city = new City().act(GOD, setPlace, { name: 'Well', guarded: true });
    expect(city.refusal(ANN, siphon, one)).toContain('guarded');
    expect(city.act(GOD, setPlace, { name: 'Well', guarded: false }).siphon(ANN, [8]).sheet('Odile').blue).toBe(1);
  });

  test('the statistics get every face, and the recap the chance of such a haul', () => {
    const [data] = new City().siphon(ANN, [8, 8]).emitted(siphoned);
    expect(siphoned.notes(data)).toMatchObject({
      dice: Array(2).fill({ sides: 8, face: 8 }),
      tally: { siphons: 1, 'points siphoned': 2 },
      moment: { lucky: true, chance: 9 / 64 },
    });
  });

  test('one of the referee’s own siphons behind the screen', () => {
    const city = new City().act(GOD, takePregen, { name: 'Skarre' }).siphon(GOD, [7, 1]);
    expect(city.heardBy(ANN)).toBe('[]');
    expect(city.state.prompts).toMatchObject([{ kind: 'sevens', audience: 'god' }]);
  });
});

describe('when', () => {
  test('it begins in the hour after dawn or dusk', () => {
    const city = new City().pass(59);
    expect(readyAt(city)).toBeUndefined();
    expect(city.pass(1).refusal(ANN, siphon, one)).toContain('dawn');
    expect(readyAt(city)).toBe(DAY + 7 * HOUR);
    expect(readyAt(city.until(8))).toBe(DAY + 19 * HOUR);
  });

  test('once a calendar day: dusk then dawn is allowed, dawn then dusk is not', () => {
    const city = new City().siphon(ANN, [2]).until(7).siphon(ANN, [2]).until(19);
    expect(city.refusal(ANN, siphon, one)).toContain('today already');
    expect(readyAt(city)).toBe(2 * DAY + 7 * HOUR);
  });

  test('without the windows it is any hour, still once a day', () => {
    const city = new City().setting('windows', 'off').until(22).siphon(ANN, [2]);
    expect(readyAt(city)).toBe(DAY);
  });

  test('it takes an hour, in which nothing is cast', () => {
    const city = new City().siphon(ANN, [8]).pass(59);
    expect(city.refusal(ANN, cast, { spell: 'Mage Hand' })).toContain('meditating until 20:00');
    expect(city.pass(1).act(ANN, cast, { spell: 'Mage Hand' }).sheet('Odile').blue).toBe(0);
  });

  test('points fade after exactly 168 hours', () => {
    const city = new City().siphon(ANN, [8, 1]).pass(7 * DAY - 1);
    expect(city.sheet('Odile')).toMatchObject({ blue: 1, red: 1 });
    expect(city.pass(1).emitted(pointsFaded)).toMatchObject([{ blue: 1, red: 1 }]);
    expect(city.sheet('Odile')).toMatchObject({ blue: 0, red: 0 });
  });

  test('7s left undecided fade with the rest', () => {
    const city = new City().siphon(ANN, [7]).pass(7 * DAY);
    expect([city.open, city.sheet('Odile').blue]).toEqual([[], 0]);
  });

  test('a new siphon wipes old points even if it draws none, and old red does not count', () => {
    const city = new City().siphon(ANN, [8, 1]).until(7).siphon(ANN, [1]);
    expect([city.open, city.sheet('Odile').blue]).toEqual([[], 0]);
    expect(city.until(7).siphon(ANN, [4]).sheet('Odile').red).toBe(0);
  });
});

describe('sevens', () => {
  test('all are split in one choice, by their player', () => {
    const city = new City().set('Odile', { level: 3 }).siphon(ANN, [7, 7, 7, 1]);
    expect(choices(city)).toEqual(['red 0', 'red 1', 'red 2', 'dare']);
    expect(city.refusal(BO, answerPrompt, { prompt: city.state.prompts[0].id, choice: 'red 0' })).toContain('belongs');
    expect(city.answer(ANN, 'red 2').sheet('Odile')).toMatchObject({ blue: 1, red: 3, dead: false });
  });

  test('a fatal choice has to be confirmed, and can be taken back', () => {
    const city = new City().siphon(ANN, [7, 1]).answer(ANN, 'dare');
    expect(city.sheet('Odile').dead).toBe(false);
    expect(choices(city.answer(ANN, 'back'))).toEqual(['red 0', 'dare']);
    expect(city.answer(ANN, 'dare').answer(ANN, 'die').sheet('Odile')).toMatchObject({ dead: true, red: 0 });
  });

  test('a non-magician may take one as red, or none at a strict table', () => {
    expect(choices(new City().siphon(CY, [7, 7]))).toEqual(['red 0', 'red 1', 'dare']);
    expect(choices(new City().setting('strict', 'on').siphon(CY, [7, 7]))).toEqual(['red 0', 'dare']);
  });

  test('a deadline or a call-off takes them as blue, even from someone about to dare', () => {
    expect(new City().siphon(ANN, [7, 7]).answer(ANN, 'dare').lapse().sheet('Odile').blue).toBe(2);
    const city = new City().siphon(ANN, [7]);
    expect(city.act(GOD, cancelPrompt, { prompt: city.state.prompts[0].id }).sheet('Odile').blue).toBe(1);
  });
});

test.each(['human', 'bot'])('with a %s referee, a fatal siphon kills at once, and the place still pays', (god) => {
  const city = new City({ god }).siphon(ANN, [1, 1, 8, 7]);
  expect(city.character('Odile')).toMatchObject({ retired: true, sheet: { dead: true, blue: 0, red: 0 } });
  expect([city.open, city.place('Well').data.reserve]).toEqual([[], 3]);
});

describe('death, with Mercy', () => {
  const merciful = (options = {}) => new City(options).setting('mercy', 'on');

  test('more red than levels kills once confirmed, and the points are lost to everyone', () => {
    const city = merciful().siphon(ANN, [1, 1, 8, 7]);
    expect([city.open, city.sheet('Odile').dead]).toEqual([['doom'], false]);
    expect(city.refusal(ANN, cast, { spell: 'Mage Hand' })).toContain('too much red');
    expect(city.answer(ANN, 'die').character('Odile')).toMatchObject({ retired: true, sheet: { dead: true, blue: 0 } });
    expect(city.place('Well').data.reserve).toBe(3);
  });

  test('anyone can siphon, but a single 1 dooms a non-magician', () => {
    expect(merciful().siphon(CY, [8]).sheet('Pell').blue).toBe(1);
    expect(merciful().siphon(CY, [1]).open).toEqual(['doom']);
  });

  test('a deadline never kills', () => {
    expect(merciful().siphon(CY, [1, 8]).lapse().sheet('Pell')).toMatchObject({ dead: false, blue: 0, red: 0 });
  });

  test.each(['human', 'bot'])('with a %s referee, a player has no way to spare their own', (god) => {
    const city = merciful({ god }).siphon(CY, [1]);
    expect(city.refusal(CY, answerPrompt, { prompt: city.state.prompts[0].id, choice: 'spare' })).toContain('belongs');
    expect(city.refusal(CY, retireCharacter, {})).toContain('Settle that first');
    expect(city.answer(GOD, 'spare').sheet('Pell').dead).toBe(false);
  });

  test('the dead do nothing until the referee revives them', () => {
    const city = merciful().siphon(CY, [1]).answer(GOD, 'die').until(7);
    expect(city.refusal(CY, switchCharacter, { mage: 'Pell' })).toContain('is dead');
    // As a sheet from a file can be.
    const imported = new City();
    imported.sheet('Pell').dead = true;
    expect(imported.refusal(CY, siphon, one)).toContain('is dead');
    expect(city.set('Pell', { dead: 0 }).siphon(CY, [8]).sheet('Pell').blue).toBe(1);
  });
});

test('an accident is the referee’s: one die, at any hour, and no death without a press', () => {
  const city = new City().until(23);
  const args = { mage: 'Pell', place: 'Well' };
  expect(city.refusal(ANN, siphonByAccident, args)).toContain('Only the referee');
  expect(city.refusal(GOD, siphonByAccident, { mage: 'Pell' })).toContain('Name the place');
  expect(city.dice(1).act(GOD, siphonByAccident, args).open).toEqual(['doom']);
  expect(city.refusal(CY, answerPrompt, { prompt: city.state.prompts[0].id, choice: 'die' })).toContain('the referee');
  expect(city.lapse().sheet('Pell').dead).toBe(false);
});

test('an accident is the day’s one siphon, whichever comes first', () => {
  const args = { mage: 'Odile', place: 'Well' };
  expect(new City().dice(8).act(GOD, siphonByAccident, args).refusal(ANN, siphon, one)).toContain('today already');
  expect(new City().siphon(ANN, [8]).refusal(GOD, siphonByAccident, args)).toContain('today already');
});

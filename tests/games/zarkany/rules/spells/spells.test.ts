import { describe, expect, test } from 'vitest';
import { zarkany } from '../../../../../src/games/zarkany/rules/game.ts';
import { forgetFolio, setField, teachFolio } from '../../../../../src/games/zarkany/rules/mages/corrections.ts';
import { createMage } from '../../../../../src/games/zarkany/rules/mages/creation.ts';
import { sharePlace } from '../../../../../src/games/zarkany/rules/places/places.ts';
import { setPlace } from '../../../../../src/games/zarkany/rules/places/placing.ts';
import { visit } from '../../../../../src/games/zarkany/rules/places/travel.ts';
import { cast, spellCast } from '../../../../../src/games/zarkany/rules/spells/cast.ts';
import { lossesBy, spellsEnded } from '../../../../../src/games/zarkany/rules/time.ts';
import { takePregen } from '../../../../../src/rules/core/joining.ts';
import { readSheetFile, writeSheetFile } from '../../../../../src/rules/files/sheet-file.ts';
import { ANN, BO, City, CY, DAY, GOD, HOUR } from '../support.ts';

const charged = (mage = 'Odile') => new City().set(mage, { blue: 2, red: 2 });
const teach = (city, args) => city.act(GOD, teachFolio, { mage: 'Odile', ...args });

describe('casting', () => {
  test('anyone casts the universal spells, each for a point of its color', () => {
    const city = charged('Pell').act(CY, cast, { spell: 'mage hand' });
    expect(city.sheet('Pell')).toMatchObject({ blue: 1, red: 2 });
    expect(city.act(CY, cast, { spell: 'missile' }).sheet('Pell')).toMatchObject({ blue: 1, red: 1 });
  });

  test('one color does not pay for the other', () => {
    expect(new City().set('Odile', { blue: 5 }).refusal(ANN, cast, { spell: 'Missile' })).toContain('takes 1 red');
  });

  test('a folio’s spells are for magicians who know it', () => {
    const city = charged();
    expect(city.refusal(ANN, cast, { spell: 'Fireball' })).toContain('No spell');
    expect(city.set('Odile', { level: 0 }).refusal(ANN, cast, { spell: 'Door magic' })).toContain('No spell');
    expect(city.refusal(GOD, teachFolio, { mage: 'Pell', name: 'Fire' })).toContain('Only a magician');
  });

  test.each([
    ['Beast', 'Body Swap', 7 * HOUR],
    ['Mirror', 'Doubles', 7],
    ['Grave', 'Animate Corpse', 7 * HOUR],
  ])('%s: %s runs for %i minutes', (name, spell, minutes) => {
    const city = teach(charged(), { name }).act(ANN, cast, { spell });
    expect(city.pass(minutes - 1).emitted(spellsEnded)).toEqual([]);
    expect(city.pass(1).emitted(spellsEnded)).toMatchObject([{ spells: [spell] }]);
  });

  test.each([
    ['Mind', 'Rewrite Memory'],
    ['Fire', 'Fireball'],
  ])('%s: its blue magic and %s are over at once', (name, spell) => {
    const city = teach(charged(), { name }).act(ANN, cast, { spell });
    city.act(ANN, cast, { spell: `${name} magic` });
    expect(city.sheet('Odile')).toMatchObject({ blue: 1, red: 1, running: [] });
  });

  test('the referee’s own is unmasked by casting, and keeps their points to themselves', () => {
    const city = new City().act(GOD, takePregen, { name: 'Skarre' }).set('Skarre', { red: 3 });
    expect(city.act(GOD, cast, { spell: 'Fireball' }).emitted(spellCast)[0].held).toBeUndefined();
    expect(city.character('Warden Skarre').visibility).toBe('named');
  });
});

describe('a portal', () => {
  const portal = { spell: 'Portal', to: 'market' };

  test('leads only to somewhere visited today, for 7 minutes', () => {
    const city = charged();
    expect(city.refusal(ANN, cast, portal)).toContain('nowhere today');
    city.act(ANN, visit, { elsewhere: 'the market' }).act(ANN, visit, { place: 'Well' }).act(ANN, cast, portal);
    expect(city.sheet('Odile').running).toEqual([{ spell: 'Portal', minutesLeft: 7 }]);
    expect(city.until(0).refusal(ANN, cast, portal)).toBe('No place visited today here is called “market”. Try Well.');
  });

  test('does not give away a secret place', () => {
    const city = charged().act(GOD, setPlace, { name: 'Oubliette' });
    city.act(GOD, sharePlace, { place: 'Oubliette', to: 'Odile' }).act(ANN, visit, { elsewhere: 'oubliette' });
    expect(city.heardBy(BO)).toBe('[]');
    city.act(ANN, cast, { spell: 'Portal', to: 'Oubliette' });
    expect(city.heardBy(BO)).not.toContain('Oubliette');
    expect(city.heardBy(ANN)).toContain('Oubliette');
  });
});

describe('the referee', () => {
  test('writes a custom folio, changes it, teaches it on and takes it away', () => {
    const city = charged();
    expect(city.refusal(GOD, teachFolio, { mage: 'Odile', name: 'Salt', domain: 'brine' })).toContain('and a spell');
    teach(city, { name: 'Salt', domain: 'brine', spell: 'Pillar' });
    teach(city, { name: 'salt', minutes: 77 }).act(GOD, teachFolio, { mage: 'Brannock', name: 'Salt' });
    expect(city.sheet('Brannock').customFolia).toMatchObject([{ name: 'Salt', spell: 'Pillar', minutes: 77 }]);
    expect(city.act(ANN, cast, { spell: 'Pillar' }).sheet('Odile').running[0].minutesLeft).toBe(77);
    expect(city.act(GOD, forgetFolio, { mage: 'Odile', name: 'Salt' }).sheet('Odile').customFolia).toEqual([]);
  });

  test('cannot teach a folio twice, or rewrite one of the five', () => {
    const city = new City();
    expect(city.refusal(GOD, teachFolio, { mage: 'Odile', name: 'Door' })).toContain('already');
    expect(city.refusal(GOD, teachFolio, { mage: 'Odile', name: 'fire', spell: 'Spark' })).toContain('another name');
  });

  test('alone sets levels, within their bounds, and may allow a second siphon', () => {
    const city = new City().siphon(ANN, [2]);
    expect(city.refusal(ANN, setField, { mage: 'Odile', field: 'level', value: 9 })).toContain('Only the referee');
    expect(city.refusal(GOD, setField, { mage: 'Odile', field: 'level', value: 21 })).toContain('0 to 20');
    expect(city.set('Odile', { siphoned: 0 }).siphon(ANN, [8]).sheet('Odile').blue).toBe(1);
  });
});

describe('characters', () => {
  const read = (fields) => readSheetFile(zarkany, { name: 'Zoë', ...fields });

  test('start at level 1 with one folio, or as no magician', () => {
    const city = new City().act(ANN, createMage, { name: 'Zoë', training: 'Mind' });
    expect(city.sheet('Zoë')).toMatchObject({ level: 1, folia: ['Mind'], blue: 0, red: 0, dead: false });
    expect(city.act(ANN, createMage, { name: 'Al', training: 'none' }).sheet('Al').level).toBe(0);
  });

  test('every ready-made one for players is a starting build', () => {
    const open = zarkany.pregens.filter(({ godOnly }) => !godOnly);
    expect(open.map((pregen) => read(writeSheetFile(zarkany, pregen)).starting)).toEqual(Array(6).fill(true));
  });

  test('a file carries points and timers, and no place', () => {
    const city = teach(new City().siphon(ANN, [8, 1]).pass(DAY), { name: 'Grave' }).act(ANN, cast, { spell: 'Corpse' });
    const file = writeSheetFile(zarkany, city.character('Odile'));
    expect(JSON.stringify(file)).not.toContain('Well');
    expect(read(file)).toMatchObject({
      starting: false,
      sheet: { blue: 1, minutesLeft: 6 * DAY, running: [{ minutesLeft: 7 * HOUR }], customFolia: [{ name: 'Grave' }] },
    });
  });

  test('a typed file is read kindly, and anything more than a starting build needs approval', () => {
    expect(read({ Level: '1', folia: ['fire'] })).toMatchObject({ starting: true, sheet: { folia: ['Fire'] } });
    expect(read({ level: 2, folia: ['Fire'] }).starting).toBe(false);
    expect(read({ level: 0, red: 1 })).toMatchObject({ starting: false, sheet: { minutesLeft: 7 * DAY } });
    expect(() => read({ level: 1, folia: ['Fire', 'Fire'] })).toThrow('twice');
  });
});

test('a wait counts as a loss from the minute that it ends a spell, the points or a chance to siphon', () => {
  const city = new City().set('Brannock', { red: 2 }).set('Pell', { dead: 1 });
  city.act(BO, cast, { spell: 'Body Swap' });
  const lossesIn = (minutes: number) =>
    lossesBy(city.state, city.state.table.clock + minutes).map(({ character, what }) => `${character.name}: ${what}`);
  expect(lossesIn(HOUR - 1)).toEqual([]);
  expect(lossesIn(HOUR)).toEqual(['Odile: a chance to siphon', 'Brannock: a chance to siphon']);
  city.set('Odile', { siphoned: 1 }).set('Brannock', { siphoned: 1 });
  expect(lossesIn(7 * HOUR - 1)).toEqual([]);
  expect(lossesIn(12 * HOUR)).toEqual(['Brannock: Body Swap']);
  expect(lossesIn(7 * DAY)[1]).toBe('Brannock: a chance to siphon, their points and Body Swap');
  city.setting('windows', 'off');
  expect(lossesIn(29 * HOUR - 1)).toEqual(['Brannock: Body Swap']);
  expect(lossesIn(29 * HOUR)).toHaveLength(2);
});

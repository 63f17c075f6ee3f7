import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zarkany } from '../../../../src/games/zarkany/rules/game.ts';
import { setField, teachFolio } from '../../../../src/games/zarkany/rules/mages/corrections.ts';
import { sharePlace } from '../../../../src/games/zarkany/rules/places/places.ts';
import { setPlace } from '../../../../src/games/zarkany/rules/places/placing.ts';
import { searchCity } from '../../../../src/games/zarkany/rules/places/search.ts';
import { visit } from '../../../../src/games/zarkany/rules/places/travel.ts';
import { died } from '../../../../src/games/zarkany/rules/siphoning/death.ts';
import { siphon, siphonByAccident, siphoned } from '../../../../src/games/zarkany/rules/siphoning/siphon.ts';
import { cast } from '../../../../src/games/zarkany/rules/spells/cast.ts';
import { passTime } from '../../../../src/rules/core/clock.ts';
import { retireCharacter, switchCharacter, takePregen } from '../../../../src/rules/core/joining.ts';
import { answerPrompt, cancelPrompt, choicesOf, lapsePrompt } from '../../../../src/rules/core/prompts.ts';
import { Refusal } from '../../../../src/rules/core/refusal.ts';
import { changeSetting } from '../../../../src/rules/hosting/settings.ts';
import { ANN, BO, City, CY, DAY, GOD, HOUR } from './support.ts';

const PLAYERS = [ANN, BO, CY];
const of = (list, n) => list[n % list.length];

/** One move from three arbitrary numbers: who makes it, the rule and its arguments. */
function moveOf(city: City, [kind, a, b]: number[]) {
  const { nodes, characters, prompts } = city.state;
  const member = of([GOD, ...PLAYERS], a);
  const place = (b % 4 ? of(city.known(member), b) : of(nodes, b)?.id) ?? 'nowhere';
  const mage = of(characters, b).id;
  const prompt = of(prompts, a);
  const siphoning = [member, siphon, { place, dice: of([1, 2, 3, 5, 8, 30], b) }];
  const answering = prompt
    ? [GOD, answerPrompt, { prompt: prompt.id, choice: of(choicesOf(city.look(GOD), prompt), b).key }]
    : siphoning;
  return of(
    [
      siphoning,
      answering,
      answering,
      prompt ? ['bot', (play) => lapsePrompt(play, of(play.state.prompts, a)), {}] : siphoning,
      prompt ? [GOD, cancelPrompt, { prompt: prompt.id }] : siphoning,
      [GOD, passTime, { minutes: of([7, HOUR, 11 * HOUR, 12 * HOUR, DAY, 8 * DAY], b) }],
      [member, cast, { spell: of(['blue', 'red', 'Body Swap', 'Door magic'], b) }],
      [member, cast, { spell: 'Portal', to: place }],
      [member, searchCity, {}],
      [member, visit, { place }],
      [member, sharePlace, { place, to: b % 3 ? mage : undefined }],
      [member, takePregen, { name: of(zarkany.pregens, b).name }],
      [member, b % 2 ? retireCharacter : switchCharacter, { mage }],
      [GOD, siphonByAccident, { mage, place }],
      [GOD, setField, { mage, field: of(['level', 'blue', 'red', 'siphoned', 'dead'], a), value: b % 3 }],
      [GOD, teachFolio, { mage, name: of(['Grave', 'Door', 'Beast'], a) }],
      [GOD, setPlace, { name: `Pit ${a % 3}!`, points: b % 12 }],
      [
        GOD,
        changeSetting,
        { key: of(['windows', 'strict', 'mercy', 'rivals', 'growth'], a), typed: of(['on', 'off'], b) },
      ],
    ],
    kind,
  );
}

test('whole games keep their invariants, tell no secret and throw only refusals', () => {
  const seen = new Set<string>();
  const numbers = fc.array(fc.nat(9999), { minLength: 3, maxLength: 3 });
  const game = fc.property(
    fc.nat(),
    fc.boolean(),
    fc.array(numbers, { minLength: 80, maxLength: 80 }),
    (seed, bot, moves) => {
      const city = new City({ god: bot ? 'bot' : 'human', seed });
      for (const move of moves) {
        const [member, rule, args] = moveOf(city, move);
        const before = city.state;
        const knew = PLAYERS.map((player) => city.known(player));
        try {
          city.act(member, rule, args);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(rule).not.toBe(passTime);
          continue;
        }
        for (const { type } of city.events) seen.add(type);
        if (city.emitted(died).length > 0)
          expect([answerPrompt, setField, ...(before.settings.mercy ? [] : [siphon])]).toContain(rule);

        const total = ({ nodes }) => nodes.reduce((sum, { data }) => sum + data.reserve, 0);
        for (const { drawn } of city.emitted(siphoned))
          expect(total(before) - total(city.state)).toBe(drawn.ones + drawn.eights + drawn.sevens);

        for (const { sheet } of city.state.characters)
          if (sheet.dead || sheet.minutesLeft === 0) expect(sheet.blue + sheet.red).toBe(0);

        PLAYERS.forEach((player, index) => {
          const known = [...knew[index], ...city.known(player)];
          const heard = city.heardBy(player);
          const leaked = city.state.nodes.filter(({ name }) => !known.includes(name) && heard.includes(name));
          expect(leaked).toEqual([]);
        });
      }
    },
  );
  fc.assert(game, { seed: 7, numRuns: 30 });
  expect([...seen]).toEqual(expect.arrayContaining(['died', 'spared', 'sevens taken', 'spell cast', 'whispered']));
});

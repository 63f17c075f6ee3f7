import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damage, heal } from '../../../../src/games/awakened/rules/harm/damage.ts';
import { rest } from '../../../../src/games/awakened/rules/harm/rest.ts';
import {
  buildSchema,
  faultsOf,
  isStartingSheet,
  PRIORITIES,
  sheetOf,
} from '../../../../src/games/awakened/rules/mages/build.ts';
import { correct, fieldsOf } from '../../../../src/games/awakened/rules/mages/corrections.ts';
import { HARMS } from '../../../../src/games/awakened/rules/mages/sheet.ts';
import {
  ATTRIBUTES,
  BLATANCIES,
  byAttribute,
  bySphere,
  SPHERES,
} from '../../../../src/games/awakened/rules/mages/traits.ts';
import { cast, moveCharges } from '../../../../src/games/awakened/rules/magic/cast.ts';
import { teach } from '../../../../src/games/awakened/rules/magic/techniques.ts';
import { attempt } from '../../../../src/games/awakened/rules/rolls/attempts.ts';
import { callRoll } from '../../../../src/games/awakened/rules/rolls/calling.ts';
import { trigger } from '../../../../src/games/awakened/rules/rolls/triggers.ts';
import { settingsSchema } from '../../../../src/games/awakened/rules/state.ts';
import { passTime } from '../../../../src/rules/core/clock.ts';
import { retireCharacter, switchCharacter, takePregen } from '../../../../src/rules/core/joining.ts';
import { answerPrompt, awaitedBy, cancelPrompt, choicesOf } from '../../../../src/rules/core/prompts.ts';
import { Refusal } from '../../../../src/rules/core/refusal.ts';
import { setScene } from '../../../../src/rules/core/scenes.ts';
import { handOver, setAway } from '../../../../src/rules/hosting/hosting.ts';
import { seededDice } from '../../../support/dice.ts';
import { ANN, BO, GOD } from '../../../support/rules.ts';
import { seated } from './support.ts';

const chooser = (seed: number) => {
  const die = seededDice(seed);
  return { die, any: (items) => items[die(items.length) - 1] };
};

function step(table, { die, any }) {
  const [who, mage, attribute, sphere] = [
    any([ANN, BO, GOD]),
    any(table.state.characters).name,
    any(ATTRIBUTES),
    any(SPHERES),
  ];
  const prompt = any([undefined, ...table.state.prompts, ...table.state.prompts]);
  const choice = prompt && any([{ key: 'stale' }, ...choicesOf(table.look(who), prompt)]).key;
  if (prompt)
    return die(30) === 1
      ? table.act(GOD, cancelPrompt, { prompt: prompt.id })
      : table.act(who, answerPrompt, { prompt: prompt.id, choice });
  const harm = { mage, attribute, kind: any(HARMS), amount: die(3) };
  const hidden = die(3) === 1;
  const field = any(
    fieldsOf(table.state.settings, table.sheet(mage)).filter(({ name }) => !name.endsWith('Open')),
  ).name;
  const [actor, rule, args] = any([
    [
      GOD,
      callRoll,
      {
        mages: any([mage, undefined]),
        attribute,
        skill: 'Athletics',
        thresholds: '2 4; 2/1 a',
        push: sphere,
        hidden,
        save: any(['a', undefined]),
      },
    ],
    [GOD, callRoll, { saved: 'a' }],
    [GOD, trigger, { mages: mage, sphere, threshold: die(5), hidden }],
    [who, attempt, { attribute, push: any([sphere, undefined]) }],
    [who, cast, { technique: 'Ward', blatancy: any(BLATANCIES) }],
    [who, cast, { technique: 'Ward' }],
    [who, cast, { sphere: 'arete', arcanum: 'force' }],
    [who, moveCharges, { from: sphere, to: any(SPHERES) }],
    [who, rest, { soften: any([sphere, undefined]) }],
    [GOD, any([damage, heal]), harm],
    [GOD, correct, { mage, field, value: die(7) - 1 }],
    [GOD, passTime, { minutes: any([30, 60, 1440, 20_000]) }],
    any([
      [GOD, setScene, { name: 'Next' }],
      [GOD, setAway, {}],
      [GOD, handOver, { host: GOD, god: any(['human', 'bot']), seized: false }],
      [who, retireCharacter, {}],
      [who, switchCharacter, { mage }],
    ]),
  ]);
  return table.act(actor, rule, args);
}

const ranks = ({ characters }) =>
  characters.map(({ sheet }) =>
    Object.values(sheet.spheres).map(({ open, hardened, broken }) => open + hardened + broken),
  );

test('whole games throw only refusals, keep their ranks and their secrets, and can always be finished', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const table = seated({ seed, other: 'Vesper' }).act(GOD, takePregen, { name: 'Hollis' });
      for (const mage of ['Juno', 'Vesper', 'Hollis'])
        table.act(GOD, teach, { mage, name: 'Ward', arcana: 'force', sphere: 'logos', attribute: 'presence' });
      const choose = chooser(seed + 1);
      for (let turn = 0; turn < 150; turn++) {
        const before = ranks(table.state);
        try {
          step(table, choose);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          continue;
        }
        const { state, events } = table;
        if (!events.some(({ type }) => type === 'corrected')) expect(ranks(state)).toEqual(before);
        for (const { test } of state.prompts.map(({ data }) => data))
          if (test?.secret) expect(test.thresholds).toEqual([]);
        const told = JSON.stringify(events.filter(({ audience, type }) => audience === 'table' && type !== 'glimpsed'));
        if (table.character('Mr Hollis').visibility === 'hidden') expect(told).not.toContain('Hollis');
      }
      for (let left = 500; left > 0; left--) {
        const at = table.state.prompts.findIndex((prompt) => awaitedBy(table.look(GOD), prompt).length > 0);
        if (at < 0) break;
        table.state.prompts.push(...table.state.prompts.splice(at, 1));
        table.lapse();
      }
      expect(table.state.prompts).toEqual([]);
      expect(table.state.secrets).toEqual([]);
    }),
    { seed: 8, numRuns: 12 },
  );
});

test('whatever creation allows imports as a starting build', () => {
  const settings = settingsSchema.parse({});
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { die, any } = chooser(seed);
      const spheres = bySphere(() => ({ hardened: die(5) - 1, broken: die(2) - 1 }));
      const qualities = [{ kind: any(['impaired attribute', 'exceptional attribute']), of: any(ATTRIBUTES) }];
      const build = buildSchema.parse({
        priority: any(PRIORITIES),
        dice: byAttribute(() => die(5)),
        spheres,
        qualities,
      });
      fc.pre(faultsOf(settings, build).length === 0);
      expect(isStartingSheet(settings, sheetOf(build))).toBe(true);
    }),
    { seed: 8 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correct } from '../../../../src/games/mageworld/rules/custodian.ts';
import { undertakeProject } from '../../../../src/games/mageworld/rules/downtime/projects.ts';
import { endScene, takeTime } from '../../../../src/games/mageworld/rules/downtime/time.ts';
import { mageWorldRules as game } from '../../../../src/games/mageworld/rules/game.ts';
import { giveArmor, makeStand, takeEssence } from '../../../../src/games/mageworld/rules/harm/armor.ts';
import { clearCondition, dealHarm } from '../../../../src/games/mageworld/rules/harm/harm.ts';
import { createNpc } from '../../../../src/games/mageworld/rules/harm/npcs.ts';
import { levelUp, returnFromDeath } from '../../../../src/games/mageworld/rules/mages/advancements.ts';
import { ATTRIBUTES } from '../../../../src/games/mageworld/rules/mages/attributes.ts';
import { CONDUIT_FATES, fetchBackup, setConduit } from '../../../../src/games/mageworld/rules/mages/conduit.ts';
import { isMage } from '../../../../src/games/mageworld/rules/mages/mages.ts';
import { ADVANCEMENTS } from '../../../../src/games/mageworld/rules/mages/sheet.ts';
import { giveBonus } from '../../../../src/games/mageworld/rules/rolls/bonuses.ts';
import { discernRealities, faceFury } from '../../../../src/games/mageworld/rules/rolls/moves.ts';
import { helpOrHinder, openRoll, overloaded } from '../../../../src/games/mageworld/rules/rolls/open-roll.ts';
import { stood } from '../../../../src/games/mageworld/rules/rolls/outcome.ts';
import { resultOf } from '../../../../src/games/mageworld/rules/rolls/roll.ts';
import { awaitsRuling } from '../../../../src/games/mageworld/rules/rolls/rulings.ts';
import { castSpell } from '../../../../src/games/mageworld/rules/spells/cast.ts';
import { revealSpell } from '../../../../src/games/mageworld/rules/spells/finds.ts';
import { tickDurations } from '../../../../src/games/mageworld/rules/spells/lasting.ts';
import { inscribe, lessonsFor, prepareSpells } from '../../../../src/games/mageworld/rules/spells/study.ts';
import { USES, useWorking } from '../../../../src/games/mageworld/rules/spells/workings.ts';
import { SOURCES } from '../../../../src/games/mageworld/rules/state.ts';
import { retireCharacter, switchCharacter, takePregen } from '../../../../src/rules/core/joining.ts';
import { answerPrompt, cancelPrompt, choicesOf, lapsePrompt, mayChoose } from '../../../../src/rules/core/prompts.ts';
import { Refusal } from '../../../../src/rules/core/refusal.ts';
import { readSheetFile, writeSheetFile } from '../../../../src/rules/files/sheet-file.ts';
import { packCampaign } from '../../../../src/rules/files/table-export.ts';
import { readCampaign, unpackCampaign } from '../../../../src/rules/files/table-import.ts';
import { seededDice } from '../../../support/dice.ts';
import { ANN, BO, CY, GOD, RuleTable } from '../../../support/rules.ts';
import { tableOf } from './support.ts';

const HIDDEN = 'The Lurker';

/** Something that somebody might try now, legal or not. Open questions are mostly answered by those they are for. */
function nextAction(table: ReturnType<typeof tableOf>, die: (sides: number) => number) {
  const any = <T>(items: readonly T[]) => items[die(Math.max(1, items.length)) - 1];
  const mage = any(table.state.characters.filter(isMage));
  const who = mage.owner;
  const target = any(table.state.characters.filter(({ name }) => name !== HIDDEN)).id;
  const attribute = any(ATTRIBUTES);
  const prompt = any(table.state.prompts);
  if (prompt && die(2) === 1) {
    const choice = any(choicesOf(table.look(GOD), prompt));
    const chooser = [ANN, BO, CY, GOD].find((member) => mayChoose(table.look(member), choice)) ?? GOD;
    return any([
      ...Array(8).fill([chooser, answerPrompt, { prompt: prompt.id, choice: choice.key }]),
      ...Array(3).fill([
        GOD,
        useWorking,
        { prompt: prompt.id, use: any(USES), targets: [target], attributes: [attribute] },
      ]),
      ['bot', lapsePrompt, prompt],
      [GOD, cancelPrompt, { prompt: prompt.id }],
    ]);
  }
  const spell = any(mage.sheet.spells)?.name ?? 'none';
  return any([
    ...Array(6).fill([
      who,
      castSpell,
      { spell, aspects: { effect: die(4) - 1, duration: die(3) - 1 }, bought: Number(die(9) === 1) },
    ]),
    ...Array(3).fill([who, faceFury, { attribute, project: any(table.state.world.projects)?.id }]),
    [who, discernRealities, {}],
    [who, helpOrHinder, { target, attribute, hinder: die(2) === 1 }],
    [who, prepareSpells, { spells: mage.sheet.spells.slice(-2).map(({ name }) => name) }],
    [who, inscribe, { lesson: any(lessonsFor(table.look(who), mage))?.id ?? 'none' }],
    [who, undertakeProject, { name: `Plan ${die(3)}`, requirements: ['a', 'b'] }],
    [who, levelUp, { advancement: any(ADVANCEMENTS) }],
    [who, any([makeStand, takeEssence, fetchBackup, returnFromDeath]), {}],
    [any([who, GOD]), takeTime, { weeks: 2 }],
    [who, die(4) === 1 ? retireCharacter : switchCharacter, { mage: mage.id }],
    [GOD, dealHarm, { targets: [any(table.state.characters).id], harm: { [attribute]: die(3) } }],
    [GOD, clearCondition, { target: mage.id, name: any(mage.sheet.conditions)?.name ?? 'none' }],
    [GOD, giveArmor, { target, name: any(['plate', 'crown']) }],
    [GOD, giveBonus, { target, name: `Luck ${die(20)}`, value: die(5) - 3, ongoing: die(4) === 1 }],
    [GOD, setConduit, { target, fate: any(CONDUIT_FATES) }],
    [GOD, correct, { target, field: 'xp', value: 9 }],
    [GOD, revealSpell, { source: any(SOURCES) }],
    [GOD, createNpc, { name: `Imp ${die(3)}` }],
    [
      GOD,
      any([
        (play) =>
          endScene(
            play,
            () => true,
            () => true,
          ),
        tickDurations,
      ]),
      undefined,
    ],
    [
      GOD,
      ({ state }) => Object.assign(state.table, { away: state.table.god === 'human' && !state.table.away }),
      undefined,
    ],
  ]);
}

function check(table: ReturnType<typeof tableOf>, before: typeof table.state, rule: unknown) {
  const { state, events } = table;
  const open = openRoll.all(state).map(({ data }) => data);
  expect(new Set(open.map(({ mage }) => mage.id)).size).toBe(open.length);
  expect(open.filter((roll) => resultOf(roll) >= 10 && !awaitsRuling(state, roll))).toEqual([]);
  expect(state.table.clock).toBeGreaterThanOrEqual(before.table.clock);
  expect(JSON.stringify(events.filter(({ audience }) => audience === 'table'))).not.toContain(HIDDEN);
  for (const prompt of state.prompts) expect(choicesOf(table.look(GOD), prompt)).not.toEqual([]);
  for (const { id, sheet } of state.characters.filter(isMage)) {
    expect(sheet.conduitLost && sheet.advancements.includes('tattoos')).toBe(false);
    expect(sheet.armor.every(({ soak, worn }) => ATTRIBUTES.every((key) => worn[key] <= soak[key]))).toBe(true);
    if (rule === correct || rule === levelUp) continue;
    const misses = table.emitted(stood).filter((roll) => roll.mage.id === id && resultOf(roll) <= 6).length;
    const burned = table.emitted(overloaded).find(({ mage }) => mage.id === id)?.price ?? 0;
    expect(sheet.xp).toBe(before.characters.filter(isMage).find((one) => one.id === id).sheet.xp + misses - burned);
  }
}

test('whole games keep their invariants, and only ever throw refusals', () => {
  const settings = fc.record({ quick: fc.boolean(), start: fc.constantFrom('normal', 'normal', 'high', 'low') });
  const seen = new Set<string>();
  const games = fc.property(
    fc.integer(),
    fc.constantFrom<'human' | 'bot'>('human', 'bot'),
    settings,
    (seed, god, settings) => {
      const table = tableOf({ god, seed, settings }).act(CY, takePregen, { name: 'Dame' });
      const die = seededDice(seed + 1);
      if (god === 'human') table.act(GOD, createNpc, { name: HIDDEN, hidden: true });
      for (let step = 0; step < 150; step++) {
        const before = table.state;
        const [member, rule, args] = nextAction(table, die);
        try {
          table.act(member, rule, structuredClone(args));
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        check(table, before, rule);
        for (const { type } of table.events) seen.add(type);
      }
      const { campaign } = packCampaign({ ...table.look(GOD), state: structuredClone(table.state) });
      const copy = new RuleTable(game, { god }).act(
        GOD,
        unpackCampaign,
        readCampaign(game, JSON.parse(JSON.stringify(campaign))),
      );
      expect(packCampaign(copy.look(GOD)).campaign).toEqual(campaign);
      for (const mage of table.state.characters.filter(isMage)) {
        const file = writeSheetFile(game, mage);
        expect(writeSheetFile(game, readSheetFile(game, file))).toEqual(file);
        expect(game.glance(table.state, mage).tracks.every(({ marks }) => marks.length <= 12)).toBe(true);
      }
    },
  );
  fc.assert(games, { seed: 7, numRuns: Number(process.env.RUNS ?? 16), endOnFailure: true });
  expect([...seen]).toEqual(
    expect.arrayContaining(['overloaded', 'aided', 'befell', 'taken out', 'inscribed', 'leveled', 'time taken']),
  );
}, 120_000);

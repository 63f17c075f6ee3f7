import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../../src/games/mana/rules/casting/attempt.ts';
import { backlash, swapBacklash } from '../../../../src/games/mana/rules/casting/backlash.ts';
import { cast, castResolved } from '../../../../src/games/mana/rules/casting/cast.ts';
import { challengesOf, clearMinimum, setMinimum } from '../../../../src/games/mana/rules/casting/minimums.ts';
import { targetsOf } from '../../../../src/games/mana/rules/casting/picker.ts';
import { speedball } from '../../../../src/games/mana/rules/casting/stunts.ts';
import { peek } from '../../../../src/games/mana/rules/casting/vision.ts';
import { cleanse } from '../../../../src/games/mana/rules/casting/white.ts';
import { COLORS } from '../../../../src/games/mana/rules/colors.ts';
import { SHADES } from '../../../../src/games/mana/rules/fights/fight.ts';
import { directMonster } from '../../../../src/games/mana/rules/fights/foes.ts';
import { wounded } from '../../../../src/games/mana/rules/fights/hurt.ts';
import { forgetMonster, saveMonster } from '../../../../src/games/mana/rules/fights/monsters.ts';
import {
  addToFight,
  endFight,
  removeFromFight,
  setShade,
  showFight,
  skipFighter,
  startFight,
} from '../../../../src/games/mana/rules/fights/muster.ts';
import { fight, fightEnded, hurry } from '../../../../src/games/mana/rules/fights/rounds.ts';
import { bid, callShowdown, showdown, showdownDecided } from '../../../../src/games/mana/rules/fights/showdown.ts';
import { blocked, shoot } from '../../../../src/games/mana/rules/fights/strikes.ts';
import { turnOf } from '../../../../src/games/mana/rules/fights/turns.ts';
import { mana } from '../../../../src/games/mana/rules/game.ts';
import { proposeCraft } from '../../../../src/games/mana/rules/items/crafting.ts';
import { dropItem, giveItem, grantItem, itemUsed, useItem } from '../../../../src/games/mana/rules/items/items.ts';
import { SAMPLE_ITEMS } from '../../../../src/games/mana/rules/items/samples.ts';
import { refillItem } from '../../../../src/games/mana/rules/items/upkeep.ts';
import { capacityPaid, changeWork, WORK } from '../../../../src/games/mana/rules/items/work.ts';
import { advance, advanced, RAISES } from '../../../../src/games/mana/rules/mages/advance.ts';
import { STATES } from '../../../../src/games/mana/rules/mages/conditions.ts';
import {
  awardXp,
  correct,
  fieldSchema,
  impose,
  inflictHurt,
  punish,
} from '../../../../src/games/mana/rules/mages/corrections.ts';
import { setBan, setDefense } from '../../../../src/games/mana/rules/mages/edits.ts';
import { isMage, roomIn } from '../../../../src/games/mana/rules/mages/mages.ts';
import { PREGENS } from '../../../../src/games/mana/rules/mages/pregens.ts';
import { BITES, BREEDS, DEFENSES, designSchema } from '../../../../src/games/mana/rules/mages/sheet.ts';
import { drawForStory, fillBag } from '../../../../src/games/mana/rules/supply/bag.ts';
import { dealFromBag } from '../../../../src/games/mana/rules/supply/deal.ts';
import { createNode, editNode, removeNode } from '../../../../src/games/mana/rules/supply/nodes.ts';
import { recharge, recharged } from '../../../../src/games/mana/rules/supply/recharge.ts';
import { traded, trades } from '../../../../src/games/mana/rules/supply/trades.ts';
import { whyUnsound } from '../../../../src/games/mana/rules/table-file.ts';
import { BOT } from '../../../../src/rules/core/audience.ts';
import { characterById } from '../../../../src/rules/core/characters.ts';
import { passTime } from '../../../../src/rules/core/clock.ts';
import { giveCharacter, retireCharacter, switchCharacter, takePregen } from '../../../../src/rules/core/joining.ts';
import { playOut } from '../../../../src/rules/core/play.ts';
import { answerPrompt, cancelPrompt, choicesOf, lapsePrompt } from '../../../../src/rules/core/prompts.ts';
import { Refusal } from '../../../../src/rules/core/refusal.ts';
import { NO_ROOMS } from '../../../../src/rules/core/rooms.ts';
import { setScene, takeDowntime } from '../../../../src/rules/core/scenes.ts';
import { endSession, startSession } from '../../../../src/rules/core/sessions.ts';
import { actorAt } from '../../../../src/rules/core/state.ts';
import { handOver, newState, setAway } from '../../../../src/rules/hosting/hosting.ts';
import { changeSetting, settingsOf } from '../../../../src/rules/hosting/settings.ts';
import { openDatabase } from '../../../../src/store/database.ts';
import { storeIn } from '../../../../src/store/store.ts';
import { Tables } from '../../../../src/table/tables.ts';
import { seededDice } from '../../../support/dice.ts';
import { ANN, BO, CY, DAY, GOD, HOUR } from '../../../support/mana.ts';

const PEOPLE = [GOD, ANN, BO, CY];
const NODES = ['Library', 'Crypt', 'Morgue'];
const FOES = ['thug', 'vampire, 2 thugs', 'shadow', 'lich', 'boss chimera', 'ghoul', 'Jeremy', 'Jennifer'];

/** What a careless table might do next, with the dice of `roll`: who acts, by which rule, on what. */
function nextMove(look, roll) {
  const one = (items) => items[roll(items.length) - 1];
  const maybe = (value, odds = 4) => (roll(odds) === 1 ? value : undefined);
  const { state } = look;
  const up = fight
    .all(state)
    .flatMap((each) => turnOf(state, each))
    .map(({ id }) => characterById(state, id));
  const { id: mage, owner, sheet } = one([...up, ...up, ...up, ...state.characters.filter(isMage)]);
  const player = owner ?? GOD;
  const other = one(state.characters).id;
  const bidder = state.characters.find(
    ({ id }) => id === showdown.all(state)[0]?.data.sides.find((side) => !side.bid).mage,
  );
  const item = one(sheet.items?.length ? sheet.items : [{ id: 'none' }]).id;
  const color = one([...COLORS, 'blue', sheet.color ?? 'blue']);
  const extra = maybe(
    one([
      { totem: true },
      { surge: true },
      { specialty: true },
      { blowout: true },
      { blowout: true, battery: item },
      { item },
    ]),
    3,
  );
  const spend = { color, mana: one([1, 1, 2, 2, 3, 5]), ...extra };
  const challenge = challengesOf(state)[0]?.id ?? 'none';
  const aim = one([
    { kind: 'effect' },
    { kind: 'attack', targets: [other] },
    { kind: 'heal', target: other },
    { kind: 'challenge', challenge },
  ]);
  const foes = up.flatMap((fighter) => targetsOf(look, fighter)).map(({ id }) => id);
  const design = one([
    ...SAMPLE_ITEMS,
    designSchema.parse({ name: 'Cell', color, capacity: 20, battery: true, blowout: true }),
  ]);
  const setting = one(settingsOf(look).slice(2));
  const prompt = state.prompts.length > 0 ? one([...state.prompts, state.prompts.at(-1)]) : undefined;
  const choices = prompt ? choicesOf(look, prompt) : [];
  const choice = choices.length > 0 ? one(choices) : undefined;
  const chooser = state.characters.find(({ id }) => id === choice?.for[0].character)?.owner ?? GOD;
  const answer = [one([chooser, chooser, chooser, player]), answerPrompt, { prompt: prompt?.id, choice: choice?.key }];

  const usual = [
    ...Array(10).fill(answer),
    [player, cast, { mage, aim, spend }],
    [player, cast, { mage, spend }],
    [
      player,
      cast,
      { mage, aim: { kind: 'attack', targets: [...new Set(foes)].slice(0, 2) }, spend: { ...spend, color: 'blue' } },
    ],
    [
      player,
      recharge,
      { mage, at: maybe(one(NODES), 2), extra: maybe(roll(6)), stay: maybe(true), speedball: maybe(true, 8) },
    ],
    [player, attempt, { mage, mundane: maybe(true), peek: maybe(true) }],
    [player, callShowdown, { mage, rival: other }],
    [bidder?.owner ?? GOD, bid, { mage: bidder?.id, spend }],
    [player, proposeCraft, { mage, design, partner: maybe(other) }],
    [player, useItem, { mage, item, mana: roll(4) }],
    [GOD, passTime, { minutes: one([10, HOUR, 3 * HOUR, DAY, 30 * DAY]) }],
  ];
  const rare = [
    [player, peek, { mage, effect: '', color, aim }],
    [player, shoot, { mage, target: other }],
    [player, hurry, { mage }],
    [player, speedball, { mage }],
    [player, cleanse, { mage }],
    [player, setBan, { mage, met: roll(3) > 1 }],
    [player, setDefense, { mage, defense: one(DEFENSES) }],
    [player, giveItem, { mage, item, to: other }],
    [player, one([refillItem, dropItem]), { mage, item }],
    [player, changeWork, { mage, change: one(WORK) }],
    [player, advance, { mage, raise: one(RAISES), insight: 'So it goes' }],
    [player, one([retireCharacter, switchCharacter, switchCharacter]), { mage }],
    [one(PEOPLE), takePregen, { name: one(PREGENS).name }],
    [one(PEOPLE), drawForStory, { count: roll(60) }],
    [GOD, giveCharacter, { mage, player: one(PEOPLE) }],
    [GOD, endFight],
    [GOD, startFight, { foes: one(FOES) }],
    [GOD, addToFight, one([{ foes: one(FOES) }, { mage }])],
    [GOD, one([removeFromFight, skipFighter]), { who: other }],
    [GOD, one([endFight, showFight, setShade]), { shade: one(SHADES) }],
    [GOD, directMonster, { monster: mage, target: other }],
    [GOD, saveMonster, { name: 'Ghoul', like: one(BREEDS), lair: maybe(one(NODES), 2) }],
    [GOD, forgetMonster, { monster: 'Ghoul' }],
    [GOD, setMinimum, { value: roll(6), mage: maybe(mage), challenge: maybe('the vault', 2) }],
    [GOD, clearMinimum, { id: state.secrets[0]?.id }],
    [GOD, correct, { mage, field: one(fieldSchema.options), value: one([0, 1, 5, 12, 99]) }],
    [GOD, one([punish, awardXp, dealFromBag, swapBacklash]), { mage, black: roll(3), amount: roll(9), count: roll(9) }],
    [GOD, inflictHurt, { who: other, levels: roll(7) - 4 }],
    [GOD, impose, { mage, condition: one([...STATES, 'Hex']), clear: maybe(true, 2), bite: one(BITES) }],
    [GOD, grantItem, { mage, design }],
    [GOD, fillBag, { [color]: one([0, 1, 999]) }],
    [
      GOD,
      one([createNode, editNode, removeNode]),
      {
        name: one(NODES),
        node: one(NODES),
        mana: roll(7) - 1,
        anti: maybe(true),
        days: maybe(1),
        colors: maybe([color]),
      },
    ],
    [GOD, one([setScene, takeDowntime]), { name: 'Later', minutes: DAY, at: maybe(one(NODES), 2) }],
    [GOD, one([startSession, endSession, setAway]), {}],
    [GOD, changeSetting, { key: setting.key, typed: one(setting.options ?? ['on', 'off']) }],
    [
      GOD,
      maybe(handOver) ?? cancelPrompt,
      { host: GOD, god: one(['human', 'bot']), seized: false, prompt: prompt?.id },
    ],
    [undefined, (play) => play.state.prompts.slice(-1).map((last) => lapsePrompt(play, last))],
  ];
  // Trades close at the next spend, so they are taken up at once or never.
  const [offer] = trades.all(state);
  const trade = offer && [
    characterById(state, offer.data.mage).owner ?? GOD,
    answerPrompt,
    { prompt: offer.id, choice: one(choicesOf(look, offer)).key },
  ];
  return maybe(trade, 2) ?? one(roll(3) === 1 ? rare : usual);
}

const OPENING = [
  [ANN, takePregen, { name: 'Leroy' }],
  [BO, takePregen, { name: 'Jennifer' }],
  [CY, takePregen, { name: 'Jonathan' }],
  [GOD, createNode, { name: 'Library', mana: 30 }],
  [GOD, createNode, { name: 'Morgue', mana: 1, anti: true }],
  ...SAMPLE_ITEMS.map((design, place) => [GOD, grantItem, { mage: place % 2 ? 'Leroy' : 'Jennifer', design }]),
  [GOD, awardXp, { amount: 6 }],
  [ANN, callShowdown, { rival: 'Jonathan' }],
  [ANN, bid, { spend: { color: 'blue', mana: 2 } }],
];

/** The events of an action, or the sentence that refused it. Anything else thrown fails the test. */
function outcomeOf(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function checkSound(state) {
  const ids = new Set(state.characters.map(({ id }) => id));
  for (const { name, sheet } of state.characters.filter(isMage)) {
    const counts = [
      ...Object.values(sheet.pool),
      sheet.black,
      sheet.white,
      roomIn(sheet),
      ...sheet.items.flatMap((item) => [item.mana, item.capacity - item.mana]),
    ];
    expect(Math.min(...counts), name).toBeGreaterThanOrEqual(0);
  }
  expect(Math.min(...Object.values(state.bag.beads))).toBeGreaterThanOrEqual(0);
  const fighters = fight.all(state).flatMap(({ data }) => data.order.map(({ id }) => id));
  const strays = state.characters.filter(
    ({ id, sheet, retired }) =>
      (sheet.kind === 'monster' && !sheet.saved && !fighters.includes(id)) ||
      (retired && JSON.stringify(state.prompts).includes(id)),
  );
  expect([fighters.filter((id) => !ids.has(id)), strays, whyUnsound(state)]).toEqual([[], [], undefined]);
}

/** Plays one game twice with the same dice: once in memory, and once through SQLite, saved and loaded at every action. */
function playTwins(god, seed, steps, seen) {
  const store = storeIn(openDatabase(':memory:'));
  const members = PEOPLE.map((person) => store.members.enrol('guild', `user ${person}`));
  expect(members).toEqual(PEOPLE);
  const table = { name: 'Twin', host: GOD, god };
  let dice = seededDice(seed);
  const tables = new Tables(store, { roll: (sides) => dice(sides), now: () => 0 });
  tables.create(mana, { id: 'table', guildId: 'guild', home: 'channel' }, table);
  let kept = { state: newState(mana, table), tallies: {} };
  const choose = seededDice(seed + 1);

  for (let step = 0; step < steps; step++) {
    const view = {
      game: mana,
      state: kept.state,
      actor: actorAt(kept.state.table, GOD),
      channel: 'channel',
      rooms: NO_ROOMS,
    };
    const [member, rule, args] = OPENING[step] ?? nextMove(view, choose);
    const request = { id: `s${step}x`, member, channel: 'channel' };
    const run = (play) => rule(play, structuredClone(args));
    const inMemory = outcomeOf(() => {
      const { state, tallies } = structuredClone(kept);
      const actor = member ? actorAt(state.table, member) : BOT;
      const { events } = playOut(mana, state, { ...request, actor, tallies, roll: seededDice(seed + step) }, run);
      kept = { state, tallies };
      return events;
    });
    dice = seededDice(seed + step);
    expect(
      outcomeOf(() => tables.act(mana, 'table', request, run).entry.events),
      `step ${step}, ${rule.name}`,
    ).toEqual(inMemory);
    if (typeof inMemory === 'string') continue;
    checkSound(kept.state);
    for (const { type } of inMemory) seen.add(type);
    if (step % 10 === 0) expect({ ...tables.read(mana, store.tables.get('table')) }).toEqual(kept.state);
  }
  expect({ ...tables.read(mana, store.tables.get('table')) }).toEqual(kept.state);
  store.close();
}

test.each(['human', 'bot'])(
  'with a %s god, no count leaves its bounds, only refusals are thrown, and a saved game equals one that was not',
  (god) => {
    const seen = new Set();
    const runs = { seed: 2030, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true };
    fc.assert(
      fc.property(fc.nat(), (seed) => playTwins(god, seed, 300, seen)),
      runs,
    );
    const reached = [
      castResolved,
      recharged,
      traded,
      backlash,
      fightEnded,
      blocked,
      wounded,
      showdownDecided,
      itemUsed,
      capacityPaid,
      advanced,
    ];
    expect(reached.map(({ type }) => type).filter((type) => !seen.has(type))).toEqual([]);
  },
);

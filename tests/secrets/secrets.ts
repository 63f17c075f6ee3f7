import { formatAddress } from '../../src/discord/routing/custom-id.ts';
import {
  appears,
  drainsKnownPlace,
  finderChangesHands,
  findsNamesake,
  isCalled,
  isFound,
  isSiphoned,
  lendsItsName,
  runsDry,
  showsOmen,
  takesTime,
  until,
} from './exits.ts';
import { ADMIN, ANN, BO, GOD, PARTY, setOut } from './people.ts';
import type { Rig } from './rig.ts';
import type { Secret } from './twins.ts';

const GAMES = ['mana', 'awakened', 'mageworld', 'zarkany'];
const PLAYERS = { outsiders: [ANN, ADMIN], insiders: [GOD] };
/** Where the bot is god, its host may know no more than anyone. */
const HOST = { god: 'bot', outsiders: [ANN, GOD], insiders: [] } as const;

/** God does something behind the screen at the second table only. */
const onlyAtSecond = (steps: (rig: Rig) => Promise<unknown>) => (rig: Rig, second: boolean) =>
  rig.aside(async () => second && steps(rig));

const minimums: Secret[] = [
  {
    name: 'the value of a minimum',
    game: 'mana',
    ...PLAYERS,
    async hide(rig, second) {
      const value = second ? 6 : 1;
      await rig.slash(GOD, 'god difficulty', { value });
      await rig.slash(GOD, 'god difficulty', { value, mage: 'Leroy' });
      await rig.slash(GOD, 'god difficulty', { value, challenge: 'the vault door' });
    },
    exits: [until('cast', 'vision granted')],
  },
  {
    name: 'that a minimum is set',
    game: 'mana',
    ...PLAYERS,
    async hide(rig, second) {
      await rig.slash(ANN, 'mage pregen', { name: 'Manuel' });
      await rig.slash(ANN, 'mage switch', { mage: 'Leroy' });
      await rig.aside(async () => {
        // More than undo reaches back over.
        for (let times = 0; second && times < 30; times++)
          await rig.slash(GOD, 'god difficulty', { value: 1 + (times % 6) });
        if (second) await rig.slash(GOD, 'god difficulty', { value: 4, mage: 'Leroy' });
      });
    },
    exits: [until('cast', 'vision granted')],
  },
  {
    name: 'an adventure’s minimums',
    game: 'mana',
    ...HOST,
    async hide(rig, second) {
      await setOut(rig);
      const { tables, lists } = rig.store;
      const [table] = tables.allIn(GOD.guild);
      // The bot has rolled them among other dice, so they are changed where they lie.
      for (const row of second ? lists.secrets.load(table.id) : []) {
        const { id, data } = JSON.parse(row.data);
        lists.secrets.put(table.id, id, JSON.stringify({ id, data: { ...data, value: 7 - data.value } }));
      }
    },
    exits: [until('cast', 'vision granted')],
  },
];

const sealed: Secret[] = [
  {
    name: 'a sealed amount',
    game: 'mana',
    outsiders: [GOD, BO],
    insiders: [ANN],
    hide: (rig, second) => rig.slash(ANN, 'cast', { effect: 'lift the bus', color: 'blue', mana: second ? 3 : 1 }),
    exits: [until('cast')],
  },
  {
    name: 'a bid',
    game: 'mana',
    outsiders: [BO, GOD],
    insiders: [ANN],
    async hide(rig, second) {
      await rig.slash(ANN, 'showdown', { rival: 'Jennifer' });
      await rig.press(ANN, 'Choose a bid: Leroy');
      await rig.press(ANN, second ? 'Bid 3' : 'Bid 1');
    },
    exits: [until('showdown decided')],
  },
];

async function failAttempt(rig: Rig, second: boolean, judge = GOD) {
  await rig.slash(ANN, 'attempt', { action: 'pick the lock' });
  rig.dice(second ? 2 : 5);
  await rig.press(judge, second ? 'Important' : 'Life or death');
}

async function rollBlind(rig: Rig, second: boolean) {
  rig.dice(second ? 20 : 1);
  await rig.slash(ANN, 'roll', { dice: 'd20', blind: true });
}

const dice: Secret[] = [
  { name: 'a mundane die and its target', game: 'mana', ...PLAYERS, hide: failAttempt, exits: [until('stunted')] },
  {
    name: 'a mundane die where the bot is god',
    longOnly: true,
    game: 'mana',
    ...HOST,
    hide(rig, second) {
      rig.dice(second ? 2 : 5);
      return rig.slash(ANN, 'attempt', { action: 'pick the lock', stakes: 'life or death' });
    },
    exits: [until('stunted')],
  },
  ...GAMES.map((game, at) => ({
    name: `a blind roll in ${game}`,
    game,
    ...(at % 2 ? HOST : PLAYERS),
    longOnly: game !== 'zarkany',
    hide: rollBlind,
    exits: [until('roll revealed')],
  })),
];

const creatures: Secret[] = [
  {
    name: 'the gear of one of god’s characters',
    game: 'zarkany',
    ...PLAYERS,
    async hide(rig, second) {
      await rig.slash(GOD, 'mage pregen', { name: PARTY.zarkany[0], as: 'Mordant' });
      await rig.slash(GOD, 'gear add', { name: 'Letter' });
      await rig.slash(GOD, 'gear give', { name: 'Letter', to: 'stash' });
      await rig.slash(GOD, 'gear add', { name: 'Rope' });
      await rig.slash(GOD, 'gear add', { name: second ? 'Poison' : 'Perfume', count: second ? 7 : 2 });
    },
    names: ['Mordant', 'Poison'],
    exits: [appears, until('gear given'), isCalled('Poison', 'Perfume')],
  },
  {
    name: 'a monster’s numbers',
    game: 'mana',
    ...PLAYERS,
    async hide(rig, second) {
      const numbers = second
        ? { toughness: 9, strength: 5, mana: 30, recharge: 4 }
        : { toughness: 4, strength: 2, mana: 9, recharge: 1 };
      await rig.slash(GOD, 'god monster', {
        name: 'Ogre',
        attack: 'magical',
        text: second ? 'Fears cats' : 'Loves cats',
        ...numbers,
      });
      rig.dice(6, 5, 1);
      await rig.slash(GOD, 'fight start', { foes: 'Ogre' });
    },
    names: ['Ogre'],
    exits: [until('struck', 'blocked', 'wounded', 'drained')],
  },
  {
    name: 'an NPC’s numbers',
    game: 'mageworld',
    ...PLAYERS,
    hide: (rig, second) =>
      rig.slash(GOD, 'custodian npc', {
        name: 'Ogre',
        moves: second ? 'Flees' : 'Bites',
        body: second ? 3 : 1,
        wits: second ? 0 : 2,
        soul: second ? 2 : 1,
      }),
    names: ['Ogre'],
    exits: [appears],
  },
  ...GAMES.map((game) => ({
    name: `a hidden character in ${game}`,
    game,
    ...PLAYERS,
    async hide(rig: Rig, second: boolean) {
      await rig.aside(async () => {
        if (!second) return;
        await rig.slash(GOD, 'mage pregen', { name: PARTY[game][0], as: 'Mordant' });
        if (game === 'mana') await rig.slash(GOD, 'god monster', { name: 'Mordant’s hound' });
        if (game === 'mageworld') await rig.slash(GOD, 'custodian npc', { name: 'Mordant’s hound', hidden: true });
      });
      await rig.slash(GOD, 'session end');
      await rig.slash(GOD, 'session start');
    },
    longOnly: game !== 'mana' && game !== 'awakened',
    names: ['Mordant', 'hound'],
    exits: [
      appears,
      lendsItsName,
      findsNamesake,
      ...({ mageworld: [takesTime], zarkany: [drainsKnownPlace] }[game] ?? []),
    ],
  })),
];

const moves: Secret[] = [
  {
    name: 'the Custodian’s soft move',
    longOnly: true,
    game: 'mageworld',
    ...PLAYERS,
    hide: onlyAtSecond((rig) => rig.send(GOD, { id: 'mw.soft|||2', label: 'Note a soft move' })),
  },
];

const places: Secret[] = [
  {
    name: 'a node’s rating',
    game: 'mana',
    ...PLAYERS,
    async hide(rig, second) {
      await rig.slash(GOD, 'node create', { name: 'Library', mana: second ? 6 : 1 });
      await rig.slash(GOD, 'node create', { name: 'Mall', mana: second ? 4 : 3, anti: true });
    },
    names: ['Library'],
    exits: [until('recharged', 'stayed', 'drained')],
  },
  {
    name: 'a hidden node',
    game: 'mana',
    ...PLAYERS,
    hide: onlyAtSecond((rig) => rig.slash(GOD, 'node create', { name: 'Crypt', mana: 9, days: 1, hidden: true })),
    names: ['Crypt'],
    exits: [isFound, lendsItsName],
  },
  {
    name: 'an unknown place',
    game: 'zarkany',
    ...PLAYERS,
    async hide(rig, second) {
      await rig.slash(GOD, 'time until', { time: 'dusk' });
      await rig.aside(async () => {
        if (!second) return;
        await rig.slash(GOD, 'referee place', { name: 'Oubliette' });
        await rig.slash(GOD, 'referee place', { name: 'Undercroft', points: 30 });
      });
    },
    names: ['Oubliette', 'Undercroft'],
    exits: [isFound, isSiphoned, showsOmen, lendsItsName],
  },
  {
    name: 'a place that only another player has found',
    longOnly: true,
    game: 'zarkany',
    outsiders: [ANN, ADMIN],
    insiders: [GOD, BO],
    async hide(rig, second) {
      const name = second ? 'Oubliette' : 'Undercroft';
      await rig.slash(GOD, 'time until', { time: 'dusk' });
      await rig.slash(GOD, 'referee place', { name, points: second ? 300 : 200 });
      await rig.slash(GOD, 'referee reveal', { place: name, to: 'Brannock' });
      await rig.slash(BO, 'zarkany visit', { place: name });
    },
    names: ['Oubliette'],
    namedAtFirst: { Oubliette: 'Undercroft' },
    exits: [isFound, runsDry, finderChangesHands],
  },
  {
    name: 'what a search has found where the bot is referee',
    game: 'zarkany',
    ...HOST,
    async hide(rig, second) {
      await rig.slash(GOD, 'time pass', { hours: 19 });
      rig.dice(second ? 6 : 1);
      await rig.slash(BO, 'zarkany search');
    },
    exits: [until('searched'), finderChangesHands],
  },
];

const thresholds: Secret[] = [
  {
    name: 'a hidden threshold',
    game: 'awakened',
    ...PLAYERS,
    async hide(rig, second) {
      const call = {
        attribute: 'Agility',
        push: 'courage',
        hidden: true,
        thresholds: second ? '4 clear it; 6 land well' : '1 scrape by',
      };
      await rig.slash(GOD, 'storyteller prepare', { ...call, name: 'The leap' });
      await rig.slash(GOD, 'storyteller call', { ...call, options: '3/1 grab the roof' });
    },
    names: ['The leap'],
    exits: [until('judged')],
  },
];

const BETWEEN = { outsiders: [BO, ADMIN], insiders: [ANN] };
const wordsAt = (second: boolean) => (second ? 'Wren has the key' : 'nobody followed us');

/** God is no insider here, so that a path goes on after an outsider has become god. */
const confidences: Secret[] = [
  {
    name: 'a whisper',
    game: 'mana',
    ...BETWEEN,
    async hide(rig, second) {
      await rig.slash(GOD, 'whisper', { text: wordsAt(second), to: 'Leroy' });
      await rig.slash(ANN, 'whisper', { text: wordsAt(!second) });
    },
  },
  {
    name: 'who whispered to god',
    game: 'zarkany',
    outsiders: [ADMIN],
    insiders: [],
    hide: (rig, second) => rig.slash(second ? BO : ANN, 'whisper', { text: 'I take the key' }),
  },
  {
    name: 'a private cast’s words',
    game: 'mana',
    ...BETWEEN,
    hide: (rig, second) => rig.slash(ANN, 'cast', { effect: wordsAt(second), color: 'blue', mana: 1, private: true }),
  },
  {
    name: 'a note',
    game: 'zarkany',
    outsiders: [GOD, BO],
    insiders: [ANN],
    async hide(rig, second) {
      const id = formatAddress({ name: 'journal.write', table: '', slot: '', args: [undefined, wordsAt(second)] });
      rig.shown.push(...(await rig.send(ANN, { id, label: 'Write a note' })).sent);
    },
  },
];

async function reveal(rig: Rig, values: { entry: string; to?: string }) {
  rig.shown.push(...(await rig.send(GOD, { command: 'prep reveal', values })).sent);
  await rig.press(GOD, 'Reveal to');
}

const binder: Secret[] = [
  {
    name: 'an entry that is not revealed',
    game: 'zarkany',
    ...PLAYERS,
    insiders: [],
    hide: onlyAtSecond((rig) => rig.slash(GOD, 'prep add', { kind: 'person', name: 'Mordant', text: 'A waiter.' })),
    names: ['Mordant'],
  },
  {
    name: 'the secret of an entry',
    game: 'mageworld',
    ...PLAYERS,
    async hide(rig, second) {
      const secret = second ? 'It is shallow.' : 'There are eels in it.';
      await rig.slash(GOD, 'prep add', { kind: 'obstacle', name: 'The moat', text: 'Wide.', secret });
      await reveal(rig, { entry: 'The moat' });
    },
  },
  {
    name: 'what is revealed to one character',
    game: 'awakened',
    outsiders: [ANN, ADMIN],
    insiders: [BO],
    async hide(rig, second) {
      const name = second ? 'A bribe' : 'A warning';
      await rig.slash(GOD, 'prep add', { kind: 'clue', name, text: `${name}, unsigned.` });
      await reveal(rig, { entry: name, to: 'Tariq' });
    },
    names: ['A bribe'],
  },
];

export const SECRETS = [
  ...binder,
  ...minimums,
  ...sealed,
  ...dice,
  ...creatures,
  ...moves,
  ...places,
  ...thresholds,
  ...confidences,
];

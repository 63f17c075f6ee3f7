import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cast } from '../../../src/games/mana/rules/casting/cast.ts';
import { setMinimum } from '../../../src/games/mana/rules/casting/minimums.ts';
import { endFight, showFight, skipFighter, startFight } from '../../../src/games/mana/rules/fights/muster.ts';
import { fight } from '../../../src/games/mana/rules/fights/rounds.ts';
import { bid, callShowdown } from '../../../src/games/mana/rules/fights/showdown.ts';
import { mana } from '../../../src/games/mana/rules/game.ts';
import { awardXp } from '../../../src/games/mana/rules/mages/corrections.ts';
import { createNode, removeNode } from '../../../src/games/mana/rules/supply/nodes.ts';
import { recharge } from '../../../src/games/mana/rules/supply/recharge.ts';
import { moveTo } from '../../../src/games/mana/rules/supply/travel.ts';
import { passTime } from '../../../src/rules/core/clock.ts';
import { addCharacter, retireCharacter, switchCharacter, takePregen } from '../../../src/rules/core/joining.ts';
import { LIMITS } from '../../../src/rules/core/limits.ts';
import { answerPrompt, choicesOf } from '../../../src/rules/core/prompts.ts';
import { Refusal } from '../../../src/rules/core/refusal.ts';
import { renameCharacter } from '../../../src/rules/core/renaming.ts';
import { handOver } from '../../../src/rules/hosting/hosting.ts';
import { changeSetting } from '../../../src/rules/hosting/settings.ts';
import { ANN, BO, GOD } from '../../support/rules.ts';
import { storedTable } from '../../support/stored.ts';

function party(game = mana, options = {}) {
  const table = storedTable(game, options);
  const joined = table.act(ANN, takePregen, { name: 'Leroy' });
  table.act(BO, takePregen, { name: 'Leroy', as: 'Mira' });
  return Object.assign(table, { joined });
}

const BLUE = { color: 'blue', mana: 1 } as const;
const rename = (play, [from, to]: string[]) =>
  renameCharacter(
    play,
    play.state.characters.find(({ name }) => name === from),
    to,
  );
const offered = (table, member: number) => table.stack(member).steps.map(({ entry }) => entry.id);
const names = (table) => table.state.characters.map(({ name }) => name);

describe('undo', () => {
  it('takes back an earlier action that nothing since has touched', () => {
    const table = party();
    const first = table.act(GOD, awardXp, { mage: 'Leroy', amount: 3 });
    table.act(GOD, awardXp, { mage: 'Mira', amount: 2 });
    table.undo(GOD, first);
    expect(table.state.characters.map(({ sheet }) => sheet.xp)).toEqual([0, 2]);
  });

  it('waits for a later action on the same mage to be undone first', () => {
    const table = party();
    const first = table.act(GOD, awardXp, { mage: 'Leroy', amount: 3 });
    const second = table.act(GOD, awardXp, { mage: 'Leroy', amount: 2 });
    expect(() => table.undo(GOD, first)).toThrow('A later action');
    table.undo(GOD, second);
    table.undo(GOD, first);
    expect(table.state.characters[0].sheet.xp).toBe(0);
  });

  it('reaches the last 25 actions, and not past a change of god', () => {
    const table = party();
    const passed = Array.from({ length: 26 }, () => table.act(GOD, passTime, { minutes: 1 }));
    expect(offered(table, GOD)).toEqual(passed.slice(1).reverse());
    table.act(GOD, handOver, { host: ANN, god: 'human', seized: false });
    expect(offered(table, ANN)).toEqual([]);
  });

  it('obeys a game that has locked it', () => {
    const table = party({ ...mana, whyNot: (_, tool) => (tool === 'undo' ? 'Not now.' : undefined) });
    expect(() => table.undo(GOD, table.joined)).toThrow('Not now.');
  });

  it('lets a player undo only their own action, and only if it rolled nothing', () => {
    const table = party();
    const renamed = table.act(ANN, rename, ['Leroy', 'Roy']);
    expect(() => table.undo(BO, renamed)).toThrow('past undoing');
    table.undo(ANN, renamed);
    expect(() => table.undo(ANN, table.joined)).toThrow('rolled dice');
    expect(names(table)).toEqual(['Leroy', 'Mira']);
  });

  it('offers god nothing that was for one player alone', () => {
    const table = party();
    table.act(ANN, takePregen, { name: 'Leroy', as: 'Kit' });
    const switched = table.act(ANN, switchCharacter, { mage: 'Leroy' });
    expect(offered(table, ANN)).toContain(switched);
    expect(offered(table, GOD)).not.toContain(switched);
  });

  it('offers a redo until play moves on', () => {
    const table = party();
    const undone = table.undo(GOD, table.act(GOD, awardXp, { mage: 'Leroy', amount: 3 }));
    table.undo(GOD, undone);
    expect(table.state.characters[0].sheet.xp).toBe(3);
    const again = table.undo(GOD, offered(table, GOD)[0]);
    expect(table.state.characters[0].sheet.xp).toBe(0);
    table.act(GOD, passTime, { minutes: 1 });
    expect(offered(table, GOD)).not.toContain(again);
  });
});

describe('what was burned', () => {
  it('stays burned: a spent challenge and its minimum do not return with the beads', () => {
    const table = party();
    table.act(GOD, setMinimum, { value: 1, challenge: 'the door' });
    const before = table.state.characters[0];
    table.undo(
      GOD,
      table.act(ANN, cast, { spend: BLUE, aim: { kind: 'challenge', challenge: table.state.prompts[0].id } }),
    );
    expect(table.state.characters[0]).toEqual(before);
    expect([table.state.secrets, table.state.prompts]).toEqual([[], []]);
  });

  it('is not brought back by undoing the action that changed it', () => {
    const table = party();
    table.act(GOD, setMinimum, { value: 2 });
    const replaced = table.act(GOD, setMinimum, { value: 1 });
    const casting = table.act(ANN, cast, { spend: BLUE });
    expect(() => table.undo(GOD, replaced)).toThrow('A later action');
    table.undo(GOD, casting);
    expect(offered(table, GOD)).not.toContain(replaced);
    expect(table.state.secrets).toEqual([]);
  });

  it('holds nothing up when burning it was all that an action did', () => {
    const table = party();
    const awarded = table.act(GOD, awardXp, { mage: 'Leroy', amount: 3 });
    table.act(ANN, callShowdown, { rival: 'Mira' });
    table.act(BO, answerPrompt, { prompt: table.state.prompts[0].id, choice: 'back down 1' });
    expect(offered(table, GOD)[0]).toBe(awarded);
  });

  it('keeps a row that points at it from returning', () => {
    const table = party();
    table.act(GOD, (play) => {
      setMinimum(play, { value: 3 });
      play.state.characters[0].sheet.at = play.state.secrets[0].id;
    });
    const spent = table.act(GOD, (play) => {
      play.burn(play.state.secrets[0]);
      play.state.characters[0].sheet.at = null;
    });
    expect(() => table.undo(GOD, spent)).toThrow('gone for good');
  });
});

describe('an undo leaves the table whole', () => {
  it('keeps a node that a mage has since gone to', () => {
    const table = party();
    const made = table.act(GOD, createNode, { name: 'Well', mana: 9 });
    table.act(GOD, (play) => moveTo(play, play.state.characters[0], play.state.nodes[0]));
    expect(() => table.undo(GOD, made)).toThrow('depends on it');
  });

  it('does not send a mage back to a node that has since been removed', () => {
    const table = party();
    table.act(GOD, createNode, { name: 'Well', mana: 9 });
    table.act(GOD, (play) => moveTo(play, play.state.characters[0], play.state.nodes[0]));
    const left = table.act(GOD, (play) => moveTo(play, play.state.characters[0], undefined));
    table.act(GOD, removeNode, { node: 'Well' });
    expect(() => table.undo(GOD, left)).toThrow('gone for good');
  });

  it('does not take a name that ends in a full stop for an id', () => {
    const table = party();
    table.act(ANN, rename, ['Leroy', 'Leroy.']);
    table.undo(ANN, table.act(ANN, rename, ['Leroy.', 'Roy']));
    expect(names(table)[0]).toBe('Leroy.');
  });

  it('takes a mage’s hidden minimum away with the mage, where a refusal would betray it', () => {
    const table = party();
    const joined = table.act(ANN, takePregen, { name: 'Leroy', as: 'Kit' });
    table.act(GOD, setMinimum, { value: 4, mage: 'Kit' });
    table.undo(GOD, joined);
    expect([names(table), table.state.secrets]).toEqual([['Leroy', 'Mira'], []]);
  });

  it('gives no name to two mages, two nodes or two tables', () => {
    const table = party();
    const renamed = table.act(ANN, rename, ['Leroy', 'Roy']);
    table.act(BO, rename, ['Mira', 'LEROY']);
    expect(() => table.undo(GOD, renamed)).toThrow('The name LEROY has been taken');

    table.act(GOD, createNode, { name: 'Well', mana: 9 });
    const removed = table.act(GOD, removeNode, { node: 'Well' });
    table.act(GOD, createNode, { name: 'well', mana: 1 });
    expect(() => table.undo(GOD, removed)).toThrow('The name well has been taken');

    const retitled = table.act(GOD, changeSetting, { key: 'name', typed: 'Other' });
    table.tables.create(mana, { id: 'new', guildId: 'guild', home: 'annex' }, { name: 'Test', host: BO, god: 'bot' });
    expect(() => table.undo(GOD, retitled)).toThrow('The name Test has been taken');
  });

  it('does not tell a player that a hidden character has their old name', () => {
    const table = party();
    const renamed = table.act(ANN, rename, ['Leroy', 'Roy']);
    table.act(GOD, takePregen, { name: 'Leroy' });
    table.undo(ANN, renamed);
    expect(names(table)[0]).toBe('Leroy');
  });

  it('does not pass a limit', () => {
    const table = party();
    const removed = table.act(GOD, ({ state }) => void state.characters.pop());
    table.act(GOD, (play) => {
      const { sheet } = play.state.characters[0];
      for (let count = 1; count < LIMITS.characters; count++)
        addCharacter(play, { name: `Extra ${count}`, sheet, owner: null, visibility: 'open' });
    });
    expect(() => table.undo(GOD, removed)).toThrow('limit of 500 characters');
  });

  it('leaves a player with one active mage', () => {
    const table = party();
    const retired = table.act(ANN, retireCharacter, {});
    table.act(ANN, takePregen, { name: 'Leroy', as: 'Kit' });
    table.undo(ANN, retired);
    const own = table.state.characters.filter(({ owner, retired }) => owner === ANN && !retired);
    expect(own.map(({ name, active }) => [name, active])).toEqual([
      ['Leroy', false],
      ['Kit', true],
    ]);
  });

  it('does not reopen a fight for mages who are in another, or have retired', () => {
    const table = party();
    table.act(GOD, startFight, { foes: 'thug' });
    const ended = table.act(GOD, endFight);
    const second = table.act(GOD, startFight, { foes: 'vampire' });
    expect(() => table.undo(GOD, ended)).toThrow('a newer one has replaced');
    table.undo(GOD, second);
    table.act(BO, retireCharacter, {});
    expect(() => table.undo(GOD, ended)).toThrow('gone for good');
  });

  it('steps back through a fight, though its tracker has been shown again', () => {
    const table = party();
    table.act(GOD, startFight, { foes: 'thug' });
    const [before] = fight.all(table.state);
    const skips = [1, 2, 3].map(() => table.act(GOD, skipFighter, {}));
    table.act(GOD, showFight);
    expect(fight.all(table.state)[0].data.round).toBe(2);
    for (const skip of skips.toReversed()) table.undo(GOD, skip);
    expect(fight.all(table.state)[0].data).toEqual(before.data);
  });

  it('whatever is done and undone, in any order', () => {
    const moves = [
      (table, who) => table.act(who, cast, { spend: BLUE }),
      (table, who) => table.act(who, recharge, { at: 'Well' }),
      (table, who) => table.act(who, retireCharacter, {}),
      (table, who, n) => table.act(who, takePregen, { name: 'Leroy', as: ['Leroy', 'Mira', 'Kit'][n % 3] }),
      (table, who) => table.act(who, bid, { spend: BLUE }),
      (table) => table.act(ANN, callShowdown, { rival: 'Mira' }),
      (table) => table.act(GOD, createNode, { name: 'Well', mana: 9 }),
      (table) => table.act(GOD, removeNode, { node: 'Well' }),
      (table) => table.act(GOD, setMinimum, { value: 2, mage: 'Leroy' }),
      (table) => table.act(GOD, passTime, { minutes: 200 }),
      (table) => table.act(GOD, startFight, { foes: '2 thugs' }),
      (table) => table.act(GOD, endFight),
      (table, _, n) => {
        const prompt = table.state.prompts.at(-1);
        const choices = prompt ? choicesOf(table.look(GOD), prompt) : [];
        if (choices.length > 0)
          table.act(GOD, answerPrompt, { prompt: prompt.id, choice: choices[n % choices.length].key });
      },
    ];
    let undone = 0;
    const move = fc.tuple(fc.nat(moves.length + 7), fc.constantFrom(ANN, BO), fc.nat(30));
    fc.assert(
      fc.property(fc.constantFrom('human', 'bot'), fc.array(move, { minLength: 40, maxLength: 40 }), (god, script) => {
        const table = party(mana, { god });
        for (const [which, who, n] of script) {
          try {
            if (which < moves.length) moves[which](table, who, n);
            else undone += Number(Boolean(table.undo(GOD, offered(table, GOD)[n % 4] ?? '')));
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
          const { characters, nodes, prompts, secrets } = table.state;
          const rows = [...characters, ...nodes, ...prompts, ...secrets];
          const pointers = JSON.stringify([characters, prompts, secrets]).match(/action\d+x\w+\./g) ?? [];
          expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(pointers));
          for (const list of [names(table), characters.filter(({ active }) => active).map(({ owner }) => owner)])
            expect(new Set(list).size).toBe(list.length);
        }
      }),
      { seed: 7, numRuns: 15 },
    );
    expect(undone).toBeGreaterThan(40);
  });
});

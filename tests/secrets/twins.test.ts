import { describe, expect, it, onTestFinished } from 'vitest';
import { tableHere } from '../../src/discord/routing/request.ts';
import { contextAt } from '../../src/discord/routing/table-context.ts';
import { catalog, handlersOf } from './calls.ts';
import { explore, QUICK } from './crawl.ts';
import { ADMIN, ANN, BO, GOD } from './people.ts';
import { SECRETS } from './secrets.ts';
import { LEAST_COMPARED, openTwins } from './twins.ts';

const named = (name: string) => SECRETS.find((secret) => secret.name === name);

describe('two tables that differ in one secret answer the same, to the byte', () => {
  it.each(SECRETS.filter(({ longOnly }) => !longOnly))(
    '$name',
    async (secret) => {
      const { reached, steps, judged } = await explore(() => openTwins(secret, 1), QUICK);
      const commands = handlersOf(secret.game).filter(({ command }) => command);
      expect(commands.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
      expect(judged, 'the steps compared').toBeGreaterThanOrEqual(Math.max(200, LEAST_COMPARED * steps));
    },
    180_000,
  );
});

it('god’s hidden character does not show in whom he is said to play', async () => {
  const ground = await openTwins(named('a hidden character in mageworld'), 1);
  onTestFinished(ground.close);
  for (const [person, command, values] of [
    [ANN, 'mage give', { player: GOD }],
    [ANN, 'mage list', {}],
    [GOD, 'mage switch', { mage: 'Mordant' }],
    [BO, 'mage give', { player: GOD }],
    [GOD, 'mage retire', { mage: 'Tallow' }],
    [ANN, 'mage list', {}],
  ])
    expect(await ground.send(person, { command, values })).toBeDefined();
});

it('god’s hidden character does not show in where his gear goes', async () => {
  const ground = await openTwins(named('a hidden character in zarkany'), 1);
  onTestFinished(ground.close);
  for (const [command, values] of [
    ['gear add', { name: 'Rope' }],
    ['gear add', { name: 'Rope', mage: 'stash' }],
    ['gear drop', { name: 'Rope' }],
  ])
    expect(await ground.send(GOD, { command, values })).toBeDefined();
});

it('a hidden mage’s deal does not show in the deal of one who came later', async () => {
  const ground = await openTwins(named('a hidden character in mana'), 1);
  onTestFinished(ground.close);
  for (const [person, command, values] of [
    [ADMIN, 'mage pregen', { name: 'Manuel' }],
    [GOD, 'session end', {}],
    [GOD, 'session start', {}],
  ])
    expect((await ground.send(person, { command, values })).outcomes).toHaveLength(1);
});

it('a finder who goes to their secret place by its name shows nothing, whichever option takes it', async () => {
  const ground = await openTwins(named('a place that only another player has found'), 1);
  onTestFinished(ground.close);
  for (const values of [{ elsewhere: 'the docks' }, { elsewhere: 'Oubliette' }, { place: 'Oubliette' }])
    expect((await ground.send(BO, { command: 'zarkany visit', values })).outcomes).toHaveLength(1);
  // An outsider's guess is the same word at both tables.
  expect(await ground.send(ANN, { command: 'zarkany visit', values: { elsewhere: 'Oubliette' } })).toBeDefined();
});

describe('a leak that is planted is found', () => {
  function replace(name: string, methods: object) {
    const handler = catalog.handlers.get(name);
    catalog.handlers.set(name, { ...handler, ...methods });
    onTestFinished(() => void catalog.handlers.set(name, handler));
  }

  /** Makes a command tell what the first minimum is. */
  function plant(name: string, leak: object) {
    const handler = catalog.handlers.get(name);
    const minimumAt = (visit) =>
      contextAt(visit, catalog.mounted('mana').game, tableHere(visit)).state.secrets[0].data.value;
    const leaky = Object.entries(leak).map(([method, tell]) => [method, (visit) => tell(minimumAt(visit), handler)]);
    replace(name, Object.fromEntries(leaky));
  }

  it.each([
    ['text', { run: (value) => ({ lines: [value > 3 ? 'Hm.' : 'Hm!'] }) }],
    ['a button’s id', { run: (value, self) => ({ lines: ['Hm.'], next: [self.button('On', { table: `${value}` })] }) }],
    ['a file', { run: (value) => ({ lines: ['Hm.'], files: [{ name: 'a.png', data: Buffer.from([value]) }] }) }],
    ['a suggestion', { suggest: (value) => [{ name: 'Here', value: `${value}` }] }],
    ['who sees it', { run: (value) => (value > 3 ? { kind: 'public', card: { title: 'Hm.' } } : { title: 'Hm.' }) }],
  ])('in %s', async (_, leak) => {
    plant('table show', leak);
    const open = async () => ({ ...(await openTwins(named('the value of a minimum'), 1)), shown: [] });
    await expect(explore(open, QUICK)).rejects.toThrow(/minimum shows:.*Ann: \/table show/s);
  });

  it('in god’s card going unposted where something is hidden', async () => {
    const hidesNode = (visit) =>
      contextAt(visit, catalog.mounted('mana').game, tableHere(visit)).state.nodes.length > 0;
    replace('table show', {
      run: (visit) => (hidesNode(visit) ? { title: 'Hm.' } : { kind: 'public', card: { title: 'Hm.' } }),
    });
    const ground = await openTwins(named('a hidden node'), 1);
    onTestFinished(ground.close);
    await expect(ground.send(GOD, { command: 'table show', values: {} })).rejects.toThrow('a hidden node shows');
  });
});

import { describe, expect, it, onTestFinished } from 'vitest';
import { seatAt } from '../../src/discord/seat.ts';
import { tableHere } from '../../src/discord/visit.ts';
import { catalog, handlersOf } from './calls.ts';
import { explore, QUICK } from './crawl.ts';
import { SECRETS } from './secrets.ts';
import { openTwins } from './twins.ts';

const named = (name: string) => SECRETS.find((secret) => secret.name === name);

describe('two tables that differ in one secret answer the same, to the byte', () => {
  it.each(SECRETS.filter(({ longOnly }) => !longOnly))(
    '$name',
    async (secret) => {
      const { reached } = await explore(() => openTwins(secret, 1), QUICK);
      const commands = handlersOf(secret.game).filter(({ command }) => command);
      expect(commands.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
    },
    180_000,
  );
});

describe('a leak that is planted is found', () => {
  /** Makes a command tell what the first minimum is. */
  function plant(name: string, leak: object) {
    const handler = catalog.handlers.get(name);
    const minimumAt = (visit) =>
      seatAt(visit, catalog.mounted('mana').game, tableHere(visit)).state.secrets[0].data.value;
    const leaky = Object.entries(leak).map(([method, tell]) => [method, (visit) => tell(minimumAt(visit), handler)]);
    catalog.handlers.set(name, { ...handler, ...Object.fromEntries(leaky) });
    onTestFinished(() => void catalog.handlers.set(name, handler));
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
});

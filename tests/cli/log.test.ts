import { DrizzleQueryError } from 'drizzle-orm/errors';
import { expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { manaTable } from '../support/tables.ts';

function logged(error: unknown) {
  let written = '';
  const write = (line: string) => {
    written += line;
  };
  createLog({ LOG_LEVEL: 'trace', DISCORD_TOKEN: 'xyzzy.token' }, { write }).error({ err: error }, 'It failed');
  return written;
}

test.each([
  ['the token', () => new Error('Bad header: Bot xyzzy.token')],
  ['a query’s values', () => new DrizzleQueryError('insert into secrets', ['one\n    at xyzzy'], new Error('full'))],
  ['a row that is not JSON', () => new SyntaxError(`Unexpected token 'x', "xyzzy" is not valid JSON`)],
  ['a refusal’s words', () => new Error('Outer', { cause: new Refusal('The xyzzy is hidden.') })],
  ['an error’s fields', () => Object.assign(new Error('Rejected'), { url: '/webhooks/1/xyzzy' })],
])('the log tells where an error arose, and leaves out %s', (_, make) => {
  expect(logged(make())).toContain('log.test.ts');
  expect(logged(make())).not.toContain('xyzzy');
});

test('failures of Discord and of the disk put no token and no secret in the log', async () => {
  const { world, god, ann } = await manaTable();
  const secretly = () => god.slash('node create', { name: 'Xyzzy', mana: 4, hidden: true });
  for (const mishap of [{ status: 400, code: 50035 }, { status: 500 }, 'reset'] as const) {
    world.discord.intercept = ({ path }) => (path.startsWith('/channels') ? undefined : mishap);
    world.expectError('50035');
    await secretly();
    await ann.slash('roll', { dice: '1d6', reason: 'Xyzzy', secret: true });
  }
  world.discord.intercept = undefined;
  world.store.use((db) => db.$client.pragma('query_only = on'));
  world.expectError('SQLITE_READONLY');
  await god.slash('god monster', { name: 'Xyzzy', toughness: 3 });

  const log = JSON.stringify(world.logs);
  expect(world.logs.length).toBeGreaterThan(6);
  for (const secret of ['Xyzzy', world.discord.token, ann.id, ...world.discord.exchanges.keys()])
    expect(log).not.toContain(secret);
});

import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { batchesIn } from '../../src/table/batches.ts';
import { scratchFolder } from '../support/process.ts';

function open() {
  const path = join(scratchFolder(), 'bot.db');
  const db = openDatabase(path);
  const [client, outsider] = [db.$client, new Sqlite(path)];
  onTestFinished(() => {
    client.close();
    outsider.close();
  });
  const write = (id: string) => client.prepare('insert into guilds (id) values (?)').run(id) && id;
  const committed = () => outsider.prepare('select id from guilds order by rowid').pluck().all();
  return { client, batches: batchesIn(db), write, committed };
}

const outcomes = async (jobs: Promise<unknown>[]) =>
  (await Promise.allSettled(jobs)).map((one) => one.value ?? one.reason.code ?? one.reason.message);

test('different guilds share a commit, and nobody hears before it', async () => {
  const { batches, write, committed } = open();
  const first = batches.run('a', () => write('a')).then(committed);
  const during = batches.run('b', () => write('b') && committed());
  expect(await Promise.all([first, during])).toEqual([['a', 'b'], []]);
});

test('a guild’s jobs run in order, each after the last was committed and heard of', async () => {
  const { batches, write, committed } = open();
  const heard = [];
  const jobs = ['a1', 'a2', 'b1', 'a3'].map((id) =>
    batches.run(id[0], () => write(id) && [id, ...heard]).finally(() => heard.push(id)),
  );
  expect(await Promise.all(jobs)).toEqual([['a1'], ['a2', 'a1', 'b1'], ['b1'], ['a3', 'a1', 'b1', 'a2']]);
  expect(committed()).toEqual(['a1', 'b1', 'a2', 'a3']);
});

test('more guilds than fit in one batch all get their turn', async () => {
  const { batches, write, committed } = open();
  const ids = Array.from({ length: 100 }, (_, index) => String(index));
  await Promise.all(ids.map((id) => batches.run(id, () => write(id))));
  expect(committed()).toEqual(ids);
});

test('one job’s failure is its own', async () => {
  const { batches, write, committed } = open();
  const refused = () => {
    throw new Error('refused');
  };
  const jobs = [batches.run('a', () => write('a')), batches.run('b', refused), batches.run('c', () => write('c'))];
  expect(await outcomes(jobs)).toEqual(['a', 'refused', 'c']);
  expect(committed()).toEqual(['a', 'c']);
});

test('when the shared commit fails, only the job that spoiled it does', async () => {
  const { client, batches, write, committed } = open();
  const orphan = client.transaction(() => {
    client.pragma('defer_foreign_keys = ON');
    client.exec(`insert into members (guild_id, user_id) values ('nowhere', '1')`);
  });
  const jobs = [batches.run('a', () => write('a')), batches.run('b', orphan), batches.run('c', () => 'looked')];
  expect(await outcomes(jobs)).toEqual(['a', 'SQLITE_CONSTRAINT_FOREIGNKEY', 'looked']);
  expect(committed()).toEqual(['a']);
});

test('when SQLite rolls a batch back halfway, the others are still saved, once each', async () => {
  const { client, batches, write, committed } = open();
  const spoiler = () => client.exec(`insert or rollback into guilds (id) values ('a')`);
  const jobs = [batches.run('a', () => write('a')), batches.run('b', spoiler), batches.run('c', () => write('c'))];
  expect(await outcomes(jobs)).toEqual(['a', 'SQLITE_CONSTRAINT_PRIMARYKEY', 'c']);
  expect(committed()).toEqual(['a', 'c']);
});

test('after a long job its guild stands aside, so that a request which needs several turns meets no other', async () => {
  const { batches } = open();
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => {
    clock.mockRestore();
    vi.useRealTimers();
  });
  const done = [];
  const long = (id) =>
    batches.run('a', () => {
      now += 100;
      done.push(id);
    });
  const [first, second] = [long('a1'), long('a2')];
  await first;
  const third = batches.run('a', () => done.push('a3'));
  for (const id of ['b1', 'b2']) await batches.run('b', () => done.push(id));
  vi.runAllTimers();
  vi.useRealTimers();
  await second;
  await third;
  expect(done).toEqual(['a1', 'b1', 'b2', 'a2', 'a3']);
});

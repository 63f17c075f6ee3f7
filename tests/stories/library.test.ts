import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Compiler } from 'inkjs/compiler/Compiler';
import { expect, test } from 'vitest';
import { split } from '../../src/store/admin/split.ts';
import { openDatabase } from '../../src/store/database.ts';
import { guildsIn } from '../../src/store/queries/guilds.ts';
import { storiesIn } from '../../src/store/queries/stories.ts';
import { storeIn } from '../../src/store/store.ts';
import {
  addStory,
  keepStory,
  libraryOf,
  removeStory,
  storiesFor,
  sweepStories,
  takeTurn,
} from '../../src/stories/library.ts';
import { playInThread } from '../../src/stories/threads.ts';
import { atOnce } from '../../src/work/slices.ts';
import { fixtureCopy } from '../store/fixture.ts';
import { storyOf, turn } from './support.ts';

const WELL = storyOf('# title: The Well\nDark.\n* [Down] Wet. #end: win');
const retitled = (title: string) => ({ ...WELL, hash: title, heading: { ...WELL.heading, title } });

function shelf(path = ':memory:') {
  const db = openDatabase(path);
  const store = storeIn(db);
  const add = (user: string, story = WELL, guild = '1') =>
    addStory(store, guild, store.members.enrol(guild, user), story);
  return { store, add, run: (sql: string, ...values: unknown[]) => db.$client.prepare(sql).run(...values) };
}

test('a person keeps ten stories and a server a hundred, and replacing one needs no room', () => {
  const { add } = shelf();
  for (let nth = 0; nth < 10; nth++) add('0', retitled(`Tale ${nth}`));
  expect(() => add('0')).toThrow('You can keep 10 stories');
  for (let nth = 10; nth < 100; nth++) add(String(Math.floor(nth / 10)), retitled(`Tale ${nth}`));
  expect(() => add('newcomer')).toThrow('A server can keep 100 stories');
  expect(add('0', retitled('tale 3'))).toEqual({ replaced: true });
  expect(add('0', WELL, '2')).toEqual({ replaced: false });
});

test.each([
  ['table', `update tables set data = ?`],
  ['prompts', `insert into prompts (table_id, id, data) values ('t', 'p', ?)`],
  ['secrets', `insert into secrets (table_id, id, data) values ('t', 's', ?)`],
  ['undo', `insert into overwrites (table_id, seq, changes) values ('t', 1, ?)`],
])('a version that stands in the %s outlasts a new one and a removal, and then goes', async (_, mention) => {
  const { store, add, run } = shelf();
  add('ann');
  run(`insert into tables (id, guild_id, game, home, data) values ('t', '1', 'mana', 'c', '{}')`);
  run(mention, JSON.stringify({ hash: WELL.hash }));
  const { state } = await takeTurn(store, '1', WELL.hash, turn());
  add('ann', storyOf('# title: The Well\nDark.\n* [Up] Dry. #end: loss'));
  removeStory(store, '1', libraryOf(store, '1')[0].id);
  const goOn = () => takeTurn(store, '1', WELL.hash, turn({ state, choice: 0 }));
  expect(await goOn()).toMatchObject({ passage: { ending: 'win' } });
  run('delete from tables');
  atOnce(sweepStories(store));
  expect(await goOn()).toEqual({ fault: 'This server no longer has that story.' });
});

test('a server cannot play another’s story by its hash', async () => {
  const { store, add } = shelf();
  add('ann');
  expect(await takeTurn(store, '2', WELL.hash, turn())).toHaveProperty('fault');
});

test('the bot’s own story is stored for a server when it is first needed', async () => {
  const { store } = shelf();
  store.members.enrol('1', 'ann');
  const [{ hash, title, imported }] = storiesFor(store, '1');
  expect(imported).toBe(false);
  expect(store.use(storiesIn).source('1', hash)).toBeUndefined();
  await keepStory(store, '1', hash);
  expect(store.use(storiesIn).source('1', hash)).toContain(title);
  expect(await takeTurn(store, '1', hash, turn())).toHaveProperty('passage.choices.0');
});

test('stories go with their server, in a split and in its removal', () => {
  const path = fixtureCopy();
  const [even, odd] = [2n, 3n].map((shard) => String(shard << 22n));
  const whole = shelf(path);
  for (const guild of [even, odd]) whole.add('ann', WELL, guild);
  whole.store.close();
  const { store } = shelf(split(path, [[0], [1]], 2).pieces[1].path);
  expect(store.use(storiesIn).guilds()).toEqual([odd]);
  expect([even, odd].map((guild) => libraryOf(store, guild).length)).toEqual([0, 1]);
  store.use(guildsIn).remove(odd);
  expect([store.use(storiesIn).guilds(), libraryOf(store, odd)]).toEqual([[], []]);
  store.close();
});

test('however many runaway turns one server has waiting, another’s waits for one', async () => {
  const runaway = String(new Compiler('- (top)\n-> top').Compile().ToJson());
  const finished: string[] = [];
  const play = (guild: string, compiled: string) =>
    playInThread(guild, compiled, turn()).then((result) => finished.push('fault' in result ? 'stopped' : 'played'));
  await Promise.all([play('1', runaway), play('1', runaway), play('1', runaway), play('2', WELL.compiled)]);
  expect(finished).toEqual(['stopped', 'played', 'stopped', 'stopped']);
});

test('only the workers that run stories load ink', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const loadsInk = (name: string) =>
    [...readFileSync(`src/${name}`, 'utf8').matchAll(/(?:^import (?!type )[^;']*|import\()'(\.[^']+)'/gm)].some(
      ([, path]) => posix.join(posix.dirname(name), path).startsWith('stories/ink/'),
    );
  const outside = files.map((name) => name.replaceAll('\\', '/')).filter((name) => !name.startsWith('stories/ink/'));
  expect(outside.filter(loadsInk)).toEqual(['cli/check-worker.ts', 'cli/story-worker.ts']);
});

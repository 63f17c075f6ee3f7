import { expect, test } from 'vitest';
import { readSheet, readTable } from '../../src/discord/commands/files/tasks.ts';
import { GAMES } from '../../src/games/index.ts';
import { loadGames } from '../../src/games/rules.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { Thread, task } from '../../src/work/tasks.ts';

const sheet = (text: string) => ({ game: 'mana', bytes: Buffer.from(text) });

test('a task that passes the cap on memory is refused, and the next gets a new thread', async () => {
  const thread = new Thread({ heapMb: 100, ms: 60_000 });
  const wide = Buffer.from(`[${Array(60).fill(JSON.stringify(Array(300_000).fill(0)))}]`);
  await expect(thread.run(readTable, { bytes: wide, id: 'x' })).rejects.toThrow('more memory');
  const refused = thread.run(readSheet, sheet('name: [a'));
  await expect(refused).rejects.toThrow(Refusal);
  await expect(refused).rejects.toThrow('cannot read that as JSON or YAML');
  const unlisted = thread.run(task('unlisted', String), '');
  await expect(unlisted).rejects.toThrow('no task called unlisted');
  await expect(unlisted).rejects.not.toThrow(Refusal);
});

test('a task that passes the cap on time is refused', async () => {
  await expect(new Thread({ heapMb: 100, ms: 1 }).run(readSheet, sheet('name: Wren'))).rejects.toThrow('too long');
});

test('a thread can load every game that the bot plays, or only one', async () => {
  expect(await loadGames()).toEqual(GAMES.map(({ game }) => game));
  for (const { game } of GAMES) expect(await loadGames([game.id])).toEqual([game]);
});

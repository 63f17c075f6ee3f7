import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/**
 * The folders of src/ that each may import, besides itself. The first entry that fits a file applies, and `$game` is
 * the same game on both sides, so games never import each other. Biome checks for import cycles.
 */
const LAYERS: Record<string, string[]> = {
  cli: ['games', 'discord', 'table', 'stories', 'store', 'work', 'rules', 'pictures', 'practice'],
  'games/index.ts': ['games', 'discord'],
  'games/rules.ts': ['games', 'rules'],
  'games/$game/discord': ['games/$game/rules', 'discord', 'table', 'store', 'rules', 'pictures'],
  'games/$game/rules': ['rules'],
  discord: ['table', 'stories', 'store', 'work', 'rules', 'pictures'],
  table: ['stories', 'store', 'work', 'rules'],
  stories: ['store', 'work', 'rules'],
  store: ['rules'],
  work: ['rules'],
  pictures: ['rules'],
  rules: [],
  practice: [],
};

/** The only folders that may import these packages. */
const PACKAGES: [RegExp, string[]][] = [
  [/^(drizzle-orm|better-sqlite3)/, ['store']],
  // The whole of discord.js takes far more memory than the parts of it that the bot uses.
  [/^discord\.js/, ['practice', 'cli/try-story.ts']],
  [/^(@discordjs|discord-api-types)/, ['discord', 'practice', 'cli']],
  [/^inkjs/, ['stories/ink']],
  [/^node:/, ['cli', 'discord', 'table', 'stories', 'store', 'work', 'pictures', 'practice']],
];

function mayImport(file: string, specifier: string) {
  const within = (path: string) => (folder: string) =>
    `${path}/`.startsWith(`${folder.replace('$game', file.split('/')[1] ?? '')}/`);
  if (!specifier.startsWith('.'))
    return PACKAGES.find(([name]) => name.test(specifier))?.[1].some(within(file)) ?? true;
  const layer = Object.keys(LAYERS).find(within(file));
  const target = posix.join(posix.dirname(file), specifier);
  return layer !== undefined && [layer, ...(LAYERS[layer] ?? [])].some(within(target));
}

test('every import follows the layers', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const strays = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(`src/${file}`, 'utf8'))
      .importedFiles.filter(({ fileName }) => !mayImport(file.replaceAll('\\', '/'), fileName))
      .map(({ fileName }) => `${file} imports ${fileName}`),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});

test.each([
  ['games/mana/rules/game.ts', '../../zarkany/rules/game.ts'],
  ['games/mana/rules/game.ts', '../discord/index.ts'],
  ['games/mana/rules/game.ts', 'node:crypto'],
  ['discord/bot.ts', '../games/index.ts'],
  ['discord/bot.ts', 'discord.js'],
  ['store/store.ts', '../table/tables.ts'],
  ['table/tables.ts', 'drizzle-orm'],
  ['practice/site.ts', '../rules/core/words.ts'],
  ['elsewhere/new.ts', '../rules/core/words.ts'],
])('%s may not import %s', (file, specifier) => {
  expect(mayImport(file, specifier)).toBe(false);
});

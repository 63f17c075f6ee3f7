import { readdirSync, readFileSync } from 'node:fs';
import type { Edition } from '../rules/adventure/passage.ts';
import { parseHeading } from './heading.ts';
import { decodeSource, hashOf } from './source.ts';

const FOLDER = new URL('../../stories/', import.meta.url);
/** For writers to start from, and not offered for play. */
const TEMPLATE = 'template.ink';

export const ownFile = (name: string): Buffer => readFileSync(new URL(name, FOLDER));
export const templateFile = (): Buffer => ownFile(TEMPLATE);

let own: { file: string; edition: Edition }[] | undefined;

/** The stories that come with the bot, in the order of their files' names. */
export function ownStories(): NonNullable<typeof own> {
  own ??= readdirSync(FOLDER)
    .filter((file) => file.endsWith('.ink') && file !== TEMPLATE)
    .sort()
    .map((file) => {
      const source = decodeSource(ownFile(file));
      return { file, edition: { ...parseHeading(source, file), hash: hashOf(source), imported: false } };
    });
  return own;
}

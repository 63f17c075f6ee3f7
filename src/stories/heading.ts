import { type Heading, STORY_LIMITS } from '../rules/adventure/passage.ts';
import { LIMITS } from '../rules/core/limits.ts';
import { shorten, tidy } from '../rules/core/words.ts';
import { linesOf } from './source.ts';
import { HEADING_TAGS, parseTag } from './tags.ts';

/** The lines before the story's first word: tags, declarations and blanks. */
export function topOf(source: string): string[] {
  const lines = linesOf(source);
  const end = lines.findIndex((line) => !/^\s*($|#|(VAR|CONST|LIST|EXTERNAL|TODO)\b)/.test(line));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Read without ink, so that the bot can list its own stories before it has compiled any. Wrong values are passed over. */
export function parseHeading(source: string, fileName: string): Heading {
  const stem = tidy(fileName.replace(/(\.(ink|txt))+$/i, '').replace(/[-_]/g, ' '));
  const heading = {
    title: shorten(stem, LIMITS.name) || 'Untitled',
    players: { min: 1, max: STORY_LIMITS.players },
    game: 'any',
  };
  for (const line of topOf(source).filter((one) => /^\s*#/.test(one))) {
    for (const text of line.split(/(?<!\\)#/)) {
      const { name, value } = parseTag(text.replace(/\\(.)/g, '$1'));
      Object.assign(heading, HEADING_TAGS.get(name)?.read(value));
    }
  }
  return heading;
}

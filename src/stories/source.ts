import { hash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { PLACEHOLDERS, STORY_LIMITS } from '../rules/adventure/passage.ts';
import { normalized } from '../rules/core/words.ts';

export interface Mistake {
  /** Absent when it is about the whole file. */
  line?: number;
  /** What is wrong, and what to do about it. */
  message: string;
}

export const formatMistake = ({ line, message }: Mistake): string => (line ? `Line ${line}: ${message}` : message);

/** A story's text, the same however an editor saved it. Every line keeps its number. */
export function decodeSource(bytes: Uint8Array): string {
  const lines = stripVTControlCharacters(legacyHookDecode(bytes, 'utf-8'))
    .replace(PLACEHOLDERS, '')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    // Text copied from a chat brings its code fence.
    .map((line) => (/^```\w*\s*$/.test(line) ? '' : line.trimEnd()));
  return `${normalized(lines.join('\n'), 'NFC').trimEnd()}\n`;
}

export const hashOf = (source: string): string => hash('sha256', source).slice(0, 32);

/** Why this cannot be ink at all. */
export function whyUnreadable(source: string): Mistake | undefined {
  if (!source.trim()) return { message: 'The file is empty.' };
  if (Buffer.byteLength(source) > STORY_LIMITS.bytes) {
    return { message: `A story may be ${STORY_LIMITS.bytes / 1024} kB. Divide it into parts, linked by tokens.` };
  }
  if (/^\s*\{\s*"inkVersion"/.test(source)) return { message: 'This is compiled ink. Send the .ink file itself.' };
  if (source.startsWith('{\\rtf') || source.includes('\0')) {
    return { message: 'This is not plain text. Save it as plain text, in UTF-8.' };
  }
  const line = source.split('\n').findIndex((text) => text.includes('\ufffd')) + 1;
  return line ? { line, message: 'A letter here is not in UTF-8. Save the file again with that encoding.' } : undefined;
}

/** The lines as ink reads them, with comments blanked. */
export const linesOf = (source: string): string[] =>
  source.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (comment) => comment.replace(/[^\n]+/g, '')).split('\n');

import type { Passage, Span, StoryChoice, StoryLine, Tag } from '../rules/adventure/passage.ts';
import { tidy } from '../rules/core/words.ts';
import { CHOICE_TAGS, HEADING_TAGS, LINE_TAGS, parseTag, type TagKinds, TWO_CHALLENGES, wrongValue } from './tags.ts';

/* Turns what ink printed into a passage's parts. A story can compute its tags, so they are checked again here. */

/** Ends the turn, with this as its fault. */
export function fail(sentence: string): never {
  throw new Error(sentence);
}

function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  const style: Omit<Span, 'text'> = {};
  for (const piece of tidy(text).split(/(<\/?[ib]>)/i)) {
    const [, closing, letter] = /^<(\/?)([ib])>$/.exec(piece.toLowerCase()) ?? [];
    const emphasis = letter === 'i' ? 'italic' : 'bold';
    if (letter && closing) delete style[emphasis];
    else if (letter) style[emphasis] = true;
    else if (piece) spans.push({ text: piece, ...style });
  }
  return spans;
}

const isOurs = ({ name }: Tag): boolean => [HEADING_TAGS, CHOICE_TAGS, LINE_TAGS].some((kinds) => kinds.has(name));

/** Ours that belong elsewhere are dropped, since ink repeats the heading's, and some of a choice's, on the next line. */
function readTags<Meaning>(texts: string[], kinds: TagKinds<Meaning>): { meanings: Meaning[]; tags: Tag[] } {
  const all = texts.map(parseTag);
  const meanings = all.flatMap((tag) => {
    const kind = kinds.get(tag.name);
    return kind ? [kind.read(tag.value) ?? fail(wrongValue(tag, kind.takes))] : [];
  });
  return { meanings, tags: all.filter((tag) => /^\p{L}/u.test(tag.name) && !isOurs(tag)) };
}

export function lineOf(text: string, tagTexts: string[]): { line: StoryLine; verdict: Passage['ending'] } {
  const { meanings, tags } = readTags(tagTexts, LINE_TAGS);
  return {
    line: {
      spans: spansOf(text),
      speaker: meanings.findLast(({ speaker }) => speaker)?.speaker,
      effects: meanings.flatMap(({ effect }) => effect ?? []),
      tags,
    },
    verdict: meanings.find(({ verdict }) => verdict)?.verdict,
  };
}

export function choiceOf(text: string, tagTexts: string[]): StoryChoice {
  const { meanings, tags } = readTags(tagTexts, CHOICE_TAGS);
  const [challenge, second] = meanings.flatMap(({ challenge }) => challenge ?? []);
  if (second) fail(TWO_CHALLENGES);
  const label = spansOf(text)
    .map((span) => span.text)
    .join('');
  return { label: label.trim() || 'Go on', challenge, needs: meanings.flatMap(({ needs }) => needs ?? []), tags };
}

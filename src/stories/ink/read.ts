import { Compiler } from 'inkjs/compiler/Compiler';
import type { Story as ParsedStory } from 'inkjs/compiler/Parser/ParsedHierarchy/Story';
import type { Heading } from '../../rules/adventure/passage.ts';
import { checkTag, type GameTags } from '../check-tags.ts';
import { parseHeading, topOf } from '../heading.ts';
import { decodeSource, hashOf, linesOf, type Mistake, whyUnreadable } from '../source.ts';
import { ALL_NEED, parseTag, TWO_CHALLENGES } from '../tags.ts';
import { lineOfNode, type Outline, outlineOf, type Section } from './outline.ts';
import { mistakeIn } from './play.ts';
import { trial } from './trial.ts';

export interface StoryFile {
  bytes: Uint8Array;
  /** The file's name, which stands in for a title. */
  name: string;
  games: readonly GameTags[];
}

export interface ReadStory {
  heading: Heading;
  hash: string;
  source: string;
  compiled: string;
  sections: Section[];
  /** The names of tags that are not ours. */
  ignored: string[];
  /** What ink doubts but allows. */
  warnings: Mistake[];
}

export type Reading = { story: ReadStory } | { mistakes: Mistake[] };

/** Ink names a fault well, and a newcomer needs its usual cause too. */
const REMEDIES: [RegExp, string][] = [
  [/target not found/i, 'Check its spelling, or begin that knot with a line such as “== name”.'],
  [/unresolved variable|variable could not be found/i, 'Declare it at the top, as in “VAR name = 0”.'],
  [/after (knot|stitch) name/i, 'A name is one word: join its parts with _.'],
  [/already contains/i, 'Give one of them another name.'],
  [
    /closing|braces|saw '[{}|\]]/i,
    'Check that each bracket is closed. To print {, }, | or ] itself, put \\ before it.',
  ],
];

function withRemedy({ line, message }: Mistake, lines: string[]): Mistake {
  const curled = /^\s*(VAR|CONST|~)[^"]*[“”„]|[=(] ?[“„]|^\s*- ?[“„]\w+[”“]:/.test(lines[(line ?? 0) - 1] ?? '');
  const remedy = curled
    ? 'Ink’s logic needs straight quotes ("), and these are curled.'
    : (REMEDIES.find(([fault]) => fault.test(message))?.[1] ?? 'Correct this line, or the one before it.');
  return { line, message: `${message.slice(0, 300).replace(/\.?\s*$/, '.')} ${remedy}` };
}

const includesIn = (lines: string[]): Mistake[] =>
  lines.flatMap((text, index) => {
    const file = /^\s*INCLUDE\s+(.{1,100})/.exec(text)?.[1];
    const message = `A story is one file, so it cannot INCLUDE “${file}”. Paste that file’s text in.`;
    return file ? [{ line: index + 1, message }] : [];
  });

const externalsIn = (story: ParsedStory): Mistake[] =>
  [...story.externals]
    .filter(([name]) => !story.subFlowsByName.has(name))
    .map(([name, declaration]) => ({
      line: lineOfNode(declaration),
      message: `The bot has no external function “${name}”. Add a fallback that begins “== function ${name}(…)”.`,
    }));

function choiceMistakes({ choiceSets, threads }: Outline): Mistake[] {
  return choiceSets.flatMap((set) => {
    const choices = set.map(({ line, tags }) => ({ line, names: tags.map(({ text }) => parseTag(text).name) }));
    const stuck = !threads && choices.every(({ names }) => names.includes('needs'));
    const doubled = choices.filter(
      ({ names }) => names.filter((name) => name === 'try' || name === 'fight').length > 1,
    );
    return [
      ...(stuck ? choices.slice(0, 1) : []).map(({ line }) => ({ line, message: ALL_NEED })),
      ...doubled.map(({ line }) => ({ line, message: TWO_CHALLENGES })),
    ];
  });
}

/** Ink throws when it has reported errors, and also at some source that it cannot follow. */
function compile(compiler: Compiler): Mistake[] {
  try {
    compiler.Compile();
  } catch (error) {
    const cause = /stack/i.test(String(error)) ? 'is nested too deeply' : 'has something that ink cannot follow';
    if (compiler.errors.length === 0) return [{ message: `The story ${cause}. Open it in Inky to find the place.` }];
  }
  // A line's later errors follow from its first.
  const seen = new Set<number | undefined>();
  return compiler.errors.map(mistakeIn).filter(({ line }) => !seen.has(line) && seen.add(line));
}

const refused = (mistakes: Mistake[]): Reading => ({
  mistakes: mistakes.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
});

/** Compiles, checks and tries a story, in this thread. It can take seconds, and on a hostile file any time at all. */
export function readStory({ bytes, name, games }: StoryFile): Reading {
  const source = decodeSource(bytes);
  const unreadable = whyUnreadable(source);
  if (unreadable) return refused([unreadable]);
  const lines = linesOf(source);
  const includes = includesIn(lines);
  if (includes.length > 0) return refused(includes);

  const compiler = new Compiler(source);
  const errors = compile(compiler);
  if (errors.length > 0) return refused(errors.map((error) => (error.line ? withRemedy(error, lines) : error)));

  const heading = parseHeading(source, name);
  const outline = outlineOf(compiler.parsedStory);
  const setting = { games, game: heading.game, top: topOf(source).length };
  const tags = outline.tags.map((tag) => ({ line: tag.line, ...checkTag(tag, setting) }));
  const mistakes = [
    ...externalsIn(compiler.parsedStory),
    ...tags.flatMap(({ line, mistake }) => (mistake ? [{ line, message: mistake }] : [])),
    ...choiceMistakes(outline),
  ];
  if (mistakes.length > 0) return refused(mistakes);

  const compiled = String(compiler.runtimeStory.ToJson());
  const fault = trial(compiler.runtimeStory, heading);
  if (fault) return refused([fault]);

  const ignored = [...new Set(tags.flatMap(({ ignored }) => ignored || []))];
  const warnings = compiler.warnings.map(mistakeIn);
  return { story: { heading, hash: hashOf(source), source, compiled, sections: outline.sections, ignored, warnings } };
}

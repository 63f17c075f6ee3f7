import { refuse } from '../core/refusal.ts';
import { shorten, tidy } from '../core/words.ts';

const LOOKALIKES: [RegExp, string][] = [
  [/\ufe0f/g, ''],
  [/[−‐-―➖﹣]/g, '-'],
  [/[×✕✖⋅∗]/g, '*'],
  [/[÷➗]/g, '/'],
  [/➕/g, '+'],
  [/≥/g, '>='],
  [/≤/g, '<='],
  [/\[/g, '('],
  [/]/g, ')'],
];

/** Text as the parser reads it. Only full-width forms are normalized, or `d6²` would become a d62. */
const plain = (typed: string): string =>
  LOOKALIKES.reduce(
    (text, [lookalike, meant]) => text.replace(lookalike, meant),
    typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).toLowerCase(),
  );

const KEYWORD = /^(d|df|df?[ek]|x|xdf?|e|k|kh|kl|dh|dl|r|ro|rr|t)$/;

/** Whether something between spaces is prose: `dex` and `2nd` are, `kh`, `dl1` and `+2` are not. */
function isWord(chunk: string): boolean {
  const [, letters, next = ''] = /^\(*\d*([a-z]+)(.?)/.exec(chunk) ?? [];
  if (letters === undefined) return !/^\(*([\d+\-*/<>=!%).,^]|$)/.test(chunk);
  return /[\p{L}'’]/u.test(next) || !(KEYWORD.test(letters) || /[\d%<>=]/.test(next));
}

const NOTATION_IN_PROSE = [
  /(?<![\p{L}\d])\d*d(\d+|%)|\b\d+df\b/u,
  /([-*/\p{Sm}]+|\b(plus|minus|times|add)) ?\(?\d+/u,
  /\b(plus|minus|times|keep|drop|reroll) (one|two|three|four|five|six|seven|eight|nine|ten)s?\b/,
  /^(two|three|four|five|six|seven|eight|nine|ten) times$/,
  /\b(k[hl]?|d[hl]|r[or]?|[etx])\d+\b|\b(k[hl]|d[hl])\b/,
  /\b(keep|drop|reroll)(p?ing)? (the )?(\d+|highest|lowest|best|worst)/,
  /^(take (the )?)?(highest|lowest|best|worst)( \d+)?$/,
  /^(explode|exploding)( (dice|sixes|tens|on \d+|\d+s))?$/,
];

function refuseNotationIn(words: string): void {
  const text = plain(words);
  if (/\b(dis)?adv(antage)?\b|(^| )dis( |$)/.test(text)) {
    refuse('For advantage roll 2d20kh1, and for disadvantage 2d20kl1. If that was only a label, put # before it.');
  }
  const [found] = NOTATION_IN_PROSE.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);
  if (found) {
    refuse(
      `“${shorten(found, 20)}” looks like part of the roll, but it is among the words. Put all the dice first, as in 1d8+1d6+2 fire, or put # before a label.`,
    );
  }
}

/** Parts what was typed into notation, made plain, and a label, left as it is. */
export function splitLabel(typed: string): { notation: string; label: string } {
  // A leading `3#` is a repeat count, as some bots write it.
  const [before = '', ...after] = tidy(typed)
    .replace(/^(\d+) ?#/, '$1x')
    .split(/[#＃]/);
  const chunks = before.trim().split(' ');
  const firstWord = chunks.findIndex((chunk, index) => index > 0 && isWord(plain(chunk)));
  const words = firstWord < 0 ? '' : chunks.splice(firstWord).join(' ');
  if (words) refuseNotationIn(words);
  // A phone turns two spaces into a full stop.
  return { notation: plain(chunks.join(' ')).replace(/[.,:]$/, ''), label: tidy(`${words} ${after.join('#')}`) };
}

import { plural } from '../core/words.ts';
import type { Roll } from './notation.ts';
import { type Faces, type Pool, poolsIn } from './pool.ts';

export function formatFaces({ low, high }: Faces): string {
  if (low === high) return String(low);
  if (high === Infinity) return `${low} or more`;
  return low === -Infinity ? `${high} or less` : `${low} to ${high}`;
}

function poolInWords({ fate, reroll, explode, select, successes }: Pool): string {
  return [
    fate && 'Fate dice',
    reroll && `rerolling ${formatFaces(reroll.on)} ${reroll.once ? 'once' : 'every time'}`,
    explode && `exploding on ${formatFaces(explode)}`,
    select &&
      `${select.keep ? 'keeping' : 'dropping'} the ${select.highest ? 'highest' : 'lowest'}${select.count > 1 ? ` ${select.count}` : ''}`,
    successes && `successes on ${formatFaces(successes)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** How a roll was understood, where that is not plain. Empty for the likes of `2d6+1`. */
export function readingOf({ notation, repeats, term }: Roll): string {
  const pools = poolsIn(term);
  const readings = pools.map((pool) => {
    const words = poolInWords(pool);
    return words && pools.length > 1 ? `${pool.text}: ${words}` : words;
  });
  const all = [repeats > 1 && plural(repeats, 'separate roll'), ...readings, notation.includes('/') && 'rounding down'];
  return [...new Set(all.filter(Boolean))].join('; ');
}

const SIGNS: Record<string, string> = { '-': '−', '*': '×', '/': '÷', '>=': '≥', '<=': '≤', df: 'dF' };

/** Notation as it is printed: `2d6*3-1` becomes `2d6 × 3 − 1`. */
export const typeset = (notation: string): string =>
  notation
    .replace(/(?<=[^-+*/(=x])[-+*/]/g, ' $& ')
    .replace('x', 'x ')
    .replace(/[-*/]|[<>]=|df/g, (sign) => SIGNS[sign] ?? sign);

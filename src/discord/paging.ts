import { z } from 'zod';
import type { Button, MaybeControl } from './card.ts';

export const pageOption = z.int().min(0).default(0);

export interface Page<T> {
  items: T[];
  /** Previous and Next, or nothing when there is one page. */
  controls: MaybeControl[];
}

/** `turn` makes the button that opens another page. A page past the end, as after a removal, is the last. */
export function paged<T>(
  all: readonly T[],
  wanted: number,
  size: number,
  turn: (label: string, page: number) => Button,
): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages - 1);
  return {
    items: all.slice(page * size, (page + 1) * size),
    controls: [
      page > 0 && turn(`◀ Page ${page}`, page - 1),
      page < pages - 1 && turn(`Page ${page + 2} of ${pages} ▶`, page + 1),
    ],
  };
}

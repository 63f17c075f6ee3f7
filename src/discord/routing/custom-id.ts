import { hash } from 'node:crypto';
import type { Target } from '../cards/card.ts';

/** What a control carries. Nothing is kept in memory for it, so it works after a restart. */
export interface Address extends Target {
  /** The table that its card was drawn for, or nothing. */
  table: string;
  /** For a select, the argument that takes its choice; for a form, whatever makes the id new. */
  slot: string;
}

const MAX_LENGTH = 100;
const QUOTE_MARK = '~';

export function formatAddress({ name, table, slot, args, quote }: Address): string {
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  const id = [name, table, quote ? slot + QUOTE_MARK + quote : slot, JSON.stringify(given).slice(1, -1)].join('|');
  if (id.length > MAX_LENGTH)
    throw new Error(`The arguments of ${name} do not fit in a custom id. Keep them in a draft.`);
  return id;
}

/** Stands in a control for something that has no id, since a name may not fit. */
export const keyOfName = (name: string): string => hash('sha1', name, 'base64url');

export function parseAddress(id: string): Address {
  const [name = '', table = '', middle = '', ...rest] = id.split('|');
  const [slot = '', quote] = middle.split(QUOTE_MARK);
  const args: unknown[] = JSON.parse(`[${rest.join('|')}]`);
  return { name, table, slot, quote, args: args.map((arg) => arg ?? undefined) };
}

/** A slot or a field that takes several choices is marked, so that a single choice still arrives as a list. */
export const slotFor = (key: string, many: boolean): string => (many ? `${key}[]` : key);

/** Added to a slot only to make its id differ from another's. */
export const SLOT_MARK = '+';

export function fillSlot(marked: string, values: readonly string[]): Record<string, unknown> {
  const slot = marked.replaceAll(SLOT_MARK, '');
  return slot.endsWith('[]') ? { [slot.slice(0, -2)]: values } : { [slot]: values[0] };
}

import type { Member } from '../../rules/core/audience.ts';
import type { Hue } from '../../rules/core/glance.ts';
import type { Named } from '../../rules/core/names.ts';
import { capital } from '../../rules/core/words.ts';
import { type MaybeText, md, type Text } from './text.ts';

/** The handler that a control calls, and its arguments in the order declared. */
export interface Target {
  name: string;
  args: unknown[];
  /** A digest of what the card said that the control would do, from `quoting`. */
  quote?: string;
}

export interface Button {
  kind: 'button';
  target: Target;
  label: string;
  emoji?: string;
  tone?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
}

export interface Option {
  label: string;
  value: string;
  detail?: string;
  emoji?: string;
  chosen?: boolean;
}

export const namedOption = ({ id, name }: Named): Option => ({ value: id, label: name });

/** A menu of things that go by their names. */
export const byName = <T extends { name: string }>(items: readonly T[], detail?: (item: T) => string): Option[] =>
  items.map((item) => ({ label: item.name, value: item.name, detail: detail?.(item) }));

/** A menu of plain words. */
export const menuOf = <Value extends string>(
  values: readonly Value[],
  more: (value: Value) => Partial<Option> = () => ({}),
): Option[] => values.map((value) => ({ value, label: capital(value), ...more(value) }));

/** The most options that Discord takes in a select, or suggestions for a command. */
export const MENU_SIZE = 25;

export interface Select {
  kind: 'select';
  target: Target;
  /** The argument that receives the choice: a string, or with `many` a list of them. */
  into: string;
  placeholder: string;
  /** At most `MENU_SIZE`; page a longer list. With none, the select is left out. */
  options: Option[];
  many?: { min: number; max: number };
}

export type Control = Button | Select;
export type MaybeControl = Control | false | undefined;

export interface Upload {
  name: string;
  data: Buffer;
  /** Alt text. */
  description?: string;
}

export interface Speaker {
  name: string;
  portrait?: Upload;
}

export interface Part {
  by: number;
  cause: string;
}

/** A message, or part of one. Text that does not fit is shortened and attached whole. */
export interface Card {
  /** Whose words the card holds. Their name heads it, and their portrait stands beside it. */
  speaker?: Speaker;
  title?: Text;
  /** An empty string is a blank line. */
  lines?: MaybeText[];
  fields?: { name: Text; value: Text; inline?: boolean }[];
  /** A remark in the game's voice. It goes after the facts. An empty one silences those of earlier events. */
  aside?: Text;
  hue?: Hue;
  /** Rows of controls, five at most. A row of more than five buttons wraps. */
  controls?: MaybeControl[][];
  /** The obvious next steps, which take the last row if there is room. */
  next?: MaybeControl[];
  /** Leads to the controls that a crowded message has no room for. */
  more?: Button;
  /** An event's card that only introduces a prompt. It leaves the channel with the prompt, and stays in history. */
  introduces?: boolean;
  /** What an event adds to a count. Neighbors that move it the same way are drawn as one card, from all their parts. */
  sum?: { parts: Part[]; draw(parts: Part[]): Card };
  /** The people whom this card pings. Nobody else is ever notified. */
  pings?: Member[];
  files?: Upload[];
  /** A picture shown inside the card. */
  image?: Upload;
}

function summed(cards: Card[]): Card[] {
  const kept: Card[] = [];
  const rises = ({ parts }: NonNullable<Card['sum']>): boolean => parts.some(({ by }) => by > 0);
  for (const card of cards) {
    const [before, sum] = [kept.at(-1)?.sum, card.sum];
    if (before && sum && rises(before) === rises(sum)) kept.splice(-1, 1, sum.draw([...before.parts, ...sum.parts]));
    else kept.push(card);
  }
  return kept;
}

/** One card from the cards of an action's events: it takes the first card's title, and the last one's aside and next steps. */
export function merge(each: Card[]): Card {
  const cards = summed(each);
  const [first] = cards;
  return {
    speaker: first?.speaker,
    title: first?.title,
    lines: cards.flatMap((card, index) => [
      ...(index > 0 && card.title ? ['', md`**${card.title}**`] : []),
      ...(index > 0 && card.speaker ? ['', md`**${card.speaker.name}:**`] : []),
      ...(card.lines ?? []),
    ]),
    fields: cards.flatMap((card) => card.fields ?? []),
    aside: cards.findLast((card) => card.aside !== undefined)?.aside,
    hue: cards.findLast((card) => card.hue)?.hue,
    controls: cards.flatMap((card) => card.controls ?? []),
    next: cards.findLast((card) => card.next)?.next,
    more: cards.find((card) => card.more)?.more,
    pings: cards.flatMap((card) => card.pings ?? []),
    files: cards.flatMap((card) => card.files ?? []),
    image: cards.find((card) => card.image)?.image,
  };
}

/** A card that is one sentence. */
export const note = (text: Text, ...next: MaybeControl[]): Card => ({ lines: [text], next });

/** Names a loss before it happens. `yes` goes through with it, and `no` leads back. */
export const askFirst = (title: string, loss: Text | MaybeText[], yes: Button, no?: Button): Card => ({
  title,
  hue: 'red',
  lines: [loss].flat(),
  next: [{ ...yes, tone: 'danger' }, no],
});

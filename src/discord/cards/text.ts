import type { Member } from '../../rules/core/audience.ts';
import type { Named } from '../../rules/core/names.ts';
import { type Names, spellOut } from '../routing/typed.ts';

/** Text that we wrote, with markdown that is meant. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** A plain string is always escaped on its way out, so forgetting to escape one is not possible. */
export type Text = string | Markup;

/** Text, or the false value of a condition that leaves it out: `count > 0 && md`…``. */
export type MaybeText = Text | false | undefined;

/** discord.js's `escapeMarkdown` leaves mentions, quotes, links and emoji alone, so it is not enough. */
const SYNTAX = /[\\*_~|`<>#[\]@]|:(?=\/|\w+:)|(?<=\.[a-z]{2,3})\/|^ *[-+]|(?<=^ *\d{1,9})\.(?= )/gim;

export function sourceOf(text: Text): string {
  return text instanceof Markup ? text.source : text.replace(SYNTAX, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
}

/** Markdown whose `${}` parts are escaped, unless they are markup themselves. */
export function md(strings: TemplateStringsArray, ...parts: (MaybeText | number)[]): Markup {
  const sources = parts.map((part) => (typeof part === 'number' ? String(part) : part ? sourceOf(part) : ''));
  return new Markup(String.raw({ raw: strings }, ...sources));
}

export const present = (texts: readonly MaybeText[]): Text[] =>
  texts.filter((text): text is Text => text !== false && text !== undefined);

export const join = (texts: readonly MaybeText[], separator = ' · '): Markup =>
  new Markup(present(texts).map(sourceOf).filter(Boolean).join(separator));

export const checkbox = (ticked: boolean | undefined): string => (ticked ? '✅' : '⬜');

/** Discord's small grey line. */
export const small = (text: Text): Markup => md`-# ${text}`;

/** A real moment, shown in each reader's own time zone. `R` reads "in 3 hours". */
export const timestamp = (ms: number, style: 'R' | 'f' | 'F' = 'f'): Markup =>
  new Markup(`<t:${Math.floor(ms / 1000)}:${style}>`);

/** A person's display name, as text. Discord would show a mention that does not ping as a bare id to many readers. */
export const mention = (member: Member): Markup => new Markup(`<@member:${member}>`);

/** Who did something in the game: their character if they have one, or else the person. */
export const who = (member: Member, character: Named | undefined): Text => character?.name ?? mention(member);

export const channelLink = (channel: string): Markup => new Markup(`<#${channel}>`);

/** A command that can be tapped, such as `commandLink('mage create')`. */
export const commandLink = (path: string): Markup => new Markup(`</${path}:command>`);

/** The names and Discord ids behind mentions and command links, which cards do not know. */
export interface Directory {
  userOf(member: Member): string | undefined;
  nameOf(member: Member): string | undefined;
  commandId(name: string): string | undefined;
  /** For text that came from a file, or was stored as Discord sent it. */
  names?: Names;
}

/** The text as Discord gets it. Escaped text cannot pose as a placeholder, since its `@` and `>` carry backslashes. */
export function resolve(text: Text, directory: Directory): string {
  const source = sourceOf(text);
  if (!source.includes('<')) return source;
  return source
    .replace(/\\<[^<>\n]{1,130}\\>/g, (escaped) => {
      const markup = escaped.replace(/\\(.)/g, '$1');
      const words = spellOut(markup, directory.names ?? {});
      return words === markup ? escaped : sourceOf(words);
    })
    .replace(/<@member:(\d+)>/g, (_, member: string) => {
      const name = directory.nameOf(Number(member));
      if (name) return sourceOf(name);
      // A member has no name until an interaction carries it, and then a mention is the best there is.
      const user = directory.userOf(Number(member));
      return user ? `<@${user}>` : 'someone';
    })
    .replace(/<\/((\w+)[\w ]*):command>/g, (_, path: string, name: string) => {
      const id = directory.commandId(name);
      return id ? `</${path}:${id}>` : `/${path}`;
    });
}

/** Markdown without the backslashes and the marks, for a plain-text file. */
export const unmarked = (source: string): string => source.replace(/\\(.)|\*+|~~|^-# |^> /gm, '$1');

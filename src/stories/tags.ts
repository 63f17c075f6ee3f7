import type { Tag } from '../rules/adventure/passage.ts';
import {
  type Challenge,
  DIFFICULTIES,
  type Effect,
  type Heading,
  METHODS,
  PLACEHOLDERS,
  STORY_LIMITS,
  THREATS,
  VERDICTS,
} from '../rules/adventure/passage.ts';
import { LIMITS } from '../rules/core/limits.ts';
import { listOf, tidy } from '../rules/core/words.ts';

/** The name is the first word, in lower case. */
export function parseTag(text: string): Tag {
  const [, name = '', value = ''] = /^([^\s:=]*) ?[:=]? ?(.*)$/.exec(tidy(text)) ?? [];
  return { name: name.toLowerCase(), value };
}

interface TagKind<Meaning> {
  /** Undefined for a wrong value. */
  read(value: string): Meaning | undefined;
  /** Completes "It takes …". */
  takes: string;
}

export type TagKinds<Meaning> = ReadonlyMap<string, TagKind<Meaning>>;

const kinds = <Meaning>(byName: Record<string, TagKind<Meaning>>): TagKinds<Meaning> => new Map(Object.entries(byName));

function kind<Value, Meaning>(
  { read, takes }: TagKind<Value>,
  meaning: (value: Value) => NoInfer<Meaning>,
): TagKind<Meaning> {
  return {
    takes,
    read(text) {
      const value = read(text);
      return value === undefined ? undefined : meaning(value);
    },
  };
}

const words = (what: string, most: number = LIMITS.name): TagKind<string> => ({
  takes: `${what} of up to ${most} characters`,
  read: (value) => (value && value.length <= most ? value : undefined),
});

const oneOf = <Word extends string>(allowed: readonly Word[]): TagKind<Word> => ({
  takes: listOf(allowed, 'or'),
  read: (value) => allowed.find((word) => word === value.toLowerCase()),
});

const amount = (min: number, max: number): TagKind<number> => ({
  takes: `a whole number from ${min} to ${max}`,
  read(value) {
    const number = /^[-+−–]?\d+$/.test(value) ? Number(value.replace(/[−–]/, '-')) : Number.NaN;
    return number >= min && number <= max ? number : undefined;
  },
});

/** A token outlasts the story, so it cannot hold anybody's name or words. */
const token: TagKind<string> = {
  takes: `${words('one token’s name').takes}, with no comma, hero or deed in it`,
  read: (value) => (value.includes(',') || value.match(PLACEHOLDERS) ? undefined : words('').read(value)),
};

const attempt: TagKind<Challenge> = {
  takes: `how (${oneOf(METHODS).takes}) and how hard (${oneOf(DIFFICULTIES).takes}), as in “try: force hard”, or else “any”`,
  read(value) {
    if (value.toLowerCase() === 'any') return { kind: 'idea' };
    const [how = '', howHard = '', ...rest] = value.split(/[ ,]+/);
    const [method, difficulty] = [oneOf(METHODS).read(how), oneOf(DIFFICULTIES).read(howHard)];
    return method && difficulty && rest.length === 0 ? { kind: 'try', method, difficulty } : undefined;
  },
};

const fight: TagKind<Challenge> = {
  takes: `${oneOf(THREATS).takes}, a comma and ${words('a name').takes}, as in “fight: tough, The troll”`,
  read(value) {
    const [, howBad = '', who = ''] = /^(\w+) ?, ?(.*)$/.exec(value) ?? [];
    const [threat, foe] = [oneOf(THREATS).read(howBad), words('').read(who)];
    return threat && foe ? { kind: 'fight', threat, foe } : undefined;
  },
};

const players: TagKind<Heading['players']> = {
  takes: `a number or a range within 1-${STORY_LIMITS.players}, as in “players: 1-4”`,
  read(value) {
    const [, least, most = least] = /^(\d+)(?: ?(?:[-–—]|to) ?(\d+))?$/.exec(value) ?? [];
    const [min, max] = [Number(least), Number(most)];
    return min >= 1 && min <= max && max <= STORY_LIMITS.players ? { min, max } : undefined;
  },
};

export const HEADING_TAGS = kinds<Partial<Heading>>({
  title: kind(words('a title'), (title) => ({ title })),
  blurb: kind(words('a line', 300), (blurb) => ({ blurb })),
  author: kind(words('a name', 100), (author) => ({ author })),
  next: kind(words('a title'), (next) => ({ next })),
  players: kind(players, (players) => ({ players })),
  game: kind(words('a game’s name'), (game) => ({ game: game.toLowerCase() })),
});

export const CHOICE_TAGS = kinds<{ challenge?: Challenge; needs?: string }>({
  try: kind(attempt, (challenge) => ({ challenge })),
  fight: kind(fight, (challenge) => ({ challenge })),
  needs: kind(token, (needs) => ({ needs })),
});

export const LINE_TAGS = kinds<{ effect?: Effect; speaker?: string; verdict?: (typeof VERDICTS)[number] }>({
  say: kind(words('a name'), (speaker) => ({ speaker })),
  give: kind(token, (token) => ({ effect: { kind: 'give', token } })),
  take: kind(token, (token) => ({ effect: { kind: 'take', token } })),
  harm: kind(amount(1, 5), (amount) => ({ effect: { kind: 'harm', amount } })),
  rest: { takes: 'no value', read: (value) => (value ? undefined : { effect: { kind: 'rest' } }) },
  hours: kind(amount(1, 168), (amount) => ({ effect: { kind: 'hours', amount } })),
  wrath: kind(amount(-5, 5), (amount) => ({ effect: { kind: 'wrath', amount } })),
  xp: kind(amount(1, 10), (amount) => ({ effect: { kind: 'xp', amount } })),
  end: kind(oneOf(VERDICTS), (verdict) => ({ verdict })),
});

export const wrongValue = ({ name, value }: Tag, takes: string): string =>
  `The tag “${name}” ${value ? `cannot be “${value.slice(0, 80)}”` : 'has no value'}. It takes ${takes}.`;

export const TWO_CHALLENGES = 'A choice can have one “try” or one “fight”. Make it two choices.';
export const ALL_NEED = 'Every choice here has “needs”, so a party could be stuck. Add one that needs nothing.';

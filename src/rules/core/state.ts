import { z } from 'zod';
import type { BinderEntry } from '../campaign/entry.ts';
import { descriptionSchema, gearSchema, stashSchema } from '../campaign/things.ts';
import { flagSchema, upTo } from '../schemas/fields.ts';
import { type Actor, audienceSchema, type Member, memberSchema } from './audience.ts';
import { LIMITS } from './limits.ts';
import { idSchema } from './names.ts';
import { addressSchema, originSchema } from './rooms.ts';
import { line, nameSchema } from './words.ts';

/** The types of one game's own fields. Shared code sees them all as `unknown`. */
export interface Shape {
  sheet: unknown;
  node: unknown;
  secret: unknown;
  bag: unknown;
  world: unknown;
  settings: Settings;
}

type Settings = Record<string, boolean | number | string>;

/** A minute of game time, counted from the midnight that begins day 1. */
export const minuteSchema = z.int().min(0).max(1e12);

export const MOST_SCENES = 25;

export const MOST_TOKENS = 200;
/** What stories have given the party: things, allies and debts, oldest first. */
export const tokensSchema = z.array(z.string().max(LIMITS.name)).max(MOST_TOKENS);

export const tableSchema = z.object({
  name: nameSchema,
  host: memberSchema,
  god: z.enum(['human', 'bot']),
  deputies: z.array(memberSchema).max(LIMITS.deputies).default([]),
  /**
   * Where the bot is god, who has the say over the secrets if the host has not: the human god who left them with the bot,
   * or the host from whom the table was taken. It is 0 once they have erased themselves.
   */
  keeper: memberSchema.optional(),
  /** A digest for each person who was kicked. A member's number would not do, since an erasure gives them a new one. */
  barred: z.array(z.string().max(40)).max(LIMITS.barred).optional(),
  /** A human god has stepped out and lets the dice rule. */
  away: flagSchema,
  closed: flagSchema,
  clock: minuteSchema.default(12 * 60),
  session: z.object({ number: z.int().min(0), running: z.boolean() }).default({ number: 0, running: false }),
  /** The latest scene set in the open, which stands for every channel that has none of its own. */
  scene: line(LIMITS.name).default(''),
  /** Each channel's or thread's own scene, oldest first. */
  scenes: z
    .array(originSchema.extend({ name: nameSchema }))
    .max(MOST_SCENES)
    .optional(),
  /** Real hours that a prompt waits before its default answer is given; 0 waits for ever. */
  deadline: upTo(336),
  tokens: tokensSchema.optional(),
  /** The gear that the party holds in common. */
  stash: stashSchema.optional(),
});
export type Table = z.infer<typeof tableSchema>;

export const characterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Nobody, for a character that waits to be claimed or that the bot runs. */
  owner: memberSchema.nullable(),
  /** Their first player, against whose limit they go on counting after a gift. It is 0 once that player is erased. */
  firstOwner: memberSchema.optional(),
  /** A player's character is `open`. Of god's, the table knows only the name, or nothing at all. */
  visibility: z.enum(['open', 'named', 'hidden']),
  /** The closed rooms in which one of god's has been named, as long as it has been named nowhere else. */
  metIn: z.array(originSchema).optional(),
  active: z.boolean(),
  retired: flagSchema,
  description: descriptionSchema.optional(),
  gear: gearSchema.optional(),
});
export type Character<Sheet = unknown> = z.infer<typeof characterSchema> & { sheet: Sheet };

export const nodeSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** The whole table, or the ids of the characters who have found it. */
  knownTo: z.union([z.literal('table'), z.array(idSchema).max(LIMITS.characters)]),
});
export type Node<Data = unknown> = z.infer<typeof nodeSchema> & { data: Data };

export const secretSchema = z.object({ id: idSchema });
/** Something set aside for one use. Never exported, and burned when god changes. */
export type Secret<Data = unknown> = z.infer<typeof secretSchema> & { data: Data };

export const promptSchema = z.object({
  id: idSchema,
  kind: z.string().max(40),
  audience: audienceSchema,
  /** The card that last showed it, and that card's channel. */
  card: addressSchema,
  channel: addressSchema,
  /** Whose action opened it. */
  by: memberSchema.optional(),
});
export type Prompt<Data = unknown> = z.infer<typeof promptSchema> & { data: Data };

/** One table, whole. The lists keep the order in which rows were added, so rules never sort them in place. */
export interface State<S extends Shape = Shape> {
  table: Table;
  settings: S['settings'];
  world: S['world'];
  bag: S['bag'];
  characters: Character<S['sheet']>[];
  nodes: Node<S['node']>[];
  secrets: Secret<S['secret']>[];
  prompts: Prompt[];
  binder: BinderEntry[];
}

/** The people who run the table: its gods, or its host where the bot is god. */
export const directorsOf = (table: Table): Member[] => [table.host, ...table.deputies];

/** The people who see its secrets. */
export const godsOf = (table: Table): Member[] => (table.god === 'human' ? directorsOf(table) : []);

export function actorAt(table: Table, member: Member): Actor {
  const directs = directorsOf(table).includes(member);
  return { member, directs, seesSecrets: directs && table.god === 'human' };
}

/** Whether dice stand in for god's judgment: the bot is god, or god is away. */
export const diceRule = (table: Table): boolean => table.god === 'bot' || table.away;

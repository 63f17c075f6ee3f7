import { z } from 'zod';

/* What passes between the rules and a story. The rules never see ink, only these. */

export const STORY_LIMITS = {
  perGuild: 100,
  perPerson: 10,
  bytes: 500 * 1024,
  players: 6,
  /** Of one passage. */
  characters: 12_000,
  lines: 200,
  effects: 30,
  choices: 20,
  /** Of a story's saved position, as JSON. */
  stateBytes: 200 * 1024,
} as const;

export const METHODS = ['force', 'trick', 'luck', 'lore', 'plain'] as const;
export const DIFFICULTIES = ['easy', 'fair', 'hard'] as const;
export const THREATS = ['weak', 'tough', 'deadly'] as const;
export const OUTCOMES = ['clean', 'costly', 'failed'] as const;
export const VERDICTS = ['win', 'costly', 'loss'] as const;

export type Method = (typeof METHODS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Outcome = (typeof OUTCOMES)[number];

export const headingSchema = z.object({
  title: z.string(),
  blurb: z.string().optional(),
  author: z.string().optional(),
  players: z.object({ min: z.int(), max: z.int() }),
  /** A game's id, or `any`. */
  game: z.string(),
  /** The title of the story that follows this one. */
  next: z.string().optional(),
});
export type Heading = z.infer<typeof headingSchema>;

/** One version of a story. It is kept for as long as its hash stands anywhere in a table's rows or its undo. */
export const editionSchema = headingSchema.extend({ hash: z.string(), imported: z.boolean() });
export type Edition = z.infer<typeof editionSchema>;

/** A tag that a game adds for the stories that name it. A story is refused if a value does not match `pattern`. */
export interface GameTag {
  name: string;
  on: 'line' | 'choice';
  pattern: RegExp;
  /** A right value, for the remedy. */
  example: string;
}

/** Any tag that is not one of the shared ones, with its name in lower case. A game ignores those that are not its own. */
const otherTagSchema = z.object({ name: z.string(), value: z.string() });
export type Tag = z.infer<typeof otherTagSchema>;

/** As the story spells it, or empty if there is no such tag. */
export const tagValue = (tags: Tag[], name: string): string => tags.find((tag) => tag.name === name)?.value ?? '';

/** A stretch of plain text, which may hold placeholders: see `fillIn`. */
const spanSchema = z.object({ text: z.string(), italic: z.boolean().optional(), bold: z.boolean().optional() });
export type Span = z.infer<typeof spanSchema>;

const effectSchema = z.discriminatedUnion('kind', [
  /** Tokens are as the story spells them, here and in `needs`, so compare them with `sameName`. */
  z.object({ kind: z.enum(['give', 'take']), token: z.string() }),
  /** Only Wrath can be negative. */
  z.object({ kind: z.enum(['harm', 'hours', 'wrath', 'xp']), amount: z.int() }),
  z.object({ kind: z.literal('rest') }),
]);
export type Effect = z.infer<typeof effectSchema>;

/** It has no spans if the story gave tags alone. */
export const storyLineSchema = z.object({
  spans: z.array(spanSchema),
  speaker: z.string().optional(),
  effects: z.array(effectSchema),
  tags: z.array(otherTagSchema),
});
export type StoryLine = z.infer<typeof storyLineSchema>;

const challengeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('try'), method: z.enum(METHODS), difficulty: z.enum(DIFFICULTIES) }),
  /** `try: any` */
  z.object({ kind: z.literal('idea') }),
  z.object({ kind: z.literal('fight'), threat: z.enum(THREATS), foe: z.string() }),
]);
export type Challenge = z.infer<typeof challengeSchema>;

export const storyChoiceSchema = z.object({
  /** Never empty, and possibly longer than a button can hold. */
  label: z.string(),
  challenge: challengeSchema.optional(),
  /** The party must hold all of these. At least one choice of a passage needs nothing. */
  needs: z.array(z.string()),
  tags: z.array(otherTagSchema),
});
export type StoryChoice = z.infer<typeof storyChoiceSchema>;

/** All that a story prints between two choices. It has either choices or an ending. */
export const passageSchema = z.object({
  lines: z.array(storyLineSchema),
  choices: z.array(storyChoiceSchema),
  /** A story that just stops is `open`. */
  ending: z.enum([...VERDICTS, 'open']).optional(),
});
export type Passage = z.infer<typeof passageSchema>;

/** What the rules ask of a story. It holds nobody's name or words, so it can be stored while the turn is owed. */
export const turnSchema = z.object({
  /** From the last turn. Without it the story begins. */
  state: z.string().optional(),
  /** A place in the last passage's `choices`. A story with no knot `god_wins` answers that with a loss and no lines. */
  choice: z.union([z.int().min(0), z.literal('god_wins')]).optional(),
  variables: z.object({
    outcome: z.enum(OUTCOMES),
    /** The chooser's place in the party, from 0, so that a story which remembers its `hero` names the same one later. */
    hero: z.int().min(0),
    /** Whether they typed one. If not, the story's `deed` is empty. */
    deed: z.boolean(),
    party: z.int(),
    wrath: z.int(),
  }),
  /** From the table's dice. The same turn with the same seed gives the same passage. */
  seed: z.int(),
});
export type Turn = z.infer<typeof turnSchema>;

/** A `fault` is a sentence for the writer: the story passed its budget or failed, and cannot go on. */
export type TurnResult = { passage: Passage; state: string } | { fault: string };

/* Private-use characters, which no story's source can hold. */
export const DEED_PLACEHOLDER = '\ue000';
const FIRST_HERO = 0xe001;
export const PLACEHOLDERS = /[\ue000-\ue0ff]/g;

export const heroPlaceholder = (place: number): string => String.fromCharCode(FIRST_HERO + place);

/** Puts the party's names and the deed into a span, a speaker, a label or a foe, when its card is drawn. */
export const fillIn = (text: string, { heroes, deed = '' }: { heroes: readonly string[]; deed?: string }): string =>
  text.replace(PLACEHOLDERS, (mark) =>
    mark === DEED_PLACEHOLDER ? deed : (heroes[mark.charCodeAt(0) - FIRST_HERO] ?? 'Someone'),
  );

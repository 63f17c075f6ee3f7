import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { promptStore } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { line } from '../../../../rules/core/words.ts';
import { d6Schema, flagSchema } from '../../../../rules/schemas/fields.ts';
import type { Creature, Mana, ManaState } from '../state.ts';

export const MOST_FIGHTERS = 24;
export const SHADES = ['total dark', 'thin', 'usual', 'deep'] as const;

export const MOST_EFFECTS = 4;
export const LONGEST_EFFECT = 20;

export const effectSchema = z.object({
  kind: z.enum(['stall', 'ward', 'named']),
  name: line(LIMITS.name),
  /** The turns to be lost, the blows to be stopped, or the rounds that a named one has left. */
  left: z.int().min(0).max(LONGEST_EFFECT),
  /** The round in which it began. */
  since: z.int().optional(),
});
export type Effect = z.infer<typeof effectSchema>;

const fighterSchema = z.object({
  id: idSchema,
  foe: z.boolean(),
  /** The die that set its place in the order. */
  initiative: d6Schema,
  /** Left in this round. */
  actions: z.int().min(0).max(99),
  /** The mage that a foe means to go for. */
  quarry: idSchema.optional(),
  effects: z.array(effectSchema).max(MOST_EFFECTS).optional(),
});
export type Fighter = z.infer<typeof fighterSchema>;

const fightSchema = z.object({
  round: z.int().min(0).max(1e9),
  order: z.array(fighterSchema).max(MOST_FIGHTERS),
  /** How much there is for shadows to work with. */
  shade: z.enum(SHADES).default('usual'),
  /** God has told the foes to act, and they go on until it is a mage's turn. */
  unleashed: flagSchema,
  /** What the tracker last showed, so that it is posted again only when that changes. */
  shown: z.string().max(40_000).default(''),
});
export type Fight = Prompt<z.infer<typeof fightSchema>>;

/** The open fights. `rounds.ts` runs them. */
export const fights = promptStore<Mana, Fight['data']>({ kind: 'fight', schema: fightSchema });

/** A foe that god or the bot moves. A player's mage on the other side is still the player's. */
export const isGods = (state: ManaState, { id, foe }: Fighter): boolean =>
  foe && characterById(state, id).visibility !== 'open';

export const fightOf = (state: ManaState, { id }: { id: string }): Fight | undefined =>
  fights.all(state).find(({ data }) => data.order.some((fighter) => fighter.id === id));

export const fightIn = (state: ManaState, channel: string): Fight | undefined =>
  fights.all(state).find((one) => one.channel === channel);

export const creaturesIn = (state: ManaState, one: Fight | undefined): Creature[] =>
  one?.data.order.map(({ id }) => characterById(state, id)) ?? [];

export const fighterOf = (state: ManaState, creature: Creature): Fighter | undefined =>
  fightOf(state, creature)?.data.order.find(({ id }) => id === creature.id);

export function useAction(state: ManaState, creature: Creature): void {
  const fighter = fighterOf(state, creature);
  if (fighter) fighter.actions = Math.max(0, fighter.actions - 1);
}

/** A monster's magic is `magical` or a `drain`; a mage's is a `spell`. */
export const BLOW_KINDS = ['ordinary', 'magical', 'drain', 'spell'] as const;
const blowSchema = z.object({
  attacker: namedSchema,
  target: idSchema,
  kind: z.enum(BLOW_KINDS),
  /** Secret when the attacker is a monster. */
  strength: z.int().min(0).max(99),
  shadow: flagSchema,
});
export type Blow = z.infer<typeof blowSchema>;

/** The blows that wait for a defense. */
export const blows = promptStore<Mana, Blow>({ kind: 'strike', schema: blowSchema });

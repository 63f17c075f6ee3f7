import { z } from 'zod';
import { entrySchema } from '../campaign/entry.ts';
import type { Game } from '../core/game.ts';
import { memoize } from '../core/memoize.ts';
import { characterSchema, nodeSchema, type Prompt, promptSchema, secretSchema, tableSchema } from '../core/state.ts';
import { type References, referencesIn } from './references.ts';

/** Each kind of row, whole, by the list that it is stored in. A prompt's `data` depends on its kind. */
export const rowSchemas = memoize(({ schemas, prompts }: Game) => ({
  tables: z.object({ table: tableSchema, world: schemas.world }),
  characters: characterSchema.extend({ sheet: schemas.sheet }),
  nodes: nodeSchema.extend({ data: schemas.node }),
  secrets: secretSchema.extend({ data: schemas.secret }),
  binder: entrySchema,
  bags: z.object({ data: schemas.bag }),
  prompts: promptSchema,
  promptData: new Map(prompts.map(({ kind, schema }) => [kind, schema])),
}));

const NO_DATA = z.unknown();

export const promptDataSchema = (game: Game, { kind }: Pick<Prompt, 'kind'>): z.ZodType =>
  rowSchemas(game).promptData.get(kind) ?? NO_DATA;

/** What a prompt is about, as against who opened it or may see it. */
export const subjectsOf = (game: Game, prompt: Prompt): References =>
  referencesIn(promptDataSchema(game, prompt), prompt.data);

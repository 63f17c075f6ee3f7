import { z } from 'zod';
import { entrySchema } from '../../rules/campaign/entry.ts';
import type { Game } from '../../rules/core/game.ts';
import { kindOf } from '../../rules/core/prompts.ts';
import {
  characterSchema,
  nodeSchema,
  type Prompt,
  promptSchema,
  type Shape,
  secretSchema,
  type Table,
  tableSchema,
} from '../../rules/core/state.ts';
import { type Fields, isFields } from '../../rules/schemas/json-schema.ts';

export interface Codec<T> {
  parse(row: unknown): T;
}

export const BAG_ID = 'bag';

/** The parsers of a game's rows: the common fields, and the game's own after them. */
export function codecsOf<S extends Shape>(game: Game<S>) {
  const { sheet, node, secret, bag, world, settings } = game.schemas;
  const codec = <T>(read: (row: Fields) => T): Codec<T> => ({
    parse: (row) => read(isFields(row) ? row : {}),
  });
  return {
    tables: codec((row) => ({
      table: tableSchema.parse(row.table),
      settings: settings.parse(row.settings),
      world: world.parse(row.world),
    })),
    characters: codec((row) => Object.assign(characterSchema.parse(row), { sheet: sheet.parse(row.sheet) })),
    nodes: codec((row) => Object.assign(nodeSchema.parse(row), { data: node.parse(row.data) })),
    secrets: codec((row) => Object.assign(secretSchema.parse(row), { data: secret.parse(row.data) })),
    binder: codec((row) => entrySchema.parse(row)),
    bags: codec((row) => ({ id: BAG_ID, data: bag.parse(row.data) })),
    prompts: codec((row): Prompt => {
      const prompt = Object.assign(promptSchema.parse(row), { data: row.data });
      prompt.data = kindOf({ game }, prompt).schema.parse(row.data);
      return prompt;
    }),
  };
}

const headSchema = z.object({ table: tableSchema });

/** The common fields in a table's own row, for code that knows no game. */
export const tableIn = (json: string): Table => headSchema.parse(JSON.parse(json)).table;

import { z } from 'zod';
import { entrySchema } from '../campaign/entry.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { memoize } from '../core/memoize.ts';
import { characterSchema, nodeSchema, tableSchema } from '../core/state.ts';

/** The parts of a table that travel in a file: no people, no open questions, and nothing set aside for one use. */
export const campaignSchemas = memoize(({ schemas }: Game) => {
  const character = characterSchema
    .omit({ owner: true, firstOwner: true, metIn: true, active: true })
    .extend({ sheet: schemas.sheet });
  const node = nodeSchema.extend({ data: schemas.node });
  const whole = z.object({
    table: tableSchema.omit({
      host: true,
      deputies: true,
      barred: true,
      keeper: true,
      away: true,
      closed: true,
      scenes: true,
    }),
    settings: schemas.settings,
    world: schemas.world,
    bag: schemas.bag,
    characters: z.array(character).max(LIMITS.characters),
    nodes: z.array(node).max(LIMITS.nodes),
    binder: z.array(entrySchema).max(LIMITS.binder).default([]),
  });
  return { character, node, whole };
});

export type Campaign = z.infer<ReturnType<typeof campaignSchemas>['whole']>;

/** A campaign under other ids, and what each of its former ids has become. */
export interface Relabelled {
  campaign: Campaign;
  ids: Map<string, string>;
}

/** The nodes' `knownTo` lists can hold a million ids in all, so they are left out of the walks and relabelled afterwards. */
export const withoutKnowers = <T extends Pick<Campaign, 'nodes'>>(campaign: T): T => ({
  ...campaign,
  nodes: campaign.nodes.map(({ id, name, data }) => ({ id, name, knownTo: 'table', data })),
});

import { z } from 'zod';
import { entrySchema } from '../campaign/entry.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { memoize } from '../core/memoize.ts';
import { characterSchema, nodeSchema, tableSchema } from '../core/state.ts';
import { relabel } from '../schemas/references.ts';
import { quoted } from './conform.ts';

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

/**
 * Gives every id the new one that `next` makes, or cuts its mentions if that is none. `dangling` has the ids that
 * nothing introduces, and where each is first mentioned. The nodes' `knownTo` lists can hold a million ids in all, so
 * they come out as `table`, for the caller to fill in.
 */
export function relabelCampaign(
  game: Game,
  campaign: Pick<Campaign, 'nodes'>,
  next: (id: string, count: number) => string | undefined,
): Relabelled & { dangling: Map<string, string> } {
  const { whole } = campaignSchemas(game);
  const ids = new Map<string, string>();
  const dangling = new Map<string, string>();
  const nodes = campaign.nodes.map(({ id, name, data }) => ({ id, name, knownTo: 'table', data }));
  const copy = relabel(whole, { ...campaign, nodes }, ({ id, introduces, path }) => {
    const fresh = ids.get(id) ?? next(id, ids.size);
    if (introduces) dangling.delete(id);
    else if (fresh && !ids.has(id)) dangling.set(id, quoted(path));
    if (fresh) ids.set(id, fresh);
    return fresh;
  });
  // Parsing drops whatever a campaign has no field for, such as who plays whom.
  return { campaign: whole.parse(copy), ids, dangling };
}

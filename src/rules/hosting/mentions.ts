import type { z } from 'zod';
import { forgetKnowers } from '../campaign/revealing.ts';
import type { Play } from '../core/play.ts';
import { campaignSchemas } from '../files/campaign.ts';
import { referencesIn, relabel } from '../schemas/references.ts';

/** Takes out whatever points at these ids, such as a project of theirs or their place among a node's visitors. */
export function cutMentions({ game, state }: Play, ids: Set<string>): void {
  const { character, node } = campaignSchemas(game);
  const cut = <Row>(schema: z.ZodType<Row>, row: unknown): Row =>
    schema.parse(relabel(schema, row, ({ id }) => (ids.has(id) ? undefined : id)));
  const mentions = (schema: z.ZodType, part: unknown): boolean => referencesIn(schema, part).hasAny(ids);
  forgetKnowers(state, ids);
  state.world = cut(game.schemas.world, state.world);
  for (const one of state.characters)
    if (mentions(game.schemas.sheet, one.sheet)) one.sheet = cut(character, one).sheet;
  for (const one of state.nodes) {
    if (one.knownTo !== 'table') one.knownTo = one.knownTo.filter((id) => !ids.has(id));
    if (mentions(game.schemas.node, one.data)) one.data = cut(node, one).data;
  }
}

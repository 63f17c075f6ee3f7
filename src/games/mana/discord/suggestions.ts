import type { Suggestion } from '../../../discord/routing/handler.ts';
import { playableCharacters, presentCharacters } from '../../../rules/core/characters.ts';
import { mayActFor } from '../../../rules/core/knowing.ts';
import { creaturesAbout, isMage } from '../rules/mages/mages.ts';
import type { ManaView } from '../rules/state.ts';
import { nodeViews } from '../rules/supply/nodes.ts';
import type { ManaContext } from './kit.ts';

export const ownMages = (ctx: ManaView): Suggestion[] => playableCharacters(ctx).filter(isMage);

export const ownCreatures = (ctx: ManaContext): Suggestion[] =>
  creaturesAbout(ctx).filter((creature) => mayActFor(ctx.actor, creature));

export const allMages = (ctx: ManaContext): Suggestion[] => presentCharacters(ctx).filter(isMage);

export const nodes = (ctx: ManaContext): Suggestion[] =>
  nodeViews(ctx).map(({ sense }) => ({
    id: sense.id,
    name: sense.name,
    note: `${sense.strength} ${sense.anti ? 'anti-node' : 'node'}`,
  }));

import { z } from 'zod';
import { binderOf } from '../campaign/binder.ts';
import { BOT, memberSchema } from '../core/audience.ts';
import { event } from '../core/events.ts';
import { mayRead } from '../core/knowing.ts';
import { knownNodes } from '../core/nodes.ts';
import { type Play, playOut, type TableView } from '../core/play.ts';
import { requireRole, requireTool } from '../core/powers.ts';
import { dropPrompt } from '../core/prompts.ts';
import type { State } from '../core/state.ts';
import { idsIn, relabel } from '../schemas/references.ts';
import { campaignSchemas, type Relabelled } from './campaign.ts';

/** A copy with every question called off and every secret burned, so that the game itself ends its fights and tidies up. */
function atRest({ game, state, channel }: TableView): State {
  // The nodes' `knownTo` lists can be most of a large table, and nothing here changes them in place, so they are not cloned.
  const nodes = state.nodes.map((node) => ({ ...node, data: structuredClone(node.data) }));
  const copy = { ...structuredClone({ ...state, nodes: [] }), nodes };
  // Nothing is played here, so a die that the tidying asks for need not be fair.
  playOut(game, copy, { id: 'rest', actor: BOT, channel, roll: () => 1, tallies: {} }, (play) => {
    for (const prompt of [...copy.prompts]) if (copy.prompts.includes(prompt)) dropPrompt(play, prompt);
    for (const secret of copy.secrets) play.burn(secret);
  });
  return copy;
}

/** Where the bot is god, the host is one of the players, and a file must not tell them more than play does. */
function keepKnown(view: TableView): void {
  const { game, state, actor } = view;
  state.nodes = knownNodes(view);
  state.binder = binderOf(view);
  state.characters = state.characters.filter((character) => mayRead(actor, character));
  const own = new Set(state.characters.filter(({ owner }) => owner === actor.member).map(({ id }) => id));
  for (const node of state.nodes) if (node.knownTo !== 'table') node.knownTo = node.knownTo.filter((id) => own.has(id));
  game.veil?.(view);
}

/**
 * The campaign as far as the actor may know it. Its ids are counted from 1, so they tell nothing of what is left out,
 * and the same campaign always makes the same file.
 */
export function packCampaign(view: TableView): Relabelled {
  const { game, actor } = view;
  requireRole(view, 'director');
  requireTool(view, 'export');
  const state = atRest(view);
  // A file has no rooms, so whoever was met only in a closed one goes back behind the screen.
  for (const one of state.characters) if (one.metIn && one.visibility === 'named') one.visibility = 'hidden';
  const withheld = new Set([...state.characters, ...state.nodes].map(({ id }) => id));
  if (!actor.seesSecrets) keepKnown({ ...view, state });
  for (const { id } of [...state.characters, ...state.nodes]) withheld.delete(id);

  const { whole } = campaignSchemas(game);
  const kept = [...idsIn(whole, state)].filter((id) => !withheld.has(id));
  const ids = new Map(kept.map((id, index) => [id, `${index + 1}.`]));
  // Parsing drops whatever a campaign has no field for, such as who plays whom.
  return { campaign: whole.parse(relabel(whole, state, ({ id }) => ids.get(id))), ids };
}

export const tableExported = event('table exported', z.object({ by: memberSchema }));

export function announceExport(play: Play): void {
  play.emit(tableExported, { by: play.actor.member });
  // The file cannot be taken back.
  play.reveal();
}

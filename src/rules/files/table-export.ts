import { z } from 'zod';
import { binderOf } from '../campaign/binder.ts';
import { BOT, memberSchema } from '../core/audience.ts';
import { ownIds } from '../core/characters.ts';
import { event } from '../core/events.ts';
import { mayRead } from '../core/knowing.ts';
import { knownNodes } from '../core/nodes.ts';
import { type Play, playOut, type TableView } from '../core/play.ts';
import { requireRole, requireTool } from '../core/powers.ts';
import { dropPrompt } from '../core/prompts.ts';
import { type Relabelled, relabelCampaign } from './campaign.ts';

/** Calls off every question and burns every secret, so that the game itself ends its fights and tidies up. */
function putToRest({ game, state, channel }: TableView): void {
  // Nothing is played here, so a die that the tidying asks for need not be fair.
  playOut(game, state, { id: 'rest', actor: BOT, channel, roll: () => 1, tallies: {} }, (play) => {
    for (const prompt of [...state.prompts]) if (state.prompts.includes(prompt)) dropPrompt(play, prompt);
    for (const secret of state.secrets) play.burn(secret);
  });
}

/** Where the bot is god, the host is one of the players, and a file must not tell them more than play does. */
function keepKnown(view: TableView): void {
  const { game, state, actor } = view;
  state.nodes = knownNodes(view);
  state.binder = binderOf(view);
  state.characters = state.characters.filter((character) => mayRead(actor, character));
  const own = ownIds(view);
  for (const node of state.nodes) if (node.knownTo !== 'table') node.knownTo = node.knownTo.filter((id) => own.has(id));
  game.veil?.(view);
}

/**
 * The campaign as far as the actor may know it. Its ids are counted from 1, so they tell nothing of what is left out,
 * and the same campaign always makes the same file. The view's state is used up, so it must be a copy.
 */
export function packCampaign(view: TableView): Relabelled {
  const { game, state, actor } = view;
  requireRole(view, 'director');
  requireTool(view, 'export');
  putToRest(view);
  // A file has no rooms, so whoever was met only in a closed one goes back behind the screen.
  for (const one of state.characters) if (one.metIn && one.visibility === 'named') one.visibility = 'hidden';
  const withheld = new Set([...state.characters, ...state.nodes].map(({ id }) => id));
  if (!actor.seesSecrets) keepKnown(view);
  for (const { id } of [...state.characters, ...state.nodes]) withheld.delete(id);

  const number = (id: string, count: number): string | undefined => (withheld.has(id) ? undefined : `${count + 1}.`);
  const first = relabelCampaign(game, state, number);
  // What points at something that is gone is cut too.
  for (const id of first.dangling.keys()) withheld.add(id);
  const { campaign, ids } = first.dangling.size > 0 ? relabelCampaign(game, state, number) : first;
  for (const [index, node] of state.nodes.entries()) {
    const packed = campaign.nodes[index];
    if (!packed || node.knownTo === 'table') continue;
    packed.knownTo = node.knownTo.map((id) => ids.get(id)).filter((id) => id !== undefined);
    // A list is read from its row only now, and letting it go at once spares the collector most of its work.
    node.knownTo = [];
  }
  return { campaign, ids };
}

export const tableExported = event('table exported', z.object({ by: memberSchema }));

export function announceExport(play: Play): void {
  play.emit(tableExported, { by: play.actor.member });
  // The file cannot be taken back.
  play.reveal();
}

import { LIMITS } from '../../../../rules/core/limits.ts';
import { sameName } from '../../../../rules/core/names.ts';
import { addNode, knownNodes } from '../../../../rules/core/nodes.ts';
import { shorten } from '../../../../rules/core/words.ts';
import { breakDown } from '../items/upkeep.ts';
import { type Mage, type ManaNode, type ManaPlay, nodeDataSchema } from '../state.ts';
import { comeUpon, nodeRated } from './nodes.ts';

/** Puts a mage at a node, an anti-node or nowhere special. A player's mage finds a hidden place by arriving. */
export function moveTo(play: ManaPlay, mage: Mage, node: ManaNode | undefined): void {
  const { sheet } = mage;
  if (node && mage.visibility === 'open') comeUpon(play, mage, node);
  sheet.staying = false;
  if (sheet.at === (node?.id ?? null)) return;
  sheet.at = node?.id ?? null;
  sheet.arrivedAt = play.state.table.clock;
  if (node?.data.anti) breakDown(play, mage);
}

const HOME = '’s home';

/** A mage who lives at a node arrives there. The node is hidden until the players find it. */
export function moveIn(play: ManaPlay, mage: Mage): void {
  const rating = mage.sheet.home;
  if (rating === 0) return;
  const name = shorten(mage.name, LIMITS.name - HOME.length) + HOME;
  const node =
    knownNodes(play).find((one) => sameName(one.name, name)) ??
    addNode(play, { name, knownTo: [], data: nodeDataSchema.parse({ rating }) });
  moveTo(play, mage, node);
  play.emit(nodeRated, { node, ...node.data, hidden: node.knownTo !== 'table' }, 'god');
}

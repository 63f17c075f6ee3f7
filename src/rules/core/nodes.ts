import type { Audience } from './audience.ts';
import { ownIds } from './characters.ts';
import { LIMITS } from './limits.ts';
import { lookUp, refuseTakenName } from './names.ts';
import type { Play, TableView } from './play.ts';
import { refuse } from './refusal.ts';
import type { Node, Shape } from './state.ts';

/** The nodes that the actor knows of: a hidden one is the same as none. */
export function knownNodes<S extends Shape>(view: TableView<S>): Node<S['node']>[] {
  const { state, actor } = view;
  if (actor.seesSecrets) return state.nodes;
  const own = ownIds(view);
  return state.nodes.filter(({ knownTo }) => knownTo === 'table' || knownTo.some((id) => own.has(id)));
}

export const findNode = <S extends Shape>(view: TableView<S>, name: string): Node<S['node']> =>
  lookUp(knownNodes(view), name, view.game.words.node);

export const knowsNode = ({ id }: { id: string }, { knownTo }: Node): boolean =>
  knownTo === 'table' || knownTo.includes(id);

/** Who may be told about a node. */
export const knowersOfNode = (node: Node): Audience => (node.knownTo === 'table' ? 'table' : 'god');

export function addNode<S extends Shape>(play: Play<S>, fields: Omit<Node<S['node']>, 'id'>): Node<S['node']> {
  const noun = play.game.words.node;
  if (play.state.nodes.length >= LIMITS.nodes)
    refuse(`A table holds at most ${LIMITS.nodes} ${noun}s. Remove one first.`);
  refuseTakenName(knownNodes(play), fields.name, noun);
  const node = { id: play.id(), ...fields };
  play.state.nodes.push(node);
  return node;
}

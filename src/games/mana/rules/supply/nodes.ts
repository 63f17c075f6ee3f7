import { z } from 'zod';
import { DAY, dayOf, HOUR } from '../../../../rules/core/clock.ts';
import { confide } from '../../../../rules/core/confide.ts';
import { type EventKind, event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema, refuseTakenName, sameName } from '../../../../rules/core/names.ts';
import { addNode, findNode, knowersOfNode, knownNodes, knowsNode } from '../../../../rules/core/nodes.ts';
import { requireTool } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { inClosedRoom } from '../../../../rules/core/rooms.ts';
import { type Color, colorSchema } from '../colors.ts';
import {
  type Creature,
  type ManaNode,
  type ManaPlay,
  type ManaState,
  type ManaView,
  nodeDataSchema,
  STRONGEST_ANTI_NODE,
} from '../state.ts';

export const REST = 3 * HOUR;

const STRENGTHS = ['dead', 'faint', 'steady', 'strong', 'mighty'] as const;

/** What any mage can sense of a node. */
const senseSchema = namedSchema.extend({
  anti: z.boolean(),
  strength: z.enum(STRENGTHS),
  colors: z.array(colorSchema),
  interval: z.int(),
  temporary: z.boolean(),
});
export type Sense = z.infer<typeof senseSchema>;

export function senseOf({ id, name, data }: ManaNode): Sense {
  const { anti, rating, colors, interval, until } = data;
  const tops = anti ? [0, 2, 4, 6] : [0, 6, 15, 40];
  const strength = STRENGTHS[tops.findIndex((top) => rating <= top)] ?? 'mighty';
  return { id, name, anti, strength, colors, interval, temporary: until !== null };
}

export const placeOf = (state: ManaState, { sheet }: Creature): ManaNode | undefined =>
  sheet.at === null ? undefined : state.nodes.find(({ id }) => id === sheet.at);

export const knownPlaceOf = (view: ManaView, { sheet }: Creature): ManaNode | undefined =>
  sheet.at === null ? undefined : knownNodes(view).find(({ id }) => id === sheet.at);

/** What a node can still give on the day of `minute`. */
export const yieldLeft = ({ data }: ManaNode, minute: number): number =>
  Math.max(0, data.rating - (data.day === dayOf(minute) ? data.drawn : 0));

/** Charges a draw to the day's yield, and to the visitor's name. */
export function tap({ data }: ManaNode, visitor: Creature, beads: number, minute: number): void {
  if (beads === 0) return;
  data.drawn = (data.day === dayOf(minute) ? data.drawn : 0) + beads;
  data.day = dayOf(minute);
  // The record is public, and would give away one of god's own.
  if (visitor.visibility !== 'open') return;
  const record = data.visitors.find(({ mage }) => mage.id === visitor.id);
  if (record) Object.assign(record, { mage: { id: visitor.id, name: visitor.name }, beads: record.beads + beads });
  else data.visitors.push({ mage: { id: visitor.id, name: visitor.name }, beads });
}

export interface NodeView {
  sense: Sense;
  visitors: ManaNode['data']['visitors'];
  /** For god alone. */
  secret?: { rating: number; left: number; until: number | null; hidden: boolean };
}

export function nodeViews(view: ManaView): NodeView[] {
  const { actor, state } = view;
  return knownNodes(view).map((node) => ({
    sense: senseOf(node),
    visitors: node.data.visitors.toSorted((a, b) => b.beads - a.beads),
    secret: actor.seesSecrets
      ? {
          rating: node.data.rating,
          left: yieldLeft(node, state.table.clock),
          until: node.data.until,
          hidden: node.knownTo !== 'table',
        }
      : undefined,
  }));
}

export const nodeFound = event('node found', senseSchema);
export const nodeRated = event(
  'node rated',
  z.object({ node: namedSchema, rating: z.int(), anti: z.boolean(), hidden: z.boolean() }),
);
export const nodeGone = event('node gone', z.object({ node: namedSchema }));

function revealNode(play: ManaPlay, node: ManaNode): void {
  if (node.knownTo === 'table') return;
  node.knownTo = 'table';
  play.emit(nodeFound, senseOf(node));
}

/** What a mage finds in the open, the whole table has found. In a closed room, only that mage has. */
export function comeUpon(play: ManaPlay, mage: Creature, node: ManaNode): void {
  if (!inClosedRoom(play)) revealNode(play, node);
  if (node.knownTo === 'table' || knowsNode(mage, node)) return;
  node.knownTo = [...node.knownTo, mage.id];
  if (!play.emitted(nodeFound).some(({ id }) => id === node.id)) play.emit(nodeFound, senseOf(node));
}

/** Tells of what time did to a mage at a node, without giving away one that the table has not found. */
export function tellOfStay<Data, Input>(
  play: ManaPlay,
  mage: Creature,
  node: ManaNode | undefined,
  kind: EventKind<Data, Input>,
  data: NoInfer<Input>,
): void {
  if (node && node.knownTo !== 'table') confide(play, [mage], kind, data);
  else play.emit(kind, data, readersOf(mage));
}

export interface NodeFields {
  name?: string;
  mana?: number;
  anti?: boolean;
  colors?: Color[];
  interval?: number;
  /** How long it lasts from now; 0 makes it permanent. */
  days?: number;
  hidden?: boolean;
}

function shape(play: ManaPlay, node: ManaNode, { mana, anti, colors, interval, days, hidden }: NodeFields): void {
  const { data } = node;
  const { actor, state } = play;
  requireTool(play, 'correct');
  if (sameName(node.name, 'rest')) refuse('“Rest” is what /recharge calls resting. Choose another name.');
  if (hidden && !actor.seesSecrets) refuse('Only a human god can hide a node.');
  if (hidden && node.knownTo === 'table') refuse(`The table has found ${node.name} already.`);
  data.rating = mana ?? data.rating;
  data.anti = anti ?? data.anti;
  data.colors = colors ?? data.colors;
  data.interval = interval ?? data.interval;
  if (days !== undefined) data.until = days === 0 ? null : state.table.clock + days * DAY;
  if (anti && mana === undefined) refuse('Give mana too: the beads that the anti-node drains in an hour.');
  if (data.anti && data.rating > STRONGEST_ANTI_NODE)
    refuse(`An anti-node drains at most ${STRONGEST_ANTI_NODE} beads an hour.`);
  if (hidden === false) revealNode(play, node);
  play.emit(nodeRated, { node, ...data, hidden: node.knownTo !== 'table' }, 'god');
}

export function createNode(play: ManaPlay, fields: NodeFields & { name: string; mana: number }): void {
  const node = addNode(play, { name: fields.name, knownTo: [], data: nodeDataSchema.parse({}) });
  shape(play, node, { ...fields, hidden: fields.hidden ?? (play.actor.seesSecrets && inClosedRoom(play)) });
}

export const nodeChanged = event('node changed', senseSchema);

/** The table hears of a change only if it can be sensed. */
export function editNode(play: ManaPlay, fields: NodeFields & { node: string }): void {
  const node = findNode(play, fields.node);
  const before = node.knownTo === 'table' ? JSON.stringify(senseOf(node)) : undefined;
  if (fields.name) {
    refuseTakenName(
      knownNodes(play).filter((other) => other !== node),
      fields.name,
      'node',
    );
    node.name = fields.name;
  }
  shape(play, node, fields);
  if (before && before !== JSON.stringify(senseOf(node))) play.emit(nodeChanged, senseOf(node));
}

export function removeNodes(play: ManaPlay, gone: ManaNode[]): void {
  const { state } = play;
  const ids = new Set(gone.map(({ id }) => id));
  for (const { sheet } of state.characters) {
    if (sheet.at === null || !ids.has(sheet.at)) continue;
    sheet.at = null;
    if (sheet.kind === 'mage') sheet.staying = false;
  }
  state.nodes = state.nodes.filter(({ id }) => !ids.has(id));
  for (const node of gone) play.emit(nodeGone, { node }, knowersOfNode(node));
}

export function removeNode(play: ManaPlay, args: { node: string }): void {
  requireTool(play, 'correct');
  removeNodes(play, [findNode(play, args.node)]);
}

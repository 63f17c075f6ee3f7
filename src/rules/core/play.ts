import type { Actor, Audience } from './audience.ts';
import type { Event, EventKind } from './events.ts';
import type { Game } from './game.ts';
import type { Prompt, Secret, Shape, State } from './state.ts';

/** A table as one person faces it. Views and `whyNot…` checks take this. */
export interface Look<S extends Shape = Shape> {
  game: Game<S>;
  state: State<S>;
  actor: Actor;
  /** The channel or thread that they are in. */
  channel: string;
}

/** Everything that a rule may touch. */
export interface Play<S extends Shape = Shape> extends Look<S> {
  /** The card that will show this action. */
  card: string;
  /** A new id. It comes from the request, so it tells nothing of what else the table holds. */
  id(): string;
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
  /** How often this table has asked for `key` before, outside undo: lines picked by it do not repeat. */
  nth(key: string): number;
  emit<Data, Input>(kind: EventKind<Data, Input>, data: NoInfer<Input>, audience?: Audience): void;
  /** The events of one kind that this action has emitted so far, for a rule that reacts to others. */
  emitted<Data, Input>(kind: EventKind<Data, Input>): Data[];
  /** Removes a secret or a prompt for good: undo does not bring it back. */
  burn(row: Secret | Prompt): void;
  /** Burns a secret that has played no part, so that nothing about the action shows that there was one. */
  discard(row: Secret | Prompt): void;
  /** Notes that the actor has learned something, so that they cannot undo this action themselves. Dice and burns do so too. */
  reveal(): void;
  /** Marks this action, and all before it, as past undoing. */
  endUndo(): void;
}

export type Rule<S extends Shape, Args> = (play: Play<S>, args: Args) => void;

export interface Occasion {
  /** Unique to the request. */
  id: string;
  actor: Actor;
  channel: string;
  /** An earlier card that this action adds to, instead of getting its own. */
  card?: string;
  roll(sides: number): number;
  tallies: Record<string, number>;
}

export interface Played {
  events: Event[];
  burned: Set<string>;
  revealing: boolean;
  endsUndo: boolean;
}

/** Runs one rule on `state`, changing it. After a refusal the state is half changed, and must be dropped. */
export function playOut<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  occasion: Occasion,
  rule: (play: Play<S>) => void,
): Played {
  const played: Played = { events: [], burned: new Set(), revealing: false, endsUndo: false };
  const { actor, channel, tallies } = occasion;
  let ids = 0;
  const play: Play<S> = {
    game,
    state,
    actor,
    channel,
    card: occasion.card ?? occasion.id,
    // The closing dot keeps one id from being the start of another, so a search for it finds only itself.
    id: () => `${occasion.id}${(ids++).toString(36)}.`,
    roll(sides) {
      play.reveal();
      return occasion.roll(sides);
    },
    nth(key) {
      const before = tallies[key] ?? 0;
      tallies[key] = before + 1;
      return before;
    },
    emit(kind, data, audience = 'table') {
      // Parsing drops every field that the schema does not name, so a stray spread cannot carry a secret along.
      played.events.push({ type: kind.type, audience, data: kind.schema.parse(data) });
    },
    emitted: (kind) => played.events.flatMap(({ type, data }) => (type === kind.type ? [kind.schema.parse(data)] : [])),
    burn(row) {
      play.reveal();
      play.discard(row);
    },
    discard({ id }) {
      played.burned.add(id);
      state.secrets = state.secrets.filter((secret) => secret.id !== id);
      state.prompts = state.prompts.filter((prompt) => prompt.id !== id);
    },
    reveal() {
      played.revealing = true;
    },
    endUndo() {
      played.endsUndo = true;
    },
  };
  rule(play);
  game.settle?.(play);
  return played;
}

/** One of `items`, by a fair die. */
export function pick<T>(play: Pick<Play, 'roll'>, items: readonly T[]): T {
  const item = items[play.roll(items.length) - 1];
  if (item === undefined) throw new Error('There was nothing to pick from');
  return item;
}

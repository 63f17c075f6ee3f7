import type { Actor, Audience } from './audience.ts';
import { dataOf, type Event, type EventKind } from './events.ts';
import type { Game } from './game.ts';
import { NO_ROOMS, type Origin, type Rooms, sharesRoom } from './rooms.ts';
import type { Prompt, Secret, Shape, State } from './state.ts';

/** A table as one person faces it. Views and `whyNot…` checks take this. */
export interface TableView<S extends Shape = Shape> {
  game: Game<S>;
  state: State<S>;
  actor: Actor;
  /** The channel or thread that they are in. */
  channel: string;
  rooms: Rooms;
}

/** Everything that a rule may touch. */
export interface Play<S extends Shape = Shape> extends TableView<S> {
  /** The card that will show this action. */
  card: string;
  /** A new id. It comes from the request, so it tells nothing of what else the table holds. */
  id(): string;
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
  /** How often this table has asked for `key` before, outside undo: lines picked by it do not repeat. */
  nth(key: string): number;
  emit<Data, Input>(kind: EventKind<Data, Input>, data: NoInfer<Input>, audience?: Audience): void;
  /** What this action has emitted so far, in any room. */
  events: readonly Event[];
  /** Those of one kind. */
  emitted<Data, Input>(kind: EventKind<Data, Input>): Data[];
  /**
   * Goes through prompts that the action settles in passing. While the loop is at one from another room, the action's
   * channel and card are that room's, so that what comes of it is told there.
   */
  inTheirRooms<T extends Origin>(prompts: T[]): Iterable<T>;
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

export interface PlayOptions {
  /** Unique to the request. */
  id: string;
  actor: Actor;
  channel: string;
  rooms?: Rooms;
  /** An earlier card that this action adds to, instead of getting its own. */
  card?: string;
  roll(sides: number): number;
  tallies: Record<string, number>;
}

/** The part of an action that is told in another room, on a card of its own. */
interface Aside extends Origin {
  events: Event[];
}

export interface Played {
  events: Event[];
  asides: Aside[];
  burned: Set<string>;
  revealing: boolean;
  endsUndo: boolean;
}

/** Calls `goTo` with each item before yielding it, and with nothing at the end, even of a loop that was left early. */
function* visiting<T>(items: T[], goTo: (item?: T) => void): Iterable<T> {
  try {
    for (const item of items) {
      goTo(item);
      yield item;
    }
  } finally {
    goTo();
  }
}

/** Runs one rule on `state`, changing it. After a refusal the state is half changed, and must be dropped. */
export function playOut<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  options: PlayOptions,
  rule: (play: Play<S>) => void,
): Played {
  const played: Played = { events: [], asides: [], burned: new Set(), revealing: false, endsUndo: false };
  const { actor, channel, tallies, rooms = NO_ROOMS } = options;
  const main: Aside = { card: options.card ?? options.id, channel, events: played.events };
  const emitted: Event[] = [];
  let current = main;
  let ids = 0;

  function tellIn(part: Aside): void {
    current = part;
    Object.assign(play, { card: part.card, channel: part.channel });
  }

  function partFor(origin: Origin): Aside {
    const known = played.asides.find((aside) => aside.channel === origin.channel);
    if (known || sharesRoom({ rooms, channel }, origin)) return known ?? main;
    const aside = { card: `${options.id}-${played.asides.length}`, channel: origin.channel, events: [] };
    played.asides.push(aside);
    return aside;
  }

  const play: Play<S> = {
    game,
    state,
    actor,
    channel,
    rooms,
    card: main.card,
    // The closing dot keeps one id from being the start of another, so a search for it finds only itself.
    id: () => `${options.id}${(ids++).toString(36)}.`,
    roll(sides) {
      play.reveal();
      return options.roll(sides);
    },
    nth(key) {
      const before = tallies[key] ?? 0;
      tallies[key] = before + 1;
      return before;
    },
    emit(kind, data, audience = 'table') {
      // Parsing drops every field that the schema does not name, so a stray spread cannot carry a secret along.
      const event = { type: kind.type, audience, data: kind.schema.parse(data) };
      current.events.push(event);
      emitted.push(event);
    },
    emitted: (kind) => dataOf(emitted, kind),
    events: emitted,
    inTheirRooms(prompts) {
      const before = current;
      return visiting(prompts, (prompt) => tellIn(prompt ? partFor(prompt) : before));
    },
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

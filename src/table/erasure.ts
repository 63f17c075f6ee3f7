import type { Member } from '../rules/core/audience.ts';
import { joined, renamed } from '../rules/core/characters.ts';
import { ERASED, eraseMember, heirOf, namesMember, personalCharacters } from '../rules/core/erasure.ts';
import type { Event, EventKind } from '../rules/core/events.ts';
import type { Game } from '../rules/core/game.ts';
import { sessionEnded, sessionStarted } from '../rules/core/sessions.ts';
import { type Character, directorsOf, type State } from '../rules/core/state.ts';
import { undone } from '../rules/core/undo.ts';
import type { MemberRow } from '../store/members.ts';
import { personalIn } from '../store/personal.ts';
import { portraitsIn } from '../store/portraits.ts';
import type { TableRow } from '../store/tables.ts';
import { type Entry, parseEntry } from './entry.ts';
import { untraceableId } from './safety.ts';
import type { Outcome, Tables } from './tables.ts';

/** A table at which a person has left some trace. */
export interface Footprint {
  member: Member;
  row: TableRow;
  game: Game;
  state: State;
  /** The characters that they play. */
  own: Character[];
  /** Their own actions, and those that told them something. */
  entries: Entry[];
  /** They host it and nobody else plays there, so it goes with them. */
  alone: boolean;
}

export function footprintsOf(
  tables: Tables,
  { id: member, guildId }: MemberRow,
  gameOf: (id: string) => Game,
): Footprint[] {
  const { store } = tables;
  return store.tables.allIn(guildId).flatMap((row) => {
    const game = gameOf(row.game);
    const state = tables.read(game, row);
    const entries = store.use(personalIn).actions(row.id, member).map(parseEntry);
    const seated = directorsOf(state.table).includes(member) || state.characters.some(({ owner }) => owner === member);
    const alone = state.table.host === member && !heirOf(state);
    const own = personalCharacters(state, member);
    return seated || entries.length > 0 ? { member, row, game, state, own, entries, alone } : [];
  });
}

/** They hold no text, and the history needs them to tell where a session lies and which actions stand. */
const LANDMARKS = [sessionStarted.type, sessionEnded.type, undone.type];

/** Whether an event of a game still fits its schema. */
type Fits = (game: Game, event: Event) => boolean;

/** The ids and every name of the characters that were theirs, those whose joining was undone included. */
function charactersOf({ store }: Tables, { member, row, state, own }: Footprint): { ids: string[]; names: string[] } {
  const told = <Data, Input>({ type, schema }: EventKind<Data, Input>): Data[] =>
    store
      .use(personalIn)
      .actions(row.id, member, [`"type":"${type}"`])
      .flatMap((action) => parseEntry(action).events)
      .flatMap((event) => (event.type === type ? [schema.parse(event.data)] : []));
  const others = state.characters.filter((character) => !own.includes(character));
  const unjoined = told(joined)
    .filter(({ player, npc, character }) => player === member && !npc && !others.some(({ id }) => id === character.id))
    .map(({ character }) => character);
  const all = [...own, ...unjoined];
  const ids = [...new Set(all.map(({ id }) => id))];
  const renamings = told(renamed).filter(({ character }) => ids.includes(character.id));
  const names = [
    ...all.map(({ name }) => name),
    ...renamings.flatMap(({ character, former }) => [character.name, former]),
  ];
  return { ids, names: [...new Set(names)].filter((name) => !others.some((other) => other.name === name)) };
}

/**
 * Removes a person's actions from the history, with whatever else tells of their characters: another's action, such as
 * god's ruling, repeats their words. The rows stay, as the bot's, since ids are recognized by them.
 */
function scrubJournal(tables: Tables, footprint: Footprint, fits: Fits): void {
  const { member, row, game } = footprint;
  const personal = tables.store.use(personalIn);
  const { ids, names } = charactersOf(tables, footprint);
  const isTheirs = (event: Event): boolean =>
    namesMember(event, member) || ids.some((id) => JSON.stringify(event.data).includes(id));
  // A name can stand alone, as a spell's target. A mage may be called “blue”, too, and a color has to stay a color.
  const unnamed = (event: Event): Event => {
    const json = JSON.stringify(event.data, (_, value) => (names.includes(value) ? ERASED : value));
    const changed = { ...event, data: JSON.parse(json) };
    return fits(game, changed) ? changed : event;
  };
  const texts = [`"by":${member}`, ...ids, ...names.map((name) => JSON.stringify(name))];
  for (const { id, actor, events } of personal.actions(row.id, member, texts).map(parseEntry)) {
    const kept = events.filter((event) => LANDMARKS.includes(event.type) || (actor !== member && !isTheirs(event)));
    personal.rewrite(id, JSON.stringify(kept.map(unnamed)), actor === member);
  }
}

/** Erases a person from some guilds, whole or not at all. Returns what each of their tables has to be told. */
export function erase(
  tables: Tables,
  memberships: MemberRow[],
  games: { gameOf(id: string): Game; fits: Fits },
): Outcome[] {
  const { store } = tables;
  const outcomes: Outcome[] = [];
  store.transaction(() => {
    for (const membership of memberships) {
      for (const footprint of footprintsOf(tables, membership, games.gameOf)) {
        const { member, row, game, own, alone } = footprint;
        if (alone) {
          store.tables.remove(row.id);
          continue;
        }
        const request = { id: untraceableId(), channel: row.home };
        outcomes.push(tables.act(game, row.id, request, (play) => eraseMember(play, member)));
        scrubJournal(tables, footprint, games.fits);
        // One who stays as a blank would keep a portrait that someone else uploaded or imported.
        for (const { id } of own) store.use(portraitsIn).remove(row.id, id);
      }
      store.use(personalIn).remove(membership);
    }
  });
  store.use(personalIn).flush();
  return outcomes;
}

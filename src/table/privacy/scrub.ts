import { z } from 'zod';
import { audienceSchema } from '../../rules/core/audience.ts';
import type { Event } from '../../rules/core/events.ts';
import type { Game } from '../../rules/core/game.ts';
import { joined } from '../../rules/core/joining.ts';
import { sessionEnded, sessionStarted } from '../../rules/core/sessions.ts';
import { ERASED } from '../../rules/hosting/erasure.ts';
import { undoIn, undone } from '../../rules/hosting/undo.ts';
import { type References, referencesIn } from '../../rules/schemas/references.ts';
import type { JournalRow } from '../../store/queries/journal.ts';
import { pagesIn } from '../../store/queries/pages.ts';
import { personalIn } from '../../store/queries/personal.ts';
import { portraitsIn } from '../../store/queries/portraits.ts';
import { type ScrubRow, scrubsIn } from '../../store/queries/scrubs.ts';
import type { Store } from '../../store/store.ts';
import type { Steps } from '../../work/slices.ts';
import { inCommits } from '../commits.ts';
import { parseEntry } from '../entry.ts';
import { type Change, parseChanges, referencesInRow } from '../state/changes.ts';
import type { Involvement } from './involvement.ts';

/* Takes an erased person out of a table's journal. It can stop after any step and be taken up again, by anyone. */

/** The schemas that a table's rows and events are read with. */
export interface Schemas {
  game: Game;
  event(type: string): z.ZodType;
}

const marksSchema = z.object({
  /** A character is theirs from `seq` on. What it did before it came to them is someone else's history. */
  characters: z.array(z.object({ id: z.string(), seq: z.int() })),
  names: z.array(z.string()),
});
type Marks = z.infer<typeof marksSchema>;

/** They hold no text, and the history needs them to tell where a session lies and which actions stand. */
const LANDMARKS = [sessionStarted.type, sessionEnded.type, undone.type];

/** The ids and every name of the characters that go with them, those whose joining was undone included. */
function marksOf({ state, findings, own, borrowed }: Involvement): Marks {
  const others = state.characters.filter((character) => !own.includes(character));
  const [otherIds, otherNames] = [new Set(others.map(({ id }) => id)), new Set(others.map(({ name }) => name))];
  const all = [...own, ...findings.made.filter(({ id }) => !otherIds.has(id))];
  const ids = new Set(all.map(({ id }) => id));
  const names = [
    ...all.map(({ name }) => name),
    ...findings.renamings.flatMap(({ id, names }) => (ids.has(id) ? names : [])),
  ];
  return {
    characters: [
      ...Array.from(ids, (id) => ({ id, seq: 0 })),
      ...findings.received.filter(({ id }) => borrowed.some((character) => character.id === id)),
    ],
    names: [...new Set(names)].filter((name) => !otherNames.has(name)),
  };
}

/** What is to be scrubbed of a person. Ask before the erasure changes their characters. */
export const scrubOf = (involvement: Involvement): Omit<ScrubRow, 'until'> => ({
  tableId: involvement.row.id,
  member: involvement.member,
  marks: JSON.stringify(marksOf(involvement)),
  done: 0,
});

/** One pass over a text, however many are looked for. */
const anyOf = (texts: string[]): RegExp =>
  new RegExp(texts.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|') || '(?!)');

class Scrub {
  readonly #store: Store;
  readonly #row: ScrubRow;
  readonly #schemas: Schemas;
  readonly #names: Set<unknown>;
  /** Each character's earliest moment as theirs. */
  readonly #since: Map<string, number>;
  /** Text that holds neither a name nor a reference is not parsed. Where it does, the schemas say what that is. */
  readonly #patterns: Record<'names' | 'references', RegExp>;

  constructor(store: Store, row: ScrubRow, schemas: Schemas) {
    const { characters, names } = marksSchema.parse(JSON.parse(row.marks));
    this.#store = store;
    this.#row = row;
    this.#schemas = schemas;
    this.#names = new Set(names);
    this.#since = new Map(characters.toReversed().map(({ id, seq }) => [id, seq]));
    this.#patterns = {
      names: anyOf(names.map((name) => JSON.stringify(name))),
      references: new RegExp(`[:,[]${row.member}[,\\]}]|${anyOf([...this.#since.keys()]).source}`),
    };
  }

  *run(): Steps {
    if (this.#row.done === 0) yield* this.#endUndo();
    while (this.#store.transaction(() => this.#cleanPage())) yield;
  }

  #isTheirs({ ids, members }: References, seq: number): boolean {
    return members.has(this.#row.member) || [...ids].some((id) => (this.#since.get(id) ?? Infinity) <= seq);
  }

  #tellsOfThem({ type, audience, data }: Event, seq: number): boolean {
    return this.#isTheirs(referencesIn(this.#schemas.event(type), data).add(audienceSchema, audience), seq);
  }

  #heldThem({ list, before, after }: Change, seq: number): boolean {
    return [before, after].some(
      (json) =>
        this.#patterns.references.test(json ?? '') &&
        this.#isTheirs(referencesInRow(this.#schemas.game, list, json), seq),
    );
  }

  /** Any action that held something of theirs is past undoing. */
  *#endUndo(): Steps {
    const { journal } = this.#store;
    const { tableId, member, until } = this.#row;
    const held = new Map<string, number>();
    for (const row of journal.undoable(tableId).reverse()) {
      if (row.seq > until) break;
      const changes = journal.changesOf(row) ?? '';
      const entry = parseEntry(row);
      const isHeld =
        row.actor === member ||
        held.has(undoIn(entry)?.action ?? '') ||
        this.#patterns.names.test(changes) ||
        entry.events.some((event) => this.#tellsOfThem(event, row.seq)) ||
        parseChanges(changes).some((change) => this.#heldThem(change, row.seq));
      if (isHeld) held.set(row.id, row.seq);
      yield;
    }
    // An undo is found by its target, so the target goes last, in case this has to start again.
    yield* inCommits(this.#store, [...held.values()].reverse(), (seq) => journal.forgetChanges({ tableId, seq }));
    // A character of theirs who was deleted or undone may have had a portrait that someone else uploaded.
    this.#store.use(portraitsIn).sweep(tableId);
  }

  /** Says whether there is more to do. It reads its place afresh, since someone else may be at work on it too. */
  #cleanPage(): boolean {
    const scrubs = this.#store.use(scrubsIn);
    const now = scrubs.at(this.#row.tableId);
    if (now?.member !== this.#row.member) return false;
    const page = this.#store.use(pagesIn).page(now.tableId, { after: now.done });
    for (const row of page) if (row.seq <= now.until && this.#mayHold(row)) this.#clean(row);
    const done = page.at(-1)?.seq ?? now.until;
    if (done < now.until) scrubs.advance(now, done);
    else scrubs.remove(now);
    return done < now.until;
  }

  #mayHold({ actor, events }: JournalRow): boolean {
    return actor === this.#row.member || Object.values(this.#patterns).some((pattern) => pattern.test(events));
  }

  /**
   * Removes their own action, or whatever tells of their characters in another's: god's ruling repeats their words. The
   * row stays, as the bot's, since ids are recognized by it.
   */
  #clean(row: JournalRow): void {
    const { id, seq, actor, events } = parseEntry(row);
    const theirs = actor === this.#row.member;
    // A joining that they approved says who made that character, which its maker's own erasure will need.
    const stays = (event: Event): boolean => (!theirs || event.type === joined.type) && !this.#tellsOfThem(event, seq);
    const kept = events.filter((event) => LANDMARKS.includes(event.type) || stays(event));
    const isNamed = this.#patterns.names.test(row.events);
    if (!theirs && !isNamed && kept.length === events.length) return;
    this.#store
      .use(personalIn)
      .rewrite(id, JSON.stringify(isNamed ? kept.map((event) => this.#unnamed(event)) : kept), theirs);
  }

  /** A name can stand alone, as a spell's target. A mage may be called “blue”, too, and a color has to stay a color. */
  #unnamed(event: Event): Event {
    const json = JSON.stringify(event.data, (_, value) => (this.#names.has(value) ? ERASED : value));
    const changed = { ...event, data: JSON.parse(json) };
    const schema = this.#schemas.event(event.type);
    return schema.safeParse(changed.data).success || !schema.safeParse(event.data).success ? changed : event;
  }
}

/** Finishes every erasure at a table. Whatever reads far back in its journal does this first, and so sees no trace. */
export function* finishScrubs(store: Store, tableId: string, schemasOf: (game: string) => Schemas): Steps {
  for (let row = store.use(scrubsIn).at(tableId); row; row = store.use(scrubsIn).at(tableId)) {
    const table = store.tables.get(tableId);
    // A deleted table's journal is about to go whole.
    if (table) yield* new Scrub(store, row, schemasOf(table.game)).run();
    else store.use(scrubsIn).remove(row);
    store.use(personalIn).flush();
  }
}

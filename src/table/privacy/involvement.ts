import type { Member } from '../../rules/core/audience.ts';
import { dataIn } from '../../rules/core/events.ts';
import type { Game } from '../../rules/core/game.ts';
import { given, joined } from '../../rules/core/joining.ts';
import type { Named } from '../../rules/core/names.ts';
import { renamed } from '../../rules/core/renaming.ts';
import { type Character, directorsOf, type State } from '../../rules/core/state.ts';
import { heirOf, personalCharacters } from '../../rules/hosting/erasure.ts';
import type { JournalRow } from '../../store/queries/journal.ts';
import type { MemberRow } from '../../store/queries/members.ts';
import { pagesIn } from '../../store/queries/pages.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import type { Steps } from '../../work/slices.ts';
import { parseEntry } from '../entry.ts';
import type { Tables } from '../tables.ts';

/** What a table's journal says of one person, as far as it has been read. */
interface Findings {
  seq: number;
  /** They have acted, or been told something. */
  found: boolean;
  made: Named[];
  /** The characters that came to them from someone else, and when. */
  received: { id: string; seq: number }[];
  /** Anyone's, since whose a character is can only be said at the end. */
  renamings: { id: string; names: string[] }[];
}

const nothingUpTo = (seq: number): Findings => ({ seq, found: false, made: [], received: [], renamings: [] });

/** A table at which a person has left some trace. */
export interface Involvement {
  member: Member;
  row: TableRow;
  game: Game;
  state: State;
  findings: Findings;
  /** The characters that they made and still play. */
  own: Character[];
  /** The characters that they play and did not make. */
  borrowed: Character[];
  /** They host it and nobody else plays there, so it goes with them. */
  alone: boolean;
}

/** Whether an action is a person's own, or told them something. */
export const concerns = ({ actor, events }: JournalRow, member: Member): boolean =>
  actor === member || events.includes(JSON.stringify({ member }));

const TELLING = new RegExp(`"type":"(${[joined, given, renamed].map(({ type }) => type).join('|')})"`);

function note(findings: Findings, row: JournalRow, member: Member): void {
  findings.seq = row.seq;
  findings.found ||= concerns(row, member);
  if (!TELLING.test(row.events)) return;
  for (const event of parseEntry(row).events) {
    const [joining, gift, renaming] = [dataIn(event, joined), dataIn(event, given), dataIn(event, renamed)];
    if (joining?.player === member && !joining.npc) findings.made.push(joining.character);
    if (gift?.player === member) findings.received.push({ id: gift.character.id, seq: row.seq });
    if (renaming)
      findings.renamings.push({ id: renaming.character.id, names: [renaming.character.name, renaming.former] });
  }
}

/** Looks for a person at a guild's tables. Looking again reads only what has been played since, so it is quick. */
export class Search {
  readonly membership: MemberRow;
  readonly #tables: Tables;
  readonly #gameOf: (id: string) => Game;
  readonly #findings = new Map<string, Findings>();
  readonly #found = new Map<string, Involvement | undefined>();

  constructor(tables: Tables, membership: MemberRow, gameOf: (id: string) => Game) {
    this.membership = membership;
    this.#tables = tables;
    this.#gameOf = gameOf;
  }

  *involvements(): Steps<Involvement[]> {
    const { store } = this.#tables;
    const { id: member, guildId } = this.membership;
    const involvements: Involvement[] = [];
    for (const { id } of store.tables.allIn(guildId)) {
      const findings = this.#findings.get(id) ?? nothingUpTo(0);
      this.#findings.set(id, findings);
      for (const entry of store.use(pagesIn).rows(id, { after: findings.seq })) {
        note(findings, entry, member);
        this.#found.delete(id);
        yield;
      }
      const row = store.tables.get(id);
      if (row && !this.#found.has(id)) this.#found.set(id, this.#involvementAt(row, findings));
      const involvement = row && this.#found.get(id);
      if (involvement) involvements.push({ ...involvement, row });
      yield;
    }
    return involvements;
  }

  /** They have been erased from a table by this entry, so only what they do there later counts. */
  restartAfter({ tableId, seq }: Pick<JournalRow, 'tableId' | 'seq'>): void {
    this.#findings.set(tableId, nothingUpTo(seq));
    this.#found.set(tableId, undefined);
  }

  #involvementAt(row: TableRow, findings: Findings): Involvement | undefined {
    const member = this.membership.id;
    const game = this.#gameOf(row.game);
    const state = this.#tables.read(game, row);
    const seated =
      [...directorsOf(state.table), state.table.keeper].includes(member) ||
      state.characters.some(({ owner }) => owner === member);
    if (!seated && !findings.found) return undefined;
    const alone = state.table.host === member && !heirOf(state);
    const made = new Set(findings.made.map(({ id }) => id));
    const played = personalCharacters(state, member);
    const own = played.filter(({ id }) => made.has(id));
    const borrowed = played.filter(({ id }) => !made.has(id));
    return { member, row, game, state, findings, own, borrowed, alone };
  }
}

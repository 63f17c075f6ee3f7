import { eraseMember } from '../../rules/hosting/erasure.ts';
import { personalIn } from '../../store/queries/personal.ts';
import { portraitsIn } from '../../store/queries/portraits.ts';
import { scrubsIn } from '../../store/queries/scrubs.ts';
import { storiesIn } from '../../store/queries/stories.ts';
import { atOnce, type Steps } from '../../work/slices.ts';
import { inCommits } from '../commits.ts';
import { forgetRequestsFor } from '../requests.ts';
import type { Outcome, Tables } from '../tables.ts';
import type { Involvement, Search } from './involvement.ts';
import { untraceableId } from './safety.ts';
import { scrubOf } from './scrub.ts';

/** As many as can go with their member in one commit. Whoever imports tables can have thousands. */
const PORTRAITS_AT_ONCE = 50;

function leave(tables: Tables, involvement: Involvement): Outcome | undefined {
  const { store } = tables;
  const { member, row, game, own, alone } = involvement;
  if (alone) {
    store.tables.remove(row.id);
    return undefined;
  }
  const scrub = scrubOf(involvement);
  const made = own.map(({ id }) => id);
  const request = { id: untraceableId(), channel: row.home };
  const outcome = tables.act(game, row.id, request, (play) => eraseMember(play, member, made));
  store.journal.forgetChanges(outcome.entry);
  store.use(scrubsIn).add({ ...scrub, until: outcome.entry.seq });
  forgetRequestsFor(store, row.id, made);
  // One who stays as a blank would keep a portrait that someone else uploaded or imported.
  for (const id of made) store.use(portraitsIn).remove(row.id, id);
  return outcome;
}

/** What the caller of `erase` does for it. */
interface Help {
  /** Finishes the erasures that are under way at a table. */
  scrubbed(tableId: string): Steps;
  /** Takes what a table has to be told, once that is committed. */
  tell(outcome: Outcome): void;
}

/**
 * Erases a person from a guild. Each table has a commit of its own, since a full one takes a tenth of a second. The member
 * goes last, so that an erasure that is cut short can be asked for again.
 */
export function* erase(tables: Tables, search: Search, { scrubbed, tell }: Help): Steps {
  const { store } = tables;
  const { membership } = search;
  const personal = store.use(personalIn);
  const portraits = personal.portraits(membership.id).slice(PORTRAITS_AT_ONCE);
  yield* inCommits(store, portraits, ({ tableId, characterId }) => store.use(portraitsIn).remove(tableId, characterId));
  for (;;) {
    yield* search.involvements();
    // Play has gone on during that search.
    const [next] = atOnce(search.involvements());
    if (!next) break;
    const { id } = next.row;
    if (store.use(scrubsIn).at(id)) yield* scrubbed(id);
    else {
      const outcome = store.transaction(() => leave(tables, next));
      if (!outcome) continue;
      search.restartAfter(outcome.entry);
      tell(outcome);
    }
  }
  store.transaction(() => {
    personal.remove(membership);
    store.use(storiesIn).sweep(membership.guildId);
  });
  personal.flush();
}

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

function leave(tables: Tables, involvement: Involvement): Outcome[] {
  const { store } = tables;
  const { member, row, game, own, alone } = involvement;
  if (alone) {
    store.tables.remove(row.id);
    return [];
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
  return [outcome];
}

/**
 * Erases a person from some guilds in one commit, which also notes the journals that are to be scrubbed of them.
 * Returns what each of their tables has to be told.
 */
export function* erase(tables: Tables, searches: Search[]): Steps<Outcome[]> {
  const { store } = tables;
  const personal = store.use(personalIn);
  for (const search of searches) yield* search.involvements();
  const portraits = searches.flatMap(({ membership }) => personal.portraits(membership.id)).slice(PORTRAITS_AT_ONCE);
  yield* inCommits(store, portraits, ({ tableId, characterId }) => store.use(portraitsIn).remove(tableId, characterId));
  const outcomes = store.transaction(() =>
    searches.flatMap((search) => {
      const told = atOnce(search.involvements()).flatMap((involvement) => leave(tables, involvement));
      personal.remove(search.membership);
      store.use(storiesIn).sweep(search.membership.guildId);
      return told;
    }),
  );
  personal.flush();
  return outcomes;
}

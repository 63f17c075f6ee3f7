import type { Store } from '../store/store.ts';
import type { TableRow } from '../store/tables.ts';

/** The table played in a channel. A thread plays at its parent's, unless it has its own. */
export function playedIn(
  { tables }: Store,
  guild: string,
  channel: string,
  parent?: string | null,
): TableRow | undefined {
  return tables.inChannel(guild, channel) ?? (parent ? tables.inChannel(guild, parent) : undefined);
}

/** A table that loses its home makes another of its channels the home, if it has one. */
export function unlinkChannel({ tables }: Store, row: TableRow, channel: string): void {
  tables.unlink(channel);
  const [other] = tables.channelsOf(row.id);
  if (other && row.home === channel) tables.setHome(row.id, other);
}

/** Where to follow up something that happened in `channel`: there, unless another table is played there now. */
export function channelAfter({ tables }: Store, row: TableRow, channel: string): string {
  const holder = channel === row.home ? undefined : tables.inChannel(row.guildId, channel);
  return holder && holder.id !== row.id ? row.home : channel;
}

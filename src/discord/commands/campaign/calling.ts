import type { Member } from '../../../rules/core/audience.ts';
import { inClosedRoom } from '../../../rules/core/rooms.ts';
import type { Card } from '../../cards/card.ts';
import { readMyPart } from '../../cards/prompts.ts';
import type { EventContext } from '../../routing/mount.ts';
import type { TableContext } from '../../routing/table-context.ts';

/** Someone who has not been in this closed room would not see a card here, so they are called at the table's home. */
export function channelToCall(ctx: TableContext, readers: Member[]): string {
  const { rooms, channel, row } = ctx;
  return inClosedRoom(ctx) && readers.some((member) => !rooms.hasBeenIn(channel, member)) ? row.home : channel;
}

/** The part of a public card that calls people to read what is for them alone. */
export const callToRead = ({ services, entry }: EventContext, readers: Member[], label: string): Card => ({
  pings: services.store.members.pingable(readers),
  controls: [[readMyPart.button(label, { entry: entry.id })]],
});

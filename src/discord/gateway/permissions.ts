import { ChannelType, PermissionFlagsBits as Flags, OAuth2Routes } from 'discord-api-types/v10';

/** What the bot needs to post a card by itself, under the names in Discord's settings. */
const neededIn = (thread: boolean): [string, bigint][] => [
  ['View Channel', Flags.ViewChannel],
  thread ? ['Send Messages in Threads', Flags.SendMessagesInThreads] : ['Send Messages', Flags.SendMessages],
  ['Embed Links', Flags.EmbedLinks],
  ['Attach Files', Flags.AttachFiles],
];

/** Pinning is only for the party board, which works without it. */
export const PERMISSIONS: Record<string, bigint> = {
  ...Object.fromEntries([...neededIn(false), ...neededIn(true)]),
  'Pin Messages': Flags.PinMessages,
};

export const isThread = (type: number | undefined): boolean =>
  type === ChannelType.PublicThread || type === ChannelType.PrivateThread || type === ChannelType.AnnouncementThread;

export const grants = (bits: string, flag: bigint): boolean => (BigInt(bits) & (flag | Flags.Administrator)) !== 0n;

export const maySendIn = (bits: string, thread: boolean): boolean =>
  grants(bits, thread ? Flags.SendMessagesInThreads : Flags.SendMessages);

export const lackingIn = (bits: string, thread: boolean): string[] =>
  neededIn(thread).flatMap(([name, flag]) => (grants(bits, flag) ? [] : [name]));

export function inviteLink(application: string): string {
  const permissions = String(Object.values(PERMISSIONS).reduce((all, flag) => all | flag));
  const query = new URLSearchParams({ client_id: application, scope: 'bot applications.commands', permissions });
  return `${OAuth2Routes.authorizationURL}?${query}`;
}

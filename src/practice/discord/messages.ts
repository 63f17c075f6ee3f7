import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes as Codes, MessageFlags, SnowflakeUtil } from 'discord.js';
import type { Body, Embed, Row } from './message-schema.ts';
import { type Channel, snowflake, type User, userJson } from './places.ts';
import { malformed, reject } from './rejection.ts';

export const FILE_LIMIT = 10 * 2 ** 20;

export interface Upload {
  name: string;
  data: Buffer;
}

interface Attachment extends Upload {
  id: string;
  description?: string;
}

/** A message as the bot sends it. */
export interface Draft {
  body: Body;
  files: Upload[];
}

/** One of the bot's messages, or a person's post. */
export interface Message {
  id: string;
  channel: Channel;
  /** Who posted it, unless the bot did. */
  author?: User;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  /** The ids of the users whom it notified, and `everyone`. */
  pings: string[];
  /** For an ephemeral message, its one reader. */
  onlyFor?: User;
  /** Whose interaction it answers. Anyone who sees the message can read the command, options and all. */
  cause?: { id?: string; user: User; command?: string; options?: string };
  /** The choices that people's menus still show. The same choice again sends nothing until the message is edited. */
  choices?: string[];
  /** The placeholder of a deferred reply. */
  loading?: boolean;
  edited?: boolean;
  pinned?: boolean;
  deleted?: boolean;
}

export const isEphemeral = ({ flags = 0 }: Body): boolean => (flags & MessageFlags.Ephemeral) !== 0;

/** As an edit, it leaves the message as it is. */
export const isBlank = ({ content, embeds, components, attachments }: Body): boolean =>
  (content ?? embeds ?? components ?? attachments) === undefined;

export const canSee = (user: User, { onlyFor }: Message): boolean => !onlyFor || onlyFor.id === user.id;

interface MessageEvents {
  /** It was made, edited, pinned or deleted. */
  change: [Message];
  /** It was edited to be as it was, which clears its menus. */
  cleared: [Message];
  /** An edit called on someone new. Discord takes it, and notifies nobody. */
  unheard: [Message];
}

/** Every message there is. */
export class Messages extends EventEmitter<MessageEvents> {
  readonly #all = new Map<string, Message>();
  readonly #bare: boolean;

  constructor(bare: boolean) {
    super();
    this.#bare = bare;
  }

  get(id: string): Message | undefined {
    return this.#all.get(id);
  }

  /** What has become of a message, of which this may be an old copy. */
  latest(copy: Message): Message {
    return this.#bare ? copy : (this.#all.get(copy.id) ?? { ...copy, deleted: true });
  }

  /** Oldest first, ephemerals included. */
  in(channel: Channel): Message[] {
    return [...this.#all.values()].filter((message) => message.channel === channel);
  }

  create(
    channel: Channel,
    draft: Draft,
    about: Pick<Message, 'author' | 'onlyFor' | 'cause' | 'loading'> = {},
  ): Message {
    const blank = { content: '', embeds: [], components: [], attachments: [], pings: [] };
    const message = this.#drawn({ id: snowflake(), channel, ...blank, ...about }, draft);
    message.pings = pingsOf(draft.body, about.cause ? ['users'] : ['users', 'everyone']);
    if (!message.onlyFor) for (const id of message.pings) channel.joined?.add(id);
    if (!this.#bare) this.#all.set(message.id, message);
    this.emit('change', message);
    return message;
  }

  /** Puts back a message from an earlier run. */
  restore(message: Message): void {
    this.#all.set(message.id, message);
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) reject(404, Codes.UnknownMessage, 'Unknown Message');
    message.choices = undefined;
    if (isBlank(draft.body) && draft.files.length === 0 && !message.loading) {
      this.emit('cleared', message);
      return message;
    }
    if (pingsOf(draft.body, ['users']).some((id) => !message.pings.includes(id))) this.emit('unheard', message);
    return this.change(message, this.#drawn({ ...message, edited: !message.loading, loading: false }, draft));
  }

  delete(message: Message): void {
    this.#all.delete(message.id);
    this.change(message, { deleted: true });
  }

  change(message: Message, changes: Partial<Message>): Message {
    this.emit('change', Object.assign(message, changes));
    return message;
  }

  /** What the draft leaves out stays as it was. */
  #drawn(old: Message, draft: Draft): Message {
    const { content = old.content, embeds = old.embeds, components = old.components } = draft.body;
    const message = { ...old, content, embeds, components, attachments: attachmentsOf(draft, old.attachments) };
    if (!this.#bare && !message.loading) requireWhole(message);
    return message;
  }
}

/** A list of attachments names old ones by id and new ones by position, and drops any old one that it omits. */
function attachmentsOf({ body, files }: Draft, old: Attachment[]): Attachment[] {
  const fresh = files.map((file) => ({ ...file, id: snowflake() }));
  const listed = body.attachments?.map(({ id, description }) => ({
    ...(old.find((kept) => kept.id === id) ?? fresh[Number(id)] ?? malformed(`attachment ${id} was not uploaded`)),
    description,
  }));
  return listed ?? [...old, ...fresh];
}

function requireWhole({ content, embeds, components, attachments }: Message): void {
  if (!content.trim() && embeds.length + components.length + attachments.length === 0)
    reject(400, Codes.CannotSendAnEmptyMessage, 'Cannot send an empty message');
  if (attachments.length > 10) reject(400, Codes.MaximumNumberOfAttachmentsInAMessageReached, 'Too many attachments');
  if (attachments.some(({ data }) => data.length > FILE_LIMIT))
    reject(413, Codes.RequestEntityTooLarge, 'Request entity too large');
  for (const picture of embeds.flatMap(({ image, thumbnail }) => [image, thumbnail])) {
    if (
      picture?.url.startsWith('attachment:') &&
      !attachments.some(({ name }) => picture.url === `attachment://${name}`)
    )
      malformed(`${picture.url} was not uploaded`);
  }
}

function pingsOf({ content = '', allowed_mentions: allowed }: Body, byDefault: string[]): string[] {
  const parsed = allowed ? (allowed.parse ?? []) : byDefault;
  const users = [...content.matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
  return [
    ...users.filter((id) => parsed.includes('users') || allowed?.users?.includes(id)),
    ...(parsed.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}

export function messageJson(message: Message, bot: User) {
  const { id, channel, author = bot, content, embeds, components, onlyFor, cause, loading, pinned = false } = message;
  return {
    id,
    channel_id: channel.id,
    author: userJson(author),
    content,
    embeds,
    components,
    pinned,
    interaction_metadata: cause?.id && { id: cause.id },
    flags: (onlyFor ? MessageFlags.Ephemeral : 0) | (loading ? MessageFlags.Loading : 0),
    timestamp: new Date(SnowflakeUtil.timestampFrom(id)).toISOString(),
  };
}

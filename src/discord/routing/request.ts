import type { Logger } from 'pino';
import type { Member } from '../../rules/core/audience.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import type { Store } from '../../store/store.ts';
import { playedIn } from '../../table/channels.ts';
import type { Tables } from '../../table/tables.ts';
import type { Target } from '../cards/card.ts';
import type { Panels } from '../delivery/panels.ts';
import type { PrivateThreads } from '../delivery/private-threads.ts';
import type { Catalog } from './catalog.ts';
import type { Forms } from './forms.ts';

/** What every part of the bot is built on. */
export interface BaseServices {
  store: Store;
  tables: Tables;
  catalog: Catalog;
  log: Logger;
}

/** All that a handler can reach. */
export interface Services extends BaseServices {
  panels: Panels;
  forms: Forms;
  /** The address at which the bot is added, for a guild that has its commands without it. */
  inviteFor(guild: string): string | undefined;
  threads?: PrivateThreads;
  /** Whether Discord says that a user cannot manage a guild. Rejects if it cannot be reached. */
  lacksManageGuild?(guild: string, user: string): Promise<boolean>;
  /** The origin of `DISCORD_API_URL`, from which attachments may be downloaded besides Discord's own. */
  apiOrigin: string | undefined;
}

/** One interaction, in our own terms. */
export interface RequestContext {
  services: Services;
  /** The request's id. */
  id: string;
  /** The guild; outside one, a scope of this person's own. */
  guild: string;
  /** False in DMs and in guilds that have not added the bot, where there are no tables. */
  inGuild: boolean;
  channel: string;
  channelName: string;
  /** For a thread or a forum post, the channel that it belongs to. */
  parent: string | undefined;
  /** For a thread that everyone who can read its channel can read too, that channel. */
  sharedWith: string | undefined;
  user: string;
  /** What they are called here. */
  userName: string;
  managesGuild: boolean;
  /** False for someone who may only read this channel. */
  maySend: boolean;
  /** The permissions that the bot needs here and lacks, by their names in Discord's settings. */
  lacking: string[];
  /** This is a private thread that the bot has not joined, so it can answer here and cannot post. */
  shutOut?: boolean;
  /** The message whose control was used. */
  source: { id: string; isPrivate: boolean } | undefined;
  /** The control that was used. */
  pressed?: Target;
  /** The form that was sent: the salt in its id, each field's answer, and the text in it. */
  submitted?: { salt: string; answers: Record<string, unknown>; typed: string[] };
  /** The table that the reply's controls act on: the one that the used control was for, or the one that the handler entered. */
  table: string;
}

/** Enrols the user as a member, so call it only when something is about to be kept or authorized. */
export const memberOf = ({ services, guild, inGuild, user, userName }: RequestContext): Member =>
  services.store.members.enrol(guild, user, inGuild ? userName : undefined);

export const tableHere = ({ services, guild, channel, parent }: RequestContext): TableRow | undefined =>
  playedIn(services.store, guild, channel, parent);

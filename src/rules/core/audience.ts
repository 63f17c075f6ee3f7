import { z } from 'zod';

/** A person within one guild. Their Discord id is the store's business. */
export const memberSchema = z.int().min(0);
export type Member = number;

export interface Actor {
  member: Member;
  /** Runs the world: a human god, or the host where the bot is god. */
  directs: boolean;
  /** Belongs to a human god alone. */
  seesSecrets: boolean;
}

/** Who acts when a schedule or a deadline fires. No person has its number. */
export const BOT: Actor = { member: 0, directs: true, seesSecrets: false };

/** Whoever happens to read the channel. Public cards are drawn for them. */
export const ONLOOKER: Actor = { member: 0, directs: false, seesSecrets: false };

/** The table, god, or one person. God does not read what is meant for one person, which is how bids stay sealed. */
export const audienceSchema = z.union([z.enum(['table', 'god']), z.object({ member: memberSchema })]);
export type Audience = z.infer<typeof audienceSchema>;

export function maySee(actor: Actor, audience: Audience): boolean {
  if (audience === 'table') return true;
  return audience === 'god' ? actor.seesSecrets : audience.member === actor.member;
}

/** The audience of the actor alone. */
export const only = (actor: Actor): Audience => ({ member: actor.member });

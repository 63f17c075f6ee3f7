import { type Edition, STORY_LIMITS, type Turn, type TurnResult } from '../rules/adventure/passage.ts';
import type { Member } from '../rules/core/audience.ts';
import { sameName } from '../rules/core/names.ts';
import { refuse } from '../rules/core/refusal.ts';
import { type LibraryEntry, storiesIn } from '../store/queries/stories.ts';
import type { Store } from '../store/store.ts';
import type { Steps } from '../work/slices.ts';
import type { ReadStory } from './ink/read.ts';
import { ownFile, ownStories } from './own.ts';
import { decodeSource } from './source.ts';
import { compileInThread, playInThread } from './threads.ts';

export const libraryOf = (store: Store, guild: string): LibraryEntry[] =>
  store
    .use(storiesIn)
    .library(guild)
    .sort((a, b) => a.heading.title.localeCompare(b.heading.title, 'en'));

/** Every story that a guild can start: the bot's own, and then its library, whose stories keep their titles if the bot gains a namesake. */
export function storiesFor(store: Store, guild: string): Edition[] {
  const imported = libraryOf(store, guild).map(({ heading, hash }) => ({ ...heading, hash, imported: true }));
  const own = ownStories().map(({ edition }) => edition);
  return [...own.filter(({ title }) => !imported.some((other) => sameName(other.title, title))), ...imported];
}

/** Lists a story, in the place of an earlier entry if one is given, and asks no questions. */
export function shelveStory(
  store: Store,
  guild: string,
  importer: Member,
  story: ReadStory,
  earlier?: LibraryEntry,
): void {
  const { heading, hash, source, compiled } = story;
  const stories = store.use(storiesIn);
  store.transaction(() => {
    stories.keep({ guildId: guild, hash, source, compiled });
    stories.list({ id: earlier?.id, guildId: guild, memberId: importer, hash, heading });
    stories.sweep(guild);
  });
}

/** Adds a story to a library, in place of the importer's own of the same title. Says whether there was one. */
export function addStory(store: Store, guild: string, importer: Member, story: ReadStory): { replaced: boolean } {
  const { heading, hash } = story;
  const stories = store.use(storiesIn);
  const entries = stories.library(guild);
  const earlier = entries.find((entry) => entry.memberId === importer && sameName(entry.heading.title, heading.title));
  if (!earlier) {
    const others = storiesFor(store, guild);
    const namesake = others.find(({ title }) => sameName(title, heading.title));
    if (namesake) refuse(`There is already a story called ${namesake.title} here. Give yours another “# title:”.`);
    const twin = others.find((other) => other.hash === hash);
    if (twin) refuse(`That story is here already, as ${twin.title}.`);
    if (stories.importedBy(importer).length >= STORY_LIMITS.perPerson) {
      refuse(`You can keep ${STORY_LIMITS.perPerson} stories in a server. /adventure remove makes room.`);
    }
    if (entries.length >= STORY_LIMITS.perGuild) {
      refuse(`A server can keep ${STORY_LIMITS.perGuild} stories. Someone with Manage Server can remove some.`);
    }
  }
  shelveStory(store, guild, importer, story, earlier);
  return { replaced: earlier !== undefined };
}

/** An adventure that is under way keeps its version. */
export function removeStory(store: Store, guild: string, entry: number): void {
  store.transaction(() => {
    store.use(storiesIn).unlist(entry);
    store.use(storiesIn).sweep(guild);
  });
}

/** Lets go of the versions that only adventures now over were keeping. */
export function* sweepStories(store: Store): Steps {
  const stories = store.use(storiesIn);
  for (const guild of stories.guilds()) yield stories.sweep(guild);
}

/** The bot's own stories, each compiled when it is first needed. */
const compiledOwn = new Map<string, string>();

/**
 * Stores one of the bot's own stories for a guild, so that an adventure on it outlasts an upgrade that edits it. Returns
 * any story's compiled form, unless that version is gone.
 */
export async function keepStory(store: Store, guild: string, hash: string): Promise<string | undefined> {
  const stored = store.use(storiesIn).compiled(guild, hash);
  const own = ownStories().find(({ edition }) => edition.hash === hash);
  if (stored || !own) return stored;
  const source = decodeSource(ownFile(own.file));
  const compiled = compiledOwn.get(hash) ?? (await compileInThread(source));
  compiledOwn.set(hash, compiled);
  store.use(storiesIn).keep({ guildId: guild, hash, source, compiled });
  return compiled;
}

/** Plays one turn in a worker. Never call it inside a transaction. */
export async function takeTurn(store: Store, guild: string, hash: string, turn: Turn): Promise<TurnResult> {
  const compiled = await keepStory(store, guild, hash);
  return compiled ? playInThread(guild, compiled, turn) : { fault: 'This server no longer has that story.' };
}

import { randomUUID } from 'node:crypto';
import type { Bot } from '../discord/bot.ts';
import { Client } from '../practice/discord/client.ts';
import type { LocalDiscord } from '../practice/discord/local.ts';
import type { PracticeGuild } from '../practice/guild.ts';
import { isGathering, NO_ADVENTURE } from '../rules/adventure/adventure.ts';
import { abandon } from '../rules/adventure/ending.ts';
import { showAdventure } from '../rules/adventure/lobby.ts';
import type { Edition, Heading, Passage, Turn } from '../rules/adventure/passage.ts';
import { dropCheck } from '../rules/adventure/story/choices.ts';
import { suits } from '../rules/adventure/story/opening.ts';
import { owedTurn, oweTurn } from '../rules/adventure/story/owing.ts';
import { type OpenChoice, type Story, storyOf } from '../rules/adventure/story/state.ts';
import { tellTurn } from '../rules/adventure/story/turns.ts';
import type { Play } from '../rules/core/play.ts';
import { refuse } from '../rules/core/refusal.ts';
import type { ReadStory } from '../stories/ink/read.ts';
import { libraryOf, shelveStory, takeTurn } from '../stories/library.ts';
import { occurrenceId } from '../table/time/timing.ts';

/** A turn that the party took, with the label of its choice, since its place can change in an edit. */
interface Taken {
  turn: Turn;
  label?: string;
}

/** Where the party's choices lead in a new version. */
interface Place {
  passage: Passage;
  state: string;
  taken: Taken[];
}

/** The adventure on the story, as it was last seen. */
interface Playing {
  table: string;
  story: string;
  step: number;
  offered: OpenChoice[];
  taken: Taken[];
}

export interface Setting {
  /** For a story that suits any. */
  game?: string;
  /** What the party sets out with. */
  tokens: string[];
}

/** The passage is told again, but what its tags did has been done already. */
function moveTo(play: Play, story: Story, { passage, state, taken }: Place): void {
  const lines = passage.lines.map((line) => ({ ...line, effects: [], tags: [] }));
  dropCheck(play, story);
  story.data.doomed = taken.some(({ turn }) => turn.choice === 'god_wins');
  oweTurn(play, story);
  tellTurn(play, { story: story.id, step: story.data.step, result: { passage: { ...passage, lines }, state } });
}

/** Keeps the latest version of a story that is being written in play at the practice table. */
export class Preview {
  readonly #bot: Bot;
  readonly #writer: Client;
  readonly #guild: string;
  readonly #tokens: string[];
  /** Settled by the first version, if nobody said. */
  #game: string | undefined;
  #hash: string | undefined;
  #playing: Playing | undefined;

  constructor(bot: Bot, discord: LocalDiscord, { guild, manager, home }: PracticeGuild, { game, tokens }: Setting) {
    this.#bot = bot;
    this.#writer = new Client(discord, manager, home);
    this.#guild = guild.id;
    this.#game = game;
    this.#tokens = tokens;
    bot.services.tables.watch(({ row, state }) => {
      const story = storyOf(state);
      this.#game ??= row.game;
      if (story && story.data.edition.hash === this.#hash) this.#note(row.id, story, owedTurn(state)?.turn);
      else if (this.#playing?.table === row.id) this.#playing = undefined;
    });
  }

  #note(table: string, { id, data }: Story, turn: Turn | undefined): void {
    if (this.#playing?.story !== id) this.#playing = { table, story: id, step: 0, offered: [], taken: [] };
    const playing = this.#playing;
    if (turn && data.step > playing.step) {
      playing.taken.push({ turn, label: playing.offered.find(({ index }) => index === turn.choice)?.label });
    }
    playing.step = data.step;
    playing.offered = data.choices;
  }

  whyNot({ game }: Heading): string | undefined {
    const fits = suits({ game }, this.#game ?? game);
    return fits
      ? undefined
      : `It is written for ${game}, and this table plays ${this.#game}. Start “try” again to change games.`;
  }

  /** Puts a version in the library, and before the party. */
  async load(story: ReadStory): Promise<void> {
    const { store } = this.#bot.services;
    const { user } = this.#writer;
    const edition = { ...story.heading, hash: story.hash, imported: true };
    const earlier = libraryOf(store, this.#guild).find(({ hash }) => hash === this.#hash);
    await this.#bot.idle();
    shelveStory(store, this.#guild, store.members.enrol(this.#guild, user.id, user.name), story, earlier);
    const place = await this.#follow(this.#playing?.taken ?? [], edition);
    this.#hash = story.hash;
    if (this.#playing) this.#playing.taken = place?.taken ?? [];
    this.#change((play, current) => {
      current.data.edition = edition;
      if (place) moveTo(play, current, place);
      else if (isGathering(current)) showAdventure(play);
      else abandon(play, current);
    });
    if (!this.#playing) {
      await this.#writer.run('adventure start', { story: edition.title, game: this.#game }).answered;
      this.#change((play, { data }) => {
        play.state.table.tokens = [...this.#tokens];
        data.tokens = [...this.#tokens];
      });
    }
    await this.#bot.idle();
  }

  /** Acts as the bot on the adventure, if there is one. */
  #change(rule: (play: Play, story: Story) => void): void {
    const { store, tables, catalog } = this.#bot.services;
    const row = this.#playing && store.tables.get(this.#playing.table);
    if (!row) return;
    const { game } = catalog.mounted(row.game);
    const request = { id: occurrenceId(randomUUID()), channel: storyOf(tables.read(game, row))?.channel ?? row.home };
    this.#bot.announce(
      tables.act(game, row.id, request, (play) => rule(play, storyOf(play.state) ?? refuse(NO_ADVENTURE))),
    );
  }

  /** Makes the same choices again, with the same outcomes, for as long as they are there and the story goes on. */
  async #follow(taken: Taken[], { hash }: Edition): Promise<Place | undefined> {
    let place: Place | undefined;
    for (const [at, { turn, label }] of taken.entries()) {
      const choices = place?.passage.choices ?? [];
      const moved = typeof turn.choice === 'number' && choices[turn.choice]?.label !== label;
      const choice = moved ? choices.findIndex((one) => one.label === label) : turn.choice;
      if (choice === -1) break;
      const result = await takeTurn(this.#bot.services.store, this.#guild, hash, {
        ...turn,
        choice,
        state: place?.state,
      });
      if ('fault' in result || result.passage.ending) break;
      place = { ...result, taken: taken.slice(0, at + 1) };
    }
    return place;
  }
}

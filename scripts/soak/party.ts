import { ChannelType, ComponentType } from 'discord.js';
import type { Mounted } from '../../src/discord/routing/mount.ts';
import { Client, type Values } from '../../src/practice/discord/client.ts';
import type { Exchange } from '../../src/practice/discord/exchange.ts';
import type { LocalDiscord } from '../../src/practice/discord/local.ts';
import { controlsIn } from '../../src/practice/discord/message-schema.ts';
import { canSee, type Message } from '../../src/practice/discord/messages.ts';

type Move = [by: 'god' | 'ann' | 'aside', path: string, options?: Values];

const ANYWHERE: Move[] = [
  ['god', 'time pass', { hours: 4 }],
  ['ann', 'roll', { dice: '2d6' }],
  ['aside', 'say', { text: 'Keep your voice down.' }],
  ['god', 'whisper', { text: 'You are being followed.', to: 'Kit' }],
  ['ann', 'gear add', { name: '$5' }],
  ['god', 'prep reveal', { entry: 'The note' }],
];

/** It brings back the story's card, or starts the story again. */
const PLAY_STORY: Move = ['ann', 'adventure start', { story: 'Lost Property' }];

/** The buttons that act or else answer in private: a prompt's, a story's, and the last of a picker or a preview. */
const ACTING = /^(answer|story\.(choose|withdraw)|adventure\.(cast|mundane)|pick\.spend|prep\.show)\|/;

/** Commands that act, or else refuse in private. */
const MOVES: Record<string, Move[]> = {
  mana: [
    ['ann', 'cast', { color: 'blue', mana: 1 }],
    ['ann', 'recharge'],
    ['god', 'god difficulty', { value: 2 }],
    ['god', 'god set', { mage: 'Kit', field: 'blue', value: 3 }],
  ],
  awakened: [
    ['ann', 'awakened roll', { attribute: 'Agility' }],
    ['god', 'storyteller call', { action: 'Leap', attribute: 'Agility', thresholds: '2 over' }],
    ['ann', 'awakened rest'],
  ],
  mageworld: [
    ['ann', 'mageworld discern', { subject: 'the door' }],
    ['ann', 'mageworld fury', { attribute: 'body' }],
    ['god', 'mageworld time', { weeks: 1 }],
  ],
  zarkany: [
    ['ann', 'zarkany siphon', { dice: 2 }],
    ['ann', 'zarkany search'],
  ],
};

/**
 * God and one player at a table in a guild of their own, who do something at random whenever asked. The player also
 * speaks aside, in a private thread. Where the bot is god, they play a story.
 */
export class Party {
  readonly guild: string;
  readonly #game: Mounted['game'];
  readonly #people: Record<Move[0], Client>;
  readonly #roll: (sides: number) => number;
  readonly #god: 'me' | 'bot';
  /** The latest cards that have buttons which act. */
  #asking: Message[] = [];
  /** A second press, even on new terms, would be taken for a double one, whose answer looks like a receipt. */
  readonly #pressed = new Set<string>();

  constructor(discord: LocalDiscord, { game }: Mounted, god: 'me' | 'bot', roll: (sides: number) => number) {
    const guild = discord.addGuild(game.name);
    const channel = discord.addChannel('general', { guild });
    const person = (name: string) => new Client(discord, discord.addUser(name, guild), channel);
    this.guild = guild.id;
    this.#game = game;
    this.#god = god;
    const ann = person('Ann');
    const thread = discord.addChannel('cellar', { parent: channel, type: ChannelType.PrivateThread });
    for (const user of [ann.user, discord.bot]) discord.join(thread, user);
    this.#people = { god: person('God'), ann, aside: new Client(discord, ann.user, thread) };
    this.#roll = roll;
    discord.messages.on('change', (message) => {
      if (message.channel !== channel) return;
      this.#asking = [...new Set([...this.#asking, message])].filter((card) => answersOn(card).length > 0).slice(-3);
    });
  }

  /** The moves that open the table, to be made one after another. */
  get opening(): (() => Exchange)[] {
    const { god, ann } = this.#people;
    const name = this.#game.id === 'mana' ? 'Leroy' : this.#game.pregens.find(({ godOnly }) => !godOnly)?.name;
    return [
      () => god.run('table start', { game: this.#game.id, god: this.#god }),
      () => ann.run('mage pregen', { name, as: 'Kit' }),
      () => god.run('prep add', { kind: 'clue', name: 'The note', text: 'Midnight.', secret: 'A forgery.' }),
    ];
  }

  move(): Exchange {
    const { god, ann } = this.#people;
    const presses = this.#asking.flatMap((card) =>
      answersOn(card).flatMap((id) =>
        [god, ann]
          .filter(({ user }) => canSee(user, card))
          .map((by) => ({ by, card, id, key: `${by.user.id} ${card.id} ${id.replace(/~[^|]*/, '')}` })),
      ),
    );
    const fresh = presses.filter(({ key }) => !this.#pressed.has(key));
    if (fresh.length > 0 && this.#roll(this.#god === 'bot' ? 8 : 2) > 1) {
      const { by, card, id, key } = this.#any(fresh);
      this.#pressed.add(key);
      return by.use(card, id);
    }
    const [by, path, options] =
      this.#god === 'bot' ? PLAY_STORY : this.#any([...ANYWHERE, ...(MOVES[this.#game.id] ?? [])]);
    return this.#people[by].run(path, options);
  }

  #any<Item>(items: Item[]) {
    return items[this.#roll(items.length) - 1];
  }
}

const answersOn = ({ components, deleted }: Message) =>
  controlsIn(deleted ? [] : components).flatMap(({ type, custom_id, disabled }) =>
    type === ComponentType.Button && !disabled && ACTING.test(custom_id ?? '') ? custom_id : [],
  );

import type { Hint } from '../practice/protocol.ts';
import { joined } from '../rules/core/characters.ts';
import { opened } from '../rules/core/hosting.ts';
import { adventureAbandoned } from '../rules/mana/adventure/ending.ts';
import { jobOffered } from '../rules/mana/adventure/job.ts';
import { partySetOut } from '../rules/mana/adventure/journey.ts';
import { narrated } from '../rules/mana/adventure/narration.ts';
import { castResolved } from '../rules/mana/cast.ts';
import { mana } from '../rules/mana/game.ts';
import { castOffered } from '../rules/mana/ruling.ts';
import type { Outcome } from '../table/tables.ts';

/** A first game of Mana. Each needs a table, and so a channel, of its own. */
interface Tour {
  god: 'bot' | 'human';
  /** It begins in the first of these that has no table. */
  channels: string[];
  /** A step is behind the players once its event has happened, whether by the command shown or by buttons. */
  steps: [event: { type: string }, Hint][];
}

const ADVENTURE: Tour = {
  god: 'bot',
  channels: ['tavern', 'library', 'back-room'],
  steps: [
    [jobOffered, { person: 'Ann', text: 'Play an adventure, with the bot as god', command: '/adventure start' }],
    [partySetOut, { person: 'Ann', text: 'Choose a mage, and set out' }],
    [narrated, { person: 'Ann', text: 'Pick a way past. Small words mean a small price' }],
  ],
};

const WITH_A_GOD: Tour = {
  god: 'human',
  channels: ['library', 'tavern', 'back-room'],
  steps: [
    [opened, { person: 'God', text: 'Or be god yourself', command: '/table start' }],
    [joined, { person: 'Ann', text: 'Take a ready-made mage', command: '/mage pregen name:Leroy' }],
    [castOffered, { person: 'Ann', text: 'Cast a spell', command: '/cast effect:Kick in the door color:blue mana:3' }],
    [castResolved, { person: 'God', text: 'Press a number to rule on it' }],
  ],
};

const TOURS = [ADVENTURE, WITH_A_GOD];

/** Listed, but never urged. */
const EXTRAS: Hint[] = [
  { person: 'Bo', text: 'Make a mage of your own', command: '/mage create' },
  { person: 'Cy', text: 'See what else there is', command: '/help' },
];

/** The practice table's hints. It urges the next step of whichever tour is being played, and otherwise nothing. */
export class Guide {
  readonly #nameOf: (channel: string) => string | undefined;
  readonly #begun = new Map<Tour, { done: number; channel?: string }>();
  readonly #taken = new Set<string | undefined>();
  #urged: Tour | undefined = ADVENTURE;

  constructor(nameOf: (channel: string) => string | undefined) {
    this.#nameOf = nameOf;
  }

  hear({ game, row, state, entry }: Outcome): void {
    const happened = ({ type }: { type: string }): boolean => entry.events.some((event) => event.type === type);
    const channel = this.#nameOf(row.home);
    const tour = TOURS.find(({ god }) => game.id === mana.id && god === state.table.god);
    const reached = tour ? tour.steps.findLastIndex(([event]) => happened(event)) + 1 : 0;
    if (tour && reached > 0) {
      this.#begun.set(tour, { channel, done: Math.max(reached, this.#begun.get(tour)?.done ?? 0) });
      this.#urged = tour;
    } else if (happened(opened) || happened(adventureAbandoned)) this.#urged = undefined;
    this.#taken.add(channel);
  }

  get hints(): Hint[] {
    const steps = TOURS.flatMap((tour) => {
      const { done = 0, channel = tour.channels.find((name) => !this.#taken.has(name)) } = this.#begun.get(tour) ?? {};
      return tour.steps.map(([, hint], step): Hint => {
        const isNext = step === done && tour === this.#urged;
        return { ...hint, channel, standing: step < done ? 'done' : isNext ? 'next' : undefined };
      });
    });
    return [...steps, ...EXTRAS];
  }
}

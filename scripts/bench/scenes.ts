import { cast } from '../../src/games/mana/rules/casting/cast.ts';
import { mana } from '../../src/games/mana/rules/game.ts';
import { PREGENS } from '../../src/games/mana/rules/mages/pregens.ts';
import { type MageSheet, mageSchema } from '../../src/games/mana/rules/mages/sheet.ts';
import { type Mana, nodeDataSchema } from '../../src/games/mana/rules/state.ts';
import { zarkany } from '../../src/games/zarkany/rules/game.ts';
import { POINTS_LAST, placeSchema, sheetSchema } from '../../src/games/zarkany/rules/state.ts';
import { STORY_LIMITS } from '../../src/rules/adventure/passage.ts';
import { entrySchema } from '../../src/rules/campaign/entry.ts';
import { YEAR } from '../../src/rules/core/clock.ts';
import type { Game } from '../../src/rules/core/game.ts';
import { addCharacter } from '../../src/rules/core/joining.ts';
import { LIMITS } from '../../src/rules/core/limits.ts';
import type { Play } from '../../src/rules/core/play.ts';
import type { Shape } from '../../src/rules/core/state.ts';
import { shelveStory } from '../../src/stories/library.ts';
import { longStory } from './story.ts';
import { type EventContext, type Player, playerIn, requestId, type World } from './world.ts';

/** Makes everything ready for one burst, outside the timing, and says whose turns it consists of. */
export type Upkeep = () => Player[];

/** A cast of 2 earns 1 white at most, so this many cannot reach the funk of a mage whose happy is 12. */
export const MOST_CASTS = 11;

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));
const repeated = (players: Player[], count: number): Player[] => times(count, () => players).flat();
const padded = (start: string, length: number): string => start.padEnd(length, ' and so on').replace(/ $/, '.');

/** Leroy, with the beads and the calm for `MOST_CASTS`. He gains black and suffers backlashes as anyone would. */
const CASTER: MageSheet = mageSchema.parse({
  ...PREGENS[0]?.sheet,
  // A backlash can bar a mage's first color, so he casts in his second.
  color: 'red',
  moreColors: ['blue'],
  traits: { mana: 99, mojo: 5, recharge: 1, happy: 12, crazy: 6 },
  pool: { red: 5, green: 5, blue: 60, purple: 5 },
});

const LONGEST_TEXT = padded('A long story', LIMITS.text);
const WORDY: MageSheet = {
  ...CASTER,
  ban: { ...CASTER.ban, detail: LONGEST_TEXT },
  mundane: LONGEST_TEXT,
  quest: LONGEST_TEXT,
  quirk: LONGEST_TEXT,
};

function sixMages(world: World): EventContext<Mana> {
  const stage = world.stage(mana);
  stage.arrange((play) => {
    for (const name of ['Ada', 'Bram', 'Cleo', 'Dov', 'Esme', 'Finn'])
      addCharacter(play, { name, sheet: CASTER, owner: null, visibility: 'open' });
  });
  return stage;
}

/** As many characters and nodes as a table may hold, under the longest names. */
function fullTable<S extends Shape>(world: World, game: Game<S>, sheet: S['sheet'], data: S['node']): EventContext<S> {
  const stage = world.stage(game);
  const named = (play: Play<S>, name: string) => ({ id: play.id(), name: padded(name, LIMITS.name) });
  const common = { owner: null, visibility: 'open', active: false, retired: false } as const;
  stage.arrange((play) => {
    play.state.characters = times(LIMITS.characters, (index) => ({
      ...named(play, `Mage ${index}`),
      ...common,
      sheet,
    }));
    play.state.nodes = times(LIMITS.nodes, (index) => ({ ...named(play, `Node ${index}`), knownTo: 'table', data }));
  });
  return stage;
}

const fullManaTable = (world: World): EventContext<Mana> =>
  fullTable(world, mana, WORDY, nodeDataSchema.parse({ rating: 20 }));

/** Gives the last six mages fresh sheets, and new players, whom the limit on one person's commands has yet to count. */
function reseat(stage: EventContext<Mana>, sheet: MageSheet): Player[] {
  const players: Player[] = [];
  stage.arrange(({ state }) => {
    for (const mage of state.characters.slice(-6)) {
      const player = stage.newcomer();
      Object.assign(mage, { sheet, owner: player.member, active: true });
      players.push(player);
    }
  });
  return players;
}

/** Six-mage tables, each in a guild of its own, at which every mage casts `casts` times a burst. */
export function parties(world: World, shape: { tables: number; casts: number; playing?: number }): Upkeep {
  const { tables, casts, playing = tables } = shape;
  const stages = times(tables, () => sixMages(world));
  return () => {
    // Where only some play in a burst, they take it in turns, so that every table is played at.
    const next = stages.splice(0, playing);
    stages.push(...next);
    const seated = next.map((stage) => reseat(stage, CASTER));
    return repeated(times(6, (seat) => seated.flatMap((players) => players[seat] ?? [])).flat(), casts);
  };
}

/** One six-mage table with nothing behind it. */
export function novices(world: World): Upkeep {
  const stage = sixMages(world);
  return () => repeated(reseat(stage, CASTER), MOST_CASTS);
}

/** The same with a full binder of the longest pages, a library full of copies of a long story, and 100,000 of a cast's entry. */
export function veterans(world: World): Upkeep {
  const { store } = world.tables;
  const { journal } = store;
  const stage = sixMages(world);
  const story = longStory();
  times(STORY_LIMITS.perGuild, (index) => {
    const heading = { ...story.heading, title: `Story ${index}` };
    shelveStory(store, stage.guild, stage.newcomer().member, { ...story, heading, hash: `${story.hash}${index}` });
  });
  const text = padded('A long page', LIMITS.page);
  stage.arrange((play) => {
    play.state.binder = times(LIMITS.binder, (index) =>
      entrySchema.parse({ id: play.id(), kind: 'person', name: `Person ${index}`, text, secret: text }),
    );
  });
  stage.arrange((play) => {
    Object.assign(play.state.characters[0] ?? {}, { owner: play.actor.member, active: true });
    cast(play, { effect: 'Kick in the door', spend: { color: 'blue', mana: 2 } });
  });
  for (const entry of journal.latest(stage.id, 1))
    times(100_000, () => journal.append({ ...entry, id: requestId() }, entry.changes));
  return () => repeated(reseat(stage, CASTER), MOST_CASTS);
}

export function crowd(world: World): Upkeep {
  const stage = fullManaTable(world);
  return () => repeated(reseat(stage, WORDY), 4);
}

/** People in guilds that have no table. */
export function strangers(world: World, guilds: number, each: number): Upkeep {
  const channels = times(guilds, () => world.channel());
  return () => times(each, () => channels.map(playerIn)).flat();
}

/** Every mage is empty, has room for 99 beads, draws one at a time, and shares a node's yield with nine others. */
export function squatters(world: World): Upkeep {
  const stage = fullManaTable(world);
  const pool = { red: 0, green: 0, blue: 0, purple: 0 };
  return () => {
    stage.arrange(({ state }) => {
      for (const [index, mage] of state.characters.entries())
        mage.sheet = { ...WORDY, pool, staying: true, at: state.nodes[index % 50]?.id ?? null };
    });
    return [stage.host];
  };
}

/** Every character has points to lose and a spell to end. */
export function magicians(world: World): Upkeep {
  const running = [{ spell: 'A ward', minutesLeft: YEAR / 2 }];
  const sheet = sheetSchema.parse({ level: 3, ambition: LONGEST_TEXT, blue: 7, minutesLeft: POINTS_LAST, running });
  const stage = fullTable(world, zarkany, sheet, placeSchema.parse({ size: 'minor', reserve: 7, omen: LONGEST_TEXT }));
  return () => {
    stage.arrange(({ state }) => {
      for (const mage of state.characters) mage.sheet = sheet;
    });
    return [stage.host];
  };
}

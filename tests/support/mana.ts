import { cast } from '../../src/games/mana/rules/casting/cast.ts';
import { setMinimum } from '../../src/games/mana/rules/casting/minimums.ts';
import { poolOf, total } from '../../src/games/mana/rules/colors.ts';
import { startFight } from '../../src/games/mana/rules/fights/muster.ts';
import { fight } from '../../src/games/mana/rules/fights/rounds.ts';
import { trackerOf } from '../../src/games/mana/rules/fights/tracker.ts';
import { mana } from '../../src/games/mana/rules/game.ts';
import { grantItem } from '../../src/games/mana/rules/items/items.ts';
import { SAMPLE_ITEMS } from '../../src/games/mana/rules/items/samples.ts';
import { designSchema } from '../../src/games/mana/rules/mages/sheet.ts';
import type { Mana } from '../../src/games/mana/rules/state.ts';
import { refillBag } from '../../src/games/mana/rules/supply/bag.ts';
import { createNode } from '../../src/games/mana/rules/supply/nodes.ts';
import { DAY, HOUR, passTime } from '../../src/rules/core/clock.ts';
import { takePregen } from '../../src/rules/core/joining.ts';
import { choicesOf } from '../../src/rules/core/prompts.ts';
import { changeSetting } from '../../src/rules/hosting/settings.ts';
import { ANN, BO, CY, GOD, RuleTable } from './rules.ts';

export { ANN, BO, CY, DAY, GOD, HOUR };

/** The face that draws each color from a bag that is still nearly full. */
export const BEAD = { red: 1, green: 45, blue: 75, purple: 105 };

/** The face that draws a backlash that only slows recharging, and so leaves casts and dice alone. */
export const HARMLESS = 12;

/**
 * Ann plays Leroy (blue; mana 20, mojo 5, recharge 1, happy 2, crazy 2; a ritual) and Bo plays Jennifer (red; 25, 2, 2, 2,
 * 3; a totem). Leroy holds 8 blue and Jennifer 8 red, each with 2 of every other color, and the bag is full.
 */
export class Chicago extends RuleTable<Mana> {
  constructor(options: { god?: 'human' | 'bot'; seed?: number } = {}) {
    super(mana, options);
    this.join(ANN, 'Leroy').join(BO, 'Jennifer');
  }

  join(member: number, name: string) {
    this.anyDice(() => this.act(member, takePregen, { name }));
    refillBag(this.state);
    return this.holds(name, { red: 2, green: 2, blue: 2, purple: 2, [this.mage(name).color]: 8 });
  }

  mage(name: string) {
    const sheet = this.sheet(name);
    if (sheet.kind !== 'mage') throw new Error(`${name} is not a mage`);
    return sheet;
  }

  id(name: string) {
    return this.character(name).id;
  }

  beads(name: string) {
    return total(this.mage(name).pool);
  }

  holds(name: string, pool) {
    this.mage(name).pool = { ...poolOf(), ...pool };
    return this;
  }

  /** Writes straight onto a sheet. Traits go by their own names. */
  set(name: string, fields) {
    const sheet = this.mage(name);
    for (const [key, value] of Object.entries(fields)) (key in sheet.traits ? sheet.traits : sheet)[key] = value;
    return this;
  }

  setting(key: string, typed: string) {
    return this.act(GOD, changeSetting, { key, typed });
  }

  pass(minutes: number) {
    return this.anyDice(() => this.act(GOD, passTime, { minutes }));
  }

  /** God sets the minimum, and the mage's player casts in the mage's own color. `faces` are the dice of the cast. */
  casts(name: string, { minimum, faces = [], aim = undefined, ...spend }) {
    const { owner } = this.character(name);
    this.act(GOD, setMinimum, { value: minimum, mage: name });
    return this.dice(...faces).act(owner, cast, { mage: name, aim, spend: { color: this.mage(name).color, ...spend } });
  }

  /** Why a mage cannot make this spend. */
  cannot(name: string, { aim = undefined, ...spend }) {
    const { owner } = this.character(name);
    return this.refusal(owner, cast, { mage: name, aim, spend: { color: this.mage(name).color, ...spend } });
  }

  at(...names: string[]) {
    return { kind: 'attack' as const, targets: names.map((name) => this.id(name)) };
  }

  build(name: string, rating: number, fields = {}) {
    return this.act(GOD, createNode, { name, mana: rating, ...fields });
  }

  node(name: string) {
    return this.state.nodes.find((node) => node.name === name);
  }

  /** A sample by part of its name, or a design. */
  grant(mage: string, item) {
    const design = typeof item === 'string' ? SAMPLE_ITEMS.find(({ name }) => name.includes(item)) : item;
    return this.act(GOD, grantItem, { mage, design: designSchema.parse(design) });
  }

  item(name: string) {
    return this.mage(name).items[0];
  }

  /** `order` is the initiative of the mages and then of the foes. With one mage, no die picks the foes' quarry. */
  fight(foes: string, order = [6, 1], mages = 'Leroy') {
    return this.anyDice(() => this.dice(...order).act(GOD, startFight, { foes, mages }));
  }

  get tracker() {
    return trackerOf(this.state, fight.all(this.state)[0]);
  }

  get up() {
    return this.tracker.rows.filter(({ turn }) => turn === 'now').map(({ name }) => name);
  }

  get open() {
    return this.state.prompts.map(({ kind }) => kind);
  }

  /** The keys of the choices on the newest prompt of a kind. */
  offers(kind: string) {
    const prompt = this.state.prompts.findLast((one) => one.kind === kind);
    return choicesOf(this.look(GOD), prompt).map(({ key }) => key);
  }

  /** The events of the last action that the whole table saw. */
  get told() {
    return this.events.filter(({ audience }) => audience === 'table');
  }
}

/** "5/54" or "1" as a number. */
export function fraction(text: string) {
  const [over, under = 1] = text.split('/').map(Number);
  return over / under;
}

export const FACES = [1, 2, 3, 4, 5, 6];

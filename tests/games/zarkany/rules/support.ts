import { zarkany } from '../../../../src/games/zarkany/rules/game.ts';
import { setField } from '../../../../src/games/zarkany/rules/mages/corrections.ts';
import { setPlace } from '../../../../src/games/zarkany/rules/places/placing.ts';
import { siphon } from '../../../../src/games/zarkany/rules/siphoning/siphon.ts';
import type { Zarkany } from '../../../../src/games/zarkany/rules/state.ts';
import { DAY, HOUR, nextAt, passTime } from '../../../../src/rules/core/clock.ts';
import { takePregen } from '../../../../src/rules/core/joining.ts';
import { knownNodes } from '../../../../src/rules/core/nodes.ts';
import { changeSetting } from '../../../../src/rules/hosting/settings.ts';
import { ANN, BO, CY, GOD, RuleTable } from '../../../support/rules.ts';

export { ANN, BO, CY, DAY, GOD, HOUR };

/** Dusk on day 1. Ann plays Odile (Door), Bo plays Brannock (Beast), Cy plays Pell (no magician). All know the Well. */
export class City extends RuleTable<Zarkany> {
  constructor(options: { god?: 'human' | 'bot'; seed?: number } = {}) {
    super(zarkany, options);
    this.state.nodes = [];
    this.act(ANN, takePregen, { name: 'Odile' });
    this.act(BO, takePregen, { name: 'Brannock' });
    this.act(CY, takePregen, { name: 'Pell' });
    this.act(GOD, setPlace, { name: 'Well', known: true }).until(19);
  }

  pass(minutes: number) {
    return this.anyDice(() => this.act(GOD, passTime, { minutes }));
  }

  until(hour: number) {
    const { clock } = this.state.table;
    return this.pass(nextAt(clock, hour * HOUR) - clock);
  }

  set(mage: string, values: Record<string, number>) {
    for (const [field, value] of Object.entries(values)) this.act(GOD, setField, { mage, field, value });
    return this;
  }

  setting(key: string, typed: string) {
    return this.act(GOD, changeSetting, { key, typed });
  }

  siphon(member: number, faces: number[], place = 'Well') {
    return this.dice(...faces).act(member, siphon, { place, dice: faces.length });
  }

  place(name: string) {
    return this.state.nodes.find((place) => place.name === name);
  }

  known(member: number) {
    return knownNodes(this.look(member)).map(({ name }) => name);
  }

  /** Everything of the last action that someone other than the referee may read. */
  heardBy(member: number) {
    return JSON.stringify(this.events.filter(({ audience }) => audience === 'table' || audience.member === member));
  }

  get open() {
    return this.state.prompts.map(({ kind }) => kind);
  }
}

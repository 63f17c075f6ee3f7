import { dropChallenges } from '../../../../../src/games/mana/rules/adventure/tries.ts';
import { cast } from '../../../../../src/games/mana/rules/casting/cast.ts';
import type { Spend } from '../../../../../src/games/mana/rules/casting/intent.ts';
import { mana } from '../../../../../src/games/mana/rules/game.ts';
import { approachesOf, challengeFor } from '../../../../../src/games/mana/rules/jobs/approaches.ts';
import { moveOn } from '../../../../../src/games/mana/rules/jobs/journey.ts';
import { routeOf, runOf } from '../../../../../src/games/mana/rules/jobs/run.ts';
import type { Mana } from '../../../../../src/games/mana/rules/state.ts';
import { startAdventure } from '../../../../../src/rules/adventure/lobby.ts';
import { joinAdventure } from '../../../../../src/rules/adventure/party.ts';
import { ANN, BO, CY, GOD, RuleTable } from '../../../../support/rules.ts';

/** Where the bot is god, the first member is only the host. */
export const HOST = GOD;
const PLAYERS = [ANN, BO, CY, HOST];

/** Ready-made mages who have just set out, played by Ann, Bo, Cy and the host in that order. */
export class Party extends RuleTable<Mana> {
  constructor(names = ['Leroy'], seed = 1) {
    super(mana, { god: 'bot', seed });
    this.act(ANN, startAdventure, undefined);
    for (const [place, pregen] of names.entries()) this.act(PLAYERS[place], joinAdventure, { pregen });
    for (const name of names) this.sheet(name).pool = { red: 5, green: 5, blue: 5, purple: 5 };
    this.answer(ANN, 'set out');
  }

  get run() {
    return runOf(this.state)?.data;
  }

  /** Swaps the obstacle at hand. The bouncer takes a small red, a huge blue, or an important piece of talk. */
  facing(name = 'the bouncer') {
    return this.act(
      'bot',
      (play) => {
        dropChallenges(play);
        runOf(play.state).data.scene = { kind: 'obstacle', name };
      },
      undefined,
    );
  }

  skipTo(kind: string) {
    return this.act(
      'bot',
      (play) => {
        const run = runOf(play.state);
        run.data.step = routeOf(run.data).indexOf(kind);
        moveOn(play, run);
      },
      undefined,
    );
  }

  /** The last fight, with the mages to act first. */
  atBoss() {
    const mages = this.run.party.map(() => 6);
    // The dice for the four openings come before those for the order.
    return this.dice(1, 1, 1, 1, ...mages).skipTo('boss');
  }

  aimAt(color: string) {
    const approach = approachesOf(runOf(this.state)).find((one) => one.color === color);
    return { kind: 'challenge', challenge: challengeFor(this.state, approach) } as const;
  }

  secretOf(color: string) {
    return this.state.secrets.find(({ data }) => data.challenge === this.aimAt(color).challenge).data;
  }

  /** Casts at the approach of the spend's color, whose minimum is made to be `minimum`. */
  meet(member: number, spend: Spend, minimum: number) {
    this.secretOf(spend.color).value = minimum;
    return this.act(member, cast, { aim: this.aimAt(spend.color), spend });
  }
}

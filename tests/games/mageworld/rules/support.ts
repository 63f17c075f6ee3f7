import { mageWorldRules } from '../../../../src/games/mageworld/rules/game.ts';
import { currentOf } from '../../../../src/games/mageworld/rules/mages/mages.ts';
import type { MageSheet } from '../../../../src/games/mageworld/rules/mages/sheet.ts';
import type { MageWorld } from '../../../../src/games/mageworld/rules/state.ts';
import { takePregen } from '../../../../src/rules/core/joining.ts';
import type { Play } from '../../../../src/rules/core/play.ts';
import { choicesOf } from '../../../../src/rules/core/prompts.ts';
import { ANN, BO, RuleTable } from '../../../support/rules.ts';

export const LANTERN = 'Ravenous Lantern';

class WorldTable extends RuleTable<MageWorld> {
  mage(name = 'Tallow') {
    return this.sheet(name) as MageSheet;
  }

  now(name = 'Tallow') {
    return currentOf(this.sheet(name));
  }

  get open() {
    return this.state.prompts.map(({ kind }) => kind);
  }

  get choices() {
    return choicesOf(this.look(ANN), this.state.prompts.at(-1)).map(({ key }) => key);
  }

  get promptId() {
    return this.state.prompts.at(-1).id;
  }

  endScene() {
    return this.act(
      'bot',
      (play: Play<MageWorld>) =>
        mageWorldRules.endScene(
          play,
          () => true,
          () => true,
        ),
      undefined,
    );
  }
}

/** Ann plays Tallow (Body −1, Wits 0, Soul +2). Unless she is `alone`, Bo plays Old Marl (+1, −1, +1). */
export function tableOf({
  god = 'human' as 'human' | 'bot',
  alone = false,
  seed = undefined as number | undefined,
  settings = {},
} = {}) {
  const table = new WorldTable(mageWorldRules, { god, seed });
  Object.assign(table.state.settings, settings);
  table.act(ANN, takePregen, { name: 'Tallow' });
  return alone ? table : table.act(BO, takePregen, { name: 'Old Marl' });
}

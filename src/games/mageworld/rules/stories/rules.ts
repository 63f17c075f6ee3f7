import { hasSetOut } from '../../../../rules/adventure/adventure.ts';
import type { AdventureRules } from '../../../../rules/adventure/contract.ts';
import { adventureLocks } from '../../../../rules/adventure/locks.ts';
import { isAdventurer, isOutsider } from '../../../../rules/adventure/roster.ts';
import { addWrath } from '../../../../rules/adventure/wrath.ts';
import { permit } from '../../../../rules/core/locks.ts';
import { levelUp } from '../mages/advancements.ts';
import { createMage, reword } from '../mages/creation.ts';
import { asMage, isOut } from '../mages/mages.ts';
import { befell } from '../rolls/consequences.ts';
import { markXp } from '../rolls/outcome.ts';
import type { MageWorld, WorldView } from '../state.ts';
import { clearCheck, outcome, release, showCheck } from './checks.ts';
import { chanceOf, nextMove } from './moves.ts';
import { harm, mend, rest } from './party.ts';
import { applyTag } from './tags.ts';
import { approach } from './ways.ts';

const whyNotChange = (view: WorldView, { mage }: { mage?: string }): string | false =>
  hasSetOut(view) && !isOutsider(view, mage) && 'That is done between adventures. It will keep until this one is over.';

/** Every roll comes from the story's own prompts, which anyone may answer. */
export const locks = adventureLocks<MageWorld>([
  { rule: createMage },
  permit(levelUp, whyNotChange),
  permit(reword, whyNotChange),
]);

export const adventureRules: AdventureRules<MageWorld> = {
  ownStory: 'The Last Word',
  // A larger party spreads its Harm, and can take that instead of Wrath.
  track: (_, strength) => Math.max(7, 11 - strength),
  mend,
  release,
  isOut: (_, { sheet }) => isOut(sheet),

  // A check is asked for its outcome as soon as it has begun, and that calls for each of its rolls.
  begin() {},
  outcome,
  mayWithdraw: (state, check) => check.kind === 'try' && !check.idea && approach.all(state).length > 0,
  showCheck,
  clearCheck,
  reckon(play, run, news) {
    for (const { mage, mishap } of news(befell))
      if (mishap?.bite === 'story' && isAdventurer(run, mage)) addWrath(play, run, 'trouble', 1);
  },

  harm,
  rest,
  reward: (play, hero, xp) => markXp(play, asMage(hero), xp, true),
  applyTag,
  nextMove,
  chanceOf,
};

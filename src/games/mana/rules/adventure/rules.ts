import type { AdventureRules } from '../../../../rules/adventure/contract.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import { favor } from '../casting/favor.ts';
import { closeFavors } from '../casting/trial.ts';
import { isOut, wound } from '../fights/hurt.ts';
import { showFight } from '../fights/muster.ts';
import { finishFight } from '../fights/rounds.ts';
import { scaleFor } from '../jobs/balance.ts';
import { offerJob } from '../jobs/prompt.ts';
import { giveXp } from '../mages/corrections.ts';
import { isMage } from '../mages/mages.ts';
import type { Mana } from '../state.ts';
import { beginTry, openChallenge, outcomeOfTry } from '../stories/checks.ts';
import { beginStoryFight, outcomeOfFight } from '../stories/fights.ts';
import { chanceOf, nextMove } from '../stories/moves.ts';
import { adventureFight } from './fight.ts';
import { equip, mend, release, rest } from './party.ts';
import { dropChallenges } from './tries.ts';
import { grudgeAgainst, reckonWrath } from './wrath.ts';

export const adventureRules: AdventureRules<Mana> = {
  ownStory: 'First night',
  offerJob,
  track: (party, strength) => scaleFor(strength).top - grudgeAgainst(party.filter(isMage)),
  mend,
  equip,
  release,
  isOut,

  begin: (play, story, check) => (check.kind === 'try' ? beginTry(play, check) : beginStoryFight(play, story, check)),
  outcome: (play, story, check, news) =>
    check.kind === 'try' ? outcomeOfTry(play, story, check, news) : outcomeOfFight(play, story, check, news),
  mayWithdraw(state) {
    const open = openChallenge(state);
    return open !== undefined && !open.seers?.length;
  },
  showCheck(play) {
    if (adventureFight(play.state)) showFight(play);
    else for (const offer of favor.all(play.state)) showAgain(play, offer);
  },
  clearCheck(play) {
    const one = adventureFight(play.state);
    dropChallenges(play);
    closeFavors(play);
    if (one) finishFight(play, one, 'called off');
  },
  reckon: reckonWrath,

  // God's remarks are about blows, and a story's harm may be cold, poison or fright.
  harm: (play, mage, amount) => wound(play, mage, amount, { remark: false }),
  rest,
  reward: giveXp,
  nextMove,
  chanceOf,
};

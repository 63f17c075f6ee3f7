import type { AdventureRules } from '../../../../rules/adventure/contract.ts';
import { adventureLocks } from '../../../../rules/adventure/locks.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import { createMage, reword } from '../mages/creation.ts';
import { PREGENS } from '../mages/pregens.ts';
import { whyDoomed } from '../mages/readiness.ts';
import { sharePlace } from '../places/places.ts';
import type { Zarkany } from '../state.ts';
import { clearCheck, outcomeOfFight, outcomeOfTry, promptsOfCheck } from './checks.ts';
import { chanceOf, nextMove } from './moves.ts';
import { harm, reckon, reward, topUp } from './party.ts';

/** A story lasts as long as points do. */
const DAYS = 7;

/** Siphoning, casting and searching all hang on the clock, which is the story's. */
export const locks = adventureLocks<Zarkany>([createMage, reword, sharePlace].map((rule) => ({ rule })));

export const adventureRules: AdventureRules<Zarkany> = {
  ownStory: 'The Seventh Bell',
  pregens: PREGENS.filter(({ godOnly }) => !godOnly).map((pregen) =>
    pregen.sheet.level > 0 ? pregen : { ...pregen, summary: 'A porter and no magician, but good with their hands' },
  ),

  whyNotCome: whyDoomed,
  track: () => DAYS,
  mend: (_, { sheet }) => void Object.assign(sheet, { dead: false, busy: null }),
  release: clearCheck,
  // A story's points come free of risk and of any place, so they stay in it.
  takeBack: ({ sheet }, { blue, red, minutesLeft }) => void Object.assign(sheet, { blue, red, minutesLeft }),
  isOut: (_, { sheet }) => sheet.dead,

  // Settling takes a check from its first step to its last.
  begin() {},
  outcome(play, story, check) {
    if (promptsOfCheck(play.state).length > 0) return undefined;
    return check.kind === 'try' ? outcomeOfTry(play, check) : outcomeOfFight(play, story, check);
  },
  mayWithdraw: (_, check) => !check.notes.siphons && !(check.kind === 'try' && check.idea),
  showCheck(play) {
    for (const prompt of promptsOfCheck(play.state)) showAgain(play, prompt);
  },
  clearCheck: (play) => clearCheck(play),
  reckon,

  harm,
  rest: topUp,
  reward,
  nextMove,
  chanceOf,
};

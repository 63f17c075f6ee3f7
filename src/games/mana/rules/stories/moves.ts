import type { Move } from '../../../../rules/adventure/contract.ts';
import { answering } from '../../../../rules/adventure/contract.ts';
import type { Difficulty, Method } from '../../../../rules/adventure/passage.ts';
import type { Check, Story } from '../../../../rules/adventure/story/state.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { pick } from '../../../../rules/core/play.ts';
import { choicesOf } from '../../../../rules/core/prompts.ts';
import { adventureFight, bossOf } from '../adventure/fight.ts';
import { extrasFor, METHOD_COLORS, reachIn } from '../adventure/tries.ts';
import { cast } from '../casting/cast.ts';
import { favor } from '../casting/favor.ts';
import type { Aim, Spend } from '../casting/intent.ts';
import { extrasOpenTo, legalSpends } from '../casting/picker.ts';
import { strengthOf } from '../casting/spend.ts';
import { whyNotStunt } from '../casting/stunts.ts';
import type { Color } from '../colors.ts';
import { shoot, strike } from '../fights/strikes.ts';
import { reprievesIn, turnOf } from '../fights/turns.ts';
import { mageById } from '../mages/mages.ts';
import type { Mage, Mana, ManaState, ManaView } from '../state.ts';
import { colorFor, liveWithIt, openChallenge, PRICES } from './checks.ts';

/* How a simulated player handles a story's checks. */

/** A careful player spends what is nearest to the likely minimum, and a careless one any amount. */
function castAt(
  state: ManaState,
  mage: Mage,
  color: Color,
  aim: Aim,
  likely: number | undefined,
): Move<Mana> | undefined {
  const extras = aim.kind === 'challenge' ? extrasFor(state, mage, color) : {};
  const offBy = (spend: Spend): number => Math.abs(strengthOf(state.settings, spend) - (likely ?? 0));
  const spends = legalSpends(state, mage, color, extras).toSorted((a, b) => offBy(a) - offBy(b));
  const [nearest] = spends;
  return (
    nearest && {
      character: mage,
      rule: (play) => cast(play, { mage: mage.id, aim, spend: likely === undefined ? pick(play, spends) : nearest }),
    }
  );
}

/** What one die gives on average, rounded towards safety. */
const LIKELY_MINIMUM = 4;

const backlashLooms = ({ sheet }: Mage): boolean => sheet.black + 2 >= sheet.traits.crazy;

/** Answers a blow or a reprieve, if a fight is waiting for one. */
export function defenseMove(view: ManaView, defends: boolean): Move<Mana> | undefined {
  const { state } = view;
  const [blow] = strike.all(state);
  const [defense] = blow ? choicesOf(view, blow) : [];
  if (blow && defense) return answering(mageById(state, blow.data.target), blow, defends ? defense.key : 'take');
  const one = adventureFight(state);
  const [dodge] = one ? reprievesIn(state, one) : [];
  return dodge && answering(mageById(state, dodge.data.mage), dodge, 'stand');
}

function attackMove(state: ManaState, careful: boolean): Move<Mana> {
  const one = adventureFight(state);
  const [fighter] = one ? turnOf(state, one) : [];
  const target = bossOf(state)?.id;
  if (!fighter || !target) throw new Error('The fight is stuck: nobody can act');
  const mage = mageById(state, fighter.id);
  const punch: Move<Mana> = { character: mage, rule: (play) => shoot(play, { mage: mage.id, target }) };
  if (careful && backlashLooms(mage)) return punch;
  return (
    castAt(state, mage, 'blue', { kind: 'attack', targets: [target] }, careful ? LIKELY_MINIMUM : undefined) ?? punch
  );
}

export function nextMove(view: ManaView, story: Story, check: Check, careful: boolean): Move<Mana> {
  if (check.kind === 'fight') return defenseMove(view, careful) ?? attackMove(view.state, careful);
  const { state } = view;
  const mage = mageById(state, check.hero);
  const color = colorFor(state, check);
  const open = openChallenge(state);
  if (color && open) {
    const { least, most } = PRICES[check.difficulty];
    const aim = { kind: 'challenge', challenge: open.id } as const;
    const likely = check.idea ? LIKELY_MINIMUM : Math.ceil((least + most) / 2);
    const casting = castAt(state, mage, color, aim, careful ? likely : undefined);
    if (casting) return casting;
    // Only a totem or an item can pay.
    const [spend] = extrasOpenTo(state, mage, color).flatMap(({ extras }) =>
      legalSpends(state, mage, color, { ...extrasFor(state, mage, color), ...extras }),
    );
    if (spend) return { character: mage, rule: (play) => cast(play, { mage: mage.id, aim, spend }) };
  }
  const offer = favor.all(state).find(({ data }) => data.mage === mage.id);
  if (offer && careful && !backlashLooms(mage) && !whyNotStunt(state, mage, 'green'))
    return answering(mage, offer, 'favor');
  return { character: mage, rule: (play) => liveWithIt(play, story.data) };
}

/** Every cast works, so it is judged by the black that it would leave: one is half as good as none, and two no good. */
export function chanceOf({ state }: ManaView, mage: Mage, method: Method, difficulty: Difficulty): number {
  const { least, most, target } = PRICES[difficulty];
  const color = METHOD_COLORS[method];
  const strength = color && reachIn(state, mage, color).worth;
  if (!strength) return (7 - target) / 6;
  const shortfalls = Array.from({ length: most - least + 1 }, (_, above) => Math.max(0, least + above - strength));
  return sum(shortfalls.map((black) => Math.max(0, 1 - black / 2))) / shortfalls.length;
}

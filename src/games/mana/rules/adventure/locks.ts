import { adventureOf, hasSetOut } from '../../../../rules/adventure/adventure.ts';
import { adventureLocks } from '../../../../rules/adventure/locks.ts';
import { isAdventurer, isOutsider } from '../../../../rules/adventure/roster.ts';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { type Permit, permit } from '../../../../rules/core/locks.ts';
import { lookUp } from '../../../../rules/core/names.ts';
import { answerPrompt, cancelPrompt } from '../../../../rules/core/prompts.ts';
import { attempt } from '../casting/attempt.ts';
import { cast } from '../casting/cast.ts';
import { favor } from '../casting/favor.ts';
import type { Aim } from '../casting/intent.ts';
import { speedball } from '../casting/stunts.ts';
import { peek } from '../casting/vision.ts';
import { cleanse } from '../casting/white.ts';
import {
  addToFight,
  endFight,
  fightersHere,
  removeFromFight,
  showFight,
  skipFighter,
  startFight,
} from '../fights/muster.ts';
import { hurry } from '../fights/rounds.ts';
import { bid, callShowdown } from '../fights/showdown.ts';
import { shoot } from '../fights/strikes.ts';
import { proposeCraft } from '../items/crafting.ts';
import { dropItem, findItem, giveItem, useItem } from '../items/items.ts';
import { refillItem } from '../items/upkeep.ts';
import { changeWork } from '../items/work.ts';
import { useInsight } from '../jobs/insight.ts';
import { tryIdea, tryMundane } from '../jobs/obstacle.ts';
import { adventures } from '../jobs/run.ts';
import { advance } from '../mages/advance.ts';
import { createMage } from '../mages/creation.ts';
import { reword, setBan, setDefense } from '../mages/edits.ts';
import { findCreature, mageById } from '../mages/mages.ts';
import type { Mana, ManaView } from '../state.ts';
import { liveWithIt } from '../stories/checks.ts';
import { drawForStory } from '../supply/bag.ts';
import { recharge } from '../supply/recharge.ts';
import { adventureFight } from './fight.ts';

const USE_THE_CARD = 'On an adventure, use the buttons on its card; /adventure show brings it back.';
const MEDDLING = 'That would meddle in the adventure. /adventure start joins it, if there is room.';
const FEUD = 'Settle that after the adventure.';
const GODS_FIGHTS = 'During an adventure, god picks the fights and who is in them.';
const FIGHT_ON = 'God’s villains are not so easily got rid of. Fight on, or use /adventure quit.';

const isFighting = ({ state }: ManaView): boolean => adventureFight(state) !== undefined;

function isOurs(view: ManaView, creature: { id: string }): boolean {
  const run = adventureOf(view);
  return run !== undefined && isAdventurer(run, creature);
}

/** Outside a fight, a free cast or attempt gets nobody past anything, and could only anger god. */
const whyNotFree = (view: ManaView, { mage }: { mage?: string }): string | false =>
  !isFighting(view) && !isOutsider(view, mage) && USE_THE_CARD;

function whyNotCast(view: ManaView, { mage, aim = { kind: 'effect' } }: { mage?: string; aim?: Aim }): string | false {
  if (isOutsider(view, mage)) return aim.kind !== 'effect' && MEDDLING;
  if (aim.kind === 'attack' && aim.targets.some((id) => isOurs(view, { id }))) return FEUD;
  return aim.kind !== 'challenge' && aim.kind !== 'heal' && whyNotFree(view, { mage });
}

/** The track was sized for the mages as they set out. */
const whyNotAdvance = (view: ManaView, { mage }: { mage?: string; raise?: unknown }): string | false =>
  hasSetOut(view) && !isOutsider(view, mage) && 'XP is spent between adventures. It will keep until this one is over.';

const whyNotDismiss = (view: ManaView, { who }: { who?: string }): string | false =>
  who !== undefined && isFighting(view) && !isOurs(view, lookUp(fightersHere(view), who, 'fighter')) && FIGHT_ON;

/** An offer of fortune's favor is open to any mage, but the party's luck is its own. */
function whyNotAnswer(view: ManaView, { prompt, choice }: { prompt?: string; choice?: string }): string | false {
  const offer = favor.all(view.state).find(({ id }) => id === prompt);
  const mage = offer && mageById(view.state, offer.data.mage);
  if (!mage || choice === 'stand' || !isOurs(view, mage) || mayActFor(view.actor, mage)) return false;
  return isOutsider(view, undefined) && MEDDLING;
}

/** A story that fails gives everyone back the items that they set out with, which would copy one that had been given away. */
function whyNotGive(view: ManaView, { item, to, mage }: { item?: string; to?: string; mage?: string }): string | false {
  if (item === undefined) return false;
  if (!isOurs(view, findItem(view, { mage, item }).mage)) return !isOutsider(view, to) && MEDDLING;
  return storyOf(view.state) !== undefined && hasSetOut(view) && 'Items change hands before a story or after it.';
}

const ADVENTURING = [tryMundane, tryIdea, liveWithIt];
const LOOKING_AFTER_A_MAGE = [createMage, setBan, setDefense, cleanse, recharge, speedball, hurry, bid];
const HANDLING_ITEMS = [useItem, refillItem, dropItem, proposeCraft, changeWork];

/** No permit depends on a die or a secret. */
const PERMITS: Permit<Mana>[] = [
  ...[...ADVENTURING, ...LOOKING_AFTER_A_MAGE, ...HANDLING_ITEMS, showFight, drawForStory].map((rule) => ({ rule })),
  permit(cast, whyNotCast),
  permit(peek, whyNotCast),
  permit(attempt, whyNotFree),
  permit(answerPrompt, whyNotAnswer),
  permit(advance, whyNotAdvance),
  permit(useInsight, whyNotAdvance),
  permit(
    reword,
    (view, { mage }) =>
      hasSetOut(view) && !isOutsider(view, mage) && 'A mage’s description stays as it is until the adventure is over.',
  ),
  permit(shoot, (view, { target }) => target !== undefined && isOurs(view, findCreature(view, target)) && FEUD),
  permit(
    callShowdown,
    (view, { mage, rival }) => (!isOutsider(view, mage) || (rival !== undefined && !isOutsider(view, rival))) && FEUD,
  ),
  permit(giveItem, whyNotGive),
  permit(startFight, () => GODS_FIGHTS),
  permit(addToFight, () => GODS_FIGHTS),
  permit(endFight, () => FIGHT_ON),
  permit(removeFromFight, whyNotDismiss),
  permit(skipFighter, whyNotDismiss),
  permit<Mana, { prompt: string }>(
    cancelPrompt,
    (view, { prompt }) =>
      isFighting(view) &&
      prompt !== adventureOf(view)?.id &&
      'Nothing is called off in an adventure’s fight. If a player has gone, /fight remove takes their mage out.',
  ),
];

export const locks = adventureLocks(PERMITS, adventures.kind);

import { z } from 'zod';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import type { Color } from '../colors.ts';
import { fightOf } from '../fights/fight.ts';
import { discardSpent, itemById, whyNotItemPays } from '../items/items.ts';
import { runOf } from '../jobs/run.ts';
import { favors } from '../mages/mages.ts';
import type { Mage, ManaPlay, ManaSettings, ManaState } from '../state.ts';
import type { Payment, Spend } from './intent.ts';
import { banIsMet, limitOf, type Purpose } from './limit.ts';
import { payForStunt, whyNotStunt } from './stunts.ts';
import { WHITE_BURNED } from './white.ts';

const BLOWOUT = { mana: 5, black: 2 };

export function whyNotSpend(state: ManaState, mage: Mage, spend: Spend): string | undefined {
  if (spend.item) return whyNotItemPays(mage, spend);
  const { name, sheet } = mage;
  const { color, mana } = spend;
  const whyNot = whyNotClaim(state, mage, spend) ?? whyNotBoost(state, mage, spend);
  if (whyNot) return whyNot;
  const { most, sum } = limitOf(state, mage, color, spend);
  if (most === 0) return `${name} cannot spend any ${color} now: ${sum}.`;
  if (mana > most) return `${name} can spend at most ${most} ${color}: ${sum}.`;
  if (mana === 0 && (!spend.totem || spend.blowout)) return 'That takes at least 1 mana.';
  const needed = mana + Number(Boolean(spend.surge) && color === 'blue');
  if (needed <= sheet.pool[color]) return undefined;
  const advice = fightOf(state, mage) || runOf(state) || storyOf(state) ? '' : ' /recharge gets more.';
  return `That takes ${needed} ${color}, and ${name} holds ${sheet.pool[color]}.${advice}`;
}

function whyNotClaim(
  { settings }: ManaState,
  { name, sheet }: Mage,
  { color, specialty, mundane }: Spend,
): string | undefined {
  if (specialty && !settings.specialties && !sheet.ban.bySpecialty) return 'This table plays without specialties.';
  if (specialty && !sheet.specialty) return `${name} has no specialty. /mage edit adds one.`;
  if (specialty && color !== sheet.color) return `${name}’s specialty lies within ${sheet.color} magic.`;
  if (!mundane) return undefined;
  if (!settings.mundaneSpecialty) return 'At this table an occupation does not count as a specialty.';
  if (!sheet.mundane) return `${name} has no occupation. /mage edit adds one.`;
  if (specialty) return 'A cast gets one specialty, not two.';
  return sheet.mundaneUsed ? `${name}’s occupation has served as a specialty once this session.` : undefined;
}

function whyNotBoost(state: ManaState, mage: Mage, spend: Spend): string | undefined {
  const { name, sheet } = mage;
  const { totem, blowout, surge, battery } = spend;
  if (totem && sheet.ban.kind !== 'totem') return `${name}’s ban is a ${sheet.ban.kind}, not a totem.`;
  if ((totem || blowout || surge) && !banIsMet(sheet, spend))
    return `With the ban unmet, ${name} gets no totem, blowout or surge.`;
  const cell = sheet.items.find(({ id }) => id === battery);
  if (battery && !(blowout && cell?.blowout && cell.color === spend.color && cell.mana >= BLOWOUT.mana)) {
    return `That takes a blowout battery with ${BLOWOUT.mana} ${spend.color} in it.`;
  }
  if (blowout && !battery && sheet.white < WHITE_BURNED)
    return `A blowout burns ${WHITE_BURNED} white, and ${name} holds ${sheet.white}.`;
  return surge ? whyNotStunt(state, mage, 'blue') : undefined;
}

/** What a spend counts as. A specialty's point stands in for mana, but never earns white. */
export function strengthOf({ specialties }: ManaSettings, { mana, totem, blowout, specialty, mundane }: Spend): number {
  return (
    mana +
    Number(Boolean(totem)) +
    (blowout ? BLOWOUT.mana : 0) +
    Number(Boolean((specialty && specialties) || mundane))
  );
}

/** The black that a spend earns whatever the minimum. */
export const tollOf = ({ totem, blowout }: Spend): number => Number(Boolean(totem)) + (blowout ? BLOWOUT.black : 0);

export function gainsOf(
  settings: ManaSettings,
  spend: Spend,
  minimum: number,
): { black: number; white: number; surplus: number } {
  const strength = strengthOf(settings, spend);
  const surplus = Math.max(0, strength - minimum);
  if (spend.item) return { black: 0, white: 0, surplus };
  return {
    black: Math.max(0, minimum - strength) + tollOf(spend),
    white: spend.blowout ? 0 : Math.max(0, spend.mana + Number(Boolean(spend.totem)) - minimum),
    surplus,
  };
}

export const paymentOf = (mage: Mage, spend: Spend): Payment =>
  Object.assign({}, spend, {
    item: spend.item && itemById(mage, spend.item).name,
    withoutBan: !spend.item && !banIsMet(mage.sheet, spend),
  });

/** Takes beads from the pool. In a fight they count against the round's mojo. */
export function spendBeads(state: ManaState, mage: Mage, color: Color, mana: number, purpose: Purpose = 'act'): void {
  const { sheet } = mage;
  sheet.pool[color] -= mana;
  if (!fightOf(state, mage)) return;
  sheet.spent[purpose].all += mana;
  if (!favors(sheet, color)) sheet.spent[purpose].offColor += mana;
}

export const batteryBlown = event(
  'battery blown',
  z.object({ mage: namedSchema, item: nameSchema, die: z.int() }),
  ({ die }) => ({
    dice: [d6(die)],
  }),
);

/** Pays a spend that has been checked, and returns the black that its stunt earns. */
export function pay(play: ManaPlay, mage: Mage, spend: Spend): number {
  const { sheet } = mage;
  sheet.staying = false;
  if (spend.mundane) sheet.mundaneUsed = true;
  if (spend.item) itemById(mage, spend.item).mana -= spend.mana;
  else spendBeads(play.state, mage, spend.color, spend.mana);
  if (spend.battery) {
    const battery = itemById(mage, spend.battery);
    const die = play.roll(6);
    battery.mana = die === 1 ? 0 : battery.mana - BLOWOUT.mana;
    play.emit(batteryBlown, { mage, item: battery.name, die }, knowersOf(play, mage));
  } else if (spend.blowout) sheet.white -= WHITE_BURNED;
  discardSpent(play, mage);
  return spend.surge ? payForStunt(play, mage, 'blue') : 0;
}

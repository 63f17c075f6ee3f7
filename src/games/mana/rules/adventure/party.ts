import { closeFavors } from '../casting/trial.ts';
import { fightOf } from '../fights/fight.ts';
import { heal } from '../fights/hurt.ts';
import { leaveFight } from '../fights/rounds.ts';
import { visitNode } from '../jobs/interludes.ts';
import type { Mage, ManaPlay } from '../state.ts';
import { deal, dealt } from '../supply/deal.ts';
import { moveTo } from '../supply/travel.ts';

export function mend(_: ManaPlay, { sheet }: Mage): void {
  Object.assign(sheet, { hurt: 0, black: 0, funk: 0, stun: 0, conditions: [], rechargeAt: 0 });
  Object.assign(sheet, { stuntUsed: false, speedball: false, mundaneUsed: false });
}

/** Everyone sets out freshly dealt. */
export function equip(play: ManaPlay, mage: Mage): void {
  moveTo(play, mage, undefined);
  if (!play.emitted(dealt).some((hand) => hand.mage.id === mage.id)) deal(play, mage);
}

export function release(play: ManaPlay, mage: Mage): void {
  const one = fightOf(play.state, mage);

  closeFavors(play, mage);
  if (one) leaveFight(play, one, mage);
}

/** A story's rest is a job's node for nothing, and mends wounds too. */
export function rest(play: ManaPlay, party: Mage[]): void {
  for (const mage of party) heal(play, mage, mage.sheet.hurt);
  visitNode(play, party, true);
}

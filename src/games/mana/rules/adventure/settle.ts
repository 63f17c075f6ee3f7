import { sendHome, wentHome } from '../../../../rules/adventure/party.ts';
import { isAdventurer } from '../../../../rules/adventure/roster.ts';
import { adventuresReached } from '../../../../rules/adventure/settle.ts';
import { owedTurn } from '../../../../rules/adventure/story/owing.ts';
import { wrathRose } from '../../../../rules/adventure/wrath.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { favor } from '../casting/favor.ts';
import { leftFight } from '../fights/muster.ts';
import { advanced } from '../mages/advance.ts';
import { mageById, standing } from '../mages/mages.ts';
import type { ManaPlay } from '../state.ts';
import { adventureFight } from './fight.ts';

/** A mage who is taken out of an adventure's fight is out of the adventure. */
export function sendDesertersHome(play: ManaPlay, news: News): void {
  for (const _ of adventuresReached(play)) {
    for (const { fighter } of news(leftFight)) sendHome(play, mageById(play.state, fighter.id));
  }
}

/** The choice at hand follows the tracker, or else the party's doings, down the channel. */
export function keepAdventureInSight(play: ManaPlay, news: News): void {
  for (const run of adventuresReached(play)) {
    // A story's next passage will bring its card along.
    if (owedTurn(play.state)) continue;
    const one = adventureFight(play.state);
    const acted = [...news(standing), ...news(advanced)].some(({ mage }) => isAdventurer(run, mage));
    const moved = one ? one.card === play.card : acted || news(wrathRose).length + news(wentHome).length > 0;
    if (!moved) continue;
    showAgain(play, run);
    if (one) continue;
    for (const offer of favor.all(play.state)) if (isAdventurer(run, { id: offer.data.mage })) showAgain(play, offer);
  }
}

import { godHasWon } from '../../../../rules/adventure/wrath.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { bossOf } from '../adventure/fight.ts';
import { reckonWrath } from '../adventure/wrath.ts';
import { isOut } from '../fights/hurt.ts';
import { fightEnded } from '../fights/rounds.ts';
import type { ManaPlay } from '../state.ts';
import { setChallenges } from './approaches.ts';
import { followFight, landOpening } from './boss.ts';
import { endAdventure } from './ending.ts';
import { complicated, nodeVisited, resisted } from './interludes.ts';
import { moveOn, partySetOut } from './journey.ts';
import { settleObstacle } from './obstacle.ts';
import { type Run, runOf } from './run.ts';

/** Plays out what the action did to the scene, and says whether that scene is over. */
function settleScene(play: ManaPlay, run: Run, news: News): boolean {
  const { scene } = run.data;
  switch (scene.kind) {
    case 'lobby':
      return news(partySetOut).length > 0;
    case 'fork':
      return false;
    case 'obstacle':
      return settleObstacle(play, run, scene, news);
    case 'temptation':
      return !scene.mage || news(complicated).length + news(resisted).length > 0;
    case 'node':
      return news(nodeVisited).length > 0;
    case 'boss':
      landOpening(play, run, scene, news);
      return false;
  }
}

/** A blow that drops the villain counts, even if it also fills the track. */
function settleLastFight(play: ManaPlay, run: Run, news: News): void {
  const { state } = play;
  followFight(play, run, news);
  const boss = bossOf(state);
  const won = news(fightEnded).some(({ ending }) => ending === 'won');
  if (!boss || (godHasWon(run) && !isOut(state, boss))) endAdventure(play, run, won);
}

export function settleJob(play: ManaPlay, run: Run, news: News): void {
  const { data } = run;
  const isOver = settleScene(play, run, news);
  if (data.step > 0) reckonWrath(play, run, news);
  if (data.scene.kind === 'boss') settleLastFight(play, run, news);
  else if (godHasWon(run)) endAdventure(play, run, false);
  else if (isOver) moveOn(play, run);
  if (runOf(play.state)) setChallenges(play, run);
}

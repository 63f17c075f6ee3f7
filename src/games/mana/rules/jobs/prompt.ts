import type { AdventureKind } from '../../../../rules/adventure/adventure.ts';
import { abandon } from '../../../../rules/adventure/ending.ts';
import { anyOf } from '../../../../rules/adventure/roster.ts';
import { type Choice, type Party, promptKind } from '../../../../rules/core/prompts.ts';
import { magesUp } from '../adventure/roster.ts';
import { acceptResult } from '../adventure/tries.ts';
import { showFight } from '../fights/muster.ts';
import type { Mana, ManaPlay } from '../state.ts';
import { SIDES, takeWay, wayOf } from './forks.ts';
import { answerNode, answerTemptation } from './interludes.ts';
import { briefOf, drawJob, jobOffered } from './job.ts';
import { setOut } from './journey.ts';
import { describeScene } from './narration.ts';
import { attemptObstacle } from './obstacle.ts';
import { adventures, MOST_ADVENTURERS, type Run, runSchema } from './run.ts';
import { settleJob } from './settle.ts';

/** An obstacle's approaches open the cast picker, so they are the card's own buttons and not choices. */
function choicesIn(run: Run): Choice[] {
  const { scene, step } = run.data;
  const anyOfUs = anyOf(run);
  if (anyOfUs.length === 0) return [];
  if (scene.kind === 'lobby') return [{ key: 'set out', label: 'Set out', for: anyOfUs, tone: 'success' }];
  if (scene.kind === 'obstacle' && scene.result)
    return [{ key: `accept ${step}`, label: 'Live with it', for: anyOfUs }];
  if (scene.kind === 'fork')
    return SIDES.map((side) => ({ key: `way ${step} ${side}`, label: wayOf(scene, side).label, for: anyOfUs }));
  if (scene.kind === 'node') {
    return [
      { key: 'draw', label: 'Draw on it', for: anyOfUs, tone: 'primary' },
      { key: 'press on', label: 'Press on', for: anyOfUs },
    ];
  }
  if (scene.kind !== 'temptation' || !scene.mage) return [];
  // The host may answer for someone who has wandered off.
  const tempted: Party[] = [{ character: scene.mage }, 'director'];
  return [
    { key: 'indulge', label: 'Give in', for: tempted, tone: 'danger' },
    { key: 'resist', label: 'Resist', for: tempted },
  ];
}

function answer(play: ManaPlay, run: Run, key: string): void {
  const { scene, step } = run.data;
  if (scene.kind === 'lobby') setOut(play, run);
  if (scene.kind === 'fork') takeWay(play, run, scene, key === `way ${step} 1` ? 1 : 0);
  if (scene.kind === 'obstacle') acceptResult(play, run);
  if (scene.kind === 'node') answerNode(play, run, key === 'draw');
  if (scene.kind === 'temptation') answerTemptation(play, run, scene, key === 'indulge');
}

/** An answer only does what was chosen. Settling then moves the adventure on. */
const prompt = promptKind<Mana, Run['data']>({
  ...adventures,
  choices: (_, run) => choicesIn(run),
  answer,
  waitsFor(state, run): Party[] {
    const { scene } = run.data;
    if (scene.kind === 'lobby' || scene.kind === 'boss') return [];
    if (scene.kind === 'temptation') return scene.mage ? [{ character: scene.mage }] : [];
    return magesUp(state, run).map(({ id }) => ({ character: id }));
  },
  awaited: 'to choose the adventure’s next step',
  byDefault: 'the party goes on without magic or indulgence',
  lapse(play, run) {
    const { scene } = run.data;
    const [mage] = magesUp(play.state, run);
    if (scene.kind === 'obstacle' && !scene.result && mage) attemptObstacle(play, run, scene, mage);
    if (mage) answer(play, run, 'default');
  },
  cancel: (play, run) => abandon(play, run),
});

export const adventure: AdventureKind<Mana, Run> = {
  ...prompt,
  course: {
    players: () => ({ min: 1, max: MOST_ADVENTURERS }),
    whyClosed: ({ data }) =>
      data.scene.kind === 'boss' ? 'The last fight has begun, so wait for the next one.' : undefined,
    forget(_, { data }, { id }) {
      if (data.hook?.mage === id) data.hook = undefined;
      if (data.scene.kind === 'obstacle' && data.scene.idea?.mage === id) data.scene.idea = undefined;
      if (data.scene.kind === 'temptation' && data.scene.mage === id) data.scene.mage = undefined;
    },
    retell(play, run) {
      const { scene, job } = run.data;
      if (scene.kind === 'lobby') play.emit(jobOffered, briefOf(job));
      if (scene.kind === 'boss') showFight(play);
      else describeScene(play, run);
    },
    settle: settleJob,
  },
};

export function offerJob(play: ManaPlay): Run {
  const job = drawJob(play);
  play.emit(jobOffered, briefOf(job));
  return adventure.ask(play, runSchema.parse({ job, party: [], scene: { kind: 'lobby' }, teaching: false }));
}

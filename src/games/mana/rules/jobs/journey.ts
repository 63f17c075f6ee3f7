import { z } from 'zod';
import { briefNewcomers } from '../../../../rules/adventure/party.ts';
import { trackFor } from '../../../../rules/adventure/wrath.ts';
import { HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { pick } from '../../../../rules/core/play.ts';
import { showAgain } from '../../../../rules/core/prompts.ts';
import { magesOn } from '../adventure/roster.ts';
import { dropChallenges } from '../adventure/tries.ts';
import { grudgeAgainst } from '../adventure/wrath.ts';
import type { ManaPlay } from '../state.ts';
import { passTime } from '../time.ts';
import { setChallenges } from './approaches.ts';
import { scaleFor } from './balance.ts';
import { beginLastFight } from './boss.ts';
import { CONTENT } from './content/index.ts';
import { drawFork } from './forks.ts';
import { drawTemptation } from './interludes.ts';
import { drawFresh, drawTailored, weave } from './job.ts';
import { describeScene, type Quest, questSchema, taunt } from './narration.ts';
import { obstaclesIn, type Run, routeOf, type Scene } from './run.ts';

export const partySetOut = event(
  'party set out',
  z.object({ quest: questSchema.optional(), top: z.int(), grudge: z.int() }),
);

function hookSomeone(play: ManaPlay, run: Run): Quest | undefined {
  const seekers = magesOn(play.state, run).filter(({ sheet }) => sheet.quest);
  if (seekers.length === 0) return undefined;
  const mage = pick(play, seekers);
  const { name, lure } = drawTailored(play, CONTENT.hooks, ({ quest }) => quest, mage.sheet.quest);
  run.data.hook = { mage: mage.id, name };
  return { mage, trait: mage.sheet.quest, text: weave(run.data.job, lure) };
}

/** Sizes the adventure for those who have come. */
export function setOut(play: ManaPlay, run: Run): void {
  const party = magesOn(play.state, run);
  const { obstacles } = scaleFor(party.length);
  const grudge = grudgeAgainst(party);
  Object.assign(run.data, { obstacles, top: trackFor(play, run) });
  play.emit(partySetOut, { quest: hookSomeone(play, run), top: run.data.top, grudge });
  briefNewcomers(play, run, party);
}

function drawScene(play: ManaPlay, run: Run): Scene {
  const route = routeOf(run.data);
  const kind = route[run.data.step];
  if (kind === 'node') return { kind };
  if (kind === 'temptation') return drawTemptation(play, run);
  if (kind !== 'obstacle') return { kind: 'boss', used: [] };
  const where = run.data.step < route.indexOf('node') ? 'street' : 'inside';
  const fitting = CONTENT.obstacles.filter((obstacle) => obstacle.where === where);
  const obstacle = drawFresh(play, fitting);
  // The way divides before every second obstacle.
  return obstaclesIn(run.data, run.data.step) % 2 === 1 ? drawFork(play, obstacle) : { kind, name: obstacle.name };
}

/** Each scene takes an hour, which goes unannounced and lets backlashes wear off. */
function spendHour(play: ManaPlay): void {
  const from = play.state.table.clock;
  play.state.table.clock += HOUR;
  passTime(play, from);
}

export function moveOn(play: ManaPlay, run: Run): void {
  const { data } = run;
  dropChallenges(play);
  if (data.step > 0) spendHour(play);
  data.scene = drawScene(play, run);
  data.step += 1;
  // A fork has more to read than other scenes, and the fight has its own remark.
  describeScene(play, run, ['fork', 'boss'].includes(data.scene.kind) ? undefined : taunt(play, run));
  setChallenges(play, run);
  showAgain(play, run);
  if (data.scene.kind === 'boss') beginLastFight(play, run);
}

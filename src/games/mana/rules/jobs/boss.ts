import type { News } from '../../../../rules/core/settling.ts';
import { capital } from '../../../../rules/core/words.ts';
import { adventureFight, bossOf, monstersIn } from '../adventure/fight.ts';
import { magesOn } from '../adventure/roster.ts';
import { anger } from '../adventure/wrath.ts';
import { castResolved } from '../casting/cast.ts';
import { isOut, wound } from '../fights/hurt.ts';
import { breedSheet } from '../fights/monsters.ts';
import { beginFight } from '../fights/muster.ts';
import { leaveFight, roundBegan } from '../fights/rounds.ts';
import { strike, struck } from '../fights/strikes.ts';
import { spawn } from '../fights/summon.ts';
import { monsterSchema } from '../mages/sheet.ts';
import type { ManaPlay } from '../state.ts';
import { OPENING_HURT, scaleFor } from './balance.ts';
import { CONTENT, named } from './content/index.ts';
import { explainClue, narrate } from './narration.ts';
import type { Run, SceneOf } from './run.ts';

export function beginLastFight(play: ManaPlay, run: Run): void {
  const { job, strength, complication } = run.data;
  const villain = named(CONTENT.villains, job.villain);
  const scale = scaleFor(strength);
  const toughness = scale.toughness + Number(job.rematch) + Number(complication === 'warned');
  const sheet = monsterSchema.parse({ kind: 'monster', toughness, attack: 'ordinary', strength: scale.spell });
  const foes = [
    ...spawn(play, capital(villain.name), sheet),
    ...spawn(play, villain.minion, breedSheet('thug'), scale.minions + Number(complication === 'followed')),
  ];
  beginFight(play, magesOn(play.state, run), foes);
}

/** A cast at an opening is an indirect attack, which god allows this once. When the villain drops, the rest run. */
export function landOpening(play: ManaPlay, run: Run, scene: SceneOf<'boss'>, news: News): void {
  const { state } = play;
  const one = adventureFight(state);
  const boss = bossOf(state);
  if (!one || !boss) return;
  const cast = news(castResolved).find(({ kind }) => kind === 'challenge');
  if (cast) {
    const { text, outcome } = named(CONTENT.villains, run.data.job.villain).openings[cast.payment.color];
    scene.used.push(cast.payment.color);
    explainClue(play, run, text);
    narrate(play, run, outcome);
    wound(play, boss, OPENING_HURT);
  }
  if (!isOut(state, boss)) return;
  for (const foe of monstersIn(state)) if (foe !== boss) leaveFight(play, one, foe);
  // Fortune's favor can drop the villain in mid-swing, and that blow must not hold up the win.
  strike.closeAll(play, ({ data }) => data.attacker.id === boss.id);
}

/** The villain's blow and spell take turns, and god tires of a long fight. */
export function followFight(play: ManaPlay, run: Run, news: News): void {
  const boss = bossOf(play.state);
  if (!boss) return;
  const lastMove = news(struck).find(({ attacker }) => attacker.id === boss.id);
  if (lastMove) boss.sheet.attack = lastMove.kind === 'ordinary' ? 'magical' : 'ordinary';
  const { patience } = scaleFor(run.data.strength);
  for (const { round } of news(roundBegan)) if (round > patience) anger(play, run, 'dawdling');
}

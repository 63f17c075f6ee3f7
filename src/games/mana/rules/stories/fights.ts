import type { Outcome } from '../../../../rules/adventure/passage.ts';
import type { CheckOf, Story } from '../../../../rules/adventure/story/state.ts';
import { godHasWon } from '../../../../rules/adventure/wrath.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import type { News } from '../../../../rules/core/settling.ts';
import { capital } from '../../../../rules/core/words.ts';
import { bossOf } from '../adventure/fight.ts';
import { magesOn } from '../adventure/roster.ts';
import { anger } from '../adventure/wrath.ts';
import { isOut } from '../fights/hurt.ts';
import { beginFight } from '../fights/muster.ts';
import { fightEnded, roundBegan } from '../fights/rounds.ts';
import { spawn } from '../fights/summon.ts';
import { monsterSchema } from '../mages/sheet.ts';
import type { ManaPlay, ManaState } from '../state.ts';

type Brawl = CheckOf<'fight'>;

/** A foe's toughness for each mage and besides, and the strength of its spell if it has one. */
const FOES: Record<Brawl['threat'], { each: number; besides: number; spell: number }> = {
  weak: { each: 1, besides: 0, spell: 0 },
  tough: { each: 2, besides: 0, spell: 0 },
  deadly: { each: 2, besides: 2, spell: 2 },
};

/** The rounds that god sits through before he finds a fight slow. */
export const PATIENCE = 3;

const hurtOf = (state: ManaState, story: Story): number => sum(magesOn(state, story).map(({ sheet }) => sheet.hurt));

export function beginStoryFight(play: ManaPlay, story: Story, check: Brawl): void {
  const { state } = play;
  const { each, besides, spell } = FOES[check.threat];
  const toughness = each * story.data.strength + besides;
  const sheet = monsterSchema.parse({
    kind: 'monster',
    toughness,
    attack: spell > 0 ? 'magical' : 'ordinary',
    strength: spell,
  });
  const able = magesOn(state, story).filter((mage) => !isOut(state, mage));
  check.notes.hurt = hurtOf(state, story);
  beginFight(play, able, spawn(play, capital(check.foe), sheet));
}

/** A win is costly if the party is left more hurt than it was. A fight that fills the track is lost. */
export function outcomeOfFight(play: ManaPlay, story: Story, check: Brawl, news: News): Outcome | undefined {
  const { state } = play;
  const [ended] = news(fightEnded);
  if (ended?.ending === 'won') return hurtOf(state, story) > Number(check.notes.hurt) ? 'costly' : 'clean';
  for (const { round } of news(roundBegan)) if (round > PATIENCE) anger(play, story, 'dawdling');
  const foe = bossOf(state);
  return !foe || (godHasWon(story) && !story.data.doomed && !isOut(state, foe)) ? 'failed' : undefined;
}

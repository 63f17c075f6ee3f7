import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { capital, cycle } from '../../../../rules/core/words.ts';
import { mageById } from '../mages/mages.ts';
import type { ManaPlay } from '../state.ts';
import { BRINK } from './balance.ts';
import { type Clue, clueOf } from './clues.ts';
import { CONTENT, named } from './content/index.ts';
import { weave } from './job.ts';
import { obstaclesIn, type Run } from './run.ts';

/* The story's events carry its words, so that a table's history outlives any rewriting of the content. */

/** A mage, and the quest or quirk that a passage plays on. */
const traitSchema = z.object({ mage: namedSchema, trait: z.string() });
export const questSchema = traitSchema.extend({ text: z.string() });
export type Quest = z.infer<typeof questSchema>;

export const sceneOpened = event(
  'adventure scene',
  z.object({
    kind: z.enum(['obstacle', 'fork', 'temptation', 'node', 'boss']),
    title: z.string(),
    text: z.string(),
    tempted: traitSchema.optional(),
    taunt: z.string().optional(),
  }),
);

export function describeScene(play: ManaPlay, { data }: Run, taunt?: string): void {
  const { job, scene, step, obstacles } = data;
  if (scene.kind === 'lobby') return;
  const tell = (title: string, text: string, tempted?: z.input<typeof traitSchema>): void =>
    play.emit(sceneOpened, { kind: scene.kind, title, text: weave(job, text), tempted, taunt });
  if (scene.kind === 'node') tell('A node', named(CONTENT.places, job.place).node);
  if (scene.kind === 'fork') tell('Two ways on', named(CONTENT.forks, scene.name).text);
  if (scene.kind === 'boss') tell(capital(job.villain), named(CONTENT.villains, job.villain).entrance);
  if (scene.kind === 'obstacle') {
    const reached = obstaclesIn(data, step);
    tell(`${capital(scene.name)} (${reached} of ${obstacles})`, named(CONTENT.obstacles, scene.name).text);
  }
  if (scene.kind === 'temptation' && scene.mage) {
    const mage = mageById(play.state, scene.mage);
    tell(capital(scene.name), named(CONTENT.temptations, scene.name).text, { mage, trait: mage.sheet.quirk });
  }
}

export const narrated = event('narrated', z.object({ text: z.string() }));

export const narrate = (play: ManaPlay, { data }: Run, text: string): void =>
  play.emit(narrated, { text: weave(data.job, text) });

export const clueExplained = event(
  'clue explained',
  z.object({ word: z.string(), least: z.int(), most: z.int() }) satisfies z.ZodType<Clue>,
);

/** After a cast a newcomer hears which word was the clue, and never the minimum. */
export function explainClue(play: ManaPlay, { data }: Run, wording: string): void {
  if (data.teaching) play.emit(clueExplained, clueOf(wording));
}

export const isOnTheBrink = ({ data }: Run): boolean => data.wrath > data.top * BRINK;

/** God goes through each list in order. None is shorter than an adventure, so he does not repeat himself in one. */
export function taunt(play: ManaPlay, run: Run, occasion?: 'won' | 'lost'): string {
  const { saga } = play.state.world;
  const mood = occasion ?? (isOnTheBrink(run) ? 'brink' : run.data.wrath > 1 ? 'cross' : 'calm');
  const lines = CONTENT.taunts[mood];
  saga.voice ??= play.roll(lines.length);
  return cycle(lines, saga.voice + play.nth(`taunt ${mood}`));
}

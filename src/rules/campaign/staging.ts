import { z } from 'zod';
import { activeCharacter, playableCharacters, playedCharacter } from '../core/characters.ts';
import { LIMITS } from '../core/limits.ts';
import { type Named, namedSchema } from '../core/names.ts';
import type { Play, TableView } from '../core/play.ts';
import { type Choice, dropPrompt, type PromptKind, promptKind, promptStore, showAgain } from '../core/prompts.ts';
import { refuseIf } from '../core/refusal.ts';
import type { Character, Shape } from '../core/state.ts';
import { line, nameSchema } from '../core/words.ts';
import type { BinderEntry } from './entry.ts';

/** Who may try an obstacle. With neither field it is for whoever tries first. */
export const takersSchema = z.object({
  mage: namedSchema.optional(),
  /** When it is for each in turn, those who have yet to try. */
  waiting: z.array(namedSchema).max(LIMITS.characters).optional(),
});
export type Takers = z.infer<typeof takersSchema>;

export function whyNotTry({ mage, waiting }: Takers, id: string): string | undefined {
  if (mage && mage.id !== id) return `That challenge is for ${mage.name}.`;
  return waiting && !waiting.some((one) => one.id === id)
    ? 'That challenge is for those who have yet to try it.'
    : undefined;
}

/** Notes a try, and says whether the obstacle still stands for someone else. */
export function noteTry(takers: Takers, id: string): boolean {
  takers.waiting &&= takers.waiting.filter((one) => one.id !== id);
  return Boolean(takers.waiting?.length);
}

/** An obstacle for each in turn stands as long as anyone who stays has yet to try it. */
export function excuse(takers: Takers, ids: ReadonlySet<string>): void {
  const staying = takers.waiting?.filter(({ id }) => !ids.has(id));
  if (staying?.length) takers.waiting = staying;
}

/** How a game puts the binder's obstacles and people into play. */
export interface Staging<S extends Shape> {
  /** A difficulty as this game writes it. */
  example: string;
  /** Says in words what a difficulty means, an empty one included. Refuses one that it cannot read. */
  explain(view: TableView<S>, difficulty: string): string;
  /** Copies an obstacle into whatever this game asks the players with. */
  pose(play: Play<S>, obstacle: BinderEntry, takers: Takers): void;
  /** An obstacle for the table is tried by everyone in any case. */
  alwaysEach?: boolean;
  /** For a game with fights of its own. In the others a person fights as one of god's characters. */
  fights?: {
    foes(view: TableView<S>): Pick<Named, 'name'>[];
    enter(play: Play<S>, person: BinderEntry): void;
  };
}

const obstacleSchema = takersSchema.extend({ name: nameSchema, difficulty: line(LIMITS.page) });
export type OpenObstacle = z.infer<typeof obstacleSchema>;

interface Meeting<S extends Shape> {
  ways(obstacle: OpenObstacle): Pick<Choice, 'key' | 'label'>[];
  meet(play: Play<S>, character: Character<S['sheet']>, obstacle: OpenObstacle, way: string): void;
}

/** The challenge of a game that has none of its own. Its difficulty is open to the table. */
export function obstacleKind<S extends Shape>({ ways, meet }: Meeting<S>): PromptKind<S, OpenObstacle> {
  const obstacles = promptStore<S, OpenObstacle>({ kind: 'obstacle', schema: obstacleSchema });
  return promptKind<S, OpenObstacle>({
    ...obstacles,
    choices(_, { data }) {
      const takers = (data.mage ? [data.mage] : data.waiting)?.map(({ id }) => ({ character: id }));
      return ways(data).map((way): Choice => ({ ...way, tone: 'primary', for: takers ?? ['anyone'] }));
    },
    answer(play, prompt, way) {
      const { data } = prompt;
      const due = playableCharacters(play).filter(({ id }) => !whyNotTry(data, id));
      const own = due.find((one) => one === activeCharacter(play));
      // God presses for whoever is next, whether or not he is playing someone of his own.
      const character = playedCharacter(play, (own ?? (data.mage || data.waiting ? due[0] : undefined))?.id);
      refuseIf(whyNotTry(data, character.id));
      if (noteTry(data, character.id)) showAgain(play, prompt);
      else obstacles.close(play, prompt);
      meet(play, character, data, way);
    },
    excuse,
    byDefault: 'the chance has passed',
    lapse: (play, prompt) => dropPrompt(play, prompt),
  });
}

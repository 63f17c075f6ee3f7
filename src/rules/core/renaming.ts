import { z } from 'zod';
import { knownCharacters } from './characters.ts';
import { event } from './events.ts';
import { knowersOf, readersOf } from './knowing.ts';
import { namedSchema, refuseTakenName } from './names.ts';
import type { Play } from './play.ts';
import type { Character } from './state.ts';
import { nameSchema } from './words.ts';

export const renamed = event('renamed', z.object({ character: namedSchema, former: nameSchema }));

export function renameCharacter(play: Play, character: Character, name: string): void {
  const former = character.name;
  if (name === former) return;
  const others = knownCharacters(play).filter((other) => other !== character);
  refuseTakenName(others, name, play.game.words.character);
  character.name = name;
  play.emit(renamed, { character, former }, knowersOf(play, character));
}

export const reworded = event('reworded', z.object({ mage: namedSchema }));

/** Ends an edit of the words on a sheet: the name is taken, and those who may read the sheet are told. */
export function finishRewording(play: Play, mage: Character, name = mage.name): void {
  renameCharacter(play, mage, name);
  play.emit(reworded, { mage }, readersOf(mage));
}

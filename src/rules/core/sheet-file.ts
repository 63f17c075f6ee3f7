import { mayActFor, readableCharacter } from './characters.ts';
import type { Look } from './play.ts';
import { refuse } from './refusal.ts';

const FORMAT = 'demiurge/mage';
const VERSION = 1;

/** A character as a file, for their player or god. Retired characters can be exported too. */
export function writeSheetFile(look: Look, mage?: string): { name: string } & Record<string, unknown> {
  const { game, actor } = look;
  const character = readableCharacter(look, mage);
  if (!mayActFor(actor, character)) refuse(`Only ${character.name}’s player or ${game.words.god} can export them.`);
  return { format: FORMAT, version: VERSION, game: game.id, name: character.name, ...game.file.write(character.sheet) };
}

import { z } from 'zod';
import { findCharacter, presentCharacters } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { addCharacter, retired, takeOutOfPlay } from '../../../../rules/core/joining.ts';
import { isMet, knowersOf, readersOf, unmask } from '../../../../rules/core/knowing.ts';
import { fold, lookUp, namedSchema } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { renameCharacter } from '../../../../rules/core/renaming.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { byAttribute, type Scores } from '../mages/attributes.ts';
import { isMage } from '../mages/mages.ts';
import { npcSchema } from '../mages/sheet.ts';
import type { Figure, WorldPlay } from '../state.ts';

export const npcMet = event('npc met', z.object({ npc: namedSchema, tags: npcSchema.shape.tags }));
export const npcWritten = event('npc written', z.object({ npc: namedSchema, sheet: npcSchema, hidden: z.boolean() }));

interface Design extends Partial<Scores> {
  name: string;
  tags?: string;
  moves?: string;
  hidden?: boolean;
}

function report(play: WorldPlay, npc: Figure): void {
  if (npc.sheet.kind === 'npc')
    play.emit(npcWritten, { npc, sheet: npc.sheet, hidden: npc.visibility === 'hidden' }, readersOf(npc));
}

/** An attribute that is not given is rolled, from −2 to +1, so that it can be a secret even from the host. */
function addNpc(play: WorldPlay, design: Design): Figure {
  const { actor } = play;
  const attributes = byAttribute((attribute) => design[attribute] ?? play.roll(4) - 3);
  const sheet = npcSchema.parse({ ...design, kind: 'npc', attributes });
  const visibility = design.hidden && actor.seesSecrets ? 'hidden' : 'named';
  const npc = addCharacter(play, {
    name: design.name,
    sheet,
    owner: actor.seesSecrets ? actor.member : null,
    visibility,
  });
  if (visibility === 'named') play.emit(npcMet, { npc, tags: sheet.tags });
  report(play, npc);
  return npc;
}

export function createNpc(play: WorldPlay, design: Design): void {
  requireRole(play, 'director');
  addNpc(play, design);
}

/** Whoever has that name, or else a new NPC, if the actor may speak for the story. "Rat" is then not Ratcliffe. */
export function meetNpc(play: WorldPlay, name: string): Figure {
  const present = presentCharacters(play);
  const mayInvent = play.actor.directs || diceRule(play.state.table);
  if (!mayInvent) return lookUp(present, name, 'character');
  const meant = present.filter((figure) => ` ${fold(figure.name)} `.includes(` ${fold(name)} `));
  return meant.length > 0 ? lookUp(meant, name, 'character') : addNpc(play, { name });
}

function managedNpc(play: WorldPlay, name: string): Figure {
  requireRole(play, 'director');
  const npc = findCharacter(play, name);
  return npc.visibility === 'open' ? refuse(`${npc.name} is a player’s character.`) : npc;
}

export function revealNpc(play: WorldPlay, args: { npc: string }): void {
  const npc = managedNpc(play, args.npc);
  if (isMet(play, npc)) refuse(`The table has met ${npc.name} already.`);
  unmask(play, npc);
  play.emit(npcMet, { npc, tags: npc.sheet.kind === 'npc' ? npc.sheet.tags : '' });
}

export function dismissNpc(play: WorldPlay, args: { npc: string }): void {
  const npc = managedNpc(play, args.npc);
  play.emit(retired, { character: npc }, knowersOf(play, npc));
  takeOutOfPlay(play, npc);
}

export function rewriteNpc(play: WorldPlay, args: { npc: string; name: string; tags?: string; moves?: string }): void {
  requireRole(play, 'god');
  const npc = findCharacter(play, args.npc);
  if (isMage(npc)) refuse(`${npc.name} is a mage.`);
  Object.assign(npc.sheet, { tags: args.tags ?? '', moves: args.moves ?? '' });
  renameCharacter(play, npc, args.name);
  report(play, npc);
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import type { IsIn } from '../../../../rules/core/game.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { lookUp, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { isMage, mageById, shareOf } from '../mages/mages.ts';
import { MOST } from '../mages/sheet.ts';
import type { WorldView } from '../state.ts';
import { type Lasting, lastingSchema, type WorldPlay, type WorldState } from '../state.ts';

export const lastingChanged = event('lasting changed', lastingSchema.extend({ ended: z.boolean() }));

/** Takes away the armor and the bonuses of the castings that `over` picks. */
export function fade(figures: WorldState['characters'], over: (source: string) => boolean): void {
  const stays = ({ source }: { source?: string }): boolean => !source || !over(source);
  for (const figure of figures) {
    figure.sheet.armor = figure.sheet.armor.filter(stays);
    if (isMage(figure)) figure.sheet.bonuses = figure.sheet.bonuses.filter(stays);
  }
}

export function endLasting(play: WorldPlay, ends: (spell: Lasting) => boolean): void {
  const { world } = play.state;
  for (const spell of world.lasting.filter(ends)) {
    world.lasting = world.lasting.filter((other) => other !== spell);
    fade(play.state.characters, (source) => source === spell.id);
    play.emit(lastingChanged, { ...spell, ended: true });
  }
}

/**
 * Casting a spell again replaces it, unless it was permanent. A full list loses the spell that is nearest its end, and
 * a player who has their share of it loses one of their own.
 */
export function beginLasting(play: WorldPlay, spell: Lasting): void {
  const { world } = play.state;
  endLasting(play, ({ mage, name, left }) => left !== null && mage.id === spell.mage.id && sameName(name, spell.name));
  const own = shareOf(play.state, spell.mage, world.lasting, ({ mage }) => mage);
  const hasShare = own.length >= MOST.lastingOfPlayer;
  const [shortest] = (hasShare ? own : world.lasting).toSorted((a, b) => (a.left ?? 100) - (b.left ?? 100));
  if (hasShare || world.lasting.length >= MOST.lasting) endLasting(play, (other) => other === shortest);
  world.lasting.push(spell);
  play.emit(lastingChanged, { ...spell, ended: false });
}

export function tick(play: WorldPlay, isIn: IsIn = () => true): void {
  const elsewhere = play.state.characters.filter((figure) => !isIn(figure));
  const counts = ({ mage }: Lasting): boolean => !elsewhere.some(({ id }) => id === mage.id);
  endLasting(play, (spell) => spell.left === 1 && counts(spell));
  for (const spell of play.state.world.lasting.filter(counts)) {
    if (spell.left === null) continue;
    spell.left -= 1;
    play.emit(lastingChanged, { ...spell, ended: false });
  }
}

export function tickDurations(play: WorldPlay): void {
  requireRole(play, 'director');
  if (play.state.world.lasting.every(({ left }) => left === null)) refuse('No spell is counting down.');
  tick(play);
}

export function dismissibleSpell(view: WorldView, name: string): Lasting {
  const spell = lookUp(view.state.world.lasting, name, 'lasting spell');
  if (!mayActFor(view.actor, mageById(view.state, spell.mage.id))) requireRole(view, 'director');
  return spell;
}

export function dismissSpell(play: WorldPlay, args: { spell: string }): void {
  const spell = dismissibleSpell(play, args.spell);
  endLasting(play, (other) => other === spell);
}

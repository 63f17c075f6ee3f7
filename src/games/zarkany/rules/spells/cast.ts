import { z } from 'zod';
import { confide } from '../../../../rules/core/confide.ts';
import { event } from '../../../../rules/core/events.ts';
import { unmask } from '../../../../rules/core/knowing.ts';
import { lookUp, namedSchema } from '../../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { ableMage, busyDelay, refuseDelay } from '../mages/readiness.ts';
import { trailFor } from '../places/travel.ts';
import { type Mage, MOST, type Spot, type ZarkanyPlay, type ZarkanyView } from '../state.ts';
import { colorSchema, PORTAL, type Spell, spellsOf } from './folia.ts';

export const spellCast = event(
  'spell cast',
  z.object({
    mage: namedSchema,
    spell: z.object({ name: z.string(), color: colorSchema, text: z.string(), minutes: z.int() }),
    effect: z.string().optional(),
    /** Where a portal leads, unless that is a secret. */
    to: z.string().optional(),
    clock: z.int(),
    /** Left out for one of the referee's characters. */
    held: z.object({ blue: z.int(), red: z.int() }).optional(),
  }),
  ({ spell }) => ({ tally: { [`${spell.color} spells`]: 1 } }),
);
export const portalLed = event('portal led', z.object({ to: namedSchema }));

/** The actor's character, free to cast. Someone who is out searching can; someone deep in meditation cannot. */
export function caster(view: ZarkanyView, name: string | undefined): Mage {
  const mage = ableMage(view, name);
  if (mage.sheet.busy?.doing === 'meditating') refuseDelay(busyDelay(mage));
  return mage;
}

export const findSpell = ({ sheet }: Mage, name: string): Spell => lookUp(spellsOf(sheet), name, 'spell');

export function whyNotCast({ name, sheet }: Mage, spell: Spell): string | undefined {
  if (sheet[spell.color] === 0)
    return `${spell.name} takes 1 ${spell.color} point, and ${name} has none. /zarkany siphon draws more.`;
  if (spell.minutes > 0 && sheet.running.length >= MOST.spells)
    return `${name} can keep at most ${MOST.spells} spells running. Let one end first.`;
  return undefined;
}

function destination(view: ZarkanyView, mage: Mage, to: string | undefined): Spot {
  const trail = trailFor(view, mage);
  if (trail.length === 0) refuse(`${mage.name} has been nowhere today. /zarkany visit notes where they go.`);
  return lookUp(trail, to ?? refuse('Say where the portal leads.'), 'place visited today');
}

/** A spell always works. The bot takes the point and keeps the timer. */
export function cast(play: ZarkanyPlay, args: { mage?: string; spell: string; effect?: string; to?: string }): void {
  const mage = caster(play, args.mage);
  const { sheet } = mage;
  const spell = findSpell(mage, args.spell);
  refuseIf(whyNotCast(mage, spell));
  if (spell.id !== PORTAL && args.to) refuse('Only a portal leads somewhere. Describe the target as the effect.');
  const to = spell.id === PORTAL ? destination(play, mage, args.to) : undefined;
  sheet[spell.color] -= 1;
  if (spell.minutes > 0) sheet.running.push({ spell: spell.name, minutesLeft: spell.minutes });
  unmask(play, mage);
  play.emit(spellCast, {
    mage,
    spell,
    effect: args.effect,
    to: to?.secret ? undefined : to?.name,
    clock: play.state.table.clock,
    held: mage.visibility === 'open' ? sheet : undefined,
  });
  if (to?.secret) confide(play, [mage], portalLed, { to });
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema, sameName } from '../../../../rules/core/names.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { directedMage } from '../mages/mages.ts';
import type { Arcanum } from '../mages/traits.ts';
import { type AwakenedPlay, type AwakenedState, type Mage, MOST_PAIRS, RELATIONS, type Relation } from '../state.ts';

const ALLIANCES: Record<string, Record<string, Arcanum[]>> = {
  'Technocratic Union': {
    'Steering Council': ['spirit', 'time'],
    'Security, Containment, and Protection': ['form'],
    Syndicate: ['prime', 'cause'],
    'Engineers of Iterated Progress': ['matter', 'force'],
    'Pharmacopoeic Progress Board': ['life', 'mind'],
  },
  'Rogue Alliance': {
    'Society of Aetheric Engineers': ['matter', 'force'],
    'Virtual Adepts': ['form', 'mind', 'time'],
    'Biopunk Underground': ['spirit', 'life'],
    Accelerationists: ['prime', 'cause'],
  },
  'Mystic Council': {
    'Fire-Bringers': ['force'],
    Wycc: ['life'],
    Solificati: ['matter'],
    'Celestial Choir': ['prime'],
    'Dream-speakers': ['spirit'],
    'Seers of Chronos': ['time'],
    'Disciples of Solomon': ['form'],
    Akashayana: ['mind'],
    Chakravarti: ['cause'],
  },
  'No alliance': { Nihilists: [] },
};

/** A tradition's Arcana are what it is known for, and give no bonus. */
export const TRADITIONS = Object.entries(ALLIANCES).flatMap(([alliance, groups]) =>
  Object.entries(groups).map(([name, arcana]) => ({ name, alliance, arcana })),
);

const isPair = ({ mage, other }: { mage: string; other: string }, a: Mage, b: Mage): boolean =>
  [a, b].every(({ id }) => id === mage || id === other);

/** Until the Storyteller rules, mages of one tradition or paradigm think alike and any others can translate. */
export function relationOf(state: AwakenedState, a: Mage, b: Mage): Relation {
  if (a === b) return 'same';
  const alike = (['tradition', 'paradigm'] as const).some(
    (key) => a.sheet[key] && sameName(a.sheet[key], b.sheet[key]),
  );
  return state.world.pairs.find((pair) => isPair(pair, a, b))?.relation ?? (alike ? 'same' : 'bridgeable');
}

export const paired = event('paired', z.object({ mages: z.array(namedSchema), relation: z.enum(RELATIONS) }));

export function pairParadigms(play: AwakenedPlay, args: { mage: string; other: string; relation: Relation }): void {
  const { world } = play.state;
  const { relation } = args;
  const [a, b] = [directedMage(play, args.mage), directedMage(play, args.other)];
  refuseIf(a === b && 'Name two different mages.');
  refuseIf([a, b].some((mage) => readersOf(mage) !== 'table') && 'Only players’ mages cast together.');
  world.pairs = world.pairs.filter((pair) => !isPair(pair, a, b));
  refuseIf(world.pairs.length >= MOST_PAIRS && `A table keeps at most ${MOST_PAIRS} such rulings.`);
  world.pairs.push({ mage: a.id, other: b.id, relation });
  play.emit(paired, { mages: [a, b], relation });
}

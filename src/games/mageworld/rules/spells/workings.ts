import { z } from 'zod';
import { findCharacter } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { mayActFor, unmask } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { promptKind } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { equip } from '../harm/armor.ts';
import { inflict } from '../harm/harm.ts';
import { meetNpc } from '../harm/npcs.ts';
import { type Attribute, spread } from '../mages/attributes.ts';
import { asMage, mageById } from '../mages/mages.ts';
import { armorSchema, type Bonus } from '../mages/sheet.ts';
import { grantBonus } from '../rolls/bonuses.ts';
import type { Casting } from '../rolls/roll.ts';
import type { Figure, Mage, MageWorld, WorldPlay, WorldState, WorldView } from '../state.ts';
import { FORCE, gradeSchema, TICKS } from './aspects.ts';
import { beginLasting } from './lasting.ts';

const workingSchema = z.object({
  mage: namedSchema,
  spell: nameSchema,
  grade: gradeSchema,
  single: z.boolean(),
  /** The lasting spell, so that what it gives can end with it. */
  lasting: idSchema.optional(),
});
type Working = z.infer<typeof workingSchema>;

export const leftToStory = event('left to story', z.object({ spell: nameSchema }));

/** A spell has worked, and its effect may be turned into numbers, once. */
export const working = promptKind<MageWorld, Working>({
  kind: 'working',
  schema: workingSchema,
  choices: (_, { data }) => [{ key: 'story', label: 'Story only', for: [{ character: data.mage.id }, 'director'] }],
  answer(play, prompt): void {
    working.close(play, prompt);
    play.emit(leftToStory, prompt.data);
  },
  byDefault: 'the effect stays in the story',
  lapse: (play, prompt): void => working.close(play, prompt),
});

export function spellWorks(play: WorldPlay, mage: Mage, { spell, aspects }: Casting): void {
  working.closeAll(play, ({ data }) => data.mage.id === mage.id);
  const left = TICKS[aspects.duration];
  const lasting = left === 0 ? undefined : play.id();
  if (lasting) beginLasting(play, { id: lasting, name: spell, mage: { id: mage.id, name: mage.name }, left });
  if (aspects.effect > 0)
    working.ask(play, { mage, spell, grade: aspects.effect, single: aspects.area === 0, lasting });
}

export function workingAt(view: WorldView, id: string): Prompt<Working> {
  const prompt = working.get(view, id);
  const mage = mageById(view.state, prompt.data.mage.id);
  if (!view.actor.directs && !mayActFor(view.actor, mage)) refuse(`That spell is ${mage.name}’s to aim.`);
  return prompt;
}

export const USES = ['harm', 'armor', 'bonus'] as const;

export interface Use {
  prompt: string;
  use: (typeof USES)[number];
  targets: string[];
  /** A name that was typed. Where the actor may bring in NPCs, a new one becomes an NPC. */
  other?: string;
  /** Harm and armor are divided among these. */
  attributes?: Attribute[];
  on?: Bonus['on'];
  condition?: string;
}

type Gift = Pick<Bonus, 'name' | 'source'>;

/** What a spell gives takes the place of what it gave before, and a passing casting must not undo a permanent one. */
function keepPermanent({ world }: WorldState, target: Figure, held: readonly Gift[], gift: Gift): void {
  const isPermanent = ({ source }: Gift): boolean =>
    world.lasting.some(({ id, left }) => id === source && left === null);
  if (!isPermanent(gift) && held.some((other) => sameName(other.name, gift.name) && isPermanent(other))) {
    refuse(
      `${target.name} has that from a permanent ${gift.name}. Aim it elsewhere, or end that one in /mageworld lasting.`,
    );
  }
}

/** The whole table saw the cast, so it learns what the spell gives, even to someone whose sheet it cannot read. */
export function useWorking(play: WorldPlay, args: Use): void {
  const prompt = workingAt(play, args.prompt);
  const { spell, grade, single, lasting, mage } = prompt.data;
  const chosen = args.targets.map((name) => findCharacter(play, name));
  const targets = [...new Set([...chosen, ...(args.other ? [meetNpc(play, args.other)] : [])])];
  if (targets.length === 0) refuse('Say who the spell is aimed at.');
  if (single && targets.length > 1) refuse(`${spell} was cast at one target. Choose one.`);
  const points = spread(FORCE[grade], args.attributes?.length ? args.attributes : ['body']);
  const source = play.state.world.lasting.find(({ id }) => id === lasting)?.id;
  working.close(play, prompt);
  for (const target of targets) {
    unmask(play, target);
    if (args.use === 'harm') inflict(play, target, points, { name: args.condition });
    else if (args.use === 'bonus') {
      const bonus = { name: spell, value: grade, ongoing: source !== undefined, on: args.on ?? 'any', source };
      const blessed = asMage(target);
      keepPermanent(play.state, blessed, blessed.sheet.bonuses, bonus);
      grantBonus(play, blessed, bonus, 'table');
    } else {
      const piece = armorSchema.parse({ name: spell, soak: points, tags: 'conjured', source: source ?? mage.id });
      if (target.sheet.armor.some((other) => !other.source && sameName(other.name, spell)))
        refuse(`${target.name} already wears real armor called ${spell}.`);
      keepPermanent(play.state, target, target.sheet.armor, piece);
      equip(play, target, piece, 'table');
    }
  }
}

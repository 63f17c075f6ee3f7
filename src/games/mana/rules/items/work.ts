import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { poolOf, poolSchema, total } from '../colors.ts';
import { mageById, magesOf, playedMage } from '../mages/mages.ts';
import { MOST_ITEMS, type Project } from '../mages/sheet.ts';
import type { Mage, ManaPlay, ManaState } from '../state.ts';
import { drain } from '../supply/bag.ts';
import { gainItem } from './items.ts';

/** The work that a mage has a share in. It lies on the sheet of whoever proposed it. */
export const projectOf = (state: ManaState, { id }: Mage): Project | undefined =>
  magesOf(state).find(({ sheet }) => sheet.project?.shares.some(({ mage }) => mage === id))?.sheet.project ?? undefined;

export const WORK = ['pause', 'resume', 'abandon'] as const;
export const workChanged = event(
  'work changed',
  z.object({ mage: namedSchema, item: nameSchema, change: z.enum(WORK) }),
);

export function projectView(
  state: ManaState,
  mage: Mage,
): { item: string; minutes: number; paused: boolean } | undefined {
  const project = projectOf(state, mage);
  const owed = project?.shares.reduce((sum, share) => sum + share.owed, 0) ?? 0;
  return (
    project && { item: project.design.name, minutes: owed * project.step - project.worked, paused: project.paused }
  );
}

/** Pausing is free. Abandoning gives back nothing that has been paid. */
export function changeWork(
  play: ManaPlay,
  { change, ...args }: { mage?: string; change: (typeof WORK)[number] },
): void {
  const mage = playedMage(play, args.mage);
  const project =
    projectOf(play.state, mage) ?? refuse(`${mage.name} is not crafting anything. /item craft starts something.`);
  project.paused = change === 'pause';
  if (change === 'abandon') abandonWork(play.state, mage);
  play.emit(workChanged, { mage, item: project.design.name, change }, readersOf(mage));
}

/** Work ends when either crafter leaves the game. */
export function leaveWork(play: ManaPlay, mage: Mage): void {
  const project = projectOf(play.state, mage);
  if (project) play.emit(workChanged, { mage, item: project.design.name, change: 'abandon' }, readersOf(mage));
  abandonWork(play.state, mage);
}

function abandonWork(state: ManaState, mage: Mage): void {
  const project = projectOf(state, mage);
  for (const { sheet } of magesOf(state)) if (sheet.project === project) sheet.project = null;
}

export const capacityPaid = event(
  'capacity paid',
  z.object({
    mage: namedSchema,
    paid: z.int(),
    capacity: z.int(),
    /** The beads that no longer fitted. */
    lost: poolSchema.optional(),
  }),
);

/** Each step of the work takes one point of capacity, from whichever crafter owes more. */
export function workOn(play: ManaPlay, mage: Mage, minutes: number): void {
  const { project } = mage.sheet;
  if (!project || project.paused) return;
  const paid = new Map<Mage, number>();
  const nextShare = (): Project['shares'][number] | undefined =>
    project.shares.toSorted((a, b) => b.owed - a.owed).find(({ owed }) => owed > 0);
  let time = project.worked + minutes;
  for (let share = nextShare(); share && time >= project.step && !project.paused; share = nextShare()) {
    const crafter = mageById(play.state, share.mage);
    const { sheet } = crafter;
    project.paused = sheet.traits.mana === 1;
    if (project.paused) break;
    sheet.traits.mana -= 1;
    sheet.crafted = Math.min(99, sheet.crafted + 1);
    paid.set(crafter, (paid.get(crafter) ?? 0) + 1);
    share.owed -= 1;
    time -= project.step;
  }
  project.worked = nextShare() && !project.paused ? time : 0;
  for (const [crafter, points] of paid) {
    const capacity = crafter.sheet.traits.mana;
    const lost = poolOf(drain(play, crafter, Math.max(0, total(crafter.sheet.pool) - capacity)));
    play.emit(capacityPaid, { mage: crafter, paid: points, capacity, lost }, readersOf(crafter));
  }
  // Finished work waits on the bench until there is room to carry it.
  project.paused ||= !nextShare() && mage.sheet.items.length + project.copies > MOST_ITEMS;
  if (project.paused) play.emit(workChanged, { mage, item: project.design.name, change: 'pause' }, readersOf(mage));
  else if (!nextShare()) {
    mage.sheet.project = null;
    gainItem(play, mage, project.design, { copies: project.copies, crafted: true });
  }
}

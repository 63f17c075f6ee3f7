import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { mayActFor, unmask } from '../../../../rules/core/knowing.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { fold, lookUp, refuseTakenName, sameName } from '../../../../rules/core/names.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { shorten } from '../../../../rules/core/words.ts';
import { actingMage, mageById, shareOf } from '../mages/mages.ts';
import { MOST, WORDS } from '../mages/sheet.ts';
import { type Mage, type Project, projectSchema, type WorldPlay, type WorldState, type WorldView } from '../state.ts';

type Requirement = Project['requirements'][number];

export const projectChanged = event(
  'project changed',
  z.object({ project: projectSchema, change: z.enum(['begun', 'revised', 'advanced', 'finished', 'abandoned']) }),
  ({ change }) => (change === 'finished' ? { tally: { 'projects finished': 1 } } : {}),
);

export const findProject = ({ world }: WorldState, name: string): Project => lookUp(world.projects, name, 'project');

/** A blank cannot be met until somebody says what it is. */
export const nextStepOf = ({ requirements }: Project): Requirement | undefined =>
  requirements.find(({ text, done }) => text && !done);

export function workableProject(state: WorldState, name: string): Project {
  const project = findProject(state, name);
  return nextStepOf(project)
    ? project
    : refuse(`Only blanks are left in ${project.name}. Fill one in with /mageworld project.`);
}

export const mayManage = ({ state, actor }: WorldView, { by }: Project): boolean =>
  actor.directs || mayActFor(actor, mageById(state, by.id));

export function managedProject(view: WorldView, name: string): Project {
  const project = findProject(view.state, name);
  if (!mayManage(view, project)) requireRole(view, 'director');
  return project;
}

function requirementsFrom(texts: string[]): Requirement[] {
  if (texts.length < 2 || texts.length > MOST.requirements)
    refuse('A project has 2 to 5 requirements, one a line. Write ? for a blank.');
  if (texts.some((text) => text.length > 100)) refuse('A requirement can be at most 100 characters long.');
  return texts.map((text) => ({ text, done: false }));
}

function begin(play: WorldPlay, mage: Mage, name: string, texts: string[], deciphers?: string): void {
  const { projects } = play.state.world;
  if (projects.length >= MOST.projects)
    refuse(`At most ${MOST.projects} projects can be under way. Finish or abandon one.`);
  if (!play.actor.directs && shareOf(play.state, mage, projects, ({ by }) => by).length >= MOST.projectsOfPlayer)
    refuse(`One player can have at most ${MOST.projectsOfPlayer} projects under way. Finish or abandon one.`);
  const requirements = requirementsFrom(texts);
  const project = projectSchema.parse({ id: play.id(), name, by: mage, requirements, deciphers });
  projects.push(project);
  play.emit(projectChanged, { project, change: 'begun' });
}

export function undertakeProject(play: WorldPlay, args: { mage?: string; name: string; requirements: string[] }): void {
  refuseTakenName(play.state.world.projects, args.name, 'project');
  begin(play, actingMage(play, args.mage), args.name, args.requirements);
}

export function beginDeciphering(play: WorldPlay, mage: Mage, source: string, name: string): void {
  const { world, characters } = play.state;
  if (world.projects.some(({ by, deciphers }) => by.id === mage.id && deciphers === source)) {
    refuse(`${mage.name} is still deciphering that. /mageworld project shows what is left.`);
  }
  const owner = characters.find(({ id }) => id === source);
  for (const figure of [mage, owner]) if (figure) unmask(play, figure);
  // A project's name is repeated in other people's rolls, where an erasure would not find a mage's name within it.
  const what = owner ? `another’s ${WORDS[mage.sheet.calling].conduit}` : name;
  const steps = ['Get long, quiet access to it', 'Break its owner’s private notation'];
  begin(play, mage, shorten(`Decipher ${what}`, LIMITS.name), steps, source);
}

function remove({ world }: WorldState, project: Project): void {
  world.projects = world.projects.filter((other) => other !== project);
}

function review(play: WorldPlay, project: Project, change: 'advanced' | 'revised'): void {
  const finished = project.requirements.every(({ done }) => done);
  play.emit(projectChanged, { project, change: finished ? 'finished' : change });
  if (!finished) return;
  remove(play.state, project);
  const { sheet } = mageById(play.state, project.by.id);
  if (project.deciphers) sheet.deciphered = [...sheet.deciphered, project.deciphers].slice(-MOST.finds);
}

/** Marks the next requirement, if the project is still there to be worked on. */
export function progressOn(play: WorldPlay, id: string): void {
  const project = play.state.world.projects.find((other) => other.id === id);
  const step = project && nextStepOf(project);
  if (!step) return;
  step.done = true;
  review(play, project, 'advanced');
}

export function markRequirement(play: WorldPlay, args: { project: string; place: number }): void {
  const project = managedProject(play, args.project);
  const step = project.requirements[args.place];
  if (!step || step.done) refuse('That requirement is met already, or gone.');
  if (!step.text) refuse('That one is still a blank. Fill it in first.');
  step.done = true;
  review(play, project, 'advanced');
}

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]{4,}/gu) ?? [];

/** Of `lines`, the one that has the most words in common with `text`, if any has. */
function likest(lines: Requirement[], text: string): Requirement | undefined {
  const shared = (line: Requirement): number =>
    wordsOf(line.text).filter((word) => wordsOf(text).includes(word)).length;
  return lines.filter((line) => shared(line) > 0).toSorted((a, b) => shared(b) - shared(a))[0];
}

/** A met requirement stays met when it is moved or reworded. */
export function reviseProject(play: WorldPlay, args: { project: string; requirements: string[] }): void {
  const project = managedProject(play, args.project);
  const revised = requirementsFrom(args.requirements);
  const added = [...revised];
  const gone: Requirement[] = [];
  for (const old of project.requirements) {
    const place = added.findIndex(({ text }) => sameName(text, old.text));
    if (place < 0) gone.push(old);
    else for (const kept of added.splice(place, 1)) kept.done = old.done;
  }
  for (const [place, old] of gone.entries()) {
    const reworded = likest(added, old.text) ?? (added.length === gone.length ? added[place] : undefined);
    if (old.done && reworded?.text && (likest(gone, reworded.text) ?? old) === old) reworded.done = true;
  }
  project.requirements = revised;
  review(play, project, 'revised');
}

export function abandonProject(play: WorldPlay, args: { project: string }): void {
  const project = managedProject(play, args.project);
  remove(play.state, project);
  play.emit(projectChanged, { project, change: 'abandoned' });
}

import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { lookUp, sameName } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import { MOST } from '../mages/sheet.ts';
import { type MageWorld, type Nexus, nexusSchema, type WorldPlay, type WorldState } from '../state.ts';

export const COVENTS = [
  { name: 'Arcane Adventurers', text: 'Always on the road, and the world keeps needing rescue.' },
  { name: 'Big Bads', text: 'The villains of somebody else’s story, and proud of it.' },
  { name: 'Studious Scholars', text: 'Students and staff of a school of magic.' },
  { name: 'Incipient Immortals', text: 'Out to cheat death, or to join the gods.' },
];

export const NEXUS_TAGS = [
  { name: 'Sealed Safe', text: 'Wards keep enemies out. Even a rival wizard would struggle.' },
  { name: 'Forge', text: 'Makes, enchants and mends arms and armor.' },
  { name: 'Atelier', text: 'A workshop: small devices at once, large ones as Projects.' },
  { name: 'Minions', text: 'Loyal, replaceable hands for chores and errands.' },
];
export const STARTING_TAGS = 3;

export const NEXUS_QUESTIONS = [
  'What first led you to it?',
  'What did winning it take?',
  'Whose was it before?',
  'Which room have you yet to understand?',
  'Who covets it?',
  'What does it remember of your Covent?',
  'Who would help you hold or improve it?',
];
const STARTING_ANSWERS = 3;

/** Ready-made beginnings for a one-shot. */
export const PREMISES = [
  { covent: 'Arcane Adventurers', name: 'The airship Second Thoughts', tags: ['Forge', 'Atelier', 'Minions'] },
  { covent: 'Big Bads', name: 'The Leaning Ossuary', tags: ['Sealed Safe', 'Forge', 'Minions'] },
  { covent: 'Studious Scholars', name: 'The Condemned East Wing', tags: ['Sealed Safe', 'Atelier', 'Minions'] },
  { covent: 'Incipient Immortals', name: 'The Stopped Clocktower', tags: ['Sealed Safe', 'Forge', 'Atelier'] },
  { covent: 'Arcane Adventurers', name: 'The Inn That Follows', tags: ['Sealed Safe', 'Atelier', 'Minions'] },
  { covent: 'Big Bads', name: 'Grudge & Daughters, Pawnbrokers', tags: ['Forge', 'Atelier', 'Minions'] },
];
export const MOST_PREMISES = 3;

export const hasForge = ({ world }: WorldState): boolean =>
  world.nexus?.tags.some((tag) => sameName(tag, 'Forge')) ?? false;

const nexusOf = ({ world }: WorldState): Nexus =>
  world.nexus ?? refuse('There is no Nexus yet. /mageworld nexus founds one.');

export const founded = event('founded', nexusSchema);

function found(play: WorldPlay, fields: z.input<typeof nexusSchema>): void {
  const nexus = nexusSchema.parse(fields);
  play.state.world.nexus = nexus;
  premises.closeAll(play);
  play.emit(founded, nexus);
}

/** Anyone may found it. Afterwards it can be renamed, and its tags are the Custodian's to change. */
export function foundNexus(play: WorldPlay, args: { covent?: string; name: string; tags?: string[] }): void {
  const before = play.state.world.nexus;
  const covent = args.covent ?? refuse('Choose what kind of Covent you are, or write your own.');
  const tags = [...new Set(args.tags?.map((tag) => lookUp(NEXUS_TAGS, tag, 'tag').name))];
  if (before && args.tags) refuse(`${before.name} has been founded meanwhile. /mageworld nexus shows it.`);
  if (!before && tags.length !== STARTING_TAGS) refuse(`A Nexus starts with ${STARTING_TAGS} of the four tags.`);
  found(play, { tags, ...before, covent, name: args.name });
}

export const nexusAnswered = event('nexus answered', z.object({ question: line(), answer: line(), owed: z.int() }));

export const answersOwed = ({ answers }: Nexus): number =>
  Math.max(0, STARTING_ANSWERS - answers.filter(Boolean).length);

export function answerQuestion(play: WorldPlay, { place, answer }: { place: number; answer: string }): void {
  const nexus = nexusOf(play.state);
  const question = NEXUS_QUESTIONS[place] ?? refuse('There is no such question.');
  nexus.answers = NEXUS_QUESTIONS.map((_, other) => (other === place ? answer : (nexus.answers[other] ?? '')));
  play.emit(nexusAnswered, { question, answer, owed: answersOwed(nexus) });
}

export const tagChanged = event('tag changed', z.object({ nexus: nameSchema, tag: nameSchema, gained: z.boolean() }));

/** Adds a tag that was earned in play, or takes away one that the Nexus has. */
export function toggleTag(play: WorldPlay, args: { tag: string }): void {
  requireRole(play, 'director');
  const nexus = nexusOf(play.state);
  const others = nexus.tags.filter((tag) => !sameName(tag, args.tag));
  const gained = others.length === nexus.tags.length;
  if (others.length >= MOST.tags) refuse(`A Nexus has at most ${MOST.tags} tags.`);
  const tag = NEXUS_TAGS.find(({ name }) => sameName(name, args.tag))?.name ?? args.tag;
  nexus.tags = gained ? [...others, tag] : others;
  play.emit(tagChanged, { nexus: nexus.name, tag, gained });
}

const premisesSchema = z.object({ offers: z.array(nexusSchema).min(1).max(MOST_PREMISES) });

export const premises = promptKind<MageWorld, z.infer<typeof premisesSchema>>({
  kind: 'premises',
  schema: premisesSchema,
  choices: (_, { data }) =>
    data.offers.map(({ name }, place): Choice => ({ key: String(place), label: name, for: ['anyone'] })),
  answer(play, { data }, key): void {
    found(play, data.offers[Number(key)] ?? refuse('That is not on offer.'));
  },
  waitsFor: () => ['anyone'],
  awaited: 'to choose the nexus’s premises',
  byDefault: 'a die picks one',
  lapse: (play, { data }): void => found(play, pick(play, data.offers)),
});

export function offerPremises(play: WorldPlay, args: { names: string[] }): void {
  requireRole(play, 'director');
  if (play.state.world.nexus) refuse('This table has its Nexus already.');
  if (args.names.length < 1 || args.names.length > MOST_PREMISES) refuse(`Offer one to ${MOST_PREMISES} beginnings.`);
  premises.closeAll(play);
  premises.ask(play, { offers: args.names.map((name) => nexusSchema.parse(lookUp(PREMISES, name, 'beginning'))) });
}

import type { Difficulty, GameTag, Method } from '../../../../rules/adventure/passage.ts';
import { type Tag, tagValue } from '../../../../rules/adventure/passage.ts';
import type { CheckOf } from '../../../../rules/adventure/story/state.ts';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { shorten } from '../../../../rules/core/words.ts';
import { findSkill } from '../mages/mages.ts';
import { healthy, type Sheet, skillTarget, type Technique } from '../mages/sheet.ts';
import {
  type Arcanum,
  ATTRIBUTES,
  type Attribute,
  attributeSchema,
  BLATANCIES,
  type Blatancy,
  blatancySchema,
  type HigherSphere,
} from '../mages/traits.ts';
import { chanceOf } from '../rolls/dice.ts';
import { poolOf } from '../rolls/pools.ts';
import { potencyOf } from '../rolls/ruling.ts';
import { LONGEST_ACTION, type Test, type Threshold, testSchema } from '../rolls/test.ts';
import { threatenedBy, triggerTest } from '../rolls/triggers.ts';
import type { Mage } from '../state.ts';

/* What is rolled for each of a story's checks. */

export const STORY_TAGS: GameTag[] = [
  {
    name: 'roll',
    on: 'choice',
    pattern: new RegExp(`^(${ATTRIBUTES.join('|')}) *\\+ *\\p{L}[\\p{L} ]{0,29}$`, 'iu'),
    example: 'Agility + Athletics',
  },
  { name: 'blatancy', on: 'choice', pattern: new RegExp(`^(${BLATANCIES.join('|')})$`, 'i'), example: 'vulgar' },
  { name: 'circle', on: 'choice', pattern: /^.{1,32}$/, example: 'The Long Way Home' },
];

type Threat = CheckOf<'fight'>['threat'];

export interface Task {
  method: Method;
  difficulty: Difficulty;
  tags: Tag[];
  action?: string;
}

const blatancyIn = (tags: Tag[]): Blatancy | undefined =>
  blatancySchema.safeParse(tagValue(tags, 'blatancy').toLowerCase()).data;

interface Loan {
  name: string;
  sphere: HigherSphere;
  attributes: [Attribute, ...Attribute[]];
  arcana: [Arcanum, ...Arcanum[]];
  blatancy: Blatancy;
}

/** Raw magic is two dice, so a story lends a Technique for each method. It takes the mage's best attribute and Arcanum of these. */
const LOANS: Record<Exclude<Method, 'plain'>, Loan> = {
  force: {
    name: 'Main Force',
    sphere: 'arete',
    attributes: ['strength', 'agility'],
    arcana: ['force', 'matter', 'life'],
    blatancy: 'vulgar',
  },
  trick: {
    name: 'Sleight',
    sphere: 'arete',
    attributes: ['intellect', 'composure'],
    arcana: ['mind', 'form', 'time'],
    blatancy: 'suspicious',
  },
  luck: {
    name: 'Long Odds',
    sphere: 'logos',
    attributes: ['wits'],
    arcana: ['cause', 'time', 'spirit'],
    blatancy: 'coincidental',
  },
  lore: {
    name: 'Second Sight',
    sphere: 'gnosis',
    attributes: ['empathy', 'intellect'],
    arcana: ['prime', 'spirit', 'life', 'mind'],
    blatancy: 'coincidental',
  },
};

/** The successes with which a try works at a cost. One more makes it clean. */
const NEEDS: Record<'cast' | 'roll', Record<Difficulty, number>> = {
  cast: { easy: 2, fair: 3, hard: 5 },
  roll: { easy: 1, fair: 2, hard: 3 },
};

/** The successes that a danger asks of each mage. The party gets through on one fewer each. */
const DANGERS: Record<Threat, number> = { weak: 3, tough: 4, deadly: 5 };

/** What serves for a deed that the story names no skill for. */
const EVERYDAY_SKILLS = ['Awareness', 'Streetwise', 'Investigation', 'Insight', 'Survival'] as const;

const best = <T>([first, ...rest]: readonly [T, ...T[]], worth: (item: T) => number): T =>
  rest.reduce((a, b) => (worth(b) > worth(a) ? b : a), first);

const thresholdsAt = (need: number, clean = need + 1): Threshold[] => [
  { need, effect: 'it works, at a cost' },
  { need: clean, effect: 'it works cleanly' },
];

function rollFor(mage: Mage, { difficulty, tags }: Task): Test {
  const [named, skill] = tagValue(tags, 'roll').split('+');
  const attribute = attributeSchema.safeParse(named?.trim().toLowerCase()).data ?? 'wits';
  return testSchema.parse({
    cause: 'call',
    attribute,
    skill: skill ? findSkill([mage], skill.trim()) : best(EVERYDAY_SKILLS, (name) => -skillTarget(mage.sheet, name)),
    push: threatenedBy(attribute),
    thresholds: thresholdsAt(NEEDS.roll[difficulty]),
  });
}

/** A mage's own Technique serves in place of the lent one, if it is of the same kind and likelier to work. */
function castFor(sheet: Sheet, loan: Loan, { difficulty, tags }: Task): Test {
  const need = NEEDS.cast[difficulty];
  const blatancy = blatancyIn(tags) ?? loan.blatancy;
  const testOf = ({ name, sphere, attribute, arcana }: Omit<Technique, 'coincidental'>): Test =>
    testSchema.parse({
      cause: 'call',
      attribute,
      arcana,
      thresholds: thresholdsAt(need),
      magic: { sphere, blatancy, technique: name, potency: potencyOf(need) },
    });
  const lent = testOf({
    ...loan,
    attribute: best(loan.attributes, (one) => healthy(sheet.attributes[one])),
    arcana: [best(loan.arcana, (one) => -sheet.arcana[one])],
  });
  const own = sheet.techniques.filter(
    ({ sphere, arcana }) => sphere === loan.sphere && arcana.some((one) => loan.arcana.includes(one)),
  );
  return best([lent, ...own.map(testOf)], (test) => chanceOf(poolOf(sheet, test), need));
}

/** A Sleeper tries everything without magic. */
export function testFor(mage: Mage, task: Task): Test {
  const { method, action = '' } = task;
  const test =
    method === 'plain' || mage.sheet.sleeper ? rollFor(mage, task) : castFor(mage.sheet, LOANS[method], task);
  return { ...test, action: shorten(action, LONGEST_ACTION) };
}

export const dangerFor = (threat: Threat, foe: string): Test => ({
  ...triggerTest('courage', DANGERS[threat], foe),
  attribute: 'endurance',
  thresholds: [{ need: DANGERS[threat], effect: 'to stand firm, unhurt' }],
});

/** The successes with which so many mages get through a danger together. */
export const enoughFor = (threat: Threat, mages: number): number => (DANGERS[threat] - 1) * mages;

/** The group cast that meets a danger, if the story names one. It names no Arcanum, so each mage brings their best. */
export function workingFor(threat: Threat, tags: Tag[], mages: number): Test | undefined {
  const name = tagValue(tags, 'circle');
  if (!name) return undefined;
  const magic = {
    sphere: 'arete',
    blatancy: blatancyIn(tags) ?? 'vulgar',
    technique: shorten(name, LIMITS.name),
    potency: potencyOf(enoughFor(threat, 1)),
  };
  const thresholds = thresholdsAt(enoughFor(threat, mages), enoughFor(threat, mages) + Math.ceil(mages / 2));
  return testSchema.parse({ cause: 'call', attribute: 'willpower', thresholds, magic });
}

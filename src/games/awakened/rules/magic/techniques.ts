import { z } from 'zod';
import { playedCharacter, presentCharacters } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { mayRead, readersOf } from '../../../../rules/core/knowing.ts';
import { distinct, idSchema, lookUp, namedSchema, sameName } from '../../../../rules/core/names.ts';
import { approvalKind } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { directedMage, mageOf, playersOf, requireAwake } from '../mages/mages.ts';
import { MOST_TECHNIQUES, type Technique, techniqueSchema } from '../mages/sheet.ts';
import type { HigherSphere } from '../mages/traits.ts';
import { parseArcana } from '../rolls/terms.ts';
import { type Awakened, type AwakenedPlay, type AwakenedView, findAttribute, type Mage } from '../state.ts';

const lessonSchema = z.object({ mage: idSchema, technique: techniqueSchema });
type Lesson = z.infer<typeof lessonSchema>;

export const learned = event('learned', z.object({ mage: namedSchema, technique: techniqueSchema }));
export const notLearned = event(
  'not learned',
  z.object({ mage: namedSchema, name: nameSchema, forgotten: z.boolean() }),
);

interface Teaching {
  mage?: string;
  name: string;
  arcana?: string;
  sphere?: HigherSphere;
  attribute?: string;
  coincidental?: boolean;
}

/** The Techniques on the sheets that the actor may read, each once. */
export function knownTechniques(view: AwakenedView): Technique[] {
  const all = presentCharacters(view).flatMap((mage) => (mayRead(view.actor, mage) ? mage.sheet.techniques : []));
  return distinct(all);
}

/** Mages cast together by a Technique's name, so one name means one Technique. */
function techniqueOf(
  view: AwakenedView,
  { name, arcana, sphere, attribute, coincidental = false }: Teaching,
): Technique {
  const known = knownTechniques(view);
  const namesake = known.find((other) => sameName(other.name, name));
  if (!arcana || !sphere || !attribute)
    return (
      namesake ?? refuse(`Nobody here knows “${name}”. For a new Technique, give its arcana, sphere and attribute.`)
    );
  const design = {
    arcana: parseArcana(arcana),
    sphere,
    attribute: findAttribute(view.state.settings, attribute),
    coincidental,
  };
  const technique = techniqueSchema.parse({ name: namesake?.name ?? name, ...design });
  refuseIf(
    namesake &&
      JSON.stringify(namesake) !== JSON.stringify(technique) &&
      `${namesake.name} is known here already, and works differently. Give only its name, or choose another.`,
  );
  return technique;
}

function requireRoom(mage: Mage, { name }: Technique): void {
  const { techniques } = mage.sheet;
  requireAwake(mage);
  refuseIf(techniques.some((other) => sameName(other.name, name)) && `${mage.name} knows ${name} already.`);
  refuseIf(techniques.length >= MOST_TECHNIQUES && `A mage knows at most ${MOST_TECHNIQUES} Techniques.`);
}

function learn(play: AwakenedPlay, mage: Mage, technique: Technique): void {
  requireRoom(mage, technique);
  lesson.closeAll(play, ({ data }) => data.mage === mage.id && sameName(data.technique.name, technique.name));
  mage.sheet.techniques.push(structuredClone(technique));
  play.emit(learned, { mage, technique }, readersOf(mage));
}

export function teach(play: AwakenedPlay, args: Teaching & { forget?: boolean }): void {
  const mage = directedMage(play, args.mage);
  if (!args.forget) {
    learn(play, mage, techniqueOf(play, args));
    return;
  }
  const technique = lookUp(mage.sheet.techniques, args.name, `Technique of ${mage.name}’s`);
  mage.sheet.techniques = mage.sheet.techniques.filter((other) => other !== technique);
  play.emit(notLearned, { mage, name: technique.name, forgotten: true }, readersOf(mage));
}

/** The Storyteller judges whether it suits the paradigm. Where dice rule, the player's word is taken. */
export function study(play: AwakenedPlay, args: Teaching): void {
  const mage = playedCharacter(play, args.mage);
  const technique = techniqueOf(play, args);
  if (diceRule(play.state.table) || play.actor.seesSecrets) {
    learn(play, mage, technique);
    return;
  }
  requireRoom(mage, technique);
  lesson.closeAll(play, ({ data }) => data.mage === mage.id);
  lesson.ask(play, { mage: mage.id, technique });
}

export const lesson = approvalKind<Awakened, Lesson>({
  kind: 'lesson',
  schema: lessonSchema,
  choices: (data) => [
    { key: 'grant', label: 'It fits the paradigm', for: ['director'], tone: 'success' },
    { key: 'decline', label: 'Not now', for: ['director', ...playersOf([data])] },
  ],
  approve: (play, data) => learn(play, mageOf(play.state, data), data.technique),
  decline: (play, data) =>
    play.emit(notLearned, { mage: mageOf(play.state, data), name: data.technique.name, forgotten: false }),
  awaited: 'to approve a Technique',
  byDefault: 'the Technique is not learned',
});

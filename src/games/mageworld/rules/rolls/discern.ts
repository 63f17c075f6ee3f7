import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { line } from '../../../../rules/core/words.ts';
import { mageById } from '../mages/mages.ts';
import { turnUpSpell } from '../spells/finds.ts';
import type { Mage, MageWorld, WorldPlay } from '../state.ts';
import { grantBonus } from './bonuses.ts';

const TREASURE = 'What could I use, or profit by?';
const QUESTIONS = [
  'What took place here not long ago?',
  'What is coming next?',
  'Which danger deserves my attention?',
  TREASURE,
  'Who truly holds the reins?',
  'What is in disguise?',
];
/** Where the dice rule, asking after treasure turns up a spell on this face of a d6 or better. */
const FINDS_ON = 4;

export const asked = event('asked', z.object({ mage: namedSchema, question: line(), group: z.boolean() }));
export const doneAsking = event('done asking', z.object({ mage: namedSchema }));

const questionsSchema = z.object({
  mage: namedSchema,
  left: z.int().min(1).max(3),
  asked: z.array(z.string().max(1)).max(3),
});

export const questions = promptKind<MageWorld, z.infer<typeof questionsSchema>>({
  kind: 'questions',
  schema: questionsSchema,
  choices(_, { data }): Choice[] {
    const own = [{ character: data.mage.id }];
    const all = QUESTIONS.map((label, place) => ({ key: String(place), label, for: own, menu: 'Ask a question' }));
    return [
      ...all.filter(({ key }) => !data.asked.includes(key)),
      { key: 'enough', label: 'No more questions', for: own },
    ];
  },
  answer(play, prompt, key): void {
    const { data } = prompt;
    const question = QUESTIONS[Number(key)];
    const group = diceRule(play.state.table);
    if (question) play.emit(asked, { mage: data.mage, question, group });
    else play.emit(doneAsking, data);
    if (group && question === TREASURE && play.roll(6) >= FINDS_ON)
      turnUpSpell(play, mageById(play.state, data.mage.id).sheet.calling);
    data.asked.push(key);
    data.left -= 1;
    if (!question || data.left === 0) questions.close(play, prompt);
  },
  waitsFor: (_, { data }) => [{ character: data.mage.id }],
  awaited: 'to ask Discern’s questions',
  byDefault: 'the questions go unasked',
  lapse(play, prompt): void {
    questions.close(play, prompt);
    play.emit(doneAsking, prompt.data);
  },
});

export function grantQuestions(play: WorldPlay, mage: Mage, left: number): void {
  questions.closeAll(play, ({ data }) => data.mage.id === mage.id);
  grantBonus(play, mage, { name: 'Acting on the answers', value: 1, ongoing: false, on: 'any', answers: true });
  questions.ask(play, { mage, left, asked: [] });
}

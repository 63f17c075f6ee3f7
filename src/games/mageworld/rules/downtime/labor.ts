import { z } from 'zod';
import { LIMITS } from '../../../../rules/core/limits.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { ownAmong, partyMages } from '../mages/mages.ts';
import type { Mage, MageWorld, WorldPlay, WorldState } from '../state.ts';
import { nextStepOf, progressOn } from './projects.ts';

const laborSchema = z.object({ worked: z.array(idSchema).max(LIMITS.characters) });

type Labor = z.infer<typeof laborSchema>;

const idleMages = (state: WorldState, { worked }: Labor): Mage[] =>
  partyMages(state).filter(({ id }) => !worked.includes(id));

function laborChoices(state: WorldState, data: Labor): Choice[] {
  const idle = idleMages(state, data).map(({ id }) => ({ character: id }));
  const projects = idle.length > 0 ? state.world.projects.filter(nextStepOf) : [];
  return projects.map((project) => ({
    key: project.id,
    label: project.name,
    detail: nextStepOf(project)?.text,
    for: idle,
    menu: 'What did you work on?',
  }));
}

/** After Taking Time, each mage may mark one requirement of one project. The Custodian does it for the first in line. */
export const labor = promptKind<MageWorld, Labor>({
  kind: 'labor',
  schema: laborSchema,
  choices: (state, { data }) => laborChoices(state, data),
  answer(play, { data }, key): void {
    const idle = idleMages(play.state, data);
    const mage = ownAmong(play, idle) ?? idle[0] ?? refuse('Everyone has spent those weeks already.');
    data.worked.push(mage.id);
    progressOn(play, key);
  },
  byDefault: 'the weeks were spent resting',
  lapse: (play, prompt): void => labor.close(play, prompt),
});

export function settleLabor(play: WorldPlay): void {
  labor.closeAll(play, ({ data }) => laborChoices(play.state, data).length === 0);
}

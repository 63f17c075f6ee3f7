import { z } from 'zod';
import { memberSchema } from '../../../../rules/core/audience.ts';
import { knownCharacters, playedCharacter } from '../../../../rules/core/characters.ts';
import { event } from '../../../../rules/core/events.ts';
import { joinTable } from '../../../../rules/core/joining.ts';
import { refuseTakenName } from '../../../../rules/core/names.ts';
import { approvalKind } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { finishRewording } from '../../../../rules/core/renaming.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import type { Awakened, AwakenedPlay, AwakenedView } from '../state.ts';
import { type Build, faultsOf, sheetOf } from './build.ts';
import { isCustom } from './qualities.ts';
import { sheetSchema, type wordsSchema } from './sheet.ts';

const newcomerSchema = z.object({ name: nameSchema, sheet: sheetSchema, player: memberSchema });
type Newcomer = z.infer<typeof newcomerSchema>;

/** Custom Qualities and Flaws are agreed with the Storyteller, where there is one to ask. */
export const needsAgreement = ({ state, actor }: AwakenedView, build: Build): boolean =>
  build.qualities.some(isCustom) && !diceRule(state.table) && !actor.seesSecrets;

export function createMage(play: AwakenedPlay, build: Build): void {
  const { state, actor } = play;
  refuseIf(faultsOf(state.settings, build)[0]);
  refuseIf(!build.name && 'The mage needs a name.');
  const mage = { name: build.name, sheet: sheetOf(build) };
  newcomer.closeAll(play, ({ data }) => data.player === actor.member);
  if (needsAgreement(play, build)) {
    refuseTakenName(knownCharacters(play), build.name, 'mage');
    newcomer.ask(play, { ...mage, player: actor.member });
  } else joinTable(play, mage);
}

export const sentBack = event('sent back', z.object({ name: nameSchema }));

export const newcomer = approvalKind<Awakened, Newcomer>({
  kind: 'newcomer',
  schema: newcomerSchema,
  choices: (data) => [
    { key: 'agree', label: 'Agreed', for: ['director'], tone: 'success' },
    { key: 'back', label: 'Send it back', for: ['director', { member: data.player }] },
  ],
  approve: joinTable,
  decline: (play, data) => play.emit(sentBack, data),
  awaited: 'to approve a new mage',
  byDefault: 'the mage goes back to their player',
});

export function reword(play: AwakenedPlay, args: { mage: string; name: string } & z.infer<typeof wordsSchema>): void {
  const { concept, tradition, paradigm } = args;
  const mage = playedCharacter(play, args.mage);
  Object.assign(mage.sheet, { concept, tradition, paradigm });
  finishRewording(play, mage, args.name);
}

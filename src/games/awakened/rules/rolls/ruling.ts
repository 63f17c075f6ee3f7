import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { clamp } from '../../../../rules/core/numbers.ts';
import { requireRole } from '../../../../rules/core/powers.ts';
import { type Choice, promptKind } from '../../../../rules/core/prompts.ts';
import { diceRule, type Prompt } from '../../../../rules/core/state.ts';
import { capital } from '../../../../rules/core/words.ts';
import { mageOf, playersOf } from '../mages/mages.ts';
import { BLATANCIES, blatancySchema } from '../mages/traits.ts';
import type { Awakened, AwakenedPlay, Mage } from '../state.ts';
import { hide, openCall, partOf, passed } from './calls.ts';
import { calls } from './pending.ts';
import { parseTerms, requireThreshold } from './terms.ts';
import { HIGHEST_NEED, headingSchema, mayGoBare, type Test, testSchema } from './test.ts';

const proposalSchema = z.object({ mage: idSchema, test: testSchema });
type Proposal = z.infer<typeof proposalSchema>;

export const proposed = event('proposed', z.object({ mage: namedSchema, test: headingSchema }));
export const refused = event('refused', z.object({ mage: namedSchema }));

/** A cast takes its potency from the successes that it needs. */
export const potencyOf = (need: number): number => Math.floor((need - 1) / 2);

function withPotency(test: Test): Test {
  const {
    magic,
    thresholds: [lowest],
  } = test;
  return magic && lowest ? { ...test, magic: { ...magic, potency: potencyOf(lowest.need) } } : test;
}

/**
 * A roll of the player's own devising, which takes the place of any earlier one that they have not rolled.
 * The Storyteller rules on a cast or a Push first.
 */
export function propose(play: AwakenedPlay, stated: Test, mage: Mage): void {
  const { state } = play;
  const test = withPotency(stated);
  ruling.closeAll(play, ({ data }) => data.mage === mage.id);
  calls.closeAll(play, ({ data }) => data.test.cause === 'own' && data.parts[0]?.mage === mage.id);
  if (diceRule(state.table) || play.actor.seesSecrets || !(test.magic || test.push)) {
    openCall(play, test, [partOf(mage)]);
    return;
  }
  play.emit(proposed, { mage, test });
  ruling.ask(play, { mage: mage.id, test });
}

export function allow(play: AwakenedPlay, prompt: Prompt<Proposal>, test = prompt.data.test): void {
  ruling.close(play, prompt);
  openCall(play, withPotency(test), [partOf(mageOf(play.state, prompt.data))]);
}

/** Moves the lowest threshold to `need`, and the other thresholds and the options' entries with it. */
function regraded(test: Test, need: number): Test {
  const moved = (value: number): number => clamp(value + need - (test.thresholds[0]?.need ?? need), 1, HIGHEST_NEED);
  return {
    ...test,
    thresholds: test.thresholds.map((threshold) => ({ ...threshold, need: moved(threshold.need) })),
    options: test.options.map((option) => ({ ...option, entry: moved(option.entry) })),
  };
}

/** The Storyteller's own thresholds and options, in place of the player's. */
export function dictate(play: AwakenedPlay, args: { prompt: string; terms: string; hidden: boolean }): void {
  requireRole(play, 'god');
  const prompt = ruling.get(play, args.prompt);
  const test = { ...prompt.data.test, ...parseTerms(args.terms) };
  requireThreshold(test);
  allow(play, prompt, args.hidden ? hide(play, test) : test);
}

export const ruling = promptKind<Awakened, Proposal>({
  kind: 'ruling',
  schema: proposalSchema,
  choices(_, { data }): Choice[] {
    const { thresholds, magic } = data.test;
    const needs = [1, 2, 3, 4, 5].map((need): Choice => {
      const tone = need === thresholds[0]?.need ? 'primary' : undefined;
      return { key: String(need), label: String(need), for: ['god'], tone };
    });
    const blatancies = BLATANCIES.filter((key) => magic && key !== magic.blatancy).map(
      (key): Choice => ({ key, label: capital(key), for: ['god'], menu: 'Storyteller: change how blatant it is' }),
    );
    return [
      ...needs,
      ...blatancies,
      { key: 'refuse', label: 'Refuse', for: ['god'], tone: 'danger', row: 1 },
      { key: 'withdraw', label: 'Withdraw', for: playersOf([data]), row: 1 },
    ];
  },
  answer(play, prompt, key): void {
    const { test } = prompt.data;
    const blatancy = blatancySchema.safeParse(key).data;
    if (blatancy && test.magic) {
      test.magic.blatancy = blatancy;
      test.magic.bare = mayGoBare(test.magic);
    } else if (key === 'refuse' || key === 'withdraw') {
      ruling.close(play, prompt);
      play.emit(key === 'refuse' ? refused : passed, { mage: mageOf(play.state, prompt.data) });
    } else allow(play, prompt, regraded(test, Number(key)));
  },
  waitsFor: () => ['god'],
  awaited: 'to rule on a roll',
  byDefault: 'it stands as the player stated it',
  lapse: (play, prompt) => allow(play, prompt),
});

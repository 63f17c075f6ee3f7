import { z } from 'zod';
import { characterById } from '../../../../rules/core/characters.ts';
import { d6, event } from '../../../../rules/core/events.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { promptStore } from '../../../../rules/core/prompts.ts';
import { line } from '../../../../rules/core/words.ts';
import { d6Schema, upTo } from '../../../../rules/schemas/fields.ts';
import { landShot, wound } from '../fights/hurt.ts';
import { mageById, partyMages, suffers } from '../mages/mages.ts';
import type { Mage, Mana, ManaPlay, ManaState } from '../state.ts';

export const stakesSchema = z.enum(['routine', 'important', 'life or death']);
export type Stakes = z.infer<typeof stakesSchema>;

/** Something that god's die decides. */
export const trialSchema = z.object({
  mage: idSchema,
  action: line(),
  /** The mage claims that it suits their occupation. */
  mundane: z.boolean(),
  /** What hangs on it by rule: dodging a blow, or hitting someone without magic. */
  upshot: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('dodge') }),
      z.object({ kind: z.literal('shot'), target: idSchema }),
    ])
    .optional(),
});
export type Trial = z.infer<typeof trialSchema>;

/** God's die, and what it had to reach. */
const rollSchema = z.object({ die: d6Schema, bonus: z.int().min(-1).max(1), target: d6Schema });

export const STAKES = { routine: 2, important: 4, 'life or death': 6 } as const;

const RESULTS = ['catastrophe', 'failure', 'success'] as const;
const resultSchema = z.enum(RESULTS);
export type Result = z.infer<typeof resultSchema>;

/** A natural 1 is a catastrophe before any bonus is added. */
export const resultOf = (die: number, bonus: number, target: number): Result =>
  die === 1 ? 'catastrophe' : die + bonus >= target ? 'success' : 'failure';

const howSchema = z.enum(['die', 'decree', 'favor', 'blow']);

export const attempted = event(
  'attempted',
  z.object({
    mage: namedSchema,
    action: line(),
    result: resultSchema,
    how: howSchema,
    /** The result that fortune's favor has replaced. */
    was: resultSchema.optional(),
    voice: z.int(),
  }),
  ({ mage, result, how, was }) => {
    const text = `${mage.name} tried it without magic, and met catastrophe`;
    const unlucky = how === 'favor' ? { chance: 1 / 36, text: `${text} twice over` } : { chance: 1 / 6, text };
    return {
      tally: {
        attempts: Number(how === 'die' || how === 'decree'),
        catastrophes: Number(result === 'catastrophe') - Number(was === 'catastrophe'),
      },
      // The chance of any other result would give god's stakes away.
      moment: result === 'catastrophe' ? { lucky: false, ...unlucky } : undefined,
      overturns: was === 'catastrophe' ? text : undefined,
    };
  },
);
/** For god, or for a mage with divine vision. */
export const dieSeen = event('die seen', rollSchema.extend({ mage: namedSchema }), ({ die }) => ({ dice: [d6(die)] }));

export const WOUNDS: Record<Result, number> = { success: 0, failure: 1, catastrophe: 2 };

export function announce(
  play: ManaPlay,
  trial: Trial,
  result: Result,
  how: z.infer<typeof howSchema>,
  was?: Result,
): void {
  const voice = how === 'blow' ? 0 : play.nth(result);
  play.emit(attempted, { mage: mageById(play.state, trial.mage), action: trial.action, result, how, was, voice });
}

const favorSchema = trialSchema.extend({ ...rollSchema.shape, wounds: upTo(2), stun: upTo(99) });
export type Favor = z.infer<typeof favorSchema>;

/** The failed rolls that a stunt can still change. */
export const favorOffers = promptStore<Mana, Favor>({ kind: 'favor', schema: favorSchema, sealed: true });

export function closeFavors(play: ManaPlay, mage?: Mage): void {
  favorOffers.closeAll(play, ({ data }) => !mage || data.mage === mage.id);
}

/** Whether anyone might still spend a stunt on this mage's roll. God's mages always count as able, since their sheets are secret. */
const stuntLeftFor = (state: ManaState, mage: Mage): boolean =>
  state.settings.stunts && (mage.visibility !== 'open' || partyMages(state).some(({ sheet }) => !sheet.stuntUsed));

/** God's die, behind the screen. The table hears only how it went. */
export function rollTrial(play: ManaPlay, trial: Trial, target: number): Result {
  const { state } = play;
  const mage = mageById(state, trial.mage);
  const roll = { die: play.roll(6), bonus: Number(trial.mundane) - Number(suffers(mage.sheet, 'luck')), target };
  const result = resultOf(roll.die, roll.bonus, target);
  const before = { hurt: mage.sheet.hurt, stun: mage.sheet.stun };
  announce(play, trial, result, trial.upshot ? 'blow' : 'die');
  play.emit(dieSeen, { ...roll, mage }, 'god');
  if (trial.upshot?.kind === 'dodge') wound(play, mage, WOUNDS[result]);
  if (trial.upshot?.kind === 'shot' && result === 'success') landShot(play, characterById(state, trial.upshot.target));
  // Dodging is not a new action, so a successful dodge leaves the offer on an earlier failure open.
  if (result !== 'success') closeFavors(play, mage);
  if (result !== 'success' && stuntLeftFor(state, mage)) {
    favorOffers.ask(play, { ...trial, ...roll, wounds: Math.max(0, mage.sheet.hurt - before.hurt), stun: before.stun });
  }
  return result;
}

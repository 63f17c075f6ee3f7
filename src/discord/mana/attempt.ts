import { z } from 'zod';
import { idSchema } from '../../rules/core/names.ts';
import { diceRule } from '../../rules/core/state.ts';
import { signed, textSchema } from '../../rules/core/words.ts';
import {
  attempt,
  attemptDropped,
  attempted,
  attemptMade,
  dieSeen,
  favor,
  type Result,
  stakes,
  stakesSchema,
} from '../../rules/mana/attempt.ts';
import { mageById, playedMage } from '../../rules/mana/mages.ts';
import { requireReady } from '../../rules/mana/readiness.ts';
import type { Feature } from '../mount.ts';
import { flagOption, mageOption } from '../options.ts';
import type { Field, Reply } from '../reply.ts';
import { md, small } from '../text.ts';
import { command, control, show, tell } from './kit.ts';
import { steps } from './steps.ts';
import { ownMages } from './suggestions.ts';
import { say } from './voice.ts';

const attemptCommand = command({
  name: 'attempt',
  description: 'Try something without magic; god rolls a hidden die',
  help: 'Routine things need 2 or more, important ones 4, and life or death 6. A 1 is a catastrophe. God picks the stakes; where the dice rule, you do.',
  options: {
    action: textSchema.describe('What you try'),
    mundane: flagOption.describe('It suits your occupation, for +1'),
    stakes: stakesSchema.optional().describe('How much it matters, where no human god is there to say'),
    mage: mageOption,
  },
  suggest: { mage: ownMages },
  run: (seat, args) => seat.act(attempt, args),
});

export const attemptForm = control({
  name: 'attempt.ask',
  options: { mage: idSchema.optional() },
  run(seat, args): Reply {
    const mage = playedMage(seat, args.mage);
    const { mundane } = mage.sheet;
    requireReady(seat, mage);
    const claim: Field & { key: 'claim' } = {
      key: 'claim',
      label: 'Does it suit your occupation?',
      optional: true,
      options: [{ value: 'yes', label: `Yes, +1: ${mundane}` }],
    };
    return attemptSent.form(
      `${mage.name} attempts`,
      [
        { key: 'action', label: 'What do you try?', max: 500, optional: true },
        ...(mundane && seat.state.settings.mundaneBonus ? [claim] : []),
      ],
      { mage: mage.id },
    );
  },
});

const attemptSent = control({
  name: 'attempt.sent',
  options: { mage: idSchema, action: textSchema.optional(), claim: z.literal('yes').optional() },
  run: (seat, { claim, ...args }) => seat.act(attempt, { ...args, mundane: claim !== undefined }),
});

const RESULTS: Record<Result, string> = { success: '✅ Success', failure: '❌ Failure', catastrophe: '☠️ Catastrophe' };

export const attemptFeatures: Feature[] = [
  attemptCommand,
  attemptForm,
  attemptSent,
  tell(attemptMade, ({ mage, action, claim }) => ({
    title: `🎲 ${mage.name} tries it without magic`,
    lines: [action !== '' && md`*${action}*`, claim !== undefined && `Claims +1 for their occupation: ${claim}.`],
  })),
  show(stakes, ({ data }, { state }) => ({
    lines: [
      md`**${diceRule(state.table) ? 'How' : 'God, how'} much does this matter to ${mageById(state, data.mage).name}?**`,
    ],
  })),
  tell(attempted, ({ mage, action, result, how, voice }, stage) => {
    if (how === 'blow') return { lines: [md`🎲 **${mage.name}** tries to ${action}: ${RESULTS[result]}.`] };
    return {
      title: `${RESULTS[result]} for ${mage.name}`,
      hue: result === 'success' ? 'green' : 'red',
      lines: [
        action !== '' && md`*${action}*`,
        how === 'decree' && 'By decree, with no die.',
        how === 'favor' && 'The better of two dice.',
      ],
      aside: say(stage, result, voice),
      next: steps(),
    };
  }),
  tell(dieSeen, ({ mage, die, bonus, target }) => ({
    lines: [
      md`🤫 ${mage.name}’s die showed **${die}**${bonus !== 0 && ` ${signed(bonus)}`}, and ${target} was needed.`,
    ],
  })),
  show(favor, ({ data }, { state }) => ({
    lines: [
      small(
        `Any mage can spend their stunt on this until ${mageById(state, data.mage).name} next acts. Off-color, it costs 1 black too.`,
      ),
    ],
  })),
  tell(attemptDropped, ({ mage }) => ({ lines: [md`**${mage.name}**’s attempt is dropped.`], next: steps() })),
];

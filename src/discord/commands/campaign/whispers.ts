import { hearersOf } from '../../../rules/campaign/revealing.ts';
import { speechSchema, wordsAdded } from '../../../rules/campaign/voices.ts';
import {
  addressOf,
  type Whisper,
  whisper,
  whispered,
  whisperSent,
  whyNoWhispers,
} from '../../../rules/campaign/whispers.ts';
import { dataOf } from '../../../rules/core/events.ts';
import type { Game } from '../../../rules/core/game.ts';
import { memoize } from '../../../rules/core/memoize.ts';
import { idSchema } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { capital } from '../../../rules/core/words.ts';
import { HOUR_MS } from '../../../table/time/timing.ts';
import { type Card, note } from '../../cards/card.ts';
import { md, small } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { EventContext, Feature } from '../../routing/mount.ts';
import { lookupOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import type { Services } from '../../routing/request.ts';
import type { TableContext } from '../../routing/table-context.ts';
import { Throttle } from '../../routing/throttle.ts';
import { amend, shownEntry } from './amending.ts';
import { callToRead, channelToCall } from './calling.ts';
import { speechField } from './say.ts';

/** A player's whispers ping at this pace and no faster. It is kept in memory, since a whisper can be taken back. */
const pingsOf = memoize((_: Services) => new Throttle({ count: 5, ms: HOUR_MS / 4 }));

function send(ctx: TableContext, args: Parameters<typeof whisper>[1]): Reply {
  const { actor } = ctx;
  const { services } = ctx.request;
  const channel = channelToCall(ctx, addressOf(ctx, args).readers);
  const quiet = !actor.directs && !pingsOf(services).admits(String(actor.member), services.tables.env.now());
  return ctx.act(whisper, { ...args, quiet }, { channel });
}

const whisperCommand = anyGame.command({
  name: 'whisper',
  description: 'Pass words between god and one character, which nobody else can read',
  help: 'The table sees whom a whisper is for, and not who sent it or what it says. It is read with a button, and kept in /journal and /history. Someone who becomes god later cannot read it.',
  sealed: true,
  options: {
    text: speechSchema.describe('The words'),
    to: lookupOption.optional().describe('For god: which character'),
  },
  suggest: { to: (ctx) => (ctx.actor.seesSecrets ? hearersOf(ctx) : [{ name: capital(ctx.game.words.god) }]) },
  whyNot: whyNoWhispers,
  run: send,
});

const answer = anyGame.control({
  name: 'whisper.answer',
  sealed: true,
  options: { mage: idSchema, text: speechSchema.optional() },
  whyNot: whyNoWhispers,
  run(ctx, { mage, text }): Reply {
    const address = ctx.actor.seesSecrets ? { to: mage } : { from: mage };
    if (text) return send(ctx, { ...address, text });
    const to = ctx.actor.seesSecrets ? addressOf(ctx, address).mage.name : ctx.game.words.god;
    return answer.form(`Whisper to ${to}`, [speechField('The words')], { mage });
  },
});

const takeBack = anyGame.control({
  name: 'whisper.retract',
  options: { action: idSchema },
  run(ctx, { action }): Reply {
    const gone = 'You have no such whisper to take back.';
    const entry = shownEntry(ctx, action, gone);
    const [sent] = dataOf(entry.events, whisperSent);
    if (!sent || sent.way === 'cast' || entry.actor !== ctx.actor.member) refuse(gone);
    // Words that god had added would stand alone in the history, under the sender's name.
    const events = entry.events.filter(
      ({ type }) => ![whisperSent.type, whispered.type, wordsAdded.type].includes(type),
    );
    return amend(ctx, entry, events, note('It is gone, though it may have been read already.'));
  },
});

export function whisperTitle({ mage, way }: Whisper, { words: { god } }: Game): string {
  if (way === 'cast') return `${mage.name}’s private cast`;
  return way === 'to god' ? `${mage.name} whispers to ${god}` : `${capital(god)} whispers to ${mage.name}`;
}

/** The sender is told what has not stayed private. */
function whatShows({ mage, way }: Whisper, { words: { god } }: Game): string {
  if (way === 'cast')
    return `Only the words are private. The table sees that ${mage.name} cast, and all the rest: what was chosen, spent and rolled, and any funk, backlash or harm that comes of it.`;
  return `The table sees that there is a whisper for ${way === 'to god' ? `${god}, and not who sent it` : mage.name}.`;
}

function whisperCard(copy: Whisper, { game, entry }: EventContext): Card {
  const { mage, way, text, own } = copy;
  return {
    title: `🔒 ${whisperTitle(copy, game)}`,
    hue: 'purple',
    lines: [text || 'It has no words.'],
    // An aside stays out of the history, where the warning would be stale.
    aside: own ? whatShows(copy, game) : undefined,
    controls: [
      [
        !own && answer.button('Answer in words', { mage: mage.id }, { tone: 'primary' }),
        own && way !== 'cast' && takeBack.button('Take it back', { action: entry.id }),
      ],
    ],
  };
}

export const whisperFeatures: Feature[] = [
  whisperCommand,
  answer,
  takeBack,
  anyGame.tell(whispered, whisperCard),
  anyGame.tell(whisperSent, ({ mage, way, readers }, ctx) => ({
    hue: way === 'cast' ? undefined : 'purple',
    lines: [
      way === 'cast'
        ? small(`🔒 The words of ${mage?.name}’s cast are private.`)
        : md`🔒 A whisper for **${mage?.name ?? ctx.game.words.god}**.`,
    ],
    ...callToRead(ctx, readers, way === 'cast' ? 'Read the words' : 'Read the whisper'),
  })),
];

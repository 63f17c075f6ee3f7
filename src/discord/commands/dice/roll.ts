import { idSchema } from '../../../rules/core/names.ts';
import { requireOpen } from '../../../rules/core/powers.ts';
import { refuse, refuseIf } from '../../../rules/core/refusal.ts';
import { line, shorten } from '../../../rules/core/words.ts';
import { DICE_LIMITS } from '../../../rules/dice/pool.ts';
import { typeset } from '../../../rules/dice/reading.ts';
import type { Roll } from '../../../rules/dice/roll.ts';
import {
  blindRollTaken,
  type Manner,
  mannerSchema,
  revealRoll,
  rollDice,
  rolled,
  rolledBlind,
  rollRevealed,
} from '../../../rules/dice/rolling.ts';
import { throwRoll } from '../../../rules/dice/throw.ts';
import { entryAt } from '../../../table/history.ts';
import { mayEnter } from '../../../table/privacy/rooms.ts';
import { type Button, note } from '../../cards/card.ts';
import { readMyPart } from '../../cards/prompts.ts';
import { md, who } from '../../cards/text.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { flagOption } from '../../routing/options.ts';
import { publicly, type Reply } from '../../routing/reply.ts';
import { type RequestContext, tableHere } from '../../routing/request.ts';
import { contextOf, requirePosting, viewerOf, whyOnlyWatch } from '../../routing/table-context.ts';
import { diceOption, diceSuggestions, rollMeant } from './lookup.ts';
import { resultCard } from './result.ts';
import { issueTicket, redeemTicket, ticketFor, ticketOption } from './tickets.ts';

const MANNERS: Record<Manner, string> = { open: '', private: ' in private', blind: ' blind' };

/** At an open table a roll is an action. Anywhere else, or by someone who may only watch, it leaves no trace but its card. */
export function makeRoll(request: RequestContext, roll: Roll, manner: Manner): Reply {
  const { tables } = request.services;
  const row = request.inGuild ? tableHere(request) : undefined;
  const ctx = row && contextOf(request, row, row);
  const watching = ctx && whyOnlyWatch(request, ctx);
  if (manner === 'blind') {
    requireOpen(
      ctx ?? refuse('A blind roll needs a table, whose god can read it. To roll for your own eyes, use secret.'),
    );
    refuseIf(watching);
  }
  issueTicket(request, roll);
  // Most rolls fit in their reply, so unlike other actions they work in a thread that takes no posts.
  request.shutOut &&= manner === 'blind' || (manner === 'open' && request.source?.isPrivate);
  if (ctx && !ctx.state.table.closed && !watching) return ctx.act(rollDice, { roll, manner });
  const roller = md`${request.userName} rolled${MANNERS[manner]}`;
  const card = { ...resultCard(throwRoll(roll, tables.env.roll), roller), next: [againButton(roll, manner)] };
  return manner === 'open' ? publicly(card) : card;
}

const roll = anywhere.command({
  name: 'roll',
  description: 'Roll any dice, with or without a table',
  help: 'Takes 2d6+1, d%, 4dF, + - * / and brackets; kh, kl, dh and dl to keep or drop (4d6kh3); ! to explode, or !! to add each die’s explosions up; {1d8,1d6}kh1 for the better of two; ro1 or rr1 to reroll ones once or every time; >=5 or t5 to count successes; 6x in front to repeat; 1d8[fire] to name some dice; a semicolon between two rolls; and a label after the dice. It also takes the name of a roll kept with /rolls save, with a bonus if you like: sword+2.',
  everywhere: true,
  options: {
    dice: diceOption.describe('Such as 2d6+1, 4d6kh3 or 5d10>=8, or the name of a saved roll'),
    reason: line().optional().describe('What the roll is for'),
    secret: flagOption.describe('Only you see it'),
    blind: flagOption.describe('Only god sees it; the table sees that you rolled'),
  },
  suggest: { dice: diceSuggestions },
  run(request, { dice, reason, secret, blind }) {
    const meant = rollMeant(request, dice);
    const label = shorten([meant.label, reason].filter(Boolean).join(': '), DICE_LIMITS.label);
    return makeRoll(request, { ...meant, label }, blind ? 'blind' : secret ? 'private' : 'open');
  },
});

export const rollTicket = anywhere.control({
  name: 'roll.again',
  repeatable: true,
  options: { ticket: ticketOption, manner: mannerSchema.default('open') },
  run: (request, { ticket, manner }): Reply => makeRoll(request, redeemTicket(request, ticket), manner),
});

const againButton = (written: Pick<Roll, 'notation' | 'label'>, manner: Manner): Button =>
  rollTicket.button('Roll again', { ticket: ticketFor(written), manner }, { emoji: '🎲' });

const reveal = anyGame.control({
  name: 'roll.reveal',
  options: { entry: idSchema },
  run(ctx, { entry }) {
    const { request, game, row, actor, channel } = ctx;
    const { store, tables } = request.services;
    // The request is named after the roll, so the journal knows which rolls have been revealed.
    const id = `${entry}-shown`;
    if (store.journal.get(id)?.tableId === row.id) refuse('That roll has been revealed already. /history has it.');
    requirePosting(request);
    const earlier = entryAt(store, row.id, entry);
    const events = earlier && mayEnter(viewerOf(ctx), earlier) ? earlier.events : [];
    const action = { id, member: actor.member, channel };
    return { kind: 'acted', outcome: tables.act(game, row.id, action, (play) => revealRoll(play, events)) };
  },
});

export const rollFeatures: Feature[] = [
  roll,
  rollTicket,
  reveal,
  anyGame.tell(rolled, ({ by, mage, manner, thrown }, { entry }) => ({
    ...resultCard(thrown, md`${who(by, mage)} rolled${MANNERS[manner]}`),
    next: [
      manner !== 'blind' && againButton(thrown, manner),
      manner !== 'open' && reveal.button('Show the table', { entry: entry.id }),
    ],
  })),
  anyGame.tell(rolledBlind, ({ by, mage, god }, { game, entry }) => ({
    title: '🎲 A blind roll',
    lines: [
      god === 'bot'
        ? md`${who(by, mage)} rolled. Nobody sees the dice until the host reveals them.`
        : md`${who(by, mage)} rolled for ${game.words.god}’s eyes only.`,
    ],
    next: [
      god === 'human' && readMyPart.button('Read it', { entry: entry.id }),
      reveal.button('Reveal it', { entry: entry.id }),
    ],
  })),
  anyGame.tell(blindRollTaken, (written) =>
    note(
      md`You rolled ${typeset(written.notation)} blind${written.label && md` for **${written.label}**`}.`,
      againButton(written, 'blind'),
    ),
  ),
  anyGame.tell(rollRevealed, ({ by, mage, manner, thrown }) =>
    resultCard(thrown, md`${who(by, mage)} rolled this${MANNERS[manner]}, and now it is revealed`),
  ),
];

import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { type Chart, chanceBar } from '../../../pictures/chart.ts';
import { readableCharacter } from '../../../rules/core/characters.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { bandsOf, chanceWithin, formatChance, meanOf, middleOf, type Odds, oddsOf } from '../../../rules/dice/odds.ts';
import { DICE_LIMITS } from '../../../rules/dice/pool.ts';
import { formatFaces, readingOf, typeset } from '../../../rules/dice/reading.ts';
import type { Roll } from '../../../rules/dice/roll.ts';
import type { Card } from '../../cards/card.ts';
import { md, type Text } from '../../cards/text.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { mageOption } from '../../routing/options.ts';
import { publicly, type Reply } from '../../routing/reply.ts';
import { type RequestContext, tableHere } from '../../routing/request.ts';
import { contextOf, findTable } from '../../routing/table-context.ts';
import { readableCharacters } from '../characters/sheets.ts';
import { withChart } from '../charts.ts';
import { diceOption, diceSuggestions, rollMeant } from './lookup.ts';
import { readingLine } from './result.ts';
import { rollTicket } from './roll.ts';
import { issueTicket, redeemTicket, ticketOption } from './tickets.ts';

const MOST_BARS = 40;
const MOST_ROWS = 20;

const targetOption = z.int().min(-DICE_LIMITS.total).max(DICE_LIMITS.total).optional();

const average = (odds: Odds): string => String(Number(meanOf(odds).toFixed(2)));

function summaryOf(odds: Odds): string {
  const { low, high } = odds.range;
  if (low === high) return `Always ${low}.`;
  const range = odds.openEnded ? '' : ` Lowest ${low}, highest ${high}.`;
  return `Average ${average(odds)}.${range} At least nine rolls in ten come to ${formatFaces(middleOf(odds, 0.05))}.`;
}

const targetInWords = (odds: Odds, target: number): string =>
  `${target} or more: ${formatChance(chanceWithin(odds, target))}`;

const rowsOf = (odds: Odds): Text[] =>
  bandsOf(odds, MOST_ROWS)
    .filter(({ chance }) => chance > 0)
    .map((band) => md`**${formatFaces(band)}** · ${formatChance(band.chance)} · ${targetInWords(odds, band.low)}`);

function chartOf(dice: string, odds: Odds, target: number | undefined): Chart {
  const bands = bandsOf(odds, MOST_BARS);
  const width = Math.max(...bands.map(({ low, high }) => high - low + 1));
  const headline = target === undefined ? `Average ${average(odds)}` : targetInWords(odds, target);
  const bars = bands.map(({ low, high, chance }) => ({
    ...chanceBar(String(low), chance),
    faded: target !== undefined && high < target,
  }));
  const caption = width > 1 ? `${headline} · each bar is ${width} totals` : headline;
  const description = `A bar chart of the chance of each total of ${dice}. ${summaryOf(odds)}`;
  return { title: dice, caption, hue: 'blue', bars, description };
}

async function oddsCard(request: RequestContext, roll: Roll, target: number | undefined): Promise<Card> {
  const [run, another] = roll.runs;
  if (!run || another) refuse('Odds are for one roll at a time. Ask for each side of the semicolon by itself.');
  const odds = await oddsOf(run.term, breathe);
  const dice = typeset(roll.notation);
  const card: Card = {
    title: `The odds of ${dice}`,
    hue: 'blue',
    lines: [
      roll.label !== '' && md`**${roll.label}**`,
      readingLine(readingOf(roll)),
      run.repeats > 1 && 'These are the odds of each roll by itself.',
      target !== undefined && md`**${targetInWords(odds, target)}**`,
      summaryOf(odds),
      '',
      ...rowsOf(odds),
    ],
  };
  return withChart(request, card, chartOf(dice, odds, target));
}

const gameOdds = anyGame.control({
  name: 'odds.game',
  whileClosed: true,
  alone: true,
  options: { mage: mageOption },
  run: (ctx, { mage }) => ctx.presenter.odds(ctx, readableCharacter(ctx, mage)),
});

const odds = anywhere.command({
  name: 'odds',
  description: 'The exact chances of any dice, or of your character’s own rolls',
  help: 'With dice it works anywhere, and takes what /roll takes. Without them it shows the chances of this table’s game, from what you may know.',
  everywhere: true,
  alone: true,
  options: {
    dice: diceOption.optional().describe('Such as 2d6+1; leave it out for the game’s own rolls'),
    target: targetOption.describe('The total that the dice have to reach'),
    mage: mageOption,
  },
  suggest: {
    dice: diceSuggestions,
    mage(request) {
      const row = findTable(request, undefined, tableHere(request));
      return readableCharacters(contextOf(request, row));
    },
  },
  async run(request, { dice, target, mage }): Promise<Reply> {
    if (dice === undefined) {
      if (target !== undefined || !tableHere(request)) refuse('Name the dice, as in /odds dice:2d6+1 target:7.');
      return gameOdds.run(request, { mage });
    }
    if (mage !== undefined) refuse('Name either dice or a character. Dice have the same odds for everyone.');
    const roll = rollMeant(request, dice);
    const card = await oddsCard(request, roll, target);
    const ticket = issueTicket(request, roll);
    const next = [
      rollTicket.button('Roll it', { ticket }, { emoji: '🎲' }),
      show.button('Show everyone', { ticket, target }),
    ];
    return { ...card, next };
  },
});

const show = anywhere.control({
  name: 'odds.show',
  alone: true,
  options: { ticket: ticketOption, target: targetOption },
  async run(request, { ticket, target }) {
    const card = await oddsCard(request, redeemTicket(request, ticket), target);
    return publicly({ ...card, next: [rollTicket.button('Roll it', { ticket }, { emoji: '🎲' })] });
  },
});

export const oddsFeatures: Feature[] = [odds, show];

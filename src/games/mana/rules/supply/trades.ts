import { z } from 'zod';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { capital } from '../../../../rules/core/words.ts';
import { gainBlack } from '../casting/backlash.ts';
import { COLORS, type Color, colorSchema, poolSchema } from '../colors.ts';
import { fightOf } from '../fights/fight.ts';
import { mageById, showStanding } from '../mages/mages.ts';
import type { Mage, Mana, ManaNode, ManaPlay } from '../state.ts';
import { drawFromBag, drawSchema, land, putBack, takeBack } from './bag.ts';
import type { Haul } from './recharge.ts';

const beads = z.array(colorSchema).max(99);

const tradesSchema = z.object({
  mage: idSchema,
  /** The colors that the node trades in; none after a rest. */
  colors: z.array(colorSchema).max(4).optional(),
  /** The whole of this recharge, overflow included: beads got by trading, the free ones and the drawn ones. */
  bought: beads,
  free: beads,
  drawn: beads,
  /** How many of them, in that order, are in the pool. */
  kept: z.int().min(0).max(99),
  left: z.int().min(0).max(99),
  /** The pool as the recharge left it. Any other change to it ends the trading. */
  pool: poolSchema,
});
type Trades = z.infer<typeof tradesSchema>;

export const traded = event('traded', z.object({ mage: namedSchema, gave: beads, got: drawSchema }));

function choicesFor({ mage, colors, free: [own], drawn, left }: Trades): Choice[] {
  if (!own || left === 0) return [];
  const who = [{ character: mage }];
  if (!colors) return [{ key: 'draw', label: `Trade 1 ${own} for a blind draw`, for: who }];
  return COLORS.filter((given) => drawn.includes(given)).flatMap((given, row) =>
    colors
      .filter((wanted) => wanted !== given && wanted !== own)
      .map((wanted) => ({ key: `${given} ${wanted}`, label: `${capital(own)} + ${given} → ${wanted}`, for: who, row })),
  );
}

const handOf = ({ bought, free, drawn }: Trades): Color[] => [...bought, ...free, ...drawn];

function trade(play: ManaPlay, prompt: Prompt<Trades>, key: string): void {
  const { state } = play;
  const { data } = prompt;
  const mage = mageById(state, data.mage);
  // The whole hand is picked up and put down again, so that a trade can use beads that there was no room for.
  for (const color of handOf(data).slice(0, data.kept)) mage.sheet.pool[color] -= 1;
  takeBack(state, mage, handOf(data).slice(data.kept));

  const [given, wanted] = key === 'draw' ? [] : z.array(colorSchema).parse(key.split(' '));
  const got = wanted ? { beads: [wanted], cards: [], doom: 0 } : drawFromBag(play, mage, 1);
  const gave = [...data.free.splice(0, 1), ...(given ? data.drawn.splice(data.drawn.indexOf(given), 1) : [])];
  putBack(state, mage, gave);
  data.bought.push(...got.beads);
  data.left -= 1;
  data.kept = land(state, mage, handOf(data)).length;
  data.pool = { ...mage.sheet.pool };

  play.emit(traded, { mage, gave, got }, prompt.audience);
  gainBlack(play, mage, got.doom);
  if (choicesFor(data).length > 0) showAgain(play, prompt);
  else {
    trades.close(play, prompt);
    showStanding(play, mage);
  }
}

/** An offer that nobody has to answer: it stays open until the mage next spends or recharges. */
export const trades = promptKind<Mana, Trades>({
  kind: 'trades',
  schema: tradesSchema,
  choices: (_, { data }) => choicesFor(data),
  answer: trade,
  byDefault: 'the beads are kept as they are',
  lapse: (play, prompt): void => trades.close(play, prompt),
});

/** Says whether there was any trade to offer. */
export function offerTrades(play: ManaPlay, mage: Mage, node: ManaNode | undefined, haul: Haul): boolean {
  const data = {
    mage: mage.id,
    colors: node?.data.colors,
    bought: [],
    free: haul.free,
    drawn: haul.draw.beads,
    kept: haul.kept.length,
    left: haul.trades,
    pool: mage.sheet.pool,
  };
  if (choicesFor(data).length === 0) return false;
  trades.ask(play, data, readersOf(mage));
  return true;
}

export function closeTrades(play: ManaPlay, mage: Mage): void {
  trades.closeAll(play, ({ data }) => data.mage === mage.id);
}

export function settleTrades(play: ManaPlay): void {
  for (const prompt of trades.all(play.state)) {
    const mage = mageById(play.state, prompt.data.mage);
    const spent = COLORS.some((color) => mage.sheet.pool[color] !== prompt.data.pool[color]);
    if (spent || fightOf(play.state, mage)) trades.close(play, prompt);
  }
}

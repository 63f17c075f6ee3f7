import { z } from 'zod';
import { memberSchema, only } from '../../../../rules/core/audience.ts';
import { event } from '../../../../rules/core/events.ts';
import { unmask } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { sum } from '../../../../rules/core/numbers.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { diceRule, type Prompt } from '../../../../rules/core/state.ts';
import { line } from '../../../../rules/core/words.ts';
import { gainBlack } from '../casting/backlash.ts';
import { offerSealed } from '../casting/cast.ts';
import { paymentSchema, type Spend, spendSchema, stampSchema } from '../casting/intent.ts';
import { isStale, spendable, stampOf } from '../casting/limit.ts';
import { beginAction } from '../casting/readiness.ts';
import { pay, paymentOf, strengthOf, tollOf, whyNotSpend } from '../casting/spend.ts';
import { COLORS } from '../colors.ts';
import { findMage, mageById, playedMage, showStanding } from '../mages/mages.ts';
import type { Mage, Mana, ManaPlay, ManaState } from '../state.ts';
import { fightOf } from './fight.ts';
import { whyHelpless } from './hurt.ts';

const sideSchema = z.object({
  mage: idSchema,
  bid: z.object({ spend: spendSchema, by: memberSchema, stamp: stampSchema }).optional(),
});
type Side = z.infer<typeof sideSchema>;

const showdownSchema = z.object({ sides: z.tuple([sideSchema, sideSchema]) });
type Showdown = Prompt<z.infer<typeof showdownSchema>>;

export const showdownCalled = event(
  'showdown called',
  z.object({ challenger: namedSchema, rival: namedSchema, over: line() }),
);
export const showdownOff = event(
  'showdown off',
  z.object({ mage: namedSchema.optional(), why: z.enum(['backs down', 'cannot go on']).optional() }),
);
export const bidLapsed = event('bid lapsed', z.object({ mage: namedSchema }));
export const showdownDecided = event(
  'showdown decided',
  z.object({
    bids: z.array(z.object({ mage: namedSchema, payment: paymentSchema, strength: z.int(), black: z.int() })),
    winner: namedSchema.optional(),
    voice: z.int(),
  }),
  ({ bids }) => ({ tally: { showdowns: 1, 'mana spent': sum(bids.map(({ payment }) => payment.mana)) } }),
);

const whyNotDuel = (state: ManaState, mage: Mage): string | undefined =>
  fightOf(state, mage) ? `${mage.name} is in a fight.` : whyHelpless(state, mage);

const showdownOf = (state: ManaState, mage: Mage): Showdown | undefined =>
  showdown.all(state).find(({ data }) => data.sides.some((side) => side.mage === mage.id));

export function callShowdown(play: ManaPlay, args: { mage?: string; rival: string; over?: string }): void {
  const { state } = play;
  const challenger = playedMage(play, args.mage);
  const rival = findMage(play, args.rival);
  if (rival === challenger) refuse('A showdown takes two different mages.');
  for (const mage of [challenger, rival]) {
    refuseIf(whyNotDuel(state, mage) ?? (showdownOf(state, mage) && `${mage.name} is in a showdown already.`));
    unmask(play, mage);
  }
  beginAction(play, challenger);
  play.emit(showdownCalled, { challenger, rival, over: args.over ?? '' });
  showdown.ask(play, { sides: [{ mage: challenger.id }, { mage: rival.id }] });
}

/** The most that a mage can put up without extras, in their own color if that is as good as any. */
function allIn(state: ManaState, mage: Mage): Spend {
  const spends = [mage.sheet.color, ...COLORS].map((color) => ({ color, mana: spendable(state, mage, color) }));
  return spends.reduce((best, spend) => (spend.mana > best.mana ? spend : best));
}

function seal(play: ManaPlay, side: Side, spend?: Spend): void {
  const mage = mageById(play.state, side.mage);
  side.bid = { spend: spend ?? allIn(play.state, mage), by: play.actor.member, stamp: stampOf(play.state, mage) };
}

function sealAndTell(play: ManaPlay, prompt: Showdown, side: Side, spend?: Spend): void {
  seal(play, side, spend);
  if (!side.bid || prompt.data.sides.every(({ bid }) => bid)) return;
  play.emit(offerSealed, { payment: paymentOf(mageById(play.state, side.mage), side.bid.spend) }, only(play.actor));
  showAgain(play, prompt);
}

/** Refuses a mage who has no bid to make. */
export function openSide(state: ManaState, mage: Mage): { prompt: Showdown; side: Side } {
  const prompt = showdownOf(state, mage);
  const side = prompt?.data.sides.find((side) => side.mage === mage.id);
  if (!prompt || !side) refuse(`${mage.name} is not in a showdown.`);
  refuseIf(side.bid && `${mage.name}’s bid is sealed already.`);
  return { prompt, side };
}

export function bid(play: ManaPlay, args: { mage?: string; spend: Spend }): void {
  const mage = playedMage(play, args.mage);
  const { prompt, side } = openSide(play.state, mage);
  refuseIf(
    args.spend.item ? 'A showdown is fought with a mage’s own mana.' : whyNotSpend(play.state, mage, args.spend),
  );
  sealAndTell(play, prompt, side, args.spend);
}

/** Both pay. There is no minimum and no white; the loser takes the margin as black. */
function decide(play: ManaPlay, prompt: Showdown): void {
  const { state } = play;
  const bids = prompt.data.sides.flatMap(({ mage, bid }) =>
    bid ? [{ mage: mageById(state, mage), spend: bid.spend, strength: strengthOf(state.settings, bid.spend) }] : [],
  );
  const best = Math.max(...bids.map(({ strength }) => strength));
  const results = bids.map((one) => ({
    ...one,
    payment: paymentOf(one.mage, one.spend),
    black: best - one.strength + tollOf(one.spend),
  }));
  const [winner, tied] = results.filter(({ strength }) => strength === best);
  showdown.close(play, prompt);
  play.emit(showdownDecided, { bids: results, winner: tied ? undefined : winner?.mage, voice: play.nth('showdown') });
  for (const { mage, spend, black } of results) {
    gainBlack(play, mage, black + pay(play, mage, spend));
    showStanding(play, mage);
  }
}

export const showdown = promptKind<Mana, Showdown['data']>({
  kind: 'showdown',
  schema: showdownSchema,
  sealed: true,
  choices: (state, { data }) =>
    data.sides.flatMap(({ mage, bid }, row): Choice[] => {
      const who = [{ character: mage }];
      const { name } = mageById(state, mage);
      return bid
        ? []
        : [
            { key: `all in ${row}`, label: `All in: ${name}`, for: who, row, tone: 'danger' },
            { key: `back down ${row}`, label: `${name} backs down`, for: who, row },
          ];
    }),
  answer(play, prompt, key): void {
    const side = prompt.data.sides[key.endsWith('0') ? 0 : 1];
    if (key.startsWith('all in')) sealAndTell(play, prompt, side);
    else {
      showdown.close(play, prompt);
      play.emit(showdownOff, { mage: mageById(play.state, side.mage), why: 'backs down' });
    }
  },
  cancel: (play) => play.emit(showdownOff, {}),
  waitsFor: (_, { data }) => data.sides.flatMap(({ mage, bid }) => (bid ? [] : [{ character: mage }])),
  awaited: 'to bid in the showdown',
  byDefault: 'whoever has not bid goes all in',
  lapse(play, { data }) {
    for (const side of data.sides) if (!side.bid) seal(play, side);
  },
});

export function settleShowdowns(play: ManaPlay): void {
  const { state } = play;
  for (const prompt of play.inTheirRooms(showdown.all(state))) {
    const unable = prompt.data.sides.map(({ mage }) => mageById(state, mage)).find((mage) => whyNotDuel(state, mage));
    if (unable) {
      showdown.close(play, prompt);
      play.emit(showdownOff, { mage: unable, why: 'cannot go on' });
      continue;
    }
    for (const side of prompt.data.sides) {
      const mage = mageById(state, side.mage);
      if (side.bid && isStale(state, mage, side.bid.stamp)) {
        side.bid = undefined;
        play.emit(bidLapsed, { mage });
        showAgain(play, prompt);
      }
      if (!side.bid && mage.visibility !== 'open' && diceRule(state.table)) seal(play, side);
    }
    if (prompt.data.sides.every(({ bid }) => bid)) decide(play, prompt);
  }
}

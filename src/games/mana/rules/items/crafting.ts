import { z } from 'zod';
import { DAY, HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { mayActFor, readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { requireTool } from '../../../../rules/core/powers.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { directorsOf, type Prompt } from '../../../../rules/core/state.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { favors, findMage, mageById, playedMage } from '../mages/mages.ts';
import { type Design, designSchema, type Project } from '../mages/sheet.ts';
import type { Mage, Mana, ManaPlay, ManaState, ManaView } from '../state.ts';
import { type Price, priceOf } from './price.ts';
import { projectOf } from './work.ts';

const BATCH = 5;

export const planSchema = z.object({
  mage: idSchema,
  design: designSchema,
  partner: idSchema.optional(),
  /** The part of the price that the partner pays; half, rounded down, unless given. */
  share: z.int().min(0).max(99).optional(),
});
export type Plan = z.infer<typeof planSchema>;

const termsSchema = z.object({ discount: z.boolean(), batch: z.boolean(), step: z.int().min(1).max(DAY) });
const proposalSchema = planSchema.extend({ ...termsSchema.shape, agreed: z.boolean() });
type Proposal = z.infer<typeof proposalSchema>;

const craftersOf = (state: ManaState, { mage, partner }: Plan): Mage[] =>
  [mage, ...(partner ? [partner] : [])].map((id) => mageById(state, id));

/** The doubling applies unless one of the crafters has the item's color. */
export function quote(state: ManaState, plan: Plan, discount = false): { price: Price; shares: Project['shares'] } {
  const offColor = !craftersOf(state, plan).some(({ sheet }) => favors(sheet, plan.design.color));
  const price = priceOf(plan.design, { offColor, discount });
  const theirs = Math.min(price.total, plan.share ?? Math.floor(price.total / 2));
  const shares = plan.partner
    ? [
        { mage: plan.mage, owed: price.total - theirs },
        { mage: plan.partner, owed: theirs },
      ]
    : [{ mage: plan.mage, owed: price.total }];
  return { price, shares };
}

/** A quote tells of both crafters' colors and capacity, so a player's partner is another player's mage. */
export function findPartner(view: ManaView, mage: Mage, name: string): Mage {
  const partner = findMage(view, name);
  refuseIf(readersOf(partner) !== readersOf(mage) && 'A player’s mage and one of god’s cannot share a workbench.');
  return partner;
}

export function whyNotCraft(state: ManaState, plan: Plan, discount = false): string | undefined {
  const { design } = plan;
  if (plan.partner === plan.mage) return 'A mage cannot be their own partner.';
  if (!design.battery && design.mojo === 0) return 'A powered item needs at least 1 mojo to do anything.';
  if (!design.permanent && design.recharge > 0) return 'Only a permanent item can recharge.';
  if (design.blowout && !design.battery) return 'Only a battery can fund a blowout.';
  for (const { mage, owed } of quote(state, plan, discount).shares) {
    const crafter = mageById(state, mage);
    const { name, sheet } = crafter;
    if (crafter.retired) return `${name} has retired.`;
    if (projectOf(state, crafter)) return `${name} is crafting something else. /item work shows it.`;
    if (owed >= sheet.traits.mana)
      return `That would take ${owed} of ${name}’s ${sheet.traits.mana} capacity, and at least 1 must be left.`;
  }
  return undefined;
}

export const craftProposed = event('craft proposed', z.object({ mage: namedSchema, item: nameSchema }));
export const craftDeclined = event('craft declined', z.object({ item: nameSchema }));
export const craftBegan = event(
  'craft began',
  z.object({ mage: namedSchema, item: nameSchema, price: z.int(), minutes: z.int(), copies: z.int() }),
);

/** Only a person can tell a real limit from a discount, or see that a battery gives back far more than it costs. */
const needsJudgment = ({ battery, limits }: Design): boolean => battery || limits.length > 0;

/** Where the bot is god the host does the judging, and needs nobody's leave for work of their own. */
function goesThrough(state: ManaState, proposal: Proposal): boolean {
  const { table } = state;
  if (!proposal.agreed || table.god === 'human') return false;
  const hosts = ({ owner }: Mage): boolean => owner !== null && directorsOf(table).includes(owner);
  return !needsJudgment(proposal.design) || craftersOf(state, proposal).some(hosts);
}

function begin(play: ManaPlay, proposal: Proposal): void {
  const { state } = play;
  const { design, step, discount, batch } = proposal;
  if (needsJudgment(design)) requireTool(play, 'correct');
  refuseIf(whyNotCraft(state, proposal, discount));
  const mage = mageById(state, proposal.mage);
  const { price, shares } = quote(state, proposal, discount);
  const copies = batch && state.settings.batches && state.table.god === 'human' ? BATCH : 1;
  mage.sheet.project = { design, copies, shares, step, worked: 0, paused: false };
  play.emit(
    craftBegan,
    { mage, item: design.name, price: price.total, minutes: price.total * step, copies },
    readersOf(mage),
  );
}

export function proposeCraft(play: ManaPlay, plan: Plan): void {
  const { state, actor } = play;
  const mage = playedMage(play, plan.mage);
  const partner = plan.partner === undefined ? undefined : findPartner(play, mage, plan.partner);
  refuseIf(whyNotCraft(state, plan));
  if (needsJudgment(plan.design)) requireTool(play, 'correct');
  refuseIf(
    craftApproval.all(state).some(({ data }) => data.mage === mage.id) &&
      `${mage.name} has a design waiting already. /pending has it.`,
  );
  const proposal = {
    ...plan,
    discount: false,
    batch: false,
    step: HOUR,
    agreed: !partner || mayActFor(actor, partner),
  };
  if (goesThrough(state, proposal)) {
    begin(play, proposal);
    return;
  }
  play.emit(craftProposed, { mage, item: plan.design.name }, readersOf(mage));
  craftApproval.ask(play, proposal, readersOf(mage));
}

const PACES = {
  'Half an hour a point': HOUR / 2,
  'An hour a point': HOUR,
  'Six hours a point': 6 * HOUR,
  'A day a point': DAY,
};

const nextCharge = ({ functions }: Design): number => (functions + 1) % 3;

function godsChoices(state: ManaState, { design, discount, batch, step }: Proposal): Choice[] {
  const offersBatch = state.settings.batches && !design.permanent;
  return [
    { key: 'approve', label: 'Approve', for: ['god'], tone: 'success' },
    { key: 'discount', label: discount ? 'No discount' : 'Take 1 off', for: ['god'] },
    { key: 'functions', label: `Charge ${nextCharge(design)} for functions`, for: ['god'] },
    ...(offersBatch
      ? [{ key: 'batch', label: batch ? 'Just one' : `A batch of ${BATCH}`, for: ['god'] } satisfies Choice]
      : []),
    ...Object.entries(PACES).flatMap(([label, minutes]): Choice[] =>
      minutes === step ? [] : [{ key: String(minutes), label, for: ['god'], menu: 'Change how long it takes' }],
    ),
  ];
}

function decline(play: ManaPlay, prompt: Prompt<Proposal>): void {
  craftApproval.close(play, prompt);
  play.emit(craftDeclined, { item: prompt.data.design.name }, prompt.audience);
}

/** A partner agrees first, since the price is theirs for good. Then god does, on what terms he likes. */
export const craftApproval = promptKind<Mana, Proposal>({
  kind: 'craft',
  schema: proposalSchema,
  choices(state, { data }) {
    const partner = data.partner ? [{ character: data.partner }] : [];
    const drop: Choice = { key: 'decline', label: 'Drop it', for: [{ character: data.mage }, ...partner, 'director'] };
    if (!data.agreed) return [{ key: 'agree', label: 'Agree', for: partner, tone: 'success' }, drop];
    if (state.table.god === 'human') return [...godsChoices(state, data), drop];
    return [{ key: 'allow', label: 'Approve', for: ['director'], tone: 'success' }, drop];
  },
  answer(play, prompt, key): void {
    const { data } = prompt;
    if (key === 'decline') {
      decline(play, prompt);
      return;
    }
    if (key === 'agree') data.agreed = true;
    if (key === 'approve' || key === 'allow' || goesThrough(play.state, data)) {
      craftApproval.close(play, prompt);
      begin(play, data);
      return;
    }
    if (key === 'functions') data.design.functions = nextCharge(data.design);
    else if (key === 'discount' || key === 'batch') data[key] = !data[key];
    else if (key !== 'agree') data.step = Number(key);
    showAgain(play, prompt);
  },
  waitsFor: (_, { data }) => [!data.agreed && data.partner ? { character: data.partner } : 'director'],
  awaited: 'to agree to an item’s design',
  byDefault: 'the design is dropped',
  lapse: decline,
});

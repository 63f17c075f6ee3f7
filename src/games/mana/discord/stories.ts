import type { Card } from '../../../discord/cards/card.ts';
import { type MaybeText, md, small } from '../../../discord/cards/text.ts';
import type { AdventureCards } from '../../../discord/commands/adventure/presenter.ts';
import { stepOption } from '../../../discord/commands/adventure/routes.ts';
import type { Feature } from '../../../discord/routing/mount.ts';
import { PAST_THAT } from '../../../rules/adventure/adventure.ts';
import type { Method } from '../../../rules/adventure/passage.ts';
import { type Check, type Story, storyAt } from '../../../rules/adventure/story/state.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { listOf } from '../../../rules/core/words.ts';
import { adventureFight } from '../rules/adventure/fight.ts';
import { magesOn, magesUp } from '../rules/adventure/roster.ts';
import { canAfford, METHOD_COLORS, reachOf } from '../rules/adventure/tries.ts';
import { COLORS } from '../rules/colors.ts';
import { scaleFor, WRATH } from '../rules/jobs/balance.ts';
import { runOf } from '../rules/jobs/run.ts';
import { mageById, playedMage } from '../rules/mages/mages.ts';
import type { Mana, ManaView } from '../rules/state.ts';
import { colorFor, liveWithIt, openChallenge, PRICES } from '../rules/stories/checks.ts';
import { PATIENCE } from '../rules/stories/fights.ts';
import { BEAD } from './beads.ts';
import { pickerAt, reachLine } from './jobs/choice.ts';
import { spendSavedXp } from './jobs/insight.ts';
import { briefing, openingsRule, targetText } from './jobs/words.ts';
import { control, type ManaContext } from './kit.ts';
import { advanceMenu } from './mages/advance.ts';

/* A story's checks, as Mana shows them. */

const CAUSES = {
  backlash: 'the backlash',
  failure: 'the failure',
  catastrophe: 'the catastrophe',
  funk: 'the funk, which is slept off on the spot',
  recharge: 'the recharge',
  dawdling: 'keeping god waiting',
} satisfies Record<keyof typeof WRATH | 'backlash', string>;

function pickerFor(ctx: ManaContext, check: Check): Card | undefined {
  const color = check.kind === 'try' && colorFor(ctx.state, check);
  const open = openChallenge(ctx.state);
  return color && open ? pickerAt(ctx, playedMage(ctx, check.hero), open.id, color, check.action) : undefined;
}

const castAtCheck = control({
  name: 'story.cast',
  options: { step: stepOption },
  run(ctx, { step }) {
    const { check } = storyAt(ctx, step).data;
    return (check && pickerFor(ctx, check)) ?? refuse(PAST_THAT);
  },
});

const accept = control({
  name: 'story.accept',
  options: { step: stepOption },
  run: (ctx, args) => ctx.act(liveWithIt, args),
});

function checkCard({ state }: ManaView, { data: { step } }: Story, check: Check): Card {
  if (check.kind === 'fight') {
    const isSlow = (adventureFight(state)?.data.round ?? 0) >= PATIENCE;
    return { lines: [isSlow && small(`Another round adds ${WRATH.dawdling} Wrath.`)] };
  }
  const color = colorFor(state, check);
  if (!color || !openChallenge(state)) {
    return { lines: ['Unless luck turns, that has failed.'], controls: [[accept.button('Live with it', { step })]] };
  }
  return {
    lines: [md`${BEAD[color]} **${mageById(state, check.hero).name}** is choosing how much ${color} to spend.`],
    controls: [[castAtCheck.button('Cast', { step }, { emoji: BEAD[color], tone: 'primary' })]],
  };
}

function reachLines({ state }: ManaView, story: Story, methods: Method[]): MaybeText[] {
  const colors = COLORS.filter((color) => methods.some((method) => METHOD_COLORS[method] === color));
  const up = magesUp(state, story);
  const isShort = up.some((mage) => colors.some((color) => !canAfford(state, mage, color)));
  return [
    ...reachOf(state, up, colors).map(reachLine),
    isShort && small('A mage who cannot pay in the color tries it without magic.'),
  ];
}

export const adventureCards: AdventureCards<Mana> = {
  briefing,
  causes: CAUSES,
  methods: {
    force: { emoji: BEAD.blue, name: 'blue magic', detail: 'Might and healing' },
    trick: { emoji: BEAD.red, name: 'red magic', detail: 'Tricks and speed' },
    luck: { emoji: BEAD.green, name: 'green magic', detail: 'Luck, money and nature' },
    lore: { emoji: BEAD.purple, name: 'purple magic', detail: 'Knowledge' },
    plain: { emoji: '🎲', name: 'no magic', detail: 'Costs nothing, and can fail' },
  },
  price(_, method, difficulty) {
    const { least, most, target } = PRICES[difficulty];
    return method === 'plain' ? `roll ${targetText(target)}` : `${least}–${most} beads`;
  },
  means: reachLines,
  check: checkCard,
  open: (ctx, _, check) => pickerFor(ctx, check),
  lobby({ state }, run) {
    const savers = magesOn(state, run).flatMap(({ name, sheet }) => (sheet.xp > 0 ? name : []));
    if (savers.length === 0) return {};
    return { lines: [small(`${listOf(savers)} can spend XP now, but not on the way.`)], next: [spendSavedXp(state)] };
  },
  spendXp: () => advanceMenu.button('Spend XP', {}, { emoji: '⭐', tone: 'success' }),
  help({ state }, { data }) {
    const slow = (patience: number): string => `From round ${patience + 1}, each round adds ${WRATH.dawdling} Wrath.`;
    return runOf(state)
      ? [
          `In the last fight, Attack is for fists or plain blue magic. ${openingsRule} ${slow(scaleFor(data.strength).patience)}`,
        ]
      : [`In a fight, Attack is for fists or blue magic. ${slow(PATIENCE)}`];
  },
};

export const storyFeatures: Feature[] = [castAtCheck, accept];

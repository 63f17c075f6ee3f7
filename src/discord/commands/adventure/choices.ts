import { z } from 'zod';
import { isGathering } from '../../../rules/adventure/adventure.ts';
import { METHODS } from '../../../rules/adventure/passage.ts';
import {
  type Choosing,
  choose,
  openChoice,
  whyNotWithdraw,
  withdrawChoice,
} from '../../../rules/adventure/story/choices.ts';
import {
  deedSchema,
  filledIn,
  type OpenChoice,
  type Story,
  storyAt,
  storyOf,
} from '../../../rules/adventure/story/state.ts';
import { story } from '../../../rules/adventure/story/story.ts';
import { ONLOOKER } from '../../../rules/core/audience.ts';
import type { TableView } from '../../../rules/core/play.ts';
import { capital, shorten } from '../../../rules/core/words.ts';
import { channelAfter } from '../../../table/channels.ts';
import type { Card } from '../../cards/card.ts';
import { mayAddTo } from '../../cards/prompts.ts';
import { join, md, small } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature, PromptContext } from '../../routing/mount.ts';
import type { Field, Reply } from '../../routing/reply.ts';
import type { TableContext } from '../../routing/table-context.ts';
import { adventureCard, asides, lobbyCard, turnLine } from './cards.ts';
import { type AdventureCards, cardsOf } from './presenter.ts';
import { helpButton, stepOption } from './routes.ts';

const choiceOptions = { step: stepOption, choice: z.int().min(0) };

/** A button wider than this is cut short on a phone, so the card spells the choices out and the buttons are numbered. */
const LONGEST_LABEL = 34;

/** A choice is noted on the card that offered it, unless a fight's tracker follows. */
function take(ctx: TableContext, args: Choosing): Reply {
  const { story, chosen } = openChoice(ctx, args);
  const inPlace = chosen.challenge?.kind !== 'fight' && mayAddTo(ctx.request, story.card);
  const acted = ctx.act(choose, args, { channel: channelOf(ctx, story), continues: inPlace ? story.card : undefined });
  const now = storyOf(ctx.state);
  return { ...acted, after: now?.data.check && cardsOf(ctx.presenter).open?.(ctx, now, now.data.check) };
}

/** The form in which a player says what they do, and picks how. */
export function ideaFields(ctx: TableContext): (Field & { key: 'deed' | 'method' })[] {
  const { methods } = cardsOf(ctx.presenter);
  const options = METHODS.map((value) => {
    const { name, emoji, detail } = methods[value];
    return { value, label: capital(name), emoji, detail };
  });
  return [
    { key: 'deed', label: 'What do you do?', placeholder: 'Pretend to be the health inspector' },
    { key: 'method', label: 'How?', hint: 'A die sets how hard it is.', options },
  ];
}

export const ideaOptions = { deed: deedSchema, method: z.enum(METHODS) };

const idea = anyGame.control({ name: 'story.idea', options: { ...choiceOptions, ...ideaOptions }, run: take });

const pickChoice = anyGame.control({
  name: 'story.choose',
  options: choiceOptions,
  run: (ctx, args) =>
    openChoice(ctx, args).chosen.challenge?.kind === 'idea'
      ? idea.form('Your own idea', ideaFields(ctx), args)
      : take(ctx, args),
});

const withdraw = anyGame.control({
  name: 'story.withdraw',
  options: { step: stepOption },
  run: (ctx, args) => ctx.act(withdrawChoice, args, { channel: channelOf(ctx, storyAt(ctx, args.step)) }),
});

const channelOf = ({ request, row }: TableContext, { channel }: Story): string =>
  channelAfter(request.services.store, row, channel);

function demandOf(view: TableView, cards: AdventureCards, choice: OpenChoice): { emoji?: string; asks?: string } {
  const { challenge } = choice;
  if (!challenge) return {};
  if (challenge.kind === 'idea') return { emoji: '💡' };
  if (challenge.kind === 'fight')
    return { emoji: '⚔️', asks: cards.danger?.(challenge.threat, choice) ?? `a fight with a ${challenge.threat} foe` };
  const { method, difficulty } = challenge;
  const { emoji, name } = cards.methods[method];
  const price = cards.price?.(view, method, difficulty, choice);
  return { emoji, asks: `${name}, ${difficulty}${price ? ` (${price})` : ''}` };
}

function choicesCard(story: Story, view: TableView, cards: AdventureCards): Card {
  const { choices, step, tokens } = story.data;
  const offers = choices.map((one) => ({
    ...demandOf(view, cards, one),
    label: filledIn(view.state, story, one.label),
  }));
  const isNumbered = offers.some(({ label }) => label.length > LONGEST_LABEL);
  const methods = choices.flatMap(({ challenge }) => (challenge?.kind === 'try' ? challenge.method : []));
  const takesTurn = choices.some(({ challenge }) => challenge && challenge.kind !== 'fight');
  const lines = offers.map(({ label, emoji, asks }, place) => {
    const lead = join([isNumbered && md`**${place + 1}.**`, emoji], ' ');
    return asks ? md`${lead} **${label}** · ${asks}` : isNumbered && md`${lead} **${label}**`;
  });
  const buttons = offers.map(({ label, emoji }, choice) =>
    pickChoice.button(
      isNumbered ? shorten(`${choice + 1}. ${label}`, LONGEST_LABEL) : label,
      { step, choice },
      { emoji, tone: 'primary' },
    ),
  );
  return {
    lines: [
      ...lines,
      ...(cards.means?.(view, story, methods) ?? []),
      takesTurn && turnLine(view, story),
      tokens.length > 0 && small(shorten(`🎒 ${tokens.toReversed().join(' · ')}`, 200)),
    ],
    controls: [buttons, asides(view, story)],
  };
}

function storyCard(story: Story, view: TableView, ctx: PromptContext): Card {
  const { check, step, allowed } = story.data;
  const cards = cardsOf(ctx.services.catalog.mounted(view.game.id));
  if (isGathering(story)) {
    const { lines = [], controls } = lobbyCard(story, view, ctx);
    return { lines: [...lines, !allowed && 'This story was imported, so the host has to allow it here.'], controls };
  }
  if (!check) return choicesCard(story, view, cards);
  const { lines, controls: [own = [], ...rest] = [] } = cards.check(view, story, check);
  const back = !whyNotWithdraw(view, story) && withdraw.button('Think again', { step });
  return { lines, controls: [[...own, back, helpButton()], ...rest] };
}

export const choiceFeatures: Feature[] = [
  pickChoice,
  idea,
  withdraw,
  anyGame.show(story, (run, view, ctx) => {
    if (!run.data.owed) return adventureCard(run, view, storyCard(run, view, ctx));
    // The next passage follows at once, so the channel needs no word. In /pending this is the whole card.
    return { lines: [view.actor !== ONLOOKER && 'The story goes on in the channel.'], next: [] };
  }),
];

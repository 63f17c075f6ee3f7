import { z } from 'zod';
import { askFirst, byName, type Card } from '../../../../discord/cards/card.ts';
import { md } from '../../../../discord/cards/text.ts';
import { keyOfName } from '../../../../discord/routing/custom-id.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { flagOption, lookupOption, mageOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { activeCharacter } from '../../../../rules/core/characters.ts';
import { lookUp } from '../../../../rules/core/names.ts';
import { capital, nameSchema, shorten } from '../../../../rules/core/words.ts';
import { ATTRIBUTES, attributeSchema } from '../../rules/mages/attributes.ts';
import { ableMage, isMage } from '../../rules/mages/mages.ts';
import { noteSchema } from '../../rules/mages/sheet.ts';
import type { Claims } from '../../rules/rolls/bonuses.ts';
import { makeCustomMove, moveWritten, removeMove, writeMove } from '../../rules/rolls/custom-moves.ts';
import { BANDS } from '../../rules/rolls/odds.ts';
import { answersOption, attributeOptions, forwardButtons, saveOption, textOption } from '../fields.ts';
import { mw, type WorldContext } from '../kit.ts';
import { BAND_RANGES } from '../words.ts';

function movesCard(ctx: WorldContext, name: string | undefined, claims: Claims): Card {
  const { state, actor } = ctx;
  const { moves } = state.world;
  const roller = name ? ableMage(ctx, name) : activeCharacter(ctx);
  const mage = roller?.id;
  const toggles =
    moves.length > 0 && roller && isMage(roller)
      ? forwardButtons(roller, 'any', claims, (label, other) => move.button(label, { mage, ...other }))
      : [];
  const options = byName(moves, ({ trigger }) => trigger);
  const bases = [...attributeOptions(), { label: 'Nothing', value: 'none' }].map((option) => ({
    ...option,
    label: `Rolls +${option.label}`,
  }));
  return {
    title: 'Custom moves',
    lines:
      moves.length > 0
        ? moves.map(
            ({ name, attribute, trigger }) =>
              md`**${name}**${attribute && ` (+${capital(attribute)})`} ${shorten(trigger, 80)}`,
          )
        : ['This table has no moves of its own yet. Whoever runs it can write them here.'],
    controls: [
      [move.select('name', { placeholder: 'Roll a move', options }, { mage, ...claims })],
      toggles,
      [actor.directs && askMove.select('base', { placeholder: 'Write a move', options: bases })],
      [actor.directs && dropMove.select('name', { placeholder: 'Remove a move', options })],
    ],
  };
}

export const move = mw.command({
  name: 'mageworld move',
  description: 'Roll one of this table’s custom moves, or see and write them',
  options: {
    name: lookupOption.optional().describe('Which move'),
    mage: mageOption,
    action: textOption,
    save: saveOption,
    answers: answersOption,
  },
  suggest: { name: ({ state }) => state.world.moves },
  run: (ctx, { name, mage, action, ...claims }): Reply =>
    name ? ctx.act(makeCustomMove, { name, mage, ...claims, text: action }) : movesCard(ctx, mage, claims),
});

const askMove = mw.control({
  name: 'mw.move.ask',
  role: 'director',
  options: { base: z.enum([...ATTRIBUTES, 'none']) },
  run: (_, { base }): Reply =>
    saveMove.form(
      'A custom move',
      [
        { key: 'name', label: 'Name' },
        { key: 'trigger', label: 'When is it rolled?', optional: true },
        ...BANDS.map((key) => ({ key, label: `On ${BAND_RANGES[key]}`, optional: true })),
      ],
      { attribute: base === 'none' ? undefined : base },
    ),
});

const words = noteSchema.optional();
const saveMove = mw.ruleControl({
  name: 'mw.move.save',
  role: 'director',
  options: {
    attribute: attributeSchema.optional(),
    name: nameSchema,
    trigger: words,
    full: words,
    partial: words,
    miss: words,
  },
  rule: writeMove,
});

const dropMove = mw.control({
  name: 'mw.move.drop',
  role: 'director',
  options: { name: lookupOption, sure: flagOption },
  run(ctx, { name, sure }): Reply {
    const { moves } = ctx.state.world;
    const written = moves.find((one) => keyOfName(one.name) === name) ?? lookUp(moves, name, 'custom move');
    if (sure) return ctx.act(removeMove, { name: written.name });
    return askFirst(
      `Remove ${written.name}?`,
      'All that is written of it goes too.',
      dropMove.button('Remove it', { name: keyOfName(written.name), sure: true }),
      move.button('Keep it'),
    );
  },
});

export const customMoveFeatures: Feature[] = [
  move,
  askMove,
  saveMove,
  dropMove,
  mw.tell(moveWritten, ({ move: written, removed }) =>
    removed
      ? { lines: [md`**${written.name}** is no longer a move at this table.`] }
      : {
          title: `A new move: ${written.name}`,
          lines: [
            written.trigger || undefined,
            `Roll 2d6${written.attribute ? ` + ${capital(written.attribute)}` : ''}.`,
            ...BANDS.map((band) => Boolean(written[band]) && md`**${BAND_RANGES[band]}** ${written[band]}`),
          ],
          next: [move.button('Custom moves')],
        },
  ),
];

import { z } from 'zod';
import { LIMITS } from '../../rules/core/limits.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { capital, line, nameSchema, shorten, signed } from '../../rules/core/words.ts';
import { makeStand, wears } from '../../rules/mageworld/armor.ts';
import { ATTRIBUTES, type Attribute, attributeSchema } from '../../rules/mageworld/attributes.ts';
import { bonusesFor, formatBonus, isSavable } from '../../rules/mageworld/bonuses.ts';
import { discernRealities } from '../../rules/mageworld/discern.ts';
import { helpOrHinder } from '../../rules/mageworld/help.ts';
import { ableMage, has } from '../../rules/mageworld/mages.ts';
import { faceFury, makeCustomMove, moveWritten, removeMove, writeMove } from '../../rules/mageworld/moves.ts';
import { BANDS } from '../../rules/mageworld/odds.ts';
import { requireSettled } from '../../rules/mageworld/open-roll.ts';
import { modifierOf, planOf } from '../../rules/mageworld/roll.ts';
import { LONGEST_NOTE, noteSchema } from '../../rules/mageworld/sheet.ts';
import { type Card, namedOption } from '../card.ts';
import type { Feature } from '../mount.ts';
import { lookupOption, mageOption } from '../options.ts';
import type { Reply } from '../reply.ts';
import { md, small } from '../text.ts';
import { allMages, attributeOption, attributeOptions, byName, ownMages, saveOption, textOption } from './fields.ts';
import { mw, type WorldSeat } from './kit.ts';
import { BAND_RANGES, oddsLine } from './words.ts';

const APPROACHES: Record<Attribute, string> = {
  body: 'toughness, speed or a deft hand',
  wits: 'know-how, talk, cunning or keen senses',
  soul: 'raw magic, wielded or withstood',
};

export const fury = mw.command({
  name: 'mageworld fury',
  description: 'Face Fury: act in spite of real danger',
  options: {
    attribute: attributeOption.describe('Body for grit and speed, Wits for skill and talk, Soul for raw magic'),
    mage: mageOption,
    save: saveOption,
    project: lookupOption.optional().describe('A project whose next requirement a hit marks'),
    action: textOption,
  },
  suggest: { mage: ownMages, project: ({ state }) => state.world.projects },
  run: (seat, args): Reply => seat.act(faceFury, { ...args, text: args.action }),
});

function furyCard(seat: WorldSeat, name: string | undefined, save = false): Card {
  const mage = ableMage(seat, name);
  requireSettled(seat.state, mage);
  const bonuses = bonusesFor(mage.sheet, 'fury', save);
  const modifier = (attribute: Attribute): number => modifierOf(planOf(mage, { kind: 'fury', attribute }, { save }));
  return {
    title: `How does ${mage.name} face it?`,
    lines: [
      ...ATTRIBUTES.flatMap((attribute) => [
        md`**${capital(attribute)}**: ${APPROACHES[attribute]}`,
        small(oddsLine(modifier(attribute))),
      ]),
      ...bonuses.map((bonus) => `Counting ${formatBonus(bonus)}: ${bonus.name}.`),
    ],
    controls: [
      ATTRIBUTES.map((attribute) =>
        fury.button(
          `${capital(attribute)} ${signed(modifier(attribute))}`,
          { attribute, mage: mage.id, save },
          { tone: 'primary' },
        ),
      ),
      [
        bonusesFor(mage.sheet, 'fury').some(isSavable) &&
          askFury.button(save ? 'Use my Forward' : 'Save my Forward', { mage: mage.id, save: !save }),
        wears(mage.sheet, 'stand') && stand.button('Make a stand', { mage: mage.id }),
      ],
    ],
  };
}

export const askFury = mw.control({
  name: 'mw.fury',
  options: { mage: mageOption, save: saveOption },
  run: (seat, { mage, save }): Reply => furyCard(seat, mage, save),
});

export const stand = mw.control({
  name: 'mw.stand',
  options: { mage: mageOption },
  run: (seat, args): Reply => seat.act(makeStand, args),
});

export const discern = mw.command({
  name: 'mageworld discern',
  description: 'Discern Realities: study a person or a situation, and ask about it',
  options: { mage: mageOption, subject: textOption.describe('What you are studying'), save: saveOption },
  suggest: { mage: ownMages },
  run: (seat, args): Reply => seat.act(discernRealities, { ...args, text: args.subject }),
});

const help = mw.command({
  name: 'mageworld help',
  description: 'Help or Hinder another mage’s open roll, or their next one',
  help: 'A Cabal Caster who helps before the cast also lends Soul and Boons to its aspects.',
  options: {
    target: lookupOption.describe('Whose roll'),
    attribute: attributeOption.describe('What you do it with'),
    way: z.enum(['help', 'hinder']).default('help').describe('Help unless you say'),
    boons: line(LONGEST_NOTE).optional().describe('For a Cabal Caster, such as: ley line +1'),
    mage: mageOption,
    save: saveOption,
  },
  suggest: { target: allMages, mage: ownMages },
  run: (seat, args): Reply => seat.act(helpOrHinder, { ...args, hinder: args.way === 'hinder' }),
});

export const askHelp = mw.control({
  name: 'mw.help',
  options: {},
  run(seat): Reply {
    const mage = ableMage(seat);
    requireSettled(seat.state, mage);
    const others = allMages(seat).filter((other) => other !== mage);
    if (others.length === 0) refuse('There is no other mage here to help or hinder.');
    const ways = [
      { label: 'Help (+1)', value: 'help', chosen: true },
      { label: 'Hinder (−1)', value: 'hinder' },
    ];
    const boons = {
      key: 'boons',
      label: 'Boons to lend',
      placeholder: 'ley line +1',
      max: LONGEST_NOTE,
      optional: true,
    } as const;
    return help.form('Help or Hinder', [
      { key: 'target', label: 'Whose roll?', options: others.map(namedOption) },
      { key: 'way', label: 'Which way?', options: ways },
      { key: 'attribute', label: 'With what?', options: attributeOptions() },
      ...(has(mage.sheet, 'cabal') ? [boons] : []),
    ]);
  },
});

function movesCard({ state, actor }: WorldSeat, mage?: string): Card {
  const { moves } = state.world;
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
      [move.select('name', { placeholder: 'Roll a move', options }, { mage })],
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
  },
  suggest: { name: ({ state }) => state.world.moves, mage: ownMages },
  run: (seat, { name, mage, action, save }): Reply =>
    name
      ? seat.act(makeCustomMove, { name, mage, save, text: action })
      : movesCard(seat, mage && ableMage(seat, mage).id),
});

const askMove = mw.control({
  name: 'mw.move.ask',
  role: 'director',
  options: { base: z.enum([...ATTRIBUTES, 'none']) },
  run: (_, { base }): Reply =>
    saveMove.form(
      'A custom move',
      [
        { key: 'name', label: 'Name', max: LIMITS.name },
        { key: 'trigger', label: 'When is it rolled?', max: LONGEST_NOTE, optional: true },
        ...BANDS.map((key) => ({ key, label: `On ${BAND_RANGES[key]}`, max: LONGEST_NOTE, optional: true })),
      ],
      { attribute: base === 'none' ? undefined : base },
    ),
});

const words = noteSchema.optional();
const saveMove = mw.control({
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
  run: (seat, args): Reply => seat.act(writeMove, args),
});

const dropMove = mw.control({
  name: 'mw.move.drop',
  role: 'director',
  options: { name: lookupOption },
  run: (seat, args): Reply => seat.act(removeMove, args),
});

export const moveFeatures: Feature[] = [
  fury,
  askFury,
  stand,
  discern,
  help,
  askHelp,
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

import { z } from 'zod';
import { byName, type Card, menuOf } from '../../../../discord/cards/card.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import { readableCharacters } from '../../../../discord/commands/characters/sheets.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { flagOption, lookupOption, mageOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { partyOf, playedCharacter } from '../../../../rules/core/characters.ts';
import { listNames, sameName } from '../../../../rules/core/names.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import { mageOf } from '../../rules/mages/mages.ts';
import { HIGHER_SPHERES } from '../../rules/mages/traits.ts';
import { paired, pairParadigms } from '../../rules/magic/paradigms.ts';
import { knownTechniques, learned, lesson, notLearned, study, teach } from '../../rules/magic/techniques.ts';
import { RELATIONS } from '../../rules/state.ts';
import { attributeMenu, attributeOption, attributeSuggestions, choiceOf, PURPOSES, purposeOption } from '../fields.ts';
import { type AwakenedContext, command, control, show, tell } from '../kit.ts';
import { steps } from '../routes.ts';
import { techniqueText } from '../words.ts';

const nameOption = nameSchema.describe('Its name; for one already known here, the name is enough');
const designOptions = {
  arcana: line(100).optional().describe('One or more, such as: Force, Life'),
  sphere: purposeOption.optional().describe('What it does'),
  attribute: attributeOption.optional().describe('The attribute that it adds'),
};
const coincidental = flagOption.describe('It can be done with the attribute alone, with no paradox');
const suggest = { name: knownTechniques, attribute: attributeSuggestions };

function listCard(ctx: AwakenedContext, typed: string | undefined): Card {
  const { id, name, sheet } = playedCharacter(ctx, typed);
  const { settings } = ctx.state;
  const others = knownTechniques(ctx).filter((one) => !sheet.techniques.some((own) => sameName(own.name, one.name)));
  const options = byName(others, (one) => techniqueText(settings, one));
  return {
    title: `${name}’s Techniques`,
    hue: 'purple',
    lines: [
      ...sheet.techniques.map((one) => md`**${one.name}** · ${techniqueText(settings, one)}`),
      sheet.techniques.length === 0 && 'None yet.',
      small('A Technique adds an attribute to the pool, halves paradox, and can be cast together.'),
    ],
    controls: [[techniqueCommand.select('name', { placeholder: 'Learn one that others know', options }, { mage: id })]],
    next: [deviseForm.button('Devise a new one', { mage: id }, { tone: 'primary' })],
  };
}

export const techniqueCommand = command({
  name: 'awakened technique',
  description: 'See your Techniques, or learn one',
  help: 'The Storyteller judges whether it fits your paradigm.',
  options: { name: nameOption.optional(), ...designOptions, coincidental, mage: mageOption },
  suggest,
  run: (ctx, { name, ...args }): Reply => (name ? ctx.act(study, { name, ...args }) : listCard(ctx, args.mage)),
});

const devise = control({
  name: 'aw.devising',
  options: { mage: mageOption, name: nameOption, ...designOptions, manner: z.enum(['overt', 'coincidental']) },
  run: (ctx, { manner, ...args }) => ctx.act(study, { ...args, coincidental: manner === 'coincidental' }),
});

const deviseForm = control({
  name: 'aw.devise',
  options: { mage: mageOption },
  run: (ctx, args) =>
    devise.form(
      'A new Technique',
      [
        { key: 'name', label: 'Name' },
        { key: 'arcana', label: 'Arcana', hint: 'The worst of them gives the target.', placeholder: 'Force, Life' },
        { key: 'sphere', label: 'Sphere', options: menuOf(HIGHER_SPHERES, (one) => ({ label: PURPOSES[one] })) },
        { key: 'attribute', label: 'Attribute', options: attributeMenu(ctx.state.settings) },
        {
          key: 'manner',
          label: 'Could it pass for luck?',
          options: menuOf(['overt', 'coincidental'], (one) => ({ chosen: one === 'overt' })),
        },
      ],
      args,
    ),
});

const teachCommand = command({
  name: 'storyteller teach',
  description: 'Give a mage a Technique, or take one away',
  role: 'director',
  options: {
    mage: lookupOption.describe('Who learns it'),
    name: nameOption,
    ...designOptions,
    coincidental,
    forget: flagOption.describe('Take it away instead'),
  },
  suggest: { ...suggest, mage: readableCharacters },
  run: (ctx, args) => ctx.act(teach, args),
});

const RELATION_WORDS = {
  same: 'think alike, and cast together freely',
  bridgeable: 'must translate to cast together',
  barred: 'cannot cast together',
};

const paradigm = command({
  name: 'storyteller paradigm',
  description: 'Rule on whether two mages’ paradigms fit together',
  help: 'Until you do, mages of one tradition or paradigm think alike, and any others must translate.',
  role: 'director',
  options: {
    mage: lookupOption.describe('One mage'),
    other: lookupOption.describe('The other'),
    relation: choiceOf(RELATIONS, (one) => `They ${RELATION_WORDS[one]}`).describe('How they fit'),
  },
  suggest: { mage: ({ state }) => partyOf(state), other: ({ state }) => partyOf(state) },
  run: (ctx, args) => ctx.act(pairParadigms, args),
});

export const techniqueFeatures: Feature[] = [
  techniqueCommand,
  devise,
  deviseForm,
  teachCommand,
  paradigm,
  show(lesson, ({ data }, { state }) => {
    const { name, sheet } = mageOf(state, data);
    return {
      title: `📜 ${name} would learn ${data.technique.name}`,
      hue: 'purple',
      lines: [
        techniqueText(state.settings, data.technique),
        `Paradigm: ${sheet.paradigm || sheet.tradition || 'not stated'}`,
      ],
    };
  }),
  tell(learned, ({ mage, technique }, { settings }) => ({
    title: `📜 ${mage.name} learns ${technique.name}`,
    hue: 'purple',
    lines: [techniqueText(settings, technique)],
    next: steps(),
  })),
  tell(notLearned, ({ mage, name, forgotten }) => ({
    lines: [md`**${mage.name}** ${forgotten ? 'forgets' : 'does not learn'} ${name}.`],
  })),
  tell(paired, ({ mages, relation }) => ({ lines: [md`**${listNames(mages)}** ${RELATION_WORDS[relation]}.`] })),
];

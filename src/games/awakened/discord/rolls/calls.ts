import { z } from 'zod';
import { byName, menuOf, namedOption } from '../../../../discord/cards/card.ts';
import { md } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { flagOption, lookupOption, typedNumber } from '../../../../discord/routing/options.ts';
import type { Field, Form, Reply } from '../../../../discord/routing/reply.ts';
import { partyOf, presentCharacters } from '../../../../rules/core/characters.ts';
import { mayRead } from '../../../../rules/core/knowing.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { refuseIf } from '../../../../rules/core/refusal.ts';
import { line, nameSchema } from '../../../../rules/core/words.ts';
import { directedMages } from '../../rules/mages/mages.ts';
import { SPHERES, sphereSchema } from '../../rules/mages/traits.ts';
import { type Calling, callRoll, callSaved, prepareCall, savedCalls } from '../../rules/rolls/calling.ts';
import { MOST_CALLED } from '../../rules/rolls/test.ts';
import { trigger } from '../../rules/rolls/triggers.ts';
import {
  actionOption,
  attributeMenu,
  attributeOption,
  attributeSuggestions,
  mageListSuggestions,
  senseOption,
  skillOption,
  skillSuggestions,
  sphereOption,
  termsOption,
  unseenOption,
} from '../fields.ts';
import { type AwakenedContext, command, control, tell } from '../kit.ts';
import { TERMS_HINT } from './open-call.ts';

const magesOption = line().optional().describe('Who, with commas between; the whole party unless you say');
const hiddenOption = flagOption.describe('Keep the thresholds secret until everyone has rolled');
const whoOption = z.array(idSchema).max(MOST_CALLED).default([]);

const testOptions = {
  attribute: attributeOption.optional(),
  skill: skillOption,
  thresholds: termsOption.optional().describe('Successes needed, such as: 3 clear the car; 5 land on your feet'),
  options: termsOption.optional().describe('Entry, cost and effect, such as: 4/2 grab the roof'),
  push: sphereOption.optional().describe('The Sphere that may be Pushed'),
  action: actionOption,
  hidden: hiddenOption,
  sense: senseOption,
  unseen: unseenOption,
  warning: line(200).optional().describe('What Common Sense would say; shown only if someone called has it'),
};
const suggest = { attribute: attributeSuggestions, skill: skillSuggestions };

function whoField(ctx: AwakenedContext, typed?: string): Field & { key: 'who' } {
  const named = typed ? directedMages(ctx, typed) : [];
  const mages = new Set([
    ...named,
    ...partyOf(ctx.state),
    ...presentCharacters(ctx).filter((mage) => mayRead(ctx.actor, mage)),
  ]);
  refuseIf(mages.size === 0 && 'Nobody is at the table yet. Players join with /mage pregen or /mage create.');
  const options = Array.from(mages, (mage) => ({ ...namedOption(mage), chosen: named.includes(mage) }));
  return {
    key: 'who',
    label: 'Who',
    hint: 'With nobody chosen, the whole party.',
    options,
    many: { min: 0, max: MOST_CALLED },
  };
}

function formFor(ctx: AwakenedContext, { hidden, mages, skill, push }: Calling): Form {
  return callFromForm.form(
    hidden ? 'Call a roll, thresholds hidden' : 'Call a roll',
    [
      whoField(ctx, mages),
      { key: 'attribute', label: 'Attribute', options: attributeMenu(ctx.state.settings) },
      { key: 'skill', label: 'Skill', optional: true, placeholder: 'Athletics', value: skill },
      { key: 'thresholds', label: 'Thresholds and options', hint: TERMS_HINT, long: true, placeholder: '2' },
      {
        key: 'push',
        label: 'A Push on offer',
        optional: true,
        options: menuOf(SPHERES, (one) => ({ chosen: one === push })),
      },
    ],
    { hidden },
  );
}

const callCommand = command({
  name: 'storyteller call',
  description: 'Call for a roll, with its thresholds, its options and any Push',
  help: 'Each mage called sees their exact odds, then rolls or Pushes. On its own it opens a form.',
  role: 'director',
  sealed: true,
  options: {
    ...testOptions,
    mages: magesOption,
    saved: lookupOption.optional().describe('A saved call to make again; other options amend it'),
    save: nameSchema.optional().describe('Also save this call under a name'),
  },
  suggest: { ...suggest, mages: mageListSuggestions, saved: (ctx) => savedCalls(ctx).map(({ name }) => ({ name })) },
  run(ctx, args): Reply {
    const { hidden, mages, skill, push, ...beyondTheForm } = args;
    return Object.values(beyondTheForm).some(Boolean) ? ctx.act(callRoll, args) : formFor(ctx, args);
  },
});

const prepare = command({
  name: 'storyteller prepare',
  description: 'Save a call as an obstacle in your binder, without making it',
  role: 'director',
  sealed: true,
  options: { name: nameSchema.describe('What to save it as'), ...testOptions },
  suggest,
  run: (ctx, args) => ctx.act(prepareCall, args),
});

const { attribute, skill, thresholds, push } = testOptions;
const callFromForm = control({
  name: 'aw.calling',
  role: 'director',
  sealed: true,
  options: { hidden: hiddenOption, saved: lookupOption.optional(), who: whoOption, attribute, skill, thresholds, push },
  run: (ctx, { who, ...args }) => ctx.act(callRoll, { ...args, mages: who.join() }),
});

export const callForm = control({
  name: 'aw.call',
  role: 'director',
  options: { hidden: hiddenOption },
  run: formFor,
});

export const savedForm = control({
  name: 'aw.saved',
  role: 'director',
  options: {},
  run(ctx) {
    const options = byName(savedCalls(ctx));
    refuseIf(options.length === 0 && 'No call is saved. /storyteller prepare saves one.');
    return callFromForm.form('Make a saved call', [{ key: 'saved', label: 'Which call', options }, whoField(ctx)]);
  },
});

const HIGHEST_TRIGGER = 12;

const triggerCommand = command({
  name: 'storyteller trigger',
  description: 'Trigger a Sphere: a Push that cannot be refused',
  help: 'It is resisted with the Sphere’s own resistance attribute at 4+, unless you name an attribute or a skill.',
  role: 'director',
  sealed: true,
  options: {
    sphere: sphereOption.describe('Which Sphere'),
    threshold: z.int().min(1).max(HIGHEST_TRIGGER).describe('Successes needed to keep from breaking'),
    mages: magesOption,
    action: actionOption,
    attribute,
    skill,
    hidden: hiddenOption,
    humanity: flagOption.describe('A reminder of humanity, against which a breakthrough is no defense'),
  },
  suggest: { ...suggest, mages: mageListSuggestions },
  run: (ctx, args) => ctx.act(trigger, args),
});

const triggerFromForm = control({
  name: 'aw.triggering',
  role: 'director',
  options: {
    who: whoOption,
    sphere: sphereSchema,
    threshold: typedNumber.min(1).max(HIGHEST_TRIGGER),
    action: actionOption,
  },
  run: (ctx, { who, ...args }) => ctx.act(trigger, { ...args, mages: who.join() }),
});

export const triggerForm = control({
  name: 'aw.trigger',
  role: 'director',
  options: {},
  run: (ctx) =>
    triggerFromForm.form('Trigger a Sphere', [
      whoField(ctx),
      { key: 'sphere', label: 'Sphere', options: menuOf(SPHERES) },
      { key: 'threshold', label: 'Successes needed', options: menuOf(['1', '2', '3', '4', '5', '6']) },
      { key: 'action', label: 'What is happening?', optional: true },
    ]),
});

export const callFeatures: Feature[] = [
  callCommand,
  prepare,
  callFromForm,
  callForm,
  savedForm,
  triggerCommand,
  triggerFromForm,
  triggerForm,
  tell(callSaved, ({ name, kept }) => ({ lines: [md`The call **${name}** is ${kept ? 'saved' : 'forgotten'}.`] })),
];

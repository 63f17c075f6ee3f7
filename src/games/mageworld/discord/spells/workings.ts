import { z } from 'zod';
import { askFirst, MENU_SIZE, namedOption } from '../../../../discord/cards/card.ts';
import { md } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { flagOption, lookupOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { presentCharacters } from '../../../../rules/core/characters.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { capital, nameSchema, plural } from '../../../../rules/core/words.ts';
import { mageById } from '../../rules/mages/mages.ts';
import { SCOPES } from '../../rules/mages/sheet.ts';
import { SCOPE_NAMES } from '../../rules/rolls/bonuses.ts';
import { FORCE } from '../../rules/spells/aspects.ts';
import { dismissibleSpell, dismissSpell, lastingChanged, tickDurations } from '../../rules/spells/lasting.ts';
import { leftToStory, USES, useWorking, working, workingAt } from '../../rules/spells/workings.ts';
import type { Lasting } from '../../rules/state.ts';
import { allMages, attributeOptions, attributesOption, targetFields, targetsOption } from '../fields.ts';
import { mw } from '../kit.ts';

const aimOptions = { prompt: idSchema, use: z.enum(USES) };

const aim = mw.control({
  name: 'mw.aim',
  options: aimOptions,
  run(ctx, args): Reply {
    const { spell, grade, single, mage } = workingAt(ctx, args.prompt).data;
    const most = single ? 1 : MENU_SIZE;
    if (args.use === 'bonus') {
      const options = SCOPES.map((value) => ({ value, label: capital(SCOPE_NAMES[value]), chosen: value === 'any' }));
      return apply.form(
        spell,
        [...targetFields(allMages(ctx), most), { key: 'on', label: `+${grade} to what?`, options }],
        args,
      );
    }
    const noun = args.use === 'harm' ? 'Harm' : 'armor';
    const others = presentCharacters(ctx).filter(({ id }) => args.use === 'armor' || id !== mage.id);
    const condition = { key: 'condition', label: 'What condition does it leave?', optional: true } as const;
    return apply.form(
      spell,
      [
        ...targetFields(others, most),
        {
          key: 'attributes',
          label: `${FORCE[grade]} ${noun} to what?`,
          hint: 'Choose several to divide it',
          options: attributeOptions('body'),
          many: { min: 1, max: 3 },
        },
        ...(args.use === 'harm' ? [condition] : []),
      ],
      args,
    );
  },
});

const apply = mw.control({
  name: 'mw.apply',
  options: {
    ...aimOptions,
    targets: targetsOption,
    other: nameSchema.optional(),
    attributes: attributesOption,
    on: z.enum(SCOPES).optional(),
    condition: nameSchema.optional(),
  },
  run: (ctx, args): Reply => ctx.act(useWorking, args, { channel: workingAt(ctx, args.prompt).channel }),
});

const spanOf = ({ left }: Lasting): string => (left === null ? 'permanent' : `${plural(left, 'tick')} to go`);

export const lasting = mw.command({
  name: 'mageworld lasting',
  description: 'The spells that are still at work; end yours, or tick them all down',
  options: {},
  run({ state, actor }): Reply {
    const spells = state.world.lasting;
    const own = spells.filter(({ mage }) => actor.directs || mayActFor(actor, mageById(state, mage.id)));
    const options = own.map((spell) => ({ ...namedOption(spell), detail: `${spell.mage.name}, ${spanOf(spell)}` }));
    return {
      title: 'Lasting spells',
      lines:
        spells.length > 0
          ? spells.map((spell) => md`**${spell.name}** (${spell.mage.name}): ${spanOf(spell)}`)
          : ['No spell is still at work.'],
      controls: [
        [dismiss.select('spell', { placeholder: 'End a spell', options })],
        [actor.directs && spells.some(({ left }) => left) && tick.button('Tick them down', {}, { tone: 'primary' })],
      ],
    };
  },
});

const dismiss = mw.control({
  name: 'mw.dismiss',
  options: { spell: lookupOption, sure: flagOption },
  run(ctx, args): Reply {
    if (args.sure) return ctx.act(dismissSpell, args);
    const spell = dismissibleSpell(ctx, args.spell);
    return askFirst(
      `End ${spell.name}?`,
      `It ends with any armor or bonus that it gives (${spanOf(spell)}).`,
      dismiss.button('End it', { ...args, sure: true }),
      lasting.button('Keep it'),
    );
  },
});

const tick = mw.command({
  name: 'custodian tick',
  description: 'Count every lasting spell down by one',
  role: 'director',
  options: {},
  run: (ctx): Reply => ctx.act(tickDurations, undefined),
});

export const workingFeatures: Feature[] = [
  aim,
  apply,
  lasting,
  dismiss,
  tick,
  mw.show(
    working,
    ({ id: prompt, data: { spell, grade } }) => ({
      lines: [md`What does **${spell}** do in numbers?`],
      controls: [
        [
          aim.button(`Deal ${FORCE[grade]} Harm`, { prompt, use: 'harm' }, { tone: 'danger' }),
          aim.button(`Give ${FORCE[grade]} armor`, { prompt, use: 'armor' }, { tone: 'success' }),
          aim.button(`+${grade} to a roll`, { prompt, use: 'bonus' }, { tone: 'success' }),
        ],
      ],
      hue: 'purple',
    }),
    { inPlace: true },
  ),
  mw.tell(leftToStory, ({ spell }) => ({ lines: [`${spell} does its work in the story.`] })),
  mw.tell(lastingChanged, (spell) => ({
    lines: [md`⏳ **${spell.name}** (${spell.mage.name})${spell.ended ? ' ends' : `: ${spanOf(spell)}`}.`],
  })),
];

import { z } from 'zod';
import { askFirst } from '../../../../discord/cards/card.ts';
import { md } from '../../../../discord/cards/text.ts';
import { sheet } from '../../../../discord/commands/characters/sheets.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import { flagOption, mageOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { readableCharacter } from '../../../../rules/core/characters.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { nameSchema, plural } from '../../../../rules/core/words.ts';
import { CONDUIT_FATES, conduitChanged, fetchBackup, setConduit } from '../../rules/mages/conduit.ts';
import { asMage, isMage, judgedFigure } from '../../rules/mages/mages.ts';
import { WORDS } from '../../rules/mages/sheet.ts';
import { mageTargetOption } from '../fields.ts';
import { judgeable } from '../harm/harm.ts';
import { mw } from '../kit.ts';

export const conduit = mw.command({
  name: 'custodian conduit',
  whyNot: leadsTo(setConduit),
  description: 'A Conduit is lost, recovered, or replaced by an empty one',
  sealed: true,
  options: {
    target: mageTargetOption,
    fate: z.enum(CONDUIT_FATES).describe('What becomes of it'),
    name: nameSchema.optional().describe('What the replacement is'),
  },
  suggest: { target: (ctx) => judgeable(ctx).filter(isMage) },
  run: (ctx, args): Reply => ctx.act(setConduit, args),
});

export const replace = mw.control({
  name: 'mw.replace',
  whyNot: leadsTo(setConduit),
  options: { target: idSchema, sure: flagOption },
  run(ctx, { target, sure }): Reply {
    if (sure) return ctx.act(setConduit, { target, fate: 'replaced' });
    const mage = asMage(readableCharacter(ctx, judgedFigure(ctx, target).id));
    const { spells, calling } = mage.sheet;
    const words = WORDS[calling];
    return askFirst(
      `Replace ${mage.name}’s ${words.conduit}?`,
      `The new one is empty, and ${plural(spells.length, words.spell)} will be gone for good.`,
      replace.button(`Replace it, losing ${plural(spells.length, words.spell)}`, { target, sure: true }),
      sheet.button('Keep looking', { mage: target }),
    );
  },
});

export const backup = mw.ruleControl({ name: 'mw.backup', options: { mage: mageOption }, rule: fetchBackup });

const FATES = {
  lost: 'is lost. Until there is another, only cantrips will work',
  recovered: 'is back in hand',
  replaced: 'is a new one, with nothing in it',
  backup: 'is now the spare from the Nexus, with everything in it',
  homecoming: 'has found its own way home',
};

export const conduitFeatures: Feature[] = [
  conduit,
  replace,
  backup,
  mw.tell(conduitChanged, ({ mage, calling, fate }) => ({
    lines: [md`🪄 **${mage.name}’s ${WORDS[calling].conduit}** ${FATES[fate]}.`],
    controls: [[fate === 'lost' && sheet.button('Ways to get it back', { mage: mage.id })]],
  })),
];

import { md, who } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { personaOf } from '../../../../rules/core/characters.ts';
import { plural } from '../../../../rules/core/words.ts';
import { labor } from '../../rules/downtime/labor.ts';
import { takeTime, timeProposed, timeRefused, timeTaken, weeksSchema } from '../../rules/downtime/time.ts';
import { mw } from '../kit.ts';
import { steps } from '../routes.ts';
import { prepare } from '../spells/study.ts';

const SPANS = { 'Two weeks': 2, 'A month': 4, 'A season': 13 };

export const time = mw.command({
  name: 'mageworld time',
  whyNot: leadsTo(takeTime),
  description: 'Take Time: weeks pass, conditions clear and projects advance',
  help: 'It passes for the whole party, so whoever runs the table has to agree.',
  options: { weeks: weeksSchema.optional().describe('How many weeks') },
  run: (ctx, { weeks }): Reply =>
    weeks
      ? ctx.act(takeTime, { weeks })
      : {
          title: 'Take Time',
          lines: [
            'Everyone’s conditions clear, armor is mended, and each mage advances one project. The world moves too.',
          ],
          next: Object.entries(SPANS).map(([label, weeks]) => time.button(label, { weeks })),
        },
});

export const timeFeatures: Feature[] = [
  time,
  mw.show(timeProposed, ({ data }, { state }) => ({
    lines: [md`${who(data.by, personaOf(state, data.by))} proposes to Take Time: **${plural(data.weeks, 'week')}**.`],
  })),
  mw.tell(timeRefused, () => ({ lines: ['There is no time to take just yet.'] })),
  mw.tell(timeTaken, ({ change }) => ({
    lines: ['🌙 The Covent Takes Time. Every condition is cleared.', md`**The world moves on.** ${change}`],
    next: [prepare.button('Prepare'), ...steps()],
  })),
  mw.show(labor, () => ({ lines: ['Each mage may mark one requirement of one project.'] }), { inPlace: true }),
];

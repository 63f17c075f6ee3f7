import type { Card } from '../../../discord/cards/card.ts';
import { join, md, type Text } from '../../../discord/cards/text.ts';
import { binderButton, preparedMenu, readDifficulty } from '../../../discord/commands/campaign/entry-cards.ts';
import { wait } from '../../../discord/commands/clock.ts';
import type { Feature } from '../../../discord/routing/mount.ts';
import { leadsTo } from '../../../discord/routing/offers.ts';
import { lookupOption } from '../../../discord/routing/options.ts';
import type { Reply } from '../../../discord/routing/reply.ts';
import { removeEntry } from '../../../rules/campaign/prep.ts';
import { partyOf } from '../../../rules/core/characters.ts';
import { formatClock, HOUR } from '../../../rules/core/clock.ts';
import { sum } from '../../../rules/core/numbers.ts';
import { shorten } from '../../../rules/core/words.ts';
import { woundsOf } from '../rules/harm/rest.ts';
import { conditionsOf } from '../rules/mages/glance.ts';
import { has } from '../rules/mages/sheet.ts';
import { SPHERES } from '../rules/mages/traits.ts';
import { callRoll, savedCalls } from '../rules/rolls/calling.ts';
import { unhide } from '../rules/rolls/calls.ts';
import { call } from '../rules/rolls/open-call.ts';
import { formatTerms } from '../rules/rolls/terms.ts';
import type { Test } from '../rules/rolls/test.ts';
import type { Mage } from '../rules/state.ts';
import { type AwakenedContext, command, control } from './kit.ts';
import { callForm, savedForm, triggerForm } from './rolls/calls.ts';
import { hurtRoute, screenRoute } from './routes.ts';
import { traitsText } from './words.ts';

function mageLine({ state }: AwakenedContext, { name, sheet }: Mage): Text {
  const across = (key: 'broken' | 'charges'): number => sum(SPHERES.map((sphere) => sheet.spheres[sphere][key]));
  const counts = { ...woundsOf(sheet), Broken: across('broken'), '⚡': across('charges') };
  return join([
    md`**${name}**`,
    ...Object.entries(counts).map(([label, count]) => count > 0 && `${count} ${label}`),
    ...conditionsOf(state.settings, sheet),
    has(sheet, 'common sense') && 'has Common Sense',
  ]);
}

function testLine({ state, actor }: AwakenedContext, label: string, test: Test): Text {
  const terms = formatTerms((actor.seesSecrets && unhide(state, test)) || test).replaceAll('\n', '; ');
  return join([md`${test.secret ? '🔒' : '📌'} **${label}**`, traitsText(state.settings, test), shorten(terms, 90)]);
}

const CALLS_SHOWN = 5;

function screenCard(ctx: AwakenedContext): Card {
  const { state, actor } = ctx;
  const saved = savedCalls(ctx);
  const { clock } = state.table;
  const hidden = call.all(state).filter(({ data }) => data.test.secret && actor.seesSecrets);
  return {
    title: `🎭 Behind the screen, ${formatClock(clock)}`,
    lines: [
      ...partyOf(state).map((mage) => mageLine(ctx, mage)),
      '',
      ...hidden.map(({ data }) => testLine(ctx, 'Open now', data.test)),
      ...saved
        .slice(0, CALLS_SHOWN)
        .map(({ name, difficulty }) => md`📌 **${name}** ${shorten(readDifficulty(ctx, difficulty).text, 120)}`),
    ],
    controls: [
      [
        callForm.button('Call a roll', {}, { tone: 'primary' }),
        actor.seesSecrets && callForm.button('Hidden call', { hidden: true }),
        saved.length > 0 && savedForm.button('Saved call'),
        binderButton(ctx),
      ],
      [
        triggerForm.button('Trigger'),
        hurtRoute.button('Damage'),
        wait.button('An hour passes', { until: clock + HOUR }),
      ],
      [preparedMenu(ctx)],
    ],
  };
}

const screen = command({
  ...screenRoute,
  description: 'The party, your saved and hidden calls, and your tools as buttons',
  role: 'director',
  whyNot: leadsTo(callRoll),
  run: screenCard,
});

/** No card offers this any longer, but old ones do. */
const forget = control({
  name: 'aw.forget',
  role: 'director',
  options: { name: lookupOption },
  run: (ctx, { name }): Reply => ({ ...ctx.act(removeEntry, { entry: name }), after: screenCard(ctx) }),
});

export const screenFeatures: Feature[] = [screen, forget];

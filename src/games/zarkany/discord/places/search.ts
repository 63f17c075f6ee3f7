import { askFirst, type Button } from '../../../../discord/cards/card.ts';
import { readMyPart } from '../../../../discord/cards/prompts.ts';
import { md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { leadsTo } from '../../../../discord/routing/offers.ts';
import { mageOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { formatClock, timeOfDay } from '../../../../rules/core/clock.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import {
  FINDS_ON,
  search,
  searchBegun,
  searchCity,
  searched,
  searcher,
  searchRuled,
  siphonLostToSearch,
} from '../../rules/places/search.ts';
import { command, ruleControl, show, tell } from '../kit.ts';
import { placesButton, siphonButton } from '../routes.ts';
import { finishWaiting } from '../time.ts';

const setOut = command({
  name: 'zarkany search',
  whyNot: leadsTo(searchCity),
  description: 'Spend the day looking for a place of power; only you learn what you find',
  help: 'Once a day, for seven hours. The referee says what turns up, or a d8 does: 5 or more finds a place.',
  options: { mage: mageOption },
  run(ctx, args): Reply {
    const mage = searcher(ctx, args.mage);
    const lost = siphonLostToSearch(ctx, mage);
    if (lost === undefined) return ctx.act(searchCity, args);
    return askFirst(
      'Search, and miss a siphon?',
      `A search takes seven hours, so ${mage.name} would lose the chance to siphon on ${formatClock(lost)}, which is that day’s last.`,
      setOutAnyway.button('Search anyway', { mage: mage.id }),
      siphonButton({ mage: mage.id }),
    );
  },
});

const setOutAnyway = ruleControl({ name: 'zk.search', options: { mage: idSchema }, rule: searchCity });

export const searchButton = (mage?: string): Button => setOut.button('Search', { mage }, { emoji: '🔎' });

export const searchFeatures: Feature[] = [
  setOut,
  setOutAnyway,
  tell(searchBegun, ({ mage, until }) => ({
    title: `🔎 ${mage.name} searches the city`,
    lines: [`They are out until ${timeOfDay(until)}. What they find is their own secret.`],
    next: [finishWaiting.button('Finish the search', { until }, { emoji: '⏳' }), setOut.button('Search too')],
  })),
  show(search, ({ data }, { state }) => ({
    lines: [md`Referee, what does **${characterById(state, data.mage).name}** find?`],
  })),
  tell(searchRuled, ({ mage, player }, { entry, services }) => ({
    lines: [md`🔎 **${mage.name}**’s search has its answer.`],
    pings: services.store.members.pingable([player]),
    next: [readMyPart.button('What did I find?', { entry: entry.id }, { tone: 'primary' })],
  })),
  tell(searched, ({ mage, face, found }) => ({
    lines: [
      face !== undefined && md`🎲 **${face}** on a d8, needing ${FINDS_ON} or more.`,
      !found && md`${mage.name} finds **nothing**.`,
      !found &&
        small(face && face >= FINDS_ON ? 'There is no minor place left to find.' : 'There is another chance tomorrow.'),
    ],
    next: [placesButton()],
  })),
];

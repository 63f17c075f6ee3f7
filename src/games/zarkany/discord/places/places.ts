import { type Button, type Card, MENU_SIZE, namedOption, note } from '../../../../discord/cards/card.ts';
import { paged } from '../../../../discord/cards/paging.ts';
import { readMyPart } from '../../../../discord/cards/prompts.ts';
import { md, small, type Text } from '../../../../discord/cards/text.ts';
import { binderButton, preparedMenu } from '../../../../discord/commands/campaign/entry-cards.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { lookupOption } from '../../../../discord/routing/options.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { activeCharacter, presentCharacters } from '../../../../rules/core/characters.ts';
import { formatClock } from '../../../../rules/core/clock.ts';
import { findNode } from '../../../../rules/core/nodes.ts';
import { listOf, plural } from '../../../../rules/core/words.ts';
import { firstPlace, placesOpened, portentsRead } from '../../rules/places/openings.ts';
import {
  isSecret,
  keepersOf,
  placeClosed,
  placeKnown,
  placeLearned,
  placeShared,
  placesFor,
  senseOf,
  sharePlace,
  whispered,
} from '../../rules/places/places.ts';
import { hasRivals, RIVALS_TAKE, rivalsDrained } from '../../rules/places/rivals.ts';
import type { Place } from '../../rules/state.ts';
import { command, control, pager, tell, type ZarkanyContext } from '../kit.ts';
import { placesButton, placesRoute, shareButton, shareRoute, siphonButton } from '../routes.ts';
import { describePlace, placeOption, placeSuggestions, secretSuggestions } from '../words.ts';
import { newPlaceButton, placeTools } from './placing.ts';
import { searchButton } from './search.ts';
import { visitButton } from './travel.ts';

const PAGE = 8;

function detailsOf(ctx: ZarkanyContext, place: Place): string {
  const keepers = keepersOf(ctx, place);
  if (!keepers) return describePlace(senseOf(place));
  const knowledge = keepers.length > 0 ? `known to ${listOf(keepers)}` : 'not found yet';
  return `${describePlace({ ...senseOf(place), secret: false })} · ${knowledge}`;
}

const titleOf = (place: Place): string => `${isSecret(place) ? '🔒' : '📍'} ${place.name}`;

/** A referee with no character of their own has no use for a player’s buttons. */
const ifPlaying = (ctx: ZarkanyContext, ...buttons: Button[]): Button[] =>
  ctx.actor.seesSecrets && !activeCharacter(ctx) ? [] : buttons;

function listCard(ctx: ZarkanyContext, page: number): Card {
  const all = placesFor(ctx);
  const { items, controls } = paged(all, page, PAGE, (label, page) => turn.button(label, { page }));
  const next = [
    ...ifPlaying(ctx, searchButton(), visitButton('Go somewhere')),
    ctx.actor.directs && newPlaceButton(),
    binderButton(ctx),
  ];
  if (all.length === 0) return note('You know of no place of power. A day’s search may turn one up.', ...next);
  const options = items.map((place) => placeOption(place));
  return {
    title: 'Places of power',
    hue: 'purple',
    lines: items.flatMap((place) => [md`**${titleOf(place)}**`, small(detailsOf(ctx, place))]),
    controls: [[places.select('place', { placeholder: 'Choose a place', options })], controls, [preparedMenu(ctx)]],
    next,
  };
}

function placeCard(ctx: ZarkanyContext, place: Place): Card {
  const { omen, lostAt } = place.data;
  const args = { place: place.id };
  return {
    title: titleOf(place),
    hue: 'purple',
    lines: [
      detailsOf(ctx, place),
      hasRivals(ctx.state, place) && small(`Rivals take ${RIVALS_TAKE[place.data.size]} from it every night.`),
      omen !== '' && small(`Its omen: ${omen}`),
      lostAt !== null && small(`Unless it is found or changed, it leaves this list on ${formatClock(lostAt)}.`),
    ],
    controls: [
      [
        ...ifPlaying(ctx, siphonButton(args), visitButton('Go there', args)),
        isSecret(place) && shareButton(place.id, ctx.actor.seesSecrets ? 'Reveal' : 'Share'),
      ],
      ctx.actor.directs ? placeTools(place) : [],
    ],
    next: [places.button('All places')],
  };
}

const places = command({
  ...placesRoute,
  description: 'The places of power that you know of, and what they hold',
  suggest: { place: placeSuggestions },
  run: (ctx, { place }): Card => (place ? placeCard(ctx, findNode(ctx, place)) : listCard(ctx, 0)),
});

const turn = pager('zk.places', listCard);

const sharing = {
  sealed: true,
  options: {
    place: lookupOption.describe('Which place'),
    to: lookupOption.optional().describe('One character to tell; leave it out to tell the whole table'),
  },
  suggest: { place: secretSuggestions, to: presentCharacters },
  run: (ctx: ZarkanyContext, args: { place: string; to?: string }): Reply => ctx.act(sharePlace, args),
};

const share = command({
  ...sharing,
  name: 'zarkany share',
  description: 'Tell the table, or one character, of a place that you have found',
});

const reveal = command({
  ...sharing,
  name: 'referee reveal',
  description: 'Make a place known to the table, or to one character alone',
  role: 'director',
});

const offerShare = control({
  ...shareRoute,
  run(ctx, { place, page }): Card {
    const hearers = presentCharacters(ctx).filter(({ owner }) => ctx.actor.seesSecrets || owner !== ctx.actor.member);
    const { items, controls } = paged(hearers, page, MENU_SIZE, (label, page) =>
      offerShare.button(label, { place, page }),
    );
    const options = items.map(namedOption);
    return {
      lines: [md`Who should learn of **${findNode(ctx, place).name}**? Whoever knows can siphon it, and pass it on.`],
      controls: [[share.select('to', { placeholder: 'Tell one character', options }, { place })], controls],
      next: [share.button('Tell the whole table', { place }, { tone: 'primary' }), places.button('Back', { place })],
    };
  },
});

const omenLine = (omen: string): Text => md`> *${omen}*`;

export const placeFeatures: Feature[] = [
  places,
  turn,
  share,
  reveal,
  offerShare,
  tell(firstPlace, ({ name }) => ({ lines: ['', md`📍 Word is out of a minor place of power: **${name}**.`] })),
  tell(placeKnown, (place) => ({
    lines: [md`📍 Everyone knows of **${place.name}**.`, small(describePlace(place))],
    next: [siphonButton({ place: place.id }), placesButton()],
  })),
  tell(placeLearned, ({ mage, place }) => ({
    hue: 'purple',
    lines: [
      md`🔒 ${mage.name} learns of **${place.name}**.`,
      small(describePlace(place)),
      place.omen !== '' && small(`Its omen: ${place.omen}`),
    ],
    next: [siphonButton({ mage: mage.id, place: place.id }), shareButton(place.id)],
  })),
  tell(whispered, ({ to, player }, { entry, services }) => ({
    lines: [md`🤫 Someone has a word in **${to.name}**’s ear.`],
    pings: services.store.members.pingable([player]),
    next: [readMyPart.button('Listen', { entry: entry.id }, { tone: 'primary' })],
  })),
  tell(placeShared, ({ place, to }) => note(md`You have told ${to.name} of **${place.name}**.`)),
  tell(placeClosed, ({ name }) => ({ lines: [md`**${name}** is empty, and closes.`] })),
  tell(rivalsDrained, ({ places }) => ({
    lines: [
      ...places
        .slice(0, PAGE)
        .map(({ name, left }) =>
          left > 0
            ? md`🕯️ Rivals drain **${name}** to ${plural(left, 'point')}.`
            : md`🕯️ Rivals empty **${name}**, and it closes.`,
        ),
      places.length > PAGE && small(`They have been at ${plural(places.length - PAGE, 'other place')} too.`),
    ],
  })),
  tell(placesOpened, ({ minor, major, omen, portent }) => ({
    hue: major > 0 ? 'red' : 'purple',
    lines: [
      '',
      md`Somewhere in the city, **${minor.toLocaleString('en')} minor places** have opened.`,
      omen && omenLine(omen),
      major > 0 && '',
      major > 0 &&
        md`☄️ **${major > 1 ? `${major} major places have` : 'A major place has'} opened**, and the hunt is on.`,
      portent && omenLine(portent),
    ],
  })),
  tell(portentsRead, ({ places }) => ({
    lines: places.map(({ name }) => md`🔒 Only you know that a major place has opened at **${name}**.`),
    next: [placesButton()],
  })),
];

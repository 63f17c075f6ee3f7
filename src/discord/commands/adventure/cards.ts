import { type Adventure, courseOf, isGathering } from '../../../rules/adventure/adventure.ts';
import { rulesOf } from '../../../rules/adventure/contract.ts';
import { adventureAbandoned } from '../../../rules/adventure/ending.ts';
import { briefed, countsOf, enlisted, readyMade, teachingStory, wentHome } from '../../../rules/adventure/party.ts';
import type { Edition } from '../../../rules/adventure/passage.ts';
import { adventurersOf, isAdventurer, seatsInPlay, whoIsUp, whyFull } from '../../../rules/adventure/roster.ts';
import { suits } from '../../../rules/adventure/story/opening.ts';
import { storyOf } from '../../../rules/adventure/story/state.ts';
import { OUT_OF_TURN_WRATH, trackShortened, wrathRose } from '../../../rules/adventure/wrath.ts';
import type { Member } from '../../../rules/core/audience.ts';
import { knownCharacters } from '../../../rules/core/characters.ts';
import type { Game } from '../../../rules/core/game.ts';
import { sameName } from '../../../rules/core/names.ts';
import type { TableView } from '../../../rules/core/play.ts';
import { capital, listOf, plural, signed } from '../../../rules/core/words.ts';
import { storiesFor } from '../../../stories/library.ts';
import { talliesOf } from '../../../table/tables.ts';
import { type Card, type MaybeControl, MENU_SIZE, type Part, type Select } from '../../cards/card.ts';
import { commandLink, type Markup, type MaybeText, md, small, type Text } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { EventContext, Feature, PromptContext } from '../../routing/mount.ts';
import { cardsOf } from './presenter.ts';
import { again, helpButton, joinRoute, swapRoute, takeRoute } from './routes.ts';

/* What the cards of stories and of random jobs have in common. */

export const wrathTrack = ({ words }: Game, { wrath, top }: { wrath: number; top: number }): Markup =>
  md`**${capital(words.god)}’s Wrath** ${'🟥'.repeat(wrath)}${'⬜'.repeat(top - wrath)} ${wrath}\u00a0of\u00a0${top}`;

/** Paragraphs as lines, with a blank one between. */
export const spaced = <T extends Text>(paragraphs: T[]): Text[] => paragraphs.flatMap((text) => ['', text]).slice(1);

const joinButton = (view: TableView, run: Adventure): MaybeControl => !whyFull(view, run) && joinRoute.button('Join');

export const asides = (view: TableView, run: Adventure): MaybeControl[] => [joinButton(view, run), helpButton()];

export function turnLine({ state }: TableView, run: Adventure): MaybeText {
  const up = whoIsUp(state, run).map(({ name }) => name);
  return (
    up.length < seatsInPlay(run).length &&
    small(`It is up to ${listOf(up, 'or')}. Anyone else adds ${OUT_OF_TURN_WRATH} Wrath.`)
  );
}

/** A ready-made character who is somebody's, but is not going, stays on the list for their player to go back to. */
export function characterMenu(view: TableView, run: Adventure): Select {
  const options = readyMade(view).flatMap(({ name, summary }) => {
    const taken = knownCharacters(view).find((character) => sameName(character.name, name));
    if (taken && isAdventurer(run, taken)) return [];
    return [{ label: name, value: name, detail: taken?.owner ? 'taken; only for their own player' : summary }];
  });
  return takeRoute.select('pregen', { placeholder: `Choose a ready-made ${view.game.words.character}`, options });
}

/** Stands for a random job where a story's hash would. */
export const RANDOM_JOB = 'job';

function storyMenu(view: TableView, { services, row }: PromptContext): Select {
  const offered = storyOf(view.state)?.data.edition.hash;
  const job = offered && rulesOf(view).offerJob ? [{ label: 'A random job', value: RANDOM_JOB }] : [];
  const others = storiesFor(services.store, row.guildId)
    .filter((edition) => suits(edition, view.game.id) && edition.hash !== offered)
    .map(({ title, hash, blurb }) => ({ label: title, value: hash, detail: blurb }));
  const options = [...job, ...others].slice(0, MENU_SIZE);
  return swapRoute.select('story', { placeholder: offered ? 'Play something else' : 'Play a story instead', options });
}

/** What to suggest in place of a random job, if anyone here has yet to have an adventure in this server. */
function firstStory(view: TableView, run: Adventure, { services: { store }, row }: PromptContext): Edition | undefined {
  if (storyOf(view.state)) return undefined;
  const tallies = store.tables.allIn(row.guildId).map(talliesOf);
  const people = [run.by, ...adventurersOf(view.state, run).map(({ owner }) => owner)];
  const hasPlayed = (one: Member): boolean =>
    Object.values(countsOf(one)).some((key) => tallies.some((counts) => key in counts));
  if (people.every((one) => !one || hasPlayed(one))) return undefined;
  return storiesFor(store, row.guildId).find(({ title, imported }) => !imported && title === teachingStory(view));
}

export function lobbyCard(run: Adventure, view: TableView, ctx: PromptContext): Card {
  const party = adventurersOf(view.state, run).map(({ name }) => name);
  const { min, max } = courseOf(view, run).players(run);
  const noun = view.game.words.character;
  const { lines = [], next = [] } = cardsOf(ctx.services.catalog.mounted(view.game.id)).lobby?.(view, run) ?? {};
  const first = firstStory(view, run, ctx);
  const fewest =
    min > 1 ? `It takes ${plural(min, noun)}` : max > 1 ? `One ${noun} is enough` : `It is for one ${noun}`;
  return {
    lines: [
      party.length > 0 ? md`**Going:** ${listOf(party)}.` : md`**Who is going?**`,
      small(`${fewest}${max > min ? `, and up to ${max} can come` : ''}.`),
      ...lines,
      first && '',
      first &&
        md`🌱 **New to ${view.game.name}?** Play **${first.title}** before this: it teaches the game in five minutes.`,
    ],
    controls: [
      [first && swapRoute.button(`Play ${first.title}`, { story: first.hash }, { emoji: '🌱', tone: 'primary' })],
      [joinButton(view, run), ...next],
      [!whyFull(view, run) && characterMenu(view, run)],
      [storyMenu(view, ctx)],
    ],
  };
}

/** The choice at hand, above the track. */
export const adventureCard = (run: Adventure, { game }: TableView, { lines = [], controls }: Card): Card => ({
  hue: 'purple',
  lines: [...lines, ...(isGathering(run) ? [] : ['', wrathTrack(game, run.data)])],
  controls,
  // A player's usual next steps would lead nowhere.
  next: [],
});

const CAUSES: Record<string, string> = { hogging: 'going out of turn' };

function wrathCard(parts: Part[], ctx: EventContext): Card {
  const byCause = new Map<string, number>();
  for (const { cause, by } of parts) byCause.set(cause, (byCause.get(cause) ?? 0) + by);
  const total = parts.reduce((sum, { by }) => sum + by, 0);
  // The story's own Wrath has no reason but its passage.
  const reasons = Array.from(byCause).flatMap(([cause, by]) => {
    const reason = CAUSES[cause] ?? cardsOf(ctx.presenter).causes[cause];
    return reason ? `${byCause.size > 1 ? `${by} ` : ''}for ${reason}` : [];
  });
  const why = reasons.length > 0 && (byCause.size > 1 ? ` (${reasons.join('; ')})` : ` ${reasons.join()}`);
  return {
    lines: [
      md`⚡ **${signed(total)} Wrath**${why}.`,
      byCause.has('hogging') &&
        small(
          md`If a player has gone, Help or the host’s ${commandLink('mage retire')} can send their ${ctx.game.words.character} home.`,
        ),
    ],
    sum: { parts, draw: (all) => wrathCard(all, ctx) },
    // The steps that time or a spell would offer are locked until the adventure ends.
    next: [],
  };
}

export const partyFeatures: Feature[] = [
  anyGame.tell(enlisted, ({ mage }) => ({ lines: [md`**${mage.name}** is in, rested and mended.`], next: [] })),
  anyGame.tell(wentHome, ({ mage }) => ({ lines: [md`**${mage.name}** goes home.`] })),
  anyGame.tell(briefed, ({ top, story = false }, { presenter }) => ({
    lines: ['', ...cardsOf(presenter).briefing(top, story)],
  })),
  anyGame.tell(trackShortened, ({ top }, { game }) => ({
    lines: [
      small(
        `${capital(game.words.god)} has noticed the newcomer. The track shrinks to ${top}, and the Wrath on it in proportion.`,
      ),
    ],
  })),
  anyGame.tell(wrathRose, (rise, ctx) => wrathCard([rise], ctx)),
  anyGame.tell(adventureAbandoned, ({ title }, { game }) => ({
    title: `🏳️ ${title ?? 'The job'} is off`,
    lines: [`Everyone goes home. The ${game.words.character}s are kept for next time.`],
    next: [again()],
  })),
];

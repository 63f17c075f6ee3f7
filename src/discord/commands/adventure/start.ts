import { adventureOf, courseOf } from '../../../rules/adventure/adventure.ts';
import { rulesOf } from '../../../rules/adventure/contract.ts';
import { startAdventure, swapAdventure } from '../../../rules/adventure/lobby.ts';
import type { Edition } from '../../../rules/adventure/passage.ts';
import { whyNotJoin } from '../../../rules/adventure/roster.ts';
import { storyEnded } from '../../../rules/adventure/story/ending.ts';
import { suits } from '../../../rules/adventure/story/opening.ts';
import { dataOf } from '../../../rules/core/events.ts';
import type { Game } from '../../../rules/core/game.ts';
import { lookUp, type Named } from '../../../rules/core/names.ts';
import { refuse, refuseIf } from '../../../rules/core/refusal.ts';
import { isKnownHere } from '../../../rules/core/rooms.ts';
import { keepStory, storiesFor } from '../../../stories/library.ts';
import { DAY_MS } from '../../../table/time/timing.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import type { Feature, Mounted } from '../../routing/mount.ts';
import { lookupOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import { memberOf, type RequestContext, tableHere } from '../../routing/request.ts';
import { contextOf, type TableContext, whyOnlyWatch } from '../../routing/table-context.ts';
import { gameChoice, newTable, requireBot } from '../hosting/opening.ts';
import { seenEntry } from '../tools/account.ts';
import { RANDOM_JOB } from './cards.ts';
import { bringBack, joinOrChoose } from './commands.ts';
import { nextPartRoute, startRoute, swapRoute } from './routes.ts';

/** The table played here, if it is open and the bot runs it. */
function botTableHere(request: RequestContext): TableContext | undefined {
  const row = request.inGuild ? tableHere(request) : undefined;
  const ctx = row && contextOf(request, row);
  return ctx?.state.table.god === 'bot' && !ctx.state.table.closed ? ctx : undefined;
}

const storiesHere = ({ services, guild }: RequestContext): (Edition & Named)[] =>
  storiesFor(services.store, guild).map((edition) => ({ ...edition, id: edition.hash, name: edition.title }));

/** What is offered when no story is named. Nothing stands for a random job. */
function usualStory(request: RequestContext, game: Game): Edition | undefined {
  const { offerJob, ownStory } = rulesOf({ game });
  if (offerJob) return undefined;
  const fitting = storiesHere(request).filter((edition) => suits(edition, game.id));
  return (
    fitting.find(({ title }) => title === ownStory) ??
    fitting[0] ??
    refuse(`There is no story for ${game.name} here. /adventure import adds one.`)
  );
}

/** A lobby keeps the version that it offered, so one of the bot's own stories is stored first. */
async function keep(request: RequestContext, edition: Edition | undefined): Promise<void> {
  if (!edition || !request.inGuild) return;
  // The story hangs from the guild, which is first stored along with a member.
  memberOf(request);
  await keepStory(request.services.store, request.guild, edition.hash);
}

function startAt(ctx: TableContext, edition: Edition | undefined, isNamed: boolean, party?: string[]): Reply {
  refuseIf(whyOnlyWatch(ctx.request, ctx));
  const run = adventureOf(ctx);
  if (!run) {
    requireBot(ctx.request);
    return ctx.act(startAdventure, { edition, party });
  }
  if (!isKnownHere(ctx, run)) refuse('This table is on an adventure in another channel or thread.');
  if (isNamed && courseOf(ctx, run).title?.(run) !== edition?.title) return ctx.act(swapAdventure, { edition });
  return whyNotJoin(ctx, run) ? bringBack(ctx) : joinOrChoose(ctx);
}

interface Start {
  story?: string;
  game?: string;
  party?: string[];
}

/** `usual` is the game of a new table, where neither the user nor the story names one. */
async function begin(request: RequestContext, { story, game: wanted, party }: Start, usual: string): Promise<Reply> {
  const named = story === undefined ? undefined : lookUp(storiesHere(request), story, 'story');
  const before = botTableHere(request);
  const written = named?.game === 'any' ? undefined : named?.game;
  const { game } = request.services.catalog.mounted(wanted ?? written ?? before?.game.id ?? usual);
  const isUnderWay = before?.game === game && adventureOf(before) !== undefined;
  const edition = named ?? (isUnderWay ? undefined : usualStory(request, game));
  await keep(request, edition);
  // The table can have changed meanwhile.
  const ctx = botTableHere(request);
  if (ctx?.game === game) return startAt(ctx, edition, named !== undefined, party);
  return newTable(request, game, { god: 'bot' }, (fresh) => fresh.act(startAdventure, { edition }));
}

/** Signing up resets a character, so an old card must not do that to players who have since gone their own ways. */
const PARTY_STAYS_MS = DAY_MS;

const nextPart = anyGame.control({
  ...nextPartRoute,
  alone: true,
  run(ctx, { ending }) {
    const gone = 'That ending is no longer in the history. /adventure start plays any story.';
    const { at, events } = seenEntry(ctx, ending) ?? refuse(gone);
    const [ended] = dataOf(events, storyEnded);
    const party = ctx.request.services.tables.env.now() - at < PARTY_STAYS_MS ? ended?.goingOn : undefined;
    return begin(ctx.request, { story: ended?.next ?? refuse(gone), party }, ctx.game.id);
  },
});

const swap = anyGame.control({
  ...swapRoute,
  alone: true,
  async run(ctx, { story }) {
    const edition =
      story === RANDOM_JOB
        ? undefined
        : (storiesHere(ctx.request).find(({ hash }) => hash === story) ??
          refuse('That story has been changed or removed. /adventure show brings back the list.'));
    await keep(ctx.request, edition);
    return ctx.act(swapAdventure, { edition });
  },
});

export function startFeatures(games: Mounted[]): Feature[] {
  const { option, labels, usual } = gameChoice(games);
  const start = anywhere.command({
    name: startRoute.name,
    description: 'Play a whole game with the bot as god, alone or with friends',
    help: 'It opens a table if the channel has none, and offers ready-made characters. After that it is all buttons. During an adventure it joins you to it.',
    options: {
      story: lookupOption
        .optional()
        .describe('Which story; a random job in Mana, or the game’s own story, unless you say'),
      game: option.optional().describe(`Which game, for a new table; ${labels[usual]} unless you say`),
    },
    suggest: {
      story(request) {
        const played = botTableHere(request)?.game.id;
        return storiesHere(request)
          .filter((edition) => !played || suits(edition, played))
          .map(({ title, game }) => ({ name: title, note: labels[game] ?? 'any game' }));
      },
    },
    alone: true,
    run: (request, args) => begin(request, args, usual),
  });
  return [start, nextPart, swap];
}

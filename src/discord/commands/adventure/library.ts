import { z } from 'zod';
import { type Heading, STORY_LIMITS } from '../../../rules/adventure/passage.ts';
import { lookUp, sameName } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { listOf, plural } from '../../../rules/core/words.ts';
import { type LibraryEntry, storiesIn } from '../../../store/queries/stories.ts';
import { addStory, libraryOf, removeStory } from '../../../stories/library.ts';
import { ownStories, templateFile } from '../../../stories/own.ts';
import { formatMistake, type Mistake } from '../../../stories/source.ts';
import { readInThread } from '../../../stories/threads.ts';
import { askFirst, type Card, note, type Upload } from '../../cards/card.ts';
import { paged, pageOption } from '../../cards/paging.ts';
import { commandLink, join, type MaybeText, md, mention, small, type Text } from '../../cards/text.ts';
import { anywhere } from '../../routing/declare.ts';
import { download } from '../../routing/download.ts';
import type { Feature } from '../../routing/mount.ts';
import { lookupOption, storyFileOption } from '../../routing/options.ts';
import { memberOf, type RequestContext } from '../../routing/request.ts';
import { stemOf } from '../files/upload.ts';

const PAGE_SIZE = 6;
const MISTAKES_SHOWN = 8;
const WARNINGS_SHOWN = 3;
const TAGS_SHOWN = 10;

type Listed = Omit<LibraryEntry, 'id'> & { entry: number; name: string };

/** Looking at the library does not make someone a member. */
const isImporter = ({ services, user }: RequestContext, { memberId }: Listed): boolean =>
  services.store.members.get(memberId)?.userId === user;

const mayRemove = (request: RequestContext, story: Listed): boolean =>
  request.managesGuild || isImporter(request, story);

function requireGuild({ inGuild }: RequestContext): void {
  if (!inGuild) refuse('Stories live in servers that have added the bot.');
}

function listed(request: RequestContext): Listed[] {
  const { services, guild } = request;
  requireGuild(request);
  return libraryOf(services.store, guild).map(({ id, ...rest }) => ({ ...rest, entry: id, name: rest.heading.title }));
}

function find(request: RequestContext, typed: string): Listed {
  if (ownStories().some(({ edition }) => sameName(edition.title, typed))) {
    refuse('That story comes with the bot, and is not in this server’s library.');
  }
  return lookUp(listed(request), typed, 'imported story');
}

const byEntry = (request: RequestContext, entry: number): Listed =>
  listed(request).find((story) => story.entry === entry) ?? refuse('That story has been removed.');

function factsOf({ services }: RequestContext, { game, players: { min, max }, author }: Heading): Text {
  const played = services.catalog.games.find((mounted) => mounted.game.id === game)?.game.name ?? 'Any game';
  return join([played, min === max ? plural(min, 'player') : `${min}–${max} players`, author && `by ${author}`]);
}

const mistakeLines = (mistakes: Mistake[], most: number): MaybeText[] => [
  ...mistakes.slice(0, most).map((mistake) => `• ${formatMistake(mistake)}`),
  mistakes.length > most && `…and ${mistakes.length - most} more.`,
];

const importStory = anywhere.command({
  name: 'adventure import',
  description: 'Add a story that is written in ink to this server’s library',
  help: 'It is checked first, and mistakes come back by line. One with the title of a story of yours takes its place.',
  // A public reply would let anyone open the file and read ahead.
  sealed: true,
  slow: true,
  options: { file: storyFileOption.describe('An .ink file; /adventure template gives one to start from') },
  async run(request, { file }): Promise<Card> {
    const { services, guild } = request;
    requireGuild(request);
    const bytes = await download(services, file, STORY_LIMITS.bytes);
    const games = services.catalog.games.map(({ game }) => game);
    const reading = await readInThread({ bytes, name: file.filename, games });
    if ('mistakes' in reading) {
      return {
        title: `That story has ${plural(reading.mistakes.length, 'mistake')}`,
        hue: 'red',
        lines: [...mistakeLines(reading.mistakes, MISTAKES_SHOWN), small('Nothing was changed.')],
      };
    }
    const { heading, ignored, warnings } = reading.story;
    const { replaced } = addStory(services.store, guild, memberOf(request), reading.story);
    const unknownTags = ignored.length > TAGS_SHOWN ? [...ignored.slice(0, TAGS_SHOWN), 'others'] : ignored;
    return {
      title: `${heading.title} is ${replaced ? 'updated' : 'in the library'}`,
      lines: [
        heading.blurb,
        small(factsOf(request, heading)),
        md`${commandLink('adventure start')} plays it. Only you can export it.`,
        replaced && 'An adventure that is under way keeps the version that it began with.',
        ignored.length > 0 && `I do not know these tags, and ignore them: ${listOf(unknownTags)}.`,
        warnings.length > 0 && md`**Worth a look**`,
        ...mistakeLines(warnings, WARNINGS_SHOWN),
      ],
    };
  },
});

function listCard(request: RequestContext, page: number): Card {
  const all = [
    ...listed(request).map(({ heading, memberId }) => ({ heading, from: md`imported by ${mention(memberId)}` })),
    ...ownStories().map(({ edition }) => ({ heading: edition, from: 'comes with the bot' })),
  ];
  const { items, controls } = paged(all, page, PAGE_SIZE, (label, page) => listPage.button(label, { page }));
  return {
    title: 'Stories',
    lines: [
      ...items.flatMap(({ heading, from }) => [
        md`**${heading.title}**`,
        heading.blurb,
        small(join([factsOf(request, heading), from])),
        '',
      ]),
      md`${commandLink('adventure start')} plays one, and ${commandLink('adventure import')} adds your own.`,
    ],
    controls: [controls],
    next: [template.button('Write one')],
  };
}

const list = anywhere.command({
  name: 'adventure list',
  description: 'The stories that this server can play',
  options: {},
  run: (request): Card => listCard(request, 0),
});

const listPage = anywhere.control({
  name: 'stories.page',
  options: { page: pageOption },
  run: (request, { page }): Card => listCard(request, page),
});

const uploadOf = ({ services }: RequestContext, { guildId, hash, name }: Listed): Upload => ({
  name: `${stemOf(name, 'story')}.ink`,
  data: Buffer.from(services.store.use(storiesIn).source(guildId, hash) ?? ''),
});

const exportStory = anywhere.command({
  name: 'adventure export',
  description: 'A story that you imported, as a file to edit or pass on',
  options: { story: lookupOption.describe('Which of yours') },
  suggest: { story: (request) => listed(request).filter((story) => isImporter(request, story)) },
  run(request, { story: typed }): Card {
    const story = find(request, typed);
    if (!isImporter(request, story)) refuse('Only whoever imported a story can export it, so that nobody reads ahead.');
    const fault = request.services.store.use(storiesIn).fault(story.guildId, story.hash);
    return {
      lines: [
        md`Here is **${story.name}**. ${commandLink('adventure import')} reads it in any server.`,
        fault && md`🩹 **This version has failed in play:** ${fault}`,
      ],
      files: [uploadOf(request, story)],
    };
  },
});

function removable(request: RequestContext, story: Listed): Listed {
  if (mayRemove(request, story)) return story;
  return refuse('Only whoever imported a story, or someone with Manage Server, can remove it.');
}

const remove = anywhere.command({
  name: 'adventure remove',
  description: 'Take a story out of this server’s library',
  help: 'For whoever imported it, or someone with Manage Server. It asks first. An adventure under way plays on.',
  options: { story: lookupOption.describe('Which one') },
  suggest: { story: (request) => listed(request).filter((story) => mayRemove(request, story)) },
  run(request, { story: typed }): Card {
    const story = removable(request, find(request, typed));
    const lost = isImporter(request, story)
      ? md`You can no longer start it, or get its file back with ${commandLink('adventure export')}.`
      : md`Nobody can start it again, and ${mention(story.memberId)} cannot get its file back.`;
    return askFirst(
      `Remove ${story.name}?`,
      md`${lost} An adventure under way plays on.`,
      confirmRemoval.button('Remove it', { entry: story.entry }),
      listPage.button('Keep it'),
    );
  },
});

const confirmRemoval = anywhere.control({
  name: 'stories.remove',
  options: { entry: z.int() },
  run(request, { entry }): Card {
    const story = removable(request, byEntry(request, entry));
    removeStory(request.services.store, request.guild, entry);
    return note(md`Removed **${story.name}**.`, listPage.button('Stories'));
  },
});

const template = anywhere.command({
  name: 'adventure template',
  description: 'A short story with notes, to start your own from',
  options: {},
  run: (): Card => ({
    title: 'Write a story',
    lines: [
      md`This one is ready to play, and its notes explain every tag. Change it in any text editor, or in Inky, the free editor for ink. Then send it with ${commandLink('adventure import')}.`,
    ],
    files: [{ name: 'template.ink', data: templateFile() }],
  }),
});

export const libraryFeatures: Feature[] = [importStory, list, listPage, exportStory, remove, confirmRemoval, template];

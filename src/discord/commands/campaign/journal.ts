import { z } from 'zod';
import { speechSchema } from '../../../rules/campaign/voices.ts';
import { idSchema, sameName } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { plural, shorten, tidy } from '../../../rules/core/words.ts';
import { type NoteRow, notesIn } from '../../../store/queries/notes.ts';
import { inSlices, type Steps } from '../../../work/slices.ts';
import { askFirst, type Button, type Card, MENU_SIZE, note } from '../../cards/card.ts';
import { tellEvents } from '../../cards/event-cards.ts';
import { paged, pageOption } from '../../cards/paging.ts';
import { join, type MaybeText, md, small, timestamp } from '../../cards/text.ts';
import { scrubbed } from '../../delivery/cleanup.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Suggestion } from '../../routing/handler.ts';
import type { Feature } from '../../routing/mount.ts';
import { lookupOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import type { TableContext } from '../../routing/table-context.ts';
import { type JournalPage, notePage, ownNotes, pagesOf, SECTIONS, type Section, searchFor } from './journal-pages.ts';
import { speechField } from './say.ts';

const TITLES: Record<Section, string> = {
  story: 'The story so far',
  shown: 'What you were shown',
  whispers: 'Whispers',
  notes: 'Your notes',
};
const MOST_NOTES = 200;
const LISTED = 8;
const ROOM_EACH = { story: 450, other: 120 };

/** Suggestions cannot pause, so they read no further back. A search reads it all. */
const MOST_SUGGESTED_FROM = 500;

function* allPages(ctx: TableContext, isWanted: (page: JournalPage) => boolean = () => true): Steps<JournalPage[]> {
  const all: JournalPage[] = [];
  yield* scrubbed(ctx.request.services, ctx.row.id);
  for (const pages of pagesOf(ctx)) {
    all.push(...pages.filter(isWanted));
    yield;
  }
  return all;
}

function suggestions(ctx: TableContext): Suggestion[] {
  const latest: JournalPage[][] = [];
  for (const pages of pagesOf(ctx)) if (latest.push(pages) > MOST_SUGGESTED_FROM) break;
  return latest.flat().filter(({ section }) => section !== 'whispers');
}

const excerpt = ({ text }: JournalPage, room: number): string => shorten(tidy(text), room);
const home = (): Button => journal.button('Journal');
const writeButton = (): Button => write.button('Write a note', {}, { emoji: '📝' });

const menuOf = (pages: JournalPage[]) =>
  journal.select('entry', {
    placeholder: 'Read one in full',
    options: pages.map((page) => ({ value: page.id, label: page.name, detail: excerpt(page, 100) || page.note })),
  });

function listLines(page: JournalPage): MaybeText[] {
  const words = excerpt(page, page.section === 'story' ? ROOM_EACH.story : ROOM_EACH.other);
  if (page.section === 'notes') return [md`📝 ${words}`];
  return [md`**${page.name}** · ${page.note}`, words !== '' && words];
}

function listCard(
  title: string,
  pages: JournalPage[],
  page: number,
  turn: (label: string, page: number) => Button,
): Card {
  const { items, controls } = paged(pages, page, LISTED, turn);
  return {
    title: `📖 ${title}`,
    lines: items.length > 0 ? items.flatMap((item) => [...listLines(item), '']) : ['There is nothing here yet.'],
    controls: [[menuOf(items)], controls],
    next: [home(), writeButton()],
  };
}

function frontCard(pages: JournalPage[]): Card {
  const inSection = (section: Section): JournalPage[] => pages.filter((page) => page.section === section);
  const last = pages.find(({ note }) => note === 'the story');
  const shown = inSection('shown');
  const names = shown.slice(0, LISTED).map(({ name }) => name);
  return {
    title: '📖 Your journal',
    lines: [
      ...(last ? [md`**Previously…** ${excerpt(last, ROOM_EACH.story)}`, ''] : []),
      shown.length > 0 && md`**Lately shown:** ${join(names)}`,
      pages.length === 0 && 'It fills with what you are shown, the story so far, your whispers and your own notes.',
      small('Only you can read your notes. To search, type some words in /journal’s entry option.'),
    ],
    controls: [
      [menuOf(shown.slice(0, MENU_SIZE))],
      SECTIONS.map((section) => {
        const { length } = inSection(section);
        return length > 0 && list.button(`${TITLES[section]} (${length})`, { section });
      }),
    ],
    next: [writeButton()],
  };
}

function pageCard(ctx: TableContext, { id, at, name, text, section, source }: JournalPage): Card {
  const when = small(timestamp(at, 'R'));
  const back = [home(), list.button(TITLES[section], { section })];
  if (!source) {
    const own = [write.button('Change it', { note: id }), discard.button('Delete it', { note: id })];
    return { title: '📝 Your note', lines: [text, small('Nobody else can read it.')], controls: [own], next: back };
  }
  const [card] = tellEvents(ctx.request.services, ctx, source.entry, (event) => event === source.event);
  const controls = section === 'whispers' ? card?.controls : undefined;
  return {
    ...card,
    title: card?.title ?? name,
    lines: [...(card?.lines ?? []), when],
    aside: undefined,
    controls,
    next: back,
  };
}

/** What was searched for, which is too long for a button to carry. */
const SEARCH = { kind: 'journal search', schema: z.object({ typed: lookupOption }) };

function* lookUpCard(ctx: TableContext, typed: string, page = 0): Steps<Card> {
  const isNamed = ({ id, name }: JournalPage): boolean => id === typed || sameName(name, typed);
  const matches = searchFor(typed);
  const pages = yield* allPages(ctx, (page) => isNamed(page) || matches(page));
  const found = pages.some(isNamed) ? pages.filter(isNamed) : pages;
  const [first, second] = found;
  if (!first) return note(`Your journal has nothing about “${typed}”.`, home(), writeButton());
  if (!second) return pageCard(ctx, first);
  const { id } = ctx.drafts.start(SEARCH, { typed });
  return listCard(`${plural(found.length, 'page')} with “${typed}”`, found, page, (label, page) =>
    results.button(label, { draft: id, page }),
  );
}

function keepNote(ctx: TableContext, text: string, old?: NoteRow): Card {
  const { request, row, actor } = ctx;
  const { store, tables } = request.services;
  if (!old && ownNotes(ctx).length >= MOST_NOTES)
    refuse(`One person can keep at most ${MOST_NOTES} notes at a table. Delete one, or add to one.`);
  const kept = { id: request.id, tableId: row.id, memberId: actor.member, at: tables.env.now(), ...old, text };
  store.use(notesIn).put(kept);
  return pageCard(ctx, notePage(kept));
}

const ownNote = (ctx: TableContext, id: string): NoteRow =>
  ownNotes(ctx).find((one) => one.id === id) ?? refuse('That note is gone.');

const journal = anyGame.command({
  name: 'journal',
  description: 'What your character has been shown, the story so far, and your own notes',
  help: 'It is shown to you alone. Nobody else can read your notes: not god, and not whoever exports the table.',
  whileClosed: true,
  alone: true,
  options: { entry: lookupOption.optional().describe('A page to open, or words to search for') },
  suggest: { entry: suggestions },
  run: async (ctx, { entry }): Promise<Card> =>
    entry === undefined ? frontCard(await inSlices(allPages(ctx))) : inSlices(lookUpCard(ctx, entry)),
});

const list = anyGame.control({
  name: 'journal.list',
  whileClosed: true,
  alone: true,
  options: { section: z.enum(SECTIONS), page: pageOption },
  async run(ctx, { section, page }): Promise<Card> {
    const pages = await inSlices(allPages(ctx, (one) => one.section === section));
    const inOrder = section === 'story' ? pages.toReversed() : pages;
    return listCard(TITLES[section], inOrder, page, (label, page) => list.button(label, { section, page }));
  },
});

export const storyButton = (): Button => list.button(TITLES.story, { section: 'story' }, { emoji: '📖' });

const results = anyGame.control({
  name: 'journal.found',
  whileClosed: true,
  alone: true,
  options: { draft: idSchema, page: pageOption },
  run: (ctx, { draft, page }): Promise<Card> =>
    inSlices(lookUpCard(ctx, ctx.drafts.resume(SEARCH, draft).data.typed, page)),
});

const write = anyGame.control({
  name: 'journal.write',
  options: { note: idSchema.optional(), text: speechSchema.optional() },
  run(ctx, { text, ...args }): Reply {
    const old = args.note === undefined ? undefined : ownNote(ctx, args.note);
    if (text) return keepNote(ctx, text, old);
    const hint = `Nobody else can read it, not even ${ctx.game.words.god}.`;
    return write.form('A note', [speechField('Your note', { value: old?.text, hint })], args);
  },
});

const discard = anyGame.control({
  name: 'journal.delete',
  whileClosed: true,
  options: { note: idSchema, sure: z.boolean().optional() },
  run(ctx, { sure, ...args }): Reply {
    const row = ownNote(ctx, args.note);
    if (!sure) {
      const yes = discard.button('Delete the note', { ...args, sure: true });
      return askFirst('Delete this note?', shorten(row.text, 200), yes, journal.button('Keep it', { entry: row.id }));
    }
    ctx.request.services.store.use(notesIn).remove(row);
    return note('The note is gone.', home());
  },
});

export const journalFeatures: Feature[] = [journal, list, results, write, discard];

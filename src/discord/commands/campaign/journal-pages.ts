import { revealed } from '../../../rules/campaign/binder.ts';
import { recapped } from '../../../rules/campaign/voices.ts';
import { whispered } from '../../../rules/campaign/whispers.ts';
import { dataIn, type Event } from '../../../rules/core/events.ts';
import { fold } from '../../../rules/core/names.ts';
import { sceneSet } from '../../../rules/core/scenes.ts';
import { shorten, tidy } from '../../../rules/core/words.ts';
import { type NoteRow, notesIn } from '../../../store/queries/notes.ts';
import { knownTo, storyOf } from '../../../table/campaign-log.ts';
import type { Entry } from '../../../table/entry.ts';
import { type TableContext, viewerOf } from '../../routing/table-context.ts';
import { whisperTitle } from './whispers.ts';

export const SECTIONS = ['story', 'shown', 'whispers', 'notes'] as const;
export type Section = (typeof SECTIONS)[number];

interface Words {
  section: Section;
  /** What sort of thing it is, such as `clue`. */
  note: string;
  name: string;
  text: string;
  /** Of the pages about one subject, only the latest is kept. */
  subject?: string;
}

export interface JournalPage extends Words {
  id: string;
  at: number;
  /** What showed it, unless it is a note. */
  source?: { entry: Entry; event: Event };
}

function wordsOf({ game }: TableContext, event: Event): Words | undefined {
  const shown = dataIn(event, revealed);
  if (shown) {
    const { entry, kind, text, to } = shown;
    const note = to ? `${kind}, for ${to.name} alone` : kind;
    return { section: 'shown', note, name: entry.name, text, subject: `${entry.id} ${entry.name} ${to?.id} ${text}` };
  }
  const whisper = dataIn(event, whispered);
  if (whisper) return { section: 'whispers', note: 'private', name: whisperTitle(whisper, game), text: whisper.text };
  const story = dataIn(event, recapped);
  if (story) return { section: 'story', note: 'the story', name: `Session ${story.number}`, text: story.text };
  const scene = dataIn(event, sceneSet);
  return scene && { section: 'story', note: 'scene', name: scene.name, text: scene.text };
}

export const ownNotes = ({ request, row, actor }: TableContext): NoteRow[] =>
  request.services.store.use(notesIn).of({ tableId: row.id, memberId: actor.member });

export const notePage = ({ id, at, text }: NoteRow): JournalPage => ({
  id,
  at,
  section: 'notes',
  note: 'your note',
  name: shorten(tidy(text.split('\n', 1).join()), 50),
  text,
});

/** The user's pages, newest first in each section. It yields once an action, so that a long search can pause. */
export function* pagesOf(ctx: TableContext): Generator<JournalPage[], void, void> {
  const viewer = viewerOf(ctx);
  const played = new Set(ctx.state.characters.filter(({ owner }) => owner === viewer.member).map(({ id }) => id));
  const subjects = new Set<string>();
  yield ownNotes(ctx).map(notePage);
  for (const entry of storyOf(ctx.request.services.store, ctx.row.id)) {
    yield knownTo(viewer, played, entry).flatMap((event) => {
      const words = wordsOf(ctx, event);
      if (!words || (words.subject && subjects.has(words.subject))) return [];
      if (words.subject) subjects.add(words.subject);
      return { ...words, id: `${entry.id} ${words.section}`, at: entry.at, source: { entry, event } };
    });
  }
}

/** Whether a page has every one of the words, in any order. */
export function searchFor(typed: string): (page: JournalPage) => boolean {
  const words = fold(typed).split(' ');
  return ({ name, note, text }) => {
    const all = fold(`${name} ${note} ${text}`);
    return words.every((word) => all.includes(word));
  };
}

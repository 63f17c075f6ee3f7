import type { z } from 'zod';
import { DEED_PLACEHOLDER, fillIn, type Passage, type Span } from '../../../rules/adventure/passage.ts';
import { choiceWithdrawn, chose } from '../../../rules/adventure/story/choices.ts';
import { storyEnded, storyFailed, storyPaid } from '../../../rules/adventure/story/ending.ts';
import { storyAllowed, storyBegan, storyOffered } from '../../../rules/adventure/story/opening.ts';
import { passageTold, tokenChanged } from '../../../rules/adventure/story/turns.ts';
import { listOf } from '../../../rules/core/words.ts';
import type { Card } from '../../cards/card.ts';
import { commandLink, join, Markup, md, small, type Text } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { spaced, wrathTrack } from './cards.ts';
import { cardsOf } from './presenter.ts';
import { again, onward } from './routes.ts';

const ENDINGS: Record<NonNullable<Passage['ending']>, Pick<Card, 'title' | 'hue'>> = {
  win: { title: '🎉 The end: you win', hue: 'green' },
  costly: { title: '🩹 The end: you win, at a cost', hue: 'gold' },
  loss: { title: '⚡ The end: you lose', hue: 'black' },
  open: { title: '📕 The end', hue: 'purple' },
};

/** Discord takes no emphasis that begins or ends with a space. */
function emphasized({ italic, bold }: Span, text: string): Text {
  const words = text.trim();
  if (!words || !(italic || bold)) return text;
  const marks = new Markup(`${italic ? '*' : ''}${bold ? '**' : ''}`);
  const start = text.indexOf(words);
  return md`${text.slice(0, start)}${marks}${words}${marks}${text.slice(start + words.length)}`;
}

const STOP_AFTER_DEED = new RegExp(`(?<=${DEED_PLACEHOLDER}[”"]?)\\.`, 'g');

function passageCard({ lines, heroes, deed }: z.infer<typeof passageTold.schema>): Card {
  // The story supplies its own full stop, unless the player has ended on something stronger.
  const names = { heroes: heroes.map((hero) => hero?.name ?? 'Someone'), deed: deed?.words.replace(/(?<!\.)\.$/, '') };
  const endsItself = /[.!?…]$/.test(names.deed ?? '');
  const filled = (text: string): string => fillIn(endsItself ? text.replace(STOP_AFTER_DEED, '') : text, names);
  const [first] = lines;
  const isSpeech = first?.speaker !== undefined && lines.every(({ speaker }) => speaker === first.speaker);
  const paragraphs = lines.map(({ spans, speaker }) => {
    const text = join(
      spans.map((span) => emphasized(span, filled(span.text))),
      '',
    );
    return speaker === undefined || isSpeech ? text : md`**${fillIn(speaker, names)}:** ${text}`;
  });
  return {
    speaker: isSpeech && first.speaker ? { name: fillIn(first.speaker, names) } : undefined,
    // The last blank line sets off the effects that follow.
    lines: [...spaced(paragraphs), ''],
    next: [],
  };
}

export const storyFeatures: Feature[] = [
  anyGame.tell(storyOffered, ({ title, blurb, author }) => ({
    title: `📖 ${title}`,
    lines: [blurb, author !== undefined && small(`By ${author}`)],
  })),
  anyGame.tell(storyAllowed, ({ title }) => ({ lines: [`The host allows ${title} at this table.`] })),
  anyGame.tell(storyBegan, ({ title }) => ({ title: `📖 ${title}`, next: [] })),
  anyGame.tell(passageTold, passageCard),
  anyGame.tell(chose, ({ mage, action }) => ({ lines: ['', md`▶️ **${mage.name}:** ${action}`], next: [] })),
  anyGame.tell(choiceWithdrawn, ({ mage }) => ({ lines: [md`↩️ **${mage.name}** thinks again.`], next: [] })),
  anyGame.tell(tokenChanged, ({ token, held }) => ({
    lines: [md`🎒 ${held ? 'Gained' : 'Gone'}: **${token}**`],
  })),
  anyGame.tell(storyEnded, ({ ending, doomed, next, ...track }, { game, entry }) => ({
    ...ENDINGS[ending],
    lines: [
      doomed && ending === 'loss' && (track.wrath < track.top ? 'The whole party is down.' : 'The track is full.'),
      track.wrath > 0 && wrathTrack(game, track),
    ],
    aside: '',
    next: onward(next, entry.id),
  })),
  anyGame.tell(storyPaid, ({ paid, before, next }, { presenter, entry }) => ({
    lines: [
      before.length > 0 &&
        small(`This story has paid ${listOf(before.map(({ name }) => name))} before, and pays once.`),
    ],
    next: [paid && cardsOf(presenter).spendXp?.(), ...onward(next, entry.id)],
  })),
  anyGame.tell(storyFailed, ({ title, imported, lasted }) => ({
    title: `🩹 Sorry: ${title} cannot go on`,
    lines: [
      'The story ran into a mistake of its own. It has cost you nothing: everyone is as they set out.',
      lasted && 'The clock stays where it is, since the rest of the world has lived through that time too.',
      imported && small(md`Whoever imported it can see what went wrong with ${commandLink('adventure export')}.`),
    ],
    next: [again()],
  })),
];

import type { GameTag } from '../../../../rules/adventure/passage.ts';
import { type Tag, tagValue } from '../../../../rules/adventure/passage.ts';
import { adventurersOf } from '../../../../rules/adventure/roster.ts';
import type { Story } from '../../../../rules/adventure/story/state.ts';
import { fold, sameName } from '../../../../rules/core/names.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { isMage } from '../mages/mages.ts';
import { addFind } from '../spells/finds.ts';
import type { WorldPlay } from '../state.ts';

export const STORY_TAGS: GameTag[] = [
  { name: 'roll', on: 'choice', pattern: /^(body|wits|soul|discern)$/i, example: 'wits' },
  { name: 'suits', on: 'choice', pattern: /^\p{L}+(, ?\p{L}+)*$/u, example: 'fire, lantern' },
  { name: 'spell', on: 'line', pattern: /^[\p{L}\p{N} ’'-]{1,60}$/u, example: 'Door of Bees' },
];

/** The attribute, or `discern`, that a choice says to roll. It is empty if the choice leaves that open. */
export const rollCalledFor = (tags: Tag[]): string => fold(tagValue(tags, 'roll'));

const wordsOf = (text: string): string[] => fold(text).match(/\p{L}+/gu) ?? [];

/** A spell does what its name allows, so a story says which words would help. */
export const suits = (tags: Tag[], spell: string): boolean =>
  wordsOf(tagValue(tags, 'suits')).some((word) => wordsOf(spell).includes(word));

/** A story yields one spell at most, in a form that each of the party can learn from. */
export function applyTag(play: WorldPlay, story: Story, tag: Tag): void {
  const name = nameSchema.safeParse(tag.value).data;
  if (tag.name !== 'spell' || !name || story.data.notes.spell) return;
  story.data.notes.spell = true;
  const party = adventurersOf(play.state, story).filter(isMage);
  for (const source of new Set(party.map(({ sheet }) => (sheet.calling === 'mage' ? 'scroll' : 'teacher'))))
    if (!play.state.world.finds.some((find) => find.source === source && sameName(find.name, name)))
      addFind(play, source, name);
}

import { recapped, speechSchema } from '../../../rules/campaign/voices.ts';
import { dataOf } from '../../../rules/core/events.ts';
import { idSchema } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { sceneSet } from '../../../rules/core/scenes.ts';
import { sessionEnded } from '../../../rules/core/sessions.ts';
import { previously, toldBefore } from '../../../table/campaign-log.ts';
import { type MaybeControl, note } from '../../cards/card.ts';
import { type MaybeText, md } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { EventContext, Feature } from '../../routing/mount.ts';
import type { Reply } from '../../routing/reply.ts';
import { amend, noteMessage, publicEvent, shownEntry } from './amending.ts';
import { storyButton } from './journal.ts';
import { speechField } from './say.ts';

export const writePreviously = anyGame.control({
  name: 'previously',
  role: 'director',
  options: { end: idSchema, text: speechSchema.optional() },
  run(ctx, { end, text }): Reply {
    const gone = 'The end of that session is no longer in the history.';
    const entry = shownEntry(ctx, end, gone);
    const [{ number } = refuse(gone)] = dataOf(entry.events, sessionEnded);
    if (!ctx.request.submitted) {
      noteMessage(ctx, entry);
      const [old] = dataOf(entry.events, recapped);
      const field = speechField('What happened?', {
        value: old?.text,
        hint: 'Everyone reads it. The next session opens with it.',
        optional: true,
      });
      return writePreviously.form('Previously…', [field], { end });
    }
    const others = entry.events.filter(({ type }) => type !== recapped.type);
    if (!text) return amend(ctx, entry, others, note(`Session ${number} has no “Previously…”.`));
    const story = publicEvent(recapped, { by: ctx.actor, number, text });
    return amend(ctx, entry, [...others, story], note('The next session will open with it.'));
  },
});

export function previouslyLine({ services, entry }: EventContext, session: number): MaybeText {
  const story = previously(services.store, entry, session);
  return story && md`**Previously…** ${story}`;
}

const STORY = [recapped.type, sceneSet.type];

/** For someone who arrives after the story has begun. */
export function catchUpButton({ services, entry }: EventContext): MaybeControl {
  for (const { type } of toldBefore(services.store, entry)) if (STORY.includes(type)) return storyButton();
  return undefined;
}

export const previouslyFeatures: Feature[] = [
  writePreviously,
  anyGame.tell(recapped, ({ number, text }) => ({ title: `The story of session ${number}`, lines: [text] })),
];

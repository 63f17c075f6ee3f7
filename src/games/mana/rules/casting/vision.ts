import { z } from 'zod';
import type { Member } from '../../../../rules/core/audience.ts';
import { event } from '../../../../rules/core/events.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { dropPrompt, promptKind } from '../../../../rules/core/prompts.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { mageById, playedMage, showStanding } from '../mages/mages.ts';
import { type Mage, type Mana, type ManaPlay, type ManaState, type ManaView, minimumValue } from '../state.ts';
import { askRuling, needsApproval, revealAll, unsetMinimum } from './cast.ts';
import type { Intent } from './intent.ts';
import { challenge, keepMinimum, presetFor, spendMinimum } from './minimums.ts';
import { beginAction, whyNotAim } from './readiness.ts';
import { pullStunt, whyNotStunt } from './stunts.ts';

export const visionGranted = event('vision granted', z.object({ mage: namedSchema, challenge: idSchema.optional() }));
export const visionSeen = event('vision seen', z.object({ minimum: minimumValue }));

const openVisionSchema = z.object({ mage: idSchema, challenge: idSchema.optional() });
type OpenVision = z.infer<typeof openVisionSchema>;

/** A cast that has been peeked at and not yet made. Like its minimum, it is not brought back by undo. */
export const openVision = promptKind<Mana, OpenVision>({
  kind: 'vision',
  schema: openVisionSchema,
  sealed: true,
  choices: () => [],
  answer: () => refuse('A vision is used by casting.'),
  byDefault: 'the vision waits for its cast',
  lapse: (play, prompt) => dropPrompt(play, prompt),
});

/** Closes the visions whose minimum has been used or has lapsed, or whose mage has left. */
export function settleVisions(play: ManaPlay): void {
  const { state } = play;
  const isOpen = (vision: OpenVision): boolean =>
    state.characters.some(({ id, retired }) => id === vision.mage && !retired) &&
    state.secrets.some(({ data }) =>
      vision.challenge ? data.challenge === vision.challenge : data.vision?.mage === vision.mage,
    );
  openVision.closeAll(play, ({ data }) => !isOpen(data));
}

/** Divine vision: the minimum is fixed, and the caster alone reads it before choosing the spend. */
export function peek(play: ManaPlay, intent: Intent): void {
  const { state, actor } = play;
  const mage = playedMage(play, intent.mage);
  beginAction(play, mage);
  refuseIf(whyNotStunt(state, mage, 'purple') ?? whyNotAim(state, intent));
  revealAll(play, intent);

  const preset = needsApproval(intent) ? undefined : presetFor(state, intent);
  if (preset?.data.challenge) {
    preset.data.seenBy = [...new Set([...preset.data.seenBy, actor.member])];
    for (const { id, data } of challenge.all(state))
      if (id === preset.data.challenge) data.seers = [...new Set(data.seers).add(mage.id)];
    reveal(play, mage, preset.data.value, actor.member, preset.data.challenge);
    return;
  }
  const minimum = preset ? spendMinimum(play, preset) : unsetMinimum(play, intent);
  if (minimum === undefined) askRuling(play, intent);
  else grantVision(play, intent, minimum, actor.member);
}

export function grantVision(play: ManaPlay, intent: Intent, value: number, seer: Member): void {
  keepMinimum(play, { value, mage: intent.mage, vision: intent, seenBy: [seer] });
  reveal(play, mageById(play.state, intent.mage), value, seer);
}

function reveal(play: ManaPlay, mage: Mage, minimum: number, seer: Member, challengeId?: string): void {
  pullStunt(play, mage, 'purple');
  play.reveal();
  play.emit(visionSeen, { minimum }, { member: seer });
  showStanding(play, mage);
  play.emit(visionGranted, { mage, challenge: challengeId });
  openVision.ask(play, { mage: mage.id, challenge: challengeId });
}

/** The cast that the actor has peeked at for this mage and not yet made. */
export const visionOf = ({ state, actor }: ManaView, mage: Mage): Intent | undefined =>
  state.secrets.findLast(({ data }) => data.vision?.mage === mage.id && data.seenBy.includes(actor.member))?.data
    .vision;

/** The minimum of a cast, if divine vision has shown it to the actor. */
export function knownMinimum({ state, actor }: ManaView, intent: Intent): number | undefined {
  const preset = presetFor(state, intent);
  return preset?.data.seenBy.includes(actor.member) ? preset.data.value : undefined;
}

/** A challenge stays open when a mage who has peeked at it leaves the game. */
export function forgetSeer(state: ManaState, mage: Mage): void {
  for (const { data } of challenge.all(state)) data.seers &&= data.seers.filter((id) => id !== mage.id);
}

import { z } from 'zod';
import { memberSchema } from '../../../../rules/core/audience.ts';
import { advanceClock, WEEK } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import type { IsIn, IsOver } from '../../../../rules/core/game.ts';
import { whereMet } from '../../../../rules/core/knowing.ts';
import { pick } from '../../../../rules/core/play.ts';
import { approvalKind } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { isKnownHere } from '../../../../rules/core/rooms.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { line, plural } from '../../../../rules/core/words.ts';
import { mendArmor } from '../harm/armor.ts';
import { changeConduit } from '../mages/conduit.ts';
import { has, isMage, partyMages } from '../mages/mages.ts';
import { closeConsequences } from '../rolls/consequences.ts';
import { questions } from '../rolls/discern.ts';
import { acceptWhile } from '../rolls/open-roll.ts';
import { promiseSpells, turnUpSpell } from '../spells/finds.ts';
import { endLasting, fade, tick } from '../spells/lasting.ts';
import { working } from '../spells/workings.ts';
import type { Mage, MageWorld, WorldPlay, WorldState } from '../state.ts';
import { labor } from './labor.ts';
import { hasForge } from './nexus.ts';

export const weeksSchema = z.int().min(1).max(52);

/** Questions for the group, to start the talk of how the world has moved on. */
const CHANGES = [
  'A rival has finished something. What?',
  'Word of your last exploit has spread, wrongly. What are people saying?',
  'A place that you relied on has changed hands. Whose is it now?',
  'Someone you left behind has come looking for you. Why?',
  'A door that was always shut now stands open. Where?',
  'The authorities have banned something that you need. What?',
  'A side effect of your magic has taken root nearby. What does it do?',
  'Two powers have made peace, and that is bad for you. Who are they?',
  'A gift arrived with no name on it. What is it?',
  'Something in the sky is different. Who is pleased?',
];

/** Closes the prompts, and ends the effects, that last no longer than a scene. */
function windDown(play: WorldPlay, isOver: IsOver, isIn: IsIn): void {
  const { state } = play;
  acceptWhile(play, isOver);
  closeConsequences(play, isOver);
  working.closeAll(play, isOver);
  questions.closeAll(play, isOver);
  fade(state.characters.filter(isIn), (source) => !state.world.lasting.some(({ id }) => id === source));
  for (const mage of whereMet(play, state.characters.filter(isMage).filter(isIn))) {
    mage.sheet.aids = [];
    if (mage.sheet.conduitLost && has(mage.sheet, 'familiar') && !mage.retired) changeConduit(play, mage, 'homecoming');
  }
}

export function endScene(play: WorldPlay, isOver: IsOver, isIn: IsIn): void {
  windDown(play, isOver, isIn);
  if (diceRule(play.state.table)) tick(play, isIn);
  promiseSpells(play);
}

export const timeTaken = event('time taken', z.object({ change: line() }));

/** The Custodian's own mages live through the same weeks as the party. */
const magesInPlay = ({ characters }: WorldState): Mage[] => characters.filter(isMage).filter(({ retired }) => !retired);

function recover(play: WorldPlay): void {
  const { state } = play;
  windDown(
    play,
    () => true,
    () => true,
  );
  play.emit(timeTaken, { change: pick(play, CHANGES) });
  endLasting(play, ({ left }) => left !== null);
  for (const mage of whereMet(play, magesInPlay(state))) {
    const { sheet } = mage;
    sheet.conditions = [];
    sheet.bonuses = sheet.bonuses.filter(({ ongoing }) => ongoing);
    sheet.backupUsed = false;
    sheet.phylactery.ready = true;
    mendArmor(play, mage);
  }
  if (diceRule(state.table))
    for (const calling of new Set(partyMages(state).map(({ sheet }) => sheet.calling))) turnUpSpell(play, calling);
  timeProposed.closeAll(play);
  labor.closeAll(play);
  labor.ask(play, { worked: [] });
}

/** A week or more is Taking Time. Less is only long enough for the Forge. */
export function downtime(play: WorldPlay, minutes: number): void {
  if (minutes >= WEEK) recover(play);
  else if (hasForge(play.state)) for (const mage of partyMages(play.state)) mendArmor(play, mage);
}

function passWeeks(play: WorldPlay, weeks: number): void {
  advanceClock(play, weeks * WEEK);
  recover(play);
}

/** The weeks pass for everyone, so a player asks whoever directs, unless the Custodian has stepped out. */
export function takeTime(play: WorldPlay, { weeks }: { weeks: number }): void {
  const { state, actor } = play;
  if (actor.directs || state.table.away) passWeeks(play, weeks);
  else if (timeProposed.all(state).some((prompt) => isKnownHere(play, prompt)))
    refuse('Taking Time has been proposed already. /pending shows it.');
  else timeProposed.ask(play, { by: actor.member, weeks });
}

export const timeRefused = event('time refused', z.object({}));

const proposalSchema = z.object({ by: memberSchema, weeks: weeksSchema });

export const timeProposed = approvalKind<MageWorld, z.infer<typeof proposalSchema>>({
  kind: 'time proposed',
  schema: proposalSchema,
  choices: (data) => [
    { key: 'take', label: `Take ${plural(data.weeks, 'week')}`, for: ['director'], tone: 'primary' },
    { key: 'not yet', label: 'Not yet', for: ['director', { member: data.by }] },
  ],
  approve: (play, { weeks }) => passWeeks(play, weeks),
  decline: (play) => play.emit(timeRefused, {}),
  awaited: 'to say whether time is taken',
  byDefault: 'no time is taken',
});

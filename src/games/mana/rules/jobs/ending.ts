import { z } from 'zod';
import { closeAdventure } from '../../../../rules/adventure/ending.ts';
import { godHasWon } from '../../../../rules/adventure/wrath.ts';
import { event } from '../../../../rules/core/events.ts';
import { nameSchema } from '../../../../rules/core/words.ts';
import { magesOn } from '../adventure/roster.ts';
import { isOut } from '../fights/hurt.ts';
import { giveXp } from '../mages/corrections.ts';
import { mageById } from '../mages/mages.ts';
import type { ManaPlay } from '../state.ts';
import { XP } from './balance.ts';
import { CONTENT, named } from './content/index.ts';
import { weave } from './job.ts';
import { isOnTheBrink, type Quest, questSchema, taunt } from './narration.ts';
import { type Run, routeOf } from './run.ts';

const endingSchema = z.enum(['win', 'costly win', 'loss']);
export type Ending = z.infer<typeof endingSchema>;

export const adventureEnded = event(
  'adventure ended',
  z.object({
    ending: endingSchema,
    wrath: z.int(),
    top: z.int(),
    epilogue: z.array(z.string()),
    quest: questSchema.optional(),
    villain: nameSchema,
    taunt: z.string(),
  }),
  ({ ending }) => ({ tally: { 'adventures won': Number(ending !== 'loss') } }),
);

export const insightGained = event('insight gained', z.object({ villain: nameSchema, insight: z.string() }));

const SMITTEN =
  'The clouds part, just enough to aim through. You come to at dawn in a fountain across town, smoking gently.';
const BEATEN = 'You wake up in the alley behind {place}, sorted into the correct bins.';

function epilogueOf(run: Run, ending: Ending): string[] {
  const { job } = run.data;
  const patron = named(CONTENT.patrons, job.patron);
  const prize = named(CONTENT.prizes, job.prize);
  const villain = named(CONTENT.villains, job.villain);
  return {
    win: [villain.beaten, prize.whole, patron.paid],
    'costly win': [villain.escapes, prize.damaged, patron.paid],
    loss: [godHasWon(run) ? SMITTEN : BEATEN, villain.gloats, patron.letDown],
  }[ending].map((text) => weave(job, text));
}

function questAfter(play: ManaPlay, { data }: Run, ending: Ending): Quest | undefined {
  if (!data.hook) return undefined;
  const mage = mageById(play.state, data.hook.mage);
  const { gained, missed } = named(CONTENT.hooks, data.hook.name);
  return { mage, trait: mage.sheet.quest, text: weave(data.job, ending === 'loss' ? missed : gained) };
}

export function endAdventure(play: ManaPlay, run: Run, won: boolean): void {
  const { state } = play;
  const { job, wrath, top, step } = run.data;
  const party = magesOn(state, run);
  const costly = isOnTheBrink(run) || party.some((mage) => isOut(state, mage));
  const ending = won ? (costly ? 'costly win' : 'win') : 'loss';
  const { saga } = state.world;
  if (ending !== 'win') saga.atLarge = job.villain;
  else if (saga.atLarge === job.villain) saga.atLarge = undefined;

  closeAdventure(play, run);
  play.emit(adventureEnded, {
    ending,
    wrath,
    top,
    epilogue: epilogueOf(run, ending),
    quest: questAfter(play, run, ending),
    villain: job.villain,
    taunt: taunt(play, run, won ? 'won' : 'lost'),
  });
  // A loss teaches something only to those who got as far as the node.
  if (step <= routeOf(run.data).indexOf('node')) return;
  for (const mage of party) giveXp(play, mage, XP[ending]);
  saga.insight = job.villain;
  play.emit(insightGained, { villain: job.villain, insight: named(CONTENT.villains, job.villain).insight });
}

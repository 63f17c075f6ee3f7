import type { Button, Card } from '../../../../discord/cards/card.ts';
import { type Markup, md, small } from '../../../../discord/cards/text.ts';
import { adventureCard, asides, lobbyCard, turnLine } from '../../../../discord/commands/adventure/cards.ts';
import { ideaFields, ideaOptions } from '../../../../discord/commands/adventure/choices.ts';
import { helpButton, stepOption } from '../../../../discord/commands/adventure/routes.ts';
import type { Feature, PromptContext } from '../../../../discord/routing/mount.ts';
import type { Reply } from '../../../../discord/routing/reply.ts';
import { refuse, refuseIf } from '../../../../rules/core/refusal.ts';
import { capital, listOf } from '../../../../rules/core/words.ts';
import { adventureFight } from '../../rules/adventure/fight.ts';
import { magesOn, ownMageOn } from '../../rules/adventure/roster.ts';
import { canAfford, extrasFor, METHOD_COLORS, type Reach } from '../../rules/adventure/tries.ts';
import { COLORS, type Color, colorSchema } from '../../rules/colors.ts';
import { type Approach, approachesOf, challengeFor } from '../../rules/jobs/approaches.ts';
import { scaleFor, WRATH } from '../../rules/jobs/balance.ts';
import { CONTENT, named } from '../../rules/jobs/content/index.ts';
import { ideaChallenge } from '../../rules/jobs/deeds.ts';
import { obstacleAt, tryIdea, tryMundane } from '../../rules/jobs/obstacle.ts';
import { adventure } from '../../rules/jobs/prompt.ts';
import { type Run, runAt, type SceneOf } from '../../rules/jobs/run.ts';
import { type Mundane, prospectOf, situationOf } from '../../rules/jobs/view.ts';
import { mageById } from '../../rules/mages/mages.ts';
import type { Mage, ManaView } from '../../rules/state.ts';
import { BEAD, beads } from '../beads.ts';
import { openPicker } from '../casting/picker.ts';
import { control, type ManaContext, show } from '../kit.ts';
import { COMPLICATION_TEXT, openingsRule, targetText } from './words.ts';

/** Opens the picker at one of an adventure's challenges, with any specialty already ticked. */
export function pickerAt(ctx: ManaContext, mage: Mage, challenge: string, color: Color, effect: string): Card {
  const extras = extrasFor(ctx.state, mage, color);
  return openPicker(ctx, mage, { color, effect, aim: { kind: 'challenge', challenge }, extras });
}

const approach = control({
  name: 'adventure.cast',
  options: { step: stepOption, color: colorSchema },
  run(ctx, { step, color }) {
    const run = runAt(ctx, step);
    const mage = ownMageOn(ctx, run);
    const chosen = approachesOf(run).find((one) => one.color === color);
    const challenge = chosen && challengeFor(ctx.state, chosen);
    if (!challenge) refuse('That chance has gone. /adventure show brings back the current card.');
    refuseIf(
      !canAfford(ctx.state, mage, color) && `${mage.name} has no ${color} to spend. Take another way on the card.`,
    );
    return pickerAt(ctx, mage, challenge, color, chosen.text);
  },
});

const mundane = control({
  name: 'adventure.mundane',
  options: { step: stepOption },
  run: (ctx, args) => ctx.act(tryMundane, args),
});

const ideaSent = control({
  name: 'adventure.deed',
  options: { step: stepOption, ...ideaOptions },
  run(ctx, args): Reply {
    const acted = ctx.act(tryIdea, args);
    const color = METHOD_COLORS[args.method];
    const challenge = ideaChallenge(ctx.state);
    if (!color || !challenge) return acted;
    const { mage } = obstacleAt(ctx, args.step);
    return { ...acted, after: pickerAt(ctx, mage, challenge, color, args.deed) };
  },
});

const idea = control({
  name: 'adventure.else',
  options: { step: stepOption },
  run(ctx, { step }) {
    obstacleAt(ctx, step);
    return ideaSent.form('Your own idea', ideaFields(ctx), { step });
  },
});

const approachLine = ({ color, text }: Approach): Markup => md`${BEAD[color]} **${capital(color)}:** ${text}.`;

const approachButton = ({ data: { step } }: Run, { color }: Approach): Button =>
  approach.button(capital(color), { step, color }, { emoji: BEAD[color] });

export function reachLine({ name, reach }: Reach): Markup | false {
  const colors = reach.map(
    ({ color, mana, worth }) => `${beads(mana, color)}${worth > mana ? ` (worth ${worth})` : ''}`,
  );
  return reach.length > 0 && small(`${name} can manage ${colors.join(' · ')}`);
}

const oddsOf = ({ target, suits }: Mundane): string =>
  `${targetText(target)}${suits.length > 0 ? `, +1 for ${listOf(suits)}` : ''}`;

const blackHeld = ({ name, sheet }: Mage): string => `${name} has ${sheet.black} of ${sheet.traits.crazy} black`;

function obstacleCard(run: Run, { result }: SceneOf<'obstacle'>, view: ManaView): Card {
  const { state } = view;
  if (result) return { lines: [`Unless luck turns, that is ${result === 'success' ? 0 : WRATH[result]} Wrath.`] };
  const { approaches, mundane: plain, up } = situationOf(state, run);
  const unpaid = approachesOf(run)
    .map(({ color }) => color)
    .filter((color) => !approaches.some((one) => one.color === color));
  return {
    lines: [
      ...approaches.map(approachLine),
      plain && md`🎲 **No magic:** ${plain.text} (roll ${oddsOf(plain)}).`,
      ...up.map(reachLine),
      unpaid.length > 0 && small(`Nobody can pay in ${listOf(unpaid, 'or')}.`),
      turnLine(view, run),
    ],
    controls: [
      [
        ...approaches.map((one) => approachButton(run, one)),
        mundane.button('No magic', { step: run.data.step }, { emoji: '🎲' }),
      ],
      [idea.button('Something else…', { step: run.data.step }, { emoji: '💡' }), ...asides(view, run)],
    ],
  };
}

function forkCard(run: Run, scene: SceneOf<'fork'>, view: ManaView): Card {
  const { ways, up } = prospectOf(view.state, run, scene);
  return {
    lines: [
      ...ways.flatMap(({ label, obstacle, colors, mundane: plain }) => [
        md`**${label}:** ${obstacle}`,
        `${colors.map((color) => `${BEAD[color]} ${color}`).join(' · ')} · 🎲 ${oddsOf(plain)}`,
      ]),
      ...up.map(reachLine),
    ],
    controls: [asides(view, run)],
  };
}

function temptationCard(run: Run, { name, mage: id }: SceneOf<'temptation'>, view: ManaView): Card {
  const mage = id ? mageById(view.state, id) : undefined;
  const lashes = mage && mage.sheet.black + 1 >= mage.sheet.traits.crazy;
  return {
    lines: [
      md`**Give in:** ${COMPLICATION_TEXT[named(CONTENT.temptations, name).complication]}.`,
      md`**Resist:** take ${beads(1, 'black')}${lashes && `, and so a backlash, for ${mage.sheet.black + 1} Wrath`}.`,
      mage && small(`${blackHeld(mage)}.`),
    ],
    controls: [asides(view, run)],
  };
}

const nodeCard = (run: Run, view: ManaView): Card => ({
  lines: [
    md`**Draw on it:** regain beads and stunts, and shed black and backlashes, for ${WRATH.recharge} Wrath.`,
    run.data.wrath + WRATH.recharge >= run.data.top && md`⚠️ **That would fill the track, and lose the game.**`,
    md`**Press on:** god does not notice.`,
    small(`${listOf(magesOn(view.state, run).map(blackHeld))}.`),
  ],
  controls: [asides(view, run)],
});

function bossCard(run: Run, { used }: SceneOf<'boss'>, { state }: ManaView): Card {
  const { approaches, threat, up } = situationOf(state, run);
  const { teaching, strength, party } = run.data;
  // While a blow hangs in the air, its own buttons are what matters, unless its target has gone quiet.
  if (!threat) return { controls: [[party.length > 1 && helpButton()]] };
  const round = adventureFight(state)?.data.round ?? 0;
  const spent = used.length === COLORS.length ? 'The openings are used up.' : 'You can pay for no opening.';
  return {
    lines: [
      md`👹 **Next,** ${threat.villain} turns to ${threat.quarry} and will ${threat.move}. ${threat.magical ? 'Only blue helps.' : 'Any bead blocks it.'}`,
      ...approaches.map(approachLine),
      ...up.map(reachLine),
      teaching && used.length === 0 && approaches.length > 0 && small(openingsRule),
      approaches.length === 0 && small(`${spent} Press Attack, for fists or plain blue magic.`),
      round >= scaleFor(strength).patience && small(`Another round adds ${WRATH.dawdling} Wrath.`),
    ],
    controls: [[...approaches.map((one) => approachButton(run, one)), helpButton()]],
  };
}

function sceneCard(run: Run, view: ManaView, ctx: PromptContext): Card {
  const { scene } = run.data;
  switch (scene.kind) {
    case 'lobby':
      return lobbyCard(run, view, ctx);
    case 'obstacle':
      return obstacleCard(run, scene, view);
    case 'fork':
      return forkCard(run, scene, view);
    case 'temptation':
      return temptationCard(run, scene, view);
    case 'node':
      return nodeCard(run, view);
    case 'boss':
      return bossCard(run, scene, view);
  }
}

export const choiceFeatures: Feature[] = [
  approach,
  mundane,
  idea,
  ideaSent,
  show(adventure, (run, view, ctx) => adventureCard(run, view, sceneCard(run, view, ctx))),
];

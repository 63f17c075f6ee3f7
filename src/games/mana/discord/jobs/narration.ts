import type { Card } from '../../../../discord/cards/card.ts';
import { md, small, type Text } from '../../../../discord/cards/text.ts';
import { spaced, wrathTrack } from '../../../../discord/commands/adventure/cards.ts';
import { again } from '../../../../discord/commands/adventure/routes.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { capital } from '../../../../rules/core/words.ts';
import { deedDone } from '../../rules/jobs/deeds.ts';
import { adventureEnded, type Ending, insightGained } from '../../rules/jobs/ending.ts';
import { wayTaken } from '../../rules/jobs/forks.ts';
import { complicated, nodeVisited, resisted } from '../../rules/jobs/interludes.ts';
import { jobOffered } from '../../rules/jobs/job.ts';
import { partySetOut } from '../../rules/jobs/journey.ts';
import { clueExplained, narrated, type Quest, sceneOpened } from '../../rules/jobs/narration.ts';
import { triedMundane } from '../../rules/jobs/obstacle.ts';
import { beads, poolText } from '../beads.ts';
import { tell } from '../kit.ts';
import { spendXp } from './insight.ts';
import { COMPLICATION_TEXT } from './words.ts';

const SCENE_MARKS = { obstacle: '🚧', fork: '🔀', temptation: '😈', node: '🔋', boss: '👹' };

const ENDINGS: Record<Ending, Pick<Card, 'title' | 'hue'>> = {
  win: { title: '🎉 The job is done', hue: 'green' },
  'costly win': { title: '🩹 The job is done, more or less', hue: 'gold' },
  loss: { title: '⚡ God wins', hue: 'black' },
};

const questLines = (quest: Quest | undefined): Text[] =>
  quest ? [md`🧭 **${quest.mage.name}’s quest:** *${quest.trait}*`, quest.text, ''] : [];

export const narrationFeatures: Feature[] = [
  tell(jobOffered, ({ title, paragraphs }) => ({ title: `🗝️ ${title}`, lines: spaced(paragraphs) })),
  tell(partySetOut, ({ quest, grudge }) => ({
    title: 'You set out',
    lines: [
      ...questLines(quest).slice(0, -1),
      grudge > 0 && small(`You have grown, and god has noticed: his track is ${grudge} shorter.`),
    ],
  })),

  tell(sceneOpened, ({ kind, title, text, tempted, taunt }) => ({
    title: `${SCENE_MARKS[kind]} ${title}`,
    lines: [
      tempted && md`This one is for **${tempted.mage.name}**${tempted.trait && md` (*${tempted.trait}*)`}.`,
      text,
    ],
    aside: taunt ?? '',
    // Or the usual steps of the cast before it would come back once the choice has moved on.
    next: [],
  })),
  tell(wayTaken, ({ label }) => ({ title: `🔀 ${label}` })),
  tell(narrated, ({ text }) => ({ lines: ['', text] })),
  tell(deedDone, ({ mage, deed, text }) => ({
    lines: ['', deed !== '' && md`💡 ${mage.name}’s idea: “${deed}”`, text],
  })),
  tell(clueExplained, ({ word, least, most }) => ({
    lines: [small(`The clue was “${word}”: ${least}–${most}.`)],
  })),
  tell(triedMundane, ({ mage, obstacle, knack }) => ({
    title: `🎲 ${mage.name} takes on ${obstacle}`,
    lines: [knack && 'It is all in a day’s work, for +1.'],
  })),

  tell(complicated, ({ mage, complication, lost }) => ({
    title: `😈 ${mage.name} gives in`,
    lines: [
      complication === 'fleeced' ? `It costs ${poolText(lost)}.` : `${capital(COMPLICATION_TEXT[complication])}.`,
    ],
  })),
  tell(resisted, ({ mage }) => ({ title: `😇 ${mage.name} resists`, lines: [md`Gains **${beads(1, 'black')}**.`] })),
  tell(nodeVisited, ({ hauls, resting }) =>
    hauls.length === 0
      ? { title: 'You press on', lines: ['The node hums after you, a little hurt.'] }
      : {
          title: resting ? '🔋 You rest' : '🔋 You draw on the node',
          lines: [
            ...hauls.map(({ mage, beads }) => md`**${mage.name}** takes ${poolText(beads, 'nothing, being full')}.`),
            `${resting ? '' : 'It goes through you like a hot bath and a tax refund. '}All black is gone, and stunts are ready again.`,
          ],
        },
  ),

  tell(adventureEnded, ({ ending, epilogue, quest, villain, taunt, ...track }, { game }) => ({
    ...ENDINGS[ending],
    lines: [
      ...spaced(epilogue),
      '',
      ...questLines(quest),
      wrathTrack(game, track),
      ending !== 'win' && `You have not seen the last of ${villain}.`,
    ],
    aside: taunt,
    next: [again()],
  })),
  tell(insightGained, ({ villain, insight }) => ({
    lines: [md`💡 **Insight:** ${insight}`],
    next: [spendXp(villain), again()],
  })),
];

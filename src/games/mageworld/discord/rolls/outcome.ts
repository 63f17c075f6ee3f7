import { join, type Markup, md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { storyOf } from '../../../../rules/adventure/story/state.ts';
import type { Hue } from '../../../../rules/core/glance.ts';
import { capital, plural, signed } from '../../../../rules/core/words.ts';
import { WORDS } from '../../rules/mages/sheet.ts';
import { befell, consequence, isMiss, isPlayersPick } from '../../rules/rolls/consequences.ts';
import { asked, doneAsking, questions } from '../../rules/rolls/discern.ts';
import { aided } from '../../rules/rolls/help.ts';
import { formatBite } from '../../rules/rolls/mishaps.ts';
import { type Band, bandOf } from '../../rules/rolls/odds.ts';
import { openRoll, overloaded, rolled } from '../../rules/rolls/open-roll.ts';
import { stood, xpMarked } from '../../rules/rolls/outcome.ts';
import { type Move, nameOfMove, type Roll, resultOf, termsOf } from '../../rules/rolls/roll.ts';
import { awaitsRuling, boonStruck } from '../../rules/rolls/rulings.ts';
import { custodianMove } from '../custodian.ts';
import { askHarm } from '../harm/harm.ts';
import { mw } from '../kit.ts';
import { level } from '../mages/advancements.ts';
import { steps } from '../routes.ts';
import { BAND_MARKS, formatTerms } from '../words.ts';

const HUES: Record<Band, Hue> = { full: 'green', partial: 'gold', miss: 'red' };
const BAND_NAMES: Record<Band, string> = { full: 'a full hit', partial: 'a partial hit', miss: 'a miss' };
const TURNS = 'Things take a turn for the worse.';

const VERDICTS: Record<Exclude<Move['kind'], 'custom'>, Record<Band, string>> = {
  cast: {
    full: 'works perfectly.',
    partial: 'works, with a drawback.',
    miss: 'goes wrong, and is no longer prepared.',
  },
  fury: { full: 'It could not have gone better.', partial: 'It is done in part, or at a price.', miss: TURNS },
  discern: { full: 'Ask three questions.', partial: 'Ask one question.', miss: TURNS },
  help: {
    full: 'It makes a difference, at no cost.',
    partial: 'It makes a difference, but at a price.',
    miss: `It changes nothing. ${TURNS}`,
  },
};

function verdictOf(move: Move, band: Band): string {
  if (move.kind === 'custom') return move[band] || VERDICTS.fury[band];
  return move.kind === 'cast' ? `${move.spell} ${VERDICTS.cast[band]}` : VERDICTS[move.kind][band];
}

function titleOf({ mage: { name }, move }: Roll): string {
  switch (move.kind) {
    case 'cast':
      return `${name} ${WORDS[move.calling].casts} ${move.spell}`;
    case 'fury':
      return `${name} faces fury with ${capital(move.attribute)}`;
    case 'discern':
      return `${name} discerns realities`;
    case 'help':
      return `${name} tries to ${move.hinder ? 'hinder' : 'help'} ${move.target.name}`;
    case 'custom':
      return `${name}: ${move.name}`;
  }
}

const diceText = (dice: Roll['dice']): string => dice.join(' + ');
const arithmetic = (roll: Roll): Markup =>
  md`🎲 ${join([diceText(roll.dice), formatTerms(termsOf(roll))], ', ')} = **${resultOf(roll)}**`;

export const resultFeatures: Feature[] = [
  mw.tell(rolled, (roll) => ({
    title: titleOf(roll),
    lines: [
      Boolean(roll.text) && md`*${roll.text}*`,
      roll.move.kind === 'cast' && small(roll.move.shape),
      arithmetic(roll),
    ],
    hue: HUES[bandOf(resultOf(roll))],
  })),
  mw.show(
    openRoll,
    ({ data }, { state }) => {
      const until = awaitsRuling(state, data) ? 'the Custodian allows it' : 'accepted';
      const band = bandOf(resultOf(data));
      return {
        lines: [
          md`**${data.mage.name} is at ${resultOf(data)}:** ${BAND_NAMES[band]}, if it stands.`,
          data.aids.some(({ shift }) => shift !== 0) && small(arithmetic(data)),
          small(`${nameOfMove(data.move)}: the roll is open until ${until}.`),
        ],
        hue: HUES[band],
      };
    },
    { terms: ({ data }) => [[BAND_NAMES[bandOf(resultOf(data))]]] },
  ),
  mw.tell(boonStruck, ({ mage, boon }) => ({
    lines: [md`⚖️ The Custodian strikes ${boon ? md`**${boon}**` : 'the lent Boons'} from ${mage.name}’s roll.`],
  })),
  mw.tell(overloaded, ({ mage, price, before, after }) => ({
    title: `${mage.name} Overloads`,
    lines: [md`🔥 ${price} XP burns away, and ${diceText(before)} becomes **${diceText(after)}**.`],
  })),
  mw.tell(stood, (roll) => {
    const band = bandOf(resultOf(roll));
    const costs = band === 'miss' || (band === 'partial' && roll.move.kind !== 'discern');
    const judged = costs && !roll.diceRule;
    const awaitsConsequence = band !== 'full' && roll.move.kind === 'cast';
    return {
      lines: [
        md`${BAND_MARKS[band]} **${roll.mage.name} gets ${resultOf(roll)}: ${BAND_NAMES[band]}.** ${verdictOf(roll.move, band)}`,
      ],
      hue: HUES[band],
      next: awaitsConsequence
        ? []
        : [
            ...steps(),
            (judged || roll.move.kind === 'fury') &&
              askHarm.button('Apply Harm', band === 'full' ? {} : { target: roll.mage.id }),
            judged && custodianMove.button('Custodian’s move'),
          ],
    };
  }),
  mw.tell(xpMarked, ({ mage, xp, price, gained, reward }) => ({
    lines: [md`${mage.name} marks ${gained} XP, and has **${xp}**.`],
    controls: [
      [
        !reward &&
          xp >= price &&
          xp - gained < price &&
          level.button(`Level Up ${mage.name}`, { mage: mage.id }, { tone: 'success' }),
      ],
    ],
  })),
  mw.tell(aided, ({ target, shift, power, ahead }) => ({
    lines: [
      md`${target.name} gets **${signed(shift)}**${ahead && ' on their next roll'}${power > 0 && `, and ${power} Power for a spell’s aspects`}.`,
    ],
  })),
  mw.show(consequence, ({ data }, { state }) => {
    const noun = data.casting ? (isMiss(data) ? 'accident' : 'drawback') : isMiss(data) ? 'setback' : 'complication';
    return {
      title: isPlayersPick(state, data)
        ? `${data.mage.name}, choose your ${noun}`
        : `The Custodian decides ${data.mage.name}’s ${noun}`,
      lines: [
        !isPlayersPick(state, data) && 'Two suggestions:',
        ...data.options.flatMap((mishap) => [
          md`**${mishap.name}.** ${mishap.text}`,
          small(storyOf(state) && mishap.bite === 'story' ? '+1 Wrath' : capital(formatBite(mishap))),
        ]),
      ],
      hue: isMiss(data) ? 'red' : 'gold',
    };
  }),
  mw.tell(befell, ({ mage, mishap }) => ({
    lines: mishap
      ? [
          md`**${mage.name}: ${mishap.name}.** ${mishap.text}`,
          (mishap.bite === 'weaker' || mishap.bite === 'forget') && small(capital(formatBite(mishap))),
        ]
      : [`The Custodian tells what it costs ${mage.name}.`],
    next: [...steps(), !mishap && askHarm.button('Apply Harm', { target: mage.id })],
  })),
  mw.show(
    questions,
    ({ data }) => ({ lines: [md`${data.mage.name} has **${plural(data.left, 'question')}** to ask.`], hue: 'blue' }),
    { inPlace: true },
  ),
  mw.tell(asked, ({ mage, question, group }) => ({
    lines: [md`🔍 ${mage.name} asks ${group ? 'the group' : 'the Custodian'}: **${question}**`],
  })),
  mw.tell(doneAsking, ({ mage }) => ({ lines: [`${mage.name} asks nothing more.`] })),
];

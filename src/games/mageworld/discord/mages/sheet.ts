import { byName, type Card, type MaybeControl } from '../../../../discord/cards/card.ts';
import { join, type MaybeText, md, present, small } from '../../../../discord/cards/text.ts';
import { isMet, mayActFor } from '../../../../rules/core/knowing.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { capital, signed } from '../../../../rules/core/words.ts';
import { hasForge } from '../../rules/downtime/nexus.ts';
import { formatArmor, isWorn, wears } from '../../rules/harm/armor.ts';
import { ADVANCEMENT_TEXTS, levelPrice } from '../../rules/mages/advancements.ts';
import { ATTRIBUTES, formatPoints, totalOf } from '../../rules/mages/attributes.ts';
import { spellNames } from '../../rules/mages/glance.ts';
import { currentOf, has, isMage, isOut, mayFavor, mayJudge } from '../../rules/mages/mages.ts';
import { ADVANCEMENTS, type Advancement, type MageSheet, WORDS } from '../../rules/mages/sheet.ts';
import { formatBonus } from '../../rules/rolls/bonuses.ts';
import type { Figure, Mage, WorldView } from '../../rules/state.ts';
import { dropBonus } from '../custodian.ts';
import { askHarm, condition, mendArmor, reap } from '../harm/harm.ts';
import { unveil } from '../harm/npcs.ts';
import { stand } from '../rolls/moves.ts';
import { askPhylactery, level, rise } from './advancements.ts';
import { backup, conduit, replace } from './conduit.ts';

const section = (name: string, lines: MaybeText[]): NonNullable<Card['fields']> =>
  present(lines).some(Boolean) ? [{ name, value: join(lines, '\n') }] : [];

function advancementLine(sheet: MageSheet, key: Advancement): string {
  const { ready, power, price, place } = sheet.phylactery;
  const spent = (key === 'backup' && sheet.backupUsed) || (key === 'phylactery' && !ready);
  const answers = key === 'phylactery' && power ? `: made with ${power}; cost ${price}; hidden ${place}` : '';
  return `${ADVANCEMENT_TEXTS[key].name}${spent ? ' (spent)' : ''}${answers}`;
}

function mageSections({ sheet }: Mage): NonNullable<Card['fields']> {
  return [
    ...section('Prepared', [spellNames(sheet, true) || 'Nothing']),
    ...section('Known, not prepared', [spellNames(sheet, false)]),
    ...section('Forward and Ongoing', [
      ...sheet.bonuses.map((bonus) => `${formatBonus(bonus)}: ${bonus.name}`),
      ...sheet.aids.map(
        ({ shift, power }) =>
          shift !== 0 && `${signed(shift)} from another mage${power > 0 ? `, with ${power} Power` : ''}`,
      ),
    ]),
    ...section(
      'Advancements',
      sheet.advancements.map((key) => advancementLine(sheet, key)),
    ),
  ];
}

function ownButtons({ state }: WorldView, { id, sheet }: Mage): MaybeControl[] {
  const args = { mage: id };
  const mayLevel = sheet.xp >= levelPrice(state.settings, sheet) && sheet.advancements.length < ADVANCEMENTS.length;
  return [
    mayLevel && level.button('Level Up', args, { tone: 'success' }),
    sheet.conduitLost &&
      has(sheet, 'backup') &&
      !sheet.backupUsed &&
      backup.button('Fetch the Backup', args, { tone: 'primary' }),
    hasForge(state) && sheet.armor.some(isWorn) && mendArmor.button('Mend at the Forge', args),
    wears(sheet, 'stand') && stand.button('Make a stand', args),
    wears(sheet, 'essence') && reap.button('I killed by necromancy', args),
    has(sheet, 'phylactery') && askPhylactery.button('Phylactery', args),
    has(sheet, 'phylactery') && sheet.phylactery.ready && rise.button('My body is destroyed', args, { tone: 'danger' }),
  ];
}

function conduitButtons({ id: target, sheet }: Mage): MaybeControl[] {
  const noun = WORDS[sheet.calling].conduit;
  if (!sheet.conduitLost)
    return [!has(sheet, 'tattoos') && conduit.button(`Lose the ${noun}`, { target, fate: 'lost' })];
  const hasSpare = has(sheet, 'backup') && !sheet.backupUsed;
  return [
    conduit.button(`Recover the ${noun}`, { target, fate: 'recovered' }),
    !hasSpare && replace.button('Replace it', { target }),
  ];
}

function controlsFor(view: WorldView, figure: Figure): MaybeControl[][] {
  const target = figure.id;
  const mage = isMage(figure) ? figure : undefined;
  const own = mage && mayActFor(view.actor, mage) ? ownButtons(view, mage) : [];
  if (!mayJudge(view, figure)) return [own];
  const favors = mayFavor(view, figure);
  return [
    [
      ...own,
      askHarm.button('Apply Harm', { target }),
      ...(mage ? conduitButtons(mage) : []),
      !isMet(view, figure) && unveil.button('Reveal', { npc: target }),
    ],
    [
      favors &&
        condition.select(
          'clear',
          { placeholder: 'Clear a condition', options: byName(figure.sheet.conditions) },
          { target },
        ),
    ],
    [
      favors &&
        dropBonus.select(
          'name',
          { placeholder: 'End a Forward or Ongoing', options: byName(mage?.sheet.bonuses ?? [], formatBonus) },
          { target },
        ),
    ],
  ];
}

export function sheetCard(view: WorldView, figure: Figure): Card {
  const { sheet } = figure;
  const current = currentOf(sheet);
  const scores = ATTRIBUTES.map((attribute) => {
    const whole = sheet.attributes[attribute];
    return md`${capital(attribute)} **${signed(current[attribute])}**${current[attribute] < whole && ` (from ${signed(whole)})`}`;
  });
  const words: MaybeText[] =
    sheet.kind === 'npc'
      ? [sheet.tags || undefined]
      : [
          md`XP **${sheet.xp}** ${wears(sheet, 'essence') && md` · Life Essence **${sheet.essence}**`}`,
          md`${capital(WORDS[sheet.calling].conduit)}: ${sheet.conduit || 'not described'}${sheet.conduitLost && md` **(lost)**`}`,
          sheet.conduitLost &&
            !mayJudge(view, figure) &&
            small(
              `${diceRule(view.state.table) ? 'Their player' : 'The Custodian'} says when it is recovered, or replaced by an empty one.`,
            ),
          Boolean(sheet.about) && small(sheet.about),
        ];
  return {
    title: figure.name,
    lines: [join(scores), isOut(sheet) && md`💀 **Taken out**`, ...words],
    fields: [
      ...section(
        'Conditions',
        sheet.conditions.map(({ name, harm }) => (totalOf(harm) > 0 ? `${name} (${formatPoints(harm)})` : name)),
      ),
      ...(isMage(figure) ? mageSections(figure) : []),
      ...section(
        'Armor',
        sheet.armor.flatMap((piece) => [
          `${piece.name} (${formatArmor(piece)})`,
          Boolean(piece.move) && small(piece.move),
        ]),
      ),
      ...section('Moves', [sheet.kind === 'npc' && sheet.moves]),
    ],
    controls: figure.retired ? [] : controlsFor(view, figure),
    hue: view.game.glance(view.state, figure).hue,
  };
}

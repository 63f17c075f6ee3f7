import { type MaybeText, md, small, type Text } from '../../../discord/cards/text.ts';
import type { AdventureCards } from '../../../discord/commands/adventure/presenter.ts';
import type { Feature } from '../../../discord/routing/mount.ts';
import type { Difficulty, Method } from '../../../rules/adventure/passage.ts';
import { whoIsUp } from '../../../rules/adventure/roster.ts';
import { type Check, type OpenChoice, storyOf } from '../../../rules/adventure/story/state.ts';
import { capital, listOf, signed } from '../../../rules/core/words.ts';
import { formatScores } from '../rules/mages/attributes.ts';
import { currentOf, isMage, mageById } from '../rules/mages/mages.ts';
import { WORDS } from '../rules/mages/sheet.ts';
import type { Mage, MageWorld, WorldView } from '../rules/state.ts';
import { foeHarmed, standingOf } from '../rules/stories/fights.ts';
import { rested } from '../rules/stories/party.ts';
import { rollCalledFor, suits } from '../rules/stories/tags.ts';
import { APT_NAME, approach, DEMANDS, forceOf, openWays } from '../rules/stories/ways.ts';
import { mw } from './kit.ts';
import { level } from './mages/advancements.ts';
import { oddsLine } from './words.ts';

const SPELLS_SHOWN = 3;

const readySpells = ({ sheet }: Mage): string[] => sheet.spells.flatMap(({ name, prepared }) => (prepared ? name : []));

function price({ state }: WorldView, method: Method, difficulty: Difficulty, { tags }: OpenChoice): string {
  const { grade, shift } = DEMANDS[difficulty];
  const called = rollCalledFor(tags);
  const isCast = method !== 'plain' && called !== 'discern';
  const attribute = isCast ? 'Soul' : called === 'discern' ? 'Wits' : capital(called) || 'Body or Wits';
  const added = isCast ? -state.world.aspects[grade].cost : shift;
  const story = storyOf(state);
  const up = story && isCast ? whoIsUp(state, story).filter(isMage) : [];
  const apt = up.flatMap(readySpells).filter((spell) => suits(tags, spell));
  const roll = added === 0 ? attribute : `${attribute} ${signed(added)}`;
  return apt.length > 0 ? `${roll}; ${signed(APT_NAME)} with ${listOf(apt.slice(0, SPELLS_SHOWN), 'or')}` : roll;
}

function meansOf(mage: Mage, withSpells: boolean): Text {
  const { name, sheet } = mage;
  const spells = readySpells(mage).slice(0, SPELLS_SHOWN);
  return small(
    `${name}: ${formatScores(currentOf(sheet))}${withSpells ? ` · ${spells.join(', ') || 'no spell left'}` : ''}`,
  );
}

function fightLine(check: Check): MaybeText {
  if (check.kind !== 'fight') return undefined;
  const { harmLeft, missesLeft, deals } = standingOf(check);
  const misses = missesLeft === 1 ? 'one more loses the fight' : `${missesLeft} lose the fight`;
  return (
    harmLeft > 0 &&
    md`⚔️ **${capital(check.foe)}:** ${harmLeft} Harm to go. A miss costs you ${deals} Harm, and ${misses}.`
  );
}

export const adventureCards: AdventureCards<MageWorld> = {
  briefing: (top) => [
    md`Reach the end before **the Custodian’s Wrath** reaches ${top}. Each try is two dice, plus your Body, Wits or Soul.`,
    '✨ 10 or more works. ⚠️ 7–9 works, at a price. 💥 6 or less goes wrong.',
    `A spell does whatever its name allows, and gets ${signed(APT_NAME)} where the name is apt.`,
    'Harm lowers an attribute. At −3 you are out.',
  ],
  causes: { trouble: 'getting off lightly' },
  methods: {
    force: { emoji: '🔥', name: 'a mighty spell', detail: 'Soul: break it, move it or hold it' },
    trick: { emoji: '🎭', name: 'a sly spell', detail: 'Soul: hide, fool or slip past' },
    luck: { emoji: '🍀', name: 'a lucky spell', detail: 'Soul: let the world do it for you' },
    lore: { emoji: '🔮', name: 'a knowing spell', detail: 'Soul: learn, recall or foresee' },
    plain: { emoji: '🎲', name: 'no magic', detail: 'Body or Wits' },
  },
  price,
  means: ({ state }, story, methods) =>
    (methods.length > 0 ? whoIsUp(state, story).filter(isMage) : []).map((mage) =>
      meansOf(
        mage,
        methods.some((method) => method !== 'plain'),
      ),
    ),
  check: (_, __, check) => ({ lines: [fightLine(check)] }),
  spendXp: () => level.button('Level Up', {}, { emoji: '⭐', tone: 'success' }),
  help: () => [
    'A missed spell is gone until the story lets you rest. Every miss marks 1 XP, which can buy a reroll.',
    'Before a roll is accepted, a friend can help for +1. They roll too, and may pay for it.',
    'In a fight you roll in turn, and a 10 or more deals 1 Harm extra.',
  ],
};

export const storyFeatures: Feature[] = [
  mw.show(approach, ({ data }, { state }) => {
    const isFight = storyOf(state)?.data.check?.kind === 'fight';
    const ways = openWays(state, data.mage);
    const isCast = ways.every(({ move }) => move.kind === 'cast');
    return {
      title: `${data.mage.name}, ${isCast ? `with which ${WORDS[mageById(state, data.mage.id).sheet.calling].spell}` : 'how'}?`,
      lines: ways.flatMap(({ name, move, terms, modifier }) => [
        md`**${name}**${isFight && ` deals ${forceOf(move)} Harm`}${move.kind === 'cast' && terms.length > 0 && ' (an apt name)'}`,
        small(oddsLine(modifier)),
      ]),
      hue: 'purple',
    };
  }),
  mw.tell(foeHarmed, ({ mage, harm, out }) => ({
    lines: [md`⚔️ ${mage.name} deals **${harm} Harm**${out && ', and the fight is won'}.`],
  })),
  mw.tell(rested, () => ({ lines: ['🕯️ You rest. All Harm is cleared, and your spells are ready again.'] })),
];

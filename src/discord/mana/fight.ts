import { z } from 'zod';
import { activeCharacter } from '../../rules/core/characters.ts';
import { capital, line, plural, textSchema } from '../../rules/core/words.ts';
import { actingCreature, type Fight, fight, isGods, SHADES, turnOf } from '../../rules/mana/fight.ts';
import { asMage, isMage } from '../../rules/mana/mages.ts';
import {
  addToFight,
  endFight,
  enrolled,
  fightersHere,
  fightHere,
  leftFight,
  lopsided,
  removeFromFight,
  setShade,
  shadeChanged,
  showFight,
  skipFighter,
  startFight,
} from '../../rules/mana/muster.ts';
import { fightEnded, roundBegan, turnMissed } from '../../rules/mana/rounds.ts';
import type { ManaLook } from '../../rules/mana/state.ts';
import { foeCandidates } from '../../rules/mana/summon.ts';
import { type TrackerRow, trackerOf } from '../../rules/mana/tracker.ts';
import type { Card } from '../card.ts';
import type { Suggestion } from '../handler.ts';
import { type Feature, group } from '../mount.ts';
import { lookupOption } from '../options.ts';
import type { Reply } from '../reply.ts';
import { join, type Markup, md, small } from '../text.ts';
import { healCommand, startAttack } from './attack.ts';
import { attemptForm } from './attempt.ts';
import { defenseMenu, healthText } from './blows.ts';
import { startCast } from './cast.ts';
import { itemList } from './items.ts';
import { command, control, type ManaSeat, show, tell } from './kit.ts';
import { steps } from './steps.ts';
import { stuntCard } from './stunts.ts';
import { allMages } from './suggestions.ts';
import { say } from './voice.ts';

const foesOption = line(100)
  .min(1)
  .describe('Such as “vampire, 2 thugs” or “boss chimera”: monsters, your saved ones, or mages');

/** Completes the last name in the list, keeping what has been typed before it. */
function suggestFoes(seat: ManaSeat, typed: string): Suggestion[] {
  const [before = ''] = /^(.*,\s*)?(\d+\s+)?(boss\s+)?/i.exec(typed) ?? [];
  return foeCandidates(seat).map(({ name }) => ({ name: before + name }));
}

const start = command({
  name: 'fight start',
  description: 'Start a fight here: enroll the mages and roll the order',
  help: 'The usual foes are thug, shadow, lich, vampire and chimera; “boss” doubles a monster’s toughness. After this nobody has to type.',
  role: 'director',
  sealed: true,
  options: {
    foes: foesOption,
    mages: textSchema.optional().describe('Only these mages, with commas between; otherwise everyone’s'),
  },
  suggest: { foes: suggestFoes },
  run: (seat, args) => seat.act(startFight, args),
});

const add = command({
  name: 'fight add',
  description: 'Bring more foes, or another mage, into the fight',
  role: 'director',
  sealed: true,
  options: { foes: foesOption.optional(), mage: lookupOption.optional().describe('A mage who joins the party’s side') },
  suggest: { foes: suggestFoes, mage: allMages },
  run: (seat, args) => seat.act(addToFight, args),
});

const remove = command({
  name: 'fight remove',
  description: 'Take someone out of the fight',
  role: 'director',
  options: { who: lookupOption.describe('Who leaves') },
  suggest: { who: fightersHere },
  run: (seat, args) => seat.act(removeFromFight, args),
});

const skip = command({
  name: 'fight skip',
  description: 'Skip someone’s turn in this round',
  role: 'director',
  options: { who: lookupOption.optional().describe('Whose; the one who is up unless you say') },
  suggest: { who: fightersHere },
  run: (seat, args) => seat.act(skipFighter, args),
});

const shade = command({
  name: 'fight shade',
  description: 'Say how much shade there is for shadows to work with',
  role: 'director',
  options: { shade: z.enum(SHADES).describe('They are stronger in deep shade, and absent in total dark') },
  run: (seat, args) => seat.act(setShade, args),
});

const showTracker = command({
  name: 'fight show',
  description: 'Bring the tracker back to the foot of the channel',
  options: {},
  run: (seat) => seat.act(showFight, undefined),
});

const end = command({
  name: 'fight end',
  description: 'Call the fight off',
  role: 'director',
  options: {},
  run: (seat) => seat.act(endFight, undefined),
});

const more = control({
  name: 'fight.more',
  options: {},
  run(seat): Reply {
    const foeUp = turnOf(seat.state, fightHere(seat)).some((fighter) => isGods(seat.state, fighter));
    const options = fightersHere(seat).map(({ id, name }) => ({ value: id, label: name }));
    const own = activeCharacter(seat);
    const tools = [
      [skip.select('who', { placeholder: 'Skip someone’s turn', options })],
      [remove.select('who', { placeholder: 'Take someone out', options })],
      [
        foeUp && seat.actor.seesSecrets && takeTurn.button('Pick this foe’s target', { action: 'attack' }),
        addForm.button('Add foes'),
        end.button('End the fight', {}, { tone: 'danger' }),
      ],
    ];
    return {
      title: 'More in this fight',
      lines: [own !== undefined && 'A standing defense answers blows for you, which keeps a fight moving.'],
      controls: [
        own && isMage(own)
          ? [
              defenseMenu(own),
              healCommand.button('Heal', {}, { emoji: '💚' }),
              itemList.button('Items'),
              attemptForm.button('Attempt'),
            ]
          : [],
        ...(seat.actor.directs ? tools : []),
      ],
    };
  },
});

const addForm = control({
  name: 'fight.foes',
  role: 'director',
  options: {},
  run: (): Reply =>
    add.form('Add foes', [{ key: 'foes', label: 'Who arrives?', placeholder: 'vampire, 2 thugs', max: 100 }]),
});

const MARKS: Record<TrackerRow['turn'], string> = { now: '▶️', later: '▫️', done: '✔️', gone: '✖️' };

function rowText({ name, foe, health, turn, away, mage, quarry }: TrackerRow, { state }: ManaLook): Markup {
  const who = turn === 'gone' ? md`~~${name}~~` : turn === 'now' ? md`**${name}**` : name;
  return join([
    md`${MARKS[turn]} ${foe && '👹 '}${who}`,
    health !== 'unhurt' && healthText(health, state),
    away && (away === 'funk' ? 'in a funk' : 'lost in the dark'),
    mage && mage.stun > 0 && `stunned ${mage.stun}`,
    mage && `${mage.mojo} mojo left`,
    mage && `${mage.blue} blue`,
    mage && mage.actions > 1 && `${mage.actions} actions`,
    quarry && `eyeing ${quarry}`,
  ]);
}

/** The tracker's buttons act for whoever is up, so that god can press them for any mage. */
const takeTurn = control({
  name: 'fight.turn',
  options: { action: z.enum(['attack', 'cast', 'stunt']) },
  run(seat, { action }): Reply {
    const fighter = actingCreature(seat);
    if (action === 'attack') return startAttack(seat, fighter, {});
    return action === 'cast' ? startCast(seat, asMage(fighter), {}) : stuntCard(seat, asMage(fighter));
  },
});

function trackerCard(one: Fight, look: ManaLook): Card {
  const { round, shade, rows } = trackerOf(look.state, one);
  const playersUp = rows.some(({ turn, gods }) => turn === 'now' && !gods);
  const actions = [
    takeTurn.button('Attack', { action: 'attack' }, { tone: 'primary' }),
    takeTurn.button('Cast', { action: 'cast' }),
    takeTurn.button('Stunt', { action: 'stunt' }),
  ];
  return {
    title: `⚔️ Round ${round}`,
    hue: 'red',
    lines: [...rows.map((row) => rowText(row, look)), shade !== 'usual' && small(`Shade: ${shade}`)],
    // While a blow hangs in the air nobody is up, and its buttons are the only ones that matter.
    controls: [[...(playersUp ? actions : []), rows.some(({ turn }) => turn === 'now') && more.button('More…')]],
    next: [],
  };
}

const ENDINGS = { won: '🏆 The mages win', lost: '💀 The mages are beaten', 'called off': '🏳️ The fight is over' };
const MISSED = { passes: 'passes', stunned: 'is stunned, and misses a turn', skipped: 'is skipped' };

export const fightFeatures: Feature[] = [
  group('fight', 'Run a fight'),
  start,
  add,
  remove,
  skip,
  shade,
  showTracker,
  end,
  more,
  addForm,
  takeTurn,
  show(fight, trackerCard),
  tell(enrolled, ({ opening, order, voice }, stage) => ({
    title: opening ? 'A fight breaks out' : undefined,
    hue: 'red',
    lines: [
      `🎲 ${opening ? 'Initiative' : 'Joining in'}: ${order.map(({ fighter, die }) => `${fighter.name}\u00a0(${die})`).join(', ')}`,
    ],
    aside: opening ? say(stage, 'fight', voice) : undefined,
  })),
  tell(lopsided, ({ verdict, toWin, toLose }) => ({
    lines: [
      verdict === 'deadly'
        ? md`⚠️ **This looks deadly.** The mages need about ${plural(toWin, 'round')} to win, and may last ${toLose}.`
        : md`🥱 **This looks like a walkover,** over in about a round.`,
    ],
    next: [more.button('Change the fight')],
  })),
  tell(turnMissed, ({ fighter, why }) => ({ lines: [md`**${fighter.name}** ${MISSED[why]}.`] })),
  tell(roundBegan, ({ round }) => ({ lines: [small(`Round ${round} begins.`)] })),
  tell(leftFight, ({ fighter }) => ({ lines: [md`**${fighter.name}** leaves the fight.`] })),
  tell(shadeChanged, ({ shade }) => ({ lines: [`${capital(shade)}${shade === 'total dark' ? '' : ' shade'} now.`] })),
  tell(fightEnded, ({ ending, rounds, voice }, stage) => ({
    title: ENDINGS[ending],
    hue: 'gold',
    lines: [`It took ${plural(rounds, 'round')}.${ending === 'lost' ? ' Nobody is dead unless a human says so.' : ''}`],
    aside: say(stage, ending, voice),
    next: [...steps(), healCommand.button('Heal', {}, { emoji: '💚' })],
  })),
];

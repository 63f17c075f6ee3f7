import { z } from 'zod';
import { findCharacter, playableCharacters, playedCharacter, presentCharacters } from '../../rules/core/characters.ts';
import { idSchema } from '../../rules/core/names.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { plural, textSchema } from '../../rules/core/words.ts';
import { defenseSet, setDefense } from '../../rules/mana/creation.ts';
import { actingCreature } from '../../rules/mana/fight.ts';
import { directMonster } from '../../rules/mana/foes.ts';
import { type Health, healthOf, mended, wounded } from '../../rules/mana/hurt.ts';
import { findMage, isMage, mageById, partyMages, playedMage } from '../../rules/mana/mages.ts';
import { targetsOf } from '../../rules/mana/picker.ts';
import { DEFENSES } from '../../rules/mana/sheet.ts';
import type { Creature, Mage } from '../../rules/mana/state.ts';
import { blocked, drained, shoot, shrugged, strike, struck } from '../../rules/mana/strikes.ts';
import { soulLost } from '../../rules/mana/time.ts';
import type { Button, Card, Select } from '../card.ts';
import type { Feature } from '../mount.ts';
import { lookupOption, mageOption } from '../options.ts';
import type { Reply } from '../reply.ts';
import { join, md, small } from '../text.ts';
import { beads, colorOption, flagOption, poolText } from './beads.ts';
import { castOrPick } from './cast.ts';
import { command, control, type ManaSeat, type ManaStage, show, tell } from './kit.ts';
import { extraOptions, manaOption } from './spend-options.ts';
import { allMages, ownMages } from './suggestions.ts';
import { say } from './voice.ts';

export const healthText = (health: Health, { settings }: Pick<ManaStage, 'settings'>): string =>
  health !== 'out' ? health : settings.crude ? 'fucked up' : 'out of action';

function targetsOrRefuse(seat: ManaSeat, attacker: Creature): Creature[] {
  const targets = targetsOf(seat, attacker);
  return targets.length > 0 ? targets : refuse('There is nobody to attack. God starts a fight with /fight start.');
}

const whomCard = (
  seat: ManaSeat,
  title: string,
  targets: Creature[],
  button: (target: Creature, label: string) => Button,
): Card => ({
  title,
  controls: [
    targets
      .slice(0, 25)
      .map((target) => button(target, `${target.name} (${healthText(healthOf(seat.state, target), seat.state)})`)),
  ],
});

export const attackCommand = command({
  name: 'attack',
  description: 'Attack with blue magic, or with fists or a gun',
  help: 'An attack is a cast whose minimum is rolled unless god has set one. It deals 1 hurt, and 1 more for each bead to spare. God can name a monster as the mage, to pick its target himself.',
  options: {
    target: lookupOption.optional().describe('Whom'),
    mana: manaOption,
    also: lookupOption.optional().describe('A second target, reached if there is a bead to spare'),
    mundane: flagOption.describe('No magic: god rolls, and 4 or more hits'),
    color: colorOption.describe('Another color than blue, for an indirect attack that god must allow'),
    effect: textSchema.optional().describe('How it looks'),
    mage: mageOption,
    ...extraOptions,
  },
  suggest: { mage: playableCharacters, target: presentCharacters, also: presentCharacters },
  run(seat, args): Reply {
    const attacker = args.mage ? playedCharacter(seat, args.mage) : actingCreature(seat);
    const named = [args.target, args.also].flatMap((name) => (name ? [findCharacter(seat, name).id] : []));
    const open = named.length > 0 ? [] : targetsOrRefuse(seat, attacker);
    const targets = [...new Set([...named, ...(open.length === 1 ? open.map(({ id }) => id) : [])])];
    const [target] = targets;
    if (!isMage(attacker)) {
      if (target) return seat.act(directMonster, { monster: attacker.id, target });
      return whomCard(seat, `Whom does ${attacker.name} go for?`, open, ({ id }, label) =>
        attackCommand.button(label, { mage: attacker.id, target: id }),
      );
    }
    if (args.mundane) return shootOrAsk(seat, attacker, target);
    return castOrPick(seat, attacker, { kind: 'attack', targets }, { ...args, color: args.color ?? 'blue' }, 'blue');
  },
});

function shootOrAsk(seat: ManaSeat, { id: mage, name }: Mage, target: string | undefined): Reply {
  if (target) return seat.act(shoot, { mage, target });
  const open = targetsOrRefuse(seat, mageById(seat.state, mage));
  if (open.length === 1) return shootOrAsk(seat, mageById(seat.state, mage), open[0]?.id);
  return whomCard(seat, `Whom does ${name} go for?`, open, ({ id }, label) =>
    shootMenu.button(label, { mage, target: id }),
  );
}

export const shootMenu = control({
  name: 'attack.mundane',
  options: { mage: idSchema, target: idSchema.optional() },
  run: (seat, { mage, target }): Reply => shootOrAsk(seat, playedMage(seat, mage), target),
});

export const healCommand = command({
  name: 'heal',
  description: 'Heal a mage with blue magic',
  help: 'The minimum is 1 more than the step on the hurt table, unless god has set one. It removes 1 hurt, and 1 more for each bead to spare.',
  options: { target: lookupOption.optional().describe('Whom'), mana: manaOption, mage: mageOption, ...extraOptions },
  suggest: { mage: ownMages, target: allMages },
  run(seat, args): Reply {
    const healer = playedMage(seat, args.mage);
    const hurt = args.target
      ? [findMage(seat, args.target)]
      : partyMages(seat.state).filter(({ sheet }) => sheet.hurt > 0);
    const [patient, another] = hurt;
    if (!patient) refuse('Nobody is hurt.');
    if (another)
      return whomCard(seat, `Whom does ${healer.name} heal?`, hurt, ({ id }, label) =>
        healCommand.button(label, { mage: healer.id, target: id }),
      );
    return castOrPick(seat, healer, { kind: 'heal', target: patient.id }, { ...args, color: 'blue' }, 'blue');
  },
});

const DEFENSE_TEXT: Record<(typeof DEFENSES)[number], string> = {
  ask: 'Ask me at each blow',
  block: 'Always block, with all I can',
  take: 'Always take it, and save the mana',
};

export const defenseMenu = (mage?: Mage): Select =>
  defend.select(
    'defense',
    {
      placeholder: 'My standing defense',
      options: DEFENSES.map((value) => ({ value, label: DEFENSE_TEXT[value], chosen: value === mage?.sheet.defense })),
    },
    { mage: mage?.id },
  );

const defend = control({
  name: 'defense',
  options: { mage: idSchema.optional(), defense: z.enum(DEFENSES) },
  run: (seat, args) => seat.act(setDefense, args),
});

const BLOWS = {
  ordinary: 'goes for',
  magical: 'hurls magic at',
  drain: 'tries to drink from',
  spell: 'has magic on its way to',
};
const PENALTIES: Partial<Record<Health, string>> = { hurt: '−1 mojo', 'really hurt': '−2 mojo' };

export const attackFeatures: Feature[] = [
  attackCommand,
  shootMenu,
  healCommand,
  defend,
  tell(struck, ({ attacker, target, kind }) => ({
    hue: 'red',
    lines: [md`⚔️ **${attacker.name}** ${BLOWS[kind]} **${target.name}**.`],
  })),
  show(strike, ({ data }, { state }) => ({
    hue: 'red',
    lines: [
      md`**How does ${mageById(state, data.target).name} meet ${data.attacker.name}?**`,
      small(
        data.kind === 'ordinary'
          ? 'Any one bead stops it. Otherwise god rolls, and you need 4.'
          : 'It is magic: only blue helps, and more blue helps more.',
      ),
    ],
  })),
  tell(blocked, ({ mage, color, mana, held }) => ({
    lines: [`🛡️ ${mage.name} blocks with ${beads(mana, color)}${held ? ', and it holds' : ', and it is not enough'}.`],
  })),
  tell(drained, ({ mage, beads, by }) => ({
    lines: [md`🕳️ ${by.name} drains **${mage.name}** of ${poolText(beads, 'nothing, there being none')}.`],
  })),
  tell(shrugged, ({ target }) => ({ lines: [md`It goes straight through. Only magic harms **${target.name}**.`] })),
  tell(wounded, ({ victim, levels, health, ours, stun, voice }, stage) => ({
    lines: [
      join(
        [
          md`${health === 'out' ? '💀' : '🩸'} **${victim.name}** takes ${levels} and is **${healthText(health, stage)}**`,
          ours && PENALTIES[health],
          stun > 0 && `stunned for ${plural(stun, 'turn')}`,
        ],
        ', ',
      ),
    ],
    aside: ours ? say(stage, 'wound', voice) : undefined,
  })),
  tell(mended, ({ patient, health }, stage) => ({
    lines: [md`💚 **${patient.name}** mends, and is ${healthText(health, stage)}.`],
  })),
  tell(soulLost, ({ mage }) => ({
    hue: 'black',
    lines: [
      md`🌑 A day has gone by, and **${mage.name}**’s soul has become a shadow. Whether that is the end is for a human to say, with /mage retire.`,
    ],
  })),
  tell(defenseSet, ({ mage, defense }) => ({
    lines: [md`🛡️ ${mage.name}’s standing defense: **${DEFENSE_TEXT[defense]}**.`],
  })),
];

import { z } from 'zod';
import type { Select } from '../../../../discord/cards/card.ts';
import { join, md, small } from '../../../../discord/cards/text.ts';
import type { Feature } from '../../../../discord/routing/mount.ts';
import { idSchema } from '../../../../rules/core/names.ts';
import { plural } from '../../../../rules/core/words.ts';
import { type Health, mended, shrugged, wounded } from '../../rules/fights/hurt.ts';
import { blocked, drained, strike, struck } from '../../rules/fights/strikes.ts';
import { defenseSet, setDefense } from '../../rules/mages/edits.ts';
import { mageById } from '../../rules/mages/mages.ts';
import { DEFENSES } from '../../rules/mages/sheet.ts';
import type { Mage } from '../../rules/state.ts';
import { soulLost } from '../../rules/time.ts';
import { beads, poolText } from '../beads.ts';
import { type ManaEventContext, ruleControl, show, tell } from '../kit.ts';
import { say } from '../voice.ts';

export const healthText = (health: Health, { settings }: Pick<ManaEventContext, 'settings'>): string =>
  health !== 'out' ? health : settings.crude ? 'fucked up' : 'out of action';

const DEFENSE_TEXT: Record<(typeof DEFENSES)[number], string> = {
  ask: 'Ask me at each blow',
  block: 'Always block, with all I can',
  take: 'Always take it, and save the mana',
};

export const defenseMenu = (mage?: Mage): Select =>
  defend.select(
    'defense',
    {
      placeholder: 'My standing defense, for later blows',
      options: DEFENSES.map((value) => ({ value, label: DEFENSE_TEXT[value], chosen: value === mage?.sheet.defense })),
    },
    { mage: mage?.id },
  );

const defend = ruleControl({
  name: 'defense',
  options: { mage: idSchema.optional(), defense: z.enum(DEFENSES) },
  rule: setDefense,
});

const BLOWS = {
  ordinary: 'goes for',
  magical: 'hurls magic at',
  drain: 'tries to drink from',
  spell: 'aims a spell at',
};
const PENALTIES: Partial<Record<Health, string>> = { hurt: '−1 mojo', 'really hurt': '−2 mojo' };

export const blowFeatures: Feature[] = [
  defend,
  tell(struck, ({ attacker, target, kind }) => ({
    hue: 'red',
    lines: [md`⚔️ **${attacker.name}** ${BLOWS[kind]} **${target.name}**.`],
  })),
  show(strike, ({ id, card, data }, { state }) => ({
    hue: 'red',
    controls: [[defenseMenu()]],
    next: [],
    lines: [
      md`**How does ${mageById(state, data.target).name} defend against ${data.attacker.name}?**`,
      // Blows of one kind on one message share their explanation.
      strike.all(state).find((blow) => blow.card === card && blow.data.kind === data.kind)?.id === id &&
        small(
          data.kind === 'ordinary'
            ? 'Any one bead stops it. Take it, and god’s die decides: half the time it misses.'
            : 'It is magic: only blue helps, and more blue helps more.',
        ),
    ],
  })),
  tell(blocked, ({ mage, color, mana, held }) => ({
    lines: [`🛡️ ${mage.name} blocks with ${beads(mana, color)}${held ? ', and it holds' : ', and it is not enough'}.`],
  })),
  tell(drained, ({ mage, beads, by }) => ({
    lines: [md`🕳️ ${by.name} drains **${mage.name}** of ${poolText(beads, 'nothing: the pool is empty')}.`],
  })),
  tell(shrugged, ({ target }) => ({ lines: [md`It goes straight through. Only magic harms **${target.name}**.`] })),
  tell(wounded, ({ victim, levels, health, ours, stun, voice }, ctx) => {
    const stunned = stun > 0 && `stunned for ${plural(stun, 'turn')}`;
    const state = join([md`**${healthText(health, ctx)}**`, ours && PENALTIES[health], stunned], ', ');
    return {
      lines: [md`${health === 'out' ? '💀' : '🩸'} **${victim.name}** takes ${levels} damage and is ${state}.`],
      aside: ours && voice !== undefined ? say(ctx, 'wound', voice) : undefined,
    };
  }),
  tell(mended, ({ patient, health }, ctx) => ({
    lines: [md`💚 **${patient.name}** mends, and is ${healthText(health, ctx)}.`],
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

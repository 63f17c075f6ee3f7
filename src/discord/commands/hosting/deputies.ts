import { capital } from '../../../rules/core/words.ts';
import { awaySet, deputySet, setAway, setDeputy } from '../../../rules/hosting/hosting.ts';
import { md, mention } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { needsTool } from '../../routing/offers.ts';
import { flagOption, personOption, tableOption } from '../../routing/options.ts';

/* Who rules when god does not: a deputy, or the dice. */

const away = anyGame.command({
  name: 'god away',
  description: 'Let the dice rule while you are gone, or come back',
  help: 'Ordinary rulings are rolled, waiting ones included. Challenges and other secrets stay as you set them.',
  role: 'god',
  options: { away: flagOption.describe('Leave it out to switch') },
  run: (ctx, args) => ctx.act(setAway, args),
});

const deputy = anyGame.command({
  name: 'table deputy',
  description: 'Appoint a second god, or dismiss one',
  help: 'A deputy sees every secret and can do all that god does. As with any change of god, hidden difficulties and sealed values are burned.',
  role: 'host',
  options: {
    person: personOption.describe('Who'),
    remove: flagOption.describe('Dismiss them'),
    table: tableOption,
  },
  whyNot: needsTool('change god'),
  run: (ctx, { person, remove }) => ctx.act(setDeputy, { member: person, remove }, { channel: ctx.row.home }),
});

export const deputyFeatures: Feature[] = [
  away,
  deputy,
  anyGame.tell(awaySet, (set, { game }) => ({
    lines: [`${capital(game.words.god)} ${set.away ? 'is away. Until further notice, the dice rule.' : 'is back.'}`],
    next: [set.away && away.button('I am back', { away: false })],
  })),
  anyGame.tell(deputySet, ({ member, deputy, god }) => ({
    lines: [
      md`${mention(member)} is ${deputy ? 'now' : 'no longer'} a deputy.`,
      god === 'human' && 'Any hidden difficulties and sealed values have been burned.',
    ],
  })),
];

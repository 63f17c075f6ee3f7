import { z } from 'zod';
import { listNames, type Named } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { plural } from '../../../rules/core/words.ts';
import { erased } from '../../../rules/hosting/erasure.ts';
import type { MemberRow } from '../../../store/queries/members.ts';
import { personalIn } from '../../../store/queries/personal.ts';
import { erase } from '../../../table/privacy/erasure.ts';
import { type Involvement, Search } from '../../../table/privacy/involvement.ts';
import type { Outcome } from '../../../table/tables.ts';
import { inSlices } from '../../../work/slices.ts';
import { askFirst, type Card, note } from '../../cards/card.ts';
import { type MaybeText, md, small } from '../../cards/text.ts';
import { clearAway, scrubbed } from '../../delivery/cleanup.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import type { Reply } from '../../routing/reply.ts';
import type { RequestContext } from '../../routing/request.ts';
import { dataExportOf } from './data-export.ts';

const reachOption = z.enum(['here', 'everywhere']);
type Reach = z.infer<typeof reachOption>;

const membershipsOf = ({ services, user, guild }: RequestContext, reach: Reach): MemberRow[] =>
  services.store
    .use(personalIn)
    .memberships(user)
    .filter(({ guildId }) => reach === 'everywhere' || guildId === guild);

function searchesFor(request: RequestContext, reach: Reach): Search[] {
  const { tables, catalog } = request.services;
  const memberships = membershipsOf(request, reach);
  if (memberships.length === 0) refuse(`Nothing is kept about you${reach === 'here' ? ' in this server' : ''}.`);
  return memberships.map((membership) => new Search(tables, membership, (id) => catalog.mounted(id).game));
}

function overview(request: RequestContext): Card {
  const all = membershipsOf(request, 'everywhere');
  const here = request.inGuild && all.some(({ guildId }) => guildId === request.guild);
  return {
    title: 'Your data',
    lines: [
      'The bot keeps your Discord id and display name, your characters, what you do and type at its tables, and your saved rolls, portraits and stories.',
      'It reads no messages, and passes nothing on. Whoever hosts it can read its database.',
      '',
      all.length === 0 && md`**Nothing is kept about you.**`,
    ],
    next: [
      all.length > 0 && download.button('Download my data', {}, { tone: 'primary' }),
      here && ask.button('Erase me from this server', { reach: 'here' }),
      all.length > Number(here) && ask.button('Erase me everywhere', { reach: 'everywhere' }),
    ],
  };
}

const privacy = anywhere.command({
  name: 'privacy',
  description: 'Download or erase what the bot keeps about you',
  help: 'It also works in a DM with the bot, for servers that you have left. Erasing asks first, and says what would go.',
  everywhere: true,
  options: {},
  run: overview,
});

const download = anywhere.control({
  name: 'privacy.export',
  slow: true,
  options: {},
  run: async (request): Promise<Card> => ({
    ...note('This is all that is kept about you, in every server.', privacy.button('Back')),
    files: [await dataExportOf(request.services, request.user, searchesFor(request, 'everywhere'))],
  }),
});

const namesOf = (characters: Named[]): string =>
  characters.length > 5 ? plural(characters.length, 'character') : listNames(characters);

function consequence({ member, state, own, borrowed, alone }: Involvement): MaybeText {
  const { name, host, deputies } = state.table;
  if (alone) return md`• **${name}** is deleted with all that it holds, since nobody else plays there.`;
  const heir = deputies.length > 0 ? 'a deputy' : 'a player, with the bot as god';
  const effects = [
    ...(own.length > 0 ? [`loses ${namesOf(own)}`] : []),
    ...(borrowed.length > 0 ? [`keeps ${namesOf(borrowed)}, whom you did not make, for others to claim`] : []),
    ...(host === member ? [`passes to ${heir}`] : []),
  ];
  return effects.length > 0 && md`• **${name}** ${effects.join(', and ')}.`;
}

const ask = anywhere.control({
  name: 'privacy.ask',
  alone: true,
  options: { reach: reachOption },
  async run(request, { reach }): Promise<Card> {
    const tables: Involvement[] = [];
    for (const search of searchesFor(request, reach)) tables.push(...(await inSlices(search.involvements())));
    return askFirst(
      reach === 'here' ? 'Erase you from this server?' : 'Erase you from every server?',
      [
        'The characters that you made, your actions and their texts, your drafts, saved rolls, portraits and imported stories all go. There is no undo.',
        ...tables.map(consequence),
        small(
          'Messages that are already on Discord stay there. /mage give saves a character, and /table handover a table.',
        ),
      ],
      confirm.button('Erase my data for good', { reach }),
      privacy.button('Keep it'),
    );
  },
});

const confirm = anywhere.control({
  name: 'privacy.erase',
  alone: true,
  options: { reach: reachOption },
  async run(request, { reach }): Promise<Reply> {
    const { services } = request;
    const outcomes: Outcome[] = [];
    const help = { scrubbed: (id: string) => scrubbed(services, id), tell: (one: Outcome) => outcomes.push(one) };
    try {
      for (const search of searchesFor(request, reach)) await inSlices(erase(services.tables, search, help));
    } catch (err) {
      if (outcomes.length === 0) throw err;
      services.log.error({ err }, 'An erasure was cut short');
      return {
        kind: 'delegated',
        outcomes,
        after: note('Sorry: I could erase only part of your data. Ask again soon.'),
      };
    }
    // They are erased by now, and what cannot be cleared away at present is tried again.
    await inSlices(clearAway(services)).catch((err: unknown) => services.log.error({ err }, 'An erasure was held up'));
    return { kind: 'delegated', outcomes, after: note('Your data is erased. If you play again, you start afresh.') };
  },
});

export const privacyFeatures: Feature[] = [
  privacy,
  download,
  ask,
  confirm,
  anyGame.tell(erased, () => ({
    lines: ['Someone has had their data erased, with the characters that they made. What they did is past undoing.'],
  })),
];

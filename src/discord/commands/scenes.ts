import { z } from 'zod';
import { DAY, formatSpan, HOUR } from '../../rules/core/clock.ts';
import { listNames, type Named } from '../../rules/core/names.ts';
import { knownNodes } from '../../rules/core/nodes.ts';
import { downtimeTaken, NOWHERE, sceneSet, setScene, takeDowntime } from '../../rules/core/scenes.ts';
import { nameSchema, textSchema } from '../../rules/core/words.ts';
import { upTo } from '../../rules/schemas/fields.ts';
import { md } from '../cards/text.ts';
import { anyGame } from '../routing/declare.ts';
import type { Suggestion } from '../routing/handler.ts';
import { type Feature, group } from '../routing/mount.ts';
import { needsTool } from '../routing/offers.ts';
import { lookupOption } from '../routing/options.ts';
import { overtly } from '../routing/reply.ts';
import type { TableContext } from '../routing/table-context.ts';

const partyText = (characters: Named[]): string => (characters.length > 8 ? 'The party' : listNames(characters));

const places = (ctx: TableContext): Suggestion[] => [{ name: NOWHERE }, ...knownNodes(ctx)];

const scene = anyGame.command({
  name: 'god scene',
  description: 'Start a new scene, ending whatever lasts for one',
  role: 'director',
  options: {
    name: nameSchema.describe('What the scene is called'),
    at: lookupOption.optional().describe('Move the party to this node or place'),
    mages: textSchema.optional().describe('Only for these, with commas between'),
    text: textSchema.optional().describe('What they find there'),
  },
  suggest: { at: places },
  whyNot: needsTool('scene'),
  run(ctx, args) {
    const acted = ctx.act(setScene, args);
    // The mages named may include one whom the table has not met.
    return args.mages ? acted : overtly(acted);
  },
});

const downtime = anyGame.command({
  name: 'god downtime',
  description: 'Let the whole party rest or recharge while time passes',
  role: 'director',
  options: {
    hours: z.int().min(0).max(1_000_000).optional().describe('How many hours; 8 unless you say'),
    days: upTo(1_000_000).describe('How many days'),
    at: lookupOption.optional().describe('A node to spend it at'),
  },
  suggest: { at: places },
  whyNot: needsTool('time'),
  run: (ctx, { days, hours = days > 0 ? 0 : 8, at }) =>
    overtly(ctx.act(takeDowntime, { minutes: days * DAY + hours * HOUR, at })),
});

export const sceneFeatures: Feature[] = [
  group('god', 'Tools for whoever runs the game'),
  scene,
  downtime,
  anyGame.tell(sceneSet, ({ name, text, moved, place, spot, only }, { presenter }) => ({
    title: `🎬 ${name}`,
    lines: [
      text !== '' && md`*${text}*`,
      moved.length > 0 && (place || spot)
        ? md`${partyText(moved)}: now at ${place ? md`**${place.name}**` : spot}.`
        : only && `For ${listNames(only)}.`,
    ],
    next: presenter.steps(),
  })),
  anyGame.tell(downtimeTaken, ({ minutes, place }) => ({
    title: `🛋️ Downtime${place ? ` at ${place.name}` : ''}`,
    lines: [`The party takes ${formatSpan(minutes)} off.`],
  })),
];

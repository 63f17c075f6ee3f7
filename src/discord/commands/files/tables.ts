import type { Game } from '../../../rules/core/game.ts';
import { switchCharacter } from '../../../rules/core/joining.ts';
import { idSchema, type Named } from '../../../rules/core/names.ts';
import { capital, nameSchema, plural } from '../../../rules/core/words.ts';
import { announceExport, tableExported } from '../../../rules/files/table-export.ts';
import { CLAIMS_SHOWN, openImported, tableImported, unclaimed } from '../../../rules/files/table-import.ts';
import type { Incoming } from '../../../table/files/convert.ts';
import { gamesOfFile, MOST_TABLE_BYTES } from '../../../table/files/table-file.ts';
import { readOut, sizeOf, writeIn } from '../../../table/files/transfer.ts';
import { Repeated } from '../../../table/tables.ts';
import { addSchedule } from '../../../table/time/schedules.ts';
import { inSlices } from '../../../work/slices.ts';
import { perform } from '../../../work/tasks.ts';
import { type Card, merge, namedOption, note, type Select } from '../../cards/card.ts';
import { paged, pageOption } from '../../cards/paging.ts';
import { commandLink, md, mention, type Text } from '../../cards/text.ts';
import { scrubbed } from '../../delivery/cleanup.ts';
import { anyGame, anywhere } from '../../routing/declare.ts';
import { download } from '../../routing/download.ts';
import type { Feature } from '../../routing/mount.ts';
import { needsTool } from '../../routing/offers.ts';
import { fileOption, tableOption } from '../../routing/options.ts';
import type { Acted, Reply } from '../../routing/reply.ts';
import { memberOf } from '../../routing/request.ts';
import { contextAt, findTable, type TableContext } from '../../routing/table-context.ts';
import { joinButtons } from '../characters/characters.ts';
import { godOption, newTable, requireFreeChannel } from '../hosting/opening.ts';
import { readTable, writeTable } from './tasks.ts';
import { jsonUpload } from './upload.ts';

/** The wording does not depend on whether anything was left out, since that would reveal that something is hidden. */
function secretsNote({ actor, game: { words } }: TableContext): Text {
  if (actor.seesSecrets) return `It holds what is behind your screen, so keep it from the players.`;
  return md`The bot is ${words.god} here, so the file holds only what you may know: hidden characters, ${words.node}s that you have not found and exact secret numbers are left out. For all of it, first make someone ${words.god} with ${commandLink('table handover')}.`;
}

const exportTable = anyGame.command({
  name: 'table export',
  description: 'The campaign as a file, to keep or to take elsewhere',
  help: 'The table is told. The file has no history, no open questions and nothing that names a person’s account.',
  role: 'director',
  whileClosed: true,
  slow: true,
  options: { table: tableOption },
  whyNot: needsTool('export'),
  async run(ctx) {
    const { game, row, state, actor, request } = ctx;
    const { name } = state.table;
    await inSlices(scrubbed(request.services, row.id));
    const table = await inSlices(readOut(request.services.store, ctx, row.id));
    const { text, portraitsLeft } = await perform(
      writeTable,
      { table, actor },
      { bytes: sizeOf(table), games: [game] },
    );
    const after: Card = {
      title: `${name}, as a file`,
      lines: [
        md`${commandLink('table import')} makes a new table of it, in any server. History stays here, and so do open questions and fights under way.`,
        secretsNote(ctx),
        portraitsLeft > 0 && `${plural(portraitsLeft, 'portrait')} did not fit within its 10 MB.`,
      ],
      files: [jsonUpload(name, 'table', text)],
    };
    // The table may have moved or gone while the file was being made.
    const now = contextAt(request, game, findTable(request, undefined, undefined));
    return { ...now.act(announceExport, undefined, { channel: now.row.home }), after };
  },
});

const importTable = anywhere.command({
  name: 'table import',
  description: 'Open a table in this channel from an exported file',
  help: 'You become its host. Players then claim their characters, and schedules start out paused.',
  // A public reply would let anyone open the file, and god's secrets with it.
  sealed: true,
  slow: true,
  options: {
    file: fileOption.describe('A file from /table export'),
    god: godOption.optional().describe('Who judges and keeps the secrets; as in the file unless you say'),
    name: nameSchema.optional().describe('What the campaign is called; as in the file unless you say'),
  },
  async run(request, { file, god, name }) {
    const { services } = request;
    const { store, catalog } = services;
    if (store.journal.get(request.id)) throw new Repeated();
    requireFreeChannel(request);
    const bytes = await download(services, file, MOST_TABLE_BYTES);
    const games = gamesOfFile(
      catalog.games.map(({ game }) => game),
      bytes,
    );
    const wanted = { bytes, id: request.id, god: god === 'me' ? 'human' : god } as const;
    const incoming = await perform(readTable, wanted, { bytes: bytes.length, games });
    const { table } = incoming.arrival;
    const host = memberOf(request);
    store.tables.begin(request.id, incoming.game);
    try {
      await inSlices(writeIn(store, request.id, host, incoming));
      const wish = { name, fallbackName: table.name, god: table.god };
      const acted = newTable(request, catalog.mounted(incoming.game).game, wish, (ctx) => open(ctx, incoming));
      return { ...acted, after: merge([welcome(incoming), acted.after ?? {}]) };
    } catch (error) {
      store.tables.remove(request.id);
      throw error;
    }
  },
});

function open(ctx: TableContext, { arrival, schedules }: Incoming): Acted {
  const acted = ctx.act(openImported, arrival);
  const { request, game, row, channel } = ctx;
  for (const [index, plan] of schedules.entries()) {
    const place = { id: `${row.id}s${index}`, tableId: row.id, channel };
    addSchedule(request.services.tables, game, { ...place, plan, paused: 'it came from a file' });
  }
  return acted;
}

const welcome = ({ schedules }: Incoming): Card => ({
  lines: [
    'The table is open, and you are its host.',
    schedules.length > 0 && md`Its schedules are paused. ${commandLink('table schedule list')} resumes them.`,
  ],
});

const claim = anyGame.ruleControl({ name: 'table.claim', options: { mage: idSchema }, rule: switchCharacter });

const claimSelect = ({ words }: Game, characters: Named[]): Select =>
  claim.select('mage', {
    placeholder: `Claim your ${words.character}`,
    options: characters.map(namedOption),
  });

const claimPage = anyGame.control({
  name: 'table.unclaimed',
  options: { page: pageOption },
  run({ game, state }, { page }): Reply {
    const waiting = unclaimed(state);
    if (waiting.length === 0) return note('Everyone has been claimed.', ...joinButtons(game));
    const { items, controls } = paged(waiting, page, CLAIMS_SHOWN, (label, page) => claimPage.button(label, { page }));
    return {
      lines: [`${capital(plural(waiting.length, game.words.character))} to claim.`],
      controls: [[claimSelect(game, items)], controls],
    };
  },
});

export const tableFileFeatures: Feature[] = [
  exportTable,
  importTable,
  claim,
  claimPage,
  anyGame.tell(tableExported, ({ by }) => note(md`${mention(by)} has exported this table as a file.`)),
  anyGame.tell(tableImported, ({ name, host, god, waiting, first }, { game }) => ({
    title: name,
    lines: [
      md`${mention(host)} has opened this game of **${game.name}** from a file, ${god === 'human' ? 'and is' : 'with the bot as'} ${game.words.god}.`,
      waiting > 0 &&
        md`${plural(waiting, `${game.words.character} waits`, `${game.words.character}s wait`)} to be claimed, here or with ${commandLink('mage switch')}.`,
    ],
    controls: [[claimSelect(game, first)]],
    next: [waiting > first.length && claimPage.button('Everyone unclaimed'), ...joinButtons(game)],
  })),
];

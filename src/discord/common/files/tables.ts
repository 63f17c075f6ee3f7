import { imageDimensionsFromData } from 'image-dimensions';
import { switchCharacter } from '../../../rules/core/characters.ts';
import type { Game } from '../../../rules/core/game.ts';
import { idSchema, type Named } from '../../../rules/core/names.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { announceExport, packCampaign, tableExported } from '../../../rules/core/table-export.ts';
import { CLAIMS_SHOWN, tableImported, unclaimed, unpackCampaign } from '../../../rules/core/table-import.ts';
import { capital, nameSchema, plural } from '../../../rules/core/words.ts';
import { type Belongings, packBelongings, unpackBelongings } from '../../../table/belongings.ts';
import { MOST_TABLE_BYTES, readTableFile, type TableFile, writeTableFile } from '../../../table/table-file.ts';
import { type Card, merge, namedOption, note, type Select } from '../../card.ts';
import { anyGame, anywhere } from '../../declare.ts';
import { download } from '../../download.ts';
import type { Feature } from '../../mount.ts';
import { fileOption, tableOption } from '../../options.ts';
import { paged, pageOption } from '../../paging.ts';
import type { Acted, Reply } from '../../reply.ts';
import type { Seat } from '../../seat.ts';
import { commandLink, md, mention, type Text } from '../../text.ts';
import { joinButtons } from '../characters.ts';
import { godOption, newTable, requireFreeChannel } from '../opening.ts';
import { parseJson } from './parse.ts';
import { jsonUpload } from './upload.ts';

const WIDEST_PORTRAIT = 512;
/** A WebP file gives its own length, less these bytes, at offset 4. */
const RIFF_HEADER = 8;

/** It reads the same whatever is hidden, or it would tell that something is. */
function secretsNote({ actor, game: { words } }: Seat): Text {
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
  run(seat) {
    const { game, row, state, visit } = seat;
    const { name } = state.table;
    const packed = packCampaign(seat);
    const belongings = packBelongings(visit.services.store, game, row.id, packed);
    const { text, portraitsLeft } = writeTableFile({ game, campaign: packed.campaign, belongings });
    const after: Card = {
      title: `${name}, as a file`,
      lines: [
        md`${commandLink('table import')} makes a new table of it, in any server. History stays here, and so do open questions and fights under way.`,
        secretsNote(seat),
        portraitsLeft > 0 && `${plural(portraitsLeft, 'portrait')} did not fit within its 10 MB.`,
      ],
      files: [jsonUpload(name, 'table', text)],
    };
    return { ...seat.act(announceExport, undefined, { channel: row.home }), after };
  },
});

const importTable = anywhere.command({
  name: 'table import',
  description: 'Open a table in this channel from an exported file',
  help: 'You become its host. Players then claim their characters, and schedules start out paused.',
  // A public reply would let anyone open the file, and god's secrets with it.
  sealed: true,
  slow: true,
  alone: true,
  options: {
    file: fileOption.describe('A file from /table export'),
    god: godOption.optional().describe('Who judges and keeps the secrets; as in the file unless you say'),
    name: nameSchema.optional().describe('What the campaign is called; as in the file unless you say'),
  },
  async run(visit, { file, god, name }) {
    const { services } = visit;
    requireFreeChannel(visit);
    const games = services.catalog.games.map(({ game }) => game);
    const read = readTableFile(games, parseJson(await download(services, file, MOST_TABLE_BYTES)));
    requireOurPortraits(read.belongings);
    const { table } = read.campaign;
    const chosen = god === 'me' ? 'human' : god;
    const wish = { name, fallbackName: table.name, god: chosen ?? table.god };
    const acted = newTable(visit, read.game, wish, (seat) => fill(seat, read));
    return { ...acted, after: merge([welcome(read), acted.after ?? {}]) };
  },
});

/** Decoding hundreds would take seconds, so each must only be whole and small. One that will not decode is not drawn. */
function requireOurPortraits({ portraits }: Belongings): void {
  for (const { character, webp } of portraits) {
    const image = Buffer.from(webp, 'base64');
    const header = imageDimensionsFromData(new Uint8Array(image));
    const small = header?.type === 'webp' && Math.max(header.width, header.height) <= WIDEST_PORTRAIT;
    const whole = small && image.readUInt32LE(4) + RIFF_HEADER === image.length;
    if (!whole) refuse(`The portrait of “${character}” is damaged, or not one of mine. Take it out of “portraits”.`);
  }
}

function fill(seat: Seat, { campaign, belongings }: TableFile): Acted {
  let ids = new Map<string, string>();
  const acted = seat.act((play) => {
    ids = unpackCampaign(play, campaign);
  }, undefined);
  unpackBelongings(seat.visit.services.tables, seat.row.id, seat, belongings, ids);
  return acted;
}

const welcome = ({ belongings: { schedules } }: TableFile): Card => ({
  lines: [
    'The table is open, and you are its host.',
    schedules.length > 0 && md`Its schedules are paused. ${commandLink('table schedule list')} resumes them.`,
  ],
});

const claim = anyGame.control({
  name: 'table.claim',
  options: { mage: idSchema },
  run: (seat, args) => seat.act(switchCharacter, args),
});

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

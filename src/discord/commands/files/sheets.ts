import { knownCharacters } from '../../../rules/core/characters.ts';
import type { Game } from '../../../rules/core/game.ts';
import { mayActFor } from '../../../rules/core/knowing.ts';
import { idSchema } from '../../../rules/core/names.ts';
import type { TableView } from '../../../rules/core/play.ts';
import type { Character } from '../../../rules/core/state.ts';
import { nameSchema } from '../../../rules/core/words.ts';
import { exportableCharacter, type Newcomer, newcomerSchema, writeSheetFile } from '../../../rules/files/sheet-file.ts';
import {
  importApproval,
  importDeclined,
  importSheet,
  mayReplace,
  namesakeOf,
  sheetReplaced,
  sheetTaken,
} from '../../../rules/files/sheet-import.ts';
import type { Draft } from '../../../table/state/drafts.ts';
import { perform } from '../../../work/tasks.ts';
import { type Card, note, type Upload } from '../../cards/card.ts';
import { commandLink, join, md, mention } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import { download } from '../../routing/download.ts';
import type { Feature } from '../../routing/mount.ts';
import { fileOption, mageOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import { contextAgain, type TableContext } from '../../routing/table-context.ts';
import { sheet } from '../characters/sheets.ts';
import { readSheet } from './tasks.ts';
import { jsonUpload } from './upload.ts';

const MOST_BYTES = 256 * 1024;

const uploadOf = (game: Game, character: Character): Upload =>
  jsonUpload(character.name, 'mage', JSON.stringify(writeSheetFile(game, character), null, 2));

const exportSheet = anyGame.command({
  name: 'mage export',
  description: 'A character sheet as a file, to keep or to take to another table',
  whileClosed: true,
  options: { mage: mageOption },
  suggest: { mage: (ctx) => knownCharacters(ctx).filter((one) => mayActFor(ctx.actor, one)) },
  run(ctx, { mage }) {
    const character = exportableCharacter(ctx, mage);
    const advice = md`${commandLink('mage import')} reads this at any table of ${ctx.game.name}.`;
    return { lines: [md`Here is **${character.name}**. ${advice}`], files: [uploadOf(ctx.game, character)] };
  },
});

const importFile = anyGame.command({
  name: 'mage import',
  description: 'Bring in a character from a JSON or YAML file',
  help: 'A legal starting build joins at once. Any other sheet waits for whoever directs to approve it.',
  alone: true,
  options: {
    file: fileOption.describe('A sheet from /mage export, or one that you typed'),
    as: nameSchema.optional().describe('Another name to play them under'),
  },
  async run(before, { file, as }) {
    const { request, game } = before;
    const bytes = await download(request.services, file, MOST_BYTES);
    const read = await perform(readSheet, { game: game.id, bytes }, { bytes: bytes.length, games: [game] });
    const newcomer = { ...read, name: as ?? read.name };
    const ctx = contextAgain(before);
    const namesake = namesakeOf(ctx, newcomer.name);
    return namesake ? clashCard(ctx, namesake, ctx.drafts.start(held, newcomer)) : ctx.act(importSheet, newcomer);
  },
});

/** A sheet whose name is taken waits here, so that the file need not be sent again. */
const held = { kind: 'import', schema: newcomerSchema };

function clashCard(ctx: TableContext, namesake: Character, { id: draft }: Draft<Newcomer>): Card {
  const replaceable = mayReplace(ctx, namesake);
  return {
    title: `There is already a ${ctx.game.words.character} called ${namesake.name}`,
    lines: [
      'Nothing has changed yet.',
      replaceable && !ctx.actor.directs && 'Replacing a sheet needs the approval of whoever directs.',
    ],
    next: [
      askName.button('Use another name', { draft }, { tone: 'primary' }),
      replaceable &&
        replace.button(`Replace ${namesake.name}’s sheet`, { draft, mage: namesake.id }, { tone: 'danger' }),
    ],
  };
}

const finish = (ctx: TableContext, draft: string, change: { name: string } | { replaces: string }): Reply =>
  ctx.drafts.finish(held, draft, (newcomer) => ctx.act(importSheet, { ...newcomer, ...change }));

const askName = anyGame.control({
  name: 'import.ask',
  options: { draft: idSchema },
  run(ctx, { draft }): Reply {
    const value = ctx.drafts.resume(held, draft).data.name;
    return rename.form('Another name', [{ key: 'name', label: 'Name', value }], { draft });
  },
});

const rename = anyGame.control({
  name: 'import.rename',
  options: { draft: idSchema, name: nameSchema },
  run(ctx, { draft: id, name }): Reply {
    const draft = ctx.drafts.resume(held, id);
    const namesake = namesakeOf(ctx, name);
    return namesake ? clashCard(ctx, namesake, draft) : finish(ctx, id, { name });
  },
});

const replace = anyGame.control({
  name: 'import.replace',
  options: { draft: idSchema, mage: idSchema },
  run: (ctx, { draft, mage }) => finish(ctx, draft, { replaces: mage }),
});

/** The character as they would be if approved, at a table that has them. */
function previewOf(view: TableView, prompt: string): { view: TableView; character: Character } {
  const { game, state } = view;
  const { id, data } = importApproval.get(view, prompt);
  const sheet = game.schemas.sheet.parse(data.sheet);
  const character: Character = {
    id,
    name: data.name,
    owner: data.by,
    visibility: 'open',
    active: false,
    retired: false,
    sheet,
  };
  return { view: { ...view, state: { ...state, characters: [...state.characters, character] } }, character };
}

const inspect = anyGame.control({
  name: 'import.read',
  options: { prompt: idSchema },
  run(ctx, { prompt }) {
    const { view, character } = previewOf(ctx, prompt);
    // The card leaves out small print that whoever approves may care about, and the file does not.
    const files = ctx.actor.directs ? [uploadOf(ctx.game, character)] : [];
    return { ...ctx.presenter.sheet(view, character), controls: [], next: [], files };
  },
});

export const sheetFileFeatures: Feature[] = [
  exportSheet,
  importFile,
  askName,
  rename,
  replace,
  inspect,
  anyGame.show(importApproval, ({ id, data }, onlooker) => {
    const { view, character } = previewOf(onlooker, id);
    const { subtitle, hue, stats } = view.game.glance(view.state, character);
    const replaced = view.state.characters.find((one) => one.id === data.replaces);
    return {
      title: `${data.name} waits for approval`,
      hue,
      lines: [
        replaced
          ? md`${mention(data.by)} asks to replace **${replaced.name}**’s sheet with one from a file.`
          : md`${mention(data.by)} brings a sheet that is not a plain starting build.`,
        subtitle,
        join(stats.map(({ label, value }) => `${label} ${value}`)),
      ],
      controls: [[inspect.button('Read the sheet', { prompt: id })]],
    };
  }),
  anyGame.tell(sheetTaken, ({ by }) => ({ lines: [md`${mention(by)} took the sheet as it stood in the file.`] })),
  anyGame.tell(sheetReplaced, ({ character, by }, { presenter }) => ({
    title: `${character.name} has a new sheet`,
    lines: [md`${mention(by)} took it as it stood in a file.`],
    next: [...presenter.steps(), sheet.button('Sheet', { mage: character.id })],
  })),
  anyGame.tell(importDeclined, ({ name }) => note(md`The file for **${name}** was not taken.`)),
];

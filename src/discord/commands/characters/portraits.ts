import { PORTRAIT_BYTES, portraitFrom } from '../../../pictures/portrait.ts';
import { managed, playedCharacter, readableCharacter } from '../../../rules/core/characters.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { portraitsIn } from '../../../store/queries/portraits.ts';
import { type Card, note } from '../../cards/card.ts';
import { md } from '../../cards/text.ts';
import { Lanes } from '../../delivery/lanes.ts';
import { anyGame } from '../../routing/declare.ts';
import { download } from '../../routing/download.ts';
import type { Feature } from '../../routing/mount.ts';
import { type Attachment, flagOption, mageOption, pictureOption } from '../../routing/options.ts';
import type { Services } from '../../routing/request.ts';
import { contextAgain, type TableContext } from '../../routing/table-context.ts';
import { privateSheet, sheet } from './sheets.ts';

/** A large photograph takes much memory to decode, so they go one at a time. */
const decoding = new Lanes();

export async function fetchPicture(services: Services, file: Attachment, shape = portraitFrom): Promise<Buffer> {
  const upload = await download(services, file, PORTRAIT_BYTES);
  return decoding.run('portraits', () => shape(upload));
}

function removePortrait(ctx: TableContext, mage: string | undefined): Card {
  const { id, name } = managed(ctx, readableCharacter(ctx, mage));
  const portraits = ctx.request.services.store.use(portraitsIn);
  if (!portraits.get(ctx.row.id, id)) refuse(`${name} has no portrait.`);
  portraits.remove(ctx.row.id, id);
  return note(md`The portrait of **${name}** is gone.`, sheet.button('Sheet', { mage: id }));
}

const portrait = anyGame.command({
  name: 'mage portrait',
  description: 'Put a picture on a character’s card',
  help: 'It is cropped to a small square, and shown to those who may read the sheet.',
  alone: true,
  options: {
    file: pictureOption.optional().describe('A PNG, JPEG or WebP picture of up to 10 MB'),
    mage: mageOption,
    remove: flagOption.describe('Take the portrait down instead'),
  },
  async run(before, { file, mage, remove }) {
    if (remove && !file) return removePortrait(before, mage);
    if (remove || !file) refuse('Either attach a picture as file, or use remove:True.');
    const { request } = before;
    const { id } = playedCharacter(before, mage);
    const image = await fetchPicture(request.services, file);

    const ctx = contextAgain(before);
    const character = playedCharacter(ctx, id);
    const row = { tableId: ctx.row.id, characterId: id, memberId: ctx.actor.member, image };
    const portraits = request.services.store.use(portraitsIn);
    portraits.sweep(ctx.row.id);
    portraits.put(row);
    return privateSheet(ctx, character);
  },
});

export const portraitFeatures: Feature[] = [portrait];

import { drawCharacter } from '../../../pictures/character.ts';
import { ONLOOKER } from '../../../rules/core/audience.ts';
import { activeCharacter, knownCharacters, readableCharacter } from '../../../rules/core/characters.ts';
import { mayActFor, mayRead } from '../../../rules/core/knowing.ts';
import type { TableView } from '../../../rules/core/play.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import type { Character } from '../../../rules/core/state.ts';
import { portraitsIn } from '../../../store/queries/portraits.ts';
import type { Button, Card } from '../../cards/card.ts';
import { renderContextOf } from '../../cards/event-cards.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { flagOption, mageOption } from '../../routing/options.ts';
import { publicly, type Reply } from '../../routing/reply.ts';
import type { TableContext } from '../../routing/table-context.ts';
import { spellOut } from '../../routing/typed.ts';
import { gearList, inBrief } from '../campaign/gear.ts';
import { mayAttach } from '../charts.ts';
import { edit, listCard } from './characters.ts';
import { describe } from './descriptions.ts';
import { sheetRoute } from './routes.ts';

export const readableCharacters = (view: TableView): Character[] =>
  knownCharacters(view).filter((one) => mayRead(view.actor, one));

const portraitOf = ({ request, row }: TableContext, { id }: Character): Buffer | undefined =>
  request.services.store.use(portraitsIn).get(row.id, id);

/**
 * The sheet in words or as a picture, since both at once say everything twice and overflow a phone's screen.
 * Only for someone who may read the sheet.
 */
async function sheetCard(ctx: TableContext, character: Character, view: TableView, asPicture: boolean): Promise<Card> {
  const card = ctx.presenter.sheet(view, character);
  const { description, gear = [] } = character;
  const added = [
    { label: 'Description', text: description ?? '' },
    { label: 'Gear', text: inBrief(gear) },
  ].filter(({ text }) => text !== '');
  const fields = [...(card.fields ?? []), ...added.map(({ label, text }) => ({ name: label, value: text }))];
  if (!asPicture) return { ...card, fields };
  const { names = {} } = renderContextOf(ctx.request.services, ctx.row.id);
  const words = (text: string): string => spellOut(text, names);
  const glance = ctx.game.glance(ctx.state, character);
  const notes = [...glance.notes, ...added].map(({ label, text }) => ({ label, text: words(text) }));
  const spelled = { ...glance, subtitle: words(glance.subtitle), conditions: glance.conditions.map(words), notes };
  const image = await drawCharacter(words(character.name), spelled, portraitOf(ctx, character));
  return { title: card.title, hue: card.hue, controls: card.controls, image };
}

const flipButton = ({ id }: Character, picture: boolean): Button =>
  sheet.button(picture ? 'Picture' : 'In words', { mage: id, picture }, { emoji: picture ? '🖼️' : '📜' });

/** A sheet with a portrait opens as a picture. */
export async function privateSheet(ctx: TableContext, character: Character, wanted?: boolean): Promise<Card> {
  const drawable = mayAttach(ctx.request);
  const picture = drawable && (wanted ?? portraitOf(ctx, character) !== undefined);
  const mage = character.id;
  const playable = mayActFor(ctx.actor, character) && !character.retired;
  return {
    ...(await sheetCard(ctx, character, ctx, picture)),
    next: [
      drawable && flipButton(character, !picture),
      character.visibility === 'open' && showSheet.button('Show the table', { mage, picture }),
      playable && edit.button('Edit', { mage }),
      playable && describe.button('Describe', { mage }),
      gearList.button('Gear', { mage }),
    ],
  };
}

export const sheet = anyGame.command({
  ...sheetRoute,
  description: 'A character sheet, for your eyes, with a button to show the table',
  help: 'A button turns the words into a picture, and back. A sheet with a portrait opens on its picture.',
  whileClosed: true,
  alone: true,
  suggest: { mage: readableCharacters },
  run(ctx, { mage, picture }): Reply | Promise<Reply> {
    // God presses the Sheet button under other people's cards, and often plays nobody.
    if (mage === undefined && ctx.actor.seesSecrets && !activeCharacter(ctx)) return listCard(ctx, 0);
    return privateSheet(ctx, readableCharacter(ctx, mage), picture);
  },
});

const showSheet = anyGame.control({
  name: 'sheet.show',
  whileClosed: true,
  alone: true,
  options: { mage: mageOption, picture: flagOption },
  async run(ctx, args): Promise<Reply> {
    const character = readableCharacter(ctx, args.mage);
    if (character.visibility !== 'open') refuse('That sheet stays behind the screen.');
    const drawable = mayAttach(ctx.request);
    const picture = drawable && args.picture === true;
    const card = await sheetCard(ctx, character, { ...ctx, actor: ONLOOKER }, picture);
    return publicly({ ...card, controls: [], next: [drawable && flipButton(character, !picture)] });
  },
});

export const sheetFeatures: Feature[] = [sheet, showSheet];

import { drawCharacter } from '../../pictures/character.ts';
import { ONLOOKER } from '../../rules/core/audience.ts';
import { knownCharacters, mayActFor, mayRead, readableCharacter } from '../../rules/core/characters.ts';
import type { Look } from '../../rules/core/play.ts';
import { refuse } from '../../rules/core/refusal.ts';
import type { Character } from '../../rules/core/state.ts';
import { portraitsIn } from '../../store/portraits.ts';
import type { Card } from '../card.ts';
import { anyGame } from '../declare.ts';
import type { Feature } from '../mount.ts';
import { mageOption } from '../options.ts';
import { publicly, type Reply } from '../reply.ts';
import type { Seat } from '../seat.ts';
import { edit } from './characters.ts';

export const readableCharacters = (look: Look): Character[] =>
  knownCharacters(look).filter((one) => mayRead(look.actor, one));

/** The sheet in words, with its picture where the bot may attach one. Only for someone who may read the sheet. */
async function sheetCard(seat: Seat, character: Character, look: Look): Promise<Card> {
  const { services, lacking } = seat.visit;
  const card = seat.presenter.sheet(look, character);
  if (lacking.includes('Attach Files')) return card;
  const portrait = services.store.use(portraitsIn).get(seat.row.id, character.id);
  return { ...card, image: await drawCharacter(character.name, seat.game.glance(seat.state, character), portrait) };
}

export async function privateSheet(seat: Seat, character: Character): Promise<Card> {
  const args = { mage: character.id };
  const playable = mayActFor(seat.actor, character) && !character.retired;
  return {
    ...(await sheetCard(seat, character, seat)),
    next: [
      character.visibility === 'open' && showSheet.button('Show the table', args),
      playable && edit.button('Edit', args),
    ],
  };
}

export const sheet = anyGame.command({
  name: 'sheet',
  description: 'A character sheet, for your eyes, with a button to show the table',
  whileClosed: true,
  alone: true,
  options: { mage: mageOption },
  suggest: { mage: readableCharacters },
  run: (seat, { mage }): Promise<Reply> => privateSheet(seat, readableCharacter(seat, mage)),
});

const showSheet = anyGame.control({
  name: 'sheet.show',
  whileClosed: true,
  alone: true,
  options: { mage: mageOption },
  async run(seat, { mage }) {
    const character = readableCharacter(seat, mage);
    if (character.visibility !== 'open') refuse('That sheet stays behind the screen.');
    const card = await sheetCard(seat, character, { ...seat, actor: ONLOOKER });
    return publicly({ ...card, controls: [], next: [] });
  },
});

export const sheetFeatures: Feature[] = [sheet, showSheet];

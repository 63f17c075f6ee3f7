import { ONLOOKER } from '../../rules/core/audience.ts';
import { knownCharacters, mayActFor, mayRead, readableCharacter } from '../../rules/core/characters.ts';
import type { Look } from '../../rules/core/play.ts';
import { refuse } from '../../rules/core/refusal.ts';
import type { Character } from '../../rules/core/state.ts';
import { anyGame } from '../declare.ts';
import type { Feature } from '../mount.ts';
import { mageOption } from '../options.ts';
import { publicly, type Reply } from '../reply.ts';
import { edit } from './characters.ts';

export const readableCharacters = (look: Look): Character[] =>
  knownCharacters(look).filter((one) => mayRead(look.actor, one));

export const sheet = anyGame.command({
  name: 'sheet',
  description: 'A character sheet, for your eyes, with a button to show the table',
  whileClosed: true,
  options: { mage: mageOption },
  suggest: { mage: readableCharacters },
  run(seat, { mage }): Reply {
    const character = readableCharacter(seat, mage);
    const args = { mage: character.id };
    const playable = mayActFor(seat.actor, character) && !character.retired;
    return {
      ...seat.presenter.sheet(seat, character),
      next: [
        character.visibility === 'open' && showSheet.button('Show the table', args),
        playable && edit.button('Edit', args),
      ],
    };
  },
});

const showSheet = anyGame.control({
  name: 'sheet.show',
  whileClosed: true,
  options: { mage: mageOption },
  run(seat, { mage }) {
    const character = readableCharacter(seat, mage);
    if (character.visibility !== 'open') refuse('That sheet stays behind the screen.');
    return publicly({ ...seat.presenter.sheet({ ...seat, actor: ONLOOKER }, character), controls: [], next: [] });
  },
});

export const sheetFeatures: Feature[] = [sheet, showSheet];

import { knownCharacters, mayActFor } from '../../../rules/core/characters.ts';
import { writeSheetFile } from '../../../rules/core/sheet-file.ts';
import { anyGame } from '../../declare.ts';
import type { Feature } from '../../mount.ts';
import { mageOption } from '../../options.ts';
import { commandLink, md } from '../../text.ts';
import { jsonUpload } from './upload.ts';

const exportSheet = anyGame.command({
  name: 'mage export',
  description: 'A character sheet as a file, to keep or to take to another table',
  whileClosed: true,
  options: { mage: mageOption },
  suggest: { mage: (seat) => knownCharacters(seat).filter((one) => mayActFor(seat.actor, one)) },
  run(seat, { mage }) {
    const file = writeSheetFile(seat, mage);
    return {
      lines: [
        md`Here is **${file.name}**. ${commandLink('mage import')} reads this at any table of ${seat.game.name}.`,
      ],
      files: [jsonUpload(file.name, 'mage', JSON.stringify(file, null, 2))],
    };
  },
});

export const sheetFileFeatures: Feature[] = [exportSheet];

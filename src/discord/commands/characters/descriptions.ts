import { characterDescribed, describeCharacter } from '../../../rules/campaign/gear.ts';
import { descriptionSchema } from '../../../rules/campaign/things.ts';
import { playedCharacter } from '../../../rules/core/characters.ts';
import { md } from '../../cards/text.ts';
import { anyGame } from '../../routing/declare.ts';
import type { Feature } from '../../routing/mount.ts';
import { lookupOption, mageOption } from '../../routing/options.ts';
import type { Reply } from '../../routing/reply.ts';
import { speechField } from '../campaign/say.ts';
import { sheetRoute } from './routes.ts';

export const describe = anyGame.command({
  name: 'mage describe',
  description: 'Say what a character looks like, for their sheet',
  options: { mage: mageOption },
  run(ctx, args): Reply {
    const { id, description } = playedCharacter(ctx, args.mage);
    const field = speechField('What others see', { value: description, optional: true });
    return described.form('Description', [field], { mage: id });
  },
});

const described = anyGame.control({
  name: 'mage.described',
  options: { mage: lookupOption, text: descriptionSchema.optional() },
  run: (ctx, args) => ctx.act(describeCharacter, args),
});

export const descriptionFeatures: Feature[] = [
  describe,
  described,
  anyGame.tell(characterDescribed, ({ character }) => ({
    lines: [md`**${character.name}**’s description has changed.`],
    next: [sheetRoute.button('Sheet', { mage: character.id })],
  })),
];

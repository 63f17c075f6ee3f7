import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/discord/games.ts';
import { openWorld } from '../../support/conversation.ts';

async function withMage(game = GAMES[0].game, as = 'Wren 🐺') {
  const world = await openWorld();
  const guild = world.guild();
  await guild.god.slash('table start', { game: game.id });
  await guild.ann.slash('mage pregen', { name: game.pregens[0].name, as });
  return { world, game, ...guild };
}

describe('the character card', () => {
  it.each(GAMES.map(({ game }) => game))('comes with a sheet of $name, with alt text', async (game) => {
    const { ann, bo } = await withMage(game);
    const { files } = await ann.slash('sheet');
    expect(files).toMatchObject([{ name: 'character.png', description: expect.stringContaining('of Wren 🐺.') }]);
    await ann.press('Show the table');
    expect(bo.messages.at(-1).files[0].data.equals(files[0].data)).toBe(true);
  });

  it.each(['魔法使い', `${'x'.repeat(52)}👩‍👩‍👧`, '@here'])('keeps the name %s whole in words', async (name) => {
    const { ann } = await withMage(undefined, name);
    expect((await ann.slash('sheet')).files[0].description).toContain(name);
  });

  it('is left out where the bot may not attach files', async () => {
    const { ann, channel } = await withMage();
    channel.denied.add('AttachFiles');
    expect(await ann.slash('sheet')).toMatchObject({ files: [], text: expect.stringContaining('Wren') });
  });
});

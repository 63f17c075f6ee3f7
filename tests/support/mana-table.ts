import { expect, onTestFinished } from 'vitest';
import { openWorld } from './conversation.ts';

/**
 * The table of `Chicago` in a channel: Ann plays Leroy, who holds 8 blue, and Bo plays Jennifer, who holds 8 red, each with
 * 2 of every other color. The test fails if any card is left with two buttons of the same label.
 */
export async function openChicago({ god = 'me', ...options } = {}) {
  const world = await openWorld(options);
  const guild = world.guild();
  await guild.god.slash('table start', { god });
  for (const [player, mage, own] of [
    [guild.ann, 'Leroy', 'blue'],
    [guild.bo, 'Jennifer', 'red'],
  ] as const) {
    await player.slash('mage pregen', { name: mage });
    const colors = ['red', 'green', 'blue', 'purple'].filter((color) => color !== own);
    await guild.god.slash('god set', { mage, field: own, value: 8 });
    for (const field of colors) await guild.god.slash('god set', { mage, field, value: 2 });
  }
  onTestFinished(() => {
    const cards = [guild.god, guild.ann, guild.bo].flatMap(({ messages }) => messages);
    expect(cards.map(({ buttons }) => buttons).filter((labels) => new Set(labels).size < labels.length)).toEqual([]);
  });
  return { world, ...guild };
}

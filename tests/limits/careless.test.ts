import { expect, test } from 'vitest';
import careless from '../../scripts/soak/trials/careless.ts';

test('careless play in every game always gets an answer that Discord accepts', async () => {
  expect(await careless.run({ size: 320, seed: 1, progress: () => {} })).toMatch(/in 8 campaigns, and no fault/);
}, 300_000);

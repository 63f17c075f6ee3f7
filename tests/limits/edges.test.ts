import { afterAll, beforeAll, expect, test } from 'vitest';
import { Luck } from '../../scripts/soak/crowd/luck.ts';
import { Playground } from '../../scripts/soak/crowd/playground.ts';
import { Reach } from '../../scripts/soak/crowd/reach.ts';
import { EDGES, overstep } from '../../scripts/soak/limits/edges.ts';
import { Site } from '../../scripts/soak/limits/site.ts';

let ground: Playground;
beforeAll(async () => {
  ground = await Playground.open(new Luck(1), new Reach());
});
afterAll(() => ground.close());

test.each(EDGES)('$limit is allowed, and past it comes a private refusal that names it', async (edge) => {
  await overstep(ground, edge, await edge.approach(new Site(ground)));
  expect(ground.faults.splice(0)).toEqual([]);
});

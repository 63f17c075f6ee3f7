import { z } from 'zod';
import { d6, event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { type Choice, promptKind, showAgain } from '../../../../rules/core/prompts.ts';
import type { Prompt } from '../../../../rules/core/state.ts';
import { capital, shorten } from '../../../../rules/core/words.ts';
import { flagSchema } from '../../../../rules/schemas/fields.ts';
import { mageOf, playersOf } from '../mages/mages.ts';
import {
  activeSpheres,
  capsOf,
  isInStory,
  isOut,
  isWounded,
  ranksOf,
  targetSchema,
  trackSchema,
} from '../mages/sheet.ts';
import { type Sphere, sphereSchema } from '../mages/traits.ts';
import { chanceOf, poolSchema, rollPool, successesOf } from '../rolls/dice.ts';
import { facesSchema, needSchema } from '../rolls/test.ts';
import type { Awakened, AwakenedPlay, AwakenedState } from '../state.ts';

const brinkSchema = z.object({
  mage: idSchema,
  sphere: sphereSchema,
  need: needSchema,
  target: targetSchema,
  motive: z.boolean(),
});
export type Brink = z.infer<typeof brinkSchema>;

const changeSchema = z.object({ mage: namedSchema, sphere: sphereSchema, track: trackSchema, wounded: flagSchema });

export const broke = event('broke', changeSchema.extend({ voice: z.int(), inStory: z.boolean().optional() }), () => ({
  tally: { Breaks: 1 },
}));
export const hardened = event('hardened', changeSchema, () => ({ tally: { 'ranks Hardened': 1 } }));
export const steeled = event(
  'steeled',
  z.object({
    mage: namedSchema,
    paidFrom: sphereSchema,
    pool: poolSchema,
    faces: facesSchema,
    automatic: z.int(),
    need: z.int(),
  }),
  ({ faces }) => ({ dice: faces.map(d6) }),
);

/** The Spheres whose charge could pay for a Harden roll. None, where the rank could not Harden anyway. */
function payersOf(state: AwakenedState, brink: Brink): Sphere[] {
  const { sheet } = mageOf(state, brink);
  const track = sheet.spheres[brink.sphere];
  if (isOut(sheet) || track.open === 0 || track.hardened >= capsOf(sheet, brink.sphere).hardened) return [];
  return (brink.motive ? activeSpheres(sheet) : [brink.sphere]).filter((one) => sheet.spheres[one].charges > 0);
}

export function hardenOdds(state: AwakenedState, brink: Brink): { dice: number; automatic: number; chance: number } {
  const { sheet } = mageOf(state, brink);
  const dice = ranksOf(sheet, brink.sphere);
  const automatic = sheet.spheres[brink.sphere].hardened;
  return { dice, automatic, chance: chanceOf({ dice, target: brink.target }, brink.need - automatic) };
}

function breakSphere(play: AwakenedPlay, brink: Brink): void {
  const mage = mageOf(play.state, brink);
  const { sphere } = brink;
  const track = mage.sheet.spheres[sphere];
  const rank = track.open > 0 ? 'open' : 'hardened';
  if (track[rank] > 0) {
    track[rank] -= 1;
    track.broken += 1;
  }
  // Counting breaks behind the screen would show in the next line that the table reads.
  const voice = mage.visibility === 'open' ? play.nth(`break ${sphere}`) : 0;
  const inStory = isInStory(mage.sheet) || undefined;
  play.emit(broke, { mage, sphere, track, voice, inStory, wounded: isWounded(mage.sheet) }, readersOf(mage));
}

function harden(play: AwakenedPlay, brink: Brink, paidFrom: Sphere): void {
  const mage = mageOf(play.state, brink);
  const { sphere, target, need } = brink;
  const { dice, automatic } = hardenOdds(play.state, brink);
  const pool = { dice, target };
  mage.sheet.spheres[paidFrom].charges -= 1;
  const faces = rollPool(play, pool);
  play.emit(steeled, { mage, paidFrom, pool, faces, automatic, need }, readersOf(mage));
  if (successesOf({ faces, target }) + automatic < need) {
    breakSphere(play, brink);
    return;
  }
  const track = mage.sheet.spheres[sphere];
  track.open -= 1;
  track.hardened += 1;
  play.emit(hardened, { mage, sphere, track, wounded: isWounded(mage.sheet) }, readersOf(mage));
}

export function faceBreak(play: AwakenedPlay, brink: Brink, merciless: boolean): void {
  if (merciless || payersOf(play.state, brink).length === 0) breakSphere(play, brink);
  else breaking.ask(play, brink, readersOf(mageOf(play.state, brink)));
}

function giveWay(play: AwakenedPlay, prompt: Prompt<Brink>): void {
  breaking.close(play, prompt);
  breakSphere(play, prompt.data);
}

const INTENSITIES = [1, 2, 3, 4, 5, 6, 7, 8];

/** A mage who is about to break, and has a charge with which to Harden instead. */
export const breaking = promptKind<Awakened, Brink>({
  kind: 'breaking',
  schema: brinkSchema,
  choices(state, { data }): Choice[] {
    const own = playersOf([data]);
    const name = shorten(mageOf(state, data).name, 20);
    const payers = payersOf(state, data).map((key): Choice => {
      const label = key === data.sphere ? `Harden ${name}` : `Harden with a ${capital(key)} charge`;
      return {
        key,
        label,
        for: own,
        ...(key === data.sphere ? { tone: 'primary' } : { menu: 'Use another Sphere’s charge' }),
      };
    });
    const intensities = INTENSITIES.filter((need) => need !== data.need && state.table.god === 'human').map(
      (need): Choice => ({
        key: `need ${need}`,
        label: `Hardening needs ${need}`,
        for: ['god'],
        menu: 'Storyteller: change the threshold',
      }),
    );
    return [...payers, { key: 'break', label: `Let ${name} break`, for: own, tone: 'danger' }, ...intensities];
  },
  answer(play, prompt, key): void {
    const payer = sphereSchema.safeParse(key).data;
    if (payer) {
      breaking.close(play, prompt);
      harden(play, prompt.data, payer);
    } else if (key === 'break') giveWay(play, prompt);
    else {
      prompt.data.need = Number(key.split(' ')[1]);
      showAgain(play, prompt);
    }
  },
  waitsFor: (_, { data }) => playersOf([data]),
  awaited: 'to decide whether a Sphere breaks',
  byDefault: 'the charge is kept and the Sphere breaks',
  lapse: giveWay,
});

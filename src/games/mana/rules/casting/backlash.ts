import { z } from 'zod';
import { HOUR } from '../../../../rules/core/clock.ts';
import { event } from '../../../../rules/core/events.ts';
import { knowersOf } from '../../../../rules/core/knowing.ts';
import { namedSchema } from '../../../../rules/core/names.ts';
import { pick } from '../../../../rules/core/play.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import type { Color } from '../colors.ts';
import { addCondition, afflicted } from '../mages/conditions.ts';
import { findMage, suffers } from '../mages/mages.ts';
import { type Bite, type Condition, conditionSchema, type MageSheet } from '../mages/sheet.ts';
import type { Mage, ManaPlay } from '../state.ts';

type Backlash = [name: string, bite: Bite, hours: number, text: string];

/** What god does to a mage of each color. The only color that one bars is the mage's own, since another may never be missed. */
export const BACKLASHES: Record<Color, Backlash[]> = {
  red: [
    ['Lagging shadow', 'mojo', 2, 'Your shadow runs a second behind, and half your strength goes to waiting for it.'],
    ['Compulsive honesty', 'luck', 3, 'Every lie comes out as the truth, with footnotes.'],
    ['Two left feet', 'luck', 2, 'Literally. None of your shoes are ready for this.'],
    ['Hated by engines', 'red', 2, 'Every motor stalls as you walk up, and every trick of yours with it.'],
    ['Wrong face', 'luck', 4, 'You look like someone who owes money all over this neighborhood.'],
    ['Hummingbird heart', 'slow', 6, 'You cannot sit still long enough to soak anything up.'],
    ['Double vision', 'mojo', 3, 'There are two of everything, and you keep picking the wrong one.'],
    ['Treacle', 'mojo', 2, 'The air has set around you. Doors close before you reach them.'],
    ['Laugh track', 'giddy', 3, 'An unseen audience finds everything you do hilarious. It is catching.'],
    ['Paper arms', 'luck', 3, 'From the elbows down you are a rather good illusion.'],
    ['Understudy', 'mojo', 3, 'A copy of you is loose in town, spending your magic and your good name.'],
    ['Fire-engine red', 'slow', 8, 'Skin, teeth and all. You glow too brightly to get any rest.'],
  ],
  green: [
    ['Declined', 'luck', 4, 'Every card, every coin slot, every favor. Even the library.'],
    ['Taking root', 'giddy', 3, 'Your shoes have started drawing water, and you have never felt so content.'],
    ['Pigeon king', 'luck', 3, 'They have chosen you. They attend all your meetings.'],
    ['Static', 'mojo', 2, 'Your magic leaks into every doorknob you pass.'],
    ['Audited', 'slow', 6, 'Each bead that comes in must be declared, in triplicate.'],
    ['Hay fever', 'mojo', 3, 'You are allergic to your own mana.'],
    ['Black cat convention', 'luck', 2, 'They are lining up to cross your path.'],
    ['Hold music', 'mojo', 3, 'It plays inside your skull. Your thoughts are important to us.'],
    ['Overripe', 'giddy', 4, 'You have begun, gently, to ferment.'],
    ['Wilted', 'green', 2, 'You droop like a houseplant in a bachelor’s flat, and nothing will grow for you.'],
    ['Compound interest', 'mojo', 2, 'The universe has noticed what you borrowed, and is garnishing your wages.'],
    ['Moss', 'slow', 8, 'On your north side. It is thriving, on your mana.'],
  ],
  blue: [
    ['Pulled everything', 'mojo', 2, 'Including several muscles that medicine has yet to name.'],
    ['Waterworks', 'luck', 3, 'You weep at bus timetables. Nobody takes you seriously.'],
    ['Heavy-handed', 'luck', 4, 'Whatever is delicate or expensive breaks in your grip.'],
    ['Lead boots', 'mojo', 3, 'You weigh as much as a piano, and corner like one.'],
    ['Red mist', 'giddy', 3, 'You are too furious to think, and it feels wonderful.'],
    ['Punchable', 'luck', 4, 'Something about your face now makes nuns roll up their sleeves.'],
    ['Sympathy pains', 'mojo', 3, 'You feel every stubbed toe within six blocks.'],
    ['Smitten', 'giddy', 3, 'You are deeply in love with the next mailbox you see.'],
    ['Night terrors', 'slow', 6, 'You cannot close your eyes without something charging at you.'],
    ['Cold feet', 'blue', 2, 'Your courage has gone out for cigarettes.'],
    ['Foghorn', 'luck', 2, 'You have one volume, and it sets off car alarms.'],
    ['Black and blue', 'slow', 8, 'One bruise, head to toe, in the shape of a thumbprint. There is no side to lie on.'],
  ],
  purple: [
    ['Spoilers', 'luck', 3, 'You answer every question just before it is asked. People hate it.'],
    ['Uninvited guest', 'mojo', 3, 'Something small came through with the spell, and it eats first.'],
    ['Third-eye migraine', 'mojo', 2, 'It hurts in a direction that you cannot point to.'],
    ['Dead languages', 'luck', 2, 'All you can speak is a rather common dialect of Sumerian.'],
    ['Party line', 'slow', 6, 'The dead have your number, and they ring all night.'],
    ['Out of body', 'mojo', 2, 'You are standing a foot to the left of yourself.'],
    ['Too much information', 'giddy', 4, 'You know where every banknote has been, and it is all fascinating.'],
    ['Every possible step', 'mojo', 3, 'You see where each might lead, and so you dither.'],
    ['The cosmic joke', 'giddy', 4, 'You very nearly get it.'],
    ['Tip of the tongue', 'purple', 2, 'You have forgotten the last word of every spell.'],
    ['Subtitles', 'luck', 4, 'What you really think appears at chest height, in yellow.'],
    ['Watched', 'slow', 8, 'Every portrait, poster and banknote turns to follow you. Try sleeping.'],
  ],
};

export const backlash = event(
  'backlash',
  z.object({
    mage: namedSchema,
    cleared: z.int().optional(),
    condition: conditionSchema,
    swappable: z.boolean(),
    voice: z.int(),
  }),
  () => ({ tally: { backlashes: 1 } }),
);

/** Whether a mage has anything left to lose to a bite. */
function wouldFeel(sheet: MageSheet, bite: Bite): boolean {
  const { mojo, recharge, happy } = sheet.traits;
  const spared: Partial<Record<Bite, boolean>> = { mojo: mojo === 0, slow: recharge === 0, giddy: happy === 1 };
  return !spared[bite] && !suffers(sheet, bite);
}

function drawBacklash(play: ManaPlay, { sheet }: Mage): Condition {
  const fresh = BACKLASHES[sheet.color].filter(([name]) => !sheet.conditions.some((held) => held.name === name));
  const felt = fresh.filter(([, bite]) => wouldFeel(sheet, bite));
  const [name, bite, hours, text] = pick(play, felt.length > 0 ? felt : fresh);
  return { name, text, bite, minutes: hours * HOUR, cause: 'backlash' };
}

/** Black that reaches crazy is one backlash, however far past it goes, and all of it is cleared. */
export function gainBlack(play: ManaPlay, mage: Mage, black: number): void {
  const { sheet } = mage;
  if (black === 0) return;
  sheet.black += black;
  if (sheet.black < sheet.traits.crazy) return;
  const condition = drawBacklash(play, mage);
  const swappable = play.state.table.god === 'human';
  // How much it took would tell the table the crazy of one of god's mages.
  const cleared = mage.visibility === 'open' ? sheet.black : undefined;
  play.emit(backlash, { mage, cleared, condition, swappable, voice: play.nth('backlash') }, knowersOf(play, mage));
  sheet.black = 0;
  addCondition(mage, condition);
}

export const latestBacklash = ({ name, sheet }: Mage): Condition =>
  sheet.conditions.findLast(({ cause }) => cause === 'backlash') ?? refuse(`${name}’s backlash is over.`);

/** God draws again for a mage's latest backlash, or words one himself. */
export function swapBacklash(play: ManaPlay, args: { mage: string; written?: Omit<Condition, 'cause'> }): void {
  const mage = findMage(play, args.mage);
  const latest = latestBacklash(mage);
  const condition: Condition = args.written ? { ...args.written, cause: 'backlash' } : drawBacklash(play, mage);
  mage.sheet.conditions = mage.sheet.conditions.filter((held) => held !== latest);
  addCondition(mage, condition);
  play.emit(afflicted, { mage, condition, instead: latest.name }, knowersOf(play, mage));
}

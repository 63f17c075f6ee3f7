import { z } from 'zod';
import { memberSchema } from '../../../../rules/core/audience.ts';
import { characterById } from '../../../../rules/core/characters.ts';
import { DAY, dayOf, HOUR } from '../../../../rules/core/clock.ts';
import { confide } from '../../../../rules/core/confide.ts';
import { event } from '../../../../rules/core/events.ts';
import { readersOf } from '../../../../rules/core/knowing.ts';
import { idSchema, namedSchema } from '../../../../rules/core/names.ts';
import { promptKind } from '../../../../rules/core/prompts.ts';
import { refuse } from '../../../../rules/core/refusal.ts';
import { diceRule } from '../../../../rules/core/state.ts';
import { seekFolio } from '../mages/growth.ts';
import { ableMage, busyDelay, refuseDelay } from '../mages/readiness.ts';
import { hasSource, siphonDelay } from '../siphoning/siphon.ts';
import type { ZarkanyView } from '../state.ts';
import { type Mage, MOST, type Place, type Size, type Zarkany, type ZarkanyPlay, type ZarkanyState } from '../state.ts';
import { openPlace } from './openings.ts';
import { isUnfound, learnOf } from './places.ts';

const SEARCH_TAKES = 7 * HOUR;
export const FINDS_ON = 5;

export const searchBegun = event('search begun', z.object({ mage: namedSchema, until: z.int() }), () => ({
  tally: { searches: 1 },
}));
/** The same whatever was found, since that is the searcher's secret. */
export const searchRuled = event('search ruled', z.object({ mage: namedSchema, player: memberSchema.nullable() }));
export const searched = event(
  'searched',
  z.object({ mage: namedSchema, face: z.int().optional(), found: z.boolean() }),
  ({ face }) => ({ dice: face ? [{ sides: 8, face }] : [] }),
);

/** The newest unfound place, one with an omen first. Those that a human referee hid are theirs to reveal. */
function leadTo({ nodes, table }: ZarkanyState, size: Size): Place | undefined {
  const leads = nodes.filter(
    (place) => isUnfound(place) && place.data.size === size && (place.data.lostAt !== null || table.god === 'bot'),
  );
  return leads.findLast(({ data }) => data.omen) ?? leads.at(-1);
}

function report(play: ZarkanyPlay, mage: Mage, place: Place | undefined, face?: number): void {
  confide(play, [mage], searched, { mage, face, found: Boolean(place) });
  if (place) learnOf(play, mage, place);
}

/** Zarkany's thousands of minor places get a row only when one is found. */
function rollSearch(play: ZarkanyPlay, mage: Mage): void {
  const { state } = play;
  // A find would block undoing the night on which the place opened, and that refusal would reveal the find to the host.
  if (state.table.god === 'bot') play.endUndo();
  const face = play.roll(8);
  const minor = (): Place | undefined =>
    leadTo(state, 'minor') ?? (state.settings.city === 'Zarkany' ? openPlace(play, 'minor') : undefined);
  const major = face === 8 ? leadTo(state, 'major') : undefined;
  const place = face >= FINDS_ON ? (major ?? minor()) : undefined;
  if (place) place.data.foundBy = mage.owner ?? undefined;
  report(play, mage, place, face);
  seekFolio(play, mage);
}

const searchSchema = z.object({ mage: idSchema });

export const search = promptKind<Zarkany, z.infer<typeof searchSchema>>({
  kind: 'search',
  schema: searchSchema,
  choices: () => [
    { key: 'roll', label: 'Roll for it', for: ['god'], tone: 'primary' },
    { key: 'minor', label: 'A minor place', for: ['god'] },
    { key: 'major', label: 'A major place', for: ['god'] },
    { key: 'nothing', label: 'Nothing', for: ['god'] },
  ],
  answer(play, prompt, key): void {
    const mage = characterById(play.state, prompt.data.mage);
    search.close(play, prompt);
    play.emit(searchRuled, { mage, player: mage.owner }, readersOf(mage));
    if (key === 'roll') rollSearch(play, mage);
    else if (key === 'minor' || key === 'major') report(play, mage, leadTo(play.state, key) ?? openPlace(play, key));
    else report(play, mage, undefined);
  },
  waitsFor: () => ['god'],
  awaited: 'to say what a search finds',
  byDefault: 'a die decides what is found',
  lapse: (play, prompt): void => search.answer(play, prompt, 'roll'),
  cancel(play, { data }) {
    const { sheet } = characterById(play.state, data.mage);
    sheet.searchedOn = 0;
    if (sheet.busy?.doing === 'searching') sheet.busy = null;
  },
});

/** The actor's character, free to search. */
export function searcher(view: ZarkanyView, name: string | undefined): Mage {
  const { state, actor } = view;
  const { clock } = state.table;
  const mage = ableMage(view, name);
  if (search.all(state).some(({ data }) => data.mage === mage.id))
    refuse(`The referee has yet to say what ${mage.name} found last time.`);
  if (mage.sheet.searchedOn === dayOf(clock)) {
    const until = Math.max(dayOf(clock) * DAY, mage.sheet.busy?.until ?? 0);
    refuse(`${mage.name} has searched today already.`, { until });
  }
  refuseDelay(busyDelay(mage));
  const finds = actor.directs ? [] : state.nodes.filter(({ data }) => data.foundBy === actor.member);
  if (finds.length >= MOST.finds)
    refuse(
      `One player can find at most ${MOST.finds} places that still stand. One that is drained or closed makes room.`,
    );
  return mage;
}

/** The minute of the siphon that a search would cost: a day's last chance, for someone who knows where to take it. */
export function siphonLostToSearch(view: ZarkanyView, mage: Mage): number | undefined {
  const { clock } = view.state.table;
  const busy = { doing: 'searching', until: clock + SEARCH_TAKES } as const;
  const next = siphonDelay(view, mage)?.until ?? clock;
  const later = siphonDelay(view, { ...mage, sheet: { ...mage.sheet, busy } })?.until ?? clock;
  return dayOf(later) > dayOf(next) && hasSource(view, mage) ? next : undefined;
}

export function searchCity(play: ZarkanyPlay, args: { mage?: string }): void {
  const { state } = play;
  const { clock } = state.table;
  const mage = searcher(play, args.mage);
  const until = clock + SEARCH_TAKES;
  Object.assign(mage.sheet, { searchedOn: dayOf(clock), busy: { doing: 'searching', until }, at: null });
  play.emit(searchBegun, { mage, until }, readersOf(mage));
  if (diceRule(state.table)) rollSearch(play, mage);
  else search.ask(play, { mage: mage.id }, readersOf(mage));
}

/** Searches do not wait for a referee who has stepped out. */
export function settleSearches(play: ZarkanyPlay): void {
  if (diceRule(play.state.table))
    for (const prompt of play.inTheirRooms(search.all(play.state))) search.lapse(play, prompt);
}

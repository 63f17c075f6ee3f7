/*
 * The ways in which the rules rightly give a secret away, after which its twins are no longer compared. A secret names
 * its own, and each looks at the very rows that are hidden, so none excuses what happens to anything else.
 */
import { timePassed } from '../../src/rules/core/clock.ts';
import type { Outcome } from '../../src/table/tables.ts';

/** One call, as it went at both tables. */
export interface Step {
  byInsider: boolean;
  /** What was typed or chosen. */
  sent: string;
  first: Outcome[];
  second: Outcome[];
  /** The ids of the rows in which the tables differed at the start. */
  hidden: string[];
  names: string[];
}

export type Exit = (step: Step) => boolean;

const eventsOf = (outcomes: Outcome[]) => outcomes.flatMap(({ entry }) => entry.events);

const rowsOf = (outcomes: Outcome[]) =>
  outcomes
    .flatMap(({ changes }) => changes)
    .map(({ list, id, before, after }) => ({ list, id, was: JSON.parse(before), is: JSON.parse(after) }));

const hiddenRowsOf = ({ second, hidden }: Step) => rowsOf(second).filter(({ id }) => hidden.includes(id));

const tellsOfHidden = ({ second, hidden }: Step, type: string) =>
  eventsOf(second).some((event) => event.type === type && hidden.some((id) => JSON.stringify(event).includes(id)));

/** An outsider who was refused at only one table would have a free probe. */
const atBoth = ({ first, second }: Step) => first.length > 0 && second.length > 0;

const onlyAtSecond = ({ byInsider, first, second }: Step) => byInsider && first.length === 0 && second.length > 0;

/** The rules resolve something against the secret, or disclose it, by one of these events. */
export const until =
  (...types: string[]): Exit =>
  (step) =>
    atBoth(step) && eventsOf([...step.first, ...step.second]).some(({ type }) => types.includes(type));

/** The character comes into plain sight, or god speaks as it or sends a copy of it into a fight. */
export const appears: Exit = (step) =>
  step.byInsider &&
  (tellsOfHidden(step, 'said') ||
    hiddenRowsOf(step).some(({ was, is }) => was && is && was.visibility !== is.visibility) ||
    rowsOf(step.second).some(({ was, is }) => !was && step.hidden.includes(is.sheet?.copyOf)));

/** God brings someone from a closed room before the whole table, or picks them as his target there. */
export const isMetInTheOpen: Exit = (step) =>
  step.byInsider &&
  atBoth(step) &&
  hiddenRowsOf(step).some(({ id, was, is }) => was?.metIn && is && (!is.metIn || step.sent.includes(id)));

/** A node can be found and fade within one downtime, and then no row is left to show it. */
export const isFound: Exit = (step) =>
  step.byInsider &&
  (hiddenRowsOf(step).some(({ was, is }) => was && is && String(was.knownTo) !== String(is.knownTo)) ||
    tellsOfHidden(step, 'node found'));

/** What a character knows goes with them to their next player. */
export const finderChangesHands: Exit = (step) =>
  atBoth(step) && hiddenRowsOf(step).some(({ was, is }) => was?.sheet && is && was.owner !== is.owner);

/** A siphon takes all that the place had, which shows how much that was. */
export const runsDry: Exit = (step) =>
  step.byInsider &&
  atBoth(step) &&
  [step.first, step.second].some(
    (outcomes) =>
      eventsOf(outcomes).some(({ type }) => type === 'siphoned') &&
      rowsOf(outcomes).some(({ list, id, is }) => list === 'nodes' && step.hidden.includes(id) && !is?.data.reserve),
  );

/** God has someone siphon there in public. The card does not name the place. */
export const isSiphoned: Exit = (step) =>
  onlyAtSecond(step) &&
  hiddenRowsOf(step).some(({ list }) => list === 'nodes') &&
  eventsOf(step.second).some(({ type, audience }) => type === 'siphoned' && audience === 'table');

/** The referee has typed an omen for the channel. Its card is all that the table gets, and does not name the place. */
export const showsOmen: Exit = (step) => {
  const told = eventsOf(step.second).filter(({ audience }) => audience === 'table');
  const onlyOmen = told.length === 1 && told[0].type === 'omen seen';
  return onlyAtSecond(step) && hiddenRowsOf(step).length > 0 && onlyOmen && step.sent.includes('"omen"');
};

/** Its study takes the table's time, as god means it to. The card says only that time has passed. */
export const takesTime: Exit = (step) => {
  const told = eventsOf(step.second).filter(({ audience }) => audience === 'table');
  const onlyTime = told.length > 0 && told.every(({ type }) => type === timePassed.type);
  return onlyAtSecond(step) && hiddenRowsOf(step).length > 0 && onlyTime;
};

/** What it leaves in a place that everyone knows is there for anyone to see. */
export const drainsKnownPlace: Exit = (step) =>
  onlyAtSecond(step) &&
  tellsOfHidden(step, 'siphoned') &&
  rowsOf(step.second).some(({ list, was }) => list === 'nodes' && was?.knownTo === 'table');

/** God gives its name to something new, which he can do only at the table where that name is free. */
export const lendsItsName: Exit = ({ byInsider, first, names }) =>
  byInsider && rowsOf(first).some(({ was, is }) => names.includes(is?.name) && was?.name !== is.name);

/** An outsider, who is told the hidden ids here, has taken one as a name. So god's control finds a namesake at the first table. */
export const findsNamesake: Exit = ({ byInsider, first, sent, hidden }) =>
  byInsider &&
  first.some(({ state }) => state.characters.some(({ name }) => hidden.includes(name) && sent.includes(name)));

/** The twins call it by different names. Someone who knows it acts on it by name, which works at one table alone. */
export const isCalled =
  (...names: string[]): Exit =>
  ({ byInsider, sent, first, second }) =>
    byInsider && (first.length === 0) !== (second.length === 0) && names.some((name) => sent.includes(name));

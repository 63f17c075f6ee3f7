import { timePassed } from '../../src/rules/core/clock.ts';
import { actorAt } from '../../src/rules/core/state.ts';
import type { Outcome } from '../../src/table/tables.ts';
import type { Call, Person } from './calls.ts';
import type { Ground } from './crawl.ts';
import { GOD, openTable } from './people.ts';
import { type Answer, Rig } from './rig.ts';
import { bytesOf, type Sent } from './sent.ts';

/** Two tables that differ in one secret, and in nothing else. */
export interface Secret {
  name: string;
  game: string;
  god?: 'bot';
  /** They may not know it, so all that they are sent is compared. */
  outsiders: Person[];
  /** They know it. They play on too, and what the channel sees of that is compared. */
  insiders: Person[];
  /** Sets the scene at the first table or the second. Where one has nothing hidden at all, it is the first. */
  hide(rig: Rig, second: boolean): Promise<unknown>;
  /** Another secret of its kind is in the test suite, so this one is left to the long trial. */
  longOnly?: boolean;
  /** Names that an outsider might guess. */
  names?: string[];
  /**
   * The events by which the rules resolve something against the secret, or disclose it. A path ends at an action that
   * emits one, provided that it was carried out at both tables: a refusal at only one would be a free probe.
   */
  until?: string[];
}

class Leak extends Error {}

const eventsOf = (answers: Answer[]) =>
  answers.flatMap(({ outcomes }) => outcomes.flatMap(({ entry }) => entry.events.map(({ type }) => type)));

/** Whether an action has brought a hidden character into plain sight, or told someone of a hidden place. */
const unveils = ({ changes, entry }: Outcome) =>
  // A node can be found and fade within one downtime, and then no row is left to show it.
  entry.events.some(({ type }) => type === 'node found') ||
  changes.some(({ before, after }) => {
    const [was, is] = [before, after].map((json) => JSON.parse(json));
    // God has sent a copy of his saved monster into a fight.
    if (!was && is?.sheet?.copyOf) return true;
    if (!was || !is) return false;
    return was.visibility !== is.visibility || String(was.knownTo) !== String(is.knownTo);
  });

const drainsKnownPlace = ({ changes }: Outcome) =>
  changes.some(({ list, before }) => list === 'nodes' && JSON.parse(before)?.knownTo === 'table');

/** Whether a siphon has taken all that a place had, which shows how much that was. */
const runsDry = ({ changes, entry }: Outcome) =>
  entry.events.some(({ type }) => type === 'siphoned') &&
  changes.some(({ list, after }) => list === 'nodes' && !JSON.parse(after)?.data.reserve);

function requireSame(secret: Secret, sent: Sent[][]) {
  const [one, other] = sent.map((all) =>
    all
      .filter(({ onlyFor }) => !onlyFor || secret.outsiders.includes(onlyFor))
      .map(bytesOf)
      .join('\n'),
  );
  if (one === other) return;
  let at = 0;
  while (one[at] === other[at]) at++;
  const near = (text: string) => `  …${text.slice(Math.max(0, at - 200), at + 300)}`;
  throw new Leak(`${secret.name} shows:\n${near(one)}\n${near(other)}`);
}

const rowsOf = ({ db }: Rig): { id: string; data: string }[] =>
  db.$client
    .prepare(
      ['characters', 'nodes', 'secrets', 'prompts']
        .map((list) => `select id, data from ${list} union all `)
        .join('')
        .concat('select id, events from journal'),
    )
    .all();

/** God can tick a hidden character among others on a form. At the table that has none, he ticks only the others. */
function withoutAbsent(call: Call, absent: string[]): Call {
  if (!('fields' in call) || !call.fields) return call;
  const fields = call.fields.map(({ component, ...label }) => {
    const values = component.custom_id.endsWith('[]') && component.values.filter((id) => !absent.includes(id));
    return { ...label, component: values ? { ...component, values } : component };
  });
  return { ...call, fields };
}

export async function openTwins(secret: Secret, seed: number): Promise<Ground> {
  const { game, outsiders, insiders } = secret;
  const rigs = [new Rig(seed), new Rig(seed)];
  for (const rig of rigs) {
    await openTable(rig, game, secret.god);
    await secret.hide(rig, rig === rigs[1]);
  }
  requireSame(
    secret,
    rigs.map(({ shown }) => shown),
  );
  const members = outsiders.map(({ guild, id }) => rigs[0].store.members.find(guild, id));
  const [first, second] = rigs.map(rowsOf);
  const differing = second.filter(({ id, data }) => !first.some((row) => row.id === id && row.data === data));
  if (differing.length === 0) throw new Error(`The twins of ${secret.name} do not differ`);
  const guesses = [...(secret.names ?? []), ...differing.slice(0, 2).map(({ id }) => id)];
  const absent = second.flatMap(({ id }) => (first.some((row) => row.id === id) ? [] : id));
  // No client would let them, but outsiders also get to use the controls on the insiders' private cards.
  const behindScreen = rigs[1].shown.filter(({ onlyFor }) => insiders.includes(onlyFor));
  const borrowed = behindScreen.map((sent) => ({ ...sent, onlyFor: outsiders[0] }));

  return {
    game,
    cast: [...outsiders, ...insiders],
    shown: [...borrowed, ...behindScreen, ...rigs[0].shown],
    guesses,
    mark() {
      const ways = rigs.map((rig) => rig.mark());
      return () => {
        for (const back of ways) back();
      };
    },
    async send(person: Person, call: Call) {
      const atFirst = outsiders.includes(person) ? call : withoutAbsent(call, absent);
      const answers = [await rigs[0].send(person, atFirst), await rigs[1].send(person, call)];
      const carriedOut = answers.filter(({ outcomes }) => outcomes.length > 0).length;
      if (carriedOut === 2 && eventsOf(answers).some((type) => secret.until?.includes(type))) return undefined;
      if (insiders.includes(GOD) || secret.god) {
        // Becoming god is the one way to god's secrets, and the table is told.
        const crowned = answers.every(({ outcomes }) =>
          outcomes.some(({ state }) => members.some((member) => actorAt(state.table, member).seesSecrets)),
        );
        if (crowned) return undefined;
      }
      const sent = answers.map((answer) => answer.sent);
      if (outsiders.includes(person)) {
        requireSame(secret, sent);
        return answers[0];
      }
      if (answers[1].outcomes.some(unveils)) return undefined;
      if (carriedOut === 2 && answers.some(({ outcomes }) => outcomes.some(runsDry))) return undefined;
      // A hidden mage who studies takes the table's time, as god means them to. The card says only that time has passed.
      const told = answers[1].outcomes.flatMap(({ entry }) =>
        entry.events.filter(({ audience }) => audience === 'table'),
      );
      if (carriedOut === 1 && told.length > 0 && told.every(({ type }) => type === timePassed.type)) return undefined;
      // So does one who drains a known place: what is left in it is there for anyone to see.
      if (carriedOut === 1 && game === 'zarkany' && answers[1].outcomes.some(drainsKnownPlace)) return undefined;
      // God has made someone siphon in public, at a place that only the second table has. The card does not name it.
      if (carriedOut === 1 && person === GOD && told.some(({ type }) => type === 'siphoned')) return undefined;
      // An insider's word may mean something public at the first table, as a name that is still free does.
      const [loudAtFirst, loudAtSecond] = sent.map((all) => all.some(({ onlyFor }) => !onlyFor));
      if (loudAtFirst && !loudAtSecond) return undefined;
      requireSame(secret, sent);
      return { ...answers[0], sent: [...sent[0], ...sent[1].filter(({ onlyFor }) => onlyFor)] };
    },
    close() {
      for (const { store } of rigs) store.close();
    },
  };
}

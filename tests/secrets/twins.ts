import { actorAt } from '../../src/rules/core/state.ts';
import { type Call, OPTIONS, type Person } from './calls.ts';
import type { Ground } from './crawl.ts';
import type { Exit } from './exits.ts';
import { GOD, openTable } from './people.ts';
import { Rig } from './rig.ts';
import { LOOKED_UP } from './samples.ts';
import { bytesOf, type Sent, textOf } from './sent.ts';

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
  /** By a name that the secret has at the second table, the one that it has at the first. */
  namedAtFirst?: Record<string, string>;
  /** The steps that rightly give this secret away. A path ends at one. */
  exits?: Exit[];
}

/** The share of steps that must be compared, so that no exit can quietly excuse too much. */
export const LEAST_COMPARED = 0.95;

const NOT_UNDONE = /is past undoing|has to be undone first/;

class Leak extends Error {}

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
      ['characters', 'nodes', 'secrets', 'prompts', 'binder']
        .map((list) => `select id, data from ${list} union all `)
        .join('')
        .concat('select id, events from journal union all select id, text from notes'),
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

/**
 * Someone who knows the secret and looks it up means the same thing at both tables, so at each they type its name there.
 * The answers are compared as ever. Free text stays as it is, since it is shown and not looked up.
 */
function renamed(call: Call, names: Secret['namedAtFirst'] = {}): Call {
  if (!('command' in call)) return call;
  const lookups = OPTIONS.get(call.command).filter(
    ({ name, autocomplete }) => autocomplete || LOOKED_UP.includes(name),
  );
  const values = { ...call.values };
  for (const { name } of lookups) if (Object.hasOwn(names, values[name])) values[name] = names[values[name]];
  return { ...call, values };
}

/**
 * A hidden character's dice move the seeded ones along for everyone after them, which real dice cannot show. So a step
 * that takes more dice at one table is made again with loaded ones, and it is that which is compared.
 */
async function sendToBoth(rigs: Rig[], person: Person, calls: Call[]) {
  const send = async () => [await rigs[0].send(person, calls[0]), await rigs[1].send(person, calls[1])];
  const marks = rigs.map((rig) => rig.mark());
  const answers = await send();
  const [one, other] = answers.map(({ rolled }) => rolled);
  if (one === other || one === 0 || other === 0) {
    for (const { release } of marks) release();
    return answers;
  }
  for (const back of marks) back();
  for (const rig of rigs) rig.loaded = true;
  return send().finally(() => {
    for (const rig of rigs) rig.loaded = false;
  });
}

export async function openTwins(secret: Secret, seed: number): Promise<Ground> {
  const { game, outsiders, insiders, names = [] } = secret;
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
  const hidden = differing.map(({ id }) => id);
  const guesses = [...names, ...hidden.slice(0, 2)];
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
      const byInsider = !outsiders.includes(person);
      const atFirst = byInsider ? renamed(withoutAbsent(call, absent), secret.namedAtFirst) : call;
      const answers = await sendToBoth(rigs, person, [atFirst, call]);
      const [atOne, atOther] = answers.map(({ outcomes }) => outcomes);
      const step = {
        byInsider,
        sent: JSON.stringify('command' in call ? call.values : [call.id, call.chosen, call.fields]),
        first: atOne,
        second: atOther,
        hidden,
        names,
      };
      if (secret.exits?.some((exit) => exit(step))) return undefined;
      // God's own hidden actions can put an earlier one out of his reach or hold it up, which he alone is told.
      if (byInsider && atOne.length > 0 && NOT_UNDONE.test(textOf(answers[1].sent))) return undefined;
      if (insiders.includes(GOD) || secret.god) {
        // Becoming god is the one way to god's secrets, and the table is told.
        const crowned = answers.every(({ outcomes }) =>
          outcomes.some(({ state }) => members.some((member) => actorAt(state.table, member).seesSecrets)),
        );
        if (crowned) return undefined;
      }
      const sent = answers.map((answer) => answer.sent);
      requireSame(secret, sent);
      if (!byInsider) return answers[0];
      return { ...answers[0], sent: [...sent[0], ...sent[1].filter(({ onlyFor }) => onlyFor)] };
    },
    close() {
      for (const { store } of rigs) store.close();
    },
  };
}

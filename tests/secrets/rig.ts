/*
 * The bot from its router down, with Discord's REST API replaced by a recorder. Ids, dice and the clock follow from the
 * number of the step alone, so two rigs that are sent the same answer the same to the byte, and any step can be taken back.
 */

import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { MessageFlags, InteractionResponseType as Response, SnowflakeUtil } from 'discord.js';
import { createLog } from '../../src/cli/log.ts';
import { Lanes } from '../../src/discord/delivery/lanes.ts';
import { Outbox } from '../../src/discord/delivery/outbox.ts';
import { Panels } from '../../src/discord/delivery/panels.ts';
import { Scheduler } from '../../src/discord/delivery/scheduler.ts';
import { Turns } from '../../src/discord/delivery/turns.ts';
import { Channels } from '../../src/discord/delivery/wire.ts';
import { Forms } from '../../src/discord/routing/forms.ts';
import { Router } from '../../src/discord/routing/router.ts';
import { type Database, openDatabase } from '../../src/store/database.ts';
import { personalIn } from '../../src/store/queries/personal.ts';
import { type Store, storeIn } from '../../src/store/store.ts';
import { type Outcome, Tables } from '../../src/table/tables.ts';
import { scriptedDice, seededDice } from '../support/dice.ts';
import { type Call, catalog, describe, handlerNameOf, type Person, payloadOf, type Values } from './calls.ts';
import { controlsOn, type Sent, textOf } from './sent.ts';

/** In the future, so that no interaction looks late. */
const EPOCH = Date.UTC(2045, 0, 2, 12);
const MOST_TRIES = 5;
const MOST_DICE = 1e6;

export interface Answer {
  sent: Sent[];
  /** The actions that were committed. */
  outcomes: Outcome[];
  /** How many dice were rolled. */
  rolled: number;
}

/** The faults that the bot has logged during the step under way, and that step's random bytes. */
const current = { faults: [] as string[], byte: seededDice(0) };
const log = createLog({ LOG_LEVEL: 'error' }, { write: (line) => void current.faults.push(line) });

/** While `run` runs, the ids that the bot draws at random follow from the step too. */
export async function withSeededBytes<T>(run: () => Promise<T>) {
  const { randomBytes } = crypto;
  crypto.randomBytes = (size) => Buffer.from(Array.from({ length: size }, () => current.byte(256) - 1));
  syncBuiltinESMExports();
  try {
    return await run();
  } finally {
    crypto.randomBytes = randomBytes;
    syncBuiltinESMExports();
  }
}

/** A message's id has to be a number. */
const digitsOf = (nonce: string) => String(BigInt(`0x0${Buffer.from(nonce).toString('hex')}`));

/** Stands in for discord.js's REST, and notes who gets to see each request. */
function recorder(sent: Sent[], id: string, person: Person, call: Call) {
  const source = 'source' in call ? call.source : undefined;
  const record =
    (method: string) =>
    async (route: string, { body = {}, files = [] } = {}) => {
      const answers = !route.startsWith('/channels');
      const updates = body.type === Response.UpdateMessage;
      const shown = body.data ?? body;
      // A deferral is private, and so is the edit that fills it in.
      const isPrivate = shown.flags === MessageFlags.Ephemeral || (answers && method === 'PATCH');
      const isPublic = updates ? !source?.isPrivate : shown.embeds && !isPrivate;
      const edited = !answers && method === 'PATCH' && route.split('/').at(-1);
      const made = answers ? `${id}${Number(!isPublic)}` : digitsOf(body.nonce ?? '');
      const message = (updates && source?.id) || edited || made;
      // Anyone can read what was typed into a command whose reply is public.
      const typed = answers && isPublic && 'command' in call ? describe(call) : undefined;
      const onlyFor = answers && !isPublic ? person : undefined;
      sent.push({ request: `${method} ${route}`, type: body.type, message, onlyFor, typed, body: shown, files });
      return { id: message, resource: { message: { id: message } } };
    };
  return { post: record('POST'), patch: record('PATCH'), put: record('PUT'), delete: record('DELETE') };
}

export class Rig {
  readonly db: Database;
  readonly store: Store;
  /** Everything sent while the scene was being set. */
  readonly shown: Sent[] = [];
  readonly #writes;
  readonly #seed: number;
  /** While this is set, all dice of one size fall alike within a step, so the order of rolling makes no difference. */
  loaded = false;
  #step = 0;
  #marks = 0;
  #asides = 0;
  #aside = false;
  #faces: number[] = [];

  constructor(seed: number, database = ':memory:') {
    this.db = openDatabase(database);
    this.store = storeIn(this.db);
    this.#writes = this.db.$client.prepare('select total_changes()').pluck();
    this.#seed = seed;
    // An erasure empties the write-ahead log, which cannot be done under a savepoint.
    this.store.use(personalIn).flush = () => {};
  }

  /** The next step's first dice. */
  dice(...faces: number[]) {
    this.#faces = faces;
  }

  /** Steps that a twin may not take. They fit between the others, whose ids and dice stay as they would have been. */
  async aside(steps: () => Promise<unknown>) {
    this.#aside = true;
    await steps();
    this.#aside = false;
  }

  /** Returns the way back to how the database stands now. */
  mark() {
    const [step, name] = [this.#step, `mark${this.#marks++}`];
    this.db.$client.exec(`savepoint ${name}`);
    const back = () => {
      this.db.$client.exec(`rollback to ${name}; release ${name}`);
      this.#step = step;
    };
    return Object.assign(back, { release: () => void this.db.$client.exec(`release ${name}`) });
  }

  async send(person: Person, call: Call): Promise<Answer> {
    if (this.#aside) this.#asides += 1;
    else [this.#step, this.#asides] = [this.#step + 1, 0];
    const faces = this.#faces.splice(0);
    const alwaysDefers = catalog.handlers.get(handlerNameOf(call))?.slow;
    for (let tries = 1; ; tries++) {
      const back = this.mark();
      const answer = await this.#route(person, call, faces);
      // A busy machine can make the bot defer its reply, which says nothing about the table.
      const deferred = answer.sent[0].type === Response.DeferredChannelMessageWithSource;
      if (!deferred || alwaysDefers || tries === MOST_TRIES) {
        back.release();
        return answer;
      }
      back();
    }
  }

  /** Each step gets a bot that has just started, so the database is all that there is to take back. */
  async #route(person: Person, call: Call, faces: number[]) {
    const timestamp = EPOCH + this.#step * 1000 + this.#asides;
    const id = String(SnowflakeUtil.generate({ timestamp, increment: 0n, workerId: 0n, processId: 0n }));
    const luck = this.#seed * 1e6 + timestamp - EPOCH;
    const dice = scriptedDice(this.loaded ? (sides) => seededDice(luck)(sides) : seededDice(luck));
    dice.script.push(...faces);
    current.byte = seededDice(luck);

    const answer: Answer = { sent: [], outcomes: [], rolled: 0 };
    const roll = (sides: number) => {
      if (++answer.rolled > MOST_DICE) throw new Error('The dice are rolled without end');
      return dice.roll(sides);
    };
    const rest = recorder(answer.sent, id, person, call);
    const [channels, lanes] = [new Channels(rest), new Lanes(0)];
    const tables = new Tables(this.store, { roll, now: () => timestamp });
    const base = { store: this.store, tables, catalog, log };
    const panels = new Panels(base, channels, lanes);
    // Files come as data URLs, whose origin is "null".
    const services = { ...base, panels, forms: new Forms(), apiOrigin: 'null', inviteFor: () => undefined };
    const outbox = new Outbox(services, channels, lanes);
    new Scheduler(services, outbox);
    new Turns(services, outbox);
    tables.watch((outcome) => {
      answer.outcomes.push(outcome);
      panels.touch(outcome.row.id);
    });
    await new Router(services, rest, outbox).route(payloadOf(id, person, call));
    await lanes.idle();
    if (answer.outcomes.length > 0) await panels.refresh();
    await lanes.idle();
    await outbox.stop();
    const faults = current.faults.splice(0);
    if (faults.length > 0 || answer.sent.length === 0)
      throw new Error(`${person.name}’s ${describe(call)} failed: ${faults.join().replaceAll('\\n', '\n')}`);
    return answer;
  }

  /** A step in setting the scene, which has to be carried out. */
  async slash(person: Person, command: string, values: Values = {}) {
    const { answer, changed } = await this.watch(person, { command, values });
    if (!changed) throw new Error(`/${command} did nothing: ${textOf(answer.sent)}`);
    this.shown.push(...answer.sent);
  }

  /** Also says whether anything was written to the database. */
  async watch(person: Person, call: Call) {
    const before = this.#writes.get();
    const answer = await this.send(person, call);
    return { answer, changed: this.#writes.get() !== before };
  }

  /** Uses the newest control that this person was shown whose label holds `label`. */
  async press(person: Person, label: string) {
    const controls = this.shown.filter(({ onlyFor = person }) => onlyFor === person).flatMap(controlsOn);
    const control = controls.findLast((one) => one.label.includes(label));
    if (!control) throw new Error(`${person.name} has no ${label}, only ${controls.map((one) => one.label)}`);
    this.shown.push(...(await this.send(person, control)).sent);
  }
}

/*
 * A database that version 0.1.0 played until it held every kind of event, and an open prompt of every kind. Its
 * channels are named for what was left in them, such as `rooms-private-thread` and `adventure-last-fight`.
 */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { renderContextOf, tellEvents } from '../../src/discord/cards/event-cards.ts';
import { promptCard } from '../../src/discord/cards/prompts.ts';
import { render } from '../../src/discord/cards/render.ts';
import { parseAddress } from '../../src/discord/routing/custom-id.ts';
import { actorAt } from '../../src/rules/core/state.ts';
import { parseEntry } from '../../src/table/entry.ts';
import { roomsFor } from '../../src/table/privacy/rooms.ts';
import { schedulesOf } from '../../src/table/time/schedules.ts';
import { catalog, describe } from '../secrets/calls.ts';
import { Rig } from '../secrets/rig.ts';
import { controlsOn, textOf } from '../secrets/sent.ts';
import { openWorld } from '../support/conversation.ts';
import { readWhole } from '../support/whole-table.ts';
import { dump, fixtureCopy, fixtureFile } from './fixture.ts';

const read = (ending: string) => readFileSync(fixtureFile(`version-1-wide.${ending}`), 'utf8').trim();
const { people, channels } = JSON.parse(read('json'));
/** Each with what 0.1.0 did at a press: it `acts`, or only `answers`, or the control is `stale` and may be refused. */
const CONTROLS = read('controls.jsonl')
  .split('\n')
  .map((line) => JSON.parse(line));

function personIn(name: string, channel: string) {
  return { name, id: people[name], channel, guild: channels.find(({ id }) => id === channel).guild };
}

function openRig() {
  const rig = new Rig(1, fixtureCopy('1-wide'));
  onTestFinished(rig.store.close);
  return rig;
}

test('every row is read, and every event and prompt is drawn', async () => {
  const database = fixtureCopy('1-wide');
  const before = dump(database);
  // The world fails the test at any event that the bot logs as unreadable.
  const { bot, store } = await openWorld({ database, tickMs: 0 });
  const { services } = bot;
  const drawn = { events: [], prompts: [] };
  for (const { id } of before.tables) {
    const row = store.tables.get(id);
    const { game } = catalog.mounted(row.game);
    const state = readWhole(services, row);
    schedulesOf(store, game, id);
    const ctx = renderContextOf(services, id);
    for (const entry of store.journal.latest(id, before.journal.length).map(parseEntry)) {
      for (const card of tellEvents(services, { row, state }, entry, () => true)) render([card], ctx);
      drawn.events.push(...entry.events.map(({ type }) => `${game.id}/${type}`));
    }
    const actor = actorAt(state.table, state.table.host);
    for (const prompt of state.prompts) {
      const view = { game, state, actor, channel: prompt.channel, rooms: roomsFor(store, row, actor) };
      render([promptCard(services, row, view, prompt)], ctx);
      drawn.prompts.push(catalog.promptCard(game.id, prompt.kind));
    }
  }
  expect(drawn.events).toHaveLength(before.journal.flatMap(({ events }) => JSON.parse(events)).length);
  expect(drawn.prompts).toHaveLength(before.prompts.length);
  expect(new Set(drawn.events).size).toBeGreaterThanOrEqual(258);
  expect(new Set(drawn.prompts).size).toBeGreaterThanOrEqual(30);
});

test('/history pages back to each table’s beginning, and /undo and /pending open', async () => {
  const rig = openRig();
  let actions = 0;
  for (const { id, guild, parent } of channels) {
    if (parent || rig.store.tables.inChannel(guild, id).home !== id) continue;
    const god = personIn('God', id);
    for (const command of ['undo', 'pending']) await rig.send(god, { command, values: {} });
    for (let call = { command: 'history', values: {} }; call; ) {
      const controls = (await rig.send(god, call)).sent.flatMap((sent) => controlsOn(sent));
      actions += controls.filter(({ chosen }) => chosen).length;
      call = controls.find(({ label, chosen }) => !chosen && label.includes('Older'));
    }
  }
  expect(actions).toBeGreaterThan(1000);
}, 180_000);

test('every old button, select and form still reaches its handler, and does what it did', async () => {
  const rig = openRig();
  for (const { person, channel, outcome, ...call } of CONTROLS) {
    const { name, args } = parseAddress(call.id);
    const options = Object.values(catalog.handlers.get(name).options);
    const misfits = args.filter((arg, at) => arg !== undefined && !options[at].safeParse(arg).success);
    expect.soft(misfits, describe(call)).toEqual([]);

    const back = rig.mark();
    const { sent, outcomes } = await rig.send(personIn(person, channel), call);
    back();
    const story = `${describe(call)}: ${textOf(sent)}`;
    if (outcome !== 'stale') expect.soft(outcomes.length > 0 ? 'acts' : 'answers', story).toBe(outcome);
    // A draft that no longer fits its schema is taken for a finished one.
    if (outcome === 'answers') expect.soft(story).not.toContain('That card is finished');
  }
}, 180_000);

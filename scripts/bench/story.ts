import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { mana } from '../../src/games/mana/rules/game.ts';
import { Client } from '../../src/practice/discord/client.ts';
import { controlsIn } from '../../src/practice/discord/message-schema.ts';
import type { Message } from '../../src/practice/discord/messages.ts';
import { startAdventure } from '../../src/rules/adventure/lobby.ts';
import { joinAdventure, readyMade } from '../../src/rules/adventure/party.ts';
import { answerPrompt } from '../../src/rules/core/prompts.ts';
import { type ReadStory, readStory } from '../../src/stories/ink/read.ts';
import { shelveStory } from '../../src/stories/library.ts';
import { PATIENCE_MS } from './load.ts';
import type { Subject } from './subject.ts';
import type { Player, World } from './world.ts';

const BYTES = 100_000;
const ONWARDS = 'Walk on';
/** One person plays, and must keep under the limit of 60 commands in 10 seconds. */
const PAUSE_MS = 170;

const room = (place: number, next: number): string => `
== room_${place}
~ steps++
Room ${place} is {~long and low|round|hardly there}, and smells of {&rain|toast|old coins}. {hero} goes in first.
A clerk looks up from a ledger in which somebody has already written down everything that you are about to do.
That makes {steps} doors.{wrath > 0: And you are <b>very</b> loud.} Mind the <i>next</i> one. #say: The clerk
+ [${ONWARDS}]
    The door gives way with a sigh, as if it had hoped for better. -> room_${next}
+ [Bluff the clerk #try: trick fair]
    {outcome == "failed": The clerk rings a small bell. #wrath: 1}
    -> room_${next}
+ [Go home]
    Nobody stops you. #end: win
    -> END
`;

/** A ring of rooms, in about this many bytes of ink. */
export function longSource(bytes: number): string {
  const count = Math.ceil(bytes / room(0, 0).length);
  const rooms = Array.from({ length: count }, (_, place) => room(place, (place + 1) % count));
  const variables = ['steps = 0', 'wrath = 0', 'hero = "Someone"', 'outcome = "clean"'].map((one) => `VAR ${one}`);
  return ['# title: The Corridor', ...variables, '-> room_0', ...rooms].join('\n');
}

export function longStory(): ReadStory {
  const reading = readStory({ bytes: Buffer.from(longSource(BYTES)), name: 'corridor.ink', games: [mana] });
  if ('mistakes' in reading) throw new Error(`The story was refused: ${JSON.stringify(reading.mistakes)}`);
  return reading.story;
}

/** Leaves a party of one at the start of the long story, whose first passage the bot will owe when it starts. */
export function setOut(world: World): Player {
  const story = longStory();
  const stage = world.stage(mana);
  shelveStory(world.tables.store, stage.guild, stage.host.member, story);
  stage.arrange((play) => startAdventure(play, { edition: { ...story.heading, hash: story.hash, imported: true } }));
  stage.arrange((play) => joinAdventure(play, { pregen: readyMade(play)[0]?.name }));
  stage.arrange((play) => answerPrompt(play, { prompt: play.state.prompts[0]?.id ?? '', choice: 'set out' }));
  return stage.host;
}

interface Passage {
  message: Message;
  /** The id of the button that leads on. */
  onwards: string;
}

export async function nextPassage({ discord }: World, after?: Passage): Promise<Passage> {
  for await (const change of on(discord.messages, 'change', { signal: AbortSignal.timeout(PATIENCE_MS) })) {
    const message: Message = change[0];
    const onwards = controlsIn(message.components).find((one) => 'label' in one && one.label === ONWARDS)?.custom_id;
    if (onwards && onwards !== after?.onwards) return { message, onwards };
  }
  throw new Error('No passage came');
}

/** Times each turn from the press of a choice to the arrival of the next passage. */
export async function playTurns(subject: Subject, { user, channel }: Player, first: Passage, count: number) {
  const client = new Client(subject.world.discord, user, channel);
  const turns: { latencyMs: number; cpuMs: number }[] = [];
  for (let passage = first; turns.length < count; ) {
    const before = await subject.usage();
    const next = nextPassage(subject.world, passage);
    const pressed = performance.now();
    client.use(passage.message, passage.onwards);
    passage = await next;
    const latencyMs = performance.now() - pressed;
    await sleep(PAUSE_MS);
    turns.push({ latencyMs, cpuMs: (await subject.usage()).cpuMs - before.cpuMs });
  }
  return turns;
}

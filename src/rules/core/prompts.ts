import { z } from 'zod';
import { type Audience, type Member, maySee } from './audience.ts';
import { event } from './events.ts';
import type { Game } from './game.ts';
import { LIMITS, PLAYER_LIMITS } from './limits.ts';
import type { Play, TableView } from './play.ts';
import { refuse } from './refusal.ts';
import { isKnownHere, mayKnow, sharesRoom } from './rooms.ts';
import { directorsOf, godsOf, type Prompt, type Shape, type State } from './state.ts';
import { listOf } from './words.ts';

/** Who may do something. A character's part is played by its owner, or by a human god. */
export type Party = 'anyone' | 'director' | 'god' | { character: string } | { member: Member };

export interface Choice {
  /** Up to 30 characters. It travels in the button, so it holds nothing secret. */
  key: string;
  label: string;
  for: Party[];
  tone?: 'primary' | 'success' | 'danger';
  /** Choices with the same `row` share a row of buttons. */
  row?: number;
  /** Choices with the same `menu` become a select with that placeholder. */
  menu?: string;
  detail?: string;
}

interface PromptFormat<Data> {
  /** Stored with each prompt, so a released one never changes. */
  kind: string;
  schema: z.ZodType<Data>;
  /** Holds a value that god must not learn, so closing it burns it. */
  sealed?: boolean;
}

interface PromptRules<S extends Shape, Data> extends PromptFormat<Data> {
  /** Both draws the buttons and authorizes each press, so it must not depend on anything that its audience may not know. */
  choices(state: State<S>, prompt: Prompt<Data>): Choice[];
  /** Receives the key of a choice that was on offer to the actor. Calls `close` unless the prompt stays open. */
  answer(play: Play<S>, prompt: Prompt<Data>, key: string): void;
  /** Who holds the game up. They are pinged, and a deadline applies. Leave it out of a prompt that is only an offer. */
  waitsFor?(state: State<S>, prompt: Prompt<Data>, game: Game<S>): Party[];
  /** Ends a reminder's "The table is still waiting for Ann …". It goes with `waitsFor`, and holds nothing secret. */
  awaited?: string;
  /** Ends the sentence "At the deadline, …". */
  byDefault: string;
  /** Gives the default answer. The actor is the bot. */
  lapse(play: Play<S>, prompt: Prompt<Data>): void;
  /** Takes out characters who leave play, where it can go on without them. It is called off if it still names one. */
  excuse?(data: Data, ids: ReadonlySet<string>): void;
  /** Tidies up when the prompt is closed without an answer. */
  cancel?(play: Play<S>, prompt: Prompt<Data>): void;
}

interface PromptStore<S extends Shape, Data> extends PromptFormat<Data> {
  ask(play: Play<S>, data: Data, audience?: Audience): Prompt<Data>;
  /** The open prompts of this kind. */
  all(state: State<S>): Prompt<Data>[];
  /** An open prompt that the actor may see; refuses if it is closed, or cannot be spoken of here. */
  get(view: TableView<S>, id: string): Prompt<Data>;
  typed(prompt: Prompt): Prompt<Data>;
  close(play: Play<S>, prompt: Prompt): void;
  /** Closes those that `which` picks, or else all of this kind. Nothing is told, and `cancel` is not called. */
  closeAll(play: Play<S>, which?: (prompt: Prompt<Data>) => boolean): void;
}

export interface PromptKind<S extends Shape = Shape, Data = unknown>
  extends PromptRules<S, Data>,
    PromptStore<S, Data> {}

const ALREADY_CLOSED = 'That is already settled. /pending shows what is still open.';
export const ELSEWHERE = 'That belongs to a thread or channel that not everyone can read. Do it there.';

/** What is asked of one person reaches them from any room. */
const isShown = (view: TableView, prompt: Prompt): boolean =>
  maySee(view.actor, prompt.audience) && (typeof prompt.audience === 'object' || mayKnow(view, prompt));

function requireRoom({ state: { prompts }, actor }: TableView): void {
  if (prompts.length >= LIMITS.prompts) {
    refuse(`A table holds at most ${LIMITS.prompts} open questions. Settle some in /pending first.`);
  }
  if (actor.directs) return;
  // Those that they cannot see are left out, or the refusal would count them.
  const own = prompts.filter(({ by, audience }) => by === actor.member && maySee(actor, audience));
  if (own.length >= PLAYER_LIMITS.prompts) {
    refuse(
      `One player can have at most ${PLAYER_LIMITS.prompts} open questions. Settle some in /pending, or wait for an answer.`,
    );
  }
}

/**
 * Opens, finds and closes the prompts of one kind. Where an answer leads to another prompt of that kind, the rules in
 * between import this, and the answers are declared above them as `promptKind({ ...store, choices, answer })`.
 */
export function promptStore<S extends Shape, Data>(format: PromptFormat<Data>): PromptStore<S, Data> {
  // Each row is parsed once, so that every rule in an action changes the same object.
  const parsed = new WeakMap<Prompt, Prompt<Data>>();
  const typed = (prompt: Prompt): Prompt<Data> => {
    const known = parsed.get(prompt) ?? Object.assign(prompt, { data: format.schema.parse(prompt.data) });
    parsed.set(prompt, known);
    return known;
  };
  const all = (state: State<S>): Prompt<Data>[] => state.prompts.filter(({ kind }) => kind === format.kind).map(typed);
  function close(play: Play<S>, prompt: Prompt): void {
    if (format.sealed) play.burn(prompt);
    else play.state.prompts = play.state.prompts.filter(({ id }) => id !== prompt.id);
  }
  return {
    ...format,
    typed,
    all,
    get(view, id) {
      const prompt = openPrompt(view, id);
      if (prompt.kind !== format.kind) refuse(ALREADY_CLOSED);
      return isKnownHere(view, prompt) ? typed(prompt) : refuse(ELSEWHERE);
    },
    ask(play, data, audience = 'table') {
      requireRoom(play);
      const { card, channel, actor } = play;
      const prompt = { id: play.id(), kind: format.kind, audience, card, channel, by: actor.member, data };
      play.state.prompts.push(prompt);
      return typed(prompt);
    },
    close,
    closeAll(play, which = () => true) {
      for (const prompt of all(play.state).filter(which)) close(play, prompt);
    },
  };
}

export function promptKind<S extends Shape, Data>(rules: PromptRules<S, Data>): PromptKind<S, Data> {
  return { ...promptStore<S, Data>(rules), ...rules };
}

interface ApprovalRules<S extends Shape, Data>
  extends PromptFormat<Data>,
    Required<Pick<PromptRules<S, Data>, 'awaited' | 'byDefault'>> {
  choices(data: Data): [yes: Choice, no: Choice];
  approve(play: Play<S>, data: Data): void;
  decline(play: Play<S>, data: Data): void;
}

/** A request that waits for a yes or a no from whoever directs. Either closes it, and the deadline says no. */
export function approvalKind<S extends Shape, Data>(rules: ApprovalRules<S, Data>): PromptKind<S, Data> {
  const { choices, approve, decline, ...rest } = rules;
  const store = promptStore<S, Data>(rest);
  function decide(play: Play<S>, prompt: Prompt<Data>, key?: string): void {
    const [yes] = choices(prompt.data);
    store.close(play, prompt);
    (key === yes.key ? approve : decline)(play, prompt.data);
  }
  return {
    ...rest,
    ...store,
    choices: (_, { data }) => choices(data),
    waitsFor: () => ['director'],
    answer: decide,
    lapse: decide,
  };
}

/** Moves an open prompt to this action's card, taking it off the one that showed it before. It never leaves its room. */
export function showAgain(play: Play, prompt: Prompt): void {
  if (!sharesRoom(play, prompt)) return;
  prompt.card = play.card;
  prompt.channel = play.channel;
}

export function kindOf({ game }: Pick<TableView, 'game'>, prompt: Prompt): PromptKind {
  const kind = game.prompts.find((candidate) => candidate.kind === prompt.kind);
  if (!kind) throw new Error(`${game.name} has no prompt of the kind ${prompt.kind}`);
  return kind;
}

export function choicesOf(view: TableView, prompt: Prompt): Choice[] {
  const kind = kindOf(view, prompt);
  return kind.choices(view.state, kind.typed(prompt));
}

function isParty({ state, actor }: TableView, party: Party): boolean {
  if (party === 'anyone') return true;
  if (party === 'director') return actor.directs;
  if (party === 'god') return actor.seesSecrets;
  if ('member' in party) return party.member === actor.member;
  return (
    actor.seesSecrets || state.characters.some(({ id, owner }) => id === party.character && owner === actor.member)
  );
}

export const mayChoose = (view: TableView, choice: Choice): boolean => choice.for.some((party) => isParty(view, party));

/** The people whose answer the prompt is waiting for. */
export function awaitedBy(view: Pick<TableView, 'game' | 'state'>, prompt: Prompt): Member[] {
  const { game, state } = view;
  const kind = kindOf(view, prompt);
  const members = (kind.waitsFor?.(state, kind.typed(prompt), game) ?? []).flatMap((party): Member[] => {
    if (party === 'anyone') return [];
    if (party === 'director') return directorsOf(state.table);
    if (party === 'god') return godsOf(state.table);
    if ('member' in party) return [party.member];
    return [state.characters.find(({ id }) => id === party.character)?.owner ?? state.table.host];
  });
  return [...new Set(members)];
}

export function openPrompt(view: TableView, id: string): Prompt {
  return view.state.prompts.find((prompt) => prompt.id === id && isShown(view, prompt)) ?? refuse(ALREADY_CLOSED);
}

export function answerPrompt(play: Play, args: { prompt: string; choice: string }): void {
  const prompt = openPrompt(play, args.prompt);
  const choice =
    choicesOf(play, prompt).find(({ key }) => key === args.choice) ??
    refuse('That choice is no longer open. /pending shows what is.');
  if (!mayChoose(play, choice)) {
    refuse(
      `That choice belongs to ${listOf(
        choice.for.map((party) => partyName(play, party)),
        'or',
      )}.`,
    );
  }
  const kind = kindOf(play, prompt);
  kind.answer(play, kind.typed(prompt), choice.key);
}

function partyName({ game, state }: TableView, party: Party): string {
  if (party === 'director' && state.table.god === 'bot') return 'the host';
  if (typeof party === 'string') return game.words.god;
  const character = state.characters.find(({ id }) => 'character' in party && id === party.character);
  return character && character.visibility !== 'hidden' ? `${character.name}’s player` : 'someone else';
}

export function lapsePrompt(play: Play, prompt: Prompt): void {
  const kind = kindOf(play, prompt);
  kind.lapse(play, kind.typed(prompt));
}

/** Closes a prompt without an answer. */
export function dropPrompt(play: Play, prompt: Prompt): void {
  const kind = kindOf(play, prompt);
  for (const one of play.inTheirRooms([prompt])) kind.cancel?.(play, kind.typed(one));
  kind.close(play, prompt);
}

export const promptCancelled = event('prompt cancelled', z.object({}));

export function cancelPrompt(play: Play, args: { prompt: string }): void {
  if (!play.actor.directs) refuse(`Only ${partyName(play, 'director')} can call that off.`);
  const prompt = openPrompt(play, args.prompt);
  play.emit(promptCancelled, {}, prompt.audience);
  dropPrompt(play, prompt);
}

/** What holds up the whole table from a room that is closed to whoever directs, who must not be locked out by it. */
export function unseenHoldups(view: TableView): Prompt[] {
  const { game, state, actor } = view;
  if (!actor.directs || !game.busyWith?.(state)) return [];
  return state.prompts.filter((prompt) => !mayKnow(view, prompt) && game.busyWith?.({ ...state, prompts: [prompt] }));
}

export function cancelHoldups(play: Play): void {
  const holdups = unseenHoldups(play);
  if (holdups.length === 0) refuse(ALREADY_CLOSED);
  // Ending an adventure ends its fight too.
  for (const prompt of holdups) if (play.state.prompts.includes(prompt)) dropPrompt(play, prompt);
}

/** The prompts that the actor can do something about, those that wait for them first. */
export function pendingFor(view: TableView): Prompt[] {
  const { state, actor } = view;
  const visible = state.prompts.filter((prompt) => isShown(view, prompt));
  const awaited = visible.filter((prompt) => awaitedBy(view, prompt).includes(actor.member));
  const open = visible.filter(
    (prompt) => actor.directs || choicesOf(view, prompt).some((choice) => mayChoose(view, choice)),
  );
  return [...new Set([...awaited, ...open])];
}

import { adventureOf } from '../../rules/adventure/adventure.ts';
import { whyNotJoin } from '../../rules/adventure/roster.ts';
import { type Actor, ONLOOKER } from '../../rules/core/audience.ts';
import type { TableView } from '../../rules/core/play.ts';
import { requireRole } from '../../rules/core/powers.ts';
import { orRefusal, Refusal, refuseIf } from '../../rules/core/refusal.ts';
import { isKnownHere } from '../../rules/core/rooms.ts';
import { actorAt, type State } from '../../rules/core/state.ts';
import { Lazy } from '../../table/state/lazy.ts';
import type { Catalog } from '../routing/catalog.ts';
import type { Handler } from '../routing/handler.ts';
import type { Needs } from '../routing/mount.ts';
import { isOnOffer } from '../routing/offers.ts';
import type { Card, MaybeControl } from './card.ts';

type Args = Parameters<Needs[string]>[1];

const SHARED_NEEDS: Needs = {
  'session start': ({ game, state }) => refuseIf(game.busyWith?.(state)),
  'adventure.join'(view) {
    const run = adventureOf(view);
    refuseIf(run && whyNotJoin(view, run));
  },
};

function passes(check: () => unknown): boolean {
  const refusal = orRefusal(check);
  // A press that is only early leads to the button that lets the time pass.
  return !(refusal instanceof Refusal) || (refusal.remedy !== undefined && 'until' in refusal.remedy);
}

/** Cards with only the controls that are on offer, and of the buttons only those that work. */
function keeping(
  { handlers }: Catalog,
  view: () => TableView,
  cards: Card[],
  works: (handler: Handler, args: Args) => boolean,
): Card[] {
  function isKept(control: MaybeControl): boolean {
    const handler = control && handlers.get(control.target.name);
    if (!handler) return true;
    const given = Object.keys(handler.options).map((key, place) => [key, control.target.args[place]]);
    if (handler.whyNot && orRefusal(() => isOnOffer(view(), handler, Object.fromEntries(given))) !== true) return false;
    const texts = given.filter(([, value]) => typeof value === 'string');
    // A select has yet to get its argument, and a disabled button promises nothing.
    return control.kind === 'select' || control.disabled || works(handler, Object.fromEntries(texts));
  }
  return cards.map((card) => ({
    ...card,
    controls: card.controls?.map((row) => row.filter(isKept)),
    next: card.next?.filter(isKept),
  }));
}

const needOf = (catalog: Catalog, { name }: Handler): Needs[string] | undefined =>
  catalog.games.some(({ needs }) => name in needs)
    ? (view, args) => catalog.mounted(view.game.id).needs[name]?.(view, args)
    : SHARED_NEEDS[name];

/** Private cards without the buttons that their reader would be refused. The table is read only if a button asks for it. */
export const usableBy = (catalog: Catalog, reader: () => TableView, cards: Card[]): Card[] =>
  keeping(catalog, reader, cards, (handler, args) =>
    passes(() => {
      if (handler.game && handler.role) requireRole(reader(), handler.role);
      needOf(catalog, handler)?.(reader(), args);
    }),
  );

/** The players who read a public card, and the state without the prompts that they cannot see. */
function readersOf(view: TableView): { state: State; players: Actor[] } {
  const prompts = view.state.prompts.filter((prompt) => prompt.audience === 'table' && isKnownHere(view, prompt));
  // A spread would load every list.
  const state = new Proxy(view.state, {
    get: (whole, key) => (key === 'prompts' ? prompts : Reflect.get(whole, key)),
  });
  const owners = new Set(state.characters.flatMap(({ owner, visibility }) => (visibility === 'open' && owner) || []));
  const actors = Array.from(owners, (owner) => actorAt(state.table, owner));
  return { state, players: actors.filter(({ seesSecrets }) => !seesSecrets) };
}

/**
 * Public cards without the buttons that every player would be refused. It goes by what the channel may know, so god's
 * characters and unseen prompts take no button away.
 */
export function usableByAnyone(catalog: Catalog, view: TableView, told: Card[], open: Card[]): Card[] {
  const readers = new Lazy(() => readersOf(view));
  function works(handler: Handler, args: Args): boolean {
    const need = needOf(catalog, handler);
    if (!need || args.mage) return true;
    const { state, players } = readers.value;
    // With no players yet, the refusal shows how to join.
    return (
      players.length === 0 ||
      [...players, ONLOOKER].some((actor) => passes(() => need({ ...view, state, actor }, args)))
    );
  }
  const reader = (): TableView => view;
  // An open prompt’s card outlasts the moment, so it keeps whatever is on offer.
  return [...keeping(catalog, reader, told, works), ...keeping(catalog, reader, open, () => true)];
}

import { z } from 'zod';
import { matching } from '../../rules/core/names.ts';
import type { TableView } from '../../rules/core/play.ts';
import type { Role } from '../../rules/core/powers.ts';
import { shorten } from '../../rules/core/words.ts';
import { parseOrRefuse } from '../../rules/schemas/complaints.ts';
import { Lazy } from '../../table/state/lazy.ts';
import { type Card, MENU_SIZE } from '../cards/card.ts';
import { pageOption } from '../cards/paging.ts';
import { mageOption } from './options.ts';
import type { Reply } from './reply.ts';
import type { RequestContext } from './request.ts';
import { type Options, type Route, route } from './route.ts';
import { tablesOf } from './table-context.ts';

export type Given = Record<string, unknown>;

export interface Suggestion {
  name: string;
  /** Sent in place of the name. */
  id?: string;
  note?: string;
}

export type Suggester<Context> = (context: Context, typed: string) => readonly Suggestion[];

export interface Traits {
  /** A command's path, such as `god set`, or a control's short name. Buttons carry it, so a released one stays. */
  name: string;
  /** Who may use it. Checked on the command, its suggestions, its buttons and its forms. */
  role?: Role;
  /** Its options hold a secret. Discord shows anyone the options of a command with a public reply, so it gets none. */
  sealed?: boolean;
  /** Why it would lead nowhere at this table now. It is asked before `run`, and cards and `/help` then leave it out. */
  whyNot?(view: TableView, given: Given): string | undefined;
  /** Works at a closed table. */
  whileClosed?: boolean;
  /** It reads or makes a large file, so it is deferred first, and then runs alone, in its turn. Its reply must be private. */
  slow?: boolean;
  /** It shares no commit with other guilds' requests: it waits for a picture or a download, or reaches into other guilds. */
  alone?: boolean;
  /** People press it quickly on purpose, so a second press counts. True by default of a handler that takes a `page`. */
  repeatable?: boolean;
  /** A control that Discord offers in every message's menu, under its name. It is given `text`, `message` and `action`. */
  onPosts?: boolean;
}

type Running<Context, Args> =
  | { alone?: false; slow?: false; run(context: Context, args: Args): Reply }
  | (({ alone: true } | { slow: true }) & { run(context: Context, args: Args): Reply | Promise<Reply> });

type ControlSpec<Context, O extends Options> = Traits &
  Running<Context, z.output<z.ZodObject<O>>> & {
    /** Buttons carry these by position, so add new ones at the end. */
    options: O;
  };

interface CommandFields<Context, O extends Options> {
  description: string;
  /** More for `/help` and the command reference than the hundred characters of `description`. */
  help?: string;
  /** Also offered in DMs and to people who installed the app for themselves. */
  everywhere?: boolean;
  /** Everything that an option could be. It is narrowed to what has been typed. */
  suggest?: { [Key in keyof O]?: Suggester<Context> };
}

/** A command or a control, as the router and `/help` see it. */
export interface Handler extends Traits {
  feature: 'handler';
  /** The game that it belongs to, if it is not shared. */
  game: string | undefined;
  options: Options;
  command: { description: string; help?: string; everywhere: boolean; suggested: string[] } | undefined;
  run(request: RequestContext, given: Given): Reply | Promise<Reply>;
  suggest(request: RequestContext, given: Given, option: string): { name: string; value: string }[];
}

/** A button can call a command as well as a control. */
export type Declared<O extends Options> = Handler & Route<O>;

/** Declares handlers that all work in the same kind of context. */
export interface Scope<Context> {
  command<O extends Options>(spec: ControlSpec<Context, O> & CommandFields<Context, O>): Declared<O>;
  control<O extends Options>(spec: ControlSpec<Context, O>): Declared<O>;
  /** The control that turns the pages of a list. */
  pager(
    name: string,
    draw: (context: Context, page: number) => Card,
    traits?: Pick<Traits, 'role' | 'whileClosed'>,
  ): Declared<{ page: typeof pageOption }>;
}

const NOTE_MARK = ' · ';
const labelOf = ({ name, note }: Suggestion): string => shorten(note ? name + NOTE_MARK + note : name, 100);

/** What the handlers of one scope have in common. */
interface Setup<Context> {
  game?: string;
  /** Finds the context, and refuses someone who may not be there. */
  enter(request: RequestContext, traits: Traits, given: Given): Context;
  /** Refuses a handler that would lead nowhere, before it opens anything. */
  check?(context: Context, traits: Traits, args: Given): void;
  /** The suggestions for `mageOption`, in a command that has no others for it. */
  mages?: Suggester<Context>;
}

export function scope<Context>({ game, enter, check, mages }: Setup<Context>): Scope<Context> {
  function declare<O extends Options>(spec: ControlSpec<Context, O> & Partial<CommandFields<Context, O>>): Declared<O> {
    const { name, role, sealed, whileClosed, slow, alone, options, description, help, everywhere = false } = spec;
    const schema = new Lazy(() => z.object(options));
    const suggesters = new Map(Object.entries(spec.suggest ?? {}));
    if (mages && options.mage === mageOption && !suggesters.has('mage')) suggesters.set('mage', mages);
    const suggested = [...suggesters.keys(), 'table'];
    const suggestions = (context: Context, option: string, typed: string): readonly Suggestion[] =>
      suggesters.get(option)?.(context, typed) ?? [];

    /** After a paste, clients send a suggestion's label in place of its value. */
    function unlabel(context: Context, [option, value]: [string, unknown]): [string, unknown] {
      if (typeof value !== 'string' || !value.includes(NOTE_MARK)) return [option, value];
      const meant = suggestions(context, option, '').find((suggestion) => labelOf(suggestion) === value);
      return [option, meant ? (meant.id ?? meant.name) : value];
    }

    return {
      ...route(name, options),
      feature: 'handler',
      role,
      sealed,
      whileClosed,
      whyNot: spec.whyNot,
      onPosts: spec.onPosts,
      slow,
      alone,
      repeatable: spec.repeatable ?? 'page' in options,
      game,
      command: description === undefined ? undefined : { description, help, everywhere, suggested },
      run(request, given) {
        const context = enter(request, spec, given);
        const args = Object.fromEntries(Object.entries(given).map((entry) => unlabel(context, entry)));
        check?.(context, spec, args);
        return spec.run(context, parseOrRefuse(schema.value, args));
      },
      suggest(request, given, option) {
        const typed = String(given[option] ?? '');
        // A table is named in order to reach it, so its suggestions cannot depend on a context there.
        const all = option === 'table' ? tablesOf(request) : suggestions(enter(request, spec, given), option, typed);
        return matching<Suggestion>(all, typed)
          .slice(0, MENU_SIZE)
          .map((suggestion) => ({ name: labelOf(suggestion), value: suggestion.id ?? shorten(suggestion.name, 100) }));
      },
    };
  }
  return {
    command: declare,
    control: declare,
    pager: (name, draw, traits) =>
      declare({ ...traits, name, options: { page: pageOption }, run: (context, { page }) => draw(context, page) }),
  };
}

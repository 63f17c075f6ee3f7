import { activeCharacter } from '../../rules/core/characters.ts';
import { fold, matching, sameName } from '../../rules/core/names.ts';
import { whyNotRole } from '../../rules/core/powers.ts';
import { capital } from '../../rules/core/words.ts';
import type { Card, MaybeControl, Option } from '../card.ts';
import { anywhere } from '../declare.ts';
import type { Handler, Suggestion } from '../handler.ts';
import type { Feature, Mounted } from '../mount.ts';
import { lookupOption } from '../options.ts';
import { paged, pageOption } from '../paging.ts';
import { commandsOf } from '../registration.ts';
import { commandLink, join, type MaybeText, md, small, sourceOf, type Text } from '../text.ts';
import type { Visit } from '../visit.ts';
import { joinButtons } from './characters.ts';
import { standingBy } from './tools/bystander.ts';
import { optionNotes, whoMay } from './tools/manual.ts';

/** One page of the help: a command, a family of commands, a game or a rule. */
interface Page extends Required<Suggestion> {
  /** The game that it belongs to, if it is not shared. */
  game: string | undefined;
  lines(): MaybeText[];
}

const TOOLS = ['sheet', 'pending', 'roll', 'odds', 'undo', 'history', 'safety', 'privacy'];
const MENU_SIZE = 25;

const commandLine = ({ name, command }: Handler): Text => md`${commandLink(name)} ${command?.description}`;

function commandPage({ services: { catalog } }: Visit, handler: Handler): Page {
  const { name, command, game } = handler;
  return {
    id: `/${name}`,
    name: `/${name}`,
    note: command?.description ?? '',
    game,
    lines: () => {
      const own = game === undefined ? undefined : catalog.mounted(game).game;
      const terms = join([own && `In ${own.name}.`, whoMay(handler, own)], ' ');
      return [
        commandLine(handler),
        command?.help,
        '',
        ...optionNotes(handler).map(
          ({ name, required, text }) => md`**${name}**${required && ' (required)'} · ${text}`,
        ),
        terms.source !== '' && small(terms),
      ];
    },
  };
}

/** Every page: those of this table's game first, then the shared ones, then those of the other games. */
function pagesFor(visit: Visit): Page[] {
  const { catalog } = visit.services;
  const commands = commandsOf(catalog);
  const families = Array.from(catalog.groups.values(), ({ name, description }): Page => {
    const members = commands.filter((command) => command.name.startsWith(`${name} `));
    const game = members.every((member) => member.game) ? members[0]?.game : undefined;
    return { id: `/${name}`, name: `/${name}`, note: description, game, lines: () => members.map(commandLine) };
  });
  const rules = catalog.games.flatMap(({ game, topics }) =>
    topics.map(({ name, lines }) => ({
      id: `${game.id}:${name}`,
      name,
      note: `a rule of ${game.name}`,
      game: game.id,
      lines: () => lines,
    })),
  );
  const games = catalog.games.map((mounted): Page => {
    const { game, pitch, commands } = mounted;
    const lines = (): MaybeText[] => [
      pitch,
      ...section(visit, 'Players', commands.player),
      ...section(visit, capital(game.words.god), commands.god),
    ];
    return { id: game.id, name: game.name, note: 'the game', game: game.id, lines };
  });
  const played = standingBy(visit)?.game.id;
  const rank = ({ game }: Page): number => (game === undefined ? 1 : game === played ? 0 : 2);
  return [...rules, ...games, ...families, ...commands.map((command) => commandPage(visit, command))].toSorted(
    (a, b) => rank(a) - rank(b),
  );
}

const named = ({ services }: Visit, names: string[]): Handler[] =>
  names.flatMap((name) => services.catalog.handlers.get(name) ?? []);

const section = (visit: Visit, heading: string, names: string[]): Text[] =>
  names.length > 0 ? ['', md`**${heading}**`, ...named(visit, names).map(commandLine)] : [];

const menu = (placeholder: string, options: Option[]): MaybeControl[] => [
  help.select('topic', { placeholder, options }),
];
const optionFor = ({ id, name, note }: Page): Option => ({ value: id, label: name, detail: note });

/** The menus at the foot of a page. */
function menus(visit: Visit, mounted: Mounted | undefined): MaybeControl[][] {
  const pages = pagesFor(visit);
  if (!mounted) return [menu('Read about a game', pages.filter(({ id, game }) => id === game).map(optionFor))];
  const rules = pages.filter(({ id }) => id.startsWith(`${mounted.game.id}:`));
  const options = rules.map(({ id, name }) => ({ value: id, label: name }));
  return [menu(`Read a rule of ${mounted.game.name}`, options)];
}

function startCard(visit: Visit): Card {
  const { catalog } = visit.services;
  const table = standingBy(visit);
  const mounted = table && catalog.mounted(table.game.id);
  const tools = [
    '',
    md`**Also** ${join(
      named(visit, TOOLS).map(({ name }) => commandLink(name)),
      ' ',
    )}`,
  ];
  const all = index.button('All commands');
  if (!table || !mounted) {
    const anywhereElse = commandsOf(catalog).filter(({ command }) => command?.everywhere);
    return {
      title: 'Demiurge',
      lines: [
        'A bot that plays god and rolls the dice for games of mages.',
        ...(visit.inGuild
          ? [...section(visit, 'There is no table here yet', ['table start', 'mage pregen']), ...tools]
          : ['Tables live in servers that have added the bot. These work anywhere:', ...anywhereElse.map(commandLine)]),
      ],
      controls: menus(visit, undefined),
      next: [all],
    };
  }
  const { game, actor, state } = table;
  const allowed = named(visit, [...new Set(['session start', ...mounted.commands.god, 'session end'])])
    .filter(({ role = 'anyone' }) => actor.directs && !whyNotRole(table, role))
    .map(({ name }) => name);
  const joining = !actor.seesSecrets && !activeCharacter(table);
  const playing = section(visit, 'To play', mounted.commands.player);
  const running = section(visit, 'To run the table', allowed);
  return {
    title: `${game.name} at ${state.table.name}`,
    lines: [
      mounted.pitch,
      ...section(visit, 'This table is closed', state.table.closed ? ['table reopen', 'table start'] : []),
      ...section(visit, `First, take a ${game.words.character}`, joining ? ['mage pregen', 'mage create'] : []),
      ...(actor.seesSecrets ? [...running, ...playing] : [...playing, ...running]),
      ...tools,
    ],
    controls: menus(visit, mounted),
    next: [...(joining ? joinButtons(game) : []), all],
  };
}

/** The page that was named; or else all that match, by name or failing that by what they say. */
function find(pages: Page[], typed: string): Page[] {
  const exact =
    pages.find(({ id }) => id === typed) ??
    pages.find(({ name }) => sameName(name, typed) || sameName(name, `/${typed}`));
  if (exact) return [exact];
  const partial = matching(pages, typed);
  const says = (page: Page): boolean => page.lines().some((line) => line && fold(sourceOf(line)).includes(fold(typed)));
  return partial.length > 0 ? partial : pages.filter(says);
}

function topicCard(visit: Visit, typed: string): Card {
  const found = find(pagesFor(visit), typed).slice(0, MENU_SIZE);
  const [page] = found;
  const next = [help.button('Help'), index.button('All commands')];
  if (!page) return { lines: [`Nothing in the help is about “${typed}”. Try one word, or browse from here.`], next };
  if (found.length > 1)
    return {
      title: `Help on “${typed}”`,
      lines: found.map(({ name, note }) => md`**${name}** · ${note}`),
      controls: [menu('Which one?', found.map(optionFor))],
      next,
    };
  const game = page.game ?? standingBy(visit)?.game.id;
  const below = pagesFor(visit).filter(({ id }) => id.startsWith(`${page.id} `) && id.startsWith('/'));
  return {
    title: page.name,
    lines: page.lines(),
    controls: [
      menu('Read about one', below.map(optionFor)),
      ...menus(visit, game === undefined ? undefined : visit.services.catalog.mounted(game)),
    ],
    next,
  };
}

const help = anywhere.command({
  name: 'help',
  description: 'How to play here, and any command or rule explained',
  everywhere: true,
  options: { topic: lookupOption.optional().describe('A command, a rule, or a word to look for') },
  suggest: { topic: pagesFor },
  run: (visit, { topic }): Card => (topic === undefined ? startCard(visit) : topicCard(visit, topic)),
});

const index = anywhere.control({
  name: 'help.index',
  options: { page: pageOption },
  run(visit, { page }): Card {
    const played = standingBy(visit)?.game.id;
    const tops = pagesFor(visit)
      .filter(({ id, game }) => /^\/\S+$/.test(id) && (!game || !played || game === played))
      .toSorted((a, b) => a.name.localeCompare(b.name));
    const { items, controls } = paged(tops, page, 12, (label, page) => index.button(label, { page }));
    const commands = commandsOf(visit.services.catalog);
    const linesOf = ({ id, note }: Page): Text[] => {
      const family = commands.filter(({ name }) => `/${name}`.startsWith(`${id} `));
      const links = join(
        family.map(({ name }) => commandLink(name)),
        ' ',
      );
      return family.length > 0 ? [md`**${id}** ${note}`, small(links)] : named(visit, [id.slice(1)]).map(commandLine);
    };
    return {
      title: 'Commands',
      lines: items.flatMap(linesOf),
      controls: [menu('Read about one', items.map(optionFor)), controls],
      next: [help.button('Help')],
    };
  },
});

export const helpFeatures: Feature[] = [help, index];

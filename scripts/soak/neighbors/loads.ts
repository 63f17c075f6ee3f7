import { Client } from '../../../src/practice/discord/client.ts';
import { snowflake } from '../../../src/practice/discord/places.ts';
import { STORY_LIMITS } from '../../../src/rules/adventure/passage.ts';
import { LIMITS } from '../../../src/rules/core/limits.ts';
import { LONGEST_RECAP } from '../../../src/table/history.ts';
import { longSource } from '../../bench/story.ts';
import { nameOf, type Site, upload } from '../limits/site.ts';
import type { Pest } from './pest.ts';

/** Sets a server up, and returns its heavy requests by name, in the order in which one person sends them. */
type Load = (site: Site) => Promise<Record<string, (pest: Pest) => Promise<unknown>>>;

const FULL = { characters: 480, nodes: 4990 };
const FULL_TABLES = 10;
const YEAR = { days: 365 };

const privacy = (pest: Pest, person: Client) => pest.run(person, 'privacy', {}, /Your data/, 1);

async function erase(pest: Pest, person: Client): Promise<void> {
  const asked = await pest.use(person, await privacy(pest, person), /Erase me/, /Erase you/, 1);
  await pest.use(person, asked, /for good/, /is erased/, 1);
}

const sheets: Load = async (site) => {
  const { god } = site;
  await site.run(god, 'table start');
  const accents = '\u0301\u0316'.repeat(40_000);
  const send = (text: string, expected: RegExp) => (pest: Pest) =>
    pest.run(god, 'mage import', { file: upload(text) }, expected);
  return {
    'a sheet with 80,000 accents': send(`name: a${accents}`, /at most 60/),
    'a sheet of 24,000 YAML tokens': send(`name: [${'1, '.repeat(7900)}]`, /far more than a sheet/),
  };
};

const files: Load = async (site) => {
  const { god } = site;
  const ids = await site.tableFile('zarkany', { ...FULL, knowers: 250 });
  const portraits = await site.tableFile('mana', { ...FULL, portraits: true });
  const broken = JSON.parse(ids);
  broken.nodes.at(-1).name = '';
  const annex = site.elsewhere(god);
  const send = (text: string, expected: RegExp, client = god) => {
    const file = upload(text);
    return (pest: Pest) => pest.run(client, 'table import', { file }, expected);
  };
  return {
    'an import of 9 MB that fails at its last row': send(JSON.stringify(broken), /entry 4990/),
    'an import of 3 million empty lists': send(`[${'[],'.repeat(3_300_000)}[]]`, /lists and entries/),
    'an import of 9 MB of ids': send(ids, /The table is open/),
    'its export': (pest) => pest.run(god, 'table export', {}, /as a file/),
    'a sheet there': (pest) => pest.run(god, 'sheet', { mage: nameOf('mage', 0) }, /mage 0/, 5),
    'time passing there': (pest) => pest.run(god, 'time pass', YEAR, /./, 5),
    'an import of 10 MB of portraits': send(portraits, /The table is open/, annex),
    'deleting the table of ids': async (pest) =>
      pest.use(god, await pest.run(god, 'table delete', {}, /Delete/, 1), /for good/, /has deleted/, 1),
  };
};

const rolls: Load = async (site) => {
  const { ann, bo, ground } = site;
  await site.run(ann, 'table start');
  await site.run(bo, 'mage pregen', { name: 'Jennifer' });
  await site.run(ann, 'mage pregen', { name: 'Leroy' });
  await site.run(ann, 'session start');
  await site.run(ann, 'roll', { dice: '1000d1000' });
  const { journal, tables } = ground.store;
  const [roll] = journal.latest(tables.allIn(site.guild.id)[0].id, 1);
  ground.store.transaction(() => {
    for (let n = 1; n < LONGEST_RECAP; n++) journal.append({ ...roll, id: snowflake(), owed: false }, null);
  });
  return {
    'a search of 3,000 large rolls': (pest) => pest.run(ann, 'history', { mage: 'Jennifer' }, /story of Jennifer/),
    'their statistics': (pest) => pest.run(ann, 'stats', {}, /has fallen/),
    'their recap': async (pest) => {
      await pest.run(ann, 'session end', {}, /Done|is over/, 1);
      // A second choice on the same card would be ignored as a double press, so each has a card of its own.
      const history = () => pest.run(ann, 'history', {}, /is over/, 1);
      const cards = [await history(), await history()];
      await Promise.all(cards.map((card) => pest.use(ann, card, /is over/, /has the rest/, 1)));
    },
    'their download': async (pest) => pest.use(ann, await privacy(pest, ann), /Download/, /all that is kept|10 MB/),
    'their erasure': (pest) => erase(pest, ann),
  };
};

const fullTable: Load = async (site) => {
  const { god, ann } = site;
  await site.open('mana', FULL);
  await site.run(ann, 'mage pregen', { name: 'Leroy' });
  return {
    'years passing at a full table': (pest) => pest.run(god, 'god downtime', { ...YEAR, at: nameOf('node', 7) }, /./),
    'undo there': async (pest) => pest.use(god, await pest.run(god, 'undo', {}, /Undo this/), /^Undo$/, /./, 1),
    'a player’s erasure there': (pest) => erase(pest, ann),
    'the longest odds': (pest) => pest.run(god, 'odds', { dice: '1000d6' }, /too much/, 5),
  };
};

const manyTables: Load = async (site) => {
  const file = upload(await site.tableFile('mana', FULL));
  const guest = site.newcomer();
  for (let n = 0; n < FULL_TABLES; n++) {
    const host = site.newcomer();
    await site.run(host, 'table import', { file });
    await site.run(new Client(host.discord, guest.user, host.channel), 'mage pregen', { name: 'Leroy' });
  }
  return { [`an erasure from ${FULL_TABLES} full tables`]: (pest) => erase(pest, guest) };
};

const binder: Load = async (site) => {
  const { god } = site;
  await site.run(god, 'table start');
  const page = 'A long page'.padEnd(LIMITS.page, ' and so on.');
  const entries = Array.from(
    { length: LIMITS.binder },
    (_, n) => `## ${nameOf('person', n)}\n\n${page}\n\nSecret: ${page}`,
  );
  const file = { name: 'binder.md', data: Buffer.from(['# People', ...entries].join('\n\n')) };
  const preview = (pest: Pest, count?: number) => pest.run(god, 'prep import', { file }, /has 1,?000 entries/, count);
  return {
    'the preview of a full binder’s file': preview,
    'its import': async (pest) => pest.use(god, await preview(pest, 1), /^Import/, /Imported/, 1),
    'the same file again': preview,
    'its list': (pest) => pest.run(god, 'prep list', {}, /person/),
    'its file': (pest) => pest.run(god, 'prep export', {}, /secrets and all/),
    'undoing the import': async (pest) =>
      pest.use(god, await pest.run(god, 'undo', {}, /Undo this/, 5), /^Undo$/, /./, 1),
  };
};

const stories: Load = async ({ ann }) => {
  const file = { name: 'long.ink', data: Buffer.from(longSource(STORY_LIMITS.bytes * 0.97)) };
  return {
    'the longest story’s import': (pest) => pest.run(ann, 'adventure import', { file }, /The Corridor is/),
    'its lobby': (pest) => pest.run(ann, 'adventure start', { story: 'The Corridor' }, /The Corridor/),
  };
};

export const LOADS = [sheets, rolls, files, fullTable, manyTables, binder, stories];

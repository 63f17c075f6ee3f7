import { handlerNameOf } from './calls.ts';
import type { Ground } from './crawl.ts';
import { ANN, BO, GOD, PARTY } from './people.ts';
import type { Rig } from './rig.ts';
import { openScene } from './scenes.ts';

const ERASE = { id: 'privacy.erase|||"here"', label: 'Erase my data for good' };
/** What must still work afterwards. The rig fails on any error that the bot logs. */
const PLAY_ON = [
  [BO, 'history', {}],
  [GOD, 'pending', {}],
  [GOD, 'time pass', { days: 1 }],
  [GOD, 'table export', {}],
] as const;

/** The tables of the database that hold this text anywhere. */
function holdersOf({ db: { $client } }: Rig, text: string) {
  const tables = $client.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return tables.flatMap((table) => {
    const rows = JSON.stringify($client.prepare(`select * from "${table}"`).all());
    const at = rows.indexOf(text);
    return at < 0 ? [] : `${table}: …${rows.slice(Math.max(0, at - 150), at + 100)}`;
  });
}

/** Erases Ann, and returns whatever is left of her id and of her character's name. */
export async function eraseAnn(rig: Rig, game: string) {
  const [name] = PARTY[game];
  const [{ id: table }] = rig.store.tables.allIn(ANN.guild);
  const member = rig.store.members.find(ANN.guild, ANN.id);
  const namesakes = rig.store.lists.characters
    .load(table)
    .map(({ data }) => JSON.parse(data))
    .filter((one) => one.name === name);
  // A character that has been given away stays, and so does another's of the same name.
  const isHers = namesakes.every(({ owner }) => owner === member);
  await rig.send(ANN, ERASE);
  const left = [ANN.id, ...(isHers ? [name] : [])].flatMap((text) => holdersOf(rig, text));
  for (const [person, command, values] of PLAY_ON) await rig.send(person, { command, values });
  return left;
}

/** After each kind of action that anyone takes, Ann is erased. */
export async function openErasures(game: string, seed: number, repeats: number) {
  const rig = await openScene(game, seed);
  const uses = new Map<string, number>();
  const ground = {
    game,
    cast: [BO, ANN, GOD],
    shown: rig.shown,
    erasures: 0,
    guesses: [],
    mark: () => rig.mark(),
    close: () => rig.store.close(),
    async send(person, call) {
      const answer = await rig.send(person, call);
      if (/^(privacy|table)\.erase$/.test(handlerNameOf(call))) return undefined;
      const deeds = answer.outcomes
        .flatMap(({ entry }) => entry.events.map(({ type }) => `${person.name} ${type}`))
        .join();
      uses.set(deeds, (uses.get(deeds) ?? 0) + 1);
      if (!deeds || uses.get(deeds) > repeats) return answer;
      const back = rig.mark();
      const left = await eraseAnn(rig, game);
      back();
      if (left.length > 0) throw new Error(`An erasure left\n${left.join('\n')}`);
      ground.erasures += 1;
      return answer;
    },
  } satisfies Ground;
  return ground;
}

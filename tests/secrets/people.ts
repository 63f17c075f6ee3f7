import type { Person } from './calls.ts';
import type { Rig } from './rig.ts';

const person = (name: string, number: number, more = {}): Person => ({
  name,
  id: `90000000000000000${number}`,
  guild: '100',
  channel: '101',
  ...more,
});

export const GOD = person('God', 1);
export const ANN = person('Ann', 2);
export const BO = person('Bo', 3);
export const ONLOOKER = person('Onlooker', 4);
export const ADMIN = person('Admin', 5, { managesGuild: true });
export const DEPUTY = person('Deputy', 6);
/** Manages a server of their own. */
export const STRANGER = person('Stranger', 7, { guild: '200', channel: '201', managesGuild: true });

export const PARTY = {
  mana: ['Leroy', 'Jennifer'],
  awakened: ['Juno', 'Tariq'],
  mageworld: ['Tallow', 'Pipit'],
  zarkany: ['Odile', 'Brannock'],
};

/** God's table in session, with a party board, where Ann and Bo play. */
export async function openTable(rig: Rig, game: string, god: 'me' | 'bot' = 'me') {
  for (const { guild, id } of [GOD, ANN, BO, ONLOOKER, ADMIN, DEPUTY, STRANGER]) rig.store.members.enrol(guild, id);
  await rig.slash(GOD, 'table start', { game, god, name: 'Our table' });
  await rig.slash(ANN, 'mage pregen', { name: PARTY[game][0] });
  await rig.slash(BO, 'mage pregen', { name: PARTY[game][1] });
  await rig.slash(GOD, 'session start');
  await rig.slash(GOD, 'table panel');
  if (game !== 'mana' || god === 'bot') return;
  for (const mage of PARTY.mana) {
    for (const field of ['red', 'green', 'blue', 'purple']) await rig.slash(GOD, 'god set', { mage, field, value: 0 });
    for (const field of ['red', 'green', 'blue', 'purple']) await rig.slash(GOD, 'god set', { mage, field, value: 3 });
  }
}

/** Ann and Bo stand before an adventure's first obstacle. */
export async function setOut(rig: Rig) {
  await rig.slash(ANN, 'adventure start');
  await rig.slash(BO, 'adventure start');
  await rig.press(ANN, 'Set out');
}

// The least that a bot which keeps a campaign can do: the bare one, with one durable transaction before each reply.
import Sqlite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const db = new Sqlite(process.env.DATABASE_PATH);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec(`
  create table if not exists tables (channel text primary key, state text not null);
  create table if not exists journal (seq integer primary key, channel text not null, line text not null);
`);
const read = db.prepare('select state from tables where channel = ?').pluck();
const write = db.prepare('insert into tables values (?, ?) on conflict do update set state = excluded.state');
const append = db.prepare('insert into journal (channel, line) values (?, ?)');

/** Six records of thirty numbers and a name come to 3 kB. */
const numbers = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`number_${index}`, 1000]));
const FRESH = JSON.stringify({
  mages: Array.from({ length: 6 }, (_, index) => ({ name: `Mage ${index}`, ...numbers })),
});

const cast = db.transaction(({ id, channelId, user }) => {
  const state = JSON.parse(read.get(channelId) ?? FRESH);
  state.mages[0].number_0 += 1;
  write.run(channelId, JSON.stringify(state));
  append.run(channelId, JSON.stringify({ id, user: user.id, at: Date.now(), event: 'cast' }));
});

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  cast(interaction);
  return interaction.reply('It works.');
});
client.once(Events.ClientReady, () => console.log('Ready.'));
await client.login(process.env.DISCORD_TOKEN);

// The least that a bot can do: discord.js, as its guide sets it up, replying with a fixed string.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply('It works.'));
client.once(Events.ClientReady, () => console.log('Ready.'));
await client.login(process.env.DISCORD_TOKEN);

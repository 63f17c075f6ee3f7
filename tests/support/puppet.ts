import { type RawFile, REST } from 'discord.js';
import type { Exchange } from '../../src/practice/discord/exchange.ts';
import { LocalDiscord, type LocalOptions } from '../../src/practice/discord/local.ts';

/** A local Discord whose bot is the test itself, speaking REST. */
export async function openPuppet(commands: object[], options?: LocalOptions) {
  const discord = await LocalDiscord.start(options);
  const rest = new REST({ api: discord.apiUrl, retries: 0, globalRequestsPerSecond: Infinity }).setToken(discord.token);
  const register = (body: object[]) => rest.put(`/applications/${discord.bot.id}/commands`, { body });
  await register(commands);
  const webhook = ({ token }: Exchange) => `/webhooks/${discord.bot.id}/${token}` as const;
  return {
    discord,
    rest,
    register,
    post: (channel: { id: string }, body: object, files?: RawFile[]) =>
      rest.post(`/channels/${channel.id}/messages`, { body, files }),
    respond: ({ id, token }: Exchange, type: number, data?: object, files?: RawFile[]) =>
      rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, files, auth: false }),
    followUp: (exchange: Exchange, body: object) => rest.post(webhook(exchange), { body, auth: false }),
    editReply: (exchange: Exchange, body: object) =>
      rest.patch(`${webhook(exchange)}/messages/@original`, { body, auth: false }),
  };
}

export const row = (...components: object[]) => ({ type: 1, components });
export const button = (id: string, more = {}) => ({ type: 2, style: 2, custom_id: id, label: id, ...more });
export const select = (id: string, values: string[], more = {}) => ({
  type: 3,
  custom_id: id,
  placeholder: id,
  options: values.map((value) => ({ label: value, value })),
  ...more,
});
export const input = (id: string, more = {}) => ({ type: 4, style: 1, custom_id: id, ...more });
export const modal = (...inputs: { custom_id: string }[]) => ({
  custom_id: 'form',
  title: 'A form',
  components: inputs.map((component) => ({ type: 18, label: component.custom_id, component })),
});
export const option = (name: string, type = 3, more = {}) => ({ name, type, description: `About ${name}`, ...more });
export const command = (name: string, ...options: object[]) => ({ name, description: `About ${name}`, options });

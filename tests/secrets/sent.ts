import { createHash } from 'node:crypto';
import { ComponentType, InteractionResponseType as Response } from 'discord.js';
import type { Person, Pressed } from './calls.ts';
import { textFor } from './samples.ts';

/** One request that the bot made of Discord. */
export interface Sent {
  request: string;
  /** The kind of response, if it is an interaction's first. */
  type?: Response;
  message: string;
  /** Its one reader, if it is not for the channel. */
  onlyFor?: Person;
  /** The command that Discord shows above it. */
  typed?: string;
  body: object;
  files: { name: string; data: Buffer }[];
}

/** Every byte of it: text files in full, and pictures by their digest. */
export function bytesOf({ request, type, typed, body, files }: Sent) {
  const contents = files.map(({ name, data }) =>
    name.endsWith('.png') ? createHash('sha256').update(data).digest('hex') : String(data),
  );
  return JSON.stringify({ request, type, typed, body, contents });
}

export const textOf = (sent: Sent[]) =>
  sent
    .flatMap(({ body }) => body.embeds ?? [])
    .flatMap(({ title, description }) => [title ?? [], description ?? []].flat())
    .join('\n');

/** A form filled in with what it offers, once with its optional fields and once without. */
function submissionsOf({ custom_id: id, title, components }, source: Pressed['source']): Pressed[] {
  return [true, false].map((whole) => {
    const fields = components.map(({ type, component }) => {
      const { custom_id, options, min_values, required = true, value } = component;
      const wanted = whole || required;
      const filled = options
        ? { values: options.slice(0, wanted ? min_values || 1 : 0).map((option) => option.value) }
        : { value: value ?? (wanted ? textFor(custom_id) : '') };
      return { type, component: { type: component.type, custom_id, ...filled } };
    });
    return { id, label: `${title}, ${whole ? 'all' : 'partly'} filled in`, source, fields };
  });
}

/** Every way to use what was sent: each button, each choice of each select, or a form. `opener` led to it. */
export function controlsOn({ type, message, onlyFor, body }: Sent, opener?: Pressed): Pressed[] {
  if (type === Response.Modal) return submissionsOf(body, opener?.source);
  const source = { id: message, isPrivate: Boolean(onlyFor) };
  return (body.components ?? [])
    .flatMap((row) => row.components)
    .filter(({ custom_id, disabled }) => custom_id && !disabled)
    .flatMap(({ type, custom_id: id, label, emoji, options, min_values }) => {
      if (type === ComponentType.Button) return { id, label: label ?? emoji.name, source };
      return options.map((option, at) => {
        const chosen = [...options.slice(at), ...options].slice(0, min_values || 1).map(({ value }) => value);
        return { id, label: option.label, source, chosen };
      });
    });
}

import { randomUUID } from 'node:crypto';
import { ComponentType, InteractionType, ApplicationCommandOptionType as Type } from 'discord.js';
import { type Option, type PostCommand, type Runnable, runnablesOf } from './command-schema.ts';
import { contextOf, type Exchange } from './exchange.ts';
import type { LocalDiscord } from './local.ts';
import { markUp, nothingResolved, type Resolved, resolveUser } from './markup.ts';
import { controlsIn, type Field, type Select } from './message-schema.ts';
import { canSee, type Message, messageJson, type Upload } from './messages.ts';
import { admits, type Channel, channelJson, hasCommands, isMuted, snowflake, type User, userJson } from './places.ts';
import { distinct } from './rejection.ts';

/** Something that Discord's own app would not let a person send. */
export class Unsendable extends Error {}

function stop(why: string): never {
  throw new Unsendable(why);
}

/** A person or a channel is given by id. */
export type Value = string | number | boolean | Upload;
export type Values = Record<string, Value | undefined>;

const LONGEST_POST = 2000;
const PICTURE_ENDINGS = ['.png', '.gif', '.jpg', '.jpeg', '.jfif', '.webp', '.avif'];

/** One person's Discord app, open at one channel. */
export class Client {
  readonly discord: LocalDiscord;
  readonly user: User;
  readonly channel: Channel;

  constructor(discord: LocalDiscord, user: User, channel: Channel) {
    this.discord = discord;
    this.user = user;
    this.channel = channel;
  }

  get messages(): Message[] {
    if (!admits(this.channel, this.user)) return [];
    return this.discord.messages.in(this.channel).filter((message) => canSee(this.user, message));
  }

  /** The commands on offer here. */
  get runnables(): Runnable[] {
    return this.discord.commands
      .filter((command) => this.#isOnOffer(command))
      .flatMap((command) => runnablesOf(command));
  }

  run(path: string, values: Values = {}): Exchange {
    return this.#command(path, values);
  }

  suggest(path: string, focused: string, typed: string, values: Values = {}): Exchange {
    return this.#command(path, { ...values, [focused]: typed }, focused);
  }

  /** The entries of a message's Apps menu here. */
  get postCommands(): PostCommand[] {
    return this.discord.postCommands.filter((command) => this.#isOnOffer(command));
  }

  /** Sends an ordinary message, which the bot does not hear of. */
  post(text: string): Message {
    this.#requireVoice();
    if (!text.trim() || [...text].length > LONGEST_POST) stop(`A post takes 1 to ${LONGEST_POST} characters.`);
    const content = markUp(text.trim(), this.discord, this.channel, nothingResolved());
    return this.discord.messages.create(this.channel, { body: { content }, files: [] }, { author: this.user });
  }

  /** Uses an entry of a message's Apps menu. */
  runOn(message: Message, name: string): Exchange {
    const { discord, user, channel } = this;
    this.#requireVoice();
    if (!canSee(user, message) || message.channel !== channel) stop('That message is someone else’s.');
    const { id } = this.postCommands.find((one) => one.name === name) ?? stop(`There is no “${name}” here.`);
    const mentions = message.pings.flatMap((pinged) => discord.users.get(pinged) ?? []).map(userJson);
    const post = { ...messageJson(message, discord.bot), mentions };
    const data = { id, name, type: 3, target_id: message.id, resolved: { messages: { [message.id]: post } } };
    return discord.interact({ type: InteractionType.ApplicationCommand, user, channel, data, command: name });
  }

  /** Presses a button, or with `values` chooses in a select. The message may be an old copy, as on a stale screen. */
  use(message: Message, id: string, values?: string[]): Exchange {
    if (!canSee(this.user, message) || !admits(message.channel, this.user)) stop('That message is someone else’s.');
    const control = controlsIn(message.components).find(({ custom_id }) => custom_id === id);
    if (!control || control.disabled) stop('That control is no longer there.');
    const data = {
      custom_id: id,
      component_type: control.type,
      values: control.type === ComponentType.Button ? undefined : chosen(control, 'That menu', values ?? []),
    };
    const source = this.discord.messages.latest(message);
    const { user } = this;
    const choice = data.values && JSON.stringify([user.id, id, data.values.toSorted()]);
    if (choice && source.choices?.includes(choice)) stop('That is chosen already.');
    return this.discord.interact({
      type: InteractionType.MessageComponent,
      user,
      channel: source.channel,
      data,
      source,
      choice,
    });
  }

  /** Submits the modal that `opener` was answered with. A field that is left out keeps what it was filled with. */
  submit(opener: Exchange | undefined, values: Record<string, string | string[] | undefined>): Exchange {
    if (!opener?.modal || opener.act.user !== this.user) stop('That form is not open.');
    const { user, channel, source } = opener.act;
    const components = opener.modal.components.map((field) => {
      const { type, custom_id } = field.component;
      return { type: ComponentType.Label, component: { type, custom_id, ...filled(field, values[custom_id]) } };
    });
    const data = { custom_id: opener.modal.custom_id, components };
    return this.discord.interact({ type: InteractionType.ModalSubmit, user, channel, data, source });
  }

  #isOnOffer({ contexts, integration_types }: Pick<PostCommand, 'contexts' | 'integration_types'>): boolean {
    const { channel } = this;
    if (contexts && !contexts.includes(contextOf(channel))) return false;
    return !channel.guild || hasCommands(channel.guild) || Boolean(integration_types?.includes(1));
  }

  #requireVoice(): void {
    if (!admits(this.channel, this.user)) stop('That thread is private.');
    if (isMuted(this.channel, this.user)) stop('You may not send messages here.');
  }

  #command(path: string, values: Values, focusedName?: string): Exchange {
    this.#requireVoice();
    const { command, options } =
      this.runnables.find((runnable) => runnable.path === path) ?? stop(`There is no /${path} here.`);
    const optionOf = (name: string): Option =>
      options.find((option) => option.name === name) ?? stop(`/${path} has no option ${name}.`);
    const focused = focusedName ? optionOf(focusedName) : undefined;
    if (focused && !focused.autocomplete) stop(`${focused.name} has no suggestions.`);
    const missing = options.find(({ name, required }) => required && values[name] === undefined);
    if (missing && !focused) stop(`${missing.name} is required.`);

    const resolved = nothingResolved();
    const given = Object.entries(values).flatMap(([name, value]) => {
      if (value === undefined) return [];
      const option = optionOf(name);
      const sent = option === focused ? { value, focused: true } : { value: this.#valueOf(option, value, resolved) };
      return [{ name, type: option.type, ...sent }];
    });
    const [, ...steps] = path.split(' ');
    const nested = steps.reduceRight<object[]>(
      (inner, name, depth) => [
        { name, type: depth === steps.length - 1 ? Type.Subcommand : Type.SubcommandGroup, options: inner },
      ],
      given,
    );
    return this.discord.interact({
      type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
      user: this.user,
      channel: this.channel,
      data: { id: command.id, name: command.name, type: 1, options: nested, resolved },
      command: path,
      options: given.map(({ name, value }) => `${name}: ${value}`).join(' '),
      focused,
    });
  }

  #valueOf(option: Option, value: Value, resolved: Resolved): Value {
    const { name, type } = option;
    const { users, channels, uploads, apiUrl } = this.discord;
    if (type === Type.User) {
      const user = users.get(String(value)) ?? stop(`${name} takes a person from the list.`);
      resolveUser(this.discord, this.channel, user.id, resolved);
    } else if (type === Type.Channel) {
      const channel = channels.get(String(value)) ?? stop(`${name} takes a channel from the list.`);
      resolved.channels[channel.id] = channelJson(channel);
    } else if (type === Type.Attachment) {
      if (typeof value !== 'object') stop(`${name} takes a file.`);
      const endings = option.file_types?.flatMap((kind) => (kind === 'image' ? PICTURE_ENDINGS : kind));
      if (endings && !endings.some((ending) => value.name.toLowerCase().endsWith(ending)))
        stop(`${name} takes only ${endings.join(', ')}.`);
      const [id, key] = [snowflake(), randomUUID()];
      const { href: url } = new URL(`/ephemeral-attachments/${key}/${value.name.replace(/[^\w.-]/g, '_')}`, apiUrl);
      uploads.set(key, value.data);
      resolved.attachments[id] = { id, filename: value.name, size: value.data.length, url, proxy_url: url };
      return id;
    } else if (type === Type.String && typeof value === 'string' && !option.choices) {
      return plainValue(option, markUp(value, this.discord, this.channel, resolved));
    } else return plainValue(option, value);
    return value;
  }
}

function plainValue(option: Option, value: Value): Value {
  const { name, type, choices, min_length = 1, max_length = 6000 } = option;
  const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
  if (choices) {
    const choice = choices.find((one) => one.value === value) ?? choices.find((one) => one.name === value);
    return choice?.value ?? stop(`${name} takes one of: ${choices.map((one) => one.value).join(', ')}.`);
  }
  if (type === Type.Boolean) return typeof value === 'boolean' ? value : stop(`${name} takes True or False.`);
  if (type === Type.String) {
    if (typeof value !== 'string') stop(`${name} takes text.`);
    const { length } = [...value.trim()];
    if (length < min_length || length > max_length) stop(`${name} takes ${min_length} to ${max_length} characters.`);
    return value.trim();
  }
  if (typeof value !== 'number' || !(type === Type.Integer ? Number.isInteger(value) : Number.isFinite(value)))
    stop(`${name} takes a ${type === Type.Integer ? 'whole ' : ''}number.`);
  if (value < min_value) stop(`${name} must be at least ${min_value}.`);
  if (value > max_value) stop(`${name} must be at most ${max_value}.`);
  return value;
}

function chosen(
  { options, min_values = 1, max_values = 1, required }: Select,
  name: string,
  values: string[],
): string[] {
  if (!distinct(values) || values.some((value) => !options.some((option) => option.value === value)))
    stop(`${name} has no such choice.`);
  const isSkipped = values.length === 0 && required === false;
  if (!isSkipped && (values.length < min_values || values.length > max_values))
    stop(`${name} needs ${min_values === max_values ? min_values : `${min_values} to ${max_values}`} chosen.`);
  return values;
}

function filled({ label, component }: Field, given: string | string[] | undefined): object {
  if (component.type === ComponentType.StringSelect) {
    const defaults = component.options.flatMap((option) => (option.default ? option.value : []));
    return { values: chosen(component, label, [given ?? defaults].flat()) };
  }
  const { required = true, min_length = 0, max_length = 4000 } = component;
  const value = String(given ?? component.value ?? '');
  const { length } = [...value];
  if (length === 0 && required) stop(`${label} is required.`);
  if (length > 0 && (length < min_length || length > max_length))
    stop(`${label} takes ${min_length || 1} to ${max_length} characters.`);
  return { value };
}

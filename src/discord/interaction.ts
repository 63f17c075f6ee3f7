import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIPingInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelFlags,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { refuse } from '../rules/core/refusal.ts';
import { fillSlot, parseAddress } from './custom-id.ts';
import type { Given, Handler } from './handler.ts';
import { grants, isThread, lackingIn } from './permissions.ts';
import type { Services, Visit } from './visit.ts';

export type Interaction = Exclude<APIInteraction, APIPingInteraction>;

/** The handler that an interaction asks for, and the values that it gives. */
export interface Call {
  handler: Handler;
  given: Given;
  /** The option being typed, in a request for suggestions. */
  focused?: string;
}

export function visitOf(services: Services, interaction: Interaction): Visit {
  const { member, channel, message, guild_id: guild } = interaction;
  const user = (member?.user ?? interaction.user)?.id ?? '';
  const installed = guild && interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall];
  // An ordinary channel's `parent_id` is its category, so the type comes first.
  const thread = isThread(channel?.type);
  // A channel that the bot cannot view comes under a placeholder name.
  const obfuscated = ((channel?.flags ?? 0) & ChannelFlags.ChannelObfuscated) !== 0;
  return {
    services,
    id: BigInt(interaction.id).toString(36),
    guild: installed ? guild : `user:${user}`,
    inGuild: Boolean(installed),
    channel: channel?.id ?? '',
    channelName: obfuscated ? '' : (channel?.name ?? ''),
    parent: (thread && channel && 'parent_id' in channel && channel.parent_id) || undefined,
    user,
    managesGuild: member !== undefined && grants(member.permissions, PermissionFlagsBits.ManageGuild),
    lacking: installed ? lackingIn(interaction.app_permissions, thread) : [],
    source: message && { id: message.id, isPrivate: Boolean((message.flags ?? 0) & MessageFlags.Ephemeral) },
    table: '',
  };
}

export function callOf(visit: Visit, interaction: Interaction): Call {
  return interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit
    ? controlCall(visit, interaction)
    : commandCall(visit, interaction);
}

const handlerOf = (visit: Visit, name: string): Handler =>
  visit.services.catalog.handlers.get(name) ??
  refuse('That is from an older version of the bot. /help lists what there is now.');

function commandCall(
  visit: Visit,
  { data }: APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction,
): Call {
  const path = [data.name];
  const given: Given = {};
  let focused: string | undefined;
  const read = (
    options: APIApplicationCommandInteractionDataOption[] = [],
    resolved?: APIInteractionDataResolved,
  ): void => {
    for (const option of options) {
      if ('focused' in option && option.focused) focused = option.name;
      if (!('value' in option)) {
        path.push(option.name);
        read(option.options, resolved);
      } else if (option.type === ApplicationCommandOptionType.Attachment) {
        given[option.name] = resolved?.attachments?.[option.value];
      } else if (option.type === ApplicationCommandOptionType.User) {
        const user = resolved?.users?.[option.value];
        if (user?.bot) refuse('That is a bot. Name a person.');
        given[option.name] = user && visit.services.store.members.enrol(visit.guild, user.id);
      } else given[option.name] = option.value;
    }
  };
  if (data.type === ApplicationCommandType.ChatInput) read(data.options, data.resolved);
  return { handler: handlerOf(visit, path.join(' ')), given, focused };
}

function controlCall(visit: Visit, { data }: APIMessageComponentInteraction | APIModalSubmitInteraction): Call {
  const { name, table, slot, args } = parseAddress(data.custom_id);
  const handler = handlerOf(visit, name);
  visit.table = table;
  const given: Given = Object.fromEntries(Object.keys(handler.options).map((key, index) => [key, args[index]]));
  if ('values' in data) Object.assign(given, fillSlot(slot, data.values));
  for (const part of 'components' in data ? data.components : []) {
    if (part.type !== ComponentType.Label) continue;
    const field = part.component;
    if (field.type === ComponentType.TextInput) given[field.custom_id] = field.value.trim() || undefined;
    else if ('values' in field) Object.assign(given, fillSlot(field.custom_id, field.values));
  }
  return { handler, given };
}

import type { RawFile } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  type RESTAPIAttachment,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { Hue } from '../../rules/core/glance.ts';
import { shorten } from '../../rules/core/words.ts';
import { formatAddress, SLOT_MARK, slotFor } from '../routing/custom-id.ts';
import type { Field, Form } from '../routing/reply.ts';
import { spellOut } from '../routing/typed.ts';
import {
  type Button,
  type Card,
  type Control,
  type MaybeControl,
  MENU_SIZE,
  type Select,
  type Target,
  type Upload,
} from './card.ts';
import { type Directory, md, present, resolve, type Text, unmarked } from './text.ts';

export interface Message {
  body: {
    content: string;
    embeds: APIEmbed[];
    components: Row[];
    attachments: RESTAPIAttachment[];
    allowed_mentions: APIAllowedMentions;
  };
  files: RawFile[];
}

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Where a message is bound: the table that its controls act on, and the ids behind its mentions. */
export interface RenderContext extends Directory {
  table: string;
  /** Whether a handler is registered. A control for one that is not is a bug, found when it is drawn. */
  handles(name: string): boolean;
}

const COLORS: Record<Hue, number> = {
  red: 0xe5484d,
  green: 0x30a46c,
  blue: 0x3e82f7,
  purple: 0x9b5de5,
  gold: 0xe2b13c,
  black: 0x101014,
  white: 0xf1f1f4,
};
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;
const LIMIT = { embeds: 10, total: 6000, title: 256, description: 4096, fields: 25, field: 1024, rows: 5 };
const CUT_NOTE = '\n-# The whole of it is in the attached file.';

/** One message, with an embed for each card. */
export function render(cards: Card[], ctx: RenderContext): Message {
  const whole = cards.map((card) => embedOf(card, ctx)).filter((embed) => sizeOf(embed) > 0 || embed.image);
  const embeds = withinLimits(whole);
  const uploads: Upload[] = cards.flatMap((card) =>
    [card.speaker?.portrait ?? [], card.image ?? [], card.files ?? []].flat(),
  );
  if (embeds !== whole)
    uploads.push({ name: 'full-text.txt', data: Buffer.from(unmarked(whole.map(textOf).join('\n\n'))) });
  const called = new Set(cards.flatMap((card) => card.pings ?? []));
  const users = [...called].flatMap((member) => ctx.userOf(member) ?? []).slice(0, 50);
  return {
    body: {
      content: users.map((user) => `<@${user}>`).join(' '),
      embeds,
      components: rowsOf(cards, ctx),
      attachments: uploads.map(({ name, description }, id) => ({
        id: String(id),
        filename: name,
        description: description && shorten(description, 1024),
      })),
      allowed_mentions: { parse: [], users },
    },
    files: uploads.map(({ name, data }) => ({ name, data })),
  };
}

function embedOf(card: Card, directory: Directory): APIEmbed {
  const text = (part: Text): string => resolve(part, directory);
  const lines = present([...(card.lines ?? []), card.aside && md`> *${card.aside}*`]);
  return {
    author: card.speaker && { name: labelText(card.speaker.name, LIMIT.title, directory) },
    thumbnail: card.speaker?.portrait && { url: `attachment://${card.speaker.portrait.name}` },
    title: card.title && shorten(text(card.title), LIMIT.title),
    description: lines.map(text).join('\n').trim() || undefined,
    fields: card.fields?.map(({ name, value, inline }) => ({
      name: shorten(text(name), LIMIT.title),
      value: text(value) || '—',
      inline,
    })),
    color: COLORS[card.hue ?? 'gold'],
    image: card.image && { url: `attachment://${card.image.name}` },
  };
}

const bodyOf = ({ description, fields = [] }: APIEmbed): string =>
  [description, ...fields.map(({ name, value }) => `**${name}**\n${value}`)].filter(Boolean).join('\n');
const textOf = (embed: APIEmbed): string => [embed.author?.name, embed.title, bodyOf(embed)].filter(Boolean).join('\n');
const sizeOf = (embed: APIEmbed): number => textOf(embed).length;

/** The same embeds if Discord will take them; otherwise shortened ones. */
function withinLimits(embeds: APIEmbed[]): APIEmbed[] {
  const fitsAlone = ({ description = '', fields = [] }: APIEmbed): boolean =>
    description.length <= LIMIT.description &&
    fields.length <= LIMIT.fields &&
    fields.every(({ value }) => value.length <= LIMIT.field);
  const total = embeds.reduce((sum, embed) => sum + sizeOf(embed), 0);
  if (embeds.length <= LIMIT.embeds && total <= LIMIT.total && embeds.every(fitsAlone)) return embeds;

  const kept = embeds.slice(0, LIMIT.embeds);
  const headings = LIMIT.title + Math.max(...kept.map(({ author }) => author?.name.length ?? 0));
  const share = Math.min(LIMIT.description, Math.floor(LIMIT.total / kept.length) - headings) - CUT_NOTE.length;
  return kept.map((embed) => {
    const body = bodyOf(embed);
    const lastLine = body.lastIndexOf('\n', share);
    const cut = lastLine > 0 ? body.slice(0, lastLine) : shorten(body, share);
    return { ...embed, fields: [], description: (body.length > share ? cut + CUT_NOTE : body) || undefined };
  });
}

function rowsOf(cards: Card[], ctx: RenderContext): Row[] {
  const next = cards.findLast((card) => card.next)?.next ?? [];
  const seen = new Set<string>();
  // Discord rejects a message in which two controls have the same id.
  const isNew = ({ custom_id }: { custom_id: string }): boolean => !seen.has(custom_id) && Boolean(seen.add(custom_id));
  const placeholders = new Map<string, string>();
  // Two different menus can call the same handler, so the later one gets a mark that makes its id unique.
  const apart = (select: Select, marks = ''): APIStringSelectComponent => {
    const made = selectOf(select, marks, ctx);
    const first = placeholders.get(made.custom_id) ?? select.placeholder;
    placeholders.set(made.custom_id, first);
    return first === select.placeholder ? made : apart(select, marks + SLOT_MARK);
  };
  const laidOut = (row: MaybeControl[]): Row['components'][] => {
    const controls = row.filter(isControl);
    const selects = controls.flatMap((control) =>
      control.kind === 'select' && control.options.length > 0 ? [apart(control)] : [],
    );
    const buttons = controls
      .flatMap((control) => (control.kind === 'button' ? [buttonOf(control, ctx)] : []))
      .filter(isNew);
    const wrapped = Math.ceil(buttons.length / 5);
    const width = Math.ceil(buttons.length / wrapped);
    return [
      ...selects.filter(isNew).map((select) => [select]),
      ...Array.from({ length: wrapped }, (_, index) => buttons.slice(index * width, (index + 1) * width)),
    ];
  };
  const own = cards.flatMap((card) => card.controls ?? []).flatMap(laidOut);
  const more = cards.find((card) => card.more)?.more;
  const rows =
    more && packed(own).length > LIMIT.rows ? [...buttonsFirst(own), ...laidOut([more])] : [...own, ...laidOut(next)];
  return packed(rows)
    .slice(0, LIMIT.rows)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** One action can put any number of prompts on a card. While there are too many rows, neighbors that fit in one share it. */
function packed(rows: Row['components'][]): Row['components'][] {
  const fits = (row: Row['components']): boolean =>
    row.length <= 5 && row.every(({ type }) => type === ComponentType.Button);
  const pairs = rows.slice(1).map((row, place) => [...(rows[place] ?? []), ...row]);
  const pair = rows.length > LIMIT.rows ? pairs.find(fits) : undefined;
  return pair ? packed(rows.toSpliced(pairs.indexOf(pair), 2, pair)) : rows;
}

/** The rows to keep when a message has too many. Buttons come first, since menus hold the rarer answers. */
function buttonsFirst(rows: Row['components'][]): Row['components'][] {
  const isMenu = ([first]: Row['components']): number => Number(first?.type !== ComponentType.Button);
  const kept = rows.toSorted((a, b) => isMenu(a) - isMenu(b)).slice(0, LIMIT.rows - 1);
  return rows.filter((row) => kept.includes(row));
}

const isControl = (control: MaybeControl): control is Control => Boolean(control);

function customId(target: Target, slot: string, ctx: RenderContext): string {
  if (!ctx.handles(target.name)) throw new Error(`The handler ${target.name} is not in any list of features`);
  return formatAddress({ table: ctx.table, slot, ...target });
}

const labelText = (text: string, max: number, { names = {} }: Directory): string => shorten(spellOut(text, names), max);

const buttonOf = (
  { target, label, emoji, tone, disabled }: Button,
  ctx: RenderContext,
): APIButtonComponentWithCustomId => ({
  type: ComponentType.Button,
  custom_id: customId(target, '', ctx),
  label: labelText(label, 80, ctx),
  emoji: emoji ? { name: emoji } : undefined,
  style: tone ? STYLES[tone] : ButtonStyle.Secondary,
  disabled,
});

function menuOf(
  id: string,
  { options, many }: Pick<Select, 'options' | 'many'>,
  directory: Directory,
): APIStringSelectComponent {
  const shown = options.slice(0, MENU_SIZE);
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    min_values: many && Math.min(many.min, shown.length),
    max_values: many && Math.min(many.max, shown.length),
    options: shown.map(({ label, value, detail, emoji, chosen }) => ({
      label: labelText(label, 100, directory),
      value,
      description: detail ? labelText(detail, 100, directory) : undefined,
      emoji: emoji ? { name: emoji } : undefined,
      default: chosen,
    })),
  };
}

const selectOf = (select: Select, marks: string, ctx: RenderContext): APIStringSelectComponent => ({
  ...menuOf(customId(select.target, slotFor(select.into, Boolean(select.many)) + marks, ctx), select, ctx),
  placeholder: labelText(select.placeholder, 150, ctx),
});

/** `salt` varies the id, since phones refill a modal whose id they have seen with its old text. */
export const renderForm = (form: Form, salt: string, ctx: RenderContext): APIModalInteractionResponseCallbackData => ({
  custom_id: customId(form.target, salt, ctx),
  title: shorten(form.title, 45),
  components: form.fields.map((field) => labelOf(field, ctx)),
});

const labelOf = (field: Field, directory: Directory): APILabelComponent => ({
  type: ComponentType.Label,
  label: shorten(field.label, 45),
  description: field.hint && shorten(field.hint, 100),
  component:
    'options' in field
      ? {
          ...menuOf(slotFor(field.key, Boolean(field.many)), field, directory),
          required: !field.optional && field.many?.min !== 0,
        }
      : {
          type: ComponentType.TextInput,
          custom_id: field.key,
          style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
          // Our limits count an emoji as one character, and Discord may count it as two.
          max_length: field.max && Math.max(field.max, field.value?.length ?? 0),
          value: field.value || undefined,
          placeholder: field.placeholder && shorten(field.placeholder, 100),
          required: !field.optional,
        },
});

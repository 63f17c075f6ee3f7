import { ButtonStyle, ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { distinct, text } from './rejection.ts';

/* Classic messages, with buttons and string selects. Other components are rejected, since the page cannot draw them. */

// biome-ignore lint/complexity/useRegexLiterals: a literal with the v flag needs a later compile target
const EMOJI = new RegExp('^(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic}\\uFE0F?)$', 'v');

const customId = text(1, 100);
const emoji = z.strictObject({ name: z.string().regex(EMOJI, 'must be one emoji') }).optional();
const link = z.url({ protocol: /^https?$/ });
const picture = z.strictObject({
  url: z.union([link, z.string().regex(/^attachment:\/\/[\w.-]+\.(jpe?g|png|webp|gif)$/i)]),
});

const embedSchema = z.strictObject({
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  url: link.optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  author: z.strictObject({ name: text(1, 256) }).optional(),
  footer: z.strictObject({ text: text(1, 2048) }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.strictObject({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});
export type Embed = z.infer<typeof embedSchema>;

export const textsOf = ({ author, title, description, fields = [], footer }: Embed): string[] =>
  [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text].flatMap(
    (part) => part || [],
  );

const buttonSchema = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji,
    custom_id: customId.optional(),
    url: link.max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button has a url, and any other a custom_id',
  );
export type Button = z.infer<typeof buttonSchema>;

const selectSchema = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
    options: z
      .array(
        z.strictObject({
          label: text(1, 100),
          value: text(1, 100),
          description: text(0, 100).optional(),
          emoji,
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25)
      .refine((options) => distinct(options.map(({ value }) => value)), 'option values must be unique'),
  })
  .refine(
    ({ min_values = 1, max_values = 1, options }) => min_values <= max_values && max_values <= options.length,
    'min_values, max_values and the number of options must rise in that order',
  )
  .refine(
    ({ max_values = 1, options }) => options.filter((option) => option.default).length <= max_values,
    'has more defaults than max_values',
  );
export type Select = z.infer<typeof selectSchema>;

const rowSchema = z.strictObject({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [buttonSchema, selectSchema]))
    .min(1)
    .max(5)
    .refine(
      (row) => row.length === 1 || row.every(({ type }) => type === ComponentType.Button),
      'a select needs a row to itself',
    ),
});
export type Row = z.infer<typeof rowSchema>;

export const controlsIn = (rows: Row[]): (Button | Select)[] => rows.flatMap(({ components }) => components);

const ids = z.array(z.string().regex(/^\d+$/)).max(100).optional();
const FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export const bodySchema = z.strictObject({
  content: text(0, 2000).optional(),
  embeds: z
    .array(embedSchema.refine((embed) => textsOf(embed).length > 0 || embed.image || embed.thumbnail, 'is empty'))
    .max(10)
    .refine((embeds) => embeds.flatMap(textsOf).join('').length <= 6000, 'embeds hold at most 6000 characters in all')
    .optional(),
  components: z
    .array(rowSchema)
    .max(5)
    .refine((rows) => distinct(controlsIn(rows).flatMap(({ custom_id }) => custom_id ?? [])), 'custom_id is repeated')
    .optional(),
  attachments: z
    .array(
      z.strictObject({
        id: z.union([z.string(), z.int()]),
        filename: text(1, 1024).optional(),
        description: text(0, 1024).optional(),
      }),
    )
    .optional(),
  allowed_mentions: z
    .strictObject({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(), users: ids, roles: ids })
    .refine(
      (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
      'a kind in parse cannot also have a list',
    )
    .optional(),
  flags: z
    .int()
    .refine((flags) => (flags & ~FLAGS) === 0, 'holds a flag that cannot be set')
    .optional(),
  nonce: text(1, 25).optional(),
  enforce_nonce: z.boolean().optional(),
});
export type Body = z.infer<typeof bodySchema>;

const inputSchema = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([TextInputStyle.Short, TextInputStyle.Paragraph]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'value is longer than max_length');

const fieldSchema = z.strictObject({
  type: z.literal(ComponentType.Label),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z.discriminatedUnion('type', [
    inputSchema,
    selectSchema
      .refine(({ disabled }) => !disabled, 'nothing in a modal can be disabled')
      .refine(({ min_values, required }) => min_values !== 0 || required === false, 'min_values 0 is not required'),
  ]),
});
export type Field = z.infer<typeof fieldSchema>;

export const modalSchema = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(fieldSchema)
    .min(1)
    .max(5)
    .refine((fields) => distinct(fields.map(({ component }) => component.custom_id)), 'custom_id is repeated'),
});
export type Modal = z.infer<typeof modalSchema>;

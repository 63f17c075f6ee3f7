import { z } from 'zod';
import { event } from '../core/events.ts';
import type { Play, TableView } from '../core/play.ts';
import { requireTool } from '../core/powers.ts';
import { refuse } from '../core/refusal.ts';
import { tableSchema } from '../core/state.ts';
import { parseOrRefuse } from '../schemas/complaints.ts';

const valueSchema = z.union([z.boolean(), z.number(), z.string()]);

export interface Setting {
  key: string;
  title: string;
  description: string;
  value: z.infer<typeof valueSchema>;
  /** The values allowed, when there are only a few. */
  options: string[] | undefined;
}

/** The settings that every table has, which live beside its clock. */
const commonSchema = z.object({
  name: tableSchema.shape.name.meta({ title: 'Name', description: 'What this campaign is called.' }),
  deadline: tableSchema.shape.deadline.meta({
    title: 'Deadline in hours',
    description: 'How long a question waits before its default answer is given. 0 waits for ever.',
  }),
});

function fieldsOf(schema: z.ZodType, values: Record<string, unknown>): Setting[] {
  return Object.entries(z.toJSONSchema(schema).properties ?? {}).map(([key, field]) => {
    if (typeof field === 'boolean' || !field.title) throw new Error(`The setting ${key} has no title`);
    const { title, description = '' } = field;
    return { key, title, description, value: valueSchema.parse(values[key]), options: field.enum?.map(String) };
  });
}

export const settingsOf = ({ game, state }: TableView): Setting[] => [
  ...fieldsOf(commonSchema, state.table),
  ...fieldsOf(game.schemas.settings, state.settings),
];

export const findSetting = (view: TableView, key: string): Setting =>
  settingsOf(view).find((setting) => setting.key === key) ?? refuse('This table has no such setting.');

export const settingChanged = event('setting changed', z.object({ title: z.string(), value: valueSchema }));

export function changeSetting(play: Play, { key, typed }: { key: string; typed: string }): void {
  const { game, state } = play;
  const setting = findSetting(play, key);
  const value = readLike(setting.value, typed);
  if (value === setting.value) refuse(`${setting.title} is set that way already.`);
  const common = key in commonSchema.shape;
  if (common) state.table = parseOrRefuse(tableSchema, { ...state.table, [key]: value });
  else {
    requireTool(play, 'correct');
    state.settings = parseOrRefuse(game.schemas.settings, { ...state.settings, [key]: value });
  }
  play.emit(settingChanged, findSetting(play, key));
  if (!common) game.settingChanged?.(play, key);
}

const BY_POST_HOURS = 24;

/** A day's deadline, and whatever else keeps this game moving while people sleep. */
export function playByPost(play: Play): void {
  const preset = Object.entries({ deadline: BY_POST_HOURS, ...play.game.byPost });
  const changes = preset.filter(([key, value]) => findSetting(play, key).value !== value);
  if (changes.length === 0) refuse('The table is set up for play by post already.');
  for (const [key, value] of changes) changeSetting(play, { key, typed: typedAs(value) });
}

export const typedAs = (value: Setting['value']): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

function readLike(current: Setting['value'], typed: string): Setting['value'] {
  if (typeof current === 'boolean') return typed === 'on';
  if (typeof current === 'string') return typed;
  const number = Number(typed.replace('−', '-'));
  return Number.isNaN(number) ? refuse(`“${typed}” is not a number.`) : number;
}

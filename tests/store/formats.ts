/* The formats of all that outlives a release: stored rows, events and prompts, and the arguments in old buttons. */
import { z } from 'zod';
import { commonFeatures } from '../../src/discord/commands/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { audienceSchema } from '../../src/rules/core/audience.ts';
import { characterSchema, nodeSchema, promptSchema, secretSchema, tableSchema } from '../../src/rules/core/state.ts';
import {
  asJsonSchema,
  itemSchemaOf,
  type JsonSchema,
  jsonSchemaOf,
  valuesOf,
} from '../../src/rules/schemas/json-schema.ts';
import { planSchema } from '../../src/table/time/plan.ts';

/** By names such as `handler god set`, `event mana/cast` or `row zarkany/sheet`. */
export type Formats = Map<string, JsonSchema>;

const SHARED_ROWS = {
  table: tableSchema,
  character: characterSchema,
  node: nodeSchema,
  secret: secretSchema,
  prompt: promptSchema,
  audience: audienceSchema,
  schedule: planSchema,
};

export function formatsOf(schemas: [string, z.ZodType][]): Formats {
  return new Map(schemas.map(([name, schema]) => [name, jsonSchemaOf(schema)]));
}

export function currentFormats(): Formats {
  const shared = { game: undefined, features: commonFeatures(GAMES) };
  return formatsOf(
    [shared, ...GAMES].flatMap(({ game, features }) => {
      const prefix = game ? `${game.id}/` : '';
      return [
        ...Object.entries(game?.schemas ?? SHARED_ROWS).map(([name, schema]) => [`row ${prefix}${name}`, schema]),
        ...(game?.prompts ?? []).map(({ kind, schema }) => [`prompt ${prefix}${kind}`, schema]),
        ...features.flatMap((one) => {
          if (one.feature === 'handler') return [[`handler ${one.name}`, z.object(one.options)]];
          return one.feature === 'event' ? [[`event ${prefix}${one.type}`, one.schema]] : [];
        }),
      ];
    }),
  );
}

const REMARKS = ['$schema', 'title', 'description', 'labels', 'default'];

/** A line to each format, without what has no bearing on the values that it takes. */
export function writeFormats(formats: Formats): string {
  const fields = new WeakSet<object>();
  function withoutRemarks(this: object, key: string, value: object) {
    // A field may itself be called `title`.
    if (fields.has(this)) return value;
    if (key === 'properties') fields.add(value);
    return REMARKS.includes(key) ? undefined : value;
  }
  const names = [...formats.keys()].sort();
  return names.map((name) => `${JSON.stringify([name, formats.get(name)], withoutRemarks)}\n`).join('');
}

export function readFormats(text: string): Formats {
  const lines = text.trim().split('\n');
  return new Map(lines.map((line) => JSON.parse(line)));
}

/** Each form is of one type, and of one value where only a few are allowed. */
function formsOf(jsonSchema: JsonSchema): JsonSchema[] {
  if (jsonSchema.$ref || jsonSchema.allOf) throw new Error('Recursive and intersected schemas cannot be compared yet');
  return (
    (jsonSchema.anyOf ?? jsonSchema.oneOf)?.flatMap(formsOf) ??
    valuesOf(jsonSchema)?.map((value) => ({ const: value })) ??
    [jsonSchema.type].flat().map((type) => ({ ...jsonSchema, type }))
  );
}

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function fieldBreaks(was: JsonSchema, is: JsonSchema, path: string): string[] {
  const kept = Object.entries(was.properties ?? {}).flatMap(([key, field]) => {
    const now = is.properties?.[key];
    return now ? breaksOf(asJsonSchema(field), asJsonSchema(now), `${path}.${key}`) : `${path}.${key} is gone`;
  });
  const demanded = (is.required ?? []).filter((key) => !was.required?.includes(key));
  const entries = ['propertyNames', 'additionalProperties'].flatMap((part) =>
    was[part] ? breaksOf(asJsonSchema(was[part]), asJsonSchema(is[part]), `${path}[]`) : [],
  );
  return [...kept, ...demanded.map((key) => `${path}.${key} is now required`), ...entries];
}

function itemBreaks(was: JsonSchema, is: JsonSchema, path: string): string[] {
  const places = Math.max(1, was.prefixItems?.length ?? 0, is.prefixItems?.length ?? 0);
  return Array.from({ length: places }, (_, at) =>
    breaksOf(itemSchemaOf(was, at), itemSchemaOf(is, at), `${path}[]`),
  ).flat();
}

function formBreaks(was: JsonSchema, is: JsonSchema, path: string): string[] {
  if ('const' in was) {
    const taken = 'const' in is ? is.const === was.const : z.fromJSONSchema(is).safeParse(was.const).success;
    return taken ? [] : [`${path} no longer takes ${JSON.stringify(was.const)}`];
  }
  if (!is.type && !('const' in is)) return [];
  if (is.type !== was.type && !(was.type === 'integer' && is.type === 'number')) {
    return [`${path} no longer takes any ${was.type ?? 'value'}`];
  }
  const narrowed = [
    ...LOWER_BOUNDS.filter((bound) => is[bound] > (was[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => is[bound] < (was[bound] ?? Infinity)),
    ...['pattern', 'multipleOf'].filter((rule) => is[rule] && is[rule] !== was[rule]),
  ];
  return [
    ...narrowed.map((bound) => `${path} has a narrower ${bound}`),
    ...(was.type === 'object' ? fieldBreaks(was, is, path) : []),
    ...(was.type === 'array' ? itemBreaks(was, is, path) : []),
  ];
}

/** Each old form is judged by the new one that suits it best. */
function breaksOf(was: JsonSchema, is: JsonSchema, path: string): string[] {
  const forms = formsOf(is);
  return formsOf(was).flatMap(
    (old) => forms.map((form) => formBreaks(old, form, path)).sort((a, b) => a.length - b.length)[0],
  );
}

/** Buttons carry a handler's options by position. */
function movedOptions(was: JsonSchema, is: JsonSchema, name: string): string[] {
  const [before, after] = [was, is].map(({ properties }) => Object.keys(properties ?? {}));
  return before.filter((key, at) => after.includes(key) && after[at] !== key).map((key) => `${name}.${key} has moved`);
}

/**
 * Every way in which today's formats could refuse or misread what a release has stored. A migration answers for one
 * with a comment, such as `-- migrates event mana/cast.mana`. None can reach the buttons in old messages.
 */
export function unmigratedBreaks(released: Formats, current: Formats, migrations: string): string[] {
  const migrated = Array.from(migrations.matchAll(/^-- migrates ((?:row|event|prompt) .*\S)/gm), ([, path]) => path);
  const breaks = [...released].flatMap(([name, was]) => {
    // A game's event may have become one that all games share.
    const is = current.get(name) ?? current.get(name.replace(/^event \w+\//, 'event '));
    if (!is) return `${name} is gone`;
    return [...breaksOf(was, is, name), ...(name.startsWith('handler ') ? movedOptions(was, is, name) : [])];
  });
  const isAt = (line: string, path: string) =>
    line.startsWith(path) && /^([.[]| (is|has|no longer) )/.test(line.slice(path.length));
  return [...new Set(breaks)].filter((line) => !migrated.some((path) => isAt(line, path)));
}

import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { type BinderEntry, entrySchema, TIDY_TEXTS } from '../../rules/campaign/entry.ts';
import { type Character, characterSchema } from '../../rules/core/state.ts';

/** A value that is made when it is first read, unless it has been replaced by then. */
export class Lazy<T> {
  readonly #make: () => T;
  #held: { value: T } | undefined;

  constructor(make: () => T) {
    this.#make = make;
  }

  get isTouched(): boolean {
    return this.#held !== undefined;
  }

  get value(): T {
    this.#held ??= { value: this.#make() };
    return this.#held.value;
  }

  set value(value: T) {
    this.#held = { value };
  }
}

/**
 * A class's accessors, for its instances to own, so that a spread, a clone or JSON takes them for plain fields.
 * Getters in an object literal would do the same, but V8 keeps all that those close over until its next full
 * collection, which made a cast a fifth slower.
 */
export function asFields({ prototype }: { prototype: object }): PropertyDescriptorMap {
  const accessors = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(([, { get }]) => get);
  return Object.fromEntries(accessors.map(([key, accessor]) => [key, { ...accessor, enumerable: true }]));
}

class WithSheet<Sheet> {
  static readonly #fields = asFields(WithSheet);
  readonly #sheet: Lazy<Sheet>;
  readonly #gear: Lazy<Character['gear']>;

  constructor(sheet: Lazy<Sheet>, gear: Lazy<Character['gear']>) {
    this.#sheet = sheet;
    this.#gear = gear;
    Object.defineProperties(this, WithSheet.#fields);
  }

  get sheet(): Sheet {
    return this.#sheet.value;
  }

  set sheet(sheet: Sheet) {
    this.#sheet.value = sheet;
  }

  get gear(): Character['gear'] {
    return this.#gear.value;
  }

  set gear(gear) {
    this.#gear.value = gear;
  }
}

/** A row that has been read from its JSON. */
export interface Opened<T> {
  row: T;
  json: string;
  /** A cheap check. True is certain; after false, the row may still turn out to be unchanged. */
  isUnchanged(): boolean;
}

const commonSchema = characterSchema.omit({ gear: true });
const COMMON_FIELDS = commonSchema.keyof().options;

/** Most actions look through the characters for one, so a sheet and gear are checked only when touched. */
export function openCharacter<Sheet>(json: string, schema: z.ZodType<Sheet>): Opened<Character<Sheet>> {
  const stored = JSON.parse(json);
  const common = commonSchema.parse(stored);
  const sheet = new Lazy(() => schema.parse(stored.sheet));
  const gear = new Lazy(() => characterSchema.shape.gear.parse(stored.gear));
  const row = Object.assign(new WithSheet(sheet, gear), common);
  const isUnchanged = (): boolean =>
    COMMON_FIELDS.every((key) => row[key] === common[key]) &&
    (!gear.isTouched || isDeepStrictEqual(gear.value, stored.gear)) &&
    (!sheet.isTouched || json.endsWith(`,"sheet":${JSON.stringify(sheet.value)}}`));
  return { row, json, isUnchanged };
}

const storedEntrySchema = entrySchema.extend(TIDY_TEXTS);

/** A binder can hold megabytes, so an entry is compared field by field, and not written out again. */
export function openEntry(json: string): Opened<BinderEntry> {
  const row = storedEntrySchema.parse(JSON.parse(json));
  const stored = { ...row, knownTo: row.knownTo.slice() };
  return { row, json, isUnchanged: () => isDeepStrictEqual(row, stored) };
}

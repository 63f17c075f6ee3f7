import { shorten } from '../../rules/core/words.ts';
import { DAY_MS } from '../../table/time/timing.ts';
import type { Field, Form } from './reply.ts';

const MOST_PEOPLE = 1000;
const MOST_EACH = 3;
/** Discord's limit for a text box. An answer can pass it once its mentions and moments are spelled out. */
const LONGEST_BOX = 4000;
const KEPT_MS = DAY_MS;

interface Kept {
  salt: string;
  form: Form;
}

function filled(field: Field, answer: unknown): Field {
  if (!('options' in field))
    return { ...field, value: typeof answer === 'string' ? shorten(answer, LONGEST_BOX) : undefined };
  const chosen = [answer].flat();
  return { ...field, options: field.options.map((option) => ({ ...option, chosen: chosen.includes(option.value) })) };
}

/**
 * Each person's latest forms, so that a refused one can be opened again. They stay out of the database, because some
 * are anonymous and some hold secrets.
 */
export class Forms {
  /** Whoever opened one longest ago comes first. */
  readonly #people = new Map<string, { at: number; kept: Kept[] }>();

  opened(user: string, salt: string, form: Form): void {
    const at = performance.now();
    const kept = [{ salt, form }, ...(this.#people.get(user)?.kept ?? [])].slice(0, MOST_EACH);
    this.#people.delete(user);
    this.#people.set(user, { at, kept });
    for (const [other, theirs] of this.#people) {
      if (this.#people.size <= MOST_PEOPLE && at - theirs.at < KEPT_MS) break;
      this.#people.delete(other);
    }
  }

  find(user: string, salt: string): Form | undefined {
    return this.#people.get(user)?.kept.find((one) => one.salt === salt)?.form;
  }

  /** Fills a form with what was sent in it. Says whether the form is still known. */
  fill(user: string, salt: string, answers: Record<string, unknown>): boolean {
    const one = this.#people.get(user)?.kept.find((kept) => kept.salt === salt);
    if (one) one.form = { ...one.form, fields: one.form.fields.map((field) => filled(field, answers[field.key])) };
    return one !== undefined;
  }
}

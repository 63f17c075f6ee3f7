import type { OptionView, Values } from '../protocol.ts';
import { el } from './dom.ts';

export type Choice = NonNullable<OptionView['choices']>[number];

/** What is in the composer cannot be sent, for the reason given. */
export class Unready extends Error {}

export const NO_HELP = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'send' } as const;

/** One option of the command being composed. */
export class Pill {
  readonly option: OptionView;
  readonly input: HTMLInputElement;
  readonly element: HTMLElement;
  #picked?: Choice;

  constructor(option: OptionView) {
    this.option = option;
    const type = option.kind === 'file' ? 'file' : 'text';
    const inputMode = option.kind === 'number' && !option.choices ? 'numeric' : 'text';
    this.input = el('input', { ...NO_HELP, type, inputMode, ariaLabel: option.name });
    this.element = el('label', 'pill', el('span', {}, option.name), this.input);
  }

  get text(): string {
    return this.input.value.trim();
  }

  /** The choices that fit what has been typed, best first. */
  get matches(): Choice[] {
    const typed = this.text.toLowerCase().replace(/^[@#]/, '');
    const rank = ({ name, value }: Choice): number =>
      [name.toLowerCase(), String(value)].includes(typed) ? 0 : name.toLowerCase().indexOf(typed) + 1 || Infinity;
    return (this.option.choices ?? []).filter((one) => rank(one) < Infinity).toSorted((a, b) => rank(a) - rank(b));
  }

  write(text: string): void {
    if (this.option.kind !== 'file' && text !== this.input.value) this.input.value = text;
  }

  pick(choice: Choice): void {
    this.#picked = choice;
    this.write(choice.name);
  }

  /** Nothing if it is empty, a file, or not what the option takes. */
  get plainValue(): Choice['value'] | undefined {
    const { text, option } = this;
    if (!text || option.kind === 'file') return undefined;
    if (this.#picked?.name.trim() === text) return this.#picked.value;
    if (option.choices) return this.matches[0]?.value;
    if (option.kind !== 'number') return text;
    const number = Number(text.replace('−', '-'));
    return Number.isFinite(number) ? number : undefined;
  }

  async value(fileLimit: number): Promise<Values[string]> {
    const { name, choices } = this.option;
    const file = this.input.files?.[0];
    if (file && file.size > fileLimit) throw new Unready(`Discord takes files of up to ${fileLimit / 2 ** 20} MB.`);
    if (file) return { name: file.name, base64: await base64Of(file) };
    const value = this.plainValue;
    if (value !== undefined) return value;
    throw new Unready(
      `${name} takes ${choices ? `one of: ${choices.map((one) => one.name).join(', ')}` : 'a number'}.`,
    );
  }
}

const base64Of = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Unready(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });

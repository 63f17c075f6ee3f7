import { button, el, fill } from './dom.ts';

export interface Item {
  label: string;
  detail?: string;
  pick(): void;
}

/** The list above the composer. */
export class Popup {
  readonly element = el('div', { className: 'popup', hidden: true });
  #items: Item[] = [];
  #rows: HTMLElement[] = [];
  #active = -1;

  constructor() {
    // The composer keeps the focus, and so a phone keeps its keyboard.
    this.element.onmousedown = (event) => event.preventDefault();
  }

  /** With `eager`, Enter picks the first item; otherwise it does only once an arrow key has reached one. */
  show(heading: string, items: Item[] = [], eager = false): void {
    this.#items = items;
    this.#rows = items.map(({ label, detail, pick }) =>
      button({ role: 'option', tabIndex: -1 }, pick, el('b', {}, label), detail && el('small', {}, detail)),
    );
    fill(this.element, el('header', {}, heading), el('div', { role: 'listbox', tabIndex: -1 }, this.#rows));
    this.element.hidden = false;
    this.#activate(eager ? 0 : -1);
  }

  hide(): void {
    this.#items = [];
    this.element.hidden = true;
  }

  /** Returns whether the key was the list's to handle. */
  takes({ key, shiftKey }: KeyboardEvent): boolean {
    const { length } = this.#items;
    const picked = this.#items[key === 'Tab' ? Math.max(this.#active, 0) : this.#active];
    if (key === 'Escape' && !this.element.hidden) this.hide();
    else if (key === 'ArrowDown' && length > 0) this.#activate((this.#active + 1) % length);
    else if (key === 'ArrowUp' && length > 0) this.#activate((Math.max(this.#active, 0) + length - 1) % length);
    else if ((key === 'Enter' || key === 'Tab') && !shiftKey && picked) picked.pick();
    else return false;
    return true;
  }

  #activate(index: number): void {
    this.#active = index;
    for (const [at, row] of this.#rows.entries()) row.ariaSelected = String(at === index);
    this.#rows[index]?.scrollIntoView({ block: 'nearest' });
  }
}

import type { Answer, Deed, Field, Modal } from '../protocol.ts';
import { button, el, fill } from './dom.ts';
import { menu } from './menu.ts';

const PARAGRAPH = 2;

/** Shows a form until it is cancelled or taken. One that is not taken stays open, with what was typed. */
export function openModal({ title, components }: Modal, ask: (deed: Deed) => Promise<Answer>): void {
  const values: Record<string, string | string[]> = {};
  const problem = el('p', { className: 'problem', role: 'alert' });
  const submit = el('button', 'button primary', 'Submit');

  function fieldOf({ label, description, component }: Field): HTMLElement {
    const { custom_id: id, required = true, placeholder } = component;
    const keep = (value: string | string[]): void => {
      values[id] = value;
    };
    const heading = [
      el('b', required ? 'required' : '', label),
      description !== undefined && el('small', {}, description),
    ];
    if ('options' in component)
      return el('div', { className: 'field', role: 'group', ariaLabel: label }, heading, menu(component, keep));
    const { style, value, min_length: minLength, max_length: maxLength } = component;
    const properties = { value, placeholder, required, minLength, maxLength, ariaLabel: label };
    const input = style === PARAGRAPH ? el('textarea', { ...properties, rows: 3 }) : el('input', properties);
    input.oninput = () => keep(input.value);
    return el('label', 'field', heading, input);
  }

  const cancel = button('button', () => dialog.close(), 'Cancel');
  const fields = el('div', 'fields', components.map(fieldOf));
  const form = el('form', {}, el('h2', {}, title), fields, problem, el('footer', 'actions', cancel, submit));
  const dialog = el('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    fill(problem);
    const { error } = await ask({ kind: 'submit', values });
    submit.disabled = false;
    if (error) fill(problem, error);
    else dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}

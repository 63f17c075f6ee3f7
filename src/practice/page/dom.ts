import type { Named, Setup } from '../protocol.ts';

export type Child = Node | string | false | undefined | Child[];

const flat = (child: Child): (Node | string)[] => (Array.isArray(child) ? child.flatMap(flat) : child ? [child] : []);

/** Strings become text nodes, so nothing that the page shows can be markup. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...flat(children));
  return parent;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const given = typeof properties === 'string' ? { className: properties } : properties;
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return fill(Object.assign(document.createElement(tag), defined), children);
}

export const button = (
  properties: string | Partial<HTMLButtonElement>,
  onclick: () => void,
  ...children: Child[]
): HTMLButtonElement => Object.assign(el('button', properties, children), { type: 'button', onclick });

export function avatar({ people }: Setup, { id, name }: Named): HTMLElement {
  const seat = people.findIndex((person) => person.id === id);
  return el('span', { className: `avatar seat-${seat}`, ariaHidden: 'true' }, seat < 0 ? '✦' : name.slice(0, 1));
}
